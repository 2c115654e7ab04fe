import { isDeepStrictEqual } from 'node:util';
import type { Dungeon } from '../../src/decision/dungeon/directory.ts';
import { openingsLeft } from '../../src/decision/party/line-up.ts';
import { Fitness } from '../../src/decision/party/roles.ts';
import { isInInstance } from '../../src/decision/stranded.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import type { BotActor } from '../bot-actor.ts';
import { adoptGroupOf, takeUpInvitation } from './adoption.ts';
import { Attendance } from './attendance.ts';
import { Company, hasLeft, type Seat } from './company.ts';
import { Farewells } from './farewells.ts';
import { Matchmaker } from './matchmaker.ts';
import { Party, type Purpose } from './party.ts';
import { isOpenToAll, isUnderAuto, ownAssignmentOf, type PartyOptions } from './party-options.ts';
import { Recruiter } from './recruiter.ts';

const FRAMES_BETWEEN_LOOKS = 250 / FRAME_MS;
const FRAMES_BETWEEN_ROUNDS = 1000 / FRAME_MS;
const FRAMES_BETWEEN_MUSTERS = 10_000 / FRAME_MS;
/** An operator may pause a member and send it back. */
const EXCUSED_MS = 90_000;
const OTHER_WORK = 'the operator has other work for it';
/** Each is a crash of one of its bots, of which five would park that. */
const MOST_FAULTS = 3;
/** In a row: a key may be one that no instance ever yields. */
const MOST_RESTARTS = 3;

/** All the parties of a fleet: which bot is in which, and what each is told. */
export class Parties {
  readonly options: PartyOptions;
  readonly recruiter: Recruiter;
  readonly matchmaker: Matchmaker;
  readonly attendance: Attendance;
  readonly #farewells: Farewells;
  readonly #parties = new Set<Party>();
  readonly #partyOf = new Map<string, Party>();
  readonly #restarts = new Map<string, number>();
  readonly #keys: string[] = [];
  #nowMs = 0;
  #founded = 0;

  constructor(options: PartyOptions) {
    this.options = options;
    this.#farewells = new Farewells(options);
    this.attendance = new Attendance(options);
    this.recruiter = new Recruiter(options, (bot) => this.holds(bot));
    this.matchmaker = new Matchmaker(options, this.recruiter);
  }

  get all(): ReadonlySet<Party> {
    return this.#parties;
  }

  get nowMs(): number {
    return this.#nowMs;
  }

  /** Of a bot or a human. */
  of(name: string): Party | undefined {
    const key = name.toLowerCase();
    if (this.options.bots.has(key)) return this.#partyOf.get(key);
    return [...this.#parties].findLast(({ company }) => company.seatOf(key));
  }

  /** It is in a party, or on its way out of one. */
  holds(bot: string): boolean {
    return this.#partyOf.has(bot) || this.#farewells.has(bot);
  }

  /** It is held, and not merely in a group whose bots keep their own Activities. */
  decidesFor(bot: string): boolean {
    return this.#farewells.has(bot) || this.#partyOf.get(bot)?.assignment !== undefined;
  }

  add(bot: string): void {
    this.#keys.push(bot);
  }

  frame(nowMs: number): void {
    this.#nowMs = nowMs;
    const frame = nowMs / FRAME_MS;
    const keys = this.#keys;
    for (let seat = frame % FRAMES_BETWEEN_ROUNDS; seat < keys.length; seat += FRAMES_BETWEEN_ROUNDS)
      this.#attendTo(keys[seat]);
    for (const party of this.#parties) {
      if ((frame + party.id) % FRAMES_BETWEEN_LOOKS !== 0) continue;
      const isMuster = (frame + party.id) % FRAMES_BETWEEN_MUSTERS === 0;
      if (this.options.guard(party.company.bots[0].bot, () => this.#run(party, isMuster))) continue;
      if (++party.faults >= MOST_FAULTS && this.#parties.has(party))
        this.disband(party, 'its decisions keep failing');
    }
    if (frame % FRAMES_BETWEEN_LOOKS !== 0) return;
    this.#farewells.look(nowMs);
    const seeker = this.options.isOpen() && this.matchmaker.whoseTurn(nowMs);
    if (seeker) this.options.guard(seeker, () => this.#findPartyFor(seeker));
  }

  /** The operator has given a bot an Activity, which comes before its party's, and before any player's orders. */
  noteCommand(bot: string): void {
    this.#farewells.noteCommand(bot);
    this.attendance.end(bot);
    const party = this.of(bot);
    const seat = party?.company.seatOf(bot);
    const actor = this.options.bots.get(bot);
    if (actor?.mind.memory.orders) actor.tell({ type: 'overrule' });
    if (seat) seat.pinned = undefined;
    if (!seat || !party?.assignment) return;
    const own = this.options.dutyOf(bot).mandate.assignment;
    const isElsewhere =
      own.type === 'dungeon' &&
      own.dungeon !== undefined &&
      this.matchmaker.wishOf(bot) !== party.purpose.dungeon;
    const stays = own.type === 'auto' || (own.type === party.assignment.type && !isElsewhere);
    seat.excusedAtMs = stays ? undefined : (seat.excusedAtMs ?? this.#nowMs);
    // Its new `dungeon` would go by this party's briefing.
    if (!stays && own.type === 'dungeon') this.dismiss(party, bot, OTHER_WORK);
  }

  /** The Activity that a bot was running has reached its end. */
  noteFinish(bot: string): void {
    const party = this.of(bot);
    if (party?.assignment) this.dismiss(party, bot, 'it has finished');
    if (!this.holds(bot)) this.options.engage(bot, undefined);
    this.#farewells.noteFinish(bot);
  }

  found(bots: string[], purpose: Omit<Purpose, 'master'>, master?: { name: string; guid?: number }): Party {
    const company = new Company(this.options.bots);
    const isUncoordinated = bots.some((bot) => {
      const own = ownAssignmentOf(this.options.dutyOf(bot));
      return own.type === 'dungeon' && own.uncoordinated;
    });
    const aims = { isUncoordinated, master: master && company.add(master, this.#nowMs), ...purpose };
    const party = new Party(++this.#founded, company, aims, this.#nowMs);
    this.#parties.add(party);
    for (const bot of bots) this.seat(party, bot);
    const aim = [master && ` with ${master.name}`, purpose.dungeon && ` for ${purpose.dungeon.name}`];
    const names = company.bots.map(({ name }) => name).join(', ');
    this.#tell(party, `forms${aim.filter(Boolean).join('')}: ${names}`);
    return party;
  }

  /** A party that is left with no bot ends. */
  dismiss(party: Party, bot: string, reason: string): void {
    const seat = party.company.seatOf(bot) as Seat;
    if (party.company.bots.length === 1) {
      this.disband(party, reason);
      return;
    }
    this.#tell(party, `loses ${seat.name}: ${reason}`);
    party.company.remove(seat);
    this.#release(party, seat, reason);
  }

  /** Of a bot that has no party. */
  turnAway(bot: string, reason: string): void {
    this.#farewells.begin(bot, reason, this.#nowMs);
  }

  seat(party: Party, bot: string): Seat {
    this.#partyOf.set(bot, party);
    this.attendance.handOver(bot);
    if (!party.purpose.notes) this.#forget(bot);
    this.matchmaker.note(bot, false, this.#nowMs);
    return party.company.add({ name: bot }, this.#nowMs);
  }

  /** Once a second, for a bot with no party. */
  #attendTo(bot: string): void {
    if (this.holds(bot)) return;
    const { bots, dutyOf, guard, isOpen } = this.options;
    const { client } = bots.get(bot) as BotActor;
    const { inWorld, group, invitation } = client.view;
    this.attendance.look(bot, this.#nowMs);
    if (!inWorld) return;
    const isSeeking = !group && ownAssignmentOf(dutyOf(bot)).type === 'dungeon' && !isInInstance(client);
    this.matchmaker.note(bot, isSeeking, this.#nowMs);
    if (group) guard(bot, () => adoptGroupOf(this, bot));
    else if (invitation && isOpen()) guard(bot, () => takeUpInvitation(this, bot, invitation.from));
  }

  #findPartyFor(seeker: string): void {
    const match = this.matchmaker.tryFor(seeker, this.#nowMs);
    if (match && 'refusal' in match) this.turnAway(seeker, match.refusal);
    else if (match) this.found(match.bots, { dungeon: match.dungeon });
  }

  #run(party: Party, isMuster: boolean): void {
    const { bots, dutyOf, engage } = this.options;
    party.isPickUp =
      isOpenToAll(this.options) && party.company.bots.some(({ bot }) => isUnderAuto(dutyOf(bot)));
    party.look(this.#nowMs);
    for (const tidings of party.takeTidings())
      for (const actor of party.company.bots.map(({ bot }) => bots.get(bot)))
        if (actor?.mind.memory.persona) actor.tell({ type: 'tidings', ...tidings });
    if (party.outcome) {
      if (party.outcome.cleared) this.#tell(party, `has cleared ${party.purpose.dungeon?.name}`);
      this.disband(party, party.outcome.reason);
      return;
    }
    const { briefing, assignment, purpose } = party;
    const notes = party.takeNotes();
    for (const seat of party.company.bots) {
      if (notes) this.options.notes.set(seat.bot, notes);
      const actor = bots.get(seat.bot) as BotActor;
      // A bot that was restored holds a copy, and is not to be woken for it.
      if (briefing && !isDeepStrictEqual(actor.mind.memory.party, briefing))
        actor.tell({ type: 'brief', briefing });
      if (seat.excusedAtMs === undefined) {
        const duty = dutyOf(seat.bot);
        const wanted = assignment?.type === ownAssignmentOf(duty).type ? undefined : assignment;
        if (wanted?.type !== duty.engagement?.assignment.type) engage(seat.bot, wanted);
      }
      const reason = this.#reasonToLeave(party, seat);
      if (reason) this.dismiss(party, seat.bot, reason);
    }
    for (const seat of party.company.humans)
      if (seat !== purpose.master && hasLeft(seat, this.#nowMs)) party.company.remove(seat);
    if (isMuster && this.#parties.has(party) && purpose.dungeon && party.company.leader?.bot)
      this.#muster(party, purpose.dungeon);
  }

  #reasonToLeave({ company, purpose }: Party, seat: Seat): string | undefined {
    const nowMs = this.#nowMs;
    if (nowMs - (seat.excusedAtMs ?? nowMs) >= EXCUSED_MS) return OTHER_WORK;
    // A bot that leads invites it again; a human has meant it.
    if (purpose.master ? purpose.master.hasLoggedOut : purpose.dungeon) return undefined;
    if (hasLeft(seat, nowMs) && !(purpose.master && company.leader?.bot)) return 'it is out of the group';
    return !seat.hasJoined && nowMs >= seat.goneAtMs ? 'it did not join' : undefined;
  }

  /** Fills the place of one member that has gone. With nobody free, the place is kept for it. */
  #muster(party: Party, dungeon: Dungeon): void {
    const { seats, minds } = party.company;
    const gone = seats.find(({ goneAtMs }) => this.#nowMs >= goneAtMs);
    const [mind] = minds.values();
    if (!mind || (!gone && seats.length >= dungeon.players)) return;
    const call = this.matchmaker.callFor(mind, dungeon, Fitness.able);
    const staying = seats.filter((seat) => seat !== gone);
    const seekers = this.matchmaker.seekersOf(dungeon);
    const openings = call && openingsLeft(call.openings, staying).slice(0, 1);
    const [recruit] =
      call && openings
        ? this.recruiter.answer({ ...call, openings, seekers, with: staying }, this.#nowMs).taken
        : [];
    if (!recruit) return;
    const seat = this.seat(party, recruit.bot);
    if (gone?.bot) this.dismiss(party, gone.bot, 'it has been gone too long');
    else if (gone) party.company.remove(gone);
    party.awaitNewcomer(seat, recruit.mind, this.#nowMs);
    this.#tell(party, `takes in ${seat.name}`);
  }

  disband(party: Party, reason: string): void {
    party.end(reason);
    this.#tell(party, `disbands: ${reason}`);
    this.#parties.delete(party);
    for (const seat of party.company.bots) this.#release(party, seat, reason);
  }

  #release({ briefing, purpose, outcome }: Party, { bot = '', excusedAtMs }: Seat, reason: string): void {
    const restarts = (this.#restarts.get(bot) ?? 0) + 1;
    const startsOver = !!outcome?.isWorthAnotherTry && restarts <= MOST_RESTARTS;
    if (startsOver) this.#restarts.set(bot, restarts);
    else this.#restarts.delete(bot);
    // One that the operator has sent keeps its Activity, and so looks for a party again once it is out.
    const triesAgain = startsOver && this.options.dutyOf(bot).mandate.assignment.type === 'dungeon';
    this.#partyOf.delete(bot);
    this.#forget(bot);
    if (purpose.dungeon && !startsOver) this.recruiter.noteRun(bot, this.#nowMs);
    this.#farewells.begin(bot, reason, this.#nowMs, briefing, triesAgain || excusedAtMs !== undefined);
  }

  #forget(bot: string): void {
    if (this.options.notes.get(bot)) this.options.notes.delete(bot);
  }

  #tell({ id }: Party, text: string): void {
    this.options.onNotice({ bot: '', level: 'info', text: `party ${id} ${text}` });
  }
}
