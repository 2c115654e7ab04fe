import type { BotActor } from '../../../actors/bot-actor.ts';
import { botNames } from '../map/bot-names.ts';
import { botNamed, type Subject } from '../subject.ts';
import { Journal } from './journal.ts';
import { type Listening, listenTo } from './listen-to.ts';
import { type Namer, namerFor } from './readable.ts';
import { Trail } from './trail.ts';

const attended = new WeakMap<Subject, Map<string, Attention>>();

/**
 * What is kept of one bot while any of its topics is open. They share it, so a timeline begins when the bot's
 * chart was opened, and not when its tab was.
 */
export class Attention {
  readonly trail = new Trail();
  readonly journal: Journal;
  readonly namer: Namer;
  readonly #subject: Subject;
  readonly #attachment: Listening;
  #bot: BotActor;
  /** In a replay, the actor that is playing, which may still be on its way to a time that was sought. */
  #leading: BotActor | undefined;
  readonly #unfollow: (() => void) | undefined;
  #users = 0;

  private constructor(subject: Subject, bot: BotActor) {
    const nameOfBot = botNames(subject);
    this.#subject = subject;
    this.#bot = bot;
    this.namer = (key, id) => namerFor(this.#bot.client, nameOfBot)(key, id);
    this.journal = new Journal(() => this.#bot.client, this.namer);
    const { observer } = this.journal;
    this.#attachment = listenTo(
      () => this.#leading ?? subject.bots.get(bot.name.toLowerCase()),
      {
        ...observer,
        stepped: (step) => {
          this.trail.step(step, this.#bot.client.nowMs);
          observer.stepped?.(step);
        },
      },
      (actor) => {
        this.#bot = actor;
        this.trail.restart(actor.layers);
      },
    );
    this.#recall();
    this.#unfollow = subject.clock?.follow(bot.name, (actor, hasJumped) => {
      this.#leading = actor;
      this.#attachment.refresh();
      if (hasJumped) this.#recall();
    });
  }

  /** Each call needs a `release`. */
  static pay(subject: Subject, name: string): Attention {
    const bot = botNamed(subject, name);
    const attention = Attention.paidTo(subject, name) ?? new Attention(subject, bot);
    attended.set(subject, (attended.get(subject) ?? new Map()).set(name.toLowerCase(), attention));
    attention.#users++;
    return attention;
  }

  static paidTo(subject: Subject, name: string): Attention | undefined {
    return attended.get(subject)?.get(name.toLowerCase());
  }

  /** Catches up with a crash or a seek, and gives the bot's present actor. */
  look(): BotActor {
    this.#attachment.check();
    return this.#bot;
  }

  release(): void {
    if (--this.#users > 0) return;
    this.#unfollow?.();
    this.#attachment.detach();
    attended.get(this.#subject)?.delete(this.#bot.name.toLowerCase());
  }

  /** Its failures are all of its past that the bot itself remembers. */
  #recall(): void {
    this.journal.clear();
    for (const failure of this.#bot.mind.memory.failures) this.journal.fail(failure);
  }
}
