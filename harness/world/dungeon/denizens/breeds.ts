import {
  type Content,
  type Creature,
  CreatureRank,
  CreatureType,
  type Drop,
  type LootTable,
  type Range,
} from '../../../../src/atlas/content.ts';
import { pick, type Random } from '../../../../src/runtime/random.ts';
import { creature } from '../../content/creature-figures.ts';
import { Faction } from '../../content/factions.ts';
import { lootOf, purseAt, type Spoils } from '../../content/goods/loot.ts';
import { placeName } from '../../content/names.ts';
import { Mechanic, maskOf } from '../../content/spell-parts.ts';
import { type Art, artOf } from './arts.ts';
import { type Grade, mightOf, purseOf } from './figures.ts';
import type { NextId } from './ids.ts';

interface Breed {
  nouns: string;
  /** Without one, it is an ordinary creature of its level. */
  grade?: Grade;
  spoils: Spoils;
  /** Those that a timer starts come first, as the servers keep the others apart. */
  arts: Art[];
  flees?: true;
}

const BREEDS = {
  beast: { nouns: 'Burrower Gnasher Tunneller', grade: 'elite', spoils: 'beast', arts: ['venom'] },
  elemental: { nouns: 'Slag Clinker Scoria', grade: 'elite', spoils: 'spirit', arts: [] },
  fighter: { nouns: 'Delver Breaker Hewer', grade: 'elite', spoils: 'folk', arts: ['strike'], flees: true },
  healer: { nouns: 'Stitcher Salver', grade: 'elite', spoils: 'folk', arts: ['spark', 'mend'], flees: true },
  curser: { nouns: 'Votary Mutterer', grade: 'elite', spoils: 'folk', arts: ['agony'] },
  guard: { nouns: 'Doorward Bludgeoner', grade: 'elite', spoils: 'folk', arts: ['bash'] },
  caster: { nouns: 'Firetongue Ashcaller', grade: 'elite', spoils: 'folk', arts: ['bolt'], flees: true },
  keeper: { nouns: 'Turnkey Gaoler', grade: 'elite', spoils: 'folk', arts: ['bash'] },
  lackey: { nouns: 'Drudge Underling', spoils: 'folk', arts: [] },
} satisfies Record<string, Breed>;
export type Role = keyof typeof BREEDS;

const TYPES = { beast: CreatureType.beast, spirit: CreatureType.elemental, folk: CreatureType.humanoid };
const EPITHETS = 'Unquiet Grasping Sallow Hollow Smouldering Pitiless Crooked Sleepless'.split(' ');
const LEVELS_BELOW = 2;
const AGGRO_YARDS = 20;
const FLEES_AT_PERCENT = 15;

/** All that would take a boss out of a fight. Its casts can still be interrupted. */
const BOSS_IMMUNITIES = maskOf(
  (
    'charm confusion disarm fear root silence sleep snare stun freeze knockout polymorph banish shackle horror daze sap'.split(
      ' ',
    ) as (keyof typeof Mechanic)[]
  ).map((name) => Mechanic[name]),
);

type Bestiary = Pick<Content, 'creatures' | 'creatureTactics' | 'creatureLoot' | 'spells'>;

/** Makes the kinds of creature of one dungeon, each when it is first asked for. */
export class Breeder {
  readonly rows: Bestiary = { creatures: [], creatureTactics: [], creatureLoot: [], spells: [] };
  readonly #level: number;
  readonly #random: Random;
  readonly #nextId: NextId;
  readonly #clan: string;
  readonly #roles = new Map<Role, number>();
  readonly #arts = new Map<Art, ReturnType<typeof artOf>>();

  constructor(level: number, random: Random, nextId: NextId) {
    this.#level = level;
    this.#random = random;
    this.#nextId = nextId;
    this.#clan = placeName(random);
  }

  entryOf(role: Role): number {
    const known = this.#roles.get(role);
    if (known) return known;
    const breed: Breed = BREEDS[role];
    const name = `${this.#clan} ${pick(this.#random, breed.nouns.split(' '))}`;
    const id = this.#breed(name, [this.#level - LEVELS_BELOW, this.#level], breed);
    this.#roles.set(role, id);
    return id;
  }

  boss(arts: Art[], ordinal: number): number {
    const epithet = EPITHETS[2 * ordinal + pick(this.#random, [0, 1])];
    const level = this.#level + 1;
    const breed = { grade: 'boss', spoils: 'folk', arts } as const;
    return this.#breed(`${placeName(this.#random)} the ${epithet}`, [level, level], breed, {
      immuneMechanics: BOSS_IMMUNITIES,
    });
  }

  /** A table names a thing once, so each takes the place of any drop of the same. */
  addDrops(entry: number, ...drops: Drop[]): void {
    const table = this.rows.creatureLoot.find(({ id }) => id === entry) as LootTable;
    table.drops = [...table.drops.filter(({ id }) => !drops.some((drop) => drop.id === id)), ...drops];
  }

  #art(art: Art): ReturnType<typeof artOf> {
    const known = this.#arts.get(art);
    if (known) return known;
    const minion = art === 'adds' ? this.entryOf('lackey') : 0;
    const made = artOf(art, this.#nextId('spell'), { level: this.#level, minion });
    this.#arts.set(art, made);
    this.rows.spells.push(made.spell);
    return made;
  }

  #breed(name: string, levels: Range, breed: Omit<Breed, 'nouns'>, more: Partial<Creature> = {}): number {
    const { grade, spoils, flees } = breed;
    const arts = breed.arts.map((art) => this.#art(art));
    const casts = arts
      .map(({ cast }) => cast)
      .sort((a, b) => Number(a.when !== 'fighting') - Number(b.when !== 'fighting'));
    const id = this.#nextId('creature');
    const hasMana = arts.some(({ spell }) => spell.cost > 0);
    const traits: Partial<Creature> = {
      type: TYPES[spoils],
      rank: grade ? CreatureRank.elite : CreatureRank.normal,
      factionTemplate: Faction.monster,
      aggroYards: AGGRO_YARDS,
      spells: casts.map(({ spell }) => spell),
      loot: id,
      ...(spoils === 'folk' && { copper: grade ? purseOf(grade, this.#level) : purseAt(this.#level) }),
      ...more,
    };
    const might = grade && mightOf(grade, this.#level, levels[0], hasMana);
    // The game's rows give one range of damage for all of a creature's levels, and the medians are of the highest.
    const { damage } = creature(id, name, [levels[1], levels[1]], traits, might);
    this.rows.creatures.push(creature(id, name, levels, { ...traits, damage }, might));
    this.rows.creatureLoot.push({ id, drops: lootOf(spoils, this.#level, grade !== undefined).drops });
    if (casts.length > 0)
      this.rows.creatureTactics.push({ id, casts, ...(flees && { fleesAtPercent: FLEES_AT_PERCENT }) });
    return id;
  }
}
