import { randomBytes } from 'node:crypto';
import { type AnyStateMachine, createActor, type InputFrom } from 'xstate';
import type { RosterEntry } from '../../actors/roster.ts';
import { createAlarms } from '../../machines/alarms.ts';
import { Bot } from '../../machines/bot.ts';
import {
  begin,
  chart,
  endings,
  type Outcome,
  orFail,
  outcome,
  SERVER_REPLY_MS,
} from '../../machines/chart.ts';
import { BUILT_IN_REPERTOIRE } from '../../machines/repertoire.ts';
import type { Trouble } from '../../machines/session/account.ts';
import * as entry from '../../machines/session/entry.ts';
import * as logon from '../../machines/session/logon.ts';
import { TaskStack } from '../../machines/task-stack.ts';
import { profileOf } from '../../profiles/catalog.ts';
import { askToLogOut } from '../client/actions.ts';
import { Client, createTraffic } from '../client/client.ts';
import type { CharacterChoice } from '../client/handshake.ts';
import type { Surroundings } from '../client/surroundings.ts';
import { createMemory } from '../decision/memory.ts';
import { LogonResult } from '../protocol/constants/session.ts';
import { type Address, formatAddress } from '../runtime/link.ts';
import { seededRandom } from '../runtime/random.ts';
import type { Doorway } from './doorway.ts';
import { Replies } from './replies.ts';
import type { WrongPasswords } from './wrong-passwords.ts';

const STEP_MS = 15_000;
const LOADING_MS = 60_000;
/** The servers make a character wait 20 s, unless it is in an inn or a city. */
const LOGOUT_MS = 25_000;
/** How long a command that has work to do waits in a full realm's queue. */
export const QUEUE_MS = 120_000;

export type Visitor = Pick<
  RosterEntry,
  'account' | 'password' | 'name' | 'race' | 'class' | 'spec' | 'profile'
>;

export interface RealmAccess {
  realm: Address;
  realmName?: string;
  wrongPasswords: WrongPasswords;
}

export type RefusalCause =
  | 'logon_unreachable'
  | 'unknown_account'
  | 'wrong_password'
  | 'banned'
  | 'version_check'
  | 'realm_list'
  | 'world_unreachable'
  | 'queued'
  | 'character'
  | 'other';

export class Refusal extends Error {
  override readonly cause: RefusalCause;

  constructor(cause: RefusalCause, message: string) {
    super(message);
    this.cause = cause;
  }
}

type Answer<T> = T | { type: 'trouble'; trouble: Trouble } | false | undefined;

/** A root with no deadline: a task stack goes on waking its root, even one that has ended by being overdue. */
const alone = (task: AnyStateMachine, input: object): AnyStateMachine =>
  chart<unknown>()
    .using({ task })
    .createMachine({
      context: begin(Number.POSITIVE_INFINITY),
      output: outcome,
      initial: 'running',
      states: {
        running: {
          invoke: {
            src: 'task',
            input: ({ context }: { context: { bot: Bot } }) => ({ ...input, bot: context.bot }),
            onDone: orFail('done'),
          },
        },
        ...endings,
      },
    });

/**
 * One account's stay on a realm, for a command that takes it a step at a time: the client and the login
 * steps of a bot, with `await` in place of the session chart. A step that fails throws a `Refusal`.
 */
export class Visit {
  readonly client: Client;
  readonly replies = new Replies();
  /** Its character may be changed until it is in the world. */
  readonly bot: Bot;
  /** Keeps the character from so much as falling, as it would on the ground of a wrong atlas. */
  isStill = false;
  readonly #access: RealmAccess;
  readonly #doorway: Doorway;
  readonly #alarms = createAlarms();
  #onFrame: (() => void) | undefined;

  constructor(visitor: Visitor, access: RealmAccess, surroundings: Surroundings, doorway: Doorway) {
    const traffic = createTraffic();
    this.#access = access;
    this.#doorway = doorway;
    this.client = new Client({ surroundings, traffic, taps: [this.replies] });
    this.bot = new Bot(
      this.client,
      { memory: createMemory(), random: seededRandom('visit', visitor.account), alarms: this.#alarms },
      { ...visitor, logon: access.realm, realmName: access.realmName, secrets: randomBytes },
      profileOf(visitor),
      { failed: () => {}, notice: () => {} },
      BUILT_IN_REPERTOIRE,
    );
  }

  frame(nowMs: number): void {
    if (this.isStill) this.client.state.mover.inControl = false;
    this.client.receive(nowMs);
    this.#onFrame?.();
    this.client.flush();
  }

  /** The first truthy result of `check`, asked each frame; undefined if the time or the link ends first. */
  until<T>(check: () => T | false | undefined, withinMs = SERVER_REPLY_MS): Promise<T | undefined> {
    const deadlineMs = this.client.nowMs + withinMs;
    return new Promise((resolve, reject) => {
      this.#onFrame = () => {
        try {
          const result = check();
          if (!result && this.client.link && this.client.nowMs < deadlineMs) return;
          resolve(result || undefined);
        } catch (error) {
          reject(error);
        }
        this.#onFrame = undefined;
      };
    });
  }

  async pause(ms: number): Promise<void> {
    await this.until(() => false, ms);
  }

  /** Runs one of a bot's Tasks to its end. */
  async perform<Task extends AnyStateMachine>(
    task: Task,
    input: Omit<InputFrom<Task>, 'bot'>,
  ): Promise<Outcome> {
    const actor = createActor(alone(task, input), { input: { bot: this.bot } });
    actor.subscribe({ error: () => {} });
    const stack = new TaskStack(actor.start(), this.#alarms);
    const outcome = await this.until(() => {
      if (actor.getSnapshot().status === 'active') stack.wakeAll(this.client.nowMs);
      return actor.getSnapshot().output as Outcome | undefined;
    }, Number.POSITIVE_INFINITY);
    actor.stop();
    this.client.mover.release();
    return outcome ?? { failure: 'server_silent' };
  }

  /** Asks for a challenge and leaves it unanswered, which no server counts as a wrong password. */
  async accountExists(): Promise<boolean> {
    try {
      await this.#challenge();
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.cause === 'unknown_account') return false;
      throw error;
    }
  }

  /** Proves the password, and returns the world server's address. */
  async logOn(): Promise<Address> {
    const { bot } = this;
    const { wrongPasswords } = this.#access;
    const wrongPassword = (when: string): Refusal =>
      new Refusal('wrong_password', `the password was refused${when}, and is not tried again`);
    for (let verdict = 'unanswerable'; verdict !== 'proven'; ) {
      await this.#challenge();
      if (wrongPasswords.has(bot.account)) throw wrongPassword(' before');
      logon.sendProof(bot);
      verdict = await this.#step('other', 'the logon server', logon.readVerdict).catch((error) => {
        const result = this.#logonResult;
        if (result === LogonResult.versionInvalid)
          throw new Refusal(
            'version_check',
            "the logon server checks the client's files, and bots have none",
          );
        if (result !== LogonResult.unknownAccount && result !== LogonResult.incorrectPassword) throw error;
        wrongPasswords.add(bot.account);
        throw wrongPassword('');
      });
    }
    logon.askForRealms(bot);
    return (await this.#step('realm_list', 'the logon server', logon.readRealms)).world;
  }

  /** Goes as far as the character screen. */
  async join(world: Address, queueMs = 0): Promise<CharacterChoice[]> {
    const { bot, client } = this;
    const server = `the world server at ${formatAddress(world)}`;
    await this.#doorway.pass(() => {
      client.connectToWorld(world);
      return this.#step('world_unreachable', server, () => client.state.handshake.serverSeed !== undefined);
    });
    entry.authenticate(bot);
    await this.#step('other', server, entry.readAdmission);
    await this.until(() => entry.readAdmission(bot) !== 'queued', queueMs);
    if ((await this.#step('other', server, entry.readAdmission)) === 'queued') {
      throw new Refusal('queued', 'the realm is full, and has a queue');
    }
    return this.#listCharacters();
  }

  get hasCharacter(): boolean {
    return entry.ownCharacter(this.bot) !== undefined;
  }

  async createCharacter(): Promise<void> {
    this.client.state.handshake.createResult = undefined;
    entry.createCharacter(this.bot);
    await this.#step('character', 'the world server', entry.readCreation);
    await this.#listCharacters();
  }

  /** From the character screen into the world. The character is created if need be, as `start` would. */
  async enter(): Promise<void> {
    if (!this.hasCharacter) await this.createCharacter();
    entry.enterWorld(this.bot);
    await this.#step('other', 'the world server', ({ view }) => view.inWorld, LOADING_MS);
  }

  /** A character whose link is merely dropped stays in the world, unsaved, for a minute or more. */
  async logOut(): Promise<void> {
    if (!this.client.view.inWorld) return;
    askToLogOut(this.client);
    await this.until(() => this.client.state.handshake.logout === 'refused', LOGOUT_MS);
  }

  close(): void {
    this.client.hangUp('done');
    this.client.mover.body.release();
  }

  get #logonResult(): number | undefined {
    const reply = this.client.state.handshake.logonReply;
    return reply && reply.kind !== 'realmList' ? reply.result : undefined;
  }

  async #challenge(): Promise<void> {
    logon.askForChallenge(this.bot);
    const server = `the logon server at ${formatAddress(this.#access.realm)}`;
    await this.#step('logon_unreachable', server, logon.readChallenge).catch((error) => {
      const result = this.#logonResult;
      if (result === undefined) throw error;
      if (result === LogonResult.unknownAccount) throw new Refusal('unknown_account', 'no such account');
      const isBan = result === LogonResult.banned || result === LogonResult.suspended;
      throw new Refusal(isBan ? 'banned' : 'other', error.message);
    });
  }

  async #listCharacters(): Promise<CharacterChoice[]> {
    entry.askForCharacters(this.bot);
    await this.#step('other', 'the world server', entry.readCharacters);
    return this.client.state.handshake.characters ?? [];
  }

  async #step<T>(
    cause: RefusalCause,
    server: string,
    read: (bot: Bot) => Answer<T>,
    withinMs = STEP_MS,
  ): Promise<T> {
    const answer = await this.until(() => read(this.bot), withinMs);
    if (answer === undefined) {
      const { closedBy = 'timed out' } = this.client.state.handshake;
      throw new Refusal(cause, `no answer from ${server} (${closedBy})`);
    }
    if (typeof answer === 'object' && answer && 'trouble' in answer)
      throw new Refusal(cause, answer.trouble.text);
    return answer;
  }
}
