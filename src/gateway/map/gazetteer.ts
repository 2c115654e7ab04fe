import { z } from 'zod';
import type { Atlas } from '../../atlas/atlas.ts';
import type { Area, WorldMap } from '../../atlas/content.ts';
import type { TilePlace } from '../../atlas/geometry.ts';
import { linesOf } from '../../atlas/lines.ts';
import { regionsAt } from '../../atlas/regions/regions.ts';
import { flatDistance, gridEdge, type Place, type Point, TILE_YARDS, tileKey } from '../../atlas/space.ts';
import { remembered } from '../../runtime/remembered.ts';
import { inTurn } from '../turns.ts';
import { rounded } from './sights.ts';

const SAMPLES_PER_TILE = 8;
/** A ship's course is drawn through this many points of its round. */
const COURSE_POINTS = 240;
const SPAWNS_A_TURN = 50;

const point = z.object({ x: z.number(), y: z.number(), z: z.number() });

export const gazetteerSchema = z.object({
  tiles: z.array(z.tuple([z.int(), z.int()])).describe('The grid row and column of each'),
  floors: z
    .array(z.array(z.number()))
    .optional()
    .describe('Of a dungeon or raid: boxes around what can be walked on, each the low and high x, y and z'),
  areas: z.array(point.extend({ name: z.string(), isZone: z.boolean(), yards: z.number() })),
  landmarks: z.array(
    point.extend({
      kind: z.enum(['flight', 'harbour', 'portal', 'graveyard', 'boss']),
      name: z.string(),
      map: z.int().optional().describe('Where a portal leads'),
      creature: z.int().optional(),
    }),
  ),
  courses: z.array(z.object({ by: z.enum(['flight', 'ship']), points: z.array(point) })),
});

/** All that is written on one map, and where it has ground. */
export type Gazetteer = z.infer<typeof gazetteerSchema>;
export type Landmark = Gazetteer['landmarks'][number];

export const tilesByMap = remembered((atlas: Atlas): Map<number, TilePlace[]> => {
  const byMap = new Map<number, TilePlace[]>();
  for (const tile of atlas.tiles()) {
    const tiles = byMap.get(tile.map) ?? [];
    tiles.push(tile);
    byMap.set(tile.map, tiles);
  }
  return byMap;
});

/** Each name stands on the part of its area that is nearest to the middle of it. */
async function areasOf(atlas: Atlas, tiles: TilePlace[]): Promise<Gazetteer['areas']> {
  const stepYards = TILE_YARDS / SAMPLES_PER_TILE;
  const samples = new Map<Area, Point[]>();
  const note = (area: Area | undefined, at: Point): void => {
    if (area && !samples.get(area)?.push(at)) samples.set(area, [at]);
  };
  for (const { map, gridX, gridY } of tiles) {
    await inTurn(() => {
      for (let at = 0; at < SAMPLES_PER_TILE ** 2; at++) {
        const x = gridEdge(gridX) - (Math.floor(at / SAMPLES_PER_TILE) + 0.5) * stepYards;
        const place = { map, x, y: gridEdge(gridY) - ((at % SAMPLES_PER_TILE) + 0.5) * stepYards, z: 0 };
        const area = atlas.areaAt(place);
        note(area, place);
        if (area?.zone) note(atlas.find('areas', area.zone), place);
      }
    });
  }
  const areas: Gazetteer['areas'] = [];
  for (const [{ name, zone }, places] of samples) {
    await inTurn(() => {
      const meanOf = (axis: 'x' | 'y'): number =>
        places.reduce((sum, at) => sum + at[axis], 0) / places.length;
      const middle = { x: meanOf('x'), y: meanOf('y'), z: 0 };
      const nearest = places.reduce((a, b) => (flatDistance(a, middle) <= flatDistance(b, middle) ? a : b));
      const at = flatDistance(nearest, middle) < stepYards ? middle : nearest;
      areas.push({
        name,
        isZone: !zone,
        yards: Math.round(stepYards * Math.sqrt(places.length)),
        ...rounded(at),
      });
    });
  }
  return areas.sort((a, b) => b.yards - a.yards);
}

/** A navmesh also covers roofs and the land outside. What counts is joined to a way in, or to a creature's place. */
async function floorsOf(atlas: Atlas, map: number, tiles: TilePlace[]): Promise<number[][]> {
  const { regions } = atlas;
  const places: Place[] = await inTurn(() =>
    [
      ...atlas.table('areaTriggers').flatMap(({ teleport }) => teleport ?? []),
      ...atlas.table('creatureSpawns'),
    ].filter((place) => place.map === map),
  );
  const lands = new Set<number>();
  for (let first = 0; first < places.length; first += SPAWNS_A_TURN) {
    await inTurn(() => {
      for (const place of places.slice(first, first + SPAWNS_A_TURN))
        for (const region of regionsAt(regions, place).slice(0, 1)) lands.add(regions.land[region]);
    });
  }
  const floors: number[][] = [];
  for (const { gridX, gridY } of tiles) {
    const [first, end] = regions.tiles.get(tileKey(map, gridX, gridY)) ?? [0, 0];
    for (let region = first; region < end; region++) {
      if (lands.size === 0 || lands.has(regions.land[region]))
        floors.push([...regions.boxes.subarray(6 * region, 6 * region + 6)]);
    }
  }
  return floors;
}

function landmarksOf(atlas: Atlas, map: number): Landmark[] {
  const landmarks: Landmark[] = [];
  const add = (place: Place, about: Omit<Landmark, keyof Point>): void => {
    if (place.map === map) landmarks.push({ ...about, ...rounded(place) });
  };
  const bosses = new Set(atlas.table('instances')?.find(({ id }) => id === map)?.bosses);
  for (const spawn of bosses.size > 0 ? atlas.table('creatureSpawns') : []) {
    const creature = spawn.map === map && bosses.delete(spawn.entry) && atlas.find('creatures', spawn.entry);
    if (creature) add(spawn, { kind: 'boss', name: creature.name, creature: creature.id });
  }
  for (const trigger of atlas.table('areaTriggers')) {
    const beyond = trigger.teleport && atlas.find('maps', trigger.teleport.map);
    if (beyond && beyond.id !== map) add(trigger, { kind: 'portal', name: beyond.name, map: beyond.id });
  }
  for (const node of atlas.table('taxiNodes'))
    if (node.teams.length > 0) add(node, { kind: 'flight', name: node.name });
  for (const { kind, entry, stops } of linesOf(atlas)) {
    const name = atlas.find('gameObjects', entry)?.name ?? 'Ship';
    for (const stop of kind === 'ship' ? stops : []) add(stop, { kind: 'harbour', name });
  }
  for (const graveyard of atlas.table('graveyards')) add(graveyard, { kind: 'graveyard', name: 'Graveyard' });
  return landmarks;
}

function coursesOf(atlas: Atlas, map: number): Gazetteer['courses'] {
  const courses: Gazetteer['courses'] = [];
  const flown = new Set<string>();
  for (const { from, to, points } of atlas.table('taxiPaths')) {
    const isServed = [from, to].every((node) => atlas.find('taxiNodes', node)?.teams.length);
    if (!isServed || flown.has(`${to} ${from}`) || !points.every((at) => at.map === map)) continue;
    flown.add(`${from} ${to}`);
    courses.push({ by: 'flight', points: points.map(rounded) });
  }
  for (const line of linesOf(atlas)) {
    let stretch: number | undefined;
    for (let at = 0; line.kind === 'ship' && at < COURSE_POINTS; at++) {
      const pose = line.poseAt((at * line.periodMs) / COURSE_POINTS);
      if (pose.map !== map) continue;
      if (pose.stretch !== stretch) courses.push({ by: 'ship', points: [] });
      stretch = pose.stretch;
      courses[courses.length - 1].points.push(rounded(pose));
    }
  }
  return courses;
}

export async function gazetteerOf(atlas: Atlas, { id, kind }: WorldMap): Promise<Gazetteer> {
  const tiles = tilesByMap(atlas).get(id) ?? [];
  const isIndoors = kind === 'dungeon' || kind === 'raid';
  return {
    tiles: tiles.map(({ gridX, gridY }) => [gridX, gridY]),
    floors: isIndoors ? await floorsOf(atlas, id, tiles) : undefined,
    areas: isIndoors ? [] : await areasOf(atlas, tiles),
    landmarks: await inTurn(() => landmarksOf(atlas, id)),
    courses: await inTurn(() => coursesOf(atlas, id)),
  };
}
