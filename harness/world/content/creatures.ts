import {
  type Content,
  type Creature,
  CreatureRank,
  CreatureType,
  type Range,
} from '../../../src/atlas/content.ts';
import type { Spell } from '../../../src/atlas/spells.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { pick, type Random } from '../../../src/runtime/random.ts';
import { CLASSES } from './classes.ts';
import { CreatureSpell, castOf, creatureSpell } from './creature-spells.ts';
import { Faction } from './factions.ts';
import { dropsOf } from './loot.ts';
import { placeName } from './names.ts';

// The emulators' figures for a creature of each level from 1. Damage is the mean of a swing.
const HEALTH = [42, 55, 71, 86, 102, 120, 137, 156, 176, 198, 222, 247];
const DAMAGE = [1.6, 2.3, 3.3, 4.5, 6, 8, 10.4, 12, 13.8, 15.2, 17.2, 19.7];
/** vMaNGOS allows no creature less than 1. */
const ARMOR = [1, 1, 25, 60, 103, 156, 221, 297, 386, 492, 518, 552];
const DAMAGE_SPREAD = 0.14;

const MANA_PER_LEVEL = 30;
/** The emulators' usual 8 yards a second, as their tables spell it. */
const RUN_SPEED = 7 * 1.14286;

/** Every creature's health and mana must be a multiple of these: vMaNGOS has one curve for them all. */
export const usualHealth = (level: number): number => HEALTH[Math.min(level, HEALTH.length) - 1];
export const usualMana = (level: number): number => MANA_PER_LEVEL * level;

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

export const trainerId = (classId: number): number => FIRST_ID + 10 + classId;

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
export const KINDS = Object.keys(NATURES) as Kind[];

export const creatureId = (kind: Kind, campLevel: number): number =>
  FIRST_ID + IDS_PER_KIND * (KINDS.indexOf(kind) + 1) + campLevel;

function creature(
  id: number,
  name: string,
  [low, high]: Range,
  more: Partial<Creature>,
  might = { health: 1, damage: 1 },
): Creature {
  const health = (level: number): number => Math.round(usualHealth(level) * might.health);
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
    runSpeed: RUN_SPEED,
    aggroYards: 0,
    experienceRate: 1,
    copper: [0, 0],
    loot: 0,
    spells: [],
    ...more,
  };
}

function campCreature(random: Random, kind: Kind, level: number, book: Map<number, Spell>): Creature {
  const { nouns, isFolk, aggroYards = 0, spells = [] }: Nature = NATURES[kind];
  const id = creatureId(kind, level);
  const levels: Range = [level, isFolk && level > 1 ? level + 1 : level];
  const known = spells.map((first) => creatureSpell(first, levels));
  for (const spell of known) book.set(spell.id, spell);
  const traits: Partial<Creature> = {
    aggroYards,
    spells: known.map((spell) => spell.id),
    loot: id,
    factionTemplate: aggroYards > 0 ? Faction.monster : Faction.neutral,
    ...(isFolk && { type: CreatureType.humanoid, copper: [level, 3 * level + 2] }),
    ...(kind === 'caster' && {
      mana: [usualMana(levels[0]), usualMana(levels[1])],
      armor: Math.round(ARMOR[level - 1] / 2),
    }),
  };
  const might = kind === 'caster' ? { health: 0.85, damage: 0.75 } : undefined;
  return creature(id, `${placeName(random)} ${pick(random, nouns)}`, levels, traits, might);
}

export function bestiary(
  random: Random,
): Pick<Content, 'creatures' | 'creatureLoot' | 'creatureTactics' | 'spells'> {
  const book = new Map<number, Spell>();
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
      npcFlags: NpcFlag.spiritHealer | NpcFlag.gossip,
      unitFlags: IMMUNE_FLAGS,
    }),
    creature(Bystander.villager, `${placeName(random)} Crofter`, [5, 5], {
      ...harmless,
      factionTemplate: Faction.friendly,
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
    for (let level = lowest; level <= highest; level++)
      creatures.push(campCreature(random, kind, level, book));
  }
  for (const { id, skill } of CLASSES) {
    const traits = {
      ...harmless,
      factionTemplate: Faction.friendly,
      npcFlags: NpcFlag.trainer,
      unitFlags: IMMUNE_FLAGS,
    };
    creatures.push(creature(trainerId(id), `Teacher of ${skill.name}`, [12, 12], traits));
  }
  const creatureTactics = creatures
    .filter(({ spells }) => spells.length > 0)
    .map(({ id, spells }) => ({ id, casts: spells.map((spell) => castOf(book.get(spell) as Spell)) }));
  const creatureLoot = creatures
    .filter(({ loot }) => loot !== 0)
    .map(({ loot, level, type, rank }) => ({
      id: loot,
      drops: dropsOf(level[0], {
        isFolk: type === CreatureType.humanoid,
        isElite: rank === CreatureRank.elite,
      }),
    }));
  return { creatures, creatureLoot, creatureTactics, spells: [...book.values()] };
}
