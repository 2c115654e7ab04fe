import { setMaxListeners } from 'node:events';
import type { Notice } from '../../actors/notice.ts';
import type { Voice } from '../../actors/talk/voice.ts';
import { type Turns, takeTurn } from '../decision/commands/rate.ts';
import type { Mind } from '../decision/memory.ts';
import type { Occasion, Wording } from '../decision/talk/occasion.ts';
import type { Shelf } from '../store/shelf.ts';
import type { CallFailure } from './call-failure.ts';
import type { Completion, Endpoint } from './endpoint.ts';
import { type Offer, offerFor } from './offer.ts';
import { type Prompt, promptFor } from './prompt.ts';
import { wordingOf } from './reply.ts';
import type { Allowance, ModelSettings } from './settings.ts';
import { type Outlay, type Period, Spend } from './spend.ts';

/** Of each allowance. The rest is kept for masters, so that a crowd cannot use up their orders. */
const STRANGERS_SHARE = 0.8;
/** English has about four, so this errs high. */
const BYTES_A_TOKEN = 3;
const FIRST_REST_MS = 2000;
const LONGEST_REST_MS = 120_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;
const WARN_AGAIN_MS = 3_600_000;

/** What became of an occasion. After all but the first, the bot says its built-in line. */
const OUTCOMES = ['worded', 'unfit', 'late', 'failed', 'resting', 'busy', 'rate', 'spent'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface ModelStatus {
  name: string;
  url: string;
  /** Why the last call failed, if it did. */
  trouble: string | null;
  restingMs: number;
  calling: number;
  waiting: number;
  /** Since the start. */
  total: Allowance;
  outcomes: Record<Outcome, number>;
  spent: Record<Period, Allowance>;
  limits: Record<Period, Allowance>;
}

interface Connection {
  settings: ModelSettings;
  endpoint: Endpoint;
  stop: AbortController;
}

interface Job {
  to: Occasion['to'];
  prompt: Prompt;
  offer: Offer;
  /** The bot has had its answer. The call may still be running. */
  isOver: boolean;
  end(outcome: Outcome, wording?: Wording): void;
}

interface Surroundings {
  shelf: Shelf<Outlay>;
  onNotice(notice: Notice): void;
  /** The wall clock. */
  now?: () => number;
}

/**
 * Words the bots' lines, within its limits. It calls nobody until it is given settings.
 *
 * @example
 * const model = new LanguageModel({ shelf, onNotice });
 * (await model.prepare(settings))();
 * fleet.setPolicy({ voice: model });
 */
export class LanguageModel implements Voice {
  readonly #spend: Spend;
  readonly #onNotice: Surroundings['onNotice'];
  readonly #now: () => number;
  readonly #calling = new Set<Job>();
  readonly #turns = new Map<string, Turns>();
  readonly #total = { calls: 0, tokens: 0 };
  readonly #outcomes = Object.fromEntries(OUTCOMES.map((name) => [name, 0])) as Record<Outcome, number>;
  readonly #warnedAtMs = new Map<string, number>();
  #connection: Connection | undefined;
  /** Masters come first. */
  #waiting: Job[] = [];
  #trouble: { text: string; failures: number; restUntilMs: number } | undefined;

  constructor({ shelf, onNotice, now = Date.now }: Surroundings) {
    this.#spend = new Spend(shelf);
    this.#onNotice = onNotice;
    this.#now = now;
  }

  get patienceMs(): number {
    return 1000 * (this.#connection?.settings.patience ?? 0);
  }

  /** Loads the client library if there are settings, and returns what puts them in force. */
  async prepare(settings: ModelSettings | undefined): Promise<() => void> {
    if (!settings) return () => this.close();
    const endpoint = new (await import('./endpoint.ts')).Endpoint(settings);
    return () => {
      this.close();
      this.#connection = { settings, endpoint, stop: new AbortController() };
      setMaxListeners(settings.concurrency, this.#connection.stop.signal);
    };
  }

  /** Cuts off every call. Nothing more is written to the shelf. */
  close(): void {
    this.#connection?.stop.abort();
    this.#connection = this.#trouble = undefined;
    this.#warnedAtMs.clear();
    for (const job of [...this.#waiting, ...this.#calling]) job.end('failed');
    this.#calling.clear();
  }

  word(occasion: Occasion, answer: (wording?: Wording) => void, mind: Mind): void {
    const settings = this.#connection?.settings;
    const offer = offerFor(occasion, mind);
    const refusal = settings && this.#refusalOf(occasion, offer, settings);
    if (refusal) this.#outcomes[refusal]++;
    if (refusal || !settings) {
      answer();
      return;
    }
    const job: Job = {
      to: occasion.to,
      prompt: promptFor(occasion, offer),
      offer,
      isOver: false,
      end: (outcome, wording) => {
        if (job.isOver) return;
        job.isOver = true;
        clearTimeout(timer);
        this.#waiting = this.#waiting.filter((other) => other !== job);
        this.#outcomes[outcome]++;
        answer(wording);
      },
    };
    const timer = setTimeout(() => job.end(this.#calling.has(job) ? 'late' : 'busy'), this.patienceMs);
    this.#waiting.push(job);
    this.#waiting.sort((a, b) => Number(b.to.isMaster) - Number(a.to.isMaster));
    this.#callNext();
    this.#waiting[settings.queue]?.end('busy');
  }

  describe(): ModelStatus | undefined {
    if (!this.#connection) return undefined;
    const { name, url, perHour, perDay } = this.#connection.settings;
    const nowMs = this.#now();
    return {
      name,
      url,
      trouble: this.#trouble?.text ?? null,
      restingMs: this.#restingMs(),
      calling: this.#calling.size,
      waiting: this.#waiting.length,
      total: { ...this.#total },
      outcomes: { ...this.#outcomes },
      spent: { perHour: this.#spend.within('perHour', nowMs), perDay: this.#spend.within('perDay', nowMs) },
      limits: { perHour, perDay },
    };
  }

  #restingMs(): number {
    return Math.max(0, (this.#trouble?.restUntilMs ?? 0) - this.#now());
  }

  #refusalOf({ to }: Occasion, offer: Offer, { concurrency, perPlayer }: ModelSettings): Outcome | undefined {
    if (!offer.mayWord && offer.commands.size === 0) return 'unfit';
    if (this.#restingMs() > 0) return 'resting';
    // To wait behind calls that are overdue would only delay the built-in line.
    const overdue = [...this.#calling].filter(({ isOver }) => isOver);
    if (overdue.length >= concurrency || overdue.some((job) => job.to.name === to.name)) return 'busy';
    const nowMs = this.#now();
    for (const [name, { spentUpToMs }] of this.#turns) if (spentUpToMs < nowMs) this.#turns.delete(name);
    const turns = this.#turns.get(to.name) ?? { spentUpToMs: 0 };
    this.#turns.set(to.name, turns);
    return takeTurn(turns, { burst: perPlayer, everyMs: Math.ceil(60_000 / perPlayer) }, nowMs)
      ? undefined
      : 'rate';
  }

  /** A player has one call at a time, so that its orders keep their order. */
  #callNext(): void {
    while (this.#connection && this.#calling.size < this.#connection.settings.concurrency) {
      const served = [...this.#calling].map(({ to }) => to.name);
      const index = this.#waiting.findIndex(({ to }) => !served.includes(to.name));
      if (index === -1) return;
      const [job] = this.#waiting.splice(index, 1);
      if (this.#restingMs() > 0) job.end('resting');
      else this.#call(job, this.#connection);
    }
  }

  /** The most that it may cost is booked first, and stands unless the endpoint tells the true figure. */
  #call(job: Job, { settings, endpoint, stop }: Connection): void {
    const atMs = this.#now();
    const estimate =
      Math.ceil(Buffer.byteLength(JSON.stringify(job.prompt)) / BYTES_A_TOKEN) + settings.maxTokens;
    const period = this.#spend.exceededBy(estimate, settings, job.to.isMaster ? 1 : STRANGERS_SHARE, atMs);
    if (period) {
      this.#warn(`has used ${job.to.isMaster ? 'all' : "strangers' share"} of model.${period}`);
      job.end('spent');
      return;
    }
    this.#spend.add({ calls: 1, tokens: estimate }, atMs);
    this.#total.calls++;
    this.#calling.add(job);
    const finish = (tokens: number, conclude: () => void): void => {
      this.#total.tokens += tokens;
      if (stop.signal.aborted) return;
      this.#spend.add({ calls: 0, tokens: tokens - estimate }, atMs);
      this.#calling.delete(job);
      conclude();
      this.#callNext();
    };
    endpoint.complete(job.prompt, stop.signal).then(
      (completion) => finish(completion.tokens ?? estimate, () => this.#replied(job, completion, settings)),
      (failure) => finish(estimate, () => this.#failed(job, failure)),
    );
  }

  #replied(job: Job, { text, isCutShort }: Completion, { key }: ModelSettings): void {
    // Calls that were under way may succeed after a Retry-After, which still holds.
    if (this.#trouble && this.#restingMs() === 0) {
      this.#trouble = undefined;
      this.#onNotice({ bot: '', level: 'info', text: 'the language model answers again' });
    }
    if (job.isOver) this.#warn('replies later than model.patience');
    if (isCutShort) this.#warn('runs into model.maxTokens; if it thinks first, set model.reasoning');
    const wording = isCutShort ? undefined : wordingOf(text, job.offer);
    if (!wording || (key && wording.text?.includes(key))) job.end('unfit');
    else job.end('worded', wording);
  }

  #failed(job: Job, { message: text, status, retryAfterMs = 0 }: CallFailure): void {
    const failures = (this.#trouble?.failures ?? 0) + 1;
    const restMs = Math.max(
      Math.min(FIRST_REST_MS * 2 ** (failures - 1), LONGEST_REST_MS),
      Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS),
      this.#restingMs(),
    );
    this.#trouble = { text, failures, restUntilMs: this.#now() + restMs };
    this.#warn(`failed: ${text}`, `status ${status}`);
    job.end('failed');
  }

  /** Each kind once an hour. */
  #warn(text: string, kind = text): void {
    if (this.#now() < (this.#warnedAtMs.get(kind) ?? Number.NEGATIVE_INFINITY) + WARN_AGAIN_MS) return;
    this.#warnedAtMs.set(kind, this.#now());
    this.#onNotice({ bot: '', level: 'warn', text: `the language model ${text}; built-in lines are used` });
  }
}
