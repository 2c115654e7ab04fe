import type { ProfileText } from '../../../profiles/profile.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import { creatureId, ELITE, KINDS } from '../../world/content/creatures.ts';
import { harbourLayout, zoneLayout } from '../../world/landmarks.ts';

/** An atlas, and the seed that generated it; null if it was imported. */
export interface ScenarioWorld {
  atlas: Atlas;
  worldSeed: number | null;
  /** Those of scripts. */
  profiles?: ProfileText[];
}

export type NamedTable = 'creatures' | 'items' | 'spells' | 'quests' | 'gameObjects';

const CANDIDATES_SHOWN = 8;

/** `caveMouth` is `cave-mouth`. */
export const hyphenated = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Laying a zone out costs more than a short scenario does. */
const landmarksBySeed = new Map<number, ReadonlyMap<string, Place>>();

export function landmarksOf(worldSeed: number | null): ReadonlyMap<string, Place> {
  if (worldSeed === null) return new Map();
  let landmarks = landmarksBySeed.get(worldSeed);
  if (!landmarks) {
    const { camps: _, ...inStartZone } = zoneLayout(worldSeed);
    const { pierHead, liftFoot, liftTop, portal, inletSouth, inletNorth } = harbourLayout(worldSeed);
    const inHarbour = { pierHead, liftFoot, liftTop, portal, inletSouth, inletNorth };
    const places = { ...inStartZone, ...inHarbour, farPierHead: harbourLayout(worldSeed, 1).pierHead };
    landmarks = new Map(Object.entries(places).map(([name, place]) => [hyphenated(name), place]));
    landmarksBySeed.set(worldSeed, landmarks);
  }
  return landmarks;
}

export const nameOf = (atlas: Atlas, table: NamedTable, id: number): string =>
  `${atlas.find(table, id)?.name} (${id})`;

/** A generated creature's name changes with the world seed; `raider 4` and `elite` do not. */
function generatedId(text: string): number | undefined {
  if (text === 'elite') return ELITE;
  const [, word, level] = /^(\w+) (\d{1,2})$/.exec(text) ?? [];
  const kind = KINDS.find((kind) => kind === word);
  return kind && creatureId(kind, Number(level));
}

/** Finds rows by id or by name in any letter case. A spell's name means its first rank. */
export class Catalogue {
  readonly #world: ScenarioWorld;
  readonly #indexes = new Map<NamedTable, Map<string, number[]>>();

  constructor(world: ScenarioWorld) {
    this.#world = world;
  }

  /** Undefined if there is none. */
  idOf(table: NamedTable, typed: string): number | undefined {
    const { atlas, worldSeed } = this.#world;
    const text = typed.trim().toLowerCase();
    const alias = table === 'creatures' && worldSeed !== null ? generatedId(text) : undefined;
    const id = /^\d+$/.test(text) ? Number(text) : alias;
    if (id !== undefined) return atlas.find(table, id)?.id;
    const named = this.#index(table).get(text) ?? [];
    // Creatures' spells often share a name with one that a class learns.
    const learnt = table === 'spells' ? named.filter((spell) => this.#isLearnt(spell)) : [];
    const ids = learnt.length > 0 ? learnt : named;
    if (ids.length <= 1) return ids[0];
    const shown = ids.slice(0, CANDIDATES_SHOWN).join(', ');
    throw new InputError(`${ids.length} ${table} are named ${typed}; give an id, such as ${shown}.`);
  }

  names(table: NamedTable): string[] {
    return [...this.#index(table).keys()];
  }

  #isLearnt(spell: number): boolean {
    const { atlas } = this.#world;
    return (
      atlas.table('lessons').some((lesson) => lesson.spell === spell) ||
      atlas.table('origins').some(({ spells }) => spells.includes(spell))
    );
  }

  #index(table: NamedTable): Map<string, number[]> {
    let index = this.#indexes.get(table);
    if (index) return index;
    index = new Map();
    for (const row of this.#world.atlas.table(table)) {
      if ('firstRank' in row && row.firstRank !== row.id) continue;
      const name = row.name.toLowerCase();
      index.set(name, [...(index.get(name) ?? []), row.id]);
    }
    this.#indexes.set(table, index);
    return index;
  }
}

export const firstRankOf = (atlas: Atlas, spell: number): number =>
  atlas.find('spells', spell)?.firstRank ?? spell;
