import type { Deal } from '../../client/deals.ts';
import { guidLowWord } from '../../protocol/guid.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';

const REFUSED_MS = 600_000;
const KINDS = 64;
const KIND_NUMBERS: Record<Deal['kind'], number> = {
  move: 0,
  destroy: 1,
  load: 2,
  talent: 3,
  askForMail: 4,
  listWares: 5,
  sell: 6,
  repair: 7,
  buy: 8,
  listLessons: 9,
  learn: 10,
  openBank: 11,
  deposit: 12,
  withdraw: 13,
  listLetters: 14,
  takeMoney: 15,
  takeItem: 16,
  discardLetter: 17,
  bind: 18,
  openHouse: 30,
  listOwnAuctions: 31,
  search: 32,
  auction: 33,
  buyOut: 34,
  sendItem: 35,
  askName: 36,
  askMarks: 40,
  greet: 41,
  say: 42,
  readQuest: 43,
  acceptQuest: 44,
  reportTrigger: 45,
  presentQuest: 46,
  askReward: 47,
  takeReward: 48,
  abandonQuest: 49,
};

/** The item, ware, spell, talent or letter that a deal is about, or else whom it is with. */
function topicOf(deal: Deal): number {
  if ('item' in deal) return deal.item;
  if ('entry' in deal) return deal.entry;
  if ('spell' in deal) return deal.spell;
  if ('talent' in deal) return deal.talent;
  if ('quest' in deal) return deal.quest;
  if ('auction' in deal) return deal.auction;
  if ('mail' in deal) return deal.mail;
  return 'npc' in deal ? deal.npc : 0;
}

const subjectOf = (kind: Deal['kind'], topic: number): number =>
  guidLowWord(topic) * KINDS + KIND_NUMBERS[kind] + 1;

/** A deal that the server refused or ignored is not proposed again for a while. */
export const noteRefusal = (mind: Mind, deal: Deal): void =>
  avoid(mind, 'tidy', subjectOf(deal.kind, topicOf(deal)), REFUSED_MS);

export const wasRefused = (mind: Mind, kind: Deal['kind'], topic: number): boolean =>
  isAvoided(mind, 'tidy', subjectOf(kind, topic));

export const isUntried = (mind: Mind, deal: Deal): boolean => !wasRefused(mind, deal.kind, topicOf(deal));
