import type { Place } from '../../../src/atlas/space.ts';
import type { Mark, Vote } from '../../../src/protocol/constants/group.ts';
import type { CastFailure } from '../../../src/protocol/constants/spells.ts';
import type { Guid } from '../../../src/protocol/guid.ts';

export type CastRefusal = keyof typeof CastFailure;
export type Deal =
  'buy' | 'sell' | 'repair' | 'train' | 'talent' | 'bank' | 'mail' | 'bind' | 'fly' | 'trade' | 'auction';
/** Why a cast that had begun did not go off, though nothing was wrong with it. */
export type CutShort = 'targetDied' | 'cancelled' | 'moved' | 'interrupted';
export type SwingError = 'outOfRange' | 'badFacing' | 'badTarget';

/** Something that the realm saw a character do or suffer. Spells, items and entries are atlas ids. */
export type Act =
  | { kind: 'cast'; spell: number; target: Guid }
  | { kind: 'castRefused'; spell: number; reason: CastRefusal }
  | { kind: 'castCutShort'; spell: number; cause: CutShort }
  | { kind: 'shotsStopped'; spell: number; reason: CastRefusal }
  | { kind: 'channelBroken'; spell: number }
  | { kind: 'usedItem'; item: number }
  | { kind: 'itemRefused'; item: number; reason: string }
  | { kind: 'equipped'; item: number; slot: number }
  | { kind: 'destroyed' | 'banked' | 'withdrew'; item: number; count: number }
  | { kind: 'bought' | 'sold' | 'tookMail'; item: number; count: number; copper: number }
  | { kind: 'mailed' | 'traded'; to: string; item: number; count: number; copper: number }
  /** `copper` is the buyout. */
  | { kind: 'auctionListed'; item: number; count: number; copper: number; deposit: number }
  /** A seller's `copper` is less the house's cut. */
  | { kind: 'auctionBid' | 'auctionWon' | 'auctionSold'; item: number; count: number; copper: number }
  | { kind: 'auctionExpired' | 'auctionCancelled'; item: number; count: number }
  | { kind: 'broke'; item: number }
  | { kind: 'repaired'; item: number; points: number; copper: number }
  | { kind: 'trained'; spell: number; copper: number }
  | { kind: 'talent'; talent: number; points: number }
  | { kind: 'boughtBankSlot'; copper: number }
  | { kind: 'bound'; place: Place }
  | { kind: 'learntFlightPoint' | 'landed'; node: number }
  | { kind: 'flew'; from: number; to: number; copper: number }
  | { kind: 'boarded' | 'disembarked'; entry: number; place: Place }
  | { kind: 'tookPortal' | 'portalRefused'; trigger: number }
  | { kind: 'entered'; map: number; instance: number }
  | { kind: 'evicted' | 'resetInstance' | 'cleared'; map: number }
  | { kind: 'wiped'; map: number; cause: string }
  | { kind: 'bossEngaged'; target: Guid; entry: number }
  | { kind: 'bossKilled'; entry: number }
  /** `target` has turned on it, or on its pet, from `from`, or 0 if it had no victim. */
  | { kind: 'drewAggro' | 'petDrewAggro'; target: Guid; from: Guid }
  | { kind: 'taunted'; target: Guid }
  /** `spell` is the one that it stopped, or the hold that its blow broke. */
  | { kind: 'interrupted' | 'brokeControl'; target: Guid; spell: number }
  | { kind: 'healed'; target: Guid; spell: number; points: number; overheal: number }
  | { kind: 'mounted' | 'dismounted'; spell: number }
  | { kind: 'dealRefused'; deal: Deal; reason: string }
  | { kind: 'attackStarted'; target: Guid }
  | { kind: 'swingError'; target: Guid; reason: SwingError }
  | { kind: 'evadedBlow'; target: Guid }
  | { kind: 'killed'; target: Guid; entry: number; experience: number }
  | { kind: 'looted'; item: number; count: number }
  | { kind: 'lootedMoney'; copper: number }
  | { kind: 'lootRefused'; target: Guid }
  | { kind: 'questAccepted' | 'questAdvanced' | 'questFailed' | 'questAbandoned'; quest: number }
  /** `item` is the reward that was chosen, or 0. */
  | { kind: 'questDone'; quest: number; experience: number; copper: number; item: number }
  | { kind: 'questRefused'; quest: number; reason: string }
  | { kind: 'explored'; area: number; experience: number }
  | { kind: 'openedItem'; item: number }
  | { kind: 'usedObject'; target: Guid; entry: number }
  | { kind: 'objectRefused'; target: Guid; reason: string }
  | { kind: 'fallDamage' | 'drowningDamage' | 'lavaDamage'; damage: number }
  | { kind: 'died' | 'released' | 'reclaimed' | 'spiritHealer' | 'resurrected'; place: Place }
  | { kind: 'tamed' | 'petCame' | 'petDied' | 'petLost'; entry: number }
  | { kind: 'petSent' | 'putToFlight'; target: Guid }
  | { kind: 'petCast'; spell: number; target: Guid }
  | { kind: 'petCastRefused'; spell: number; reason: CastRefusal }
  | { kind: 'petLearnt'; spell: number }
  | { kind: 'fedPet'; item: number }
  | { kind: 'skillRose'; skill: number; value: number }
  | { kind: 'crafted'; spell: number; item: number }
  | { kind: 'enchanted'; item: number; enchantment: number }
  | { kind: 'disenchanted'; item: number }
  | { kind: 'skinned'; target: Guid; entry: number }
  | { kind: 'caughtFish' }
  | { kind: 'lostFish'; reason: 'notHooked' | 'escaped' }
  | { kind: 'invited'; to: string }
  | { kind: 'joinedGroup'; leader: string }
  | { kind: 'leftGroup' | 'tookLead' }
  | { kind: 'groupRefused'; reason: string }
  | { kind: 'accepted' | 'declined'; what: 'group' | 'duel' | 'guild'; from: string }
  | { kind: 'marked'; mark: Mark; target: Guid }
  | { kind: 'answeredReadyCheck'; ready: boolean }
  | { kind: 'rolled' | 'wonRoll'; item: number; vote: Vote }
  | { kind: 'questShared'; quest: number }
  | { kind: 'said' | 'toldGroup'; text: string }
  | { kind: 'toldChannel'; channel: string; text: string }
  /** A line that the server took for a command of its own. */
  | { kind: 'commanded'; text: string }
  | { kind: 'emoted'; emote: number; target: Guid }
  | { kind: 'befriended'; name: string }
  | { kind: 'whispered'; to: string; text: string };

export type Deed = Act & { bot: string; atSeconds: number };

export const LINES: ReadonlySet<Act['kind']> = new Set(['said', 'whispered', 'toldGroup', 'toldChannel']);

/** The answers that an honest client can meet through a race. They are counted, but break no rule. */
export const REFUSALS: ReadonlySet<Act['kind']> = new Set([
  'castRefused',
  'petCastRefused',
  'itemRefused',
  'dealRefused',
  'portalRefused',
  'swingError',
  'lootRefused',
  'objectRefused',
  'questRefused',
  'groupRefused',
]);
