import { type Dungeon, dungeonNamed } from '../../src/decision/dungeon/directory.ts';
import { openingsLeft } from '../../src/decision/party/line-up.ts';
import { Fitness } from '../../src/decision/party/roles.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import type { BotActor } from '../bot-actor.ts';
import { Company, hasLeft, type Seat } from './company.ts';
import { Farewells } from './farewells.ts';
import { Matchmaker } from './matchmaker.ts';
import { Party, type Purpose } from './party.ts';
import { isUnderAuto, ownAssignmentOf, type PartyOptions } from './party-options.ts';
import { Recruiter } from './recruiter.ts';

const FRAMES_BETWEEN_LOOKS = 250 / FRAME_MS;
const FRAMES_BETWEEN_ROUNDS = 1000 / FRAME_MS;
const FRAMES_BETWEEN_MUSTERS = 10_000 / FRAME_MS;
/** An operator may pause a member and send it back. */
const EXCUSED_MS = 90_000;

/** All the parties of a fleet: which bot is in which, and what each is told. */
export class Parties {
  readonly options: PartyOptions;
  readonly recruiter: Recruiter;
  readonly matchmaker: Matchmaker;
  readonly #farewells: Farewells;
  readonly #parties = new Set<Party>();
  /** By lower-case name; a human is here only if it is a master. */
  readonly #partyOf = new Map<string, Party>();
  readonly #keys: string[];
  #nowMs = 0;
  #founded = 0;

  constructor(options: PartyOptions) {
    this.options = options;
    this.#keys = [...options.bots.keys()];
    this.#farewells = new Farewells(options);
    this.recruiter = new Recruiter(options, (bot) => this.holds(bot));
    this.matchmaker = new Matchmaker(options, this.recruiter);
  }

  get all(): ReadonlySet<Party> {
    return this.#parties;
  }

  get nowMs(): number {
    return this.#nowMs;
  }

  of(name: string): Party | undefined {
    return this.#partyOf.get(name.toLowerCase());
  }

  /** It is in a party, or on its way out of one. */
  holds(bot: string): boolean {
    return this.#partyOf.has(bot) || this.#farewells.has(bot);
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
      this.options.guard(botsOf(party)[0].bot, () => this.#run(party, isMuster));
    }
    if (frame % FRAMES_BETWEEN_LOOKS !== 0) return;
    this.#farewells.look(nowMs);
    const match = this.matchmaker.next(nowMs);
    if (match && 'refusal' in match) this.#farewells.begin(match.bots[0], match.refusal, nowMs);
    else if (match) this.found(match.bots, { dungeon: match.dungeon });
  }

  /** The operator has given a bot an Activity, which comes before its party's. */
  noteCommand(bot: string): void {
    this.#farewells.noteCommand(bot);
    const party = this.of(bot);
    const seat = party?.company.seatOf(bot);
    if (!seat || !party?.assignment) return;
    const { type } = this.options.dutyOf(bot).mandate.assignment;
    const stays = type === 'auto' || type === party.assignment.type;
    seat.excusedAtMs = stays ? undefined : (seat.excusedAtMs ?? this.#nowMs);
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
    if (master) this.#partyOf.set(master.name.toLowerCase(), party);
    for (const bot of bots) this.#seat(party, bot);
    const aim = [master && ` with ${master.name}`, purpose.dungeon && ` for ${purpose.dungeon.name}`];
    this.#tell(
      party,
      `forms${aim.filter(Boolean).join('')}: ${botsOf(party)
        .map(({ name }) => name)
        .join(', ')}`,
    );
    return party;
  }

  /** A party that is left with no bot ends. */
  dismiss(party: Party, bot: string, reason: string): void {
    const seat = party.company.seatOf(bot) as Seat;
    if (botsOf(party).length === 1) {
      this.#disband(party, reason);
      return;
    }
    this.#tell(party, `loses ${seat.name}: ${reason}`);
    party.company.remove(seat);
    this.#release(party, seat, reason);
  }

  #seat(party: Party, bot: string): Seat {
    this.#partyOf.set(bot, party);
    if (!party.purpose.notes) this.#forget(bot);
    this.matchmaker.note(bot, false, this.#nowMs);
    return party.company.add({ name: bot }, this.#nowMs);
  }

  /** Once a second, for a bot with no party. */
  #attendTo(bot: string): void {
    if (this.holds(bot)) return;
    const { bots, dutyOf, isOpenToAll } = this.options;
    const { inWorld, group, invitation } = (bots.get(bot) as BotActor).client.view;
    const duty = dutyOf(bot);
    const isSeeking = !group && ownAssignmentOf(duty).type === 'dungeon';
    if (inWorld) this.matchmaker.note(bot, isSeeking, this.#nowMs);
    if (inWorld && group) this.#adopt(bot);
    else if (invitation && isOpenToAll && isUnderAuto(duty) && !bots.has(invitation.from.toLowerCase())) {
      const party = this.of(invitation.from);
      if (party) this.#seat(party, bot);
      else this.found([bot], {}, { name: invitation.from });
    }
  }

  /** A group that no party has made: a named master's, or one from before a restart. */
  #adopt(bot: string): void {
    const { atlas, bots, dutyOf } = this.options;
    const { view } = (bots.get(bot) as BotActor).client;
    const mates = view.group?.members ?? [];
    const known = mates.map(({ name }) => this.of(name)).find(Boolean);
    if (known) {
      const { dungeon, master } = known.purpose;
      if (master || known.company.seats.length < (dungeon?.players ?? Number.POSITIVE_INFINITY))
        this.#seat(known, bot);
      else this.#farewells.begin(bot, 'its place has been filled', this.#nowMs);
      return;
    }
    const fellows = mates
      .map(({ name }) => name.toLowerCase())
      .filter((key) => bots.has(key) && !this.holds(key));
    const all = [bot, ...fellows];
    const humans = mates.filter(({ name }) => !bots.has(name.toLowerCase()));
    const isAuto = all.every((key) => isUnderAuto(dutyOf(key)));
    const master = humans.find(({ guid }) => guid === view.group?.leader) ?? (isAuto ? humans[0] : undefined);
    const wished = all.map((key) => this.matchmaker.wishOf(key)).find(Boolean);
    const notes = all.map((key) => this.options.notes.get(key)).find(Boolean);
    const dungeon = ((wished || isAuto) && dungeonNamed(atlas, notes?.map ?? view.map)) || wished;
    if (isAuto && !master && !dungeon) this.#farewells.begin(bot, 'its group has no purpose', this.#nowMs);
    else this.found(all, { dungeon, notes, isLedByTank: wished !== undefined }, master);
  }

  #run(party: Party, isMuster: boolean): void {
    const { bots, dutyOf, engage } = this.options;
    party.look(this.#nowMs);
    if (party.outcome) {
      this.#disband(party, party.outcome.reason);
      return;
    }
    const { briefing, assignment, purpose } = party;
    if (purpose.master) this.#partyOf.set(purpose.master.name.toLowerCase(), party);
    const notes = party.takeNotes();
    for (const seat of botsOf(party)) {
      if (notes) this.options.notes.set(seat.bot, notes);
      const actor = bots.get(seat.bot) as BotActor;
      if (briefing && actor.mind.memory.party !== briefing) actor.tell({ type: 'brief', briefing });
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
    if (nowMs - (seat.excusedAtMs ?? nowMs) >= EXCUSED_MS) return 'the operator has other work for it';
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
    if (gone?.bot) this.dismiss(party, gone.bot, 'it has been gone too long');
    else if (gone) party.company.remove(gone);
    const seat = this.#seat(party, recruit.bot);
    party.awaitNewcomer(seat, recruit.mind, this.#nowMs);
    this.#tell(party, `takes in ${seat.name}`);
  }

  #disband(party: Party, reason: string): void {
    party.end(reason);
    this.#tell(party, `disbands: ${reason}`);
    this.#parties.delete(party);
    for (const seat of botsOf(party)) this.#release(party, seat, reason);
    for (const [name, other] of this.#partyOf) if (other === party) this.#partyOf.delete(name);
  }

  #release({ briefing, purpose }: Party, { bot = '', excusedAtMs }: Seat, reason: string): void {
    this.#partyOf.delete(bot);
    this.#forget(bot);
    if (purpose.dungeon) this.recruiter.noteRun(bot, this.#nowMs);
    this.#farewells.begin(bot, reason, this.#nowMs, briefing, excusedAtMs !== undefined);
  }

  #forget(bot: string): void {
    if (this.options.notes.get(bot)) this.options.notes.delete(bot);
  }

  #tell({ id }: Party, text: string): void {
    this.options.onNotice({ bot: '', level: 'info', text: `party ${id} ${text}` });
  }
}

const botsOf = ({ company }: Party): (Seat & { bot: string })[] =>
  company.seats.filter((seat): seat is Seat & { bot: string } => seat.bot !== undefined);
