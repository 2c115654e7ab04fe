import type { CreatureCast } from '../../../src/atlas/content.ts';
import { Aura, Effect, type Spell } from '../../../src/atlas/spells.ts';
import {
  aura,
  DamageClass,
  damage,
  ENEMY,
  effect,
  MELEE_YARDS,
  Mechanic,
  magic,
  School,
  spell,
} from './spell-parts.ts';

/** Above every id that the game uses, and within the 16 bits that some packets give a spell. */
export const CreatureSpell = { ember: 40001, chill: 40002, web: 40003, butt: 40004, venom: 40005 } as const;

const LOWEST_LEVEL = 4;
const IDS_PER_LEVEL = 100;
const FIRST_CAST_MS = 3000;
const PAUSE_MS = [3000, 8000];

const blow: Partial<Spell> = { damageClass: DamageClass.melee, maxRangeYards: MELEE_YARDS };

const AT_LOWEST_LEVEL = [
  spell(CreatureSpell.ember, 'Thrown ember', {
    ...magic(School.fire, 30),
    cost: 25,
    castMs: 3000,
    speed: 24,
    effects: [damage([8, 12], 2)],
  }),
  spell(CreatureSpell.chill, 'Numbing wind', {
    ...magic(School.frost, 30),
    cost: 25,
    castMs: 2500,
    cooldownMs: 10_000,
    durationMs: 5000,
    effects: [aura(Aura.decreaseSpeed, ENEMY, -50), damage([6, 9], 1.5)],
  }),
  spell(CreatureSpell.web, 'Sticky thread', {
    school: School.nature,
    damageClass: DamageClass.magic,
    mechanic: Mechanic.root,
    maxRangeYards: 20,
    cooldownMs: 25_000,
    durationMs: 5000,
    effects: [aura(Aura.root, ENEMY)],
  }),
  // Points are the upward speed and misc the horizontal one, in tenths of a yard a second.
  spell(CreatureSpell.butt, 'Head butt', {
    ...blow,
    cooldownMs: 20_000,
    effects: [effect(Effect.knockBack, ENEMY, 60, { misc: 90 })],
  }),
  spell(CreatureSpell.venom, 'Foul bite', {
    ...blow,
    school: School.nature,
    cooldownMs: 20_000,
    durationMs: 12_000,
    effects: [aura(Aura.periodicDamage, ENEMY, 2, { periodMs: 3000, pointsPerLevel: 0.4 })],
  }),
];

/**
 * A spell for creatures of these levels, with what it gains by their mean level worked in: CMaNGOS does not
 * let a creature's spell grow.
 */
export function creatureSpell(id: number, [low, high]: number[]): Spell {
  const first = AT_LOWEST_LEVEL.find((candidate) => candidate.id === id) as Spell;
  if (first.effects.every(({ pointsPerLevel }) => pointsPerLevel === 0)) return first;
  const ownId = id + IDS_PER_LEVEL * (low - LOWEST_LEVEL);
  const effects = first.effects.map(({ points, pointsPerLevel, ...rest }): Spell['effects'][number] => {
    const gain = Math.trunc(pointsPerLevel * ((low + high) / 2 - LOWEST_LEVEL));
    return { ...rest, points: [points[0] + gain, points[1] + gain], pointsPerLevel: 0 };
  });
  return { ...first, id: ownId, firstRank: ownId, effects };
}

/** In whole seconds, as vMaNGOS counts them. */
export function castOf({ id, castMs, cooldownMs }: Spell): CreatureCast {
  const [least, most] = PAUSE_MS.map((ms) => 1000 * Math.ceil(Math.max(cooldownMs, castMs + ms) / 1000));
  return {
    spell: id,
    when: 'fighting',
    target: 'victim',
    firstMs: [0, FIRST_CAST_MS],
    repeatMs: [least, most],
  };
}
