import { ConsoleError } from '../console/channel.ts';
import { commands } from '../console/commands.ts';
import type { ServerConsole } from '../console/server-console.ts';
import { randomPassword } from '../made-accounts.ts';
import type { Visit } from '../visit.ts';

/**
 * Sends a word through the console to a character that is in the world, and listens for it. On another realm's
 * console the same name would be a stranger's.
 */
export async function checkSameRealm(visit: Visit, serverConsole: ServerConsole): Promise<void> {
  const { name } = visit.bot.account;
  const awaited = { word: `botsys_${randomPassword()}`, heard: false };
  visit.replies.awaited = awaited;
  await serverConsole.run(commands.sendMessage(name, awaited.word));
  await visit.until(() => awaited.heard);
  visit.replies.awaited = undefined;
  if (awaited.heard) return;
  throw new ConsoleError(
    `a message from the console did not reach ${name}`,
    "point console in the config at this realm's mangosd, with an administrator's account",
  );
}
