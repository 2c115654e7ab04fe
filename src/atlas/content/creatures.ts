import type { Range, Resistances, Team } from './measures.ts';

export const CreatureRank = { normal: 0, elite: 1, rareElite: 2, boss: 3, rare: 4 } as const;
export const CreatureType = {
  beast: 1,
  demon: 3,
  elemental: 4,
  undead: 6,
  humanoid: 7,
  critter: 8,
  totem: 11,
} as const;

export interface Creature {
  id: number;
  name: string;
  displayId: number;
  level: Range;
  rank: number;
  type: number;
  factionTemplate: number;
  npcFlags: number;
  unitFlags: number;
  health: Range;
  mana: Range;
  /** Of one melee swing, attack power included. */
  damage: Range;
  swingMs: number;
  armor: number;
  walkSpeed: number;
  runSpeed: number;
  /** How near an enemy of its own level may come before it attacks; 0 if it never starts a fight. */
  aggroYards: number;
  /** Scales the experience that its level is worth; 0 for none. */
  experienceRate: number;
  copper: Range;
  /** A `LootTable`, or 0. */
  loot: number;
  /** Those that it fights with. A totem casts the first. */
  spells: number[];
  /** A `LootTable` of `skinningLoot`. */
  skinningLoot?: number;
  /** A `LootTable` of `pickpocketLoot`. */
  pickpocketLoot?: number;
  /** A `PetFamily`. */
  family?: number;
  tameable?: true;
  damageSchool?: number;
  resistances?: Resistances;
  /** Bit n − 1 for mechanic n. */
  immuneMechanics?: number;
  /** Bit n for school n. */
  immuneSchools?: number;
  /** How far its call for help carries, where that is not the server's default. */
  helpYards?: number;
  /** How far from where a fight began it gives up, where that is not the server's default. */
  leashYards?: number;
  /** Its fight puts everyone in its instance in combat. */
  rousesInstance?: true;
  /** The creatures that killing it also counts as. */
  credits?: number[];
  /** What killing it is worth, up to a `ReputationRank`, and to one team alone if `team` is given. */
  reputation?: { faction: number; points: number; maxRank: number; team?: Team }[];
  /** A `GossipMenu`. */
  gossipMenu?: number;
  /** It runs code of the server's own, so it may do more than the atlas says. */
  scripted?: true;
}

export interface CreatureCast {
  spell: number;
  /** `other` is any event of a script that the atlas does not describe. */
  when: 'fighting' | 'idle' | 'hurt' | 'friendHurt' | 'aggro' | 'spawn' | 'death' | 'other';
  /** `enemy` is anyone on its threat list. */
  target: 'self' | 'victim' | 'enemy' | 'friend' | 'other';
  /** The wait before the first cast. */
  firstMs: Range;
  /** The wait between casts; 0 where none is given. */
  repeatMs: Range;
  /** For `hurt`: the health at which it begins. */
  healthPercent?: number;
  /** Once it has cast this, it stays where it is for as long as it can cast it again. */
  keepsRange?: true;
}

/** When one `Creature` casts its spells, as far as spell lists and event tables say. */
export interface CreatureTactics {
  id: number;
  casts: CreatureCast[];
  /** The health at which it runs for help. */
  fleesAtPercent?: number;
  /** The creatures that it calls up. */
  summons?: number[];
}
