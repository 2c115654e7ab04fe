import type { InspectionEvent } from 'xstate';
import type { Reporter } from '../machines/bot.ts';
import type { ChartStep } from '../machines/chart-steps.ts';
import type { BotActor, BotTap } from './bot-actor.ts';

/** Hears one bot from within its frame, so it must be quick, change nothing and never throw. */
export interface BotObserver extends BotTap, Partial<Omit<Reporter, 'asked' | 'overheard'>> {
  /** Every move of every chart, even into a state that is left in the same frame. */
  stepped?(step: ChartStep): void;
  /** XState's own events, which hold the `Bot` handle. */
  inspected?(event: InspectionEvent): void;
}

/** A reporter that tells the observers too. */
export const overheard = (reporter: Reporter, observers: readonly BotObserver[]): Reporter => ({
  failed(failure) {
    for (const hearer of [...observers, reporter]) hearer.failed?.(failure);
  },
  followed(choice) {
    for (const hearer of [...observers, reporter]) hearer.followed?.(choice);
  },
  notice(level, text) {
    for (const hearer of [...observers, reporter]) hearer.notice?.(level, text);
  },
  asked: (request) => reporter.asked?.(request),
  overheard: (cue) => reporter.overheard?.(cue),
});

export interface Attachment {
  /** Moves to the bot's present actor, if a crash or a seek has replaced it, and returns that. */
  refresh(): BotActor | undefined;
  detach(): void;
}

/**
 * Keeps an observer on whichever actor `find` gives.
 *
 * @example attach(() => subject.bots.get('maren'), { stepped: ({ machine, entered }) => { ... } })
 */
export function attach(
  find: () => BotActor | undefined,
  observer: BotObserver,
  onActor?: (bot: BotActor) => void,
): Attachment {
  let actor: BotActor | undefined;
  let leave: (() => void) | undefined;
  let isDetached = false;
  const following: BotObserver = {
    ...observer,
    stopped(crash) {
      observer.stopped?.(crash);
      queueMicrotask(refresh);
    },
  };
  function refresh(): BotActor | undefined {
    const found = isDetached ? undefined : find();
    if (found === actor) return actor;
    leave?.();
    actor = found;
    leave = found?.observe(following);
    if (found) onActor?.(found);
    return actor;
  }
  refresh();
  return {
    refresh,
    detach() {
      isDetached = true;
      refresh();
    },
  };
}
