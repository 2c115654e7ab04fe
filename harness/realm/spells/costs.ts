import {
  Aura,
  costOf,
  coversSchool,
  hasAttribute,
  SpellAttribute,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { SpellMiss } from '../../../src/protocol/constants/spells.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { CastRefusal } from '../books/deeds.ts';
import { consumeEntry } from '../characters/inventory.ts';
import { Player } from '../entities/player.ts';
import { isPower } from '../entities/unit.ts';
import type { Intent } from './cast.ts';
import { modified } from './modifiers.ts';
import { levelsPast } from './points.ts';

/** As a `powerType`. Some databases hold it unsigned. */
const HEALTH = -2;
const REFUNDED_SHARE = 0.82;

const costsHealth = ({ spell }: Intent): boolean => (spell.powerType | 0) === HEALTH;

function costTo(intent: Intent): number {
  const { caster, spell, item } = intent;
  if (item || !(costsHealth(intent) || isPower(spell.powerType))) return 0;
  if (hasAttribute(spell, SpellAttribute.usesAllPower) && !costsHealth(intent))
    return caster.power(spell.powerType);
  const pool = caster.get(costsHealth(intent) ? UnitField.baseHealth : UnitField.baseMana);
  const base = costOf(spell, pool) + (spell.costPerLevel ?? 0) * levelsPast(caster, spell);
  const percent = caster.auraTotal(Aura.schoolCostPercent, coversSchool(spell.school));
  return Math.max(0, Math.trunc(modified(caster, spell, SpellModifier.cost, base) * (1 + percent / 100)));
}

export function costRefusal(intent: Intent): CastRefusal | undefined {
  const { caster, spell } = intent;
  const cost = costTo(intent);
  if (cost === 0) return undefined;
  if (costsHealth(intent)) return caster.health <= cost ? 'casterAuraState' : undefined;
  return caster.power(spell.powerType) < cost ? 'noPower' : undefined;
}

export function pay(intent: Intent): void {
  const { caster, spell } = intent;
  const cost = costTo(intent);
  intent.paid = cost;
  if (caster instanceof Player)
    for (const { id, count } of spell.reagents ?? []) consumeEntry(caster, id, count);
  if (cost === 0) return;
  if (costsHealth(intent)) caster.health = Math.max(1, caster.health - cost);
  else caster.addPower(spell.powerType, -cost);
  if (spell.powerType === PowerType.mana) caster.spentManaAtMs = caster.world.nowMs;
}

/** Most of the energy of an attack that came to nothing is given back; of rage, only if it was dodged or parried. */
export function refund({ caster, spell, paid = 0 }: Intent, miss: number): void {
  if (!hasAttribute(spell, SpellAttribute.refundsOnMiss)) return;
  const wasAvoided = miss === SpellMiss.dodge || miss === SpellMiss.parry;
  const isDue =
    spell.powerType === PowerType.energy
      ? wasAvoided || miss === SpellMiss.miss || miss === SpellMiss.immune
      : wasAvoided && spell.powerType === PowerType.rage;
  if (isDue) caster.addPower(spell.powerType, Math.round(paid * REFUNDED_SHARE));
}
