import type { Point } from '../atlas/space.ts';
import type { Guid } from '../protocol/guid.ts';
import { AXES, type Spline, setOff } from './spline.ts';
import { type Circle, NO_ROW, UnitRows } from './unit-rows.ts';
import type { Unit } from './world-view.ts';

/** `yards` is never more than the unit's distance, height aside. For a player or a pet it is 0, as `entry` is. */
export type Sieve = (entry: number, yards: number, level: number) => boolean;

/**
 * The units in view, by guid. Half of all packets move a creature that the bot will never look
 * at. So a creature's move waits in its row, and reaches its `Unit` only when that is asked for.
 */
export class UnitTable implements ReadonlyMap<Guid, Unit> {
  #units: Unit[] = [];
  #rows = new UnitRows();

  /** With the `circles` of the table that held them, it sifts exactly as that did. */
  constructor(units: Unit[] = [], circles: Circle[] = []) {
    for (const unit of units) this.add(unit);
    for (const [row, circle] of circles.entries()) this.#rows.setCircle(row, ...circle);
  }

  get size(): number {
    return this.#units.length;
  }

  get circles(): Circle[] {
    return this.#units.map((_, row) => this.#rows.circleOf(row));
  }

  has(guid: Guid): boolean {
    return this.#rows.find(guid) !== NO_ROW;
  }

  get(guid: Guid): Unit | undefined {
    const row = this.#rows.find(guid);
    return row === NO_ROW ? undefined : this.#unitAt(row);
  }

  keys(): MapIterator<Guid> {
    return this.#units.map(({ guid }) => guid).values();
  }

  /** It touches every one of them, which `sift` does not. */
  values(): MapIterator<Unit> {
    for (let row = 0; row < this.#units.length; row++) this.#unitAt(row);
    return this.#units.values();
  }

  entries(): MapIterator<[Guid, Unit]> {
    return Array.from(this.values(), (unit): [Guid, Unit] => [unit.guid, unit]).values();
  }

  [Symbol.iterator](): MapIterator<[Guid, Unit]> {
    return this.entries();
  }

  forEach(visit: (unit: Unit, guid: Guid, table: UnitTable) => void): void {
    for (const unit of this.values()) visit(unit, unit.guid, this);
  }

  sift({ x, y }: Point, sieve: Sieve): Unit[] {
    const rows = this.#rows;
    const found: Unit[] = [];
    for (let row = 0; row < this.#units.length; row++) {
      const entry = rows.entryOf(row);
      if (sieve(entry, entry === 0 ? 0 : rows.yardsTo(row, x, y), rows.levelOf(row)))
        found.push(this.#unitAt(row));
    }
    return found;
  }

  /** In place of any with its guid. */
  add(unit: Unit): void {
    const known = this.#rows.find(unit.guid);
    const row = known === NO_ROW ? this.#rows.add(unit.guid) : known;
    this.#units[row] = unit;
    this.#rows.dropMove(row);
    this.refile(unit);
  }

  /** Call it when anything but `move` has changed a creature's entry, level or place. */
  refile({ guid, entry, level, x, y, z, spline }: Unit): void {
    const row = this.#rows.find(guid);
    this.#rows.setKind(row, entry, level);
    this.#rows.encircle(row, spline?.path ?? [x, y, z]);
  }

  /** As `setOff` does. Returns whether the unit is in view. */
  move(guid: Guid, spline: Spline, facing: number | undefined): boolean {
    const rows = this.#rows;
    const row = rows.find(guid);
    if (row === NO_ROW) return false;
    rows.encircle(row, spline.path);
    // One that is over at once leaves a facing, which the next move would not take the place of.
    const mayWait = rows.entryOf(row) !== 0 && (spline.durationMs > 0 || spline.path.length === AXES);
    if (!mayWait || !rows.keepMove(row, spline, facing)) setOff(this.#unitAt(row), spline, facing);
    return true;
  }

  /** Returns the unit that it was, without any move that was waiting for it. */
  delete(guid: Guid): Unit | undefined {
    const row = this.#rows.find(guid);
    if (row === NO_ROW) return undefined;
    const unit = this.#units[row];
    const last = this.#units.pop() as Unit;
    if (row < this.#units.length) this.#units[row] = last;
    this.#rows.remove(row);
    return unit;
  }

  clear(): void {
    this.#units = [];
    this.#rows = new UnitRows();
  }

  #unitAt(row: number): Unit {
    const unit = this.#units[row];
    if (this.#rows.hasMove(row)) setOff(unit, ...this.#rows.takeMove(row));
    return unit;
  }
}
