import type { Repertoire } from '../machines/repertoire.ts';
import type { Trouble } from '../machines/session/account.ts';
import type { Choice } from '../profiles/engine.ts';
import type { Atlas } from '../src/atlas/atlas.ts';
import type { Mix } from '../src/decision/auto/mix.ts';
import type { MarketPolicy } from '../src/decision/market/share.ts';
import type { Failure } from '../src/decision/memory.ts';
import type { PersonaPolicy } from '../src/decision/persona/sketch.ts';
import type { Address, Network } from '../src/runtime/link.ts';
import type { Secrets } from '../src/runtime/random.ts';
import type { Shelf } from '../src/store/shelf.ts';
import type { Geometry } from '../wasm/geometry.ts';
import type { BotTap } from './bot-actor.ts';
import type { Audit } from './drain.ts';
import type { Duty } from './duty.ts';
import type { LoaderOrders } from './loader.ts';
import type { Notice } from './notice.ts';
import type { RunNotes } from './party/run-notes.ts';
import type { StoredPersona } from './personas.ts';
import type { RosterEntry } from './roster.ts';
import type { TalkPolicy } from './talk/talk-policy.ts';
import type { Voice } from './talk/voice.ts';

/** What a fleet takes over from the last one. */
export interface FleetShelves {
  duties: Shelf<Duty>;
  loader: Shelf<LoaderOrders>;
  notes: Shelf<RunNotes>;
  personas?: Shelf<StoredPersona>;
}

/** What the operator may change while a fleet runs. */
export interface Policy {
  /** How many bots may be online at once; all of them by default. */
  slots?: number;
  loginsPerSecond?: number;
  /** What the operator wants of the bots under `auto`. */
  mix?: Mix;
  /** What the operator allows them at the auction house, in the mail and in trade. */
  market?: Partial<MarketPolicy>;
  /** Without it, only a bot whose entry describes one has a persona. */
  personas?: PersonaPolicy;
  /** The players whom every bot obeys. */
  masters?: string[];
  /** Whose invitations and calls the bots under `auto` answer; anybody's by default. */
  groupsWith?: 'anyone' | 'masters';
  /** Without it, bots answer only commands, and whether they are bots. */
  talk?: Partial<TalkPolicy>;
  /** Words their talk in place of the built-in lines. */
  voice?: Voice;
  /** A master has summoned a bot, and the operator allows that to be a teleport. */
  onTeleport?(bot: string, player: string): void;
  /** In place of the atlas's. */
  tactics?: Atlas['encounters'];
}

export interface FleetOptions extends Policy {
  atlas: Atlas;
  /** The atlas's, if the embedded realm is to use the same. */
  geometry?: Geometry;
  network: Network;
  /** The logon server. */
  realm: Address;
  realmName?: string;
  roster: RosterEntry[];
  /** With what scripts add. */
  repertoire?: Repertoire;
  seed: number;
  secretsFor(account: string): Secrets;
  shelves?: FleetShelves;
  /** Minutes since some midnight, for `mix.online`; by default the fleet's own clock. */
  localMinutes?(): number;
  /** Where the fleet's clock starts. */
  nowMs?: number;
  tapsFor?(entry: RosterEntry): BotTap[];
  onNotice?(notice: Notice): void;
  onFailure?(bot: string, failure: Failure): void;
  onFollowed?(bot: string, choice: Choice): void;
  /** Why a bot must not try to log in, if that is known from before. */
  refusalOf?(entry: RosterEntry): string | undefined;
  /** The realm has turned a bot away for good. */
  onRefused?(entry: RosterEntry, trouble: Trouble): void;
  onAudit?(audit: Audit): void;
}
