import type { BotActor } from '../../../actors/bot-actor.ts';
import { type Attachment, attach, type BotObserver } from '../../../actors/bot-observer.ts';

export interface Listening extends Attachment {
  /** `refresh`, but it throws what the observer has thrown. Never call it within a frame. */
  check(): void;
}

/**
 * `attach`, for an observer that does enough work to go wrong. What it threw within a frame would be the bot's
 * crash, so it hears no more, and the error is kept for whoever is looking.
 */
export function listenTo(
  find: () => BotActor | undefined,
  observer: BotObserver,
  onActor?: (bot: BotActor) => void,
): Listening {
  let fault: { error: unknown } | undefined;
  const guarded =
    <Heard extends unknown[]>(hear: (...heard: Heard) => void) =>
    (...heard: Heard): void => {
      try {
        if (!fault) hear(...heard);
      } catch (error) {
        fault = { error };
      }
    };
  const attachment = attach(
    find,
    Object.fromEntries(Object.entries(observer).map(([name, hear]) => [name, hear && guarded(hear)])),
    onActor && guarded(onActor),
  );
  return {
    check() {
      attachment.refresh();
      if (fault) throw fault.error;
    },
    ...attachment,
  };
}
