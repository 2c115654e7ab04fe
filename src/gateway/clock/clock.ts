import type { Logger } from 'pino';
import type { RecordingPlayer } from '../../recording/player/recording-player.ts';
import type { Follower } from '../../recording/player/track.ts';
import { FRAME_MS, type Pace } from '../../runtime/frame-loop.ts';
import { badRequest, Refusal } from '../refusal.ts';
import type { Subject } from '../subject.ts';
import { Breakpoints, type Hit } from './breakpoints.ts';

const PACE_WINDOW_MS = 1000;

/** Why a step has ended. */
export type StepEnd = 'done' | 'breakpoint' | 'end' | 'interrupted';

interface ClockOptions {
  log: Logger;
  speed?: number;
  /** In a replay. */
  player?: RecordingPlayer;
}

interface Step {
  isDone(): boolean;
  end(why: StepEnd): void;
}

/**
 * Decides when frames run, on the embedded realm or in a replay, and never what happens in them. A frame loop
 * takes it as its pace, and tells it of each frame.
 *
 * @example
 * runFrames(() => { simulation.frame(); clock.framed(); }, clock);
 */
export class Clock implements Pace {
  readonly breakpoints: Breakpoints;
  readonly player: RecordingPlayer | undefined;
  /** As asked for. */
  speed: number;
  /** As kept over the last second; absent until it has run for one. */
  pace: number | undefined;
  /** Goes up when a seek begins, and again when it lands. */
  jumps = 0;
  /** The last one. */
  hit: Hit | undefined;
  onChange: (() => void) | undefined;
  readonly #subject: Subject;
  readonly #log: Logger;
  #isPaused: boolean;
  #isReleased = false;
  #step: Step | undefined;
  #window = { fromMs: performance.now(), frames: 0 };

  constructor(subject: Subject, { log, speed = 1, player }: ClockOptions) {
    this.#subject = subject;
    this.#log = log;
    this.speed = speed;
    this.player = player;
    this.#isPaused = player !== undefined;
    this.breakpoints = new Breakpoints(subject);
    if (player) player.onIncident = (incident) => this.heed(incident);
  }

  /** It stays so during a step. */
  get isPaused(): boolean {
    return this.#isPaused;
  }

  get isStepping(): boolean {
    return this.#step !== undefined;
  }

  get isSeeking(): boolean {
    return this.player?.sought !== undefined;
  }

  get rate(): number {
    if (this.isSeeking) return 0;
    if (this.#step || this.#isReleased) return Number.POSITIVE_INFINITY;
    return this.#isPaused ? 0 : this.speed;
  }

  pause(): void {
    this.#throwIfReleased();
    this.#settle(true, 'interrupted');
  }

  resume(): void {
    this.#throwIfAtEnd();
    this.#settle(false, 'interrupted');
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#changed();
  }

  /** Runs flat out until `isDone` at the end of a frame, and stays paused. */
  step(isDone: () => boolean, signal?: AbortSignal): Promise<StepEnd> {
    this.#throwIfAtEnd();
    this.pause();
    return new Promise((resolve) => {
      const giveUp = (): void => this.pause();
      signal?.addEventListener('abort', giveUp);
      const end = (why: StepEnd): void => {
        signal?.removeEventListener('abort', giveUp);
        resolve(why);
      };
      this.#step = { isDone, end };
      if (signal?.aborted) giveUp();
      else this.#changed();
    });
  }

  /** It plays on from there if it was playing. Resolves to false if a later seek has taken over. */
  async seek(toMs: number, first?: string): Promise<boolean> {
    const player = playerOf(this.#subject);
    this.jumps++;
    const seeking = player.seek(toMs, first);
    this.#settle(this.#isPaused, 'interrupted');
    if (!(await seeking)) return false;
    this.jumps++;
    this.breakpoints.listenAfresh();
    if (player.isAtEnd) this.#settle(true, 'end');
    else this.#changed();
    return true;
  }

  /** In a replay, lets an observer hear what leads up to each time that is sought, and to this one if paused. */
  follow(name: string, follower: Follower): (() => void) | undefined {
    const stop = this.player?.follow(name, follower);
    if (stop && this.rate === 0 && !this.isSeeking)
      this.seek(this.#subject.nowMs, name).catch((error) => this.#log.error({ err: error }, 'a seek failed'));
    return stop;
  }

  /** For a drain: from now on nothing holds the frames up. */
  release(): void {
    this.#isReleased = true;
    this.breakpoints.remove(this.breakpoints.all);
    this.#settle(false, 'interrupted');
  }

  /** Hears of what the supervisor or the player finds. */
  heed({ bot, incident, text }: { bot: string; incident?: string; text: string }): void {
    if (incident === 'crash' || incident === 'stall' || incident === 'difference')
      this.breakpoints.note(bot, incident, text);
  }

  framed(): void {
    this.#measure();
    const hit = this.breakpoints.framed();
    if (hit && !this.#isReleased) {
      this.hit = hit;
      this.#log.info({ bot: hit.bot, breakpoint: hit.breakpoint, atMs: hit.atMs }, `paused: ${hit.text}`);
      this.#settle(true, 'breakpoint');
    } else if (this.#step?.isDone()) this.#settle(true, 'done');
    else if (this.player?.isAtEnd) this.#settle(true, 'end');
  }

  #settle(isPaused: boolean, why: StepEnd): void {
    this.#step?.end(why);
    this.#step = undefined;
    this.#isPaused = isPaused;
    this.#changed();
  }

  #changed(): void {
    this.pace = undefined;
    this.#window = { fromMs: performance.now(), frames: 0 };
    this.onChange?.();
  }

  #measure(): void {
    const spanMs = performance.now() - this.#window.fromMs;
    // The frame that opens a window has taken none of it.
    if (spanMs >= PACE_WINDOW_MS && this.#window.frames > 0) {
      this.pace = (this.#window.frames * FRAME_MS) / spanMs;
      this.#window = { fromMs: this.#window.fromMs + spanMs, frames: 0 };
    }
    this.#window.frames++;
  }

  #throwIfReleased(): void {
    if (this.#isReleased) throw new Refusal('stopped', 'the bots are logging out, and time must go on');
  }

  #throwIfAtEnd(): void {
    if (this.player?.isAtEnd) throw badRequest('the recording ends here; seek start goes back');
  }
}

export function clockOf({ clock }: Subject): Clock {
  if (clock) return clock;
  throw new Refusal(
    'no_clock',
    "an emulator's time cannot be held, and it drops a bot that falls silent; record the bots and inspect the replay",
  );
}

export function playerOf({ clock }: Subject): RecordingPlayer {
  if (clock?.player) return clock.player;
  throw badRequest('only a replay can go back or skip ahead; see botsys replay --inspect');
}
