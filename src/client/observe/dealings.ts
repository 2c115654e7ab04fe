import type { Place } from '../../atlas/space.ts';
import { AuctionNews } from '../../protocol/constants/market.ts';
import { MailAction, MailResult, MailSender } from '../../protocol/constants/town.ts';
import { Fact } from '../facts.ts';
import type { WorldView } from '../world-view.ts';
import type { MarketNews } from './market.ts';
import type { Observations } from './witness.ts';

export interface Letter {
  mail: number;
  subject: string;
  isFromPlayer: boolean;
  copper: number;
  item: number;
  count: number;
  cashOnDelivery: number;
}

/** What tradesmen and mailboxes have told the character. A list lasts until it walks away. */
export interface Dealings extends MarketNews {
  /** `copper` is for one lot, and `stock` is infinite for most. */
  wares?: { item: number; copper: number; stock: number }[];
  /** `state` is a `LessonState`. */
  lessons?: { spell: number; copper: number; state: number }[];
  letters?: Letter[];
  isBankOpen?: true;
  /** Unknown until the server has been asked. */
  hasMail?: boolean;
  /** Where the hearthstone leads. */
  home?: Place;
  /** How often the server has said no. */
  refusals: number;
}

export function hear(view: WorldView, news: Partial<Dealings>): void {
  Object.assign(view.dealings, news);
  view.changed |= Fact.dealings;
}

export const hearRefusal = ({ view }: { view: WorldView }): void =>
  hear(view, { refusals: view.dealings.refusals + 1 });

/** Nothing is ever paid for on delivery. */
export const isWorthOpening = ({ copper, item, cashOnDelivery }: Letter): boolean =>
  cashOnDelivery === 0 && (copper > 0 || item !== 0);

const hearLetters = (view: WorldView, letters: Letter[]): void =>
  hear(view, { letters, hasMail: letters.some(isWorthOpening) });

export const dealingObservations: Observations = {
  SMSG_LIST_INVENTORY: ({ view }, { wares }) =>
    hear(view, {
      wares: wares.map(({ item, price, stock }) => ({
        item,
        copper: price,
        stock: stock < 0 ? Number.POSITIVE_INFINITY : stock,
      })),
    }),
  SMSG_TRAINER_LIST: ({ view }, { lessons }) =>
    hear(view, { lessons: lessons.map(({ spell, price, state }) => ({ spell, copper: price, state })) }),
  SMSG_SHOW_BANK: ({ view }) => hear(view, { isBankOpen: true }),
  SMSG_MAIL_LIST_RESULT({ view }, { letters }) {
    for (const { senderType, subject, attachment } of letters) {
      if (senderType === MailSender.auction && subject.endsWith(`:${AuctionNews.expired}`))
        view.dealings.unsold = (view.dealings.unsold ?? new Set<number>()).add(attachment.item);
    }
    hearLetters(
      view,
      letters.map(({ mail, subject, player, money, attachment, cashOnDelivery }) => ({
        mail,
        subject,
        // A letter from the console has no sender.
        isFromPlayer: Boolean(player),
        copper: money,
        item: attachment.item,
        count: attachment.count,
        cashOnDelivery,
      })),
    );
  },
  SMSG_SEND_MAIL_RESULT(witness, { mail, action, result }) {
    const { view } = witness;
    if (result !== MailResult.ok) return hearRefusal(witness);
    const after = (letter: Letter): Letter[] => {
      if (letter.mail !== mail) return [letter];
      if (action === MailAction.takeMoney) return [{ ...letter, copper: 0 }];
      return action === MailAction.takeItem ? [{ ...letter, item: 0, count: 0 }] : [];
    };
    if (view.dealings.letters) hearLetters(view, view.dealings.letters.flatMap(after));
  },
  SMSG_RECEIVED_MAIL: ({ view }) => hear(view, { hasMail: true }),
  MSG_QUERY_NEXT_MAIL_TIME: ({ view }, { waitSeconds }) => hear(view, { hasMail: waitSeconds === 0 }),
  SMSG_BINDPOINTUPDATE: ({ view }, { map, position }) => hear(view, { home: { map, ...position } }),
  SMSG_BUY_FAILED: hearRefusal,
  SMSG_SELL_ITEM: hearRefusal,
  SMSG_TRAINER_BUY_FAILED: hearRefusal,
};
