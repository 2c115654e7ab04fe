import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { BotActor } from '../../../actors/bot-actor.ts';
import type { Repertoire } from '../../../machines/repertoire.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { FRAME_MS } from '../../runtime/frame-loop.ts';
import { type Difference, differenceOf, type Mismatch } from '../playback.ts';
import { RecordingReader } from '../recording-file.ts';
import { noBotToPlay } from '../replay.ts';
import { changesSince, type OpenAtlas, openScenery, type Scenery } from '../scenery.ts';
import { RecordingIndex } from './recording-index.ts';
import { type Follower, Track, type TrackOptions } from './track.ts';

const SLICE_MS = 8;
/** Most recordings are indexed whole within this. A longer one opens while the rest is read. */
const OPENING_MS = 300;
/** Of work, spent unasked on looking for a difference: enough for any flight recording. */
const CHECK_BUDGET_MS = 2000;
const CHECK_STRIDE_MS = 5000;
/** The check gives way until the bots have been left alone for this long. */
const LULL_MS = 200;

interface Incident {
  bot: string;
  incident: 'crash' | 'difference';
  text: string;
}

/**
 * Plays all of a recording's bots in step, on their real statecharts, and seeks in either direction. Only a few
 * seconds of each are in memory at once. Whatever is long runs in slices, between which sockets are served.
 *
 * @example
 * const player = await RecordingPlayer.open('run.rec', openAtlas);
 * await player.seek(90_000);
 * player.frame();
 */
export class RecordingPlayer {
  /** By lower-case name. A seek replaces their actors. */
  readonly bots = new Map<string, BotActor>();
  readonly reader: RecordingReader;
  readonly index: RecordingIndex;
  /** What is not as it was when the recording was made. */
  readonly changes: string[];
  /** Settles once the whole file has been indexed. */
  readonly indexed: Promise<void>;
  nowMs: number;
  /** The earliest that playing, seeking or `check` has come across. */
  firstDifference: Difference | undefined;
  /** The share of the bots that a seek has brought to `nowMs`; absent when none is under way. */
  sought: number | undefined;
  /** Called for what happens in a frame, and not for what a seek passes over. */
  onIncident: ((incident: Incident) => void) | undefined;
  readonly #scenery: Scenery;
  readonly #tracks: Track[] = [];
  #seeks = 0;
  #isInFrame = false;
  /** By the wall clock. */
  #playedAtMs = 0;
  #isClosed = false;

  static async open(
    path: string,
    openAtlas: OpenAtlas,
    only?: string,
    repertoire?: Repertoire,
  ): Promise<RecordingPlayer> {
    const reader = new RecordingReader(path);
    try {
      const index = new RecordingIndex(reader, only);
      do index.extend(performance.now() + OPENING_MS);
      while (!index.isWhole && index.toMs === index.fromMs);
      if (index.reels.length === 0) throw noBotToPlay(reader, only, [...index.others]);
      const player = new RecordingPlayer(
        reader,
        index,
        await openScenery(reader.header.atlas, openAtlas, repertoire),
      );
      await player.seek(index.fromMs);
      return player;
    } catch (error) {
      reader.close();
      throw error;
    }
  }

  private constructor(reader: RecordingReader, index: RecordingIndex, scenery: Scenery) {
    this.reader = reader;
    this.index = index;
    this.#scenery = scenery;
    this.changes = changesSince(reader.header, scenery);
    this.nowMs = index.fromMs;
    this.indexed = this.#indexTheRest();
  }

  get repertoire(): Repertoire {
    return this.#scenery.repertoire;
  }

  get atlas(): Atlas {
    return this.#scenery.atlas;
  }

  get isAtEnd(): boolean {
    return this.index.isWhole && this.nowMs >= this.index.toMs;
  }

  /** Does nothing during a seek, or at the end of what has been indexed. */
  frame(): void {
    if (this.sought !== undefined || this.nowMs >= this.index.toMs) return;
    this.nowMs += FRAME_MS;
    this.#isInFrame = true;
    for (const track of this.#tracks) this.#advance(track);
    this.#isInFrame = false;
    this.#playedAtMs = performance.now();
  }

  /**
   * To the nearest frame that the recording has, one bot after another, beginning with `first`. It resolves to
   * false if a later seek has taken over.
   */
  async seek(toMs: number, first?: string): Promise<boolean> {
    const seek = ++this.#seeks;
    const goesOn = async (): Promise<boolean> => {
      await nextTurn();
      return seek === this.#seeks;
    };
    const { index } = this;
    this.sought = 0;
    while (!index.isWhole && toMs > index.toMs) if (!(await goesOn())) return false;
    this.nowMs = Math.max(index.fromMs, Math.min(index.toMs, Math.round(toMs / FRAME_MS) * FRAME_MS));
    let stopAtMs = performance.now() + SLICE_MS;
    const firstAt = Math.max(0, this.#positionOf(first));
    for (let done = 0; done < index.reels.length; done++) {
      const position = done === 0 ? firstAt : done === firstAt ? 0 : done;
      const track = this.#tracks[position] ?? this.#addTrack();
      track.aim(this.nowMs);
      for (let hasArrived = false; !hasArrived; ) {
        hasArrived = this.#advance(track, stopAtMs);
        if (performance.now() < stopAtMs) continue;
        this.sought = done / index.reels.length;
        if (!(await goesOn())) return false;
        stopAtMs = performance.now() + SLICE_MS;
      }
    }
    this.sought = undefined;
    return true;
  }

  /** From the next seek on, the follower hears how a bot came to be where it is. Returns the way to stop. */
  follow(name: string, follower: Follower): (() => void) | undefined {
    return this.#tracks[this.#positionOf(name)]?.follow(follower);
  }

  /** Plays the start of the recording out of sight, to find the first difference before anybody comes to it. */
  async check(): Promise<void> {
    await this.indexed;
    const options = { ...this.#trackOptions(), onCrash: () => {} };
    const tracks: Track[] = [];
    const { reels, fromMs, toMs } = this.index;
    const lastMs = (): number => Math.min(toMs, (this.firstDifference?.frame ?? toMs) * FRAME_MS);
    let [goalMs, next, spentMs] = [fromMs, 0, 0];
    while (spentMs < CHECK_BUDGET_MS && goalMs - CHECK_STRIDE_MS < lastMs()) {
      const isWanted = this.sought !== undefined || performance.now() - this.#playedAtMs < LULL_MS;
      await (isWanted ? sleep(LULL_MS, undefined, { ref: false }) : nextTurn());
      if (this.#isClosed) return;
      if (isWanted) continue;
      const startMs = performance.now();
      tracks[next] ??= new Track(reels[next], options);
      if (tracks[next].advance(goalMs, startMs + SLICE_MS) && ++next === reels.length)
        [goalMs, next] = [goalMs + CHECK_STRIDE_MS, 0];
      spentMs += performance.now() - startMs;
    }
    for (const track of tracks) track.stop();
  }

  close(): void {
    this.#isClosed = true;
    this.#seeks++;
    for (const track of this.#tracks) track.stop();
    this.#scenery.close();
    this.reader.close();
  }

  async #indexTheRest(): Promise<void> {
    while (!this.index.isWhole) {
      await nextTurn();
      if (this.#isClosed) return;
      this.index.extend(performance.now() + SLICE_MS);
      while (this.sought === undefined && this.#tracks.length < this.index.reels.length) {
        const track = this.#addTrack();
        track.aim(this.nowMs);
        this.#advance(track);
      }
    }
  }

  #positionOf(name = ''): number {
    return this.#tracks.findIndex(({ actor }) => actor.name.toLowerCase() === name.toLowerCase());
  }

  #addTrack(): Track {
    const track = new Track(this.index.reels[this.#tracks.length], this.#trackOptions());
    this.#tracks.push(track);
    this.bots.set(track.actor.name.toLowerCase(), track.actor);
    return track;
  }

  #advance(track: Track, stopAtMs?: number): boolean {
    const before = track.actor;
    const hasArrived = track.advance(this.nowMs, stopAtMs);
    if (track.actor !== before) this.bots.set(before.name.toLowerCase(), track.actor);
    return hasArrived;
  }

  #trackOptions(): TrackOptions {
    return {
      reader: this.reader,
      scenery: this.#scenery,
      onMismatch: (bot, mismatch) => this.#note(bot, mismatch),
      onCrash: (bot, error) => this.#tell({ bot, incident: 'crash', text: `crashed: ${error}` }),
    };
  }

  #note(bot: string, mismatch: Mismatch): void {
    const difference = differenceOf(bot, mismatch);
    if (difference.frame < (this.firstDifference?.frame ?? Number.POSITIVE_INFINITY))
      this.firstDifference = difference;
    const text = `differs: recorded ${mismatch.recorded}; replayed ${mismatch.replayed}`;
    this.#tell({ bot, incident: 'difference', text });
  }

  #tell(incident: Incident): void {
    if (this.#isInFrame) this.onIncident?.(incident);
  }
}
