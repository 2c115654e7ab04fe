import { type Actor, createActor } from 'xstate';
import type { Assignment } from '../machines/activities/catalog.ts';
import { profileOf } from '../profiles/catalog.ts';
import { buildIndexes } from '../src/atlas/indexes.ts';
import type { Traffic } from '../src/client/client.ts';
import type { Surroundings } from '../src/client/surroundings.ts';
import type { Decision } from '../src/decision/auto/choose.ts';
import { shareOf } from '../src/decision/market/share.ts';
import type { Request } from '../src/decision/party/requests.ts';
import { createPacketCounts } from '../src/protocol/dispatch.ts';
import { FRAME_MS } from '../src/runtime/frame-loop.ts';
import type { Shelf } from '../src/store/shelf.ts';
import { networkOf } from '../src/travel/network.ts';
import { type Geometry, loadGeometry } from '../wasm/geometry.ts';
import type { LoadBudget } from '../wasm/load-budget.ts';
import type { BotActor, BotOptions, BotStatus } from './bot-actor.ts';
import { Chronicle } from './chronicle/chronicle.ts';
import { Closing } from './closing.ts';
import { Director } from './director.ts';
import { type Duty, inForce, type Receipt, resumeDuty } from './duty.ts';
import type { FleetOptions, FleetShelves } from './fleet-options.ts';
import { Loader } from './loader.ts';
import { grant } from './party/granting.ts';
import { Parties } from './party/parties.ts';
import type { RosterEntry } from './roster.ts';
import { Shifts } from './shifts.ts';
import { type Command, type Reply, stateManager } from './state-manager.ts';
import { Supervisor } from './supervisor.ts';

/** About 10 ms of a frame. A bot that is left out stands, or keeps to its old path, for one more. */
const PATHS_PER_FRAME = 100;
const LOGINS_PER_SECOND = 40;

/** Why a bot under `auto` does what it does. */
export interface Reasons {
  why: string | null;
  /** It is logged out for the operator's hours. */
  resting: boolean;
  review: (Decision & { lastLevel: number }) | null;
}

/**
 * Runs a roster of bots under one StateManager, a frame at a time.
 *
 * @example
 * const fleet = await Fleet.create({ atlas, network, realm, roster, seed, secretsFor });
 * runFrames(() => fleet.frame());
 */
export class Fleet {
  nowMs: number;
  readonly loader: Loader;
  readonly loads: LoadBudget;
  readonly parties: Parties;
  readonly chronicle: Chronicle;
  readonly #supervisor: Supervisor;
  readonly #closing: Closing;
  readonly #director: Director;
  readonly #shifts: Shifts;
  readonly #stateManager: Actor<typeof stateManager>;
  readonly #duties: Shelf<Duty>;
  readonly #surroundings: Surroundings;
  readonly #options: FleetOptions;
  readonly #roster: ReadonlyMap<string, RosterEntry>;
  readonly #traffic: Traffic = { ...createPacketCounts(), sent: 0, bytesReceived: 0, bytesSent: 0 };
  /** What players have asked of bots in this frame. */
  readonly #requests: [bot: string, request: Request][] = [];
  #pathsLeft = 0;

  static async create(options: FleetOptions): Promise<Fleet> {
    return new Fleet(options, options.geometry ?? (await loadGeometry(options.atlas)));
  }

  private constructor(options: FleetOptions, { loads, navigation, physics }: Geometry) {
    const { atlas, network, seed, nowMs = 0, mix = {}, onNotice = () => {}, onAudit = () => {} } = options;
    const {
      duties,
      notes,
      loader: shelf,
    }: FleetShelves = options.shelves ?? {
      duties: new Map(),
      loader: new Map(),
      notes: new Map(),
    };
    const roster = new Map(options.roster.map((entry) => [entry.name.toLowerCase(), entry]));
    this.nowMs = nowMs;
    this.loads = loads;
    this.chronicle = new Chronicle(atlas, nowMs);
    this.#options = options;
    this.#roster = roster;
    this.#duties = duties;
    this.#surroundings = { atlas, network, navigation, physics, mayPlan: () => this.#pathsLeft-- > 0 };
    for (const [key, { activity }] of roster) {
      const duty = resumeDuty(duties.get(key), activity);
      if (duty !== duties.get(key)) duties.set(key, duty);
    }

    this.#stateManager = createActor(stateManager, {
      input: { shelf: duties, roster: new Set(roster.keys()) },
    });
    this.#stateManager.on('assigned', ({ bot, mandate }) => {
      const actor = this.bots.get(bot) as BotActor;
      actor.tell({ type: 'assign', mandate });
      this.#director.refresh(bot, actor.client.view.inWorld);
      this.#shifts.stir();
    });
    this.#stateManager.on('ended', ({ bot, receipt: { id, status } }) =>
      onNotice({ bot: roster.get(bot)?.name ?? bot, level: 'info', text: `command ${id} is ${status}` }),
    );
    this.#stateManager.start();
    this.loader = new Loader({
      bots: roster.keys(),
      slots: options.slots ?? roster.size,
      loginsPerSecond: options.loginsPerSecond ?? LOGINS_PER_SECOND,
      shelf,
      tell: (bot, type) => this.bots.get(bot)?.tell({ type }),
    });
    this.#supervisor = new Supervisor({
      bots: new Map(Array.from(roster, ([key, entry], index) => [key, this.#optionsFor(key, entry, index)])),
      seed,
      nowMs,
      loader: this.loader,
      loads,
      mandateOf: (bot) => inForce(this.#dutyOf(bot)),
      onNotice,
      onStall: (bot) => {
        this.chronicle.noteStall(this.bots.get(bot) as BotActor);
        this.#director.noteEnd(bot, 'stalled');
      },
      onCrash: (name, cause) => this.chronicle.noteCrash(name, cause),
    });
    this.#director = new Director({
      bots: this.bots,
      mix,
      seed,
      dutyOf: (bot) => this.#dutyOf(bot),
      apply: (bot, { activity: assignment, zone, why }) => {
        this.#stateManager.send({ type: 'chosen', bot, choice: { assignment, zone, why } });
        onNotice({ bot: roster.get(bot)?.name ?? bot, level: 'info', text: `chose ${why}` });
      },
      isHeld: (bot) => this.parties.holds(bot),
      hasCompany: (bot, dungeon) => this.parties.matchmaker.hasCompany(bot, dungeon, this.nowMs),
      guard: (bot, work) => this.#supervisor.onBehalfOf(bot, work, this.nowMs),
    });
    this.parties = new Parties({
      atlas,
      bots: this.bots,
      mix,
      notes,
      isOpenToAll: options.groupsWith !== 'masters',
      isOpen: () => this.state === 'open',
      dutyOf: (bot) => this.#dutyOf(bot),
      engage: (bot, assignment) => this.#stateManager.send({ type: 'engaged', bot, assignment }),
      onFreed: (bot) => this.#director.noteReturn(bot),
      logOut: (bot, forMs) => this.loader.dismiss(bot, forMs),
      onTeleport: options.onTeleport,
      onNotice,
      guard: (bot, work) => this.#supervisor.onBehalfOf(bot, work, this.nowMs),
    });
    this.#shifts = new Shifts({
      mix,
      loader: this.loader,
      bots: [...roster.keys()],
      isUnderAuto: (bot) => this.assignedTo(bot).type === 'auto',
      isInParty: (bot) => this.parties.holds(bot),
      localMinutes: options.localMinutes ?? (() => this.nowMs / 60_000),
    });
    this.#closing = new Closing({ loader: this.loader, bots: this.bots, onNotice, onAudit });
    for (const [key, entry] of roster) {
      const reason = options.refusalOf?.(entry);
      if (reason === undefined) continue;
      this.loader.keepOut(key, Number.POSITIVE_INFINITY);
      this.bots.get(key)?.tell({ type: 'refuse', reason });
    }
  }

  /** By lower-case name, in the roster's order. */
  get bots(): ReadonlyMap<string, BotActor> {
    return this.#supervisor.bots;
  }

  get state(): Closing['state'] {
    return this.#closing.state;
  }

  get surroundings(): Surroundings {
    return this.#surroundings;
  }

  /** Reads the tables that every bot will need. On a real realm they take a second, which no frame can spare. */
  prepare(): void {
    const { atlas } = this.#surroundings;
    for (const table of ['spells', 'items', 'creatures'] as const) atlas.find(table, 0);
    atlas.spawnsNear({ map: 0, x: 0, y: 0, z: 0 }, 0);
    buildIndexes(atlas);
    networkOf(this.#surroundings);
  }

  frame(): void {
    this.nowMs += FRAME_MS;
    this.#pathsLeft = PATHS_PER_FRAME;
    this.chronicle.frame(this.nowMs);
    this.#shifts.frame(this.nowMs);
    this.loader.frame(this.nowMs);
    this.#supervisor.frame(this.nowMs);
    this.#surroundings.physics.step();
    for (const [bot, request] of this.#requests.splice(0))
      this.#supervisor.onBehalfOf(bot, () => grant(this.parties, bot, request), this.nowMs);
    this.parties.frame(this.nowMs);
    if (this.state === 'open') this.#director.frame(this.nowMs);
    this.#closing.frame(this.nowMs);
  }

  control(command: Command): Reply {
    let reply: Reply = { accepted: false, reason: 'stopped' };
    const subscription = this.#stateManager.on('replied', (event) => {
      reply = event.reply;
    });
    const bot = command.bot.toLowerCase();
    const before = this.#duties.get(bot)?.mandate;
    this.#stateManager.send({ type: 'control', command: { ...command, bot } });
    subscription.unsubscribe();
    if (before !== this.#duties.get(bot)?.mandate) this.parties.noteCommand(bot);
    return reply;
  }

  /** What the operator or the roster has a bot do. Under `auto` it runs whatever has been chosen for it. */
  assignedTo(name: string): Assignment {
    return this.#dutyOf(name.toLowerCase()).mandate.assignment;
  }

  /** Null for a bot that is not under `auto`. */
  reasonsOf(name: string): Reasons | null {
    const bot = name.toLowerCase();
    const { mandate, choice } = this.#dutyOf(bot);
    if (mandate.assignment.type !== 'auto') return null;
    const review = this.#director.latestFor(bot) ?? null;
    return { why: choice?.why ?? null, resting: this.loader.isResting(bot), review };
  }

  /** A bot's latest commands and what became of them, oldest first. */
  receiptsOf(name: string): Receipt[] {
    return this.#duties.get(name.toLowerCase())?.receipts ?? [];
  }

  /** Takes no more commands and logs every bot out. Keep the frames coming until `state` is `drained`. */
  drain(cause: string, graceMs: number): void {
    this.#stateManager.send({ type: 'stop' });
    this.#closing.drain(cause, this.nowMs, graceMs);
  }

  /** Replaces a bot with one made from its packed snapshot, on the same connection. */
  restore(name: string, packed: Uint8Array): void {
    this.#supervisor.restore(name.toLowerCase(), packed);
  }

  traffic(): Traffic {
    return { ...this.#traffic };
  }

  /** Drops every connection at once. A drain that is under way gives its audit first. */
  stop(): void {
    this.#stateManager.send({ type: 'stop' });
    this.#closing.finish(this.nowMs);
    this.#supervisor.stop();
    this.#surroundings.navigation.dispose();
    this.#surroundings.physics.dispose();
  }

  #dutyOf(bot: string): Duty {
    return this.#duties.get(bot) as Duty;
  }

  #optionsFor(key: string, entry: RosterEntry, index: number): BotOptions {
    const { realm: logon, realmName, secretsFor, tapsFor, onNotice, onFailure, onFollowed } = this.#options;
    const { name } = entry;
    let last: BotStatus | undefined;
    return {
      surroundings: this.#surroundings,
      traffic: this.#traffic,
      taps: tapsFor?.(entry),
      fortunes: this.chronicle.fortunesOf(name),
      account: { ...entry, logon, realmName, secrets: secretsFor(entry.account) },
      profile: profileOf(entry),
      share: shareOf(this.#options.market ?? {}, this.#options.roster, index),
      allegiance: {
        // No bot takes orders from another.
        masters: [...(this.#options.masters ?? []), ...(entry.masters ?? [])].filter(
          (master) => !this.#roster.has(master.toLowerCase()),
        ),
        isOwn: entry.isOwn === true,
        mayTeleport: this.#options.onTeleport !== undefined,
      },
      reporter: {
        notice: (level, text) => onNotice?.({ bot: name, level, text }),
        failed: (failure) => {
          this.chronicle.noteFailure(name, failure);
          onFailure?.(name, failure);
        },
        asked: (request) => this.#requests.push([key, request]),
        followed: onFollowed && ((choice) => onFollowed(name, choice)),
      },
      onStatus: (status) => {
        this.#takeIn(key, entry, status, last);
        last = status;
      },
    };
  }

  #takeIn(bot: string, entry: RosterEntry, status: BotStatus, last: BotStatus | undefined): void {
    const { session, trouble, mandate, finished, realmClosesAtMs } = status;
    this.loader.note(bot, status);
    this.chronicle.noteSession(bot, session);
    const hasJustFinished = finished && !last?.finished && mandate === inForce(this.#dutyOf(bot)).id;
    if (mandate !== last?.mandate || finished !== last.finished)
      this.#stateManager.send({ type: 'running', bot, mandate, finished });
    if (session !== last?.session) this.#director.refresh(bot, session === 'inWorld');
    if (finished && mandate === this.#dutyOf(bot).choice?.id) this.#director.noteEnd(bot, 'finished');
    if (hasJustFinished) this.parties.noteFinish(bot);
    if (realmClosesAtMs !== undefined && realmClosesAtMs !== last?.realmClosesAtMs)
      this.#closing.expectRealmToClose(realmClosesAtMs);
    if (session === 'refused' && trouble && trouble !== last?.trouble)
      this.#options.onRefused?.(entry, trouble);
  }
}
