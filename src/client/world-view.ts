import type { Place, Point } from '../atlas/space.ts';
import { ObjectType } from '../protocol/constants/objects.ts';
import { type Guid, guidEntry, guidKind } from '../protocol/guid.ts';
import { FIELD_COUNTS } from '../protocol/update-fields.ts';
import type { Chat } from './observe/chat.ts';
import { type Courtesies, createCourtesies, type Invitation } from './observe/courtesies.ts';
import type { Dealings } from './observe/dealings.ts';
import type { Foe, SeenCast } from './observe/foes.ts';
import { type Group, noMarks } from './observe/group.ts';
import { createDialogue, type Dialogue } from './observe/quests.ts';
import type { FlightPoints, Transport } from './observe/transit.ts';
import type { Windfall } from './observe/windfalls.ts';
import type { Wounds } from './observe/wounds.ts';
import type { Spline } from './spline.ts';
import { UnitTable } from './unit-table.ts';

/** A creature or a player. While it has a `spline`, read its position through `placeNow`. */
export interface Unit extends Point {
  guid: Guid;
  /** The creature in the atlas; 0 for a player or a pet. */
  entry: number;
  facing: number;
  spline: Spline | undefined;
  level: number;
  /** A `ClassId`. */
  class: number;
  /** A percentage, except for the character and its group. */
  health: number;
  maxHealth: number;
  mana: number;
  maxMana: number;
  /** In tenths. */
  rage: number;
  factionTemplate: number;
  flags: number;
  dynamicFlags: number;
  npcFlags: number;
  target: Guid;
  auras: readonly { slot: number; spell: number }[];
  /** A `Form`. */
  form: number;
  /** The character whose pet or totem it is; 0 for none. */
  owner: Guid;
  /** Followed only in a group. Read it through `castOf`. */
  cast: SeenCast | undefined;
  /** Of a member of the group, or a pet of one. */
  wounds: Wounds | undefined;
  /** How many of the character's attacks in a row it has evaded, and when it last did. */
  evades: number;
  evadedAtMs: number;
  /** The character has taken what it wants from this corpse. */
  looted: boolean;
  /** It has skinned this corpse, or tried to. */
  skinned: boolean;
  /** Of another player: it was last seen going forward. */
  isAdvancing: boolean;
  /** Of another player: the ship or lift that it stands on; 0 for none. */
  transport: Guid;
  /** Every update field, of a pet of the character's own. */
  fields: Uint32Array | undefined;
}

/** A game object, a corpse or a spell's area. */
export interface WorldObject extends Point {
  guid: Guid;
  /** An `ObjectType`. */
  type: number;
  entry: number;
  state: number;
  /** Of a game object: its `GameObjectFlag`s, and who made it, if a character did. */
  flags: number;
  creator: Guid;
  /** How often it has changed or played an animation since it came into view. */
  changes: number;
  /** It has played an animation, as a bobber does at a bite. */
  hasStirred: boolean;
}

export interface OwnedItem {
  entry: number;
  count: number;
  durability: number;
  /** Its temporary enchantment; 0 for none. */
  imbue: number;
  /** Its lasting one. */
  enchantment?: number;
  isBound?: boolean;
  /** For a bag, the two words of the guid in each of its slots. */
  slotWords: number[] | undefined;
}

export interface OwnCast {
  spell: number;
  target: Guid;
  /** The entry of the item whose spell it is; 0 for none. */
  item: number;
  /** If the server has not ended the cast by then, it never will. */
  overdueAtMs: number;
}

/** A bow or a wand that fires by itself. */
export interface Shooting {
  spell: number;
  target: Guid;
  leastYards: number;
  reachYards: number;
  firedAtMs: number;
}

/** A spell's area on the ground that harms whoever stands in it. */
export interface Hazard extends Point {
  guid: Guid;
  yards: number;
}

export interface LootWindow {
  source: Guid;
  copper: number;
  items: { slot: number; entry: number; count: number }[];
}

export interface PetBar {
  pet: Guid;
  /** A `PetStance`. */
  stance: number;
  /** The `PetButton` state of each spell that it knows. */
  spells: Map<number, number>;
  readyAtMs: Map<number, number>;
  /** The enemy that it was last sent at, and when. */
  sentAt: Guid;
  sentAtMs: number;
}

/** What one bot has been told by the server. Plain data. */
export interface WorldView {
  /** The `Fact`s that have changed since the charts last looked. */
  changed: number;
  /** False until the server has described the character on its present map. */
  inWorld: boolean;
  map: number;
  self: Unit;
  /** Every update field of the character. */
  fields: Uint32Array;
  units: UnitTable;
  objects: Map<Guid, WorldObject>;
  transports: Map<Guid, Transport>;
  flightPoints: FlightPoints;
  items: Map<Guid, OwnedItem>;
  group: Group | undefined;
  /** Who bears each of the group's `MARKS`; 0 for nobody. */
  marks: Guid[];
  /** To a group, until it is answered. */
  invitation: Invitation | undefined;
  courtesies: Courtesies;
  petBar: PetBar | undefined;
  /** The `TameFailure` with which the server last refused to tame, call or revive a pet. */
  tameFailure: number | undefined;

  selection: Guid;
  /** The living creatures that are fighting the character or its pet. */
  attackers: Set<Guid>;
  /** In a group: those that are fighting any of it. */
  foes: Map<Guid, Foe> | undefined;
  swingingAt: Guid;
  swingAskedAtMs: number;
  swungAtMs: number;
  /** When the server last found a target that was standing still out of range or sight. */
  outOfReachAtMs: number;
  shooting: Shooting | undefined;
  /** At whom a missile of the character's is flying. */
  provoked: { target: Guid; untilMs: number } | undefined;
  /** What the selected unit is casting. */
  enemyCast: { caster: Guid; endsAtMs: number } | undefined;
  hazards: Hazard[];
  /** The character's totems, with the spell that set each. */
  summons: Map<Guid, number>;

  spells: Set<number>;
  /** The best known rank of each spell, by its first. */
  bestRanks: Map<number, number>;
  /** When each spell is ready again. A category is stored under its id negated. */
  cooldowns: Map<number, number>;
  globalCooldownEndsAtMs: number;
  /** Until then, the view and the server may differ on what the character's last Action did, so it casts nothing. */
  settledAtMs: number;
  /** What talents and auras do to the spells that have a family bit. */
  modifiers: { modifier: number; bit: number; isPercent: boolean; amount: number }[];
  cast: OwnCast | undefined;
  /** The `CastFailure` with which the last cast ended, if it failed. */
  castFailure: number | undefined;
  /** An ability that is waiting for the next melee swing. */
  queuedSwing: OwnCast | undefined;
  /** Casts of each spell since it last had any visible effect. */
  fruitlessCasts: Map<number, { count: number; lastAtMs: number }>;

  loot: LootWindow | undefined;
  lootRefused: boolean;
  dealings: Dealings;
  dialogue: Dialogue;
  /** Absent until somebody has spoken to the character. */
  chat: Chat | undefined;
  /** While it is not full. `emptyAtMs` is infinite while it refills. */
  breath: { emptyAtMs: number; low: boolean } | undefined;
  /** The server's answer to where the corpse is. For one on another `map`, `place` may be the way in to that. */
  corpse: { place: Place | undefined; map?: number } | undefined;
  reclaimAtMs: number;
  /** Who has offered the dead character a resurrection; 0 for nobody. */
  raisedBy: Guid;
  /** Those that a persona has yet to take in. Absent unless one does. */
  windfalls: Windfall[] | undefined;
}

const NO_AURAS: Unit['auras'] = [];

export function createUnit(guid: Guid): Unit {
  const unit: Unit = {
    guid,
    entry: guidKind(guid) === 'creature' ? guidEntry(guid) : 0,
    x: 0.5,
    y: 0.5,
    z: 0.5,
    facing: 0.5,
    spline: undefined,
    level: 0,
    class: 0,
    health: 0,
    maxHealth: 0,
    mana: 0,
    maxMana: 0,
    rage: 0,
    factionTemplate: 0,
    flags: 0,
    dynamicFlags: 0,
    npcFlags: 0,
    target: 0.5,
    auras: NO_AURAS,
    form: 0,
    owner: 0,
    wounds: undefined,
    cast: undefined,
    evades: 0,
    evadedAtMs: 0,
    looted: false,
    skinned: false,
    isAdvancing: false,
    transport: 0.5,
    fields: undefined,
  };
  // A field that will hold a double begins as one. If V8 learns that only after compiling this, it goes on making
  // units of the outdated shape, and rebuilds each at its first use.
  unit.x = unit.y = unit.z = unit.facing = unit.target = unit.transport = 0;
  return unit;
}

export const createWorldView = (): WorldView => ({
  changed: 0,
  inWorld: false,
  map: 0,
  self: createUnit(0),
  fields: new Uint32Array(FIELD_COUNTS[ObjectType.player]),
  units: new UnitTable(),
  objects: new Map(),
  transports: new Map(),
  flightPoints: { known: new Set(), isListed: false, answer: undefined },
  items: new Map(),
  group: undefined,
  marks: noMarks(),
  invitation: undefined,
  courtesies: createCourtesies(),
  petBar: undefined,
  tameFailure: undefined,
  selection: 0,
  attackers: new Set(),
  foes: undefined,
  swingingAt: 0,
  swingAskedAtMs: Number.NEGATIVE_INFINITY,
  swungAtMs: 0,
  outOfReachAtMs: 0,
  shooting: undefined,
  provoked: undefined,
  enemyCast: undefined,
  hazards: [],
  summons: new Map(),
  spells: new Set(),
  bestRanks: new Map(),
  cooldowns: new Map(),
  globalCooldownEndsAtMs: 0,
  settledAtMs: 0,
  modifiers: [],
  cast: undefined,
  castFailure: undefined,
  queuedSwing: undefined,
  fruitlessCasts: new Map(),
  loot: undefined,
  lootRefused: false,
  dealings: { refusals: 0 },
  dialogue: createDialogue(),
  chat: undefined,
  breath: undefined,
  corpse: undefined,
  reclaimAtMs: 0,
  raisedBy: 0,
  windfalls: undefined,
});
