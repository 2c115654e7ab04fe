import { BUILT_IN_REPERTOIRE, type Repertoire } from '../machines/repertoire.ts';
import type { Order } from '../machines/session/session-chart.ts';
import { createTraffic, type Traffic } from '../src/client/client.ts';
import type { Surroundings } from '../src/client/surroundings.ts';
import type { Request } from '../src/decision/party/requests.ts';
import { FRAME_MS } from '../src/runtime/frame-loop.ts';
import type { Geometry } from '../wasm/geometry.ts';
import type { BotActor, BotStatus } from './bot-actor.ts';
import { Chronicle } from './chronicle/chronicle.ts';
import { Closing } from './closing.ts';
import { Control } from './control.ts';
import { Director } from './director.ts';
import { type Duty, inForce } from './duty.ts';
import type { FleetOptions, Policy } from './fleet-options.ts';
import { Loader } from './loader.ts';
import { Membership, type MembershipOptions } from './membership.ts';
import { grant } from './party/granting.ts';
import { Parties } from './party/parties.ts';
import { isUnderAuto } from './party/party-options.ts';
import { Personas } from './personas.ts';
import type { RosterEntry } from './roster.ts';
import { Shifts } from './shifts.ts';
import { type IsLate, Strain } from './strain.ts';
import { Supervisor } from './supervisor.ts';
import { Floor } from './talk/floor.ts';

/** About 10 ms of a frame. A bot that is left out stands, or keeps to its old path, for one more. */
const PATHS_PER_FRAME = 100;

/** The parts of a fleet, how each hears of the others, and the order in which they take their turns. */
export class FleetParts {
  nowMs: number;
  repertoire: Repertoire;
  readonly strain: Strain;
  readonly loader: Loader;
  readonly parties: Parties;
  readonly chronicle: Chronicle;
  readonly supervisor: Supervisor;
  readonly closing: Closing;
  readonly director: Director;
  readonly shifts: Shifts;
  readonly control: Control;
  readonly members: Membership;
  readonly floor: Floor;
  readonly personas: Personas;
  /** Its parts read it afresh each time. */
  readonly policy: Policy;
  readonly surroundings: Surroundings;
  readonly #options: FleetOptions;
  readonly traffic: Traffic = createTraffic();
  /** What players have asked of bots in this frame. */
  readonly #requests: [bot: string, request: Request][] = [];
  #pathsLeft = 0;
  #behindMs = 0;

  constructor(options: FleetOptions, { loads, navigation, physics }: Geometry) {
    const { atlas, network, seed, nowMs = 0, onNotice = () => {}, onAudit = () => {} } = options;
    const shelves = options.shelves ?? { duties: new Map(), loader: new Map(), notes: new Map() };
    const policy = { ...options, mix: options.mix ?? {} };
    const dutyOf = (bot: string): Duty => this.control.dutyOf(bot);
    const tell = (bot: string, order: Order): void => this.bots.get(bot)?.tell(order);
    const note = (bot: string, text: string): void =>
      onNotice({ bot: this.members.entryOf(bot).name, level: 'info', text });
    const guard = (bot: string, work: () => void): boolean =>
      this.supervisor.onBehalfOf(bot, work, this.nowMs);
    this.nowMs = nowMs;
    this.repertoire = options.repertoire ?? BUILT_IN_REPERTOIRE;
    this.chronicle = new Chronicle(atlas, nowMs);
    this.#options = options;
    this.policy = policy;
    this.surroundings = {
      atlas,
      network,
      navigation,
      physics,
      mayPlan: () => this.#pathsLeft-- > 0,
      behindMs: () => this.#behindMs,
    };

    this.personas = new Personas({
      atlas,
      seed,
      policy,
      shelf: options.shelves?.personas ?? new Map(),
      botOf: (bot) => this.bots.get(bot),
      nowMs: () => this.nowMs,
    });
    this.members = new Membership({
      ...options,
      policy,
      wiringOf: (bot, entry) => this.#wiringOf(bot, entry),
      personaOf: (entry) => this.personas.personaOf(entry),
      tell: (bot, terms) => tell(bot, { type: 'terms', terms: this.personas.handedOver(bot, terms) }),
    });
    this.control = new Control({
      shelf: shelves.duties,
      onAssigned: (bot, mandate) => {
        tell(bot, { type: 'assign', mandate });
        this.director.refresh(bot, (this.bots.get(bot) as BotActor).client.view.inWorld);
        this.shifts.stir();
      },
      onEnded: (bot, { id, status }) => note(bot, `command ${id} is ${status}`),
      onOverruled: (bot) => this.parties.noteCommand(bot),
    });
    this.strain = new Strain(onNotice);
    this.loader = new Loader({
      policy,
      strain: this.strain,
      shelf: shelves.loader,
      tell: (bot, type) => tell(bot, { type }),
    });
    this.supervisor = new Supervisor({
      optionsOf: (bot) => this.personas.handedOver(bot, this.members.optionsOf(bot)),
      seed,
      loader: this.loader,
      loads,
      strain: this.strain,
      mandateOf: (bot) => inForce(dutyOf(bot)),
      onNotice,
      onStall: (bot) => {
        this.chronicle.noteStall(this.bots.get(bot) as BotActor);
        this.director.noteEnd(bot, 'stalled');
      },
      onCrash: (name, cause) => this.chronicle.noteCrash(name, cause),
    });
    this.director = new Director({
      bots: this.bots,
      policy,
      seed,
      dutyOf,
      apply: (bot, { activity: assignment, zone, why }) => {
        this.control.send({ type: 'chosen', bot, choice: { assignment, zone, why } });
        note(bot, `chose ${why}`);
      },
      isHeld: (bot) => this.parties.decidesFor(bot),
      hasCompany: (bot, dungeon) =>
        !this.parties.holds(bot) && this.parties.matchmaker.hasCompany(bot, dungeon, this.nowMs),
      guard,
    });
    this.parties = new Parties({
      atlas,
      bots: this.bots,
      policy,
      notes: shelves.notes,
      isOpen: () => this.closing.state === 'open',
      dutyOf,
      engage: (bot, assignment) => this.control.send({ type: 'engaged', bot, assignment }),
      onFreed: (bot) => this.director.noteReturn(bot),
      logOut: (bot, forMs) => this.loader.dismiss(bot, forMs),
      onNotice,
      guard,
    });
    this.floor = new Floor({ bots: this.bots, policy, parties: this.parties, seed, guard });
    this.shifts = new Shifts({
      policy,
      loader: this.loader,
      isUnderAuto: (bot) => isUnderAuto(dutyOf(bot)),
      isInParty: (bot) => this.parties.holds(bot),
      hoursOf: (bot) => (this.members.optionsOf(bot).persona || undefined)?.hours,
      localMinutes: options.localMinutes ?? (() => this.nowMs / 60_000),
    });
    this.closing = new Closing({ loader: this.loader, bots: this.bots, onNotice, onAudit });
  }

  get bots(): ReadonlyMap<string, BotActor> {
    return this.supervisor.bots;
  }

  frame(isLate?: IsLate, behindMs = 0): void {
    this.#behindMs = behindMs;
    this.nowMs += FRAME_MS;
    this.#pathsLeft = PATHS_PER_FRAME;
    this.strain.frame(this.nowMs, isLate);
    this.chronicle.frame(this.nowMs);
    this.members.frame();
    this.personas.frame(this.nowMs);
    this.shifts.frame(this.nowMs);
    this.loader.frame(this.nowMs);
    this.supervisor.frame(this.nowMs);
    this.surroundings.physics.step();
    for (const [bot, request] of this.#requests.splice(0))
      this.supervisor.onBehalfOf(bot, () => grant(this.parties, bot, request), this.nowMs);
    this.parties.frame(this.nowMs);
    this.floor.frame(this.nowMs);
    if (this.closing.state === 'open') this.director.frame(this.nowMs);
    this.closing.frame(this.nowMs);
  }

  #wiringOf(key: string, { name }: RosterEntry): ReturnType<MembershipOptions['wiringOf']> {
    const { onNotice, onFailure, onFollowed } = this.#options;
    let last: BotStatus | undefined;
    return {
      surroundings: this.surroundings,
      traffic: this.traffic,
      repertoire: () => this.repertoire,
      fortunes: this.chronicle.fortunesOf(name),
      reporter: {
        notice: (level, text) => onNotice?.({ bot: name, level, text }),
        failed: (failure) => {
          this.chronicle.noteFailure(name, failure);
          onFailure?.(name, failure);
        },
        asked: (request) => this.#requests.push([key, request]),
        overheard: (cue) => this.floor.overheard(key, cue),
        followed: onFollowed && ((choice) => onFollowed(name, choice)),
      },
      onStatus: (status) => {
        this.#takeIn(key, status, last);
        last = status;
      },
    };
  }

  #takeIn(bot: string, status: BotStatus, last: BotStatus | undefined): void {
    const { session, trouble, mandate, finished, realmClosesAtMs } = status;
    this.loader.note(bot, status);
    this.chronicle.noteSession(bot, session);
    const hasJustFinished = finished && !last?.finished && mandate === inForce(this.control.dutyOf(bot)).id;
    if (mandate !== last?.mandate || finished !== last.finished)
      this.control.send({ type: 'running', bot, mandate, finished });
    if (session !== last?.session) this.director.refresh(bot, session === 'inWorld');
    if (session === 'inWorld')
      this.floor.noteArrival(bot, (this.bots.get(bot) as BotActor).client.view.self.guid);
    if (finished && mandate === this.control.dutyOf(bot).choice?.id) this.director.noteEnd(bot, 'finished');
    if (hasJustFinished) this.parties.noteFinish(bot);
    if (realmClosesAtMs !== undefined && realmClosesAtMs !== last?.realmClosesAtMs)
      this.closing.expectRealmToClose(realmClosesAtMs);
    if (session === 'refused' && trouble && trouble !== last?.trouble)
      this.#options.onRefused?.(this.members.entryOf(bot), trouble);
  }
}
