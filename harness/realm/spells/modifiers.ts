import { Aura, type Spell, SpellModifier, type WideMask } from '../../../src/atlas/spells.ts';
import type { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { modifierKey } from './aura-index.ts';
import type { AppliedAura, AuraPart } from './auras.ts';
import type { Intent } from './cast.ts';

const MASK_BITS = 64;
/** What makes a cast instant does not work on one as long as this. */
const LONG_CAST_MS = 10_000;

export const overlaps = (one: WideMask | undefined, other: WideMask | undefined): boolean =>
  !!one && !!other && ((one[0] & other[0]) | (one[1] & other[1])) !== 0;

export const affects = ({ aura, effect }: AuraPart, spell: Spell): boolean =>
  aura.spell.family === spell.family && overlaps(effect.affects, spell.familyBits);

export const isModifier = ({ effect }: AuraPart): boolean =>
  effect.aura === Aura.flatModifier || effect.aura === Aura.percentModifier;

/** A figure of a spell after its caster's talents: the flat amounts first, then the sum of the percentages. */
export function modified(caster: Unit, spell: Spell, modifier: number, value: number): number {
  let [flat, percent] = [0, 0];
  for (const part of (caster.owner ?? caster).partsOf(modifierKey(modifier))) {
    if (!affects(part, spell)) continue;
    if (part.effect.aura === Aura.flatModifier) flat += part.points;
    else if (!(modifier === SpellModifier.castTime && value >= LONG_CAST_MS && part.points <= -100))
      percent += part.points;
  }
  return percent === 0 ? value + flat : ((value + flat) * (100 + percent)) / 100;
}

function helps(part: AuraPart, { spell, beganAtMs = Number.POSITIVE_INFINITY }: Intent): boolean {
  if (!isModifier(part) || !affects(part, spell)) return false;
  if (part.effect.misc === SpellModifier.cost) return spell.cost > 0 || spell.costPercent > 0;
  if (part.effect.misc !== SpellModifier.castTime) return true;
  return spell.castMs > 0 && spell.castMs < LONG_CAST_MS && part.aura.appliedAtMs <= beganAtMs;
}

/** The auras that a cast takes a charge from. */
export const chargedModifiersOf = (intent: Intent): AppliedAura[] =>
  intent.caster.auras.filter(
    ({ charges, parts }) => charges > 0 && parts.some((part) => helps(part, intent)),
  );

const hasBit = (mask: WideMask | undefined, bit: number): boolean =>
  (((mask?.[bit >> 5] ?? 0) >>> (bit & 31)) & 1) === 1;

/** For each family bit of a modifier, the client is told the sum of all that are like it. */
function announce(player: Player | undefined, { effect }: AuraPart): void {
  if (!player?.session) return;
  const name =
    effect.aura === Aura.flatModifier ? 'SMSG_SET_FLAT_SPELL_MODIFIER' : 'SMSG_SET_PCT_SPELL_MODIFIER';
  const alike = player.partsOf(modifierKey(effect.misc)).filter((part) => part.effect.aura === effect.aura);
  for (let bit = 0; bit < MASK_BITS; bit++) {
    if (!hasBit(effect.affects, bit)) continue;
    const amount = alike.reduce(
      (sum, part) => (hasBit(part.effect.affects, bit) ? sum + part.points : sum),
      0,
    );
    player.send(name, { bit, modifier: effect.misc, amount });
  }
}

function announceChange({ bearer }: AppliedAura, part: AuraPart): void {
  if (bearer.isPlayer) announce(bearer.player, part);
}

const ANNOUNCED = { applied: announceChange, removed: announceChange };

export const modifiers: Rules = {
  spells: { auras: { [Aura.flatModifier]: ANNOUNCED, [Aura.percentModifier]: ANNOUNCED } },
  events: {
    arrived(player) {
      for (const { parts } of [...player.passives, ...player.auras]) {
        for (const part of parts.filter(isModifier)) announce(player, part);
      }
    },
  },
};
