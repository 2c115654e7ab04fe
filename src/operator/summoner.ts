import { setTimeout as sleep } from 'node:timers/promises';
import type { Notice } from '../../actors/notice.ts';
import { lastKnownPlaceOf } from '../decision/follow/whereabouts.ts';
import type { Mind } from '../decision/memory.ts';
import { messageOf } from '../runtime/input-error.ts';
import { commands } from './console/commands.ts';
import { type ConsoleSettings, ServerConsole } from './console/server-console.ts';
import { wayTo } from './provision/journeys.ts';

/** Time for the bot to ask the server where its master is. */
const FINDING_MS = 4000;
const BETWEEN_TELEPORTS_MS = 30_000;

interface Options {
  console: ConsoleSettings;
  mindOf(bot: string): Mind | undefined;
  onNotice(notice: Notice): void;
  findingMs?: number;
}

/**
 * Answers `summon` with a teleport. A console can send a character only to a place in `game_tele`, so the bot is sent
 * to the one nearest its master, if that shortens its way, and walks the rest.
 */
export function summoner({ console, mindOf, onNotice, findingMs = FINDING_MS }: Options) {
  const askedAtMs = new Map<string, number>();

  async function teleport(bot: string, player: string): Promise<void> {
    await sleep(findingMs, undefined, { ref: false });
    const mind = mindOf(bot);
    const place = mind?.client.view.inWorld && lastKnownPlaceOf(mind, player);
    const to = place && wayTo(mind.client.atlas, mind.client.mover.place(), place).teleport;
    if (!to) return;
    const serverConsole = await ServerConsole.open(console);
    await serverConsole.run(commands.teleport(bot, to.id)).finally(() => serverConsole.close());
    onNotice({ bot, level: 'info', text: `teleported to ${to.name}, at the summons of ${player}` });
  }

  return async (bot: string, player: string): Promise<void> => {
    const nowMs = performance.now();
    if (nowMs < (askedAtMs.get(bot) ?? Number.NEGATIVE_INFINITY) + BETWEEN_TELEPORTS_MS) return;
    askedAtMs.set(bot, nowMs);
    await teleport(bot, player).catch((error) =>
      onNotice({ bot, level: 'warn', text: `was not teleported to ${player}: ${messageOf(error)}` }),
    );
  };
}
