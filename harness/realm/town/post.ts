import { MailFlag } from '../../../src/protocol/constants/town.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { Stack } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { save } from '../saving/saving.ts';

export const DAY_MS = 86_400_000;
/** The servers' default `MailDeliveryDelay`, for a letter with something in it. */
export const DELIVERY_MS = 3_600_000;
const KEPT_MS = 30 * DAY_MS;
const KEPT_UNPAID_MS = 3 * DAY_MS;

export interface Draft {
  /** 0 for the console. */
  from: Guid;
  subject: string;
  text: string;
  copper: number;
  stack?: Stack;
  /** What taking the item costs. */
  chargeCopper: number;
  /** `MailFlag`s. */
  flags: number;
  stationery: number;
}

export interface Letter extends Draft {
  id: number;
  arrivesAtMs: number;
  expiresAtMs: number;
}

export const Stationery = { plain: 41, console: 61 };

export const blankDraft = (from: Guid, subject: string): Draft => ({
  from,
  subject,
  text: '',
  copper: 0,
  chargeCopper: 0,
  flags: 0,
  stationery: from === 0 ? Stationery.console : Stationery.plain,
});

/** The letters that have come and not yet expired, newest first. */
export const inboxOf = ({ letters, world: { nowMs } }: Player): Letter[] =>
  letters.filter(({ arrivesAtMs, expiresAtMs }) => arrivesAtMs <= nowMs && nowMs < expiresAtMs).reverse();

export function throwAway(player: Player, letter: Letter): void {
  player.letters = player.letters.filter((other) => other !== letter);
}

/** Files a letter, and tells its addressee when it comes. */
export function file(to: Player, draft: Draft, delayMs: number, keptMs: number): void {
  const { world } = to;
  const arrivesAtMs = world.nowMs + delayMs;
  to.letters.push({ ...draft, id: world.nextId(), arrivesAtMs, expiresAtMs: arrivesAtMs + keptMs });
  if (delayMs > 0) world.clock.after(delayMs, () => to.send('SMSG_RECEIVED_MAIL', {}));
  else to.send('SMSG_RECEIVED_MAIL', {});
}

export function post(to: Player, draft: Draft, delayMs = 0): void {
  file(to, draft, delayMs, draft.chargeCopper > 0 ? KEPT_UNPAID_MS : KEPT_MS);
  save(to);
}

/** Only an item that goes to another account is held up on its way back. */
export function sendBack(player: Player, letter: Letter): void {
  const { from, subject, text, copper, stack } = letter;
  const sender = player.world.characters.get(from);
  throwAway(player, letter);
  if (!sender) return;
  const draft = { ...blankDraft(player.guid, subject), text, copper, stack, flags: MailFlag.returned };
  post(sender, draft, stack && sender.account !== player.account ? DELIVERY_MS : 0);
  save(player);
}
