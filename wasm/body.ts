import type { Place, Point } from '../src/atlas/space.ts';
import type { Kernel } from './kernel-instance.ts';

export const BodyMode = { grounded: 0, falling: 1, swimming: 2 } as const;
export type BodyMode = (typeof BodyMode)[keyof typeof BodyMode];

/** How a fall began. Up is positive here, and negative on the wire. */
interface Launch {
  upwardSpeed: number;
  cos: number;
  sin: number;
  horizontalSpeed: number;
}

/** How deep a body of a human's height wades before it swims. */
export const SWIM_DEPTH_YARDS = 1.5;

export type BodySnapshot = number[];

/** In the order of kernel/body.ts. */
const Field = {
  map: 0,
  x: 1,
  y: 2,
  z: 3,
  mode: 4,
  facing: 5,
  pitch: 6,
  speed: 7,
  slowFall: 8,
  waterWalk: 9,
  unsettled: 10,
  blocked: 11,
  footing: 12,
  fallMs: 13,
  upwardSpeed: 14,
  launchUpwardSpeed: 15,
  launchCos: 16,
  launchSin: 17,
  launchSpeed: 18,
  swimDepth: 19,
  isMarked: 20,
  markX: 21,
  markY: 22,
  markZ: 23,
} as const;
const FIELDS = Object.keys(Field).length;

/** A released body points here, where it can disturb no other. It is never stepped. */
const SPARE_SLOT = 0;
const FIRST_CAPACITY = 64;

/** The kernel's array of bodies. */
export class BodySlots {
  readonly kernel: Kernel;
  fields = new Float64Array();
  readonly #free: number[] = [];
  #end = SPARE_SLOT + 1;
  #capacity = 0;
  #address = 0;

  constructor(kernel: Kernel) {
    this.kernel = kernel;
  }

  take(): number {
    const slot = this.#free.pop() ?? this.#end++;
    if (slot >= this.#capacity) {
      this.#capacity = Math.max(FIRST_CAPACITY, 2 * this.#capacity);
      this.#address = this.kernel.reserveBodies(this.#capacity) >>> 0;
      this.refresh();
    }
    this.#clear(slot);
    return slot;
  }

  giveBack(slot: number): void {
    this.#clear(slot);
    this.#free.push(slot);
  }

  step(only?: Body): void {
    if (only) this.kernel.step(only.slot, only.slot + 1);
    else this.kernel.step(SPARE_SLOT + 1, this.#end);
  }

  get taken(): number {
    return this.#end - this.#free.length - 1;
  }

  /** Call after the kernel allocates: memory that grows leaves its old views empty. */
  refresh(): void {
    this.fields = new Float64Array(this.kernel.memory.buffer, this.#address, this.#capacity * FIELDS);
  }

  #clear(slot: number): void {
    this.fields.fill(0, slot * FIELDS, (slot + 1) * FIELDS);
  }
}

/** One mover: a view on the kernel's memory. What is written takes effect at the next `Physics.step`. */
export class Body implements Place {
  readonly #slots: BodySlots;
  #at: number;

  constructor(slots: BodySlots) {
    this.#slots = slots;
    this.#at = slots.take() * FIELDS;
    this.swimDepth = SWIM_DEPTH_YARDS;
  }

  get slot(): number {
    return this.#at / FIELDS;
  }

  get map(): number {
    return this.#get(Field.map);
  }

  get x(): number {
    return this.#get(Field.x);
  }

  get y(): number {
    return this.#get(Field.y);
  }

  get z(): number {
    return this.#get(Field.z);
  }

  get mode(): BodyMode {
    return this.#get(Field.mode) as BodyMode;
  }

  /** The last step lost most of its movement to a wall, a steep slope or the edge of the atlas. */
  get blocked(): boolean {
    return this.#get(Field.blocked) !== 0;
  }

  /** No step will change it. */
  get isAtRest(): boolean {
    return this.mode !== BodyMode.falling && this.speed === 0 && this.#get(Field.unsettled) === 0;
  }

  /** Of the current fall, or of the last one once it has ended. */
  get fallMs(): number {
    return this.#get(Field.fallMs);
  }

  get launch(): Launch {
    return {
      upwardSpeed: this.#get(Field.launchUpwardSpeed),
      cos: this.#get(Field.launchCos),
      sin: this.#get(Field.launchSin),
      horizontalSpeed: this.#get(Field.launchSpeed),
    };
  }

  get facing(): number {
    return this.#get(Field.facing);
  }

  set facing(radians: number) {
    this.#set(Field.facing, radians);
  }

  /** Yards a second along its facing; negative is backwards. A fall keeps the speed that it began with. */
  get speed(): number {
    return this.#get(Field.speed);
  }

  set speed(yardsPerSecond: number) {
    this.#set(Field.speed, yardsPerSecond);
  }

  /** Radians above the level. Only a swimmer heeds it. */
  get pitch(): number {
    return this.#get(Field.pitch);
  }

  set pitch(radians: number) {
    this.#set(Field.pitch, radians);
  }

  /** Water this deep lifts it off its feet, which then sink no deeper unless it dives. */
  get swimDepth(): number {
    return this.#get(Field.swimDepth);
  }

  set swimDepth(yards: number) {
    this.#set(Field.swimDepth, yards);
  }

  get slowFall(): boolean {
    return this.#get(Field.slowFall) !== 0;
  }

  set slowFall(isOn: boolean) {
    this.#set(Field.slowFall, Number(isOn));
  }

  get waterWalk(): boolean {
    return this.#get(Field.waterWalk) !== 0;
  }

  set waterWalk(isOn: boolean) {
    if (isOn !== this.waterWalk) this.#set(Field.unsettled, 1);
    this.#set(Field.waterWalk, Number(isOn));
  }

  /** Teleports it, ending any fall. It settles, falls or swims from the next step. */
  place({ map, x, y, z }: Place): void {
    this.#set(Field.map, map);
    this.#set(Field.x, x);
    this.#set(Field.y, y);
    this.#set(Field.z, z);
    this.#set(Field.mode, BodyMode.grounded);
    this.#set(Field.fallMs, 0);
    this.#set(Field.blocked, 0);
    this.#set(Field.isMarked, 0);
    this.#set(Field.unsettled, 1);
  }

  /** Does at once what the step after `place` would begin with. */
  settle(): void {
    this.#slots.kernel.settleNow(this.slot);
  }

  /** Advances this body by a frame, and no other. */
  stepAlone(): void {
    this.#slots.step(this);
  }

  /** Until the next mark, it waits rather than walk up from here more steeply than a server allows. */
  mark({ x, y, z }: Point): void {
    this.#set(Field.isMarked, 1);
    this.#set(Field.markX, x);
    this.#set(Field.markY, y);
    this.#set(Field.markZ, z);
  }

  /** Does nothing in the air or under water. */
  jump(): void {
    this.#slots.kernel.jump(this.slot);
  }

  knockBack(cos: number, sin: number, horizontalSpeed: number, upwardSpeed: number): void {
    if (!Number.isFinite(cos + sin + horizontalSpeed + upwardSpeed)) {
      throw new RangeError('a knock-back takes only finite numbers');
    }
    this.#slots.kernel.knockBack(this.slot, cos, sin, horizontalSpeed, upwardSpeed);
  }

  snapshot(): BodySnapshot {
    return [...this.#slots.fields.subarray(this.#at, this.#at + FIELDS)];
  }

  restore(snapshot: BodySnapshot): void {
    if (snapshot.length !== FIELDS)
      throw new RangeError(`a body has ${FIELDS} fields, not ${snapshot.length}`);
    this.#slots.fields.set(snapshot, this.#at);
  }

  release(): void {
    if (this.#at !== SPARE_SLOT * FIELDS) this.#slots.giveBack(this.slot);
    this.#at = SPARE_SLOT * FIELDS;
  }

  #get(field: number): number {
    return this.#slots.fields[this.#at + field];
  }

  #set(field: number, value: number): void {
    if (!Number.isFinite(value))
      throw new RangeError(`a body's ${Object.keys(Field)[field]} cannot be ${value}`);
    this.#slots.fields[this.#at + field] = value;
  }
}
