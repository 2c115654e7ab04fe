import { MailFlag } from '../../../src/protocol/constants/town.ts';
import type { Player } from '../entities/player.ts';
import { save } from '../saving/saving.ts';
import { blankDraft, DAY_MS, type Draft, file, type Letter, throwAway } from './letters.ts';

/** The servers' default `MailDeliveryDelay`. */
export const DELIVERY_MS = 3_600_000;
const KEPT_MS = 30 * DAY_MS;
const KEPT_UNPAID_MS = 3 * DAY_MS;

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

/** A letter that was left too long is thrown away, unless it has an item and has not been sent back already. */
export function clearExpired(player: Player): void {
  for (const letter of player.letters.filter(({ expiresAtMs }) => expiresAtMs <= player.world.nowMs)) {
    if (letter.stack && !(letter.flags & MailFlag.returned)) sendBack(player, letter);
    else throwAway(player, letter);
  }
}
