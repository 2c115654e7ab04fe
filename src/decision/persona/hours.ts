import { MINUTES_PER_DAY } from '../auto/mix.ts';
import type { Hours } from './persona.ts';

const wrapped = (minutes: number): number =>
  ((minutes % MINUTES_PER_DAY) + MINUTES_PER_DAY) % MINUTES_PER_DAY;

/** Hours that end when they begin last all day. */
const lengthOf = ({ from, to }: Hours): number => wrapped(to - from) || MINUTES_PER_DAY;

export const isWithin = (hours: Hours, minuteOfDay: number): boolean =>
  wrapped(minuteOfDay - hours.from) < lengthOf(hours);

/** 0 in the middle of its hours, 1 at either end of them, and more outside. */
export function remotenessOf(hours: Hours, minuteOfDay: number): number {
  const half = lengthOf(hours) / 2;
  const past = wrapped(minuteOfDay - hours.from - half);
  return Math.min(past, MINUTES_PER_DAY - past) / half;
}
