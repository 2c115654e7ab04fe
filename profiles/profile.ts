import type { ClassName } from '../src/atlas/classes.ts';
import type { Condition } from './vocabulary.ts';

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

/** Those with which a member looks after its party. */
const SUPPORT_LISTS = [
  'rescues',
  'partyHeals',
  'partyAid',
  'partyControl',
  'partyRaises',
  'partyRest',
  'partyBuffs',
] as const;

/** The priority lists. docs/profiles.md says when each is read. */
export const LISTS = [
  'pull',
  'defence',
  'interrupts',
  'heals',
  'control',
  'dispels',
  'taunts',
  'tanking',
  'fades',
  'teamwork',
  'area',
  'rotation',
  'escape',
  'raises',
  'rest',
  'buffs',
  ...SUPPORT_LISTS,
] as const;
/** Those that are read only in a party. */
export const PARTY_LISTS: readonly ListName[] = ['taunts', 'tanking', 'fades', 'teamwork', ...SUPPORT_LISTS];
export type ListName = (typeof LISTS)[number];

/** The id of each spell's first rank. Of several ids, the first that the character can cast is meant. */
export type SpellNames = Record<string, number | number[]>;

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

/** A profile as it is written, here or in an operator's file. Plain data. */
export interface ProfileText
  extends Pick<Build, 'role' | 'wields' | 'weights'>,
    Partial<Record<ListName, string[]>> {
  class: ClassName;
  spec: string;
  spells: SpellNames;
  /** Each is a name and the points to add to it. */
  talents?: string[];
  pets?: string[];
}

export const POTIONS = ['healthPotion', 'manaPotion'] as const;

/** One line of a priority list. What its spell is aimed at comes from the atlas. */
export interface Line {
  list: ListName;
  text: string;
  /** `keep` casts only while the spell's aura, form, totem, imbue or item is missing. */
  verb: 'cast' | 'keep' | 'pet' | 'backOff' | (typeof POTIONS)[number];
  spells: number[];
  /** Those, and the spells of its conditions. */
  named: number[];
  /** Aimed at another attacker than the one that is being fought. */
  isOnAdd: boolean;
  /** How near the enemy the character goes first. */
  withinYards: number | undefined;
  conditions: Condition[];
}

export interface Profile extends Build {
  class: ClassName;
  spec: string;
  lists: Record<ListName, Line[]>;
}
