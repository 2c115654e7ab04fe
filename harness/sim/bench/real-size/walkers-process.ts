import { Atlas } from '../../../../src/atlas/atlas.ts';
import { bearing, flatDistance, type Point, stepFrom } from '../../../../src/atlas/space.ts';
import { FRAME_MS } from '../../../../src/runtime/frame-loop.ts';
import { between, pick, type Random, seededRandom } from '../../../../src/runtime/random.ts';
import { LoadBudget } from '../../../../wasm/load-budget.ts';
import { Navigation } from '../../../../wasm/navigation.ts';
import { type Body, Physics } from '../../../../wasm/physics.ts';
import { answerParent } from '../child.ts';
import { cpuMs, FrameMeter } from '../frame-meter.ts';
import { benchRoutes, type RoutesReport } from '../routes.ts';
import { type TileRates, tileCountsOf, tileRatesOf } from '../tile-rates.ts';

const ROUTES = 300;
const RUN_SPEED = 7;
const LEG_YARDS = [20, 80] as const;
const AT_CORNER_YARDS = 0.5;
/** One that is blocked gives up its path after this long. */
const LEG_FRAMES = 20_000 / FRAME_MS;

export interface WalkersReport extends TileRates {
  walkers: number;
  microsPerWalkerSecond: number;
  /** Frames are timed in CPU. All the walkers arrive in the first, when nothing is loaded. */
  longestFrameMs: number;
  frameP99Ms: number;
  pathsPerWalkerSecond: number;
  /** Of all turns. */
  heldPercent: number;
  peakResidentMegabytes: number;
}

/** A bot's body and its appetite for paths, with no connection: it runs from one random point to the next. */
class Walker {
  readonly #body: Body;
  readonly #random: Random;
  #points: Point[] = [];
  #framesLeft = 0;
  #isPlaced = false;

  constructor(body: Body, random: Random) {
    this.#body = body;
    this.#random = random;
  }

  /** Says whether it asked for a path. */
  think(atlas: Atlas, navigation: Navigation): boolean {
    const body = this.#body;
    if (!this.#isPlaced) body.place(pick(this.#random, atlas.table('creatureSpawns')));
    this.#isPlaced = true;
    if (this.#points.length > 0 && this.#framesLeft > 0) return false;
    const goal = stepFrom(body, between(this.#random, 0, 2 * Math.PI), between(this.#random, ...LEG_YARDS));
    goal.z = navigation.heightAt(body.map, goal) ?? goal.z;
    this.#points = navigation.findPath(body.map, body, goal).points.reverse();
    this.#framesLeft = LEG_FRAMES;
    return true;
  }

  steer(): void {
    const body = this.#body;
    const points = this.#points;
    while (points.length > 0 && flatDistance(body, points[points.length - 1]) < AT_CORNER_YARDS) points.pop();
    body.speed = points.length > 0 ? RUN_SPEED : 0;
    if (points.length > 0) body.facing = bearing(body, points[points.length - 1]);
    this.#framesLeft--;
  }
}

const service = {
  async routes({ atlasPath, seed }: { atlasPath: string; seed: number }): Promise<RoutesReport> {
    const atlas = Atlas.open(atlasPath);
    const [navigation, physics] = await Promise.all([Navigation.load(atlas), Physics.load(atlas)]);
    return benchRoutes({ atlas, navigation, physics }, ROUTES, seed);
  },

  /** Runs as fast as it goes: for `seconds` of the walkers' time to fill the caches, and as long again. */
  async run({
    atlasPath,
    walkers: count,
    seconds,
  }: {
    atlasPath: string;
    walkers: number;
    seconds: number;
  }): Promise<WalkersReport> {
    const atlas = Atlas.open(atlasPath);
    atlas.table('creatureSpawns');
    const loads = new LoadBudget();
    const navigation = await Navigation.load(atlas, { loads });
    const physics = await Physics.load(atlas, { loads });
    const walkers = Array.from(
      { length: count },
      (_, i) => new Walker(physics.createBody(), seededRandom('walker', i)),
    );
    const meter = new FrameMeter(cpuMs);
    let paths = 0;
    const frame = (): void => {
      loads.share(count, (index, isHeld) => {
        if (!isHeld && walkers[index].think(atlas, navigation)) paths++;
        walkers[index].steer();
      });
      physics.step();
    };
    const run = () => {
      for (let ms = 0; ms < 1000 * seconds; ms += FRAME_MS) meter.time(frame);
      return { span: meter.lap(), paths, held: loads.held, tiles: tileCountsOf({ navigation, physics }) };
    };
    const [before, after] = [run(), run()];
    const walkerSeconds = count * after.span.frameSeconds;
    return {
      walkers: count,
      microsPerWalkerSecond: (1e6 * after.span.cpuSeconds) / walkerSeconds,
      longestFrameMs: Math.max(before.span.longestFrameMs, after.span.longestFrameMs),
      frameP99Ms: after.span.frameP99Ms,
      pathsPerWalkerSecond: (after.paths - before.paths) / walkerSeconds,
      heldPercent: (100 * (after.held - before.held)) / ((walkerSeconds * 1000) / FRAME_MS),
      peakResidentMegabytes: (1024 * process.resourceUsage().maxRSS) / 1e6,
      ...tileRatesOf(before.tiles, after.tiles, after.span.frameSeconds),
    };
  },
};

export type WalkersService = typeof service;

answerParent(service);
