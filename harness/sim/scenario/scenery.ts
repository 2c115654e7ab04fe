import { Atlas, writeAtlas } from '../../../src/atlas/atlas.ts';
import type { Ground, Model, Tile } from '../../../src/atlas/geometry.ts';
import { gridOf, type Place, tileKey } from '../../../src/atlas/space.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { impartialIds } from '../../world/content/creature-ids.ts';
import { allTablesOf } from '../../world/tables.ts';
import { boxModel, placementOf } from '../../world/zone/shapes.ts';
import type { Spot } from './places.ts';
import type { Obstacle } from './scenario.ts';

/** Beyond the models of any atlas. */
const FIRST_WALL_MODEL = 2 ** 30;
const THICKNESS_YARDS = 1;

/** With no creatures but the spirit healers, which the dead need. */
export function emptied(atlas: Atlas): Atlas {
  const creatureSpawns = atlas
    .table('creatureSpawns')
    .filter(({ entry }) => (atlas.find('creatures', entry)?.npcFlags ?? 0) & NpcFlag.spiritHealer);
  return atlas.altered({ content: { creatureSpawns, creatureLinks: [] } });
}

/** A generated world in which every race starts in the zone of `start`, whose town then serves both teams. */
export function sharing(atlas: Atlas, start: Place & { facing: number }): Atlas {
  const area = atlas.areaAt(start);
  if (!area?.team) return atlas;
  const standIns = impartialIds(0, area.team);
  const creatureSpawns = atlas.table('creatureSpawns').map((spawn) => {
    const entry = standIns.get(spawn.entry);
    return entry && atlas.areaAt(spawn) === area ? { ...spawn, entry } : spawn;
  });
  const origins = atlas.table('origins').map((origin) => ({ ...origin, starts: [start] }));
  return atlas.altered({ content: { creatureSpawns, origins } });
}

/** Walls that are solid but not in the navmesh. Each goes as far down as up, for slopes. */
export function walled(atlas: Atlas, walls: (Obstacle & { at: Spot })[]): Atlas {
  const models = new Map<number, Model>();
  const tiles = new Map<number, Tile & { ground: Ground }>();
  for (const { at, widthYards = 12, heightYards = 6 } of walls) {
    const model = FIRST_WALL_MODEL + models.size;
    models.set(model, boxModel(THICKNESS_YARDS, widthYards, 2 * heightYards));
    const placement = placementOf(model, { facing: 0, ...at, z: at.z - heightYards });
    const reachYards = widthYards / 2 + THICKNESS_YARDS;
    for (let gridX = gridOf(at.x + reachYards); gridX <= gridOf(at.x - reachYards); gridX++) {
      for (let gridY = gridOf(at.y + reachYards); gridY <= gridOf(at.y - reachYards); gridY++) {
        const key = tileKey(at.map, gridX, gridY);
        const old = tiles.get(key)?.ground ?? atlas.ground(at.map, gridX, gridY);
        const ground = old && { ...old, placements: [...old.placements, placement] };
        if (ground) tiles.set(key, { map: at.map, gridX, gridY, ground });
      }
    }
  }
  return atlas.altered({ models, tiles: [...tiles.values()] });
}

/** Writes an atlas to a file, with its models numbered in a row, and opens that. */
export async function copied(atlas: Atlas, path: string): Promise<Atlas> {
  const newIds = new Map<number, number>();
  const renumber = (id: number): number => newIds.get(id) ?? newIds.set(id, newIds.size).size - 1;
  function* tiles(): Iterable<Tile> {
    for (const { map, gridX, gridY } of atlas.tiles()) {
      const old = atlas.ground(map, gridX, gridY);
      const placements =
        old?.placements.map((placed) => ({ ...placed, model: renumber(placed.model) })) ?? [];
      yield {
        map,
        gridX,
        gridY,
        ground: old && { ...old, placements },
        navmesh: atlas.navmesh(map, gridX, gridY),
      };
    }
  }
  function* models(): Iterable<Model> {
    for (const id of newIds.keys()) yield atlas.model(id) as Model;
  }
  await writeAtlas(path, { content: allTablesOf(atlas), tiles: tiles(), models: models() });
  return Atlas.open(path).withAdditions(atlas);
}
