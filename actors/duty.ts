import { isDeepStrictEqual } from 'node:util';
import { type Assignment, UNASSIGNED } from '../machines/activities/catalog.ts';
import type { Mandate } from '../machines/session/session-chart.ts';
import type { Pursuit } from '../src/decision/auto/options.ts';

// One bot's side of the control handshake, as pure functions. A duty is stored, so it is never changed in place.

/** How many of a bot's past commands are remembered, so that sending one again changes nothing. */
const REMEMBERED = 32;
const FROM_CONFIG = 'config';

export type Request = { command: 'start' | 'replace'; activity: Assignment } | { command: 'cancel' };
export type Rejection = 'unknown_bot' | 'busy' | 'nothing_to_cancel' | 'id_reused' | 'stopped';

/** A command and what has become of it. */
export interface Receipt {
  id: string;
  request: Request;
  status: 'accepted' | 'cancelling' | 'finished' | 'cancelled' | 'rejected';
  reason?: Rejection;
}

/** What the decision engine has a bot do while its mandate is `auto`. */
export interface Choice extends Mandate {
  assignment: Pursuit;
  zone?: number;
  why: string;
}

export interface Duty {
  /** The roster's Activity when this duty began. If the operator edits that, it wins over older commands. */
  configured: Assignment;
  mandate: Mandate;
  choice?: Choice;
  /** What its party has it do meanwhile. A command ends that, and so does a restart. */
  engagement?: Mandate;
  /** Oldest first. */
  receipts: Receipt[];
  /** How many ids have been made up for commands that brought none. */
  issued: number;
}

/** Plain `idle` is what a bot does when it has been given nothing, so it is never in the way. */
const isFree = (assignment: Assignment): boolean => isDeepStrictEqual(assignment, UNASSIGNED);
const isOpen = ({ status }: Receipt): boolean => status === 'accepted' || status === 'cancelling';

/** What the bot is told to run. */
export const inForce = ({ mandate, choice, engagement }: Duty): Mandate =>
  engagement ?? (choice ? { id: choice.id, assignment: choice.assignment, isChosen: true } : mandate);

/** Who gave a mandate, as its id tells. */
export function authorOf({ id }: Mandate): 'config' | 'auto' | 'party' | 'operator' {
  if (id === FROM_CONFIG || id.startsWith(`${FROM_CONFIG} `)) return 'config';
  return id.startsWith('auto ') ? 'auto' : id.startsWith('party ') ? 'party' : 'operator';
}

/** A party's `replace`. With no assignment, the bot goes back to its own. */
export function considerEngagement(duty: Duty, assignment: Assignment | undefined): Duty {
  if (isDeepStrictEqual(assignment, duty.engagement?.assignment)) return duty;
  const { engagement: _, ...own } = duty;
  const issued = duty.issued + 1;
  return assignment ? { ...own, issued, engagement: { id: `party ${issued}`, assignment } } : own;
}

/** The engine's `replace`. It leaves the operator's commands and their receipts alone, and yields to them. */
export function considerChoice(duty: Duty, choice: Omit<Choice, 'id'>): Duty {
  if (duty.mandate.assignment.type !== 'auto') return duty;
  const issued = duty.issued + 1;
  // An id that a caller brings has no space.
  return Object.assign({}, duty, { issued, choice: { id: `auto ${issued}`, ...choice } });
}

export function resumeDuty(stored: Duty | undefined, configured: Assignment): Duty {
  if (stored && isDeepStrictEqual(stored.configured, configured))
    return considerEngagement(stored, undefined);
  const mandate = { id: FROM_CONFIG, assignment: configured };
  return { configured, mandate, receipts: superseded(stored?.receipts ?? []), issued: stored?.issued ?? 0 };
}

/** The roster's Activity has been edited in mid-run. A new id keeps the end of the old one from counting for it. */
export function considerConfig(duty: Duty, configured: Assignment): Duty {
  if (isDeepStrictEqual(duty.configured, configured)) return duty;
  const issued = duty.issued + 1;
  const mandate = { id: `${FROM_CONFIG} ${issued}`, assignment: configured };
  return { ...resumeDuty(duty, configured), issued, mandate };
}

/** A cancel that is overtaken has done its work all the same. */
const superseded = (receipts: Receipt[]): Receipt[] =>
  receipts.map((receipt) =>
    receipt.status === 'accepted' && receipt.request.command !== 'cancel'
      ? { ...receipt, status: 'cancelling' }
      : receipt,
  );

function rejectionOf({ mandate }: Duty, { command }: Request): Rejection | undefined {
  if (command === 'start' && !isFree(mandate.assignment)) return 'busy';
  return command === 'cancel' && isFree(mandate.assignment) ? 'nothing_to_cancel' : undefined;
}

function withReceipt(duty: Duty, receipt: Receipt): Duty {
  const all = [...duty.receipts, receipt];
  const isKept = ({ id }: Receipt, index: number): boolean =>
    index >= all.length - REMEMBERED || id === duty.mandate.id;
  return { ...duty, receipts: all.filter(isKept) };
}

/** The duty is the same object if the request changed nothing. */
export function consider(
  duty: Duty,
  request: Request,
  givenId: string | undefined,
): { duty: Duty; receipt: Receipt } {
  const earlier = duty.receipts.find(({ id }) => id === (givenId ?? duty.mandate.id));
  const isRepeat = isDeepStrictEqual(earlier?.request, request);
  if (earlier && isRepeat && (givenId !== undefined || earlier.status === 'accepted'))
    return { duty, receipt: earlier };
  if (givenId !== undefined && (earlier || givenId === FROM_CONFIG))
    return { duty, receipt: { id: givenId, request, status: 'rejected', reason: 'id_reused' } };

  let { issued } = duty;
  let id = givenId;
  while (id === undefined || duty.receipts.some((other) => other.id === id)) id = `c${++issued}`;
  const reason = rejectionOf(duty, request);
  const receipt: Receipt = reason
    ? { id, request, status: 'rejected', reason }
    : { id, request, status: 'accepted' };
  const assignment = request.command === 'cancel' ? UNASSIGNED : request.activity;
  const { configured, receipts } = duty;
  const next = reason ? duty : { configured, mandate: { id, assignment }, receipts: superseded(receipts) };
  return { duty: withReceipt({ ...next, issued }, receipt), receipt };
}

/** The bot says that it runs the mandate `id`, so whatever came before is over. The same object if that is no news. */
export function confirm(duty: Duty, id: string, finished: boolean): Duty {
  if (id === duty.choice?.id || id === duty.engagement?.id) return confirm(duty, duty.mandate.id, false);
  if (id !== duty.mandate.id) return duty;
  const receipts = duty.receipts.map((receipt): Receipt => {
    if (!isOpen(receipt)) return receipt;
    if (receipt.status === 'cancelling') return { ...receipt, status: 'cancelled' };
    return finished || receipt.request.command === 'cancel' ? { ...receipt, status: 'finished' } : receipt;
  });
  const mandate =
    finished && !isFree(duty.mandate.assignment) ? { id, assignment: UNASSIGNED } : duty.mandate;
  const isNews =
    mandate !== duty.mandate || receipts.some((receipt, index) => receipt !== duty.receipts[index]);
  return isNews ? { ...duty, mandate, receipts } : duty;
}
