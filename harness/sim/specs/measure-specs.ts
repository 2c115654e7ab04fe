import type { ProfileText } from '../../../profiles/profile.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import { seededRandom } from '../../../src/runtime/random.ts';
import { loadGeometry } from '../../../wasm/geometry.ts';
import { drill } from './drills.ts';
import { LineTally } from './line-tally.ts';
import { runTrial, type Showing, weaponAlone } from './trial.ts';

export const TRIAL_LEVELS = [10, 30, 60];
export const CONTROL_LEVEL = 30;
/** Some lines serve only until a better spell is learnt. */
const DRILL_LEVELS = [1, 10, 20, 30, 44, 60];
/** The drills at each level, and the control, last this share of a trial. */
const DRILL_SHARE = 0.25;
const CONTROL_SHARE = 0.5;

export interface SpecsOptions {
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
  lines: number;
  unfired: string[];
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
  for (const level of drills ? DRILL_LEVELS : []) {
    onProgress?.(`drills at level ${level}`);
    const { navigation } = await loadGeometry(atlas);
    const random = seededRandom(seed, 'drills', level);
    const drilled = await runTrial({
      ...{ atlas, profiles, level, seconds, seed, tally },
      play(simulation) {
        const raises = (bot: string): boolean =>
          level === CONTROL_LEVEL &&
          !!simulation.roster.find(({ name }) => name === bot)?.profile?.raises?.length;
        return drill({ simulation, atlas, navigation, random, level }, seconds * DRILL_SHARE, raises);
      },
    });
    // A breach of the rules counts wherever it happens.
    for (const [index, { violations }] of drilled.entries()) showings[index]?.violations.push(...violations);
  }
  return { showings, controls, ...tally.report(profiles) };
}
