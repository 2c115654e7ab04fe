import { profileFor } from '../../../profiles/catalog.ts';
import { knownRanks, knownSpells, linesThatHold } from '../../../profiles/engine.ts';
import { classNameOf } from '../../atlas/classes.ts';
import { distance } from '../../atlas/space.ts';
import { traitsOf } from '../../atlas/spell-traits.ts';
import type { Spell } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { isMounted } from '../../client/riding.ts';
import { mustUnshift, reachOf, readyAtMs } from '../../client/spellbook.ts';
import { aurasOf, canSee, hasAura, isInCombat, isSeated, lifeOf, manaShare } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { UnitFlag } from '../../protocol/constants/objects.ts';
import { wants } from '../commands/standing-orders.ts';
import { isExposed } from '../danger.ts';
import { holdOn } from '../holds.ts';
import type { Mind } from '../memory.ts';
import { isCovered, kindOf, LASTING_MS } from '../support/boons.ts';
import { situationFor } from '../support/companions.ts';

const SPARE_MANA = 0.8;
/** The servers refuse, or lower, a rank that is further above its target's level. */
const LEVELS_ABOVE_TARGET = 10;
/** Both may be moving apart. */
const MARGIN_YARDS = 5;

export const isFriendly = ({ atlas, view }: Client, { factionTemplate }: Unit): boolean =>
  atlas.attitude(view.self.factionTemplate, factionTemplate) === 'friendly';

const isGift = (spell: Spell): boolean =>
  traitsOf(spell).aim === 'friend' &&
  spell.castMs === 0 &&
  spell.durationMs >= LASTING_MS &&
  !spell.reagents?.length;

/** In a group, its mana is the group's. */
export function canSpareBuff(mind: Mind): boolean {
  const { client, profile } = mind;
  const { view } = client;
  if (view.group || manaShare(view.self) < SPARE_MANA || view.cast || lifeOf(view) !== 'alive') return false;
  if (isInCombat(view.self) || isMounted(view) || isSeated(view) || holdOn(client)) return false;
  return wants(mind, 'buff') && knownSpells(profile, 'partyBuffs', client).some(isGift);
}

/** Helping one who is flagged, or fighting, would make the bot so too. A ghost shows 1 health. */
export const mayBeBuffed = (client: Client, unit: Unit): boolean =>
  isFriendly(client, unit) &&
  unit.health > 1 &&
  !isInCombat(unit) &&
  (unit.flags & UnitFlag.onTaxi) === 0 &&
  (unit.flags & ~client.view.self.flags & UnitFlag.pvp) === 0;

/** What its profile would give a member of that class, at the best rank that the player can take. */
export function buffFor(mind: Mind, unit: Unit): Spell | undefined {
  const { client, profile } = mind;
  const className = classNameOf(unit.class);
  if (!className || !canSpareBuff(mind) || !mayBeBuffed(client, unit) || isExposed(client)) return undefined;
  const situation = situationFor(mind, { unit, role: profileFor(className).role, isBot: false });
  const isBlessed = aurasOf(client, unit).some((aura) => kindOf(aura) === 'blessing');
  const isOfUse = (spell: Spell): boolean =>
    !hasAura(client, unit, spell.id) &&
    !isCovered(client, spell, unit) &&
    !(isBlessed && kindOf(spell) === 'blessing');
  const isCastable = (spell: Spell): boolean =>
    readyAtMs(client, spell) <= client.nowMs &&
    !mustUnshift(client, spell) &&
    distance(client.view.self, unit) <= reachOf(client, spell) - MARGIN_YARDS;
  const gift = linesThatHold(profile, 'partyBuffs', situation)
    .flatMap(({ spells }) => spells.filter(isGift))
    .flatMap(
      (best) =>
        knownRanks(client, best).findLast(({ level }) => level <= unit.level + LEVELS_ABOVE_TARGET) ?? [],
    )
    .find((spell) => isOfUse(spell) && isCastable(spell));
  return gift && canSee(client, unit) ? gift : undefined;
}
