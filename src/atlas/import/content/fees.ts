import type { Realm } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { byId, keyBy } from '../rows.ts';

/** The client's table goes on, with prices that nobody can pay. */
const BANK_BAG_SLOTS = 6;

/** What repairs and the bank's bag slots cost. */
export async function readFees({ tables }: Sources): Promise<Pick<Realm, 'repair' | 'bankSlotCopper'>> {
  const costs = keyBy(await tables.rows('DurabilityCosts', 'level rates:1-29'), (row) => row.level);
  const factors = byId(await tables.rows('DurabilityQuality', 'id factor'));
  const slots = await tables.rows('BankBagSlotPrices', 'id copper');
  return {
    repair: {
      byLevel: Array.from({ length: costs.size + 1 }, (_, level) => costs.get(level)?.rates ?? []),
      // The servers read every second row.
      byQuality: [...factors.values()].filter(({ id }) => id % 2 === 0).map(({ factor }) => factor),
    },
    bankSlotCopper: slots.slice(0, BANK_BAG_SLOTS).map(({ copper }) => copper),
  };
}
