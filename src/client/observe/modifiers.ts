import { type Spell, SpellModifier } from '../../atlas/spells.ts';
import type { WorldView } from '../world-view.ts';
import type { Observations } from './witness.ts';

/** Those that a client has to work out for itself. */
const HEEDED: number[] = [
  SpellModifier.cost,
  SpellModifier.cooldown,
  SpellModifier.range,
  SpellModifier.castTime,
];

/** A spell's figure as the character's talents and auras change it. */
export function modified(
  { modifiers }: WorldView,
  { familyBits }: Spell,
  kind: number,
  value: number,
): number {
  if (!familyBits) return value;
  let flat = 0;
  let percent = 0;
  for (const { modifier, bit, isPercent, amount } of modifiers) {
    if (modifier !== kind || (familyBits[bit >> 5] & (1 << bit)) === 0) continue;
    // One talent is reported under each of its bits, so two bits of a spell do not add up.
    if (isPercent) percent = Math.abs(amount) > Math.abs(percent) ? amount : percent;
    else flat = Math.abs(amount) > Math.abs(flat) ? amount : flat;
  }
  return Math.max(0, ((value + flat) * (100 + percent)) / 100);
}

function note(
  view: WorldView,
  isPercent: boolean,
  { bit, modifier, amount }: { bit: number; modifier: number; amount: number },
): void {
  if (!HEEDED.includes(modifier)) return;
  view.modifiers = view.modifiers.filter(
    (old) => old.bit !== bit || old.modifier !== modifier || old.isPercent !== isPercent,
  );
  if (amount !== 0) view.modifiers.push({ modifier, bit, isPercent, amount });
}

export const modifierObservations: Observations = {
  SMSG_SET_FLAT_SPELL_MODIFIER: ({ view }, message) => note(view, false, message),
  SMSG_SET_PCT_SPELL_MODIFIER: ({ view }, message) => note(view, true, message),
};
