import type { Guid } from '../protocol/guid.ts';
import type { Unit } from './world-view.ts';

const SHORTCUTS = 256;

/** Counters run in sequence, so their low bits tell most neighbours apart. Players count from 1, as creatures do. */
const shortcutOf = (guid: Guid): number => (guid < 2 ** 32 ? ~guid : guid) & (SHORTCUTS - 1);

/**
 * The units in view, by guid. Nearly every packet looks one up, and in a fleet each step of a `Map`'s search
 * for so large a key is a cache miss. So the unit last found under a guid's low bits is tried first.
 */
export class UnitTable extends Map<Guid, Unit> {
  readonly #shortcuts = new Array<Unit | undefined>(SHORTCUTS).fill(undefined);

  constructor(units: Iterable<Unit> = []) {
    super();
    for (const unit of units) this.set(unit.guid, unit);
  }

  override get(guid: Guid): Unit | undefined {
    const at = shortcutOf(guid);
    const likely = this.#shortcuts[at];
    if (likely !== undefined && likely.guid === guid) return likely;
    const unit = super.get(guid);
    if (unit) this.#shortcuts[at] = unit;
    return unit;
  }

  override set(guid: Guid, unit: Unit): this {
    this.#shortcuts[shortcutOf(guid)] = unit;
    return super.set(guid, unit);
  }

  override delete(guid: Guid): boolean {
    this.#shortcuts[shortcutOf(guid)] = undefined;
    return super.delete(guid);
  }

  override clear(): void {
    this.#shortcuts.fill(undefined);
    super.clear();
  }
}
