import type { Unit } from '../world-view.ts';
import { isOurs } from './foes.ts';
import type { Witness } from './witness.ts';

/** The share of its health that a unit has lately lost, the older losses counting for less. */
export interface Wounds {
  share: number;
  atMs: number;
}

/** Two or three swings of a creature. */
const MEMORY_MS = 5000;
/** A greater blow says little about the next. */
const GREATEST_SHARE = 0.2;

const faded = (wounds: Wounds | undefined, nowMs: number): number =>
  wounds ? wounds.share * Math.exp((wounds.atMs - nowMs) / MEMORY_MS) : 0;

/** Health is watched rather than the combat log, since it shows harm of every source. */
export function noteWound({ view, nowMs }: Witness, unit: Unit, shareBefore: number): void {
  const lost = shareBefore - unit.health / (unit.maxHealth || 1);
  if (lost > 0 && unit.entry === 0 && isOurs(view, unit.guid))
    unit.wounds = { share: faded(unit.wounds, nowMs) + Math.min(lost, GREATEST_SHARE), atMs: nowMs };
}

/** The share of its health that one of the group is losing each second. */
export const woundRateOf = ({ nowMs }: Witness, { wounds }: Unit): number =>
  (faded(wounds, nowMs) * 1000) / MEMORY_MS;
