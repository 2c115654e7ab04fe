import type { CreatureCast, Range } from '../../../../src/atlas/content.ts';
import { Aura, Effect, EffectTarget, type Spell } from '../../../../src/atlas/spells.ts';
import { usualDamage } from '../../content/creature-figures.ts';
import { blow, creatureSpell, type Trick } from '../../content/creature-spells.ts';
import {
  aura,
  DamageClass,
  damage,
  ENEMIES_AROUND,
  ENEMY,
  effect,
  Mechanic,
  MINUTE_MS,
  School,
  SELF,
  spell,
} from '../../content/spell-parts.ts';

/** What each boss has two of. */
export const MECHANICS = ['ground', 'cleave', 'adds', 'heal', 'fear', 'knockBack', 'enrage'] as const;
type BossMechanic = (typeof MECHANICS)[number];
export type Art = BossMechanic | 'strike' | 'bash' | 'bolt' | 'spark' | 'mend' | 'agony' | 'venom';

interface Setting {
  level: number;
  /** The `Creature` that a boss calls up. */
  minion: number;
}

interface Recipe {
  spell: (setting: Setting) => Partial<Spell>;
  /** In whole seconds, as vMaNGOS counts them. */
  cast: Omit<CreatureCast, 'spell'>;
}

const swings = (count: number, level: number): number => Math.round(count * usualDamage(level));
const seconds = ([low, high]: Range): Range => [1000 * low, 1000 * high];

const timed = (target: CreatureCast['target'], first: Range, repeat: Range): Recipe['cast'] => ({
  when: 'fighting',
  target,
  firstMs: seconds(first),
  repeatMs: seconds(repeat),
});

const onceAt = (healthPercent: number): Recipe['cast'] => ({
  when: 'hurt',
  target: 'self',
  firstMs: [0, 0],
  repeatMs: [0, 0],
  healthPercent,
});

const whenFriendIsHurt: Recipe['cast'] = { ...timed('friend', [0, 0], [20, 24]), when: 'friendHurt' };

/** One that creatures have in the open too. Its cast's timer alone says how often. */
const borrowed =
  (trick: Trick, more: Partial<Spell> = {}): Recipe['spell'] =>
  ({ level }) => ({ ...creatureSpell(trick, level), cooldownMs: 0, ...more });

/** As strong, and as frequent, as the spells of the game's dungeon creatures that they stand for. */
const RECIPES: Record<Art, Recipe> = {
  strike: {
    spell: ({ level }) => ({ name: 'Heavy blow', ...blow, effects: [damage(swings(1, level))] }),
    cast: timed('victim', [6, 8], [6, 12]),
  },
  bash: {
    spell: ({ level }) => ({
      name: 'Dazing bash',
      ...blow,
      mechanic: Mechanic.stun,
      durationMs: 2000,
      effects: [aura(Aura.stun, ENEMY), damage(swings(1, level))],
    }),
    cast: timed('victim', [6, 15], [7, 15]),
  },
  bolt: { spell: borrowed('ember'), cast: { ...timed('victim', [0, 0], [3, 4]), keepsRange: true } },
  spark: { spell: borrowed('chill'), cast: timed('victim', [0, 10], [5, 20]) },
  mend: { spell: borrowed('mend'), cast: whenFriendIsHurt },
  agony: { spell: borrowed('ache'), cast: timed('victim', [3, 11], [18, 22]) },
  venom: { spell: borrowed('venom'), cast: timed('victim', [2, 16], [12, 16]) },

  ground: { spell: borrowed('blaze', { cost: 0 }), cast: timed('enemy', [5, 9], [14, 20]) },
  cleave: {
    spell: ({ level }) => ({
      name: 'Reaping swing',
      ...blow,
      effects: [effect(Effect.weaponDamage, ENEMY, swings(1.7, level), { chainTargets: 3 })],
    }),
    cast: timed('victim', [8, 16], [6, 12]),
  },
  adds: {
    spell: ({ minion }) => ({
      name: 'Call the underlings',
      durationMs: 5 * MINUTE_MS,
      effects: [
        effect(Effect.summonWild, [EffectTarget.casterAsDestination, 0], 2, { misc: minion, radiusYards: 5 }),
      ],
    }),
    cast: onceAt(60),
  },
  heal: {
    spell: (setting) => ({
      ...borrowed('mend', { name: 'Knit flesh' })(setting),
      effects: [
        effect(Effect.heal, [EffectTarget.friend, 0], [swings(14, setting.level), swings(16, setting.level)]),
      ],
    }),
    cast: whenFriendIsHurt,
  },
  fear: {
    spell: () => ({
      name: 'Dreadful howl',
      school: School.shadow,
      damageClass: DamageClass.magic,
      mechanic: Mechanic.fear,
      durationMs: 4000,
      effects: [aura(Aura.fear, ENEMIES_AROUND, 0, { radiusYards: 10 })],
    }),
    cast: timed('self', [10, 15], [22, 30]),
  },
  // Points are the upward speed and misc the horizontal one, in tenths of a yard a second.
  knockBack: {
    spell: ({ level }) => ({
      name: 'Hurl aside',
      ...blow,
      effects: [
        effect(Effect.weaponDamage, ENEMY, swings(1, level)),
        effect(Effect.knockBack, ENEMY, 113, { misc: 75 }),
      ],
    }),
    cast: timed('victim', [7, 12], [10, 17]),
  },
  enrage: {
    spell: ({ level }) => ({
      name: 'Last fury',
      durationMs: 2 * MINUTE_MS,
      effects: [aura(Aura.damageDone, SELF, swings(1, level), { misc: 1 }), aura(Aura.meleeHaste, SELF, 60)],
    }),
    cast: onceAt(30),
  },
};

export function artOf(art: Art, id: number, setting: Setting): { spell: Spell; cast: CreatureCast } {
  const recipe = RECIPES[art];
  return {
    spell: spell(id, art, { ...recipe.spell(setting), id, firstRank: id }),
    cast: { spell: id, ...recipe.cast },
  };
}
