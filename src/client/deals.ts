import { OWN_SLOTS_BAG } from '../protocol/constants/items.ts';
import type { Guid } from '../protocol/guid.ts';
import { PlayerField } from '../protocol/update-fields.ts';
import type { Client } from './client.ts';
import { bankSlots, countOf, slotOf, wornSlots } from './inventory.ts';
import { MARKET_PROCEDURES, type MarketTerms } from './market-deals.ts';
import type { Letter } from './observe/dealings.ts';
import type { Procedure, Procedures } from './procedure.ts';
import { QUEST_PROCEDURES, type QuestTerms } from './quest-deals.ts';
import type { WorldView } from './world-view.ts';

/** What each kind of deal is about. `npc` is a mailbox for those that concern mail. */
interface Terms extends QuestTerms, MarketTerms {
  /** Also to put something on: what was in the slot takes the item's place. */
  move: { item: Guid; bag: number; slot: number };
  destroy: { item: Guid };
  load: { entry: number };
  /** `rank` counts from 0. */
  talent: { talent: number; rank: number };
  askForMail: unknown;
  listWares: { npc: Guid };
  sell: { npc: Guid; item: Guid };
  /** An item of 0 is everything, as far as the purse goes. */
  repair: { npc: Guid; item: Guid };
  buy: { npc: Guid; entry: number; lots: number };
  listLessons: { npc: Guid };
  learn: { npc: Guid; spell: number; teaches: number };
  openBank: { npc: Guid };
  deposit: { item: Guid };
  withdraw: { item: Guid };
  listLetters: { npc: Guid };
  takeMoney: { npc: Guid; mail: number };
  takeItem: { npc: Guid; mail: number };
  discardLetter: { npc: Guid; mail: number };
  bind: { npc: Guid };
}

type DealOf<Kind extends keyof Terms> = { kind: Kind } & Terms[Kind];

/** One request about the character's belongings, whose effect shows in the world view. Plain data. */
export type Deal = { [Kind in keyof Terms]: DealOf<Kind> }[keyof Terms];

const withItem = (name: 'CMSG_DESTROYITEM' | 'CMSG_AUTOBANK_ITEM' | 'CMSG_AUTOSTORE_BANK_ITEM') =>
  function ask(client: Client, { item }: { item: Guid }): void {
    const at = slotOf(client.view, item);
    if (at) client.send(name, { bag: at.bag, slot: at.slot, count: 0 });
  };

const isOwned = (view: WorldView, { item }: { item: Guid }): boolean => slotOf(view, item) !== undefined;

/** A stack that joins another loses its guid, and may leave a remainder. */
const countInBank = (view: WorldView): number =>
  bankSlots(view).reduce((count, { item }) => count + (item?.count ?? 0), 0);

const letterOf = ({ dealings }: WorldView, { mail }: { mail: number }): Letter | undefined =>
  dealings.letters?.find((letter) => letter.mail === mail);

const PROCEDURES: Procedures<Terms> = {
  ...QUEST_PROCEDURES,
  ...MARKET_PROCEDURES,
  move: {
    ask(client, { item, bag, slot }) {
      const from = slotOf(client.view, item);
      if (from) client.send('CMSG_SWAP_ITEM', { toBag: bag, toSlot: slot, bag: from.bag, slot: from.slot });
    },
    gauge(view, { item, bag, slot }) {
      const at = slotOf(view, item);
      return at?.bag === bag && at.slot === slot;
    },
  },
  destroy: { ask: withItem('CMSG_DESTROYITEM'), gauge: isOwned },
  load: {
    ask: (client, { entry }) => client.send('CMSG_SET_AMMO', { item: entry }),
    gauge: ({ fields }) => fields[PlayerField.ammo],
  },
  talent: {
    ask: (client, { talent, rank }) => client.send('CMSG_LEARN_TALENT', { talent, rank }),
    gauge: ({ fields }) => fields[PlayerField.talentPoints],
  },
  askForMail: {
    ask: (client) => client.send('MSG_QUERY_NEXT_MAIL_TIME', {}),
    gauge: ({ dealings }) => dealings.hasMail !== undefined,
  },
  listWares: {
    ask: (client, { npc }) => client.send('CMSG_LIST_INVENTORY', { npc }),
    gauge: ({ dealings }) => dealings.wares !== undefined,
  },
  sell: {
    ask: (client, { npc, item }) => client.send('CMSG_SELL_ITEM', { npc, itemGuid: item, count: 0 }),
    gauge: isOwned,
  },
  repair: {
    ask: (client, { npc, item }) => client.send('CMSG_REPAIR_ITEM', { npc, itemGuid: item }),
    gauge: (view) => wornSlots(view).reduce((sum, { item }) => sum + (item?.durability ?? 0), 0),
  },
  buy: {
    ask: (client, { npc, entry, lots }) => client.send('CMSG_BUY_ITEM', { npc, item: entry, bundles: lots }),
    gauge: (view, { entry }) => countOf(view, entry),
  },
  listLessons: {
    ask: (client, { npc }) => client.send('CMSG_TRAINER_LIST', { npc }),
    gauge: ({ dealings }) => dealings.lessons !== undefined,
  },
  // CMaNGOS takes the price and says yes, but teaches by a cast that ends a little later.
  learn: {
    ask(client, { npc, spell }) {
      client.send('CMSG_TRAINER_BUY_SPELL', { npc, spell });
      // Each lesson may open others.
      client.view.dealings.lessons = undefined;
    },
    gauge: ({ spells }, { teaches }) => spells.has(teaches),
  },
  openBank: {
    ask: (client, { npc }) => client.send('CMSG_BANKER_ACTIVATE', { npc }),
    gauge: ({ dealings }) => dealings.isBankOpen === true,
  },
  deposit: { ask: withItem('CMSG_AUTOBANK_ITEM'), gauge: countInBank },
  withdraw: { ask: withItem('CMSG_AUTOSTORE_BANK_ITEM'), gauge: countInBank },
  listLetters: {
    ask: (client, { npc }) => client.send('CMSG_GET_MAIL_LIST', { mailbox: npc }),
    gauge: ({ dealings }) => dealings.letters !== undefined,
  },
  takeMoney: {
    ask: (client, { npc, mail }) => client.send('CMSG_MAIL_TAKE_MONEY', { mailbox: npc, mail }),
    gauge: (view, deal) => letterOf(view, deal)?.copper ?? 0,
  },
  takeItem: {
    ask: (client, { npc, mail }) => client.send('CMSG_MAIL_TAKE_ITEM', { mailbox: npc, mail }),
    gauge: (view, deal) => letterOf(view, deal)?.item ?? 0,
  },
  discardLetter: {
    ask: (client, { npc, mail }) => client.send('CMSG_MAIL_DELETE', { mailbox: npc, mail }),
    gauge: (view, deal) => letterOf(view, deal) !== undefined,
  },
  bind: {
    ask: (client, { npc }) => client.send('CMSG_BINDER_ACTIVATE', { npc }),
    gauge: ({ dealings: { home } }) => (home ? home.x + home.y : 0),
  },
};

const procedureOf = (deal: Deal): Procedure<Deal> => PROCEDURES[deal.kind] as Procedure<Deal>;

export const propose = (client: Client, deal: Deal): void => procedureOf(deal).ask(client, deal);

/** A reading that is different once the deal has gone through. */
export const gaugeOf = (view: WorldView, deal: Deal): number => Number(procedureOf(deal).gauge(view, deal));

export const putOn = (item: Guid, slot: number): Deal => ({ kind: 'move', item, bag: OWN_SLOTS_BAG, slot });

/** The servers need no word of it. */
export function closeWindows({ dealings }: WorldView): void {
  dealings.wares = dealings.lessons = dealings.letters = dealings.isBankOpen = dealings.house = undefined;
}
