import { Aura, coversSchool, hasAttribute, Prevention, SpellAttribute } from '../../../src/atlas/spells.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { chance } from '../../../src/runtime/random.ts';
import type { Blow } from '../combat/blows.ts';
import { breakingChance } from '../combat/formulas.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { type AppliedAura, type AuraPart, removeAura, removeAuras } from './auras.ts';
import { interruptCast } from './interrupting.ts';
import { hasMechanic } from './stacking.ts';

/** Beside the unit flags in `Unit.control`, as a root has none. */
const ROOTED = 0x1;
const MOVEMENT_BITS = ROOTED | UnitFlag.stunned | UnitFlag.confused | UnitFlag.fleeing;
const HELPLESS_BITS = MOVEMENT_BITS & ~ROOTED;
/** A player's fear breaks three times as readily, and any fear a third as readily from a tick. */
const FEAR_FACTOR = 3;

const controlOf = (unit: Unit): number =>
  (unit.hasAura(Aura.root) ? ROOTED : 0) |
  (unit.isStunned ? UnitFlag.stunned : 0) |
  (unit.isConfused ? UnitFlag.confused : 0) |
  (unit.isAfraid ? UnitFlag.fleeing : 0) |
  (unit.hasAura(Aura.silence) ? UnitFlag.silenced : 0) |
  (unit.hasAura(Aura.pacify) ? UnitFlag.pacified : 0) |
  (unit.hasAura(Aura.disarm) ? UnitFlag.disarmed : 0);

function refreshControl(unit: Unit): void {
  const control = controlOf(unit);
  const changed = control ^ unit.control;
  if (changed === 0) return;
  unit.control = control;
  const flags = changed & ~ROOTED;
  const loggingOut = unit.logoutTimer ? UnitFlag.stunned : 0;
  unit.set(UnitField.flags, (unit.get(UnitField.flags) & ~flags) | ((control | loggingOut) & flags));
  const { prevention } = unit.cast?.intent.spell ?? {};
  const stoppers =
    HELPLESS_BITS |
    (prevention === Prevention.silence ? UnitFlag.silenced : 0) |
    (prevention === Prevention.pacifying ? UnitFlag.pacified : 0);
  if (control & changed & stoppers) interruptCast(unit);
  if (changed & MOVEMENT_BITS) unit.world.events.emit('controlChanged', unit);
}

function mayBreak(aura: AppliedAura, damage: number): void {
  const { bearer } = aura;
  if (chance(bearer.world.random, breakingChance(damage, bearer.level))) removeAura(aura, 'broken');
}

/** The blow that came with the aura does not count against it. */
const damageAgainst = ({ appliedAtMs, bearer }: AppliedAura, { amount }: Blow): number =>
  appliedAtMs === bearer.world.nowMs ? 0 : amount;

/** Some immunities also take off what they would have kept off. */
function purge(aura: AppliedAura, isPurged: (other: AppliedAura) => boolean): void {
  if (hasAttribute(aura.spell, SpellAttribute.purges))
    removeAuras(aura.bearer, (other) => other !== aura && isPurged(other), 'dispelled');
}

function showShape({ bearer }: AppliedAura): void {
  const entry = bearer.partsOf(Aura.transform).at(-1)?.effect.misc ?? 0;
  const displayId = bearer.world.atlas.find('creatures', entry)?.displayId;
  bearer.set(UnitField.displayId, displayId ?? bearer.get(UnitField.nativeDisplayId));
}

export const control: Rules = {
  spells: {
    auras: {
      [Aura.root]: { proc: (aura, _, blow) => mayBreak(aura, damageAgainst(aura, blow)) },
      [Aura.fear]: {
        proc(aura, _, blow) {
          const factor = (aura.bearer.isPlayer ? FEAR_FACTOR : 1) / (blow.periodic ? FEAR_FACTOR : 1);
          mayBreak(aura, damageAgainst(aura, blow) * factor);
        },
      },
      [Aura.transform]: { applied: showShape, removed: showShape },
      [Aura.mechanicImmunity]: {
        applied: (aura, { effect }: AuraPart) => purge(aura, (other) => hasMechanic(other, effect.misc)),
      },
      [Aura.schoolImmunity]: {
        applied: (aura, { effect }) =>
          purge(aura, ({ harmful, spell }) => harmful && coversSchool(spell.school)(effect.misc)),
      },
      [Aura.dispelImmunity]: {
        applied: (aura, { effect }) => purge(aura, ({ spell }) => spell.dispel === effect.misc),
      },
    },
  },
  events: { aurasChanged: refreshControl },
};
