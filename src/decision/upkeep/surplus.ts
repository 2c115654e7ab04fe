import { bankSlots } from '../../client/inventory.ts';
import type { Mind } from '../memory.ts';
import type { Belonging, Belongings } from './belongings.ts';
import { isKeepsake, isPrecious } from './goods.ts';
import { wasRefused } from './refusals.ts';

export const isBankFull = ({ client }: Mind): boolean =>
  bankSlots(client.view).every(({ guid }) => guid !== 0);

/** For a vendor, the auction house or the post. */
export function thingsToPartWith(mind: Mind, belongings: Belongings): Belonging[] {
  const unbankable = isBankFull(mind) ? belongings.carriedTo('bank') : [];
  return [...belongings.carriedTo('sell'), ...unbankable].filter(
    ({ item, guid }) =>
      item.sellCopper > 0 &&
      !isPrecious(mind.client.atlas, item) &&
      !isKeepsake(item) &&
      !wasRefused(mind, 'sell', guid),
  );
}
