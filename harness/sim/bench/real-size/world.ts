import type { AtlasSource } from '../../../../src/atlas/atlas.ts';
import type { Content, Quest } from '../../../../src/atlas/content.ts';
import type { Model, Placement, Tile, TilePlace } from '../../../../src/atlas/geometry.ts';
import { gridEdge, type Place, type Point } from '../../../../src/atlas/space.ts';
import { fraction, integerBetween, pick, type Random, seededRandom } from '../../../../src/runtime/random.ts';
import { placeOf } from '../../../../src/travel/passages.ts';
import { moveTile } from '../../../../wasm/detour-tile.ts';
import { Bystander, creatureId } from '../../../world/content/creature-ids.ts';
import { plotsOf } from '../../../world/plots.ts';
import { assembleWorld, generateLayouts } from '../../../world/world.ts';
import { HOME_GRID } from '../../../world/zone/cells.ts';
import { generateLandscape, type Landscape, refined } from './landscape.ts';

/** About what an emulator's data folder and world database hold. */
export const REAL_SIZE = {
  tiles: 2000,
  creatures: 10_000,
  creatureSpawns: 70_000,
  gameObjectSpawns: 50_000,
  items: 15_000,
  spells: 22_000,
  quests: 4500,
};

export type WorldSize = typeof REAL_SIZE;

const MAPS = [0, 1];
const TILES_PER_ROW = 25;
const FIRST_GRID = 12;
/** Above every creature and item that the generator gives. */
const FIRST_SPARE_ENTRY = 1_000_000;
/** How many distinct models of each kind there are, and the least triangles of each. */
const MODELS = [
  { shape: 'tree', count: 1000, triangles: 90 },
  { shape: 'house', count: 400, triangles: 4000 },
  { shape: 'house', count: 20, triangles: 150_000 },
] as const;
const [TREE, HOUSE, CITY] = [0, 1, 2];
const TREE_KINDS_PER_TILE = 40;
const TILES_PER_CITY = 50;

const firstModelOf = (kind: number): number =>
  MODELS.slice(0, kind).reduce((sum, { count }) => sum + count, 0);

export const isTree = (model: number): boolean => model < firstModelOf(HOUSE);

function* modelsOf(landscape: Landscape): Iterable<Model> {
  for (const { shape, count, triangles } of MODELS) {
    const model = refined(landscape[shape], triangles);
    for (let i = 0; i < count; i++) yield model;
  }
}

const tileAt = (index: number): TilePlace => {
  const onMap = Math.floor(index / MAPS.length);
  const [row, column] = [Math.floor(onMap / TILES_PER_ROW), onMap % TILES_PER_ROW];
  return { map: MAPS[index % MAPS.length], gridX: FIRST_GRID + row, gridY: FIRST_GRID + column };
};

const movedTo = ({ map, gridX, gridY }: TilePlace, { x, y, z }: Point): Place => ({
  map,
  x: x + gridEdge(gridX + 1),
  y: y + gridEdge(gridY + 1),
  z,
});

function* tilesOf(
  { terrain, navmesh, trees, houses }: Landscape,
  count: number,
  random: Random,
): Iterable<Tile> {
  const anyModel = (kind: number): number =>
    firstModelOf(kind) + integerBetween(random, 0, MODELS[kind].count - 1);
  for (let index = 0; index < count; index++) {
    const tile = tileAt(index);
    const placed = ({ basis, origin }: Placement, model: number): Placement => {
      const { x, y, z } = movedTo(tile, origin);
      return { model, basis, origin: { x, y, z } };
    };
    const species = Array.from({ length: TREE_KINDS_PER_TILE }, () => anyModel(TREE));
    const hasCity = fraction(random) < 1 / TILES_PER_CITY;
    const placements = [
      ...trees.map((tree) => placed(tree, pick(random, species))),
      ...houses.map((house, i) => placed(house, anyModel(hasCity && i === 0 ? CITY : HOUSE))),
    ];
    yield {
      ...tile,
      ground: { terrain, placements },
      navmesh: moveTile(navmesh, tile.gridX - HOME_GRID, tile.gridY - HOME_GRID),
    };
  }
}

/** The rows, then copies of them under new ids until there are `count`. */
const padded = <Row extends { id: number }>(
  rows: Row[],
  count: number,
  copy: (row: Row, n: number) => Row,
): Row[] => [
  ...rows,
  ...Array.from({ length: Math.max(0, count - rows.length) }, (_, n) => copy(rows[n % rows.length], n)),
];

function contentOf({ clearings }: Landscape, size: WorldSize, random: Random): Content {
  const plots = plotsOf(1, { startOnly: true });
  const { content } = assembleWorld(1, plots, generateLayouts(1, plots), []);
  const tiles = Array.from({ length: size.tiles }, (_, index) => tileAt(index));
  const somewhereIn = (index: number): Place => movedTo(tiles[index % size.tiles], pick(random, clearings));
  const prey = [creatureId('grazer', 1), creatureId('scavenger', 1)];
  const graveyards = tiles.map((_, index) => ({ ...somewhereIn(index), id: index + 1 }));
  const starts = tiles
    .map((_, index) => ({ place: somewhereIn(index), turn: fraction(random) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ place }) => ({ ...place, facing: 0 }));
  const areas = MAPS.map((map) => ({
    ...content.areas[0],
    id: content.areas[0].id + map,
    map,
    exploreBit: 1 + map,
  }));
  const renamed = <Row extends { id: number; name: string }>(row: Row, id: number): Row => ({
    ...row,
    id,
    name: `${row.name} ${id}`,
  });
  // A spell's id has only 16 bits on the wire.
  const taken = new Set(content.spells.map(({ id }) => id));
  const spareSpells = Array.from({ length: size.spells }, (_, n) => 0xffff - n).filter(
    (id) => !taken.has(id),
  );
  const quest = (_: unknown, n: number): Quest => ({
    id: n + 1,
    name: `Errand ${n + 1}`,
    level: 1 + (n % 60),
    minLevel: 1,
    zone: areas[n % areas.length].id,
    givers: [{ kind: 'creature', id: FIRST_SPARE_ENTRY + n }],
    enders: [{ kind: 'creature', id: FIRST_SPARE_ENTRY + n }],
    objectives: [{ kind: 'creature', id: pick(random, prey), count: 8, slot: 0 }],
    reward: { copper: 100 },
  });
  return {
    ...content,
    realm: { ...content.realm, source: 'generated at the size of a real realm' },
    maps: MAPS.map((id) => ({ ...content.maps[0], id })),
    areas,
    // In a corner of each continent, so that a route between them crosses most of both.
    areaTriggers: MAPS.map((map) => ({
      ...graveyards[map],
      radiusYards: 3,
      teleport: { facing: 0, ...placeOf(graveyards[1 - map]) },
    })),
    graveyards,
    graveyardLinks: graveyards.map(({ id, map }) => ({ graveyard: id, from: 'area', id: areas[map].id })),
    origins: content.origins.map((origin) => ({ ...origin, starts })),
    creatures: padded(content.creatures, size.creatures, (row, n) => ({
      ...renamed(row, FIRST_SPARE_ENTRY + n),
      spells: [],
    })),
    items: padded(content.items, size.items, (row, n) => renamed(row, FIRST_SPARE_ENTRY + n)),
    spells: padded(content.spells, size.spells, (row, n) => ({
      ...renamed(row, spareSpells[n]),
      firstRank: spareSpells[n],
      rank: 1,
    })),
    quests: Array.from({ length: size.quests }, quest),
    creatureSpawns: Array.from({ length: size.creatureSpawns }, (_, n) => ({
      ...(n < size.tiles ? graveyards[n] : somewhereIn(n)),
      id: n + 1,
      entry: n < size.tiles ? Bystander.spiritHealer : pick(random, prey),
      facing: 0,
      respawnSeconds: [300, 300],
      wanderYards: n < size.tiles ? 0 : 5,
      patrol: [],
    })),
    gameObjectSpawns: Array.from({ length: size.gameObjectSpawns }, (_, n) => ({
      ...content.gameObjectSpawns[0],
      ...somewhereIn(n),
      id: n + 1,
    })),
  };
}

/**
 * Two continents of wooded hills that can be walked from end to end. Prey is spread thinly over all of it, and
 * each new character starts on a tile of its own. Its tiles and models can be taken once.
 */
export async function generateRealSize(
  size = REAL_SIZE,
): Promise<AtlasSource<Iterable<Tile>, Iterable<Model>>> {
  const random = seededRandom('real size');
  const landscape = await generateLandscape(random);
  return {
    content: contentOf(landscape, size, random),
    tiles: tilesOf(landscape, size.tiles, random),
    models: modelsOf(landscape),
  };
}
