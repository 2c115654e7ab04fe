import type { Place } from '../../atlas/space.ts';
import { remembered } from '../../runtime/remembered.ts';
import { secondsBetween } from '../../travel/estimate.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { allCounters, type Counter, countersAround, Service } from './directory.ts';
import { lessonsFrom, subjectOf } from './lessons.ts';
import { callSubject, mayCallAt } from './market.ts';
import { ownerOf } from './owner.ts';
import { bestOf } from './scores.ts';

const isSmith = ({ services }: Counter): boolean => (services & Service.repairer) !== 0;

const kindsAmong = remembered((counters: readonly Counter[]) => ({
  trainers: counters.filter(({ trainer }) => trainer?.kind === 'class'),
  smiths: counters.filter(isSmith),
}));

/** The nearest class trainer, and the nearest smith, on any map: each only if none within reach of a place will do. */
export function farCounters(mind: Mind, from: Place): Counter[] {
  const { client } = mind;
  const own = kindsAmong(allCounters(client));
  const owner = ownerOf(mind);
  const hasLesson = (counter: Counter): boolean =>
    counter.trainer?.kind === 'class' &&
    !isAvoided(mind, 'call', callSubject(counter, 'lesson')) &&
    lessonsFrom(owner, counter.trainer).some(
      ({ teaches }) => counter.trainer && subjectOf(owner, counter.trainer, teaches) === 'needed',
    );
  const near = countersAround(client, from);
  const nearestOf = (counters: Counter[], willDo: (counter: Counter) => boolean): Counter | [] => {
    const isOpen = (counter: Counter): boolean => willDo(counter) && mayCallAt(mind, counter);
    const nearest = near.some(isOpen)
      ? undefined
      : bestOf(counters.filter(isOpen), (counter) => -secondsBetween(mind, from, counter));
    return nearest && Number.isFinite(secondsBetween(mind, from, nearest)) ? nearest : [];
  };
  return [nearestOf(own.trainers, hasLesson), nearestOf(own.smiths, isSmith)].flat();
}
