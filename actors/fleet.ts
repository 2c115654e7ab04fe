import { type Assignment, isBuiltIn } from '../machines/activities/catalog.ts';
import type { Repertoire } from '../machines/repertoire.ts';
import { buildIndexes } from '../src/atlas/indexes.ts';
import type { Traffic } from '../src/client/client.ts';
import type { Surroundings } from '../src/client/surroundings.ts';
import type { Decision } from '../src/decision/auto/choose.ts';
import { networkOf } from '../src/travel/network.ts';
import { type Geometry, loadGeometry } from '../wasm/geometry.ts';
import type { LoadBudget } from '../wasm/load-budget.ts';
import type { BotActor } from './bot-actor.ts';
import type { Chronicle } from './chronicle/chronicle.ts';
import type { Closing } from './closing.ts';
import type { Receipt } from './duty.ts';
import type { FleetOptions, Policy } from './fleet-options.ts';
import { FleetParts } from './fleet-parts.ts';
import type { Loader } from './loader.ts';
import { keyOf } from './membership.ts';
import type { Parties } from './party/parties.ts';
import type { RosterEntry } from './roster.ts';
import type { Command, Reply } from './state-manager.ts';
import type { IsLate } from './strain.ts';
import type { Floor } from './talk/floor.ts';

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
  readonly loader: Loader;
  readonly loads: LoadBudget;
  readonly parties: Parties;
  readonly chronicle: Chronicle;
  readonly #parts: FleetParts;
  readonly #refusalOf: FleetOptions['refusalOf'];

  static async create(options: FleetOptions): Promise<Fleet> {
    return new Fleet(options, options.geometry ?? (await loadGeometry(options.atlas)));
  }

  private constructor(options: FleetOptions, geometry: Geometry) {
    this.#parts = new FleetParts(options, geometry);
    this.#refusalOf = options.refusalOf;
    this.loader = this.#parts.loader;
    this.loads = geometry.loads;
    this.parties = this.#parts.parties;
    this.chronicle = this.#parts.chronicle;
    this.add(options.roster);
  }

  get nowMs(): number {
    return this.#parts.nowMs;
  }

  /** By lower-case name, in the roster's order. It grows with the roster. */
  get bots(): ReadonlyMap<string, BotActor> {
    return this.#parts.supervisor.bots;
  }

  get roster(): readonly RosterEntry[] {
    return this.#parts.members.entries;
  }

  get state(): Closing['state'] {
    return this.#parts.closing.state;
  }

  get isStopping(): boolean {
    return this.state === 'draining' || this.state === 'drained';
  }

  get policy(): Readonly<Policy> {
    return this.#parts.policy;
  }

  get repertoire(): Repertoire {
    return this.#parts.repertoire;
  }

  /** A bot that is running takes it up after `relearn`. */
  set repertoire(repertoire: Repertoire) {
    this.#parts.repertoire = repertoire;
  }

  get thoughtsPutOff(): number {
    return this.#parts.strain.thoughtsPutOff;
  }

  get talk(): Floor['totals'] {
    return this.#parts.floor.totals;
  }

  get surroundings(): Surroundings {
    return this.#parts.surroundings;
  }

  /** Reads the tables that every bot will need. On a real realm they take a second, which no frame can spare. */
  prepare(): void {
    const { atlas } = this.#parts.surroundings;
    for (const table of ['spells', 'items', 'creatures'] as const) atlas.find(table, 0);
    atlas.spawnsNear({ map: 0, x: 0, y: 0, z: 0 }, 0);
    buildIndexes(atlas);
    networkOf(this.#parts.surroundings);
  }

  /** Without `isLate`, no bot is ever kept waiting for want of time. Both are as `runFrames` gives them. */
  frame(isLate?: IsLate, behindMs?: number): void {
    this.#parts.frame(isLate, behindMs);
  }

  /** Puts more bots on the roster, between frames. They log in by turns, like the rest. */
  add(entries: readonly RosterEntry[]): void {
    this.#parts.members.add(entries);
    for (const entry of entries) {
      const bot = keyOf(entry);
      this.#parts.control.add(bot, entry.activity);
      this.#parts.supervisor.add(bot, this.nowMs);
      for (const part of [this.loader, this.#parts.director, this.parties, this.#parts.shifts]) part.add(bot);
      this.#parts.floor.add(bot);
      this.#keepOutIfRefused(entry);
    }
  }

  /** Takes over a bot's Activity, spec, profile, masters, persona and password, as the config now has them. */
  amend(entry: RosterEntry): void {
    const bot = keyOf(entry);
    const hasNewPassword = entry.password !== this.#parts.members.entryOf(bot).password;
    this.#parts.members.amend(entry);
    this.#parts.control.configure(bot, entry.activity);
    if (!hasNewPassword || this.bots.get(bot)?.summary().session !== 'refused') return;
    this.loader.readmit(bot);
    this.#keepOutIfRefused(entry);
  }

  /** Moves a bot to the newest repertoire, at a safe point. One that a script's crashes have parked tries again. */
  relearn(name: string): void {
    const key = name.toLowerCase();
    const bot = this.bots.get(key);
    bot?.tell({ type: 'relearn' });
    if (bot?.summary().session === 'parked' && !isBuiltIn(this.assignedTo(key).type)) this.loader.unpark(key);
  }

  /** What is left out stays as it is. Fewer slots log nobody out. */
  setPolicy(changes: Policy): void {
    Object.assign(this.#parts.policy, changes);
    this.#parts.members.redeal();
    this.#parts.shifts.stir();
    if (changes.mix) this.#parts.director.reconsider();
  }

  control(command: Command): Reply {
    return this.#parts.control.command({ ...command, bot: command.bot.toLowerCase() });
  }

  /** What the operator or the roster has a bot do. Under `auto` it runs whatever has been chosen for it. */
  assignedTo(name: string): Assignment {
    return this.#parts.control.dutyOf(name.toLowerCase()).mandate.assignment;
  }

  /** Null for a bot that is not under `auto`. */
  reasonsOf(name: string): Reasons | null {
    const bot = name.toLowerCase();
    const { mandate, choice } = this.#parts.control.dutyOf(bot);
    if (mandate.assignment.type !== 'auto') return null;
    const review = this.#parts.director.latestFor(bot) ?? null;
    return { why: choice?.why ?? null, resting: this.loader.isResting(bot), review };
  }

  /** A bot's latest commands and what became of them, oldest first. */
  receiptsOf(name: string): Receipt[] {
    return this.#parts.control.dutyOf(name.toLowerCase())?.receipts ?? [];
  }

  /** Takes no more commands and logs every bot out. Keep the frames coming until `state` is `drained`. */
  drain(cause: string, graceMs: number): void {
    this.#parts.control.send({ type: 'stop' });
    this.#parts.closing.drain(cause, this.nowMs, graceMs);
  }

  /** Replaces a bot with one made from its packed snapshot, on the same connection. */
  restore(name: string, packed: Uint8Array): void {
    this.#parts.supervisor.restore(name.toLowerCase(), packed);
  }

  traffic(): Traffic {
    return { ...this.#parts.traffic };
  }

  /** Drops every connection at once. A drain that is under way gives its audit first. */
  stop(): void {
    this.#parts.control.send({ type: 'stop' });
    this.#parts.closing.finish(this.nowMs);
    this.#parts.personas.saveAll();
    this.#parts.supervisor.stop();
    this.#parts.surroundings.navigation.dispose();
    this.#parts.surroundings.physics.dispose();
  }

  #keepOutIfRefused(entry: RosterEntry): void {
    const reason = this.#refusalOf?.(entry);
    if (reason === undefined) return;
    this.loader.keepOut(keyOf(entry), Number.POSITIVE_INFINITY);
    this.bots.get(keyOf(entry))?.tell({ type: 'refuse', reason });
  }
}
