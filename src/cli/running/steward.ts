import { existsSync } from 'node:fs';
import { inSlices } from '../../gateway/console/slices.ts';
import type { Operations, Reloading, Spawning, Traits } from '../../gateway/operations.ts';
import { stopping } from '../../gateway/refusal.ts';
import { InputError } from '../../runtime/input-error.ts';
import type { Config } from '../config.ts';
import { DEFAULT_FILE } from '../defaults.ts';
import { MAX_BOTS } from '../flags.ts';
import { readSetUp } from '../set-up.ts';
import type { StartFlags } from '../settings.ts';
import { reload } from './reload.ts';
import type { Running } from './reload-parts.ts';

/** Changes a run's roster and settings. Frames go on meanwhile, but one change waits for the last. */
export class Steward implements Operations {
  readonly #running: Running;
  readonly #given: StartFlags;
  /** The way to bring each back, by lower-case name. */
  readonly #despawned = new Map<string, () => void>();
  /** As it was last read. */
  #file: Config;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(running: Running, given: StartFlags, file: Config) {
    this.#running = running;
    this.#given = given;
    this.#file = file;
  }

  spawn(count: number, traits: Traits, onProgress: (done: number, total: number) => void): Promise<Spawning> {
    return this.#inTurn(async () => {
      const { fleet, venue, register, settings } = this.#running.run;
      if (fleet.bots.size + count > MAX_BOTS)
        throw new InputError(`a fleet may have ${MAX_BOTS} bots at most`);
      const onAccountMade = (done: number, total: number): void => {
        this.#checkOpen();
        onProgress(done, total);
      };
      const spawning = await venue.recruit({ count, traits, settings, fleet, onAccountMade });
      await inSlices(spawning.entries, (entry) => {
        this.#checkOpen();
        register.noteSpawned(entry, traits.activity);
        fleet.add([entry]);
      });
      return spawning;
    });
  }

  despawn(names: string[]): Promise<string[]> {
    return this.#inTurn(async () => {
      const { fleet, register } = this.#running.run;
      const chosen = new Set(names);
      const spawned = fleet.roster.filter(
        ({ name, account }) => chosen.has(name) && register.spawnedAs(account),
      );
      return inSlices(spawned, ({ name, account }) => {
        this.#checkOpen();
        this.#despawned.set(name.toLowerCase(), register.forgetSpawned(account));
        fleet.loader.retire(name.toLowerCase());
        return name;
      });
    });
  }

  reinstate(bots: string[]): void {
    for (const bot of bots) {
      this.#despawned.get(bot)?.();
      this.#despawned.delete(bot);
    }
  }

  reload(): Promise<Reloading> {
    return this.#inTurn(async () => {
      // A start does without it, but here every key would fall back to its default.
      if (this.#given.config === undefined && Object.keys(this.#file).length > 0 && !existsSync(DEFAULT_FILE))
        throw new InputError(`${DEFAULT_FILE} has gone; put it back, or make an empty one for the defaults`);
      const { file, scripts } = await readSetUp(this.#given, this.#running.run.settings.scripts);
      const outcome = await reload(this.#running, this.#given, this.#file, file, scripts);
      this.#file = file;
      return outcome;
    });
  }

  #checkOpen(): void {
    if (this.#running.run.fleet.isStopping) throw stopping();
  }

  #inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const done = this.#turn.then(() => this.#checkOpen()).then(work);
    this.#turn = done.catch(() => {});
    return done;
  }
}
