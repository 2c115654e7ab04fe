import { profileFor, profileOf } from '../profiles/catalog.ts';
import type { Choice } from '../profiles/engine.ts';
import type { Profile, ProfileText } from '../profiles/profile.ts';
import type { Atlas } from '../src/atlas/atlas.ts';
import { type ClassName, classNameOf } from '../src/atlas/classes.ts';
import type { Client } from '../src/client/client.ts';
import { nextLookAtMs, sinceLookMs } from '../src/client/looks.ts';
import type { Cue } from '../src/client/observe/chat.ts';
import { classOf } from '../src/client/units.ts';
import type { WorldView } from '../src/client/world-view.ts';
import type { CommandTable } from '../src/decision/commands/table.ts';
import type { Failure, Memory, Mind } from '../src/decision/memory.ts';
import type { Request } from '../src/decision/party/requests.ts';
import type { Random } from '../src/runtime/random.ts';
import { type Alarms, setAlarm } from './alarms.ts';
import type { Repertoire } from './repertoire.ts';
import type { Account } from './session/account.ts';

/** Names a profile as plain data. `profile` is the text of one that is the operator's own. */
export interface Playbook {
  class: ClassName;
  spec?: string;
  profile?: ProfileText;
}

/** What a bot's charts keep outside their contexts. */
export interface BotState {
  memory: Memory;
  random: Random;
  alarms: Alarms;
  /** What it plays by, if that is not the profile that it was made with. */
  playbook?: Playbook;
  /** Likewise in place of its atlas's. A client's own state lasts for one connection only. */
  tactics?: Client['tactics'];
  /** The scripts have been reloaded, and its session is still that of the old ones. */
  isStale?: boolean;
}

/** How the charts tell whoever runs them what happened. */
export interface Reporter {
  failed(failure: Failure): void;
  /** A line of the profile has been acted on. */
  followed?(choice: Choice): void;
  /** A player has asked for something that a bot cannot grant by itself. */
  asked?(request: Request): void;
  /** A player has said or done something that one of those who noticed might answer. */
  overheard?(cue: Cue): void;
  notice(level: 'info' | 'warn' | 'error', text: string): void;
}

/**
 * The handle on one bot that each of its charts has in context. Its fields are private because XState walks
 * every enumerable property of a context when it persists or restores one.
 */
export class Bot implements Mind {
  readonly #client: Client;
  readonly #state: BotState;
  readonly #account: Account;
  #profile: Profile;
  #reporter: Reporter;
  #repertoire: Repertoire;
  #commands: CommandTable;

  constructor(
    client: Client,
    state: BotState,
    account: Account,
    profile: Profile,
    reporter: Reporter,
    repertoire: Repertoire,
  ) {
    this.#repertoire = repertoire;
    this.#commands = repertoire.commands;
    this.#account = account;
    this.#client = client;
    this.#state = state;
    this.#profile = state.playbook ? profileOf(state.playbook) : profile;
    this.#reporter = reporter;
    if (state.tactics) client.tactics = state.tactics;
  }

  get client(): Client {
    return this.#client;
  }

  get view(): WorldView {
    return this.#client.view;
  }

  get atlas(): Atlas {
    return this.#client.atlas;
  }

  get nowMs(): number {
    return this.#client.nowMs;
  }

  get account(): Account {
    return this.#account;
  }

  /** An existing character may be of another class than the roster would have created. */
  get profile(): Profile {
    const className = classNameOf(classOf(this.view)) ?? this.#profile.class;
    return className === this.#profile.class ? this.#profile : profileFor(className);
  }

  get memory(): Memory {
    return this.#state.memory;
  }

  get random(): Random {
    return this.#state.random;
  }

  get report(): Reporter {
    return this.#reporter;
  }

  set report(reporter: Reporter) {
    this.#reporter = reporter;
  }

  /** That of its session. */
  get repertoire(): Repertoire {
    return this.#repertoire;
  }

  get commands(): CommandTable {
    return this.#commands;
  }

  get isStale(): boolean {
    return this.#state.isStale === true;
  }

  /** New chat commands count at once. New Activities wait for `takeUp`. */
  hearOf({ commands }: Repertoire): void {
    this.#commands = commands;
    this.#state.isStale = true;
  }

  takeUp(repertoire: Repertoire): void {
    this.#repertoire = repertoire;
    this.#state.isStale = false;
  }

  playBy(playbook: Playbook): void {
    this.#state.playbook = playbook;
    this.#profile = profileOf(playbook);
  }

  fightBy(tactics: Client['tactics']): void {
    this.#state.tactics = this.#client.tactics = tactics;
  }

  /** Whether a time has come. If it has not, the chart that asks, and those below it, are asked again when it does. */
  reached(atMs: number): boolean {
    if (atMs <= this.nowMs) return true;
    setAlarm(this.#state.alarms, atMs);
    return false;
  }

  /** For a check that looks about at regular times: whether one has come since the bot last thought. */
  isTimeToLook(everyMs: number): boolean {
    this.reached(nextLookAtMs(this, everyMs));
    return sinceLookMs(this, everyMs) <= this.#state.alarms.lateMs;
  }
}
