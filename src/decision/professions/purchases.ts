import type { ItemCount } from '../../atlas/content.ts';
import { distance } from '../../atlas/space.ts';
import { countOf, roomOnStacks, wornSlots } from '../../client/inventory.ts';
import type { Mind } from '../memory.ts';
import { type Counter, counterOf, Service } from '../upkeep/directory.ts';
import { MOST_LOTS } from '../upkeep/goods.ts';
import type { Errand, Market } from '../upkeep/market.ts';
import { sumOf } from '../upkeep/scores.ts';
import type { Outing } from '../upkeep/shopping.ts';
import { planIn } from './materials.ts';
import type { Step } from './plan.ts';

const AT_COUNTER_YARDS = 50;

export type TownStep = Extract<Step, { counter: number }>;

/** What is bought may have been put on at once. */
export const lackOf = ({ client: { view } }: Mind, { id, count }: ItemCount): number =>
  count - countOf(view, id) - wornSlots(view).filter(({ item }) => item?.entry === id).length;

export function isSettled(mind: Mind, step: TownStep): boolean {
  const teaches = step.kind === 'learn' ? step.offer.teaches : step.teaches;
  return mind.client.view.spells.has(teaches ?? 0) || (step.kind === 'buy' && lackOf(mind, step.until) <= 0);
}

/** The lessons and purchases that come before anything else in the plan. */
export function dueInTown(mind: Mind): TownStep[] {
  const steps = planIn(mind)?.steps ?? [];
  const end = steps.findIndex((step) => !('counter' in step));
  return (steps.slice(0, end < 0 ? undefined : end) as TownStep[]).filter((step) => !isSettled(mind, step));
}

/** At the atlas's prices, or in a `market` at those that the server has listed. Nothing if it is not on offer. */
export function termsOf(
  mind: Mind,
  step: TownStep,
  market?: Market,
): { copper: number; slots: number; deal: Pick<Errand, 'lesson' | 'purchase'> } | undefined {
  const counter = counterOf(mind.client.atlas, step.counter);
  if (step.kind === 'learn') {
    const { offer } = step;
    const lesson =
      counter === market?.at
        ? market.lessonsOf(counter).find(({ teaches }) => teaches === offer.teaches)
        : offer;
    return lesson && { copper: lesson.copper, slots: 0, deal: { lesson } };
  }
  const ware = (market?.waresOf(counter) ?? counter.wares).find(({ item }) => item.id === step.until.id);
  if (!ware) return undefined;
  const { id: entry, lot = 1, stackSize } = ware.item;
  const lots = Math.min(Math.ceil(lackOf(mind, step.until) / lot), Math.floor(ware.stock / lot), MOST_LOTS);
  const slots = Math.max(0, Math.ceil((lots * lot - roomOnStacks(mind.client, entry)) / stackSize));
  return lots > 0 ? { copper: lots * ware.copper, slots, deal: { purchase: { entry, lots } } } : undefined;
}

export const copperFor = (mind: Mind, steps: TownStep[]): number =>
  sumOf(steps, (step) => termsOf(mind, step)?.copper ?? 0);

/** Lists what the plan wants of the counter that the character is at, in order, and puts money by for the rest. */
export function supplyTrades({ mind, market, budget }: Outing): void {
  const due = dueInTown(mind);
  const willing: Counter[] = due.length > 0 ? market.offering(Service.vendor | Service.trainer, 'trade') : [];
  let isBlocked = false;
  for (const step of due) {
    const counter = counterOf(mind.client.atlas, step.counter);
    const isHere = willing.includes(counter) && distance(counter, market.from) < AT_COUNTER_YARDS;
    const terms: ReturnType<typeof termsOf> =
      isHere && !(isBlocked && step.kind === 'learn') ? termsOf(mind, step, market) : undefined;
    const isListed: boolean =
      terms !== undefined &&
      terms.copper <= budget.forTrades('inHand') &&
      budget.allow(
        { kind: 'trade', counter, yards: 0, isNeeded: true, ...terms.deal },
        terms.copper,
        terms.slots,
      );
    // A lesson may be open only after the one before it.
    isBlocked ||= step.kind === 'learn' && !isListed;
    if (!isListed) budget.earmarked += copperFor(mind, [step]);
  }
}
