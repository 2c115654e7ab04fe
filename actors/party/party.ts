import { type Actor, createActor } from 'xstate';
import type { Assignment } from '../../machines/activities/catalog.ts';
import { distance, type Place } from '../../src/atlas/space.ts';
import type { Invitee } from '../../src/client/observe/courtesies.ts';
import { offTankOf } from '../../src/decision/battle/human-tank.ts';
import { beginExpedition, conduct, type Expedition } from '../../src/decision/dungeon/conduct.ts';
import type { Dungeon } from '../../src/decision/dungeon/directory.ts';
import type { RunEnding } from '../../src/decision/dungeon/endings.ts';
import { entranceFor } from '../../src/decision/dungeon/entrance.ts';
import type { Mind } from '../../src/decision/memory.ts';
import type { Briefing, Member } from '../../src/decision/party/briefing.ts';
import { shareProvisions } from '../../src/decision/party/provisions.ts';
import { shareLoot } from '../../src/decision/party/rolls.ts';
import type { Tidings } from '../../src/decision/persona/noticing.ts';
import { mayGetBeast } from '../../src/decision/pet-care.ts';
import { shareDuties } from '../../src/decision/support/share-duties.ts';
import { bestOf } from '../../src/decision/upkeep/scores.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { secondsTo } from '../../src/travel/estimate.ts';
import { reachOf } from '../../src/travel/reach.ts';
import { type Casting, castingOf } from './casting.ts';
import { type Company, GONE_MS, hasLeft, type Seat } from './company.ts';
import { type Outcome, type PartyEvent, partyChart } from './party-chart.ts';
import { notesOf, type RunNotes, recall } from './run-notes.ts';

const STOCKTAKING_MS = 10_000;
/** An entrance that is barred to all may open, when one of them gains a level or a key. */
const BETWEEN_SEARCHES_MS = 10_000;
const GATHERED_YARDS = 40;
/** A member may die on the way, or stop in town. */
const ALLOWANCE = { leastMs: 8 * 60_000, timesTheEstimate: 2, mostMs: 60 * 60_000 };
/** Leaves a hunter the rest of the least allowance to come back in. */
const TAMING_MS = 4 * 60_000;
/** A bot that holds the lead for a human keeps it this long to bring in the rest. */
const HANDOVER_MS = 20_000;
/** The first bot that is back after an outage has been told of all around it by then. */
const SETTLING_MS = 2000;
/** Its bots may all have been parked or banned. */
const DESERTED_MS = 30 * 60_000;

/** What a party is for. With neither a dungeon nor a master, its bots keep their own Activities. */
export interface Purpose {
  dungeon?: Dungeon;
  isUncoordinated?: boolean;
  /** The human whose party it is. */
  master?: Seat;
  /** With a master: the tank goes first all the same. */
  isLedByTank?: boolean;
  /** Of a run that was under way before a restart. */
  notes?: RunNotes;
  /** All its bots have been offline at once. */
  wasInterrupted?: boolean;
}

/** One party: its roles and its shared plan. It reads its bots' world views, and changes nothing in them. */
export class Party {
  readonly id: number;
  readonly company: Company;
  readonly purpose: Purpose;
  /** Some of its bots would have joined anybody. */
  isPickUp = true;
  /** How often its decisions have thrown. */
  faults = 0;
  readonly #actor: Actor<typeof partyChart>;
  #briefing: Briefing | undefined;
  /** Several times quicker to compare than the briefing itself. */
  #briefingText = '';
  #casting: Casting | undefined;
  #offTank: Guid | undefined;
  #meetAt: Place | undefined;
  #seekEntranceAtMs = 0;
  #expedition: Expedition | undefined;
  #tamesUntilMs: number | undefined;
  #stockAtMs = 0;
  #isAwaitingCall = false;
  #settledAtMs = 0;
  #mannedAtMs: number;
  #deadNoted = 0;
  readonly #tidings: Tidings[] = [];
  #handOverAtMs = Number.POSITIVE_INFINITY;

  constructor(id: number, company: Company, purpose: Purpose, nowMs: number) {
    this.id = id;
    this.company = company;
    this.purpose = purpose;
    this.#mannedAtMs = nowMs;
    this.#actor = createActor(partyChart, { input: { nowMs } }).start();
  }

  get phase(): Briefing['phase'] {
    return this.#actor.getSnapshot().value;
  }

  get outcome(): Outcome | undefined {
    return this.#actor.getSnapshot().context.outcome;
  }

  /** The same object for as long as nothing in it changes. */
  get briefing(): Briefing | undefined {
    return this.#briefing;
  }

  /** Its record of the run that is under way. */
  get expedition(): Readonly<Expedition> | undefined {
    return this.#expedition;
  }

  /** What its bots are to run. */
  get assignment(): Assignment | undefined {
    const { dungeon, master } = this.purpose;
    if (this.#isOnRun && dungeon) return { type: 'dungeon', dungeon: dungeon.map };
    return master && { type: 'follow' };
  }

  get #isOnRun(): boolean {
    const { dungeon, master, isLedByTank } = this.purpose;
    return dungeon !== undefined && (!master || isLedByTank === true);
  }

  end(reason: string): void {
    if (this.phase !== 'over') this.#actor.send({ type: 'end', outcome: { reason } });
  }

  /** The tank is to lead through this dungeon; with none, the master leads again. */
  leadThrough(dungeon: Dungeon | undefined, nowMs: number): void {
    if (dungeon && dungeon !== this.purpose.dungeon) this.#meetAt = this.#expedition = undefined;
    this.#seekEntranceAtMs = 0;
    Object.assign(this.purpose, { isLedByTank: dungeon !== undefined }, dungeon && { dungeon });
    if (this.phase !== 'forming') this.#actor.send(this.#meeting(nowMs));
  }

  /** Gives a newcomer the time that it needs to come. */
  awaitNewcomer(seat: Seat, mind: Mind, nowMs: number): void {
    seat.goneAtMs = nowMs + this.#allowanceFor(mind);
    if (this.phase === 'meeting') this.#actor.send(this.#meeting(nowMs));
  }

  /** Undefined unless there is news since they were last taken. */
  takeNotes(): RunNotes | undefined {
    const expedition = this.#expedition;
    if (!expedition || expedition.dead.size === this.#deadNoted) return undefined;
    this.#deadNoted = expedition.dead.size;
    return notesOf(expedition);
  }

  /** The wipes and clears since they were last taken. */
  takeTidings(): Tidings[] {
    return this.#tidings.splice(0);
  }

  look(nowMs: number): void {
    const { company, purpose } = this;
    company.observe(nowMs, this.#isOnRun && this.phase === 'running' ? purpose.dungeon?.map : undefined);
    if (company.minds.size === 0) this.#settledAtMs = nowMs + SETTLING_MS;
    else this.#mannedAtMs = nowMs;
    purpose.wasInterrupted ||= company.minds.size === 0;
    if (nowMs - this.#mannedAtMs >= DESERTED_MS) this.end('none of its bots has come back');
    if (nowMs < this.#settledAtMs) return;
    if (company.leader && !company.leader.bot && (purpose.master || !purpose.dungeon))
      purpose.master = company.leader;
    const event = this.#dueEvent(nowMs);
    if (event) this.#actor.send(event);
    if (this.phase !== 'over') this.#brief(nowMs);
  }

  #dueEvent(nowMs: number): PartyEvent | undefined {
    const { seats } = this.company;
    const { master } = this.purpose;
    const isOverdue = nowMs >= this.#actor.getSnapshot().context.deadlineMs;
    const ending = (reason: string): PartyEvent => ({ type: 'end', outcome: { reason } });
    if (master && (master.hasJoined ? hasLeft(master, nowMs) || nowMs >= master.goneAtMs : isOverdue))
      return ending(`${master.name} ${master.hasJoined ? 'has left' : 'did not join'}`);
    if (master && this.#answered(master, 'declined')) return ending(`${master.name} has declined`);
    if (seats.filter(({ goneAtMs }) => nowMs < goneAtMs).length < 2) return ending('the others have gone');
    if (this.phase === 'running') return undefined;
    if (this.#isOnRun && [...this.company.minds.values()].some((mind) => this.#isInside(mind)))
      return this.phase === 'meeting' || seats.some(({ isInGroup }) => isInGroup)
        ? { type: 'setOut' }
        : undefined;
    if (this.phase === 'forming')
      return isOverdue || seats.every(({ isInGroup }) => isInGroup) ? this.#meeting(nowMs) : undefined;
    const late = seats.filter((seat) => !this.#hasCome(seat));
    if (late.length === 0 && this.#awaitsBeast(nowMs)) return undefined;
    if (late.length === 0 || (isOverdue && !this.#isOnRun)) return { type: 'setOut' };
    if (!isOverdue) return undefined;
    // That has them replaced, if anybody is free.
    for (const seat of late) seat.goneAtMs = Math.min(seat.goneAtMs, nowMs);
    return late.length === 1
      ? { type: 'setOut' }
      : ending(`${late.map(({ name }) => name).join(' and ')} did not come`);
  }

  /** Whether a master who has yet to join has refused this party's invitation so. */
  #answered({ name, hasJoined }: Seat, refusal: Invitee['refusal']): boolean {
    if (hasJoined) return false;
    return [...this.company.minds.values()].some(({ client, memory }) => {
      const invitee = client.view.courtesies.invitees.get(name);
      return memory.etiquette?.party === this.id && !!invitee?.times && invitee.refusal === refusal;
    });
  }

  #awaitsBeast(nowMs: number): boolean {
    return nowMs < (this.#tamesUntilMs ?? 0) && [...this.company.minds.values()].some(mayGetBeast);
  }

  #isInside({ client }: Mind): boolean {
    return client.view.map === this.purpose.dungeon?.map;
  }

  #hasCome(seat: Seat): boolean {
    const { minds } = this.company;
    const [goal, mind] = [this.#meetAt, minds.get(seat)];
    if (!this.#isOnRun || !goal) {
      const guide = this.purpose.master?.guid;
      return !mind || guide === undefined || mind.client.view.units.has(guide);
    }
    if (!seat.bot) return [...minds.values()].some(({ client }) => client.view.units.has(seat.guid));
    const view = mind?.client.view;
    return view?.map === goal.map && !seat.isDead && distance(view.self, goal) <= GATHERED_YARDS;
  }

  #meeting(nowMs: number): PartyEvent {
    const minds = [...this.company.minds.values()];
    if (this.#isOnRun && !this.purpose.master) this.#tamesUntilMs ??= nowMs + TAMING_MS;
    return {
      type: 'meet',
      byMs: nowMs + Math.max(GONE_MS, ...minds.map((mind) => this.#allowanceFor(mind))),
    };
  }

  #allowanceFor(mind: Mind): number {
    const { leastMs, timesTheEstimate, mostMs } = ALLOWANCE;
    const goal = this.#goal();
    return Math.min(mostMs, leastMs + (goal ? timesTheEstimate * 1000 * secondsTo(mind, goal) : 0));
  }

  #goal(): Place | undefined {
    const { dungeon } = this.purpose;
    if (!this.#isOnRun || !dungeon) return undefined;
    if (this.#meetAt || this.#mannedAtMs < this.#seekEntranceAtMs) return this.#meetAt;
    const minds = [...this.company.minds.values()];
    const entrances = minds.flatMap((mind) => entranceFor(mind, dungeon.map) ?? []);
    this.#meetAt = bestOf(
      entrances,
      (place) => minds.filter(({ client }) => reachOf(client).has(place)).length,
    );
    if (minds.length > 0) this.#seekEntranceAtMs = this.#mannedAtMs + BETWEEN_SEARCHES_MS;
    return this.#meetAt;
  }

  /** The lead goes to a master once the others are in, since only its holder can invite. */
  #leaderBeside(guide: Seat, nowMs: number): Seat {
    const { master } = this.purpose;
    const { leader, seats, minds } = this.company;
    this.#handOverAtMs = master?.isInGroup
      ? Math.min(this.#handOverAtMs, nowMs + HANDOVER_MS)
      : Number.POSITIVE_INFINITY;
    const isComplete = seats.every(({ isInGroup }) => isInGroup) || nowMs >= this.#handOverAtMs;
    // A master who has a group of its own cannot be invited, and has to invite the bots.
    this.#isAwaitingCall ||= !!master && this.#answered(master, 'alreadyInGroup');
    if (master && (isComplete || this.#isAwaitingCall || leader === master || master.guid === 0))
      return master;
    if (guide.bot && !guide.isAway && (guide.isInGroup || !leader)) return guide;
    return leader ?? minds.keys().next().value ?? guide;
  }

  #withOffTank(members: Member[]): Member[] {
    if (this.company.humans.length === 0) return members;
    const willing = [...this.company.minds].flatMap(([{ pinned }, mind]) => (pinned ? [] : mind));
    this.#offTank = offTankOf(members, willing, this.#offTank);
    return members.map((member) => (member.guid === this.#offTank ? { ...member, role: 'tank' } : member));
  }

  #brief(nowMs: number): void {
    const { seats, minds: present } = this.company;
    const { dungeon, master, isUncoordinated } = this.purpose;
    this.#casting = castingOf(seats, this.#casting);
    const { members, order, firstTank } = this.#casting;
    const guide = master && !this.#isOnRun ? master : firstTank;
    const minds = order.map((seat) => present.get(seat)).filter((mind) => mind !== undefined);
    const last = this.#briefing;
    const briefing: Briefing = {
      party: this.id,
      members: this.#withOffTank(members),
      leader: this.#leaderBeside(guide, nowMs).guid,
      awaitsCall: (this.#isAwaitingCall && !master?.hasJoined) || undefined,
      guide: guide.guid,
      dungeon: dungeon?.map,
      phase: this.phase,
      meetAt: this.#goal(),
      tamesUntilMs: this.phase === 'meeting' ? this.#tamesUntilMs : undefined,
      isUncoordinated: isUncoordinated || undefined,
      trustsLeader: (master && !this.isPickUp) || undefined,
      plan: this.#isOnRun && this.phase === 'running' ? last?.plan : undefined,
      duties: last?.duties,
      awards: last?.awards,
      lacks: last?.lacks,
    };
    const scene = { nowMs, briefing, minds, wasInterrupted: this.purpose.wasInterrupted };
    if (this.#isOnRun && dungeon && this.phase === 'running') {
      this.#expedition ??= this.#setOut(minds[0], dungeon, nowMs);
      const { isWiped } = this.#expedition;
      const { plan, ending } = conduct(scene, this.#expedition);
      if (this.#expedition.isWiped && !isWiped) this.#tidings.push({ kind: 'wiped', map: dungeon.map });
      if (ending?.cleared) this.#tidings.push({ kind: 'cleared', map: dungeon.map });
      briefing.plan = plan;
      if (ending) this.#finishRun(ending, nowMs);
    }
    briefing.duties = shareDuties(scene);
    briefing.awards = shareLoot(scene);
    if (nowMs >= this.#stockAtMs) {
      this.#stockAtMs = nowMs + STOCKTAKING_MS;
      briefing.lacks = shareProvisions(scene);
    }
    const text = JSON.stringify(briefing);
    if (text !== this.#briefingText) this.#briefing = structuredClone(briefing);
    this.#briefingText = text;
  }

  #setOut({ client }: Mind, { map }: Dungeon, nowMs: number): Expedition {
    const expedition = beginExpedition(client, map);
    if (this.purpose.notes) recall(expedition, this.purpose.notes, nowMs);
    this.purpose.notes = undefined;
    return expedition;
  }

  /** A master keeps its party after the run. */
  #finishRun({ reason, cleared, isLockedOut }: RunEnding, nowMs: number): void {
    // A fresh instance has the key's bearer again, and so the means to open what a restart of the realm has shut.
    const isWorthAnotherTry = isLockedOut && (this.purpose.wasInterrupted || this.#expedition?.hasLostKey);
    if (!this.purpose.master)
      this.#actor.send({ type: 'end', outcome: { reason, cleared, isWorthAnotherTry } });
    else {
      this.#expedition = undefined;
      this.leadThrough(undefined, nowMs);
    }
  }
}
