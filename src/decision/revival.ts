import { ClassId } from '../atlas/classes.ts';
import { flatDistance, type Point, pointOf } from '../atlas/space.ts';
import { Aura } from '../atlas/spells.ts';
import type { Client } from '../client/client.ts';
import { aurasOf, lifeOf } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { NpcFlag } from '../protocol/constants/objects.ts';
import { type Guid, guidKind } from '../protocol/guid.ts';
import { PlayerField } from '../protocol/update-fields.ts';
import { isWithin } from '../travel/plan.ts';
import { ordersOf } from './commands/standing-orders.ts';
import { safeSpot } from './danger.ts';
import { portalInto } from './dungeon/entrance.ts';
import { deathsWithin, type Mind } from './memory.ts';
import { deathsInVain, deathsOnTheWay, onwardFrom } from './pressing-on.ts';
import { raiserOf } from './support/raising.ts';

const SICKNESS_FROM_LEVEL = 11;
/** It then lasts longer than the longest wait for a corpse, and the run to that. */
const LONG_SICKNESS_FROM_LEVEL = 14;
const LONGEST_STREAK = 5;
/** Long enough for three corpse runs with their growing delays. */
const STREAK_MS = 480_000;
/** On a mission the healer gives up all the ground that has been gained, and the character has to come again. */
const VAIN_DEATHS = 3;
const DESPERATE_WEIGHT = 2;
const HEALER_SEARCH_YARDS = 2000;
const HEALER_NEAR_YARDS = 30;
const CRIPPLING_PERCENT = -70;
const RAISERS: number[] = [ClassId.priest, ClassId.paladin, ClassId.shaman];

/** The trigger of the way in to the dungeon where a ghost's corpse lies. Going through brings it to life. */
export function portalToCorpse(mind: Mind): number | undefined {
  const { atlas, view } = mind.client;
  const inner = view.corpse?.map;
  if (inner === undefined || inner === view.map) return undefined;
  // One that is reached through another is entered by that one's door.
  const portals = [inner, atlas.find('instances', inner)?.parent ?? inner].map((map) =>
    portalInto(mind, map),
  );
  return portals.find((portal) => portal?.map === view.map)?.id;
}

/** Whether going back to the corpse keeps ending in another. The healer costs less while it brings no sickness. */
export function prefersSpiritHealer(mind: Mind): boolean {
  const { memory, client } = mind;
  if (ordersOf(mind).revival === 'spiritHealer') return true;
  if (memory.party?.phase === 'running') return false;
  if (memory.travel.mission) return deathsInVain(deathsOnTheWay(mind)).length >= VAIN_DEATHS;
  const { level } = client.view.self;
  const streak = deathsWithin(mind, STREAK_MS);
  if (level < LONG_SICKNESS_FROM_LEVEL) return streak.length >= (level < SICKNESS_FROM_LEVEL ? 2 : 3);
  const isCamped = streak.length >= 3 && streak.slice(-2).every(({ isOnRising }) => isOnRising);
  return isCamped || deathsWithin(mind, 2 * STREAK_MS).length >= LONGEST_STREAK;
}

/** Where a ghost reclaims its corpse from. One with a mission gains what ground it can. */
export function spotToRiseAt(mind: Mind, corpse: Point, yards: number): Point {
  const { client, memory } = mind;
  const { mission } = memory.travel;
  const place = { map: client.view.map, ...pointOf(corpse) };
  if (mission && isWithin(mission.to, place, yards)) return pointOf(mission.to);
  // Where it has died twice, to rise safely behind its corpse would only lead to a third time.
  const before = deathsOnTheWay(mind).at(-2);
  const weight = before && isWithin(before.place, place, 2 * yards) ? DESPERATE_WEIGHT : undefined;
  return safeSpot(client, corpse, yards, { towards: onwardFrom(mind, place), weight });
}

export const canRaiseItself = ({ view }: Client): boolean =>
  view.fields[PlayerField.selfResurrectSpell] !== 0;

/** Whether lying dead for a while may save the run back: it has the means itself, or a healer is near. */
export function mayRiseOnTheSpot({ client }: Mind): boolean {
  const { view, atlas } = client;
  const isHealer = (unit: Unit): boolean =>
    unit !== view.self &&
    unit.health > 0 &&
    RAISERS.includes(unit.class) &&
    guidKind(unit.guid) === 'player' &&
    flatDistance(unit, view.self) < HEALER_NEAR_YARDS &&
    atlas.attitude(view.self.factionTemplate, unit.factionTemplate) === 'friendly';
  return lifeOf(view) === 'dead' && (canRaiseItself(client) || [...view.units.values()].some(isHealer));
}

/** Whether a member of its group is to raise it, once the fight is over and there is the mana. */
export const awaitsRaising = (mind: Mind): boolean =>
  lifeOf(mind.client.view) === 'dead' && mind.client.view.group !== undefined && raiserOf(mind) !== undefined;

/** Under the spirit healer's sickness, or anything else that takes most of its damage: any fight would be lost. */
export const isTooWeakToFight = (client: Client): boolean =>
  aurasOf(client, client.view.self).some(({ effects }) =>
    effects.some(({ aura, points }) => aura === Aura.damagePercent && points[1] <= CRIPPLING_PERCENT),
  );

/** 0 if there is none. */
export function spiritHealerInView({ view }: Client): Guid {
  for (const unit of view.units.values()) if (unit.npcFlags & NpcFlag.spiritHealer) return unit.guid;
  return 0;
}

export function spiritHealerSpawn({ atlas, mover, view }: Client): Point | undefined {
  const [nearest] = atlas
    .spawnsNear(mover.place(), HEALER_SEARCH_YARDS)
    .filter(({ entry }) => (atlas.find('creatures', entry)?.npcFlags ?? 0) & NpcFlag.spiritHealer)
    .sort((a, b) => flatDistance(a, view.self) - flatDistance(b, view.self));
  return nearest && pointOf(nearest);
}
