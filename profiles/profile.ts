import type { ClassName } from '../src/atlas/classes.ts';
import type { Client } from '../src/client/client.ts';
import type { Unit } from '../src/client/world-view.ts';

/** `enemy` is absent outside a fight. */
export type Condition = (client: Client, enemy: Unit | undefined) => boolean;

/** One line of a priority list. Whether it is aimed at the enemy or the caster comes from the atlas. */
export interface Line {
  /** The id of the first rank; the best rank known is cast. */
  spell: number;
  /** Only while whoever it is aimed at lacks its aura. */
  keepUp: boolean;
  when: Condition | undefined;
}

export const STATS = [
  'strength',
  'agility',
  'stamina',
  'intellect',
  'spirit',
  'armor',
  'meleeDps',
  'rangedDps',
  'attackPower',
  'spellDamage',
  'healing',
  'critical',
  'spellCritical',
  'hit',
  'manaPer5',
] as const;
export type Stat = (typeof STATS)[number];

export const ROLES = ['tank', 'healer', 'melee', 'ranged'] as const;

/** What it likes in its hands. It makes do with anything while it has nothing of the kind. */
export const WIELDS = ['any', 'twoHander', 'shield', 'twoWeapons', 'daggers'] as const;

/** What a spec wants of a character, apart from how it fights. */
export interface Build {
  role: (typeof ROLES)[number];
  wields: (typeof WIELDS)[number];
  /** What one point of each is worth on an item. */
  weights: Partial<Record<Stat, number>>;
  /** One entry for each talent point, in order: the spell of that talent's first rank. */
  talents: number[];
  /** The spells that call a pet, by first rank, the favourite first. */
  pets: number[];
  /** The first rank of every spell that it uses: what to train first, and to carry reagents for. */
  spells: number[];
}

export interface Profile extends Build {
  class: ClassName;
  spec: string;
  /** In a fight, the first line that can be cast is. With none, the character uses its weapon. */
  rotation: Line[];
  /** Between fights, before sitting down: healing and conjuring. */
  rest: Line[];
  /** Between fights, after `rest`. */
  buffs: Line[];
}

export const cast = (spell: number, options: { when?: Condition } = {}): Line => ({
  spell,
  keepUp: false,
  when: options.when,
});

export const keepUp = (spell: number, options: { when?: Condition } = {}): Line => ({
  ...cast(spell, options),
  keepUp: true,
});

export const NO_BUILD: Build = {
  role: 'melee',
  wields: 'any',
  weights: { meleeDps: 5, stamina: 1, armor: 0.02 },
  talents: [],
  pets: [],
  spells: [],
};
