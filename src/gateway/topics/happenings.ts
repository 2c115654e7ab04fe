import { z } from 'zod';
import type { BotActor } from '../../../actors/bot-actor.ts';
import { listenTo } from '../bot/listen-to.ts';
import { type CastInProgress, CombatLog, type Happening } from '../follow/combat-log.ts';
import { botNamed } from '../subject.ts';
import { defineTopic } from './topic.ts';

export interface Happenings {
  /** By a number that grows. */
  events: Record<string, Happening>;
  /** By the caster's guid. */
  casts: Record<string, CastInProgress>;
}

/** The blows, spells, heals and speech of the last seconds around one bot, and casts in progress. */
export const happenings = defineTopic({
  parameters: z.strictObject({ bot: z.string() }),
  everyMs: 100,
  open(subject, { bot }) {
    let actor: BotActor = botNamed(subject, bot);
    const log = new CombatLog(subject.atlas);
    const attachment = listenTo(
      () => subject.bots.get(bot.toLowerCase()),
      {
        received(opcode, bytes, start, end) {
          // During a seek, the subject is already at the time that the bot has yet to reach.
          log.nowMs = actor.client.nowMs;
          log.self = actor.client.view.self.guid;
          log.hear(opcode, bytes, start, end);
        },
      },
      (next) => {
        actor = next;
        log.clear();
      },
    );
    return {
      read(): Happenings {
        attachment.check();
        log.nowMs = subject.nowMs;
        log.forgetThePast();
        return { events: Object.fromEntries(log.events), casts: Object.fromEntries(log.casts) };
      },
      close: attachment.detach,
    };
  },
});
