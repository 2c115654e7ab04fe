import type { Guid } from '../protocol/guid.ts';
import { AXES, type Spline } from './spline.ts';

/** Where each thing lies in a row, in bytes. */
const At = {
  guid: 0,
  /** The next row with the same hash. */
  next: 8,
  entry: 12,
  level: 16,
  /** Of the move that is kept; 0 for none. */
  coordinates: 18,
  /** A circle that the unit does not leave before its next move. */
  x: 20,
  y: 24,
  radius: 28,
} as const;
const ROW_BYTES = 32;
const InMove = { startMs: 0, id: 8, durationMs: 12, facing: 16, path: 20 } as const;
const MOST_COORDINATES = 5 * AXES;
const MOVE_BYTES = InMove.path + 4 * MOST_COORDINATES;
const FIRST_CAPACITY = 32;
/** Covers what 32 bits lose of a coordinate. */
const SLACK_YARDS = 0.05;

export const NO_ROW = -1;

export type Circle = [x: number, y: number, radius: number];

/**
 * Of each unit in view, what most packets and searches need, side by side in one buffer. In a fleet every
 * object that is touched is a cache miss, and every path that is kept as an object is work for the collector.
 */
export class UnitRows {
  #count = 0;
  #capacity = 0;
  /** The rows, the first row of each hash, and the moves. */
  #bytes: DataView = new DataView(new ArrayBuffer(0));
  #hashes = 0;

  constructor() {
    this.#resize(FIRST_CAPACITY);
  }

  find(guid: Guid): number {
    const bytes = this.#bytes;
    let row = bytes.getInt32(this.#headOf(guid), true);
    while (row !== NO_ROW && this.#guidOf(row) !== guid)
      row = bytes.getInt32(row * ROW_BYTES + At.next, true);
    return row;
  }

  /** Returns its row, which is the last. */
  add(guid: Guid): number {
    if (this.#count === this.#capacity) this.#resize(1.5 * this.#capacity);
    this.#bytes.setFloat64(this.#count * ROW_BYTES + At.guid, guid, true);
    this.#link(this.#count);
    return this.#count++;
  }

  /** The last row takes its place. */
  remove(row: number): void {
    const last = --this.#count;
    this.#unlink(row);
    if (row === last) return;
    this.#unlink(last);
    this.#copy(last * ROW_BYTES, row * ROW_BYTES, ROW_BYTES);
    if (this.hasMove(row)) this.#copy(this.#moveOf(last), this.#moveOf(row), MOVE_BYTES);
    this.#link(row);
  }

  entryOf(row: number): number {
    return this.#bytes.getInt32(row * ROW_BYTES + At.entry, true);
  }

  levelOf(row: number): number {
    return this.#bytes.getUint16(row * ROW_BYTES + At.level, true);
  }

  setKind(row: number, entry: number, level: number): void {
    this.#bytes.setInt32(row * ROW_BYTES + At.entry, entry, true);
    this.#bytes.setUint16(row * ROW_BYTES + At.level, level, true);
  }

  /** Whole yards from a point to the unit's circle; 0 inside it. */
  yardsTo(row: number, x: number, y: number): number {
    const at = row * ROW_BYTES;
    const yards = Math.sqrt((this.#float(at + At.x) - x) ** 2 + (this.#float(at + At.y) - y) ** 2);
    return Math.max(0, yards - this.#float(at + At.radius)) | 0;
  }

  circleOf(row: number): Circle {
    const at = row * ROW_BYTES;
    return [this.#float(at + At.x), this.#float(at + At.y), this.#float(at + At.radius)];
  }

  setCircle(row: number, x: number, y: number, radius: number): void {
    const at = row * ROW_BYTES;
    this.#bytes.setFloat32(at + At.x, x, true);
    this.#bytes.setFloat32(at + At.y, y, true);
    this.#bytes.setFloat32(at + At.radius, radius, true);
  }

  encircle(row: number, path: number[]): void {
    const x = (path[0] + path[path.length - AXES]) / 2;
    const y = (path[1] + path[path.length - AXES + 1]) / 2;
    let squared = 0;
    for (let at = 0; at < path.length; at += AXES)
      squared = Math.max(squared, (path[at] - x) ** 2 + (path[at + 1] - y) ** 2);
    this.setCircle(row, x, y, Math.sqrt(squared) + SLACK_YARDS);
  }

  hasMove(row: number): boolean {
    return this.#bytes.getUint8(row * ROW_BYTES + At.coordinates) !== 0;
  }

  /** Takes the place of the last move, but for a facing that this one does not give. False if it is too long. */
  keepMove(row: number, { id, path, startMs, durationMs }: Spline, facing: number | undefined): boolean {
    if (path.length > MOST_COORDINATES) return false;
    const bytes = this.#bytes;
    const at = this.#moveOf(row);
    if (facing !== undefined || !this.hasMove(row))
      bytes.setFloat32(at + InMove.facing, facing ?? Number.NaN, true);
    bytes.setUint8(row * ROW_BYTES + At.coordinates, path.length);
    bytes.setUint32(at + InMove.id, id, true);
    bytes.setFloat64(at + InMove.startMs, startMs, true);
    bytes.setUint32(at + InMove.durationMs, durationMs, true);
    for (let index = 0; index < path.length; index++)
      bytes.setFloat32(at + InMove.path + 4 * index, path[index], true);
    return true;
  }

  takeMove(row: number): [spline: Spline, facing: number | undefined] {
    const bytes = this.#bytes;
    const at = this.#moveOf(row);
    const path = new Array<number>(bytes.getUint8(row * ROW_BYTES + At.coordinates));
    for (let index = 0; index < path.length; index++) path[index] = this.#float(at + InMove.path + 4 * index);
    const facing = this.#float(at + InMove.facing);
    this.dropMove(row);
    const spline = {
      id: bytes.getUint32(at + InMove.id, true),
      path,
      startMs: bytes.getFloat64(at + InMove.startMs, true),
      durationMs: bytes.getUint32(at + InMove.durationMs, true),
    };
    return [spline, Number.isNaN(facing) ? undefined : facing];
  }

  dropMove(row: number): void {
    this.#bytes.setUint8(row * ROW_BYTES + At.coordinates, 0);
  }

  #float(at: number): number {
    return this.#bytes.getFloat32(at, true);
  }

  #copy(from: number, to: number, length: number): void {
    const bytes = this.#bytes;
    for (let at = 0; at < length; at += 4) bytes.setInt32(to + at, bytes.getInt32(from + at, true), true);
  }

  #moveOf(row: number): number {
    return this.#capacity * ROW_BYTES + 4 * this.#hashes + row * MOVE_BYTES;
  }

  #guidOf(row: number): Guid {
    return this.#bytes.getFloat64(row * ROW_BYTES + At.guid, true);
  }

  /** Counters run in sequence, so their low bits tell most neighbours apart. */
  #headOf(guid: Guid): number {
    return this.#capacity * ROW_BYTES + 4 * (guid & (this.#hashes - 1));
  }

  #link(row: number): void {
    const head = this.#headOf(this.#guidOf(row));
    this.#bytes.setInt32(row * ROW_BYTES + At.next, this.#bytes.getInt32(head, true), true);
    this.#bytes.setInt32(head, row, true);
  }

  #unlink(row: number): void {
    const bytes = this.#bytes;
    let at = this.#headOf(this.#guidOf(row));
    while (bytes.getInt32(at, true) !== row) at = bytes.getInt32(at, true) * ROW_BYTES + At.next;
    bytes.setInt32(at, bytes.getInt32(row * ROW_BYTES + At.next, true), true);
  }

  #resize(capacity: number): void {
    const rows = new Int8Array(this.#bytes.buffer, 0, this.#count * ROW_BYTES);
    const moves = new Int8Array(this.#bytes.buffer, this.#moveOf(0));
    this.#capacity = Math.ceil(capacity);
    this.#hashes = 2 ** Math.ceil(Math.log2(capacity));
    const bytes = new Int8Array(this.#moveOf(this.#capacity));
    bytes.set(rows);
    bytes.fill(NO_ROW, this.#headOf(0), this.#moveOf(0));
    bytes.set(moves, this.#moveOf(0));
    this.#bytes = new DataView(bytes.buffer);
    for (let row = 0; row < this.#count; row++) this.#link(row);
  }
}
