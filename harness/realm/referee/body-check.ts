import { distance, flatDistance, type Place } from '../../../src/atlas/space.ts';
import { MovementFlag as Flag } from '../../../src/protocol/constants/movement.ts';
import type { MovementInfo } from '../../../src/protocol/messages/movement.ts';
import { BASE_SPEEDS, JUMP_SPEED } from '../../../src/protocol/movement-constants.ts';
import { FallCheck, leapsInHeight } from './fall-check.ts';
import { endsFall, FALLING, type PacketName, STEERING } from './flags.ts';
import type { Gait } from './orders.ts';
import { isPassable } from './passage.ts';
import type { Report } from './rules.ts';
import type { Solids } from './solids.ts';
import { isInLiquid, isOnLiquid, isSupported } from './surroundings.ts';

// vMaNGOS's figures.
const MAX_STRIDE_YARDS = 40;
const MAX_IDLE_FLAT_YARDS = 1;
const MAX_IDLE_RISE_YARDS = 2;
const CLIMB = { minRise: 1, minRun: 0.5, radians: 1, onModelRadians: 1.2, modelYards: 0.5 };
const LAUNCH_TOLERANCE = 0.0001;

/** vMaNGOS has no limit after a knock-back, but a stride is checked against every cell between its ends. */
const MAX_THROWN_YARDS = 400;
/** vMaNGOS allows 4.9%. */
const SPEED_TOLERANCE = 1.03;
/** How far a body may be ahead of its speed. Waiting earns nothing beyond it. */
const SLACK_YARDS = 1;
const MAX_JUMP_SPEED = JUMP_SPEED + 0.01;
/** A swimmer needs more to clear the surface. */
const MAX_SWIM_JUMP_SPEED = 9.1;
const MAX_SETTLING_YARDS = 5;
/** The wire rounds a position to 32 bits. */
const SAME_SPOT_YARDS = 0.005;

const ALOFT = FALLING | Flag.swimming;

function gaitOf(flags: number): Gait {
  if (flags & Flag.swimming) return flags & Flag.backward ? 'swimBack' : 'swim';
  if (flags & Flag.walking) return 'walk';
  return flags & Flag.backward ? 'runBack' : 'run';
}

/** A pull is a knock-back with a negative speed. */
const launchSpeedOf = ({ jump }: MovementInfo): number => Math.abs(jump?.xySpeed ?? 0);

const standingAt = ({ x, y, z }: Place): MovementInfo => ({
  flags: 0,
  timeMs: 0,
  position: { x, y, z },
  facing: 0,
  fallTimeMs: 0,
});

/** A realm may put a body a little into the ground or above it, and leave the client to find the floor. */
const settles = (from: MovementInfo, to: MovementInfo): boolean =>
  from.timeMs === 0 &&
  flatDistance(from.position, to.position) < SAME_SPOT_YARDS &&
  Math.abs(to.position.z - from.position.z) <= MAX_SETTLING_YARDS;

/** Judges whether one body could have got from each of its packets to the next. */
export class BodyCheck {
  readonly speeds: Record<Gait, number> = { ...BASE_SPEEDS };
  last: MovementInfo;
  /** vMaNGOS wants a landing between two jumps, even if a root or a teleport cut the first one short. */
  hasJumped = false;
  #solids: Solids;
  readonly #report: Report;
  #map: number;
  #aheadYards = 0;
  #fall: FallCheck | undefined;
  #isKnockedBack = false;

  constructor(solids: Solids, place: Place, report: Report) {
    this.#solids = solids;
    this.#report = report;
    this.#map = place.map;
    this.last = standingAt(place);
  }

  /** The body has stepped on to a deck, or off one: `lastAt` is its last place in the new coordinates. */
  changeGround(solids: Solids, lastAt: Place): void {
    this.#solids = solids;
    this.#map = lastAt.map;
    this.last = { ...this.last, position: lastAt };
    this.#fall &&= new FallCheck(this.last);
  }

  placeAt(solids: Solids, place: Place): void {
    this.#solids = solids;
    this.#map = place.map;
    this.last = standingAt(place);
    this.#fall = undefined;
    this.#isKnockedBack = false;
  }

  follow(name: PacketName, to: MovementInfo, seconds: number): void {
    const from = this.last;
    if (settles(from, to)) this.#checkFooting(name, from, to);
    else if (this.#isTeleport(from, to)) {
      this.#report('teleported');
      this.#fall = undefined;
    } else {
      this.#checkStride(from, to, seconds);
      if (name !== 'CMSG_MOVE_KNOCK_BACK_ACK')
        this.#fall?.follow(this.#solids, this.#map, from, to, this.#report);
      this.#checkFooting(name, from, to);
    }
    this.#checkLaunch(name, from, to);
    this.last = to;
  }

  #isTeleport(from: MovementInfo, to: MovementInfo): boolean {
    const flags = from.flags | to.flags;
    if (flags & (STEERING | FALLING)) {
      return (
        distance(from.position, to.position) > (this.#isKnockedBack ? MAX_THROWN_YARDS : MAX_STRIDE_YARDS)
      );
    }
    const maxRise = flags & Flag.swimming ? MAX_STRIDE_YARDS : MAX_IDLE_RISE_YARDS;
    return (
      flatDistance(from.position, to.position) > MAX_IDLE_FLAT_YARDS ||
      Math.abs(to.position.z - from.position.z) > maxRise
    );
  }

  #checkStride(from: MovementInfo, to: MovementInfo, seconds: number): void {
    const flags = from.flags | to.flags;
    const run = flatDistance(from.position, to.position);
    const rise = to.position.z - from.position.z;
    // As on vMaNGOS, a packet's flags set the speed until the next one.
    const ownSpeed = from.flags & STEERING ? this.speeds[gaitOf(from.flags)] : 0;
    // Ground that is too steep to stand on turns less than a yard of each yard's drop aside.
    const slideYards = flags & FALLING ? Math.max(0, -rise) : 0;
    const dueYards = Math.max(ownSpeed, launchSpeedOf(from)) * seconds * SPEED_TOLERANCE + slideYards;
    this.#aheadYards = Math.max(0, this.#aheadYards + run - dueYards);
    if (this.#aheadYards > SLACK_YARDS) {
      this.#report('too_fast');
      this.#aheadYards = 0;
    }
    if (run === 0 && rise === 0) return;

    const aloft = (flags & ALOFT) !== 0;
    if (!aloft && this.#isClimb(to, run, rise)) this.#report('climbed');
    else if (!(from.flags & ALOFT) && leapsInHeight(from, to, seconds)) {
      this.#report(rise > 0 ? 'climbed' : 'defied_gravity');
    }
    const rangeYards = Math.max(run, dueYards);
    const stride = { map: this.#map, from: from.position, to: to.position, rangeYards, aloft };
    if (!isPassable(this.#solids, stride)) this.#report('through_solid');
  }

  /** vMaNGOS allows a little more on a model, which may be stairs. */
  #isClimb({ position }: MovementInfo, run: number, rise: number): boolean {
    if (rise < CLIMB.minRise || run < CLIMB.minRun) return false;
    const ground = this.#solids.terrainHeight(this.#map, position.x, position.y);
    const isOnTerrain = Math.abs(position.z - ground) < CLIMB.modelYards;
    return Math.atan2(rise, run) > (isOnTerrain ? CLIMB.radians : CLIMB.onModelRadians);
  }

  #checkFooting(name: PacketName, from: MovementInfo, { flags, position }: MovementInfo): void {
    const solids = this.#solids;
    // A jump starts from the ground or the water, though its packet is already flagged as falling.
    const takesOff = name === 'MSG_MOVE_JUMP';
    if (flags & (FALLING | Flag.rooted) && !takesOff) return;
    if ((flags | (takesOff ? from.flags : 0)) & Flag.swimming) {
      const isWet = isInLiquid(solids, this.#map, position);
      if (!isWet && !(takesOff && isOnLiquid(solids, this.#map, position, false)))
        this.#report('swam_out_of_water');
      return;
    }
    // Where the realm put a body, or an order left it, is not the body's doing.
    if (!(from.flags & ALOFT) && distance(from.position, position) < SAME_SPOT_YARDS) return;
    const hovers = ((from.flags | flags) & Flag.hovering) !== 0;
    if (isSupported(solids, this.#map, position, hovers)) return;
    if (!isOnLiquid(solids, this.#map, position, hovers)) this.#report('hovering');
    else if (!hovers && !((from.flags | flags) & Flag.waterWalking)) this.#report('walked_on_water');
  }

  #checkLaunch(name: PacketName, from: MovementInfo, to: MovementInfo): void {
    if (endsFall(name)) this.hasJumped = false;
    if (endsFall(name) || !(to.flags & FALLING)) {
      this.#fall = undefined;
      this.#isKnockedBack = false;
    }
    if (name === 'CMSG_MOVE_KNOCK_BACK_ACK') {
      this.#isKnockedBack = true;
      this.#fall = undefined;
    } else if (this.#isBadLaunch(name, from, to)) this.#report('bad_jump');
    if (name === 'MSG_MOVE_JUMP') this.hasJumped = true;
    if (to.flags & FALLING) this.#fall ??= new FallCheck(to);
  }

  #isBadLaunch(name: PacketName, from: MovementInfo, { jump }: MovementInfo): boolean {
    if (!jump) return name === 'MSG_MOVE_JUMP';
    const xySpeed = Math.abs(jump.xySpeed) - LAUNCH_TOLERANCE;
    const ownSpeed = this.speeds[gaitOf(from.flags)];
    if (name === 'MSG_MOVE_JUMP') {
      const maxUpward = from.flags & Flag.swimming ? MAX_SWIM_JUMP_SPEED : MAX_JUMP_SPEED;
      return this.hasJumped || this.#fall !== undefined || xySpeed > ownSpeed || -jump.zSpeed > maxUpward;
    }
    // Only a body that left the ground without speed may gain any in the air.
    const maxSpeed = launchSpeedOf(from) || Math.max(ownSpeed, this.speeds.run);
    return xySpeed > maxSpeed || (!(from.flags & FALLING) && jump.zSpeed < 0);
  }
}
