import { Stationery } from '../../../src/protocol/constants/town.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { Stack } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';

export const DAY_MS = 86_400_000;

export interface Draft {
  /** 0 for the console. */
  from: Guid;
  /** The auction house that sent it, if one did. */
  house?: number;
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
