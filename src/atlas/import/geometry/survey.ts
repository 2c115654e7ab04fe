import { InputError } from '../../../runtime/input-error.ts';
import type { Placement, Terrain, TilePlace } from '../../geometry.ts';
import { TILES_PER_SIDE, tileKey } from '../../space.ts';
import type { DataFolder } from '../data-folder.ts';
import type { LeaveOut } from '../emulator.ts';
import type { FiledModel } from './model-file.ts';
import { type Pose, tilesUnder } from './placing.ts';

/** What is known of a tile before its files are read. */
interface TilePlan extends TilePlace {
  placements: Placement[];
  /** It may add to `placements`. */
  readTerrain?: () => Promise<Terrain | undefined>;
  readNavmesh?: () => Promise<Uint8Array>;
}

export interface TileFile extends TilePlace {
  name: string;
}

/** The models that were placed, in the order of their ids. */
export type ModelStream = () => AsyncIterable<FiledModel>;

/** The tiles of a data folder, as its subfolders are looked through. */
export class Survey {
  readonly plans = new Map<number, TilePlan>();

  constructor(
    readonly folder: DataFolder,
    readonly maps: Set<number>,
    readonly leaveOut: LeaveOut,
  ) {}

  planOf({ map, gridX, gridY }: TilePlace): TilePlan {
    const key = tileKey(map, gridX, gridY);
    const plan = this.plans.get(key) ?? { map, gridX, gridY, placements: [] };
    this.plans.set(key, plan);
    return plan;
  }

  /** Lists a model in every tile that it reaches into, whichever tiles the emulator lists it in. */
  place(map: number, model: number, { basis, origin, box }: Pose): void {
    const placement = { model, basis, origin };
    for (const tile of tilesUnder(map, box)) this.planOf(tile).placements.push(placement);
  }

  /** Those of `names` that end in `suffix`, where `pattern` finds a map and, if it looks, a row and column. */
  filesAmong(names: string[], suffix: string, pattern: RegExp): TileFile[] {
    return names
      .filter((name) => name.endsWith(suffix))
      .flatMap((name) => {
        const [map, gridX = 0, gridY = 0] = pattern.exec(name)?.slice(1).filter(Boolean).map(Number) ?? [];
        if (this.maps.has(map) && gridX < TILES_PER_SIDE && gridY < TILES_PER_SIDE) {
          return { name, map, gridX, gridY };
        }
        this.leaveOut(`${suffix} files that are no tile of a known map`);
        return [];
      });
  }

  /** As `filesAmong`, for a subfolder that bots cannot do without. */
  async tilesIn(subfolder: string, suffix: string, pattern: RegExp): Promise<TileFile[]> {
    const files = this.filesAmong(await this.folder.list(subfolder), suffix, pattern);
    if (files.length > 0) return files;
    throw new InputError(
      `${this.folder.path} has no ${suffix} tiles in ${subfolder}; run the emulator's extractors`,
    );
  }
}
