import type { Atlas } from '../../atlas/atlas.ts';
import type { Place } from '../../atlas/space.ts';
import { remembered } from '../../runtime/remembered.ts';
import { secondsBetween } from '../../travel/estimate.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { allCounters, type Counter, countersInReach, Service } from './directory.ts';
import { lessonsFrom, subjectOf } from './lessons.ts';
import { callSubject } from './market.ts';
import { ownerOf } from './owner.ts';
import { bestOf } from './scores.ts';

const bySide = remembered((_: Atlas) => new Map<number, { trainers: Counter[]; smiths: Counter[] }>());

const isSmith = ({ services }: Counter): boolean => (services & Service.repairer) !== 0;

/** The nearest class trainer, and the nearest smith, on any map: each only if none within reach of a place will do. */
export function farCounters(mind: Mind, from: Place): Counter[] {
  const { client } = mind;
  const [sides, side] = [bySide(client.atlas), client.view.self.factionTemplate];
  const own = sides.get(side) ?? {
    trainers: allCounters(client).filter(({ trainer }) => trainer?.kind === 'class'),
    smiths: allCounters(client).filter(isSmith),
  };
  sides.set(side, own);
  const owner = ownerOf(mind);
  const hasLesson = (counter: Counter): boolean =>
    counter.trainer?.kind === 'class' &&
    !isAvoided(mind, 'call', callSubject(counter, 'lesson')) &&
    lessonsFrom(owner, counter.trainer).some(
      ({ teaches }) => counter.trainer && subjectOf(owner, counter.trainer, teaches) === 'needed',
    );
  const near = countersInReach(client, from);
  const nearestOf = (counters: Counter[], willDo: (counter: Counter) => boolean): Counter | [] => {
    const isOpen = (counter: Counter): boolean =>
      willDo(counter) && !isAvoided(mind, 'call', callSubject(counter));
    const nearest = near.some(isOpen)
      ? undefined
      : bestOf(counters.filter(isOpen), (counter) => -secondsBetween(mind, from, counter));
    return nearest && Number.isFinite(secondsBetween(mind, from, nearest)) ? nearest : [];
  };
  return [nearestOf(own.trainers, hasLesson), nearestOf(own.smiths, isSmith)].flat();
}
