import { knownSpells } from '../../profiles/engine.ts';
import type { Creature } from '../atlas/content.ts';
import { Effect } from '../atlas/spells.ts';
import { reachOf } from '../client/spellbook.ts';
import { armorOf, MELEE_YARDS, weaponDamagePerSecond } from '../client/units.ts';
import type { Mind } from './memory.ts';

/** Misses, push-back and the global cooldown. */
const EFFICIENCY = 0.8;
/** A caster's spells, for which its melee figures stand in. */
const CASTER_FACTOR = 1.4;

const middle = ([low, high]: readonly [number, number]): number => (low + high) / 2;

/** From how far the character opens a fight. */
export const attackRangeYards = ({ profile, client }: Mind): number =>
  Math.max(MELEE_YARDS, ...knownSpells(profile.rotation, client).map(({ id }) => reachOf(client, id) ?? 0));

function damagePerSecond({ profile, client }: Mind): number {
  let bestSpell = 0;
  for (const spell of knownSpells(profile.rotation, client)) {
    const damage = spell.effects.find((effect) => effect.kind === Effect.schoolDamage);
    if (damage && spell.castMs > 0)
      bestSpell = Math.max(bestSpell, (middle(damage.points) * 1000) / spell.castMs);
  }
  // A weapon's figure leaves out the abilities that go with it.
  return Math.max(weaponDamagePerSecond(client.view) * 1.3, bestSpell, 1) * EFFICIENCY;
}

/** The share of its health that the character expects to lose in killing one creature of a given level. */
export type RiskGauge = (creature: Creature, level: number) => number;

export function gaugeRisk(mind: Mind): RiskGauge {
  const { view } = mind.client;
  const ownDamage = damagePerSecond(mind);
  const armor = armorOf(view);
  return (creature, level) => {
    const [lowest, highest] = creature.level;
    const share = highest > lowest ? (level - lowest) / (highest - lowest) : 0;
    const health = creature.health[0] + (creature.health[1] - creature.health[0]) * share;
    // The emulators' armour formula.
    const absorbed = armor / (armor + 400 + 85 * level);
    const damage = ((middle(creature.damage) * 1000) / creature.swingMs) * (1 - absorbed);
    const outlevelled = 1 + Math.max(0, level - view.self.level) * 0.15;
    const spells = creature.spells.length > 0 ? CASTER_FACTOR : 1;
    return ((health / ownDamage) * damage * outlevelled * spells) / view.self.maxHealth;
  };
}
