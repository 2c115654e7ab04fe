import type { Vendor } from '../../../../src/atlas/content.ts';
import { type Mapping, type Row, unexportable } from '../rows.ts';

/** Both servers drop the wares past this many. */
export const MOST_WARES = 128;

const wareRows = ({ id, wares }: Vendor): Row[] =>
  wares.length > MOST_WARES
    ? unexportable(`over ${MOST_WARES} wares of creature ${id}`)
    : wares.map(({ item, stock = 0, restockSeconds = 0 }, slot) => ({
        entry: id,
        slot,
        item,
        maxcount: stock,
        incrtime: restockSeconds,
      }));

export const services: Mapping = ({ vendors, realm: { repair, bankSlotCopper = [] } }) => ({
  npc_vendor: vendors.flatMap(wareRows),
  'BankBagSlotPrices.dbc': bankSlotCopper.map((copper, i) => ({ id: i + 1, copper })),
  'DurabilityCosts.dbc':
    repair?.byLevel.flatMap((rates, level) => (rates.length > 0 ? [{ level, rates }] : [])) ?? [],
  'DurabilityQuality.dbc':
    repair?.byQuality.map((factor, quality) => ({ id: 2 * (quality + 1), factor })) ?? [],
});
