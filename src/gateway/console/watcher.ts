import type { BotActor } from '../../../actors/bot-actor.ts';
import { type Listening, listenTo } from '../bot/listen-to.ts';
import type { Subject } from '../subject.ts';
import { rowOf } from '../topics/rows.ts';
import type { Standing } from './selection.ts';
import { inSlices } from './slices.ts';

/** So many are looked at in every frame, and the rest only when asked. */
const FOLLOWED_CLOSELY = 10;
const FIELDS = ['session', 'life', 'level', 'zone', 'party', 'activity', 'objective', 'task'] as const;

type Value = string | number | boolean | null;

export interface Change {
  atMs: number;
  bot: string;
  field: (typeof FIELDS)[number] | 'failure' | 'selected';
  from: Value;
  to: Value;
}

type Sight = Partial<Record<(typeof FIELDS)[number], Value>> & { failedAtMs: number };

/** Notes what changes in the bots that a selector matches. */
export class Watcher {
  readonly #subject: Subject;
  readonly #which: Standing;
  readonly #withTasks: boolean;
  readonly #sights = new Map<string, Sight>();
  readonly #followed = new Map<string, Listening>();
  #changes: Change[] = [];
  #hasBegun = false;

  constructor(subject: Subject, which: Standing, withTasks: boolean) {
    this.#subject = subject;
    this.#which = which;
    this.#withTasks = withTasks;
  }

  /** How many bots match. */
  get size(): number {
    return this.#sights.size;
  }

  /** Resolves to the milliseconds that it worked for. */
  async lookAtAll(): Promise<number> {
    const { bots } = this.#subject;
    let spentMs = 0;
    await inSlices(bots.keys(), (key) => {
      const beganAtMs = performance.now();
      const bot = bots.get(key);
      if (bot) this.#look(key, bot);
      this.#follow(key);
      spentMs += performance.now() - beganAtMs;
    });
    this.#hasBegun = true;
    return spentMs;
  }

  take(): Change[] {
    return this.#changes.splice(0);
  }

  close(): void {
    for (const attachment of this.#followed.values()) attachment.detach();
  }

  #follow(key: string): void {
    const attachment = this.#followed.get(key);
    if (!this.#sights.has(key)) {
      attachment?.detach();
      this.#followed.delete(key);
    } else if (attachment) attachment.check();
    else if (this.#followed.size < FOLLOWED_CLOSELY) {
      const framed = (bot: BotActor): unknown => this.#subject.clock?.isSeeking || this.#look(key, bot);
      this.#followed.set(
        key,
        listenTo(() => this.#subject.bots.get(key), { framed }),
      );
    }
  }

  #look(key: string, bot: BotActor): void {
    const before = this.#sights.get(key);
    const isSelected = this.#which.matches(this.#subject, bot);
    if (!before && !isSelected) return;
    const note = (field: Change['field'], from: Value, to: Value, atMs = this.#subject.nowMs): void => {
      if (this.#hasBegun && from !== to) this.#changes.push({ atMs, bot: bot.name, field, from, to });
    };
    const row = rowOf(this.#subject, bot);
    const { failures } = bot.mind.memory;
    const task = this.#withTasks ? row.tasks.at(-1) : undefined;
    const { session, zone, party, activity, objective } = row;
    // What a bot does not know while it is away is no change.
    const { life, level } = session === 'inWorld' ? row : (before ?? {});
    const failedAtMs = failures.at(-1)?.atMs ?? -1;
    const sight: Sight = { session, life, level, zone, party, activity, objective, task, failedAtMs };
    if (before) {
      for (const { objective, reason, atMs } of failures)
        if (atMs > before.failedAtMs) note('failure', null, `${objective}: ${reason}`, atMs);
      for (const field of FIELDS) note(field, before[field] ?? null, sight[field] ?? null);
    }
    note('selected', before !== undefined, isSelected);
    if (isSelected) this.#sights.set(key, sight);
    else this.#sights.delete(key);
  }
}
