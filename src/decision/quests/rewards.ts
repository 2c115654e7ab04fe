import type { ItemCount, Quest } from '../../atlas/content.ts';
import type { Deal } from '../../client/deals.ts';
import { freeSlots } from '../../client/inventory.ts';
import type { Mind } from '../memory.ts';
import { Belongings } from '../upkeep/belongings.ts';
import { gainFrom } from '../upkeep/outfit.ts';
import { isUntried } from '../upkeep/refusals.ts';
import { bestOf, sumOf } from '../upkeep/scores.ts';
import { sparesOf } from '../upkeep/spoils.ts';

/** Any gain in gear is worth more than any price. */
const UPGRADE = 1e9;

/** The place in the list of the reward that betters its outfit most, or else of the one that sells for most. */
export function bestChoice(mind: Mind, { reward: { choices = [] } }: Quest): number {
  if (choices.length < 2) return 0;
  const { owner, ideal } = new Belongings(mind);
  const best = bestOf(choices, ({ id, count }) => {
    const item = owner.atlas.find('items', id);
    if (!item) return -1;
    const gain = gainFrom(owner, ideal, item, Math.max(owner.level, item.requiredLevel));
    return gain > 0 ? UPGRADE * (1 + gain) : item.sellCopper * count;
  });
  return choices.indexOf(best as ItemCount);
}

export function rewardItems({ reward: { items = [], choices = [] } }: Quest, choice: number): ItemCount[] {
  return [...items, ...choices.slice(choice, choice + 1)];
}

/**
 * What to throw away before some items fit, the cheapest first. The servers want the room before they take what the
 * quest asked for, and vMaNGOS wants a free slot even for what would stack.
 */
export function roomFor(mind: Mind, items: ItemCount[]): Deal | 'enough' | 'none' {
  const { client } = mind;
  const slots = sumOf(items, ({ id, count }) =>
    Math.ceil(count / (client.atlas.find('items', id)?.stackSize ?? 1)),
  );
  const lacking = slots - freeSlots(client);
  if (lacking <= 0) return 'enough';
  const discards = sparesOf(mind, new Belongings(mind))
    .map(({ thing }): Deal => ({ kind: 'destroy', item: thing.guid }))
    .filter((deal) => isUntried(mind, deal));
  return discards.length >= lacking ? discards[0] : 'none';
}
