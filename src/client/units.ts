import { distance, type Point } from '../atlas/space.ts';
import { traitsOf } from '../atlas/spell-traits.ts';
import { appliesAura, type Spell } from '../atlas/spells.ts';
import { floatFromBits } from '../protocol/codec/float-bits.ts';
import {
  DynamicFlag,
  PlayerFlag,
  StandState,
  UNATTACKABLE,
  UnitFlag,
} from '../protocol/constants/objects.ts';
import { type Guid, guidFromWords, guidKind } from '../protocol/guid.ts';
import { MIN_MELEE_RANGE_YARDS } from '../protocol/movement-constants.ts';
import { PlayerField, UnitField } from '../protocol/update-fields.ts';
import type { Client } from './client.ts';
import { shutDoorBetween } from './doors.ts';
import type { Witness } from './observe/witness.ts';
import { arrive, slideAlong } from './spline.ts';
import type { Unit, WorldView } from './world-view.ts';

/** A little inside the servers' least reach, since positions on a spline are estimates. */
export const MELEE_YARDS = MIN_MELEE_RANGE_YARDS - 0.5;
/** The height above the feet at which the servers test line of sight. */
const EYE_YARDS = 2;
/** CMaNGOS moves a unit along its spline only this often. */
const STALEST_POSITION_MS = 400;
const EVADES_TO_GIVE_UP = 3;
const RECENT_EVADE_MS = 5000;

/** Brings a unit's position up to date with its spline. */
export function placeNow({ nowMs }: Witness, unit: Unit): Unit {
  const { spline } = unit;
  if (!spline) return unit;
  const elapsedMs = nowMs - spline.startMs;
  if (elapsedMs < spline.durationMs) slideAlong(spline.path, elapsedMs / spline.durationMs, unit);
  else arrive(unit, spline);
  return unit;
}

/** Those that may be so near to a point, and every player and pet. */
export const unitsAround = ({ units }: WorldView, point: Point, yards: number): Unit[] =>
  units.sift(point, (_, leastYards) => leastYards <= yards);

export const creaturesOf = ({ units, self }: WorldView, entries: readonly number[]): Unit[] =>
  units.sift(self, (entry) => entries.includes(entry));

/** The character among them. */
export const playersIn = (view: WorldView): Unit[] =>
  view.units.sift(view.self, (entry) => entry === 0).filter(({ guid }) => guidKind(guid) === 'player');

/**
 * A unit in view, with its position brought up to date.
 *
 * @example const unit = locate(bot, guid);
 */
export function locate(witness: Witness, guid: Guid): Unit | undefined {
  const unit = witness.view.units.get(guid);
  return unit && placeNow(witness, unit);
}

/**
 * From the character to where a unit is now.
 *
 * @example yardsTo(bot, unit) <= 30
 */
export const yardsTo = (witness: Witness, unit: Unit): number =>
  distance(witness.view.self, placeNow(witness, unit));

export const isWithinMelee = (witness: Witness, unit: Unit): boolean => yardsTo(witness, unit) <= MELEE_YARDS;

/** Whether the server may yet have a running unit out of melee range. */
export function isStillArriving({ view, nowMs }: Witness, { spline }: Unit): boolean {
  if (!spline) return false;
  const lately = { x: 0, y: 0, z: 0 };
  slideAlong(
    spline.path,
    Math.max(0, nowMs - STALEST_POSITION_MS - spline.startMs) / spline.durationMs,
    lately,
  );
  return distance(view.self, lately) > MIN_MELEE_RANGE_YARDS;
}

export function isInSight(client: Client, from: Point, to: Point): boolean {
  if (shutDoorBetween(client, from, to)) return false;
  return client.physics.lineOfSight(
    client.view.map,
    { x: from.x, y: from.y, z: from.z + EYE_YARDS },
    { x: to.x, y: to.y, z: to.z + EYE_YARDS },
  );
}

export const canSee = (client: Client, point: Point): boolean => isInSight(client, client.view.self, point);

/**
 * From 0 to 1.
 *
 * @example healthShare(bot.view.self) < 0.5
 */
export const healthShare = (unit: Unit): number => unit.health / (unit.maxHealth || 1);

/**
 * 1 for a unit that has no use for mana.
 *
 * @example manaShare(bot.view.self) < 0.5
 */
export const manaShare = (unit: Unit): number => (unit.maxMana > 0 ? unit.mana / unit.maxMana : 1);

/**
 * By the server's flag.
 *
 * @example isInCombat(bot.view.self)
 */
export const isInCombat = (unit: Unit): boolean => (unit.flags & UnitFlag.inCombat) !== 0;
export const isStunned = (unit: Unit): boolean =>
  (unit.flags & (UnitFlag.stunned | UnitFlag.confused | UnitFlag.fleeing)) !== 0;
export const isFleeing = (unit: Unit): boolean => (unit.flags & UnitFlag.fleeing) !== 0;
export const isAttackable = (unitFlags: number): boolean => (unitFlags & UNATTACKABLE) === 0;
export const isTappedByOther = (unit: Unit): boolean =>
  (unit.dynamicFlags & (DynamicFlag.tapped | DynamicFlag.tappedByViewer)) === DynamicFlag.tapped;
export const isLootable = (unit: Unit): boolean =>
  unit.health === 0 && (unit.dynamicFlags & DynamicFlag.lootable) !== 0;

export const isEvading = ({ nowMs }: Witness, unit: Unit): boolean =>
  unit.evades >= EVADES_TO_GIVE_UP && nowMs - unit.evadedAtMs < RECENT_EVADE_MS;

export function aurasOf({ atlas }: Witness, unit: Unit): Spell[] {
  const spells: Spell[] = [];
  for (const { spell: id } of unit.auras) {
    const spell = atlas?.find('spells', id);
    if (spell) spells.push(spell);
  }
  return spells;
}

export const isUnder = ({ atlas }: Witness, unit: Unit, aura: number): boolean =>
  unit.auras.some(({ spell: id }) => {
    const spell = atlas?.find('spells', id);
    return spell !== undefined && appliesAura(spell, aura);
  });

/**
 * Under any rank of a spell. A stance or a form counts even where the server shows no aura for it.
 *
 * @example hasAura(bot, bot.view.self, FROST_ARMOR)
 */
export function hasAura({ atlas, view }: Witness, unit: Unit, id: number): boolean {
  const sought = atlas?.find('spells', id);
  if (!sought) return false;
  for (const { spell } of unit.auras)
    if (atlas?.find('spells', spell)?.firstRank === sought.firstRank) return true;
  return unit === view.self && formOf(view) !== 0 && traitsOf(sought).form === formOf(view);
}

/** Put out of the fight by something that a blow would end. */
export const isSubdued = (witness: Witness, unit: Unit): boolean =>
  isStunned(unit) && aurasOf(witness, unit).some((spell) => traitsOf(spell).subdues);

/** Those that are fighting the character, or anyone in its group. */
export const enemiesOf = ({ group, foes, attackers }: WorldView): Iterable<Guid> =>
  group && foes ? foes.keys() : attackers;

export const enemyCountOf = ({ group, foes, attackers }: WorldView): number =>
  (group && foes ? foes : attackers).size;

export const isEnemy = ({ group, foes, attackers }: WorldView, guid: Guid): boolean =>
  attackers.has(guid) || (!!group && !!foes?.has(guid));

/** In the character's fight, or about to be drawn into it by a missile. */
export const isEngaged = ({ view, nowMs }: Witness, unit: Unit): boolean =>
  isEnemy(view, unit.guid) || (view.provoked?.target === unit.guid && nowMs < view.provoked.untilMs);

export function comboPointsOn({ fields }: WorldView, guid: Guid): number {
  const target = guidFromWords(fields[PlayerField.comboTarget], fields[PlayerField.comboTarget + 1]);
  return target === guid ? (fields[PlayerField.bytes3] >> 8) & 0xff : 0;
}

export function lifeOf(view: WorldView): 'alive' | 'dead' | 'ghost' {
  if (view.fields[PlayerField.flags] & PlayerFlag.ghost) return 'ghost';
  return view.self.health > 0 ? 'alive' : 'dead';
}

export const classOf = ({ fields }: WorldView): number => (fields[UnitField.bytes0] >> 8) & 0xff;
export const standStateOf = ({ fields }: WorldView): number => fields[UnitField.bytes1] & 0xff;
/**
 * Sitting, kneeling or lying, and alive.
 *
 * @example check: ({ bot }) => isSeated(bot.view) && 'seated'
 */
export const isSeated = (view: WorldView): boolean =>
  standStateOf(view) !== StandState.stand && standStateOf(view) !== StandState.dead;
export const formOf = ({ fields }: WorldView): number => (fields[UnitField.bytes1] >> 16) & 0xff;
export const armorOf = ({ fields }: WorldView): number => fields[UnitField.armor];

/** For the client's own sitting down and standing up, which it knows of before the server says so. */
export function setStandState({ fields }: WorldView, state: number): void {
  fields[UnitField.bytes1] = (fields[UnitField.bytes1] & ~0xff) | state;
}

export function weaponDamagePerSecond({ fields }: WorldView): number {
  const damage =
    (floatFromBits(fields[UnitField.minDamage]) + floatFromBits(fields[UnitField.maxDamage])) / 2;
  return (damage * 1000) / (fields[UnitField.mainHandAttackTimeMs] || 2000);
}
