import { dirname, isAbsolute, join } from 'node:path';
import { z } from 'zod';
import { Catalogue, landmarksOf, type ScenarioWorld } from '../../harness/sim/scenario/names.ts';
import { type PreparedScenario, prepareScenario } from '../../harness/sim/scenario/run-scenario.ts';
import { type Scenario, ScenarioError } from '../../harness/sim/scenario/scenario.ts';
import type { Verdict } from '../../harness/sim/scenario/verdict.ts';
import { BUILT_IN_REPERTOIRE, type Repertoire } from '../../machines/repertoire.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { scenarioSchema, type WrittenScenario } from './scenario/schema.ts';
import { parseValue, parseYaml, readSmallFile } from './yaml-file.ts';

export const MAX_BYTES = 256 * 1024;
const FAILURES_SHOWN = 20;

type Parse = <T>(schema: z.ZodType<T>) => T;

const namesIn = (listed: { name?: string }[]): string[] => listed.flatMap(({ name }) => name ?? []);

/**
 * A scenario file, checked as far as it can be without its world. Its items, spells and creatures are looked up
 * anew in each world that it is run in.
 *
 * @example
 * const file = await ScenarioFile.read('bug.yaml');
 * const prepared = await file.prepare({ atlas, worldSeed: 1 });
 * const { expectations } = await prepared.run({ seed: 1, seconds: 60 });
 */
export class ScenarioFile {
  readonly path: string;
  readonly #parse: Parse;
  readonly #outline: WrittenScenario;

  private constructor(path: string, parse: Parse) {
    this.path = path;
    this.#parse = parse;
    this.#outline = parse(scenarioSchema());
  }

  static async read(path: string): Promise<ScenarioFile> {
    const source = readSmallFile(path, 'scenario', MAX_BYTES);
    return new ScenarioFile(path, (schema) => parseYaml(source, path, schema));
  }

  /** One that a program gives as an object. */
  static of(scenario: object): ScenarioFile {
    return new ScenarioFile('scenario', (schema) => parseValue(scenario, 'scenario', schema));
  }

  /** What it says of the run, under the names of the flags that override it. */
  get settings(): Pick<WrittenScenario, 'atlas' | 'worldSeed' | 'seed' | 'for'> {
    const { atlas, worldSeed, seed, for: seconds } = this.#outline;
    const path = atlas === undefined || isAbsolute(atlas) ? atlas : join(dirname(this.path), atlas);
    return { atlas: path, worldSeed, seed, for: seconds };
  }

  /** As `prepareScenario`, with the file's line in whatever the world cannot give. */
  async prepare(
    world: ScenarioWorld,
    atlasFile?: string,
    repertoire = BUILT_IN_REPERTOIRE,
  ): Promise<PreparedScenario> {
    const blame = (error: unknown): never => {
      throw error instanceof ScenarioError ? new InputError(this.#placed(error.path, error.message)) : error;
    };
    const { atlas, run } = await prepareScenario(
      this.#scenarioIn(world, repertoire),
      { profiles: [...repertoire.profiles], ...world },
      atlasFile,
    ).catch(blame);
    return { atlas, run: (options) => run({ repertoire, ...options }).catch(blame) };
  }

  /** A line for each expectation that failed, and the count. */
  describe(verdicts: Verdict[]): string[] {
    const failed = verdicts.filter(({ met }) => !met);
    return [
      ...failed
        .slice(0, FAILURES_SHOWN)
        .map(({ path, expected, found, atSeconds }) =>
          this.#placed(path, `FAILED: ${expected}; at ${atSeconds} s found ${found}`),
        ),
      `${verdicts.length - failed.length} of ${verdicts.length} expectations met`,
    ];
  }

  #scenarioIn(world: ScenarioWorld, repertoire: Repertoire): Scenario {
    const bot = namesIn(this.#outline.party);
    const character = [...bot, ...namesIn(this.#outline.humans)];
    const enemy = namesIn(this.#outline.enemies);
    const glossary = {
      repertoire,
      names: { bot, character, enemy, unit: [...character, ...enemy] },
      landmarks: ['start', ...landmarksOf(world.worldSeed).keys()],
      catalogue: new Catalogue(world),
    };
    return this.#parse(scenarioSchema(glossary));
  }

  /** The message behind the file, line and key that `path` leads to, as the reader words its own. */
  #placed(path: Verdict['path'], message: string): string {
    const objecting = z
      .unknown()
      .superRefine((_, context) => context.addIssue({ code: 'custom', path, message }));
    try {
      this.#parse(objecting);
      return message;
    } catch (error) {
      return messageOf(error);
    }
  }
}
