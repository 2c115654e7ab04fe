import { Aura, type Spell } from '../../../src/atlas/spells.ts';
import { spellsOf } from '../characters/learning.ts';
import type { Blow } from '../combat/blows.ts';
import { attackPowerOf } from '../combat/weapons.ts';
import type { Unit } from '../entities/unit.ts';
import type { AppliedAura } from '../spells/auras.ts';
import { clearCooldown } from '../spells/cooldowns.ts';
import type { Impact } from '../spells/effects.ts';
import type { SpellScript } from '../spells/spell-rules.ts';

// What the per-spell scripts share. The servers know these spells by id, and so does the realm.

export const School = { fire: 2, frost: 4, shadow: 5 } as const;

/** One script for several spells, whether or not an atlas chains them as ranks. */
export const forEachOf = (ids: (number | string)[], script: SpellScript): Record<number, SpellScript> =>
  Object.fromEntries(ids.map((id) => [id, script]));

export const isCritical = (_: AppliedAura, { outcome }: Blow): boolean => outcome === 'critical';

/** The points of a talent that has no effect of its own, in whichever rank is known; or 0. */
export const talentPoints = (unit: Unit, ranks: number[], kind: number = Aura.dummy): number =>
  unit.partsOf(kind).find(({ aura }) => ranks.includes(aura.spell.id))?.points ?? 0;

/** The same, for a talent that is known by the number of its class script. Counts from 1; 0 is none. */
export const scriptRank = (unit: Unit, scripts: number[]): number =>
  1 + scripts.findLastIndex((script) => unit.hasAura(Aura.classScript, script));

export function resetCooldowns({ player }: Unit, test: (spell: Spell) => boolean): void {
  if (!player) return;
  for (const spell of spellsOf(player)) if (test(spell)) clearCooldown(player, spell);
}

/** A share of attack power for each combo point spent, up to so many. */
export const comboBonus = ({ caster, intent }: Impact, share: number, most = 5): number =>
  Math.floor(attackPowerOf(caster) * share * Math.min(most, intent?.comboPoints ?? 0));
