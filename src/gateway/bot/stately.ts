import type { StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyActorRef, AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { botNames } from '../map/bot-names.ts';
import type { Subject } from '../subject.ts';
import { type Listening, listenTo } from './listen-to.ts';
import { type Namer, namerFor, readable } from './readable.ts';

export const HOSTED_VIEWER = 'https://stately.ai/inspect';

/** The operator's consent: this bot's charts may be shown in this viewer. */
export interface StatelyChoice {
  bot: string;
  viewer: string;
  /** The library is loaded only when it is asked for. */
  library: typeof import('@statelyai/inspect');
}

export const statelyChoices = new WeakMap<Subject, StatelyChoice>();

/**
 * Gives a bot's events in the form that Stately's viewer reads, beginning with the charts that are running.
 * The library's own `inspect` would convert each on a timer, when a context may have changed, and with the
 * `Bot` handle in it.
 */
export function feedStately(
  subject: Subject,
  { bot, library }: StatelyChoice,
  send: (event: StatelyInspectionEvent) => void,
): Listening {
  const nameOfBot = botNames(subject);
  const announced = new WeakSet<AnyActorRef>();
  let namer: Namer;
  let rootId: string;
  const inspector = library.createInspector(
    { send },
    { serialize: (event) => JSON.parse(JSON.stringify({ ...event, rootId })) },
  );
  const plain = ({ status, value, context, output }: AnyMachineSnapshot): never =>
    ({ status, value, context: readable(context, namer), output: readable(output, namer) }) as never;

  function announce(actor: AnyActorRef): void {
    if (announced.has(actor)) return;
    announced.add(actor);
    inspector.actor(actor, plain(actor.getSnapshot()));
  }

  function inspected(heard: InspectionEvent): void {
    if (heard.type !== '@xstate.event' && heard.type !== '@xstate.snapshot') return;
    const actor = heard.actorRef as AnyActorRef;
    const event = readable(heard.event, namer) as { type: string };
    announce(actor);
    if (heard.type === '@xstate.event') inspector.event(actor, event, { source: heard.sourceRef?.sessionId });
    else inspector.snapshot(actor, plain(heard.snapshot as AnyMachineSnapshot), { event });
  }

  return listenTo(
    () => subject.bots.get(bot.toLowerCase()),
    { inspected },
    ({ client, layers }) => {
      namer = namerFor(client, nameOfBot);
      rootId = layers[0].actor.sessionId;
      for (const { actor, snapshot } of layers) {
        announce(actor);
        inspector.snapshot(actor, plain(snapshot), { event: { type: 'xstate.init' } });
      }
    },
  );
}
