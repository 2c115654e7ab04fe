import { InputError } from '../runtime/input-error.ts';
import { openSections, type Section, type Sections, writeSections } from './atlas-file.ts';
import { type Area, type Content, type CreatureSpawn, emptyContent, type Origin } from './content.ts';
import type { Encounter } from './encounter.ts';
import { type Attitude, attitudeOf } from './factions.ts';
import type { Footpath } from './footpath.ts';
import { CHUNKS_PER_TILE, type Ground, type Model, type Tile, type TilePlace } from './geometry.ts';
import { GridIndex } from './grid-index.ts';
import { IdIndex } from './id-index.ts';
import { withLikeRows } from './like-rows.ts';
import type { Wildlife } from './regions/foes.ts';
import { RegionBuilder } from './regions/region-builder.ts';
import type { Regions } from './regions/regions.ts';
import { type Crossings, crossingsOf } from './regions/shortcuts.ts';
import { gridEdge, gridOf, type Place, TILE_YARDS, tileKey, tileKeyAt } from './space.ts';

type KeyedTable = {
  [Name in keyof Content]: Content[Name] extends { id: number }[] ? Name : never;
}[keyof Content];

/** An atlas before it is written. A model's id is its place in `models`. */
export interface AtlasSource<Tiles = Iterable<Tile>, Models = Model[]> {
  content: Content;
  models: Models;
  tiles: Tiles;
}

const tileName = (part: 'ground' | 'navmesh', map: number, gridX: number, gridY: number): string =>
  `${part}/${map}/${gridX}/${gridY}`;

function* sectionsOfTile({ map, gridX, gridY, ground, navmesh }: Tile): Iterable<Section> {
  if (ground) yield [tileName('ground', map, gridX, gridY), ground];
  if (navmesh) yield [tileName('navmesh', map, gridX, gridY), navmesh];
}

const sectionOfModel = (model: Model, id: number): Section => [`model/${id}`, model];

/** The tables that say who attacks whom, and where. */
const WILDLIFE = ['races', 'factionTemplates', 'creatures', 'creatureSpawns'] as const;

/** Each tile's `Terrain.areas` by its `tileKey`, so that naming a place's area reads no ground. */
type AreaGrids = Map<number, Uint16Array | undefined>;

const areaKey = (map: number, exploreBit: number): number => map * 2 ** 16 + exploreBit;

type Stream<Item> = Iterable<Item> | AsyncIterable<Item>;

/** Tiles and then models are taken one at a time, so that a continent never has to fit in memory. */
export function writeAtlas(path: string, source: AtlasSource<Stream<Tile>, Stream<Model>>): Promise<void> {
  async function* sections(): AsyncIterable<Section> {
    const builder = new RegionBuilder();
    const areaGrids: AreaGrids = new Map();
    for await (const tile of source.tiles) {
      areaGrids.set(tileKey(tile.map, tile.gridX, tile.gridY), tile.ground?.terrain?.areas?.slice());
      builder.add(tile);
      yield* sectionsOfTile(tile);
    }
    yield ['areaGrids', areaGrids];
    const regions = builder.finish();
    yield ['regions', regions];
    yield ['crossings', crossingsOf(regions, { ...emptyContent(), ...source.content })];
    let id = 0;
    for await (const model of source.models) yield sectionOfModel(model, id++);
    yield* Object.entries(source.content);
  }
  return writeSections(path, sections());
}

/** What an operator adds to an atlas, from files of their own. */
type Additions = Partial<Pick<Atlas, 'footpaths' | 'encounters'>>;

/**
 * The static knowledge of one realm, shared by all bots and never changed. Tables are read when first
 * asked for and kept; geometry is read each time, and kept by whoever uses it.
 */
export class Atlas {
  /** Its file, unless it is only in memory. */
  readonly path: string | undefined;
  /** What the operator has added to its ways. No file holds them. */
  readonly footpaths: readonly Footpath[];
  /** The operator's tactics. No file holds these either. */
  readonly encounters: readonly Encounter[];
  readonly #sections: Sections;
  readonly #tables = new Map<keyof Content, unknown>();
  readonly #rowsById = new Map<KeyedTable, IdIndex<{ id: number }>>();
  #spawnGrid: GridIndex<CreatureSpawn> | undefined;
  #areaGrids: AreaGrids | undefined;
  #areasByBit: Map<number, Area> | undefined;
  #regions: Regions | undefined;
  #crossings: Crossings | undefined;
  #readTable = (name: keyof Content): unknown => {
    const table = this.#sections.read(name);
    return this.path ? withLikeRows(name, table) : table;
  };
  #readRegions = () => this.#sections.read('regions') as Regions | undefined;
  #readCrossings = () => this.#sections.read('crossings') as Crossings | undefined;

  private constructor(
    sections: Sections,
    path?: string,
    { footpaths = [], encounters = [] }: Additions = {},
  ) {
    this.path = path;
    this.footpaths = footpaths;
    this.encounters = encounters;
    this.#sections = sections;
  }

  static open(path: string): Atlas {
    const sections = openSections(path);
    if ([...sections.names()].includes('creatures')) return new Atlas(sections, path);
    // The bakes that lie beside a generated world are files of the same kind.
    sections.close();
    throw new InputError(`${path} is not an atlas: it has no tables`);
  }

  static inMemory(source: AtlasSource): Atlas {
    const all = new Map([
      ...[...source.tiles].flatMap((tile) => [...sectionsOfTile(tile)]),
      ...source.models.map(sectionOfModel),
      ...Object.entries(source.content),
    ]);
    return new Atlas({
      fingerprint: '',
      names: () => all.keys(),
      read: (name) => all.get(name),
      close: () => {},
    });
  }

  /**
   * This atlas with some tables and tiles replaced and some models added, by id. The other tables are shared,
   * not read again. Closing it closes nothing.
   */
  altered(changes: { content?: Partial<Content>; tiles?: Tile[]; models?: Map<number, Model> }): Atlas {
    const { content = {}, tiles = [], models = [] } = changes;
    const own = new Map<string, unknown>([
      ['areaGrids', new Map()],
      ...Object.entries(content),
      ...tiles.flatMap((tile) => [...sectionsOfTile(tile)]),
      ...[...models].map(([id, model]): Section => [`model/${id}`, model]),
    ]);
    const altered = new Atlas(
      {
        fingerprint: '',
        names: () => new Set([...this.#sections.names(), ...own.keys()]),
        read: (name) => own.get(name) ?? this.#sections.read(name),
        close: () => {},
      },
      undefined,
      this,
    );
    altered.#readTable = (name) => own.get(name) ?? this.table(name);
    const isRemeshed = tiles.some(({ navmesh }) => navmesh);
    altered.#readRegions = () => (isRemeshed ? undefined : this.regions);
    altered.#readCrossings = () =>
      isRemeshed || WILDLIFE.some((name) => name in content) ? undefined : this.crossings;
    return altered;
  }

  /** The same file, to be used and closed in place of this. */
  withAdditions(additions: Additions): Atlas {
    const added = new Atlas(this.#sections, this.path, additions);
    // What `altered` has replaced is in no section.
    if (!this.path) added.#readTable = (name) => this.table(name);
    return added;
  }

  /** A short text that changes with anything in the file; empty in memory. */
  get fingerprint(): string {
    return this.#sections.fingerprint;
  }

  table<Name extends keyof Content>(name: Name): Content[Name] {
    if (!this.#tables.has(name)) this.#tables.set(name, this.#readTable(name));
    return this.#tables.get(name) as Content[Name];
  }

  /** The navmesh in outline. A file has it ready, and an atlas in memory works it out when first asked. */
  get regions(): Regions {
    this.#regions ??= this.#readRegions();
    if (!this.#regions) {
      const builder = new RegionBuilder();
      for (const tile of this.tiles())
        builder.add({ navmesh: this.borrowNavmesh(tile.map, tile.gridX, tile.gridY), ...tile });
      this.#regions = builder.finish();
    }
    return this.#regions;
  }

  /** Likewise the dangers of its `regions`, and the shortcuts over them. */
  get crossings(): Crossings {
    this.#crossings ??=
      this.#readCrossings() ??
      crossingsOf(
        this.regions,
        Object.fromEntries(WILDLIFE.map((name) => [name, this.table(name) ?? []])) as Wildlife,
      );
    return this.#crossings;
  }

  /** One row by its id: `atlas.find('spells', 133)`. */
  find<Name extends KeyedTable>(name: Name, id: number): Content[Name][number] | undefined {
    let rows = this.#rowsById.get(name);
    if (!rows) {
      rows = new IdIndex<{ id: number }>(this.table<KeyedTable>(name));
      this.#rowsById.set(name, rows);
    }
    return rows.get(id) as Content[Name][number] | undefined;
  }

  origin(race: number, classId: number): Origin | undefined {
    return this.table('origins').find((origin) => origin.race === race && origin.class === classId);
  }

  attitude(ownTemplate: number, otherTemplate: number): Attitude {
    return attitudeOf(
      this.find('factionTemplates', ownTemplate),
      this.find('factionTemplates', otherTemplate),
    );
  }

  spawnsNear(place: Place, yards: number): CreatureSpawn[] {
    this.#spawnGrid ??= new GridIndex(this.table('creatureSpawns'));
    return this.#spawnGrid.near(place, yards);
  }

  /** As the terrain has it, so a building's own area is not seen. */
  areaAt(place: Place): Area | undefined {
    const { map, x, y } = place;
    const key = tileKeyAt(place);
    this.#areaGrids ??= (this.#sections.read('areaGrids') as AreaGrids | undefined) ?? new Map();
    if (!this.#areaGrids.has(key))
      this.#areaGrids.set(key, this.ground(map, gridOf(x), gridOf(y))?.terrain?.areas);
    const areas = this.#areaGrids.get(key);
    const chunkOf = (yards: number): number =>
      Math.floor((CHUNKS_PER_TILE * (gridEdge(gridOf(yards)) - yards)) / TILE_YARDS);
    const bit = areas?.[areas.length === 1 ? 0 : CHUNKS_PER_TILE * chunkOf(x) + chunkOf(y)];
    this.#areasByBit ??= new Map(
      this.table('areas')
        .toReversed()
        .map((area) => [areaKey(area.map, area.exploreBit), area]),
    );
    return bit ? this.#areasByBit.get(areaKey(map, bit)) : undefined;
  }

  /** Every tile that has ground or a navmesh. */
  tiles(): TilePlace[] {
    const places = new Map<string, TilePlace>();
    for (const name of this.#sections.names()) {
      const [part, ...numbers] = name.split('/');
      const [map, gridX, gridY] = numbers.map(Number);
      if (part === 'ground' || part === 'navmesh') places.set(numbers.join(), { map, gridX, gridY });
    }
    return [...places.values()];
  }

  ground(map: number, gridX: number, gridY: number): Ground | undefined {
    return this.#sections.read(tileName('ground', map, gridX, gridY)) as Ground | undefined;
  }

  navmesh(map: number, gridX: number, gridY: number): Uint8Array | undefined {
    return this.#sections.read(tileName('navmesh', map, gridX, gridY)) as Uint8Array | undefined;
  }

  /** As `navmesh`, without a copy: the bytes last only until anything else is read. */
  borrowNavmesh(map: number, gridX: number, gridY: number): Uint8Array | undefined {
    return this.#sections.read(tileName('navmesh', map, gridX, gridY), true) as Uint8Array | undefined;
  }

  model(id: number): Model | undefined {
    return this.#sections.read(`model/${id}`) as Model | undefined;
  }

  close(): void {
    this.#sections.close();
  }
}
