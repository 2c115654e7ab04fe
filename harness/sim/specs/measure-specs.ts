import type { ProfileText } from '../../../profiles/profile.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import { seededRandom } from '../../../src/runtime/random.ts';
import { loadGeometry } from '../../../wasm/geometry.ts';
import type { Breach } from '../checkers/checker.ts';
import { emptied } from '../scenario/scenery.ts';
import { drill } from './drills.ts';
import { LineTally } from './line-tally.ts';
import { runTrial, type Showing, weaponAlone } from './trial.ts';

export const TRIAL_LEVELS = [10, 30, 60];
const CONTROL_LEVEL = 30;
/** Some lines serve only until a better spell is learnt. */
const DRILL_LEVELS = [2, 6, 12, 60, 26, 44, 60, 34, 50, 60, 44, 54, 44, 54];
const FIRST_FULL_LEVEL = 20;
const SHORT_DRILL_SECONDS = 300;
const DRILL_SECONDS = 900;
/** Of a trial's length. */
const CONTROL_SHARE = 0.5;

interface SpecsOptions {
  atlas: Atlas;
  profiles: readonly ProfileText[];
  levels: number[];
  seconds: number;
  seed: number;
  /** Also runs the drills, which need a generated world. */
  drills: boolean;
  onProgress?(message: string): void;
}

export interface SpecsReport {
  showings: Showing[];
  /** The same characters at `CONTROL_LEVEL`, with their weapons alone. */
  controls: Showing[];
  /** Of the drills. */
  violations: Breach[];
  lines: number;
  unfired: string[];
}

/** Drills each profile at one level after another, until all its lines have fired or the levels are used up. */
async function runDrills(
  { atlas: world, profiles, seed, onProgress }: Omit<SpecsOptions, 'levels' | 'seconds' | 'drills'>,
  tally: LineTally,
): Promise<Breach[]> {
  const atlas = emptied(world);
  const { navigation } = await loadGeometry(atlas);
  const violations: Breach[] = [];
  for (const [turn, level] of DRILL_LEVELS.entries()) {
    const left = profiles.filter((profile) => !tally.hasAllOf(profile));
    if (left.length === 0) break;
    onProgress?.(`drilling ${left.length} at level ${level}`);
    const random = seededRandom(seed, 'drills', turn);
    const showings = await runTrial({
      atlas,
      level,
      seed,
      tally,
      profiles: left,
      seconds: 0,
      play(simulation) {
        const raises = (bot: string): boolean =>
          simulation.roster.some(
            ({ name, profile }) => name === bot && profile && tally.awaits(profile, 'raises'),
          );
        const seconds = level < FIRST_FULL_LEVEL ? SHORT_DRILL_SECONDS : DRILL_SECONDS;
        return drill({ simulation, atlas, navigation, random, level }, seconds, raises);
      },
    });
    violations.push(...showings.flatMap((showing) => showing.violations));
  }
  return violations;
}

/** How well each profile plays, and which of its lines never fire. */
export async function measureSpecs(options: SpecsOptions): Promise<SpecsReport> {
  const { atlas, profiles, levels, seconds, seed, drills, onProgress } = options;
  const tally = new LineTally();
  const showings: Showing[] = [];
  for (const level of levels) {
    onProgress?.(`grinding at level ${level}`);
    showings.push(...(await runTrial({ atlas, profiles, level, seconds, seed, tally })));
  }
  const controls: Showing[] = [];
  if (levels.includes(CONTROL_LEVEL)) {
    onProgress?.(`grinding at level ${CONTROL_LEVEL} with weapons alone`);
    const control = {
      profiles: profiles.map(weaponAlone),
      level: CONTROL_LEVEL,
      seconds: seconds * CONTROL_SHARE,
    };
    controls.push(...(await runTrial({ atlas, seed, ...control })));
  }
  const violations = drills ? await runDrills(options, tally) : [];
  return { showings, controls, violations, ...tally.report(profiles) };
}
