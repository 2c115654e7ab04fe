import { knownSpells } from '../../profiles/engine.ts';
import type { Creature } from '../atlas/content.ts';
import { healthAt } from '../atlas/levels.ts';
import { traitsOf } from '../atlas/spell-traits.ts';
import { Aura, Effect, type Spell } from '../atlas/spells.ts';
import type { Client } from '../client/client.ts';
import { petOf } from '../client/pet.ts';
import { meetsNeedsOf } from '../client/spell-needs.ts';
import { offCooldownAtMs, reachOf } from '../client/spellbook.ts';
import {
  armorOf,
  healthShare,
  isSubdued,
  MELEE_YARDS,
  manaShare,
  weaponDamagePerSecond,
} from '../client/units.ts';
import type { Guid } from '../protocol/guid.ts';
import { remembered } from '../runtime/remembered.ts';
import { isAvoided, type Mind } from './memory.ts';
import { isAloneInInstance } from './stranded.ts';

/** Misses, push-back and the global cooldown. */
const EFFICIENCY = 0.8;
/** A caster's spells, for which its melee figures stand in. */
const CASTER_FACTOR = 1.4;
/** The share of a fight's blows that a pet leaves to its owner. */
const PET_COVER = 0.55;
/** And the share that its own heals do not make up. */
const HEALING_COVER = 0.8;
/** The weight of the latest kill in what the character has learnt of its own damage. */
const LEARNING_RATE = 0.25;
/** Heals, potions and cooldowns win many a fight that the bare figures would lose. */
const LOSING_ODDS = 2.2;
const HOPELESS_ODDS = 6;
/** A creature runs faster than a character and strikes on for about this long, so a later flight is no use. */
const FLIGHT_SECONDS = 11;

const middle = ([low, high]: readonly [number, number]): number => (low + high) / 2;

const isMissile = (client: Client, spell: Spell): boolean =>
  traitsOf(spell).aim === 'enemy' &&
  (spell.speed > 0 || spell.castMs > 0) &&
  !spell.targetState &&
  meetsNeedsOf(client, spell);

/** Whether the character can win a fight from afar, and not only open one. */
export const knowsRangedAttack = ({ profile, client }: Mind): boolean =>
  knownSpells(profile, 'rotation', client).some((spell) => isMissile(client, spell));

/** From how far the character can draw an enemy to it. */
export function attackRangeYards({ profile, client }: Mind): number {
  const spells = [...knownSpells(profile, 'pull', client), ...knownSpells(profile, 'rotation', client)];
  return Math.max(
    MELEE_YARDS,
    ...spells.filter((spell) => isMissile(client, spell)).map((spell) => reachOf(client, spell)),
  );
}

const bestSpellDamageOf = remembered((spells: readonly Spell[]): number => {
  let best = 0;
  for (const spell of spells) {
    const damage = spell.effects.find((effect) => effect.kind === Effect.schoolDamage);
    if (damage && spell.castMs > 0 && !spell.targetState)
      best = Math.max(best, (middle(damage.points) * 1000) / spell.castMs);
  }
  return best;
});

function damageOnPaper({ profile, client }: Mind): number {
  const bestSpell = bestSpellDamageOf(knownSpells(profile, 'rotation', client));
  // A weapon's figure leaves out the abilities that go with it.
  return Math.max(weaponDamagePerSecond(client.view) * 1.3, bestSpell, 1) * EFFICIENCY;
}

/** How the character stood as a fight began. */
export interface Outset {
  atMs: number;
  health: number;
  mana: number;
}

export const outsetOf = ({ client: { view, nowMs } }: Mind): Outset => ({
  atMs: nowMs,
  health: healthShare(view.self),
  mana: manaShare(view.self),
});

/** No formula covers every spec, so the character goes by how its kills have gone. */
export function learnFromKill(mind: Mind, victim: Guid, outset: Outset): void {
  const { client, memory } = mind;
  const unit = client.view.units.get(victim);
  const creature = unit && client.atlas.find('creatures', unit.entry);
  if (!creature) return;
  const seen = (healthAt(creature, unit.level) * 1000) / Math.max(client.nowMs - outset.atMs, 5000);
  memory.damagePerSecond ||= damageOnPaper(mind);
  memory.damagePerSecond += (seen - memory.damagePerSecond) * LEARNING_RATE;
  const now = outsetOf(mind);
  for (const pool of ['health', 'mana'] as const)
    memory.toll[pool] += (Math.max(0, outset[pool] - now[pool]) - memory.toll[pool]) * LEARNING_RATE;
}

/** The share of the character's health that a creature takes each second. */
function harmPerSecond({ client: { view } }: Mind, creature: Creature, level: number): number {
  const armor = armorOf(view);
  // The emulators' armour formula.
  const absorbed = armor / (armor + 400 + 85 * level);
  const damage = ((middle(creature.damage) * 1000) / creature.swingMs) * (1 - absorbed);
  const outlevelled = 1 + Math.max(0, level - view.self.level) * 0.15;
  const spells = creature.spells.length > 0 ? CASTER_FACTOR : 1;
  return (damage * outlevelled * spells * (petOf(view) ? PET_COVER : 1)) / view.self.maxHealth;
}

/** The share of its health that the character expects to lose in killing one creature of a given level. */
export type RiskGauge = (creature: Creature, level: number) => number;

export function gaugeRisk(mind: Mind): RiskGauge {
  // A few bad fights must not leave it with no prey to learn better from.
  const ownDamage = Math.max(damageOnPaper(mind), mind.memory.damagePerSecond);
  const heals = knownSpells(mind.profile, 'heals', mind.client).some((spell) => traitsOf(spell).heals > 0);
  const cover = heals ? HEALING_COVER : 1;
  return (creature, level) =>
    (healthAt(creature, level) / ownDamage) * harmPerSecond(mind, creature, level) * cover;
}

const shakesOff = (spell: Spell): boolean =>
  spell.effects.some(
    ({ kind, aura }) => kind === Effect.sanctuary || aura === Aura.feignDeath || aura === Aura.root,
  );

const canSlipAway = ({ profile, client }: Mind): boolean =>
  knownSpells(profile, 'escape', client).some(
    (spell) => shakesOff(spell) && offCooldownAtMs(client, spell) <= client.nowMs,
  );

/** Whether the character will die before its attackers do, and could still get away. */
export function isOutmatched(mind: Mind): boolean {
  const { client } = mind;
  const { view, atlas } = client;
  // Nothing in an instance gives up a chase, and a runner only gathers more.
  if (view.attackers.size === 0 || isAloneInInstance(client)) return false;
  const foes: { health: number; harm: number }[] = [];
  for (const guid of view.attackers) {
    const unit = view.units.get(guid);
    const creature = unit && atlas.find('creatures', unit.entry);
    if (!creature || isSubdued(client, unit) || isAvoided(mind, 'escape', guid)) continue;
    foes.push({
      health: healthAt(creature, unit.level) * healthShare(unit),
      harm: harmPerSecond(mind, creature, unit.level),
    });
  }
  const ownDamage = mind.memory.damagePerSecond || damageOnPaper(mind);
  let seconds = 0;
  let loss = 0;
  let harm = 0;
  for (const foe of foes.sort((a, b) => a.health - b.health)) {
    seconds += foe.health / ownDamage;
    loss += seconds * foe.harm;
    harm += foe.harm;
  }
  const health = healthShare(view.self);
  if (loss <= health * LOSING_ODDS) return false;
  // Against hopeless odds, running costs nothing.
  return health > harm * FLIGHT_SECONDS || loss > health * HOPELESS_ODDS || canSlipAway(mind);
}
