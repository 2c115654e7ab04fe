import type { Cast } from '../../client/actions.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Player } from '../party/requests.ts';
import type { Address } from './speech.ts';

/** What a command leaves to be done over many frames. `npc` is whom it is to be done with. */
export type Job =
  | { kind: 'cast'; cast: Cast }
  | { kind: 'pull'; target: Guid }
  | { kind: 'come' | 'hearth' | 'lootAll' }
  | { kind: 'equip' | 'unequip' | 'destroy'; items: Guid[] }
  | { kind: 'sell' | 'deposit'; npc: Guid; items: Guid[] }
  | { kind: 'buy' | 'withdraw'; npc: Guid; named: string }
  | { kind: 'repair' | 'listLessons' | 'learn' | 'listBank' | 'bind'; npc: Guid }
  /** Without `quest`, all that are on offer. */
  | { kind: 'accept'; npc: Guid; quest?: string }
  /** Without `reward`, it chooses for itself if `mayChoose`, and else asks. */
  | { kind: 'handIn'; npc: Guid; reward?: string; mayChoose: boolean }
  | { kind: 'drop'; quest: number };

export interface Errand {
  job: Job;
  by: Player;
  replyTo: Address;
  /** It is dropped if it has not been begun by then. */
  untilMs: number;
  /** It comes even before a fight. */
  isPressing?: boolean;
  /** Nobody asked for it, so nothing is said unless something came of it. */
  isUnasked?: boolean;
}
