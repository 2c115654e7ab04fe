import { FRAME_MS } from '../../src/runtime/frame-loop.ts';

export class Timer {
  run: ((subject: never) => void) | undefined;
  readonly subject: unknown;

  constructor(run: (subject: never) => void, subject: unknown) {
    this.run = run;
    this.subject = subject;
  }

  cancel(): void {
    this.run = undefined;
  }
}

/** The realm's time. Timers are filed by the frame they fall in, so a frame costs only what is due in it. */
export class Clock {
  nowMs = 0;
  /** How much more time has passed for its clients, when it cannot keep up. They are not too fast for that. */
  behindMs = 0;
  readonly #due = new Map<number, Timer[]>();

  /** The time by its clients' clocks. */
  get wallMs(): number {
    return this.nowMs + Math.round(this.behindMs);
  }

  /** Runs in the first frame that is at least `delayMs` away, and never in this one. */
  after(delayMs: number, run: () => void): Timer;
  /** A timer that is set again and again needs no closure. */
  after<Subject>(delayMs: number, run: (subject: Subject) => void, subject: Subject): Timer;
  after(delayMs: number, run: (subject: never) => void, subject?: unknown): Timer {
    const frame = this.nowMs / FRAME_MS + Math.max(1, Math.ceil(delayMs / FRAME_MS));
    const timer = new Timer(run, subject);
    const timers = this.#due.get(frame);
    if (timers) timers.push(timer);
    else this.#due.set(frame, [timer]);
    return timer;
  }

  /** Moves on to the next frame, and runs its timers. */
  advance(): void {
    this.nowMs += FRAME_MS;
    const frame = this.nowMs / FRAME_MS;
    const timers = this.#due.get(frame);
    if (!timers) return;
    this.#due.delete(frame);
    for (const timer of timers) timer.run?.(timer.subject as never);
  }
}
