import { distance, flatDistance, type Point } from '../../atlas/space.ts';
import type { Surroundings } from '../../gateway/topics/surroundings.ts';
import { clamp } from '../ui/clamp.ts';

export interface Pose extends Point {
  facing: number;
}

/** Longer than the time between two updates, so that one that is late stops nothing. */
const GLIDE_MS = 170;
/** Another player's client tells where it is this often. */
const HEARTBEAT_MS = 500;
/** In yards a second: what goes faster was put there. */
const FASTEST = 45;
const LEAP_YARDS = 12;
const TURNING_MS = 120;
const TURN = 2 * Math.PI;

/** The shorter way round from one facing to another. */
export const turnTo = (from: number, to: number): number => to - from - TURN * Math.round((to - from) / TURN);

/** Something on its way from where it was drawn to where it was last said to be. */
export class Glide implements Pose {
  x: number;
  y: number;
  z: number;
  facing: number;
  /** How far it has gone, which times its legs. */
  strideYards = 0;
  isMoving = false;
  #from: Pose;
  #to: Pose;
  #startMs = 0;
  #forMs = 0;

  constructor(pose: Pose) {
    ({ x: this.x, y: this.y, z: this.z, facing: this.facing } = pose);
    this.#from = this.#to = pose;
  }

  get goal(): Pose {
    return this.#to;
  }

  headFor(pose: Pose, wallMs: number, forMs: number): void {
    if (distance(pose, this.#to) === 0 && pose.facing === this.#to.facing) return;
    this.#from = { x: this.x, y: this.y, z: this.z, facing: this.facing };
    this.#to = pose;
    this.#startMs = wallMs;
    this.#forMs = forMs;
  }

  /** Returns whether it has yet to arrive. */
  advance(wallMs: number): boolean {
    const [from, to] = [this.#from, this.#to];
    const shareOf = (ms: number): number => clamp((wallMs - this.#startMs) / (ms || 1));
    const share = shareOf(this.#forMs);
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    this.strideYards += Math.hypot(x - this.x, y - this.y);
    [this.x, this.y, this.z] = [x, y, from.z + (to.z - from.z) * share];
    this.facing = from.facing + turnTo(from.facing, to.facing) * shareOf(Math.min(this.#forMs, TURNING_MS));
    this.isMoving = share < 1 && flatDistance(from, to) > 0.05;
    return share < 1;
  }
}

/** Turns ten updates a second into smooth motion, at whatever pace the realm's time goes. */
export class Motion {
  readonly glides = new Map<string, Glide>();
  /** The realm's time, as it is drawn. */
  nowMs = 0;
  #last: Surroundings | undefined;
  #lastWallMs = 0;
  #fromMs = 0;
  #pace = 1;

  /** Returns whether the bot was put somewhere else, as by a portal or a seek, so that nothing should glide. */
  hear(seen: Surroundings, wallMs: number): boolean {
    const last = this.#last;
    this.advance(wallMs);
    const passedMs = (seen.nowMs ?? 0) - (last?.nowMs ?? 0);
    const isBreak = !last || passedMs < 0 || seen.map !== last.map;
    if (isBreak) this.glides.clear();
    const pace = passedMs / clamp(wallMs - this.#lastWallMs, GLIDE_MS / 2, GLIDE_MS);
    this.#pace = isBreak ? 1 : (this.#pace + pace) / 2;
    this.#fromMs = isBreak ? (seen.nowMs ?? 0) : this.nowMs;
    this.#last = seen;
    this.#lastWallMs = wallMs;

    const before = this.glides.get(seen.self ?? '');
    const poses: Record<string, Pose> = { ...seen.units, ...seen.transports };
    const leapYards = LEAP_YARDS + (FASTEST * Math.min(passedMs, 4 * HEARTBEAT_MS)) / 1000;
    for (const key of this.glides.keys()) if (!poses[key]) this.glides.delete(key);
    for (const [key, pose] of Object.entries(poses)) {
      const glide = this.glides.get(key);
      const isHearsay = seen.units[key]?.kind === 'player' && key !== seen.self;
      const forMs = GLIDE_MS + (isHearsay ? HEARTBEAT_MS / Math.max(1, this.#pace) : 0);
      if (glide && distance(glide.goal, pose) < leapYards) glide.headFor(pose, wallMs, forMs);
      else this.glides.set(key, new Glide(pose));
    }
    return !before || before !== this.glides.get(seen.self ?? '');
  }

  /** Returns whether anything has yet to arrive. */
  advance(wallMs: number): boolean {
    const share = clamp((wallMs - this.#lastWallMs) / GLIDE_MS);
    this.nowMs = this.#fromMs + ((this.#last?.nowMs ?? 0) - this.#fromMs) * share;
    let isUnderWay = share < 1;
    for (const glide of this.glides.values()) isUnderWay = glide.advance(wallMs) || isUnderWay;
    return isUnderWay;
  }
}
