import { bearing, distance, type Point, pointOf, stepFrom } from '../../../src/atlas/space.ts';
import {
  Aura,
  AuraInterrupt,
  Effect,
  hasAttribute,
  isAimedAtEnemy,
  needsTarget,
  type Spell,
  SpellAttribute,
} from '../../../src/atlas/spells.ts';
import { PetCommand, PetStance } from '../../../src/protocol/constants/pets.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { chance, pick } from '../../../src/runtime/random.ts';
import { knows, learn } from '../characters/learning.ts';
import { startAttack, stopAttack } from '../combat/melee.ts';
import { attitudeOf, mayAttack } from '../combat/sides.ts';
import { chase, stand } from '../creatures/chasing.ts';
import { panics } from '../creatures/fleeing.ts';
import { follow, pathOrLine, speedOf, thinkIn } from '../creatures/steering.ts';
import type { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Intent } from '../spells/cast.ts';
import { refusalOf } from '../spells/cast-checks.ts';
import { beginCast } from '../spells/casting.ts';
import { costRefusal } from '../spells/costs.ts';
import { interruptCast } from '../spells/interrupting.ts';
import { hasEffect } from '../spells/traits.ts';
import type { Pet } from './pet.ts';

const THINK_MS = { fighting: 250, following: 500 };
const BESIDE_YARDS = 2;
const AT_HEEL_YARDS = 4;
const CASTER_YARDS = 25;
const AGGRESSIVE_YARDS = 20;
/** So that it gains on its owner, however fast that is. */
const CATCHING_UP = 8 / 7;
/** Of a hunter picking up an ability each time that its beast uses it. */
const LEARNING_CHANCE = 0.1;
const NEVER_AUTOMATIC = [1, 0x20000] as const;

export const mayAutocast = (spell: Spell): boolean =>
  !hasAttribute(spell, NEVER_AUTOMATIC) && !hasAttribute(spell, SpellAttribute.passive);

/** To its owner's left, where there is ground. */
export function spotBeside(owner: Player): Point {
  const spot = stepFrom(owner, owner.facing + Math.PI / 2, BESIDE_YARDS);
  const z = owner.world.navigation.heightAt(owner.map, spot);
  return z !== undefined && Math.abs(z - owner.z) <= BESIDE_YARDS
    ? { x: spot.x, y: spot.y, z }
    : pointOf(owner);
}

/** Under something that a blow would break. */
const isSubdued = (unit: Unit): boolean =>
  (unit.isStunned || unit.isConfused) &&
  unit.auras.some(({ spell }) => (spell.auraInterruptFlags & AuraInterrupt.damage) !== 0);

const isFair = (pet: Pet, foe: Unit): boolean => mayAttack(pet, foe) && !foe.evades;

/** Whoever is at the pet, then its owner's enemy, and for an aggressive one anything hostile nearby. */
function chooseQuarry(pet: Pet): Unit | undefined {
  const { owner, stored } = pet;
  if (stored.stance === PetStance.passive || pet.isRecalled) return undefined;
  if (stored.stance === PetStance.defensive && !pet.inCombat && !owner.inCombat) return undefined;
  const candidates = [...pet.foes.keys(), ...owner.foes.keys()].filter(
    (foe) => foe.victim === pet || foe.victim === owner || foe === owner.victim,
  );
  if (stored.stance === PetStance.aggressive) {
    const isPrey = (other: Unit): boolean =>
      pet.yardsTo(other) <= AGGRESSIVE_YARDS &&
      attitudeOf(pet, other) === 'hostile' &&
      pet.hasLineOfSightTo(other);
    candidates.push(...owner.lurkers.filter(isPrey));
  }
  return candidates.find((foe) => isFair(pet, foe) && !isSubdued(foe));
}

export function breakOff(pet: Pet): void {
  if (!pet.quarry) return;
  pet.quarry = undefined;
  pet.isSent = false;
  stopAttack(pet);
  interruptCast(pet);
  pet.setGuid(UnitField.target, 0);
  stand(pet, pet.pursuit);
}

export function castAsPet(pet: Pet, intent: Intent): void {
  const { spell, target } = intent;
  if (spell.castMs > 0 || hasAttribute(spell, SpellAttribute.channelled)) stand(pet, pet.pursuit);
  if (target && target !== pet) pet.facing = bearing(pet, target);
  beginCast(intent);
  const lesson = pet.stored.spells.find(({ id }) => id === spell.id)?.lesson;
  if (lesson && !knows(pet.owner, lesson) && chance(pet.world.random, LEARNING_CHANCE))
    learn(pet.owner, lesson);
}

/** Whom a spell that is left to the pet is of use on just now. */
function useFor(pet: Pet, spell: Spell): Unit | undefined {
  const { quarry, owner } = pet;
  const lacks = (unit: Unit): boolean => !unit.auras.some((aura) => aura.spell === spell);
  if (isAimedAtEnemy(spell)) {
    const wounds = hasEffect(spell, Effect.schoolDamage);
    return quarry && (wounds || lacks(quarry)) ? quarry : undefined;
  }
  const isBrief =
    spell.durationMs >= 0 && Math.max(spell.cooldownMs, spell.categoryCooldownMs) > spell.durationMs;
  const heals = spell.effects.some(({ aura }) => aura === Aura.periodicHeal);
  if ((isBrief && !quarry) || (heals && pet.health === pet.maxHealth)) return undefined;
  return (spell.effects.some(needsTarget) ? [owner] : [pet]).find(lacks);
}

function autocast(pet: Pet): void {
  const intents: Intent[] = [];
  for (const { id, isAutomatic } of pet.stored.spells) {
    const spell = isAutomatic && pet.world.atlas.find('spells', id);
    const target = spell && useFor(pet, spell);
    const intent = spell && target && { caster: pet, spell, target };
    // It is mostly short of focus or mana, which is the cheapest thing to ask.
    if (intent && !costRefusal(intent) && !refusalOf(intent)) intents.push(intent);
  }
  if (intents.length > 0) castAsPet(pet, pick(pet.world.random, intents));
}

/** A demon whose attack is a bolt keeps its distance and never strikes. */
const isCaster = ({ stored, world }: Pet): boolean =>
  stored.spells.some(({ id }) => {
    const spell = world.atlas.find('spells', id);
    return spell && spell.castMs > 0 && spell.effects[0]?.kind === Effect.schoolDamage;
  });

function fight(pet: Pet, quarry: Unit): void {
  const keepsOff = isCaster(pet);
  if (keepsOff) pet.setGuid(UnitField.target, quarry.guid);
  else startAttack(pet, quarry);
  if (pet.cast || pet.isHeld || (pet.command === PetCommand.stay && !pet.isSent)) return;
  if (keepsOff && pet.yardsTo(quarry) <= CASTER_YARDS && pet.hasLineOfSightTo(quarry))
    stand(pet, pet.pursuit);
  else chase(pet, pet.pursuit, quarry);
  if (!pet.isMoving) pet.facing = bearing(pet, quarry);
}

function goBack(pet: Pet): void {
  const { owner, post, spline } = pet;
  const home = post ?? owner;
  if (distance(pet, home) <= 2 * AT_HEEL_YARDS) pet.isRecalled = false;
  const goal = spline?.points.at(-1) ?? pet;
  if (pet.cast || pet.isHeld || distance(goal, home) <= AT_HEEL_YARDS) return;
  const speed = Math.max(
    speedOf(pet, true),
    CATCHING_UP * (owner.mover?.speeds.run ?? 0) * pet.speedFactor(),
  );
  follow(pet, pathOrLine(pet, post ?? spotBeside(owner)), true, speed);
}

function think(pet: Pet): void {
  if (!pet.alive) return;
  const { quarry } = pet;
  if (quarry && (!pet.obeys || !isFair(pet, quarry) || (!pet.isSent && isSubdued(quarry)))) breakOff(pet);
  if (pet.obeys) pet.quarry ??= chooseQuarry(pet);
  thinkIn(pet, pet.quarry ? THINK_MS.fighting : THINK_MS.following, think);
  if (pet.isStunned || panics(pet, pet.pursuit)) return;
  if (pet.obeys && !pet.cast) autocast(pet);
  if (!pet.alive) return;
  if (pet.quarry?.alive) fight(pet, pet.quarry);
  else goBack(pet);
}

/** Has a pet act on its orders in the next frame. */
export const heed = (pet: Pet): void => thinkIn(pet, 0, think);
