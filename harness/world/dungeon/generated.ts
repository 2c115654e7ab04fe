import type { Range } from '../../../src/atlas/content.ts';
import { seededRandom } from '../../../src/runtime/random.ts';
import { nameFor } from '../zones.ts';
import type { Cavern } from './cavern.ts';
import { populate } from './denizens/populate.ts';
import { type Dig, digDungeon } from './dig.ts';
import type { Dungeon } from './dungeon.ts';
import type { DungeonGround } from './ground.ts';

const PLAYERS = 5;

interface DungeonKind {
  level: number;
  levels: Range;
  /** One of the game's own for a dungeon, whose id no server's code treats specially. */
  map: number;
  title: string;
}

export const DUNGEONS: DungeonKind[] = [
  { level: 15, levels: [14, 20], map: 389, title: 'Chasm of' },
  { level: 30, levels: [29, 35], map: 47, title: 'Warrens of' },
  { level: 55, levels: [54, 60], map: 329, title: 'Depths of' },
];

/** Its floors, which need no bake. */
export const digOf = (worldSeed: number, { level, map }: DungeonKind): Dig =>
  digDungeon(seededRandom(worldSeed, 'dungeon', level), map);

export async function generateDungeon(
  worldSeed: number,
  kind: DungeonKind,
  bake: (cavern: Cavern, map: number) => Promise<DungeonGround>,
): Promise<Dungeon> {
  const { level, levels, map, title } = kind;
  const { plan, cavern } = digOf(worldSeed, kind);
  const { bosses, ...rows } = populate(plan, level, seededRandom(worldSeed, 'denizens', level));
  const name = `${title} ${nameFor(worldSeed, `map ${map}`)}`;
  const { wayIn, waysOut } = plan;
  return {
    map,
    name,
    level,
    levels,
    players: PLAYERS,
    wayIn,
    waysOut,
    bosses,
    rows,
    ...(await bake(cavern, map)),
  };
}
