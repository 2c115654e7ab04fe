import { type Actor, createActor } from 'xstate';
import type { Assignment } from '../machines/activities/catalog.ts';
import type { Mandate } from '../machines/session/session-chart.ts';
import type { Shelf } from '../src/store/shelf.ts';
import { type Duty, type Receipt, resumeDuty } from './duty.ts';
import { type Command, type Reply, stateManager } from './state-manager.ts';

interface ControlOptions {
  shelf: Shelf<Duty>;
  /** A bot is to run something else. */
  onAssigned(bot: string, mandate: Mandate): void;
  onEnded(bot: string, receipt: Receipt): void;
  /** That is the operator's doing, by a command or by the config. */
  onOverruled(bot: string): void;
}

/** Runs a fleet's StateManager, and turns its events into calls. Bots are named in lower case. */
export class Control {
  readonly send: Actor<typeof stateManager>['send'];
  readonly #options: ControlOptions;
  readonly #actor: Actor<typeof stateManager>;
  readonly #roster = new Set<string>();

  constructor(options: ControlOptions) {
    this.#options = options;
    this.#actor = createActor(stateManager, { input: { shelf: options.shelf, roster: this.#roster } });
    this.#actor.on('assigned', ({ bot, mandate }) => options.onAssigned(bot, mandate));
    this.#actor.on('ended', ({ bot, receipt }) => options.onEnded(bot, receipt));
    this.#actor.start();
    this.send = this.#actor.send;
  }

  /** Takes up a bot's stored duty, or else begins one with the roster's Activity. */
  add(bot: string, configured: Assignment): void {
    const { shelf } = this.#options;
    const duty = resumeDuty(shelf.get(bot), configured);
    if (duty !== shelf.get(bot)) shelf.set(bot, duty);
    this.#roster.add(bot);
  }

  dutyOf(bot: string): Duty {
    return this.#options.shelf.get(bot) as Duty;
  }

  command(command: Command): Reply {
    let reply: Reply = { accepted: false, reason: 'stopped' };
    const subscription = this.#actor.on('replied', (event) => {
      reply = event.reply;
    });
    this.#overrule(command.bot, { type: 'control', command });
    subscription.unsubscribe();
    return reply;
  }

  /** The roster's Activity for a bot, which may have been edited. */
  configure(bot: string, configured: Assignment): void {
    this.#overrule(bot, { type: 'configured', bot, configured });
  }

  #overrule(bot: string, event: Parameters<Control['send']>[0]): void {
    const { shelf, onOverruled } = this.#options;
    const before = shelf.get(bot)?.mandate;
    this.send(event);
    if (before !== shelf.get(bot)?.mandate) onOverruled(bot);
  }
}
