import type { Assignment } from '../../machines/activities/catalog.ts';
import type { Atlas } from '../../src/atlas/atlas.ts';
import type { Shelf } from '../../src/store/shelf.ts';
import type { BotActor } from '../bot-actor.ts';
import type { Duty } from '../duty.ts';
import type { Policy } from '../fleet-options.ts';
import type { Notice } from '../notice.ts';
import type { RunNotes } from './run-notes.ts';

/** What the parties need of the fleet. Bots are named in lower case. */
export interface PartyOptions {
  atlas: Atlas;
  /** In the roster's order. */
  bots: ReadonlyMap<string, BotActor>;
  /** It may change at any time. */
  policy: Readonly<Pick<Policy, 'mix' | 'groupsWith' | 'onTeleport'>>;
  notes: Shelf<RunNotes>;
  /** No party is made in a drain. */
  isOpen(): boolean;
  dutyOf(bot: string): Duty;
  /** Has the StateManager give a bot its party's Activity, or its own again. */
  engage(bot: string, assignment: Assignment | undefined): void;
  /** A bot has no party any more. */
  onFreed(bot: string): void;
  logOut(bot: string, forMs: number): void;
  onNotice(notice: Notice): void;
  /** A fault in a party's decision is that bot's crash. Returns whether there was none. */
  guard(bot: string, work: () => void): boolean;
}

/** What it would be doing with no party. */
export const ownAssignmentOf = ({ mandate, choice }: Duty): Assignment =>
  choice?.assignment ?? mandate.assignment;

/** Whether a bot under `auto` joins, or brings a party to, a player whom the config does not name. */
export const isOpenToAll = ({ policy }: PartyOptions): boolean => policy.groupsWith !== 'masters';

export const isUnderAuto = ({ mandate }: Duty): boolean => mandate.assignment.type === 'auto';
