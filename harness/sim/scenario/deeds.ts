import type { Atlas } from '../../../src/atlas/atlas.ts';
import { CastFailure } from '../../../src/protocol/constants/spells.ts';
import type { Act, SwingError } from '../../realm/books/deeds.ts';
import { firstRankOf, hyphenated, nameOf } from './names.ts';
import type { Play } from './play.ts';
import type { Values } from './verb.ts';

export type DeedKind = Act['kind'];

export const DETAILS = {
  spell: 'spell?',
  item: 'item?',
  target: 'unit?',
  creature: 'creature?',
  object: 'object?',
  quest: 'quest?',
  reason: 'reason?',
  text: 'text?',
  what: 'invitation?',
  vote: 'vote?',
  ready: 'yesOrNo?',
} as const;

type Details = Values<typeof DETAILS>;

/** Every deed that the realm records, with the details by which an expectation can narrow it. */
export const DEEDS: Record<DeedKind, (keyof Details)[]> = {
  cast: ['spell', 'target'],
  castRefused: ['spell', 'reason'],
  castCutShort: ['spell'],
  shotsStopped: ['spell', 'reason'],
  resurrected: [],
  channelBroken: ['spell'],
  usedItem: ['item'],
  itemRefused: ['item'],
  equipped: ['item'],
  destroyed: ['item'],
  bought: ['item'],
  sold: ['item'],
  broke: ['item'],
  repaired: ['item'],
  trained: ['spell'],
  talent: [],
  banked: ['item'],
  withdrew: ['item'],
  boughtBankSlot: [],
  tookMail: ['item'],
  mailed: ['item'],
  traded: ['item'],
  auctionListed: ['item'],
  auctionBid: ['item'],
  auctionWon: ['item'],
  auctionSold: ['item'],
  auctionExpired: ['item'],
  auctionCancelled: ['item'],
  bound: [],
  learntFlightPoint: [],
  flew: [],
  landed: [],
  boarded: [],
  disembarked: [],
  tookPortal: [],
  portalRefused: [],
  entered: [],
  evicted: [],
  resetInstance: [],
  cleared: [],
  wiped: [],
  bossEngaged: ['target', 'creature'],
  bossKilled: ['creature'],
  drewAggro: ['target'],
  petDrewAggro: ['target'],
  taunted: ['target'],
  interrupted: ['spell', 'target'],
  brokeControl: ['spell', 'target'],
  healed: ['spell', 'target'],
  lavaDamage: [],
  mounted: ['spell'],
  dismounted: ['spell'],
  dealRefused: [],
  attackStarted: ['target'],
  swingError: ['target', 'reason'],
  evadedBlow: ['target'],
  killed: ['target', 'creature'],
  looted: ['item'],
  lootedMoney: [],
  lootRefused: ['target'],
  openedItem: ['item'],
  usedObject: ['object'],
  objectRefused: [],
  questAccepted: ['quest'],
  questAdvanced: ['quest'],
  questFailed: ['quest'],
  questAbandoned: ['quest'],
  questDone: ['quest', 'item'],
  questRefused: ['quest'],
  explored: [],
  fallDamage: [],
  drowningDamage: [],
  died: [],
  released: [],
  reclaimed: [],
  spiritHealer: [],
  tamed: ['creature'],
  petCame: ['creature'],
  petDied: ['creature'],
  petLost: ['creature'],
  petSent: ['target'],
  putToFlight: ['target'],
  petCast: ['spell', 'target'],
  petCastRefused: ['spell', 'reason'],
  petLearnt: ['spell'],
  fedPet: ['item'],
  skillRose: [],
  crafted: ['spell', 'item'],
  enchanted: ['item'],
  disenchanted: ['item'],
  skinned: ['target', 'creature'],
  caughtFish: [],
  lostFish: [],
  invited: [],
  joinedGroup: [],
  leftGroup: [],
  tookLead: [],
  groupRefused: [],
  accepted: ['what'],
  declined: ['what'],
  marked: ['target'],
  answeredReadyCheck: ['ready'],
  rolled: ['item', 'vote'],
  wonRoll: ['item', 'vote'],
  questShared: ['quest'],
  said: ['text'],
  toldGroup: ['text'],
  whispered: ['text'],
  toldChannel: ['text'],
  commanded: ['text'],
  emoted: [],
  befriended: [],
};

const SWING_ERRORS: SwingError[] = ['outOfRange', 'badFacing', 'badTarget'];

export const REASONS: string[] = [...new Set([...SWING_ERRORS, ...Object.keys(CastFailure)])];

/** A spell matches in any rank, and a text anywhere in the line. */
export function matches(
  play: Play,
  act: Act,
  { spell, item, target, creature, object, quest, reason, text, what, vote, ready }: Details,
): boolean {
  const rankOne = (id: number): number => firstRankOf(play.atlas, id);
  return (
    (spell === undefined || ('spell' in act && rankOne(act.spell) === rankOne(spell))) &&
    (item === undefined || ('item' in act && act.item === item)) &&
    (target === undefined ||
      ('target' in act && play.hasAppeared(target) && act.target === play.guidOf(target))) &&
    (creature === undefined || ('entry' in act && act.entry === creature)) &&
    (object === undefined || ('entry' in act && act.entry === object)) &&
    (quest === undefined || ('quest' in act && act.quest === quest)) &&
    (reason === undefined || ('reason' in act && act.reason === reason)) &&
    (what === undefined || ('what' in act && act.what === what)) &&
    (vote === undefined || ('vote' in act && act.vote === vote)) &&
    (ready === undefined || ('ready' in act && act.ready === ready)) &&
    (text === undefined || ('text' in act && act.text.toLowerCase().includes(text.toLowerCase())))
  );
}

export function describeDetails(atlas: Atlas, values: Details & { deed: DeedKind }): string {
  const { deed, spell, item, target, creature, object, quest, reason, text, what, vote, ready } = values;
  return [
    hyphenated(deed),
    spell && nameOf(atlas, 'spells', spell),
    item && nameOf(atlas, 'items', item),
    creature && nameOf(atlas, 'creatures', creature),
    object && nameOf(atlas, 'gameObjects', object),
    quest && nameOf(atlas, 'quests', quest),
    target && `on ${target}`,
    reason && `for ${hyphenated(reason)}`,
    text && JSON.stringify(text),
    what,
    vote,
    ready !== undefined && (ready ? 'as ready' : 'as not ready'),
  ]
    .filter(Boolean)
    .join(' ');
}
