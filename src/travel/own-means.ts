import { teamOf } from '../atlas/classes.ts';
import { judge } from '../atlas/quest-rules.ts';
import { regionsAt } from '../atlas/regions/regions.ts';
import type { Cast } from '../client/actions.ts';
import { knownFlightPoints } from '../client/flight-points.ts';
import { carriedSlots } from '../client/inventory.ts';
import { offCooldownAtMs, readyAtMs } from '../client/spellbook.ts';
import { deathsWithin, isAvoided, type Mind } from '../decision/memory.ts';
import { sheetOf } from '../decision/sheet.ts';
import { useOf } from '../decision/upkeep/goods.ts';
import { bestMount, isOldEnoughToRide } from '../decision/upkeep/mounts.ts';
import { ownerOf } from '../decision/upkeep/owner.ts';
import { BASE_SPEEDS } from '../protocol/movement-constants.ts';
import { PlayerField } from '../protocol/update-fields.ts';
import { shunned } from './setbacks.ts';
import type { Traveller } from './traveller.ts';

/** Where it has died lately is worth going round. */
const GRAVE = { rememberedMs: 1_200_000, shunMs: 120_000 };
/** A rider gets down for fights, water and doors. */
const SHARE_RIDDEN = 0.85;

/** It counts as ready during a global cooldown, or a route would depend on whether a buff had just been cast. */
export function hearthstoneCast({ client }: Mind): (Cast & { readyAtMs: number }) | undefined {
  const { atlas, view } = client;
  for (const { guid, item: owned } of carriedSlots(view)) {
    const item = owned && atlas.find('items', owned.entry);
    const spell = item?.use && useOf(atlas, item) === 'hearthstone' && atlas.find('spells', item.use.spell);
    if (spell && offCooldownAtMs(client, spell) <= client.nowMs)
      return { spell: spell.id, target: view.self.guid, item: guid, readyAtMs: readyAtMs(client, spell) };
  }
  return undefined;
}

export const mayHearth = (mind: Mind): boolean =>
  mind.client.view.attackers.size === 0 &&
  !isAvoided(mind, 'goHome', 0) &&
  hearthstoneCast(mind) !== undefined;

/** The character as it is now. Good for one decision. */
export function travellerOf(mind: Mind, { byHearth = true, isDaring = false } = {}): Traveller {
  const { client } = mind;
  const { atlas, view } = client;
  const mountPercent = (isOldEnoughToRide(view) && bestMount(mind)?.percent) || 0;
  const shunnedRegions = shunned(mind, 'region');
  for (const { place } of deathsWithin(mind, GRAVE.rememberedMs)) {
    const [region] = regionsAt(atlas.regions, place);
    if (region !== undefined) shunnedRegions.set(region, (shunnedRegions.get(region) ?? 0) + GRAVE.shunMs);
  }
  return {
    team: teamOf(ownerOf(mind).race),
    level: view.self.level,
    speed: BASE_SPEEDS.run * (1 + (SHARE_RIDDEN * mountPercent) / 100),
    copper: view.fields[PlayerField.money],
    knowsFlightPoint: (node) => knownFlightPoints(client).has(node),
    meets: (condition) => judge(atlas, condition, sheetOf(mind)),
    home: byHearth && mayHearth(mind) ? view.dealings.home : undefined,
    isDaring,
    shunnedLinks: shunned(mind, 'link'),
    shunnedRegions,
  };
}
