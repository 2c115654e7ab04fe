import { bankSlots } from '../../client/inventory.ts';
import type { Mind } from '../memory.ts';
import type { Belonging, Belongings } from './belongings.ts';
import { isKeepsake } from './goods.ts';
import { wasRefused } from './refusals.ts';

export const isBankFull = ({ client }: Mind): boolean =>
  bankSlots(client.view).every(({ guid }) => guid !== 0);

/** For a vendor, the auction house or the post. */
export function thingsToPartWith(mind: Mind, belongings: Belongings): Belonging[] {
  const deposits = belongings.carriedTo('bank');
  const unbankable = deposits.length > 0 && isBankFull(mind) ? deposits : [];
  return [...belongings.carriedTo('sell'), ...unbankable].filter(
    (thing) =>
      thing.item.sellCopper > 0 &&
      !belongings.isPrecious(thing) &&
      !isKeepsake(thing.item) &&
      !wasRefused(mind, 'sell', thing.guid),
  );
}
