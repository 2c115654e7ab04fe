import { type Choice, choose, knownSpells } from '../../../profiles/engine.ts';
import { hasAttribute, type Spell, SpellAttribute } from '../../atlas/spells.ts';
import { NEVER, offCooldownAtMs, priceOf } from '../../client/spellbook.ts';
import { healthShare, isInCombat, yardsTo } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { castOf } from '../battle/foes.ts';
import { AVOID_MS } from '../failure.ts';
import { leadsIntoTrouble } from '../footwork.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';
import { sumOf } from '../upkeep/scores.ts';
import { type Companion, companionsOf, isInSight, likelySpellsOf, situationFor } from './companions.ts';

const ORDER = { healer: 0, tank: 1, melee: 2, ranged: 2, pet: 3 };

/** So much of a foe's health must be left, in all. */
const WORTH_A_REBIRTH = 0.4;

/** A little inside the reach of every raising. */
export const RAISING_YARDS = 28;

const byRole = (a: Companion, b: Companion): number => ORDER[a.role] - ORDER[b.role];

/** Those who can raise without end: the bots among them, or else the humans. */
function raisersOf(mind: Mind): Companion[] {
  const able = companionsOf(mind).filter(
    ({ unit }) => likelySpellsOf(mind.client, unit, 'raises').length > 0,
  );
  const bots = able.filter(({ isBot }) => isBot);
  return (bots.length > 0 ? bots : able).sort(byRole);
}

const casterOn = (mind: Mind, dead: Guid): Unit | undefined =>
  companionsOf(mind).find(({ unit }) => castOf(mind.client, unit)?.target === dead)?.unit;

/** Who is to raise a member that lies dead: by default the character. Every member comes to the same answer. */
export function raiserOf(mind: Mind, dead: Guid = mind.client.view.self.guid): Guid | undefined {
  const caster = casterOn(mind, dead);
  if (caster) return caster.guid;
  const raisers = raisersOf(mind);
  if (raisers.length === 0) return mind.memory.party?.duties?.rebirth;
  const place = companionsOf(mind, 'dead')
    .sort(byRole)
    .findIndex(({ unit }) => unit.guid === dead);
  return raisers[Math.max(0, place) % raisers.length].unit.guid;
}

/** The dead member that the character is to raise next, between fights. */
export function corpseToRaise(mind: Mind): Companion | undefined {
  const { self, group } = mind.client.view;
  if (isInCombat(self) || !group?.members.some(({ life }) => life === 'dead')) return undefined;
  if (manaToRaise(mind) === NEVER) return undefined;
  return companionsOf(mind, 'dead')
    .sort(byRole)
    .find(({ unit }) => !isAvoided(mind, 'recover', unit.guid) && raiserOf(mind, unit.guid) === self.guid);
}

/** A raising that can be cast in a fight, if it has one that is ready. */
export const readyRebirthOf = ({ profile, client }: Mind): Spell | undefined =>
  knownSpells(profile, 'partyRaises', client).find(
    (spell) =>
      !hasAttribute(spell, SpellAttribute.outOfCombatOnly) && offCooldownAtMs(client, spell) <= client.nowMs,
  );

/** `NEVER` if it has no such spell. */
export function manaToRaise(mind: Mind): number {
  const spell = knownSpells(mind.profile, 'raises', mind.client)[0] ?? readyRebirthOf(mind);
  return spell ? priceOf(mind.client, spell) : NEVER;
}

const isOutOfReach = ({ client }: Mind, dead: Unit): boolean =>
  yardsTo(client, dead) > RAISING_YARDS || !isInSight(client, dead.guid);

/** The corpse that it is to raise, if walking up to that would rouse others. */
export function corpseBeyondFoes(mind: Mind): Unit | undefined {
  const dead = corpseToRaise(mind)?.unit;
  return dead && isOutOfReach(mind, dead) && leadsIntoTrouble(mind.client, dead, RAISING_YARDS)
    ? dead
    : undefined;
}

/** The corpse that it has to walk up to, now that it has the mana. */
export function corpseToReach(mind: Mind): Unit | undefined {
  const dead = corpseToRaise(mind)?.unit;
  if (!dead || mind.client.view.self.mana < manaToRaise(mind)) return undefined;
  return isOutOfReach(mind, dead) && !corpseBeyondFoes(mind) ? dead : undefined;
}

/** After a walk to a corpse, if that is still out of reach. */
export function giveUpOnCorpse(mind: Mind): void {
  const dead = corpseToReach(mind);
  if (dead) avoid(mind, 'recover', dead.guid, AVOID_MS.unreachable);
}

/** `undefined` if it is too far, or cannot pay. */
function chooseRaising(mind: Mind, dead: Companion): Choice | undefined {
  const choice = choose(mind.profile, ['raises', 'partyRaises'], situationFor(mind, dead));
  return choice && isInSight(mind.client, choice.target) ? choice : undefined;
}

export function nextRaising(mind: Mind): Choice | undefined {
  const dead = corpseToRaise(mind);
  return dead && chooseRaising(mind, dead);
}

/** Raises a member in mid-fight, a healer or a tank first, unless the fight is all but won. */
export function chooseRebirth(mind: Mind, foes: Unit[]): Choice | undefined {
  const { self, group } = mind.client.view;
  const chosen = mind.memory.party?.duties?.rebirth ?? self.guid;
  if (chosen !== self.guid || !group?.members.some(({ life }) => life === 'dead')) return undefined;
  if (!readyRebirthOf(mind) || sumOf(foes, healthShare) < WORTH_A_REBIRTH) return undefined;
  const dead = companionsOf(mind, 'dead')
    .sort(byRole)
    .find(({ unit }) => !casterOn(mind, unit.guid));
  return dead && chooseRaising(mind, dead);
}
