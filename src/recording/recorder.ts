import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BotTap } from '../../actors/bot-actor.ts';
import type { Notice } from '../../actors/notice.ts';
import type { RosterEntry } from '../../actors/roster.ts';
import type { Repertoire } from '../../machines/repertoire.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { FlightRecorder } from './flight-recorder.ts';
import { type AtlasLabel, RecordingWriter } from './recording-file.ts';
import { fileNameFor, type RecordingKind, recordingsIn, type SavedRecording } from './saved-recordings.ts';
import { Take, type TakeState } from './take.ts';
import { Tape } from './tape.ts';

/** In a crowd a checkpoint takes 1.5 ms. */
const CHECKPOINTS_PER_FRAME = 5;
/** So many bots' tapes are written out before a frame may run. */
const BOTS_PER_TURN = 5;

interface RecorderOptions {
  atlas: AtlasLabel;
  /** Takes every bot, for the whole run. */
  file?: string;
  /** Takes a bot's last minutes when it crashes or stalls. */
  flightFolder?: string;
  /** Takes what the operator asks for in mid-run. */
  folder?: string;
  onNotice(notice: Notice): void;
}

/** Names an atlas, and says where it came from: its file, or else the seed and size that generate it. */
export const labelOf = (
  atlas: Atlas,
  from: { atlas?: string; worldSeed?: number; bots: number },
  scripts: Repertoire['scripts'] = [],
): AtlasLabel => ({
  fingerprint: atlas.fingerprint,
  source: atlas.table('realm').source,
  ...(atlas.footpaths.length > 0 && { footpaths: [...atlas.footpaths] }),
  ...(atlas.encounters.length > 0 && { encounters: [...atlas.encounters] }),
  ...(scripts.length > 0 && { scripts: [...scripts] }),
  ...(from.atlas === undefined
    ? { worldSeed: from.worldSeed, bots: from.bots }
    : { path: resolve(from.atlas) }),
});

/**
 * Puts one tape on each bot, which serves both the recording and the flight recorder.
 *
 * @example
 * const recorder = new Recorder({ atlas: labelOf(atlas, flags), file: 'run.rec', onNotice });
 * const fleet = await Fleet.create({ ...options, tapsFor: (entry) => recorder.tapsFor(entry) });
 */
export class Recorder {
  readonly #options: RecorderOptions;
  readonly #writer: RecordingWriter | undefined;
  readonly #tapes = new Map<string, Tape>();
  #flights: FlightRecorder | undefined;
  #take: Take | undefined;
  /** Files that are still being written. */
  #finishing: Promise<unknown> = Promise.resolve();

  constructor(options: RecorderOptions) {
    const { atlas, file } = options;
    this.#options = options;
    this.#writer =
      file === undefined ? undefined : new RecordingWriter(file, atlas, (error) => this.#warn(error));
    this.keepFlights(true);
  }

  /** `flights` is how many bots the flight recorder watches, or null if it is off. */
  get state(): { run: string | null; take: TakeState | null; flights: number | null } {
    return {
      run: this.#writer ? resolve(this.#writer.path) : null,
      take: this.#take?.state ?? null,
      flights: this.#flights?.size ?? null,
    };
  }

  tapsFor(entry: RosterEntry): BotTap[] {
    if (!this.#writer && !this.#flights && this.#options.folder === undefined) return [];
    const tape = new Tape(entry, (segment) => {
      this.#writer?.write(segment);
      this.#flights?.keep(segment);
      this.#take?.keep(segment);
    });
    this.#tapes.set(entry.name, tape);
    if (this.#flights?.hasRoom) this.#flights.watch(entry.name, 'usual');
    this.#switch(entry.name);
    return [tape];
  }

  /** Saves the bot's last minutes after a crash or a stall, and watches one that may be heading for either. */
  heed({ bot, incident }: Notice): void {
    if (!incident || !this.#flights) return;
    const { onNotice } = this.#options;
    const displaced = this.#flights.watch(bot, 'suspect');
    if (displaced !== undefined) this.#switch(displaced);
    this.#switch(bot);
    if (incident === 'lull') return;
    this.#tapes.get(bot)?.flush();
    this.#flights.save(bot, incident).then(
      (path) => path && onNotice({ bot, level: 'warn', text: `its last minutes are in ${path}` }),
      (error) =>
        onNotice({ bot, level: 'error', text: `its last minutes were not saved: ${messageOf(error)}` }),
    );
  }

  /** For the recordings that begin from now on. */
  noteScripts(scripts: Repertoire['scripts']): void {
    this.#options.atlas.scripts = [...scripts];
  }

  /** Turns the flight recorder on or off. */
  keepFlights(isOn: boolean): void {
    const { flightFolder, atlas } = this.#options;
    if (flightFolder === undefined || isOn === (this.#flights !== undefined)) return;
    if (this.#flights) this.#finish(this.#flights.settled());
    const flights = isOn ? new FlightRecorder(flightFolder, atlas) : undefined;
    this.#flights = flights;
    const bots = [...this.#tapes.keys()];
    for (const bot of bots) {
      if (flights?.hasRoom) flights.watch(bot, 'usual');
      this.#switch(bot);
    }
    this.#cue(bots.filter((bot) => flights?.isWatching(bot)));
  }

  /** Records some bots, or all, until `stop`. */
  start(bots: string[] | undefined, label: string): TakeState {
    if (this.#take) throw new InputError(`${this.#take.state.path} is being recorded; stop that first`);
    const writer = this.#open(label, 'taken', bots, (error) => {
      take.failure = error.message;
      this.#warn(error);
    });
    const take = new Take(writer, bots);
    this.#take = take;
    this.#cue(bots ?? [...this.#tapes.keys()]);
    return take.state;
  }

  async stop(): Promise<TakeState> {
    const take = this.#take;
    if (!take) throw new InputError('no recording has been started');
    await this.#finish(
      this.#inTurns(
        [...this.#tapes.keys()].filter((bot) => take.wants(bot)),
        (bot) => {
          this.#tapes.get(bot)?.flush();
          take.end(bot);
          this.#switch(bot);
        },
      ).then(() => {
        if (this.#take === take) this.#take = undefined;
        return take.close();
      }),
    );
    return take.state;
  }

  /** Writes what the flight recorder holds of some bots to one file. `bots` are those of which it held anything. */
  async saveFlights(
    wanted: string[],
    label: string,
  ): Promise<{ path: string; bots: string[]; bytes: number }> {
    const flights = this.#flights;
    if (!flights) throw new InputError('the flight recorder is off; set flightRecorder: true, and reload');
    const bots: string[] = [];
    await this.#inTurns(
      wanted.filter((bot) => flights.isWatching(bot)),
      (bot) => {
        this.#tapes.get(bot)?.flush();
        if (flights.heldOf(bot).length > 0) bots.push(bot);
      },
    );
    if (bots.length === 0)
      throw new InputError(
        'the flight recorder holds nothing of them; record start takes any bot from now on',
      );
    const writer = this.#open(label, 'saved', bots);
    const written = this.#inTurns(bots, (bot) => {
      this.#tapes.get(bot)?.flush();
      for (const segment of flights.heldOf(bot)) writer.write(segment);
    });
    await this.#finish(written.then(() => writer.close())).catch((error) => {
      throw new InputError(messageOf(error));
    });
    return { path: writer.path, bots, bytes: writer.bytes };
  }

  saved(): Promise<SavedRecording[]> {
    const { flightFolder, folder } = this.#options;
    return recordingsIn([flightFolder, folder].flatMap((each) => (each === undefined ? [] : resolve(each))));
  }

  /** Stop the fleet first, so that the tapes have handed everything over. */
  async close(): Promise<void> {
    await this.#finishing;
    await this.#flights?.settled();
    await this.#take?.close();
    await this.#writer?.close();
  }

  #open(
    label: string,
    kind: RecordingKind,
    bots?: string[],
    onFailure?: (error: Error) => void,
  ): RecordingWriter {
    const folder = resolve(this.#options.folder as string);
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new InputError(`cannot record to ${folder}: ${messageOf(error)}`);
    }
    return new RecordingWriter(join(folder, fileNameFor(label, kind)), this.#options.atlas, onFailure, bots);
  }

  #switch(bot: string): void {
    const isWanted = this.#writer || this.#flights?.isWatching(bot) || this.#take?.wants(bot);
    (this.#tapes.get(bot) as Tape).isOn = Boolean(isWanted);
  }

  #cue(bots: string[]): void {
    bots.forEach((bot, index) => {
      this.#switch(bot);
      this.#tapes.get(bot)?.cue(1 + Math.floor(index / CHECKPOINTS_PER_FRAME));
    });
  }

  async #inTurns(bots: string[], work: (bot: string) => void): Promise<void> {
    for (const [index, bot] of bots.entries()) {
      if (index > 0 && index % BOTS_PER_TURN === 0) await nextTurn();
      work(bot);
    }
  }

  #finish(work: Promise<void>): Promise<void> {
    this.#finishing = Promise.allSettled([this.#finishing, work]).then(() => {});
    return work;
  }

  #warn({ message }: Error): void {
    this.#options.onNotice({ bot: '', level: 'error', text: message });
  }
}
