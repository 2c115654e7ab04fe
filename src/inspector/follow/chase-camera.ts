import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { bearing, flatDistance, type Point } from '../../atlas/space.ts';
import { type Pose, turnTo } from './motion.ts';
import { SIGHT_YARDS } from './world/atmosphere.ts';
import { type Cutaway, isCutAway } from './world/cutaway.ts';
import type { Land } from './world/land.ts';
import type { Hit } from './world/obstacle.ts';

const HEAD_YARDS = 1.8;
const CLEARANCE_YARDS = 0.7;
const HIGHEST_CEILING_YARDS = 60;
const MOST_HEADROOM_YARDS = 7;
/** Terrain this far below a roofed floor is not what the building stands on. */
const DEEP_YARDS = 20;
const PITCH = { least: 0.05, most: 1.45, indoors: 0.62, flying: 0.8 };
const ZOOM_YARDS = { least: 4, most: 70 };
/** A little to one side, so that the bot does not hide its target. */
const USUAL = { turn: 0.62, pitch: 0.27, yards: 15 };
const OVERSHOOT = 0.08;
const UP = { x: 0, y: 0, z: 1 };

type Obstructions = Pick<Land, 'hits' | 'terrainAt'>;

interface Shot {
  bot: Pose & { isMoving: boolean };
  /** The middle of the fight, if there is one. */
  interest?: Point;
  isFlying?: boolean;
  /** It does not swing round as the bot turns. */
  isCalm: boolean;
}

/** Follows the bot from behind, over the ground and outside every wall that is drawn. */
export class ChaseCamera {
  readonly lens = new PerspectiveCamera(48, 1, 0.3, 3 * SIGHT_YARDS);
  readonly cutaway: Cutaway = { share: 0, feet: new Vector3(), ahead: { x: 1, y: 0 }, headroomYards: 0 };
  /** From 0, under the sky, to 1, in a cave or a dungeon. */
  gloom = 0;
  isUnderground = false;
  #wanted = { ...USUAL };
  #course = 0;
  #heading = 0;
  #pitch = USUAL.pitch;
  #yards = USUAL.yards;
  #lead = new Vector3();

  constructor() {
    this.lens.up.copy(UP);
  }

  orbit(turn: number, pitch: number): void {
    const wanted = this.#wanted;
    const least = this.cutaway.share === 1 ? USUAL.pitch : PITCH.least;
    wanted.turn += turn;
    wanted.pitch = MathUtils.clamp(wanted.pitch + pitch, least, PITCH.most);
  }

  zoom(factor: number): void {
    this.#wanted.yards = MathUtils.clamp(this.#wanted.yards * factor, ZOOM_YARDS.least, ZOOM_YARDS.most);
  }

  reset(): void {
    this.#wanted = { ...USUAL };
  }

  /** An infinite `passedMs` goes there at once. Returns whether it has yet to come to rest. */
  follow({ bot, interest, isFlying, isCalm }: Shot, land: Obstructions, passedMs: number): boolean {
    let isEasing = false;
    const ease = (from: number, to: number, ms: number): number => {
      // It aims a little beyond, or it would never arrive.
      const left = (Math.abs(to - from) + OVERSHOOT) * Math.exp(-passedMs / ms) - OVERSHOOT;
      if (left <= 0) return to;
      isEasing = true;
      return to + Math.sign(from - to) * left;
    };
    const { cutaway, lens } = this;
    const head = new Vector3(bot.x, bot.y, bot.z + HEAD_YARDS);

    const [ceiling] = land.hits(head, UP, HIGHEST_CEILING_YARDS);
    const terrainZ = land.terrainAt(bot)?.z ?? Number.NEGATIVE_INFINITY;
    this.isUnderground = terrainZ > head.z;
    const isIndoors = ceiling !== undefined || this.isUnderground;
    const isDeep = this.isUnderground || (isIndoors && terrainZ < bot.z - DEEP_YARDS);
    this.gloom = ease(this.gloom, Number(isDeep), 250);
    cutaway.share = ease(cutaway.share, Number(isIndoors), isIndoors ? 70 : 250);
    cutaway.feet = { x: bot.x, y: bot.y, z: bot.z };
    if (ceiling) cutaway.headroomYards = Math.min(MOST_HEADROOM_YARDS, ceiling.at.z - bot.z - 0.3);

    const gapYards = interest ? flatDistance(bot, interest) : 0;
    const isPlaced = passedMs === Number.POSITIVE_INFINITY;
    if (interest && gapYards > 6 && (isPlaced || !isCalm)) this.#course = bearing(bot, interest);
    else if (isPlaced || (bot.isMoving && !interest && !isCalm)) this.#course = bot.facing;
    this.#heading = ease(this.#heading, this.#heading + turnTo(this.#heading, this.#course), 600);
    const yaw = this.#heading + this.#wanted.turn;
    cutaway.ahead = { x: Math.cos(yaw), y: Math.sin(yaw) };
    const boomAt = (pitch: number): Vector3 =>
      new Vector3(-cutaway.ahead.x, -cutaway.ahead.y, 0)
        .multiplyScalar(Math.cos(pitch))
        .setZ(Math.sin(pitch));

    // It rises over what is in the way, and comes closer only for as long as that takes.
    const yards = this.#wanted.yards + 0.15 * gapYards;
    const steeper = isFlying ? PITCH.flying - USUAL.pitch : (PITCH.indoors - USUAL.pitch) * cutaway.share;
    let pitch = Math.min(PITCH.most, this.#wanted.pitch + steeper);
    while (pitch < PITCH.most - 0.3 && this.#roomAlong(land, head, boomAt(pitch), yards) < 0.8 * yards)
      pitch += 0.1;
    this.#pitch = ease(this.#pitch, pitch, 130);
    const boom = boomAt(this.#pitch);
    const room = this.#roomAlong(land, head, boom, Math.max(yards, this.#yards));
    this.#yards = Math.min(room, ease(this.#yards, Math.min(room, yards), 200));

    const lead = interest ? new Vector3().copy(interest).sub(bot).multiplyScalar(0.3) : new Vector3();
    lead.clampLength(0, 0.35 * this.#yards);
    // Out of doors it looks up a little, for the horizon.
    lead.z += 0.07 * this.#yards * (1 - cutaway.share);
    for (const axis of ['x', 'y', 'z'] as const) this.#lead[axis] = ease(this.#lead[axis], lead[axis], 350);
    lens.position.copy(head).addScaledVector(boom, this.#yards);
    lens.lookAt(head.add(this.#lead));
    lens.updateMatrixWorld();
    return isEasing;
  }

  isBehindWall(point: Point, land: Obstructions): boolean {
    const eye = this.lens.position;
    return !!this.#firstWall(
      land,
      eye,
      new Vector3().copy(point).sub(eye).normalize(),
      eye.distanceTo(point),
    );
  }

  #firstWall(land: Obstructions, from: Point, direction: Point, yards: number): Hit | undefined {
    return land.hits(from, direction, yards).find(({ at, isFloor }) => !isCutAway(this.cutaway, at, isFloor));
  }

  #roomAlong(land: Obstructions, head: Vector3, boom: Vector3, yards: number): number {
    const wall = this.#firstWall(land, head, boom, yards + CLEARANCE_YARDS);
    const room = wall ? Math.max(wall.yards / 2, wall.yards - CLEARANCE_YARDS) : yards;
    if (this.isUnderground) return room;
    const at = new Vector3();
    const steps = Math.ceil(room);
    for (let step = 1; step <= steps; step++) {
      const terrain = land.terrainAt(at.copy(head).addScaledVector(boom, (room * step) / steps));
      if (terrain && !terrain.isHole && at.z < terrain.z + CLEARANCE_YARDS)
        return Math.max(0.3, (room * (step - 1)) / steps);
    }
    return room;
  }
}
