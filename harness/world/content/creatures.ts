import {
  type Creature,
  CreatureRank,
  CreatureType,
  type FactionTemplate,
  type LootTable,
  type Range,
} from '../../../src/atlas/content.ts';
import { pick, type Random } from '../../../src/runtime/random.ts';
import { dropsOf } from './loot.ts';
import { CreatureSpell } from './world-spells.ts';

export const Faction = {
  human: 1,
  neutral: 7,
  townsfolk: 12,
  monster: 14,
  critter: 31,
  friendly: 35,
} as const;

const template = (
  id: number,
  faction: number,
  groups: number,
  friendlyGroups: number,
  hostileGroups: number,
): FactionTemplate => ({ id, faction, groups, friendlyGroups, hostileGroups, enemies: [], friends: [] });

export const FACTION_TEMPLATES = [
  template(Faction.human, 1, 3, 2, 12),
  template(Faction.neutral, 7, 0, 0, 0),
  template(Faction.townsfolk, 72, 2, 2, 4),
  template(Faction.monster, 14, 8, 0, 1),
  template(Faction.critter, 28, 0, 0, 0),
  template(Faction.friendly, 31, 0, 1, 0),
];

// The emulators' figures for a creature of each level from 1. Damage is the mean of a swing.
const HEALTH = [42, 55, 71, 86, 102, 120, 137, 156, 176, 198, 222, 247];
const DAMAGE = [1.6, 2.3, 3.3, 4.5, 6, 8, 10.4, 12, 13.8, 15.2, 17.2, 19.7];
const ARMOR = [0, 0, 25, 60, 103, 156, 221, 297, 386, 492, 518, 552];
const DAMAGE_SPREAD = 0.14;

const SPIRIT_HEALER_FLAG = 0x20;
const GOSSIP_FLAG = 0x1;
const IMMUNE_FLAGS = 0x300;
const DisplayId = { folk: 49, beast: 901 } as const;

const FIRST_ID = 90_000;
const IDS_PER_KIND = 100;
export const ELITE = FIRST_ID + 1;
export const Bystander = {
  spiritHealer: FIRST_ID + 2,
  villager: FIRST_ID + 3,
  critter: FIRST_ID + 4,
} as const;

interface Nature {
  nouns: string[];
  campLevels: Range;
  /** Folk carry money, and differ by a level within a camp. */
  isFolk?: boolean;
  aggroYards?: number;
  spells?: number[];
}

const NATURES = {
  grazer: { nouns: ['Hog', 'Goat', 'Elk', 'Moa'], campLevels: [1, 5] },
  scavenger: { nouns: ['Gleaner', 'Rummager', 'Digger'], campLevels: [1, 5], isFolk: true },
  prowler: {
    nouns: ['Jackal', 'Lynx', 'Adder'],
    campLevels: [4, 10],
    aggroYards: 18,
    spells: [CreatureSpell.venom],
  },
  weaver: { nouns: ['Spinner', 'Silkleg'], campLevels: [4, 10], aggroYards: 18, spells: [CreatureSpell.web] },
  butter: { nouns: ['Ram', 'Aurochs'], campLevels: [4, 10], aggroYards: 18, spells: [CreatureSpell.butt] },
  raider: { nouns: ['Footpad', 'Poacher', 'Rustler'], campLevels: [4, 10], isFolk: true, aggroYards: 20 },
  caster: {
    nouns: ['Hexer', 'Charmer'],
    campLevels: [4, 10],
    isFolk: true,
    aggroYards: 20,
    spells: [CreatureSpell.chill, CreatureSpell.ember],
  },
} satisfies Record<string, Nature>;

export type Kind = keyof typeof NATURES;
const KINDS = Object.keys(NATURES) as Kind[];

export const creatureId = (kind: Kind, campLevel: number): number =>
  FIRST_ID + IDS_PER_KIND * (KINDS.indexOf(kind) + 1) + campLevel;

const FIRST_SYLLABLES = [
  'Alder',
  'Brack',
  'Carn',
  'Dray',
  'Esk',
  'Fallow',
  'Garth',
  'Harl',
  'Kelder',
  'Lang',
  'Orm',
  'Pell',
  'Sedge',
  'Tarn',
  'Ulver',
  'Wend',
];
const LAST_SYLLABLES = ['by', 'combe', 'garth', 'holm', 'ley', 'mere', 'rigg', 'stow', 'thwaite', 'wick'];

export const placeName = (random: Random): string =>
  pick(random, FIRST_SYLLABLES) + pick(random, LAST_SYLLABLES);

function creature(
  id: number,
  name: string,
  [low, high]: Range,
  more: Partial<Creature>,
  might = { health: 1, damage: 1 },
): Creature {
  const health = (level: number): number => Math.round(HEALTH[level - 1] * might.health);
  const damage = (level: number, spread: number): number =>
    Math.max(1, Math.round(DAMAGE[level - 1] * might.damage * (1 + spread)));
  return {
    id,
    name,
    displayId: more.type === CreatureType.humanoid ? DisplayId.folk : DisplayId.beast,
    level: [low, high],
    rank: CreatureRank.normal,
    type: CreatureType.beast,
    factionTemplate: Faction.neutral,
    npcFlags: 0,
    unitFlags: 0,
    health: [health(low), health(high)],
    mana: [0, 0],
    damage: [damage(low, -DAMAGE_SPREAD), damage(high, DAMAGE_SPREAD)],
    swingMs: 2000,
    armor: ARMOR[low - 1],
    walkSpeed: 2.5,
    runSpeed: 8,
    aggroYards: 0,
    experienceRate: 1,
    copper: [0, 0],
    loot: 0,
    spells: [],
    ...more,
  };
}

function campCreature(random: Random, kind: Kind, level: number): Creature {
  const { nouns, isFolk, aggroYards = 0, spells = [] }: Nature = NATURES[kind];
  const id = creatureId(kind, level);
  const levels: Range = [level, isFolk && level > 1 ? level + 1 : level];
  const traits: Partial<Creature> = {
    aggroYards,
    spells,
    loot: id,
    factionTemplate: aggroYards > 0 ? Faction.monster : Faction.neutral,
    ...(isFolk && { type: CreatureType.humanoid, copper: [level, 3 * level + 2] }),
    ...(kind === 'caster' && {
      mana: [30 * levels[0], 30 * levels[1]],
      armor: Math.round(ARMOR[level - 1] / 2),
    }),
  };
  const might = kind === 'caster' ? { health: 0.85, damage: 0.75 } : undefined;
  return creature(id, `${placeName(random)} ${pick(random, nouns)}`, levels, traits, might);
}

export function bestiary(random: Random): { creatures: Creature[]; creatureLoot: LootTable[] } {
  const harmless = { type: CreatureType.humanoid, experienceRate: 0 };
  const creatures = [
    creature(
      ELITE,
      `Terror of ${placeName(random)}`,
      [12, 12],
      {
        rank: CreatureRank.elite,
        factionTemplate: Faction.monster,
        aggroYards: 20,
        loot: ELITE,
        spells: [CreatureSpell.butt],
      },
      { health: 3, damage: 1.7 },
    ),
    creature(Bystander.spiritHealer, 'Warden of the Graves', [12, 12], {
      ...harmless,
      factionTemplate: Faction.friendly,
      npcFlags: SPIRIT_HEALER_FLAG | GOSSIP_FLAG,
      unitFlags: IMMUNE_FLAGS,
    }),
    creature(Bystander.villager, `${placeName(random)} Crofter`, [5, 5], {
      ...harmless,
      factionTemplate: Faction.townsfolk,
    }),
    creature(
      Bystander.critter,
      'Vole',
      [1, 1],
      { ...harmless, type: CreatureType.critter, factionTemplate: Faction.critter },
      { health: 0.2, damage: 0 },
    ),
  ];
  for (const kind of KINDS) {
    const [lowest, highest] = NATURES[kind].campLevels;
    for (let level = lowest; level <= highest; level++) creatures.push(campCreature(random, kind, level));
  }
  const creatureLoot = creatures
    .filter(({ loot }) => loot !== 0)
    .map(({ loot, level, type, rank }) => ({
      id: loot,
      drops: dropsOf(level[0], {
        isFolk: type === CreatureType.humanoid,
        isElite: rank === CreatureRank.elite,
      }),
    }));
  return { creatures, creatureLoot };
}
