import type { ClassName } from '../../../src/atlas/classes.ts';
import type { GossipOption, Origin, Race, Team } from '../../../src/atlas/content.ts';
import { flatDistance } from '../../../src/atlas/space.ts';
import type { Spell } from '../../../src/atlas/spells.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import {
  ObjectType,
  PlayerFlag,
  PowerType,
  UnitFlag,
  UpdateFlag,
} from '../../../src/protocol/constants/objects.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import {
  type ClientMessage,
  type ServerMessage,
  type ServerMessageName,
  serverPacket,
} from '../../../src/protocol/messages.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import { type Act, type CastRefusal, LINES, REFUSALS } from '../books/deeds.ts';
import type { Rule } from '../books/ledger.ts';
import type { StallClock } from '../books/stall-clock.ts';
import { CLASS_RATES, type ClassRates } from '../characters/class-rates.ts';
import type { Gear } from '../characters/gear.ts';
import { isHiddenFrom } from '../classes/detection.ts';
import type { Resurrection } from '../classes/resurrection.ts';
import type { Totem } from '../classes/totems.ts';
import type { Timer } from '../clock.ts';
import type { Session } from '../connection/session.ts';
import { areGrouped, type Group } from '../groups/group.ts';
import type { MemberStats } from '../groups/member-stats.ts';
import type { Challenge } from '../groups/overtures.ts';
import type { Hazard } from '../instances/run-log.ts';
import type { LootWindow } from '../loot/looting.ts';
import type { Roll } from '../loot/rolling.ts';
import type { Auction } from '../market/auctions.ts';
import type { Offer } from '../market/trade.ts';
import type { Mover } from '../movement/mover.ts';
import type { Pet } from '../pets/pet.ts';
import { Journal } from '../quests/journal.ts';
import type { StoredPet } from '../saving/character-store.ts';
import { Sight } from '../sight/sight.ts';
import type { News } from '../sight/updates.ts';
import type { Letter } from '../town/letters.ts';
import type { Flight } from '../transit/flights.ts';
import type { Passage, Vessel } from '../transit/vessel.ts';
import type { World } from '../world.ts';
import type { Body } from './body.ts';
import type { Creature } from './creature.ts';
import type { Placement } from './entity.ts';
import type { GameObject } from './game-object.ts';
import { type Item, ownSlots, type Slot } from './item.ts';
import { isHealthField, Unit } from './unit.ts';

export type Identity = ClientMessage<'CMSG_CHAR_CREATE'>;

/** As the servers spell a name, however it was typed. */
export const properName = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).toLowerCase();

/** Among the `groups` of a faction template. */
const HORDE_GROUP = 4;
const GHOST_SIGHT_YARDS = 45;
const NO_GEAR: Gear = {
  items: [],
  spells: [],
  attributes: {},
  health: 0,
  mana: 0,
  resistances: [],
  weapons: {},
};
const TRAVELLING =
  MovementFlag.forward |
  MovementFlag.backward |
  MovementFlag.strafeLeft |
  MovementFlag.strafeRight |
  MovementFlag.jumping |
  MovementFlag.fallingFar;

/** A character. It lasts as long as the realm, whether or not it is logged in. */
export class Player extends Unit {
  readonly isPlayer = true;
  readonly account: string;
  readonly identity: Identity;
  readonly origin: Origin;
  /** Where it started, or last made an inn its home. */
  home: Pose;
  readonly team: Team;
  readonly className: ClassName;
  readonly rates: ClassRates;
  readonly spells = new Set<number>();
  /** The ranks that it knows but that a higher one has replaced in `spells`. */
  readonly outgrown = new Set<number>();
  /** Its own, then those of its open bags. */
  readonly slots: Slot[] = ownSlots(this);
  /** What is in them, kept from one move of an item to the next. */
  owned: readonly Item[] | undefined;
  letters: Letter[] = [];
  readonly auctions = new Set<Auction>();
  /** Its side of the trade that it is in. */
  offer: Offer | undefined;
  /** Whom it last asked for its bank, and the gossip options that it was last shown. */
  banker: Creature | undefined;
  menu: GossipOption[] = [];
  /** Takes away what was conjured, some time after a logout. */
  fadeTimer: Timer | undefined;

  /** All that follows from its spells, gear and auras, as `refreshStats` last worked it out. */
  gear: Gear = NO_GEAR;
  weapons: Gear['weapons'] = {};
  fightsWithClaws = false;
  attackPower = 0;
  rangedAttackPower = 0;
  /** In percent. */
  readonly chances = { critical: 0, dodge: 0, parry: 0, block: 0 };
  blockValue = 0;
  readonly knownEffects = new Set<number>();
  passiveSpells: Spell[] = [];
  /** The first of each skill's fields, by its id. */
  readonly skillFields = new Map<number, number>();
  /** By aura state: when the chance to answer a blow passes. */
  readonly openings = new Map<number, Timer>();
  /** The fraction of a point that regeneration has left over. */
  healthCarried = 0;

  session: Session | undefined;
  hasPlayed = false;
  /** From login to logout, which a lost connection puts off. */
  mover: Mover | undefined;
  /** Where a teleport takes it once the client has answered. */
  destination: Pose | undefined;
  readonly sight = new Sight(this);
  /** Changed fields, gathered for the end of the frame. */
  news: News | undefined;
  /** The creatures that might notice it before it next looks around. */
  lurkers: Creature[] = [];
  pulseTimer: Timer | undefined;
  regenerateAtMs = 0;
  looting: LootWindow | undefined;
  readonly rolls = new Set<Roll>();
  readonly journal = new Journal();

  group: Group | undefined;
  /** Its seat there. Subgroups count from 0. */
  subgroup = 0;
  isAssistant = false;
  /** As a guest, or as the leader of a group that nobody has joined yet. */
  invitedTo: Group | undefined;
  /** What the members who cannot see it were last told. */
  reportedStats: MemberStats | undefined;
  /** Whose shared quest, and whose guild's invitation, it has yet to answer. */
  questSharer: Player | undefined;
  guildInviter: Player | undefined;
  guild: string | undefined;
  challenge: Challenge | undefined;

  /** By id, when it last went into each instance. */
  readonly enteredAtMs = new Map<number, number>();
  /** Sends it home from an instance that is not its own. */
  evictionTimer: Timer | undefined;
  loggedOutAtMs = 0;
  lastHazard: { kind: Hazard; atMs: number } | undefined;

  readonly flightPoints = new Set<number>();
  flight: Flight | undefined;
  /** Those that it has finished. */
  flights = 0;
  passage: Passage | undefined;
  /** The ships and lifts that its client has been told of, on this map. */
  readonly vesselsShown = new Set<Vessel>();
  /** How long it has been at a stop, or aboard. */
  waited = { isAboard: false, ms: 0 };

  comboTarget: Unit | undefined;
  overpowerTimer: Timer | undefined;
  /** Fire, earth, water, air. */
  readonly totems: (Totem | undefined)[] = [];
  /** While it waits for a bite. */
  bobber: GameObject | undefined;
  trap: Body | undefined;
  pvpTimer: Timer | undefined;

  resurrection: Resurrection | undefined;
  /** Its beast, and each demon that it has ever summoned. */
  pets: StoredPet[] = [];
  /** The one that is out, alive or dead. */
  pet: Pet | undefined;
  /** The one that was out when it left its place, and follows once it has arrived. */
  awaitedPet: StoredPet | undefined;

  corpse: Body | undefined;
  releaseTimer: Timer | undefined;
  reclaimAtMs = 0;
  /** Each death before this makes the wait for the corpse longer. */
  deathsForgottenAtMs = 0;

  kills = 0;
  deaths = 0;
  refusals = 0;
  casts = 0;
  lines = 0;
  emotes = 0;
  /** The guids on its friend list. */
  friends = new Set<number>();
  castRefusals: Partial<Record<CastRefusal, number>> = {};
  /** From its first login in this run of the realm. */
  stalls: StallClock | undefined;
  earlierStalledSeconds = 0;

  /** Set by the stage. */
  refusedItemUses = 0;
  readonly refusedSpells = new Set<number>();

  constructor(
    world: World,
    guid: Guid,
    account: string,
    identity: Identity,
    { origin, race, className, home }: { origin: Origin; race: Race; className: ClassName; home: Pose },
  ) {
    super(world, guid, ObjectType.player);
    this.account = account;
    this.identity = identity;
    this.origin = origin;
    this.home = home;
    this.putAt(this.home);
    this.team =
      (world.atlas.find('factionTemplates', race.factionTemplate)?.groups ?? 0) & HORDE_GROUP
        ? 'horde'
        : 'alliance';
    this.className = className;
    this.rates = CLASS_RATES[className];
    this.setAppearance(race.displayIds[identity.gender], race.factionTemplate);
    this.set(UnitField.flags, UnitFlag.playerControlled);
    const { skin, face, hairStyle, hairColor, facialHair } = identity.looks;
    const kind = [identity.race, identity.class, identity.gender, PowerType[this.rates.power]];
    for (const [index, byte] of kind.entries()) this.setPacked(UnitField.bytes0, index, byte);
    for (const [index, byte] of [skin, face, hairStyle, hairColor, facialHair].entries()) {
      this.setPacked(PlayerField.bytes0, index, byte);
    }
  }

  override get player(): Player {
    return this;
  }

  get name(): string {
    return this.identity.name;
  }

  get isGhost(): boolean {
    return (this.fields[PlayerField.flags] & PlayerFlag.ghost) !== 0;
  }

  get isFlaggedForPvp(): boolean {
    return (this.fields[UnitField.flags] & UnitFlag.pvp) !== 0;
  }

  get isMoving(): boolean {
    return ((this.mover?.report.flags ?? 0) & TRAVELLING) !== 0;
  }

  override send<Name extends ServerMessageName>(name: Name, message: ServerMessage<Name>): void {
    this.session?.queue(serverPacket(name, message));
  }

  override record(act: Act): void {
    if (REFUSALS.has(act.kind)) this.refusals++;
    if (LINES.has(act.kind)) this.lines++;
    if (act.kind === 'emoted') this.emotes++;
    if (act.kind === 'castRefused') this.castRefusals[act.reason] = (this.castRefusals[act.reason] ?? 0) + 1;
    this.world.ledger.deed(this.name, act);
  }

  violate(rule: Rule): void {
    this.world.ledger.violation(this.name, rule);
  }

  /** Experience, an item or money has come its way. */
  gained(): void {
    this.stalls?.gained(this, this.world.nowMs);
  }

  /** What a packet names. Naming something that the client was never shown is a violation. */
  bodyNamed(guid: Guid): Body | undefined {
    const body = guid === this.guid ? this : this.sight.find(guid);
    if (!body && guid !== 0 && !this.sight.hasLost(guid)) this.violate('unseen_target');
    return body;
  }

  unitNamed(guid: Guid): Unit | undefined {
    const body = this.bodyNamed(guid);
    return body instanceof Unit ? body : undefined;
  }

  /** A ghost sees the living only around its corpse. */
  seesLivingAt(body: Body): boolean {
    const { corpse } = this;
    return !corpse || (corpse.isWith(body) && flatDistance(corpse, body) <= GHOST_SIGHT_YARDS);
  }

  override isVisibleTo(viewer: Player): boolean {
    if (areGrouped(this, viewer)) return true;
    return this.isGhost ? viewer.isGhost : viewer.seesLivingAt(this) && !isHiddenFrom(viewer, this);
  }

  override favours(viewer: Player): boolean {
    return viewer === this || areGrouped(this, viewer);
  }

  override valueFor(field: number, viewer: Player): number | undefined {
    return isHealthField(field) && this.favours(viewer) ? this.fields[field] : super.valueFor(field, viewer);
  }

  override placementFor(viewer: Player): Placement {
    const { mover } = this;
    const self = viewer === this ? UpdateFlag.self : 0;
    return {
      updateFlags: UpdateFlag.all | UpdateFlag.living | UpdateFlag.hasPosition | self,
      living: mover && { speeds: mover.speeds, ...mover.report },
      all: 1,
    };
  }
}
