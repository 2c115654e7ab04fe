import { resolve } from 'node:path';
import type { BotTap } from '../../actors/bot-actor.ts';
import type { Notice } from '../../actors/notice.ts';
import type { RosterEntry } from '../../actors/roster.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { messageOf } from '../runtime/input-error.ts';
import { FlightRecorder } from './flight-recorder.ts';
import { type AtlasLabel, RecordingWriter } from './recording-file.ts';
import { Tape } from './tape.ts';

export interface RecorderOptions {
  atlas: AtlasLabel;
  /** Takes every bot, for the whole run. */
  file?: string;
  /** Takes a bot's last minutes when it crashes or stalls. */
  flightFolder?: string;
  onNotice(notice: Notice): void;
}

/** Names an atlas, and says where it came from: its file, or else the seed and size that generate it. */
export const labelOf = (
  atlas: Atlas,
  from: { atlas?: string; worldSeed?: number; bots: number },
): AtlasLabel => ({
  fingerprint: atlas.fingerprint,
  source: atlas.table('realm').source,
  ...(atlas.footpaths.length > 0 && { footpaths: [...atlas.footpaths] }),
  ...(atlas.encounters.length > 0 && { encounters: [...atlas.encounters] }),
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
  readonly #writer: RecordingWriter | undefined;
  readonly #flights: FlightRecorder | undefined;
  readonly #tapes = new Map<string, Tape>();
  readonly #onNotice: RecorderOptions['onNotice'];

  constructor({ atlas, file, flightFolder, onNotice }: RecorderOptions) {
    const onFailure = ({ message }: Error): void => onNotice({ bot: '', level: 'error', text: message });
    this.#writer = file === undefined ? undefined : new RecordingWriter(file, atlas, onFailure);
    this.#flights = flightFolder === undefined ? undefined : new FlightRecorder(flightFolder, atlas);
    this.#onNotice = onNotice;
  }

  tapsFor(entry: RosterEntry): BotTap[] {
    if (!this.#writer && !this.#flights) return [];
    const tape = new Tape(entry, (segment) => {
      this.#writer?.write(segment);
      this.#flights?.keep(segment);
    });
    this.#tapes.set(entry.name, tape);
    tape.isOn = this.#writer !== undefined;
    if (this.#flights?.hasRoom) this.#watch(this.#flights, entry.name, 'usual');
    return [tape];
  }

  /** Saves the bot's last minutes after a crash or a stall, and watches one that may be heading for either. */
  heed({ bot, incident }: Notice): void {
    if (!incident || !this.#flights) return;
    this.#watch(this.#flights, bot, 'suspect');
    if (incident === 'lull') return;
    this.#tapes.get(bot)?.flush();
    this.#flights.save(bot, incident).then(
      (path) => path && this.#onNotice({ bot, level: 'warn', text: `its last minutes are in ${path}` }),
      (error) =>
        this.#onNotice({ bot, level: 'error', text: `its last minutes were not saved: ${messageOf(error)}` }),
    );
  }

  /** Stop the fleet first, so that the tapes have handed everything over. */
  async close(): Promise<void> {
    await this.#flights?.settled();
    await this.#writer?.close();
  }

  #watch(flights: FlightRecorder, bot: string, as: 'usual' | 'suspect'): void {
    const displaced = this.#tapes.get(flights.watch(bot, as) ?? '');
    if (displaced) displaced.isOn = this.#writer !== undefined;
    (this.#tapes.get(bot) as Tape).isOn = true;
  }
}
