import { lifeOf } from '../../client/units.ts';
import { reviewRecall } from '../follow/stride.ts';
import { isPassenger } from '../holds.ts';
import type { Mind } from '../memory.ts';
import type { Objective, ObjectiveType } from '../objective.ts';
import { endErrand } from './errands/progress.ts';

/** No order cuts these short. */
const UNBROKEN: ObjectiveType[] = ['ride', 'breathe', 'breakOut', 'receive'];

/** Whether a new order has the Activity choose again at once. */
export function isOverruled({ memory: { orders }, client }: Mind, current: Objective): boolean {
  if (!orders?.isNews || UNBROKEN.includes(current.type) || isPassenger(client)) return false;
  return lifeOf(client.view) === 'alive' || orders.revival !== undefined;
}

/** As the Activity chooses: drops what no longer holds. */
export function takeStockOfOrders(mind: Mind): void {
  const { orders } = mind.memory;
  if (!orders) return;
  const { view, nowMs } = mind.client;
  const isAlive = lifeOf(view) === 'alive';
  if (isAlive) orders.revival = undefined;
  // The same guid may come back to life.
  if (!isAlive || !view.units.get(orders.target ?? 0)?.health) orders.target = undefined;
  orders.isNews = false;
  reviewRecall(mind);
  for (const errand of orders.errands)
    if (!isAlive || nowMs >= errand.untilMs) endErrand(mind, errand, 'I did not get to do that.');
}

/** What it has been told to do, which comes before any Activity's own work. */
export function nextOrder({ memory: { orders }, client }: Mind): Objective | undefined {
  if (!orders) return undefined;
  if (orders.pull?.target) {
    const { target, camp } = orders.pull;
    orders.pull.target = undefined;
    const pull = { puller: client.view.self.guid, target, from: camp, foes: [target] };
    return { type: 'pull', subject: target, pull, camp, isOrdered: true };
  }
  const [errand] = orders.errands;
  if (errand) return { type: 'obey', subject: errand.id };
  const { guide, recalledAtMs } = orders;
  return guide && recalledAtMs !== undefined ? { type: 'keepUp', subject: guide.guid, guide } : undefined;
}
