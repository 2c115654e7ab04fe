import { clamp } from '../ui/clamp.ts';

const SLOW_MS = 70;
const QUICK_MS = 40;
const LEAST_SCALE = 0.5;

/** Times each frame on the graphics card, and spares a slow one with fewer pixels and fewer frames. */
export class FramePacer {
  /** Of the resolution. */
  scale = 1;
  readonly #gl: WebGL2RenderingContext;
  #pending: { fence: WebGLSync | null; sinceMs: number } | undefined;
  #usualMs = 0;
  #restUntilMs = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Call it at each turn of the display. */
  isReady(wallMs: number): boolean {
    const gl = this.#gl;
    if (this.#pending) {
      const { fence, sinceMs } = this.#pending;
      const tookMs = wallMs - sinceMs;
      if (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return tookMs < QUICK_MS;
      gl.deleteSync(fence);
      this.#pending = undefined;
      this.#note(Math.min(tookMs, 3 * SLOW_MS), wallMs);
    }
    return wallMs >= this.#restUntilMs;
  }

  get isWaiting(): boolean {
    return this.#pending !== undefined;
  }

  drew(wallMs: number): void {
    this.#pending ??= { fence: this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0), sinceMs: wallMs };
    this.#gl.flush();
  }

  #note(tookMs: number, wallMs: number): void {
    this.#usualMs += (tookMs - this.#usualMs) / 6;
    if (this.#usualMs > QUICK_MS) this.#restUntilMs = wallMs + this.#usualMs;
    const step = this.#usualMs > SLOW_MS ? -0.25 : this.#usualMs < QUICK_MS / 2 ? 0.25 : 0;
    const scale = clamp(this.scale + step, LEAST_SCALE);
    if (scale !== this.scale) this.#usualMs = QUICK_MS;
    this.scale = scale;
  }
}
