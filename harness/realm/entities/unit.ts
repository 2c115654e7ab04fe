import type { Range } from '../../../src/atlas/content.ts';
import { bearing, distance, type Point, turnBetween } from '../../../src/atlas/space.ts';
import { Aura, AuraState, type Spell } from '../../../src/atlas/spells.ts';
import { PowerType, StandState, UnitFlag } from '../../../src/protocol/constants/objects.ts';
import type { ServerMessage, ServerMessageName } from '../../../src/protocol/messages.ts';
import { MELEE_LEEWAY_YARDS, MIN_MELEE_RANGE_YARDS } from '../../../src/protocol/movement-constants.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import type { Act, SwingError } from '../books/deeds.ts';
import type { Timer } from '../clock.ts';
import { isBarred } from '../objects/doors.ts';
import { type AuraIndex, NO_PARTS } from '../spells/aura-index.ts';
import type { AppliedAura, AuraPart } from '../spells/auras.ts';
import type { Cast } from '../spells/cast.ts';
import type { Shooting } from '../spells/shooting.ts';
import { Body } from './body.ts';
import type { Player } from './player.ts';

/** The atlas holds no model sizes, so every unit has a human's. */
export const COMBAT_REACH_YARDS = 1.5;
const BOUNDING_RADIUS_YARDS = 0.389;
export const MELEE_RANGE_YARDS = Math.max(MIN_MELEE_RANGE_YARDS, 2 * COMBAT_REACH_YARDS + MELEE_LEEWAY_YARDS);
const EYE_HEIGHT_YARDS = 2;
export const FORM_BYTE = 2;
export const POWER_TYPE_BYTE = 3;
const DYING_BIT = 1 << (AuraState.dying - 1);
const DYING_SHARE = 0.2;
const NO_SWINGS = UnitFlag.stunned | UnitFlag.confused | UnitFlag.fleeing | UnitFlag.pacified;

export const isPower = (type: number): boolean => type >= PowerType.mana && type <= PowerType.happiness;

const isPrivate = (field: number): boolean =>
  field >= PlayerField.inventory ||
  (field >= UnitField.minDamage && field < UnitField.bytes1) ||
  (field >= UnitField.stats && field < PlayerField.flags && field !== UnitField.bytes2);

export const isHealthField = (field: number): boolean =>
  field === UnitField.health || field === UnitField.maxHealth;

/** What creatures and players share: health, power, auras, a cast and a fight. */
export abstract class Unit extends Body {
  abstract readonly isPlayer: boolean;
  alive = true;
  /** Of one swing, and its time, before auras. */
  damage: Range = [1, 2];
  baseSwingMs = 2000;
  /** Multiplies all the damage that it does, as a pet's mood does. */
  damageRate = 1;
  /** A creature's. `refreshResistances` must follow a change. */
  baseArmor = 0;
  /** Which of its figures its auras have outdated. */
  staleFigures = 0;

  /** The character whose pet or totem it is. It fights on that side, and has that one's spell modifiers. */
  owner: Player | undefined;
  /** Who it is in combat with. A creature keeps each one's threat here. */
  readonly foes = new Map<Unit, number>();
  /** Whom it is swinging at. */
  victim: Unit | undefined;
  swingTimer: Timer | undefined;
  swingReadyAtMs = 0;
  offHandReadyAtMs = 0;
  extraAttacks = 0;
  shooting: Shooting | undefined;
  swingError: SwingError | undefined;
  nextSwing: Spell | undefined;

  /** A player's. It counts as stunned while this runs. */
  logoutTimer: Timer | undefined;
  auras: AppliedAura[] = [];
  /** What its talents and gear give it. */
  passives: AppliedAura[] = [];
  auraIndex: AuraIndex | undefined;
  /** By first rank, the auras that it may have on only one target. */
  soleAuras: Map<number, AppliedAura> | undefined;
  /** The unit flags of what holds it back, as last told. */
  control = 0;
  /** While one of its auras is being set off. */
  isProcing = false;
  nestedSpells = 0;
  /** By school, after an interruption. */
  lockedUntilMs: number[] | undefined;
  cast: Cast | undefined;
  /** When each spell is ready again; a category is filed under its negative. */
  readyAtMs: Map<number, number> | undefined;
  globalReadyAtMs = 0;
  /** After a Vanish, and while it feigns death. */
  unnoticedUntilMs = 0;
  spentManaAtMs = Number.NEGATIVE_INFINITY;

  abstract get isMoving(): boolean;

  /** Brings its coordinates up to this frame. */
  settle(): void {}

  /** Tells its own client, if it has one. */
  send<Name extends ServerMessageName>(_name: Name, _message: ServerMessage<Name>): void {}

  /** Enters a deed in the books, if it has any. */
  record(_act: Act): void {}

  /** Whether blows and spells pass it by. */
  get evades(): boolean {
    return false;
  }

  /** To this spell alone, whatever its school and mechanic. */
  isImmuneTo(_spell: Spell): boolean {
    return false;
  }

  /** The character that it is or belongs to. */
  get player(): Player | undefined {
    return this.owner;
  }

  get isEscorted(): boolean {
    return false;
  }

  get form(): number {
    return this.byte(UnitField.bytes1, FORM_BYTE);
  }

  /** The one that it spends now. */
  get powerType(): number {
    return this.byte(UnitField.bytes0, POWER_TYPE_BYTE);
  }

  get level(): number {
    return this.fields[UnitField.level];
  }

  get health(): number {
    return this.fields[UnitField.health];
  }

  set health(points: number) {
    this.set(UnitField.health, Math.max(0, Math.min(points, this.maxHealth)));
    this.setFlag(UnitField.auraState, DYING_BIT, points > 0 && points < DYING_SHARE * this.maxHealth);
  }

  get maxHealth(): number {
    return this.fields[UnitField.maxHealth];
  }

  power(type: number): number {
    return this.fields[UnitField.power + type];
  }

  maxPower(type: number): number {
    return this.fields[UnitField.maxPower + type];
  }

  setPower(type: number, points: number): void {
    this.set(UnitField.power + type, Math.max(0, Math.min(points, this.maxPower(type))));
  }

  addPower(type: number, points: number): void {
    this.setPower(type, this.power(type) + points);
  }

  get inCombat(): boolean {
    return this.foes.size > 0;
  }

  get isStanding(): boolean {
    return this.byte(UnitField.bytes1, 0) === StandState.stand;
  }

  setStandState(state: number): void {
    if (this.byte(UnitField.bytes1, 0) === state) return;
    this.setPacked(UnitField.bytes1, 0, state);
    this.send('SMSG_STANDSTATE_UPDATE', { state });
    if (state === StandState.stand) this.world.events.emit('stoodUp', this);
  }

  /** Passives included. */
  partsOf(kind: number): readonly AuraPart[] {
    return this.auraIndex?.partsOf(kind) ?? NO_PARTS;
  }

  hasAura(kind: number, misc?: number): boolean {
    const parts = this.partsOf(kind);
    return misc === undefined ? parts.length > 0 : parts.some(({ effect }) => effect.misc === misc);
  }

  /** The points of all its auras of one kind, or of those whose `misc` passes a test. */
  auraTotal(kind: number, matches?: (misc: number) => boolean): number {
    let total = 0;
    for (const { effect, points } of this.partsOf(kind))
      if (!matches || matches(effect.misc)) total += points;
    return total;
  }

  /** As `auraTotal`, for percentages that multiply each other. */
  auraFactor(kind: number, matches?: (misc: number) => boolean): number {
    let factor = 1;
    for (const { effect, points } of this.partsOf(kind)) {
      if (!matches || matches(effect.misc)) factor *= Math.max(0, 1 + points / 100);
    }
    return factor;
  }

  /** Only the strongest of each kind counts: the best boost, times the worst slow. */
  speedFactor(boostKind = 0): number {
    let boost = 0;
    let slow = 0;
    for (const { points } of this.partsOf(boostKind)) boost = Math.max(boost, points);
    for (const { points } of this.partsOf(Aura.decreaseSpeed)) slow = Math.min(slow, points);
    return (1 + boost / 100) * Math.max(0.01, 1 + slow / 100);
  }

  get isAfraid(): boolean {
    return this.hasAura(Aura.fear) && !this.hasAura(Aura.preventFleeing);
  }

  get isConfused(): boolean {
    return this.hasAura(Aura.confuse);
  }

  get maySwing(): boolean {
    return (this.control & NO_SWINGS) === 0;
  }

  get isStunned(): boolean {
    return this.hasAura(Aura.stun);
  }

  get isHeld(): boolean {
    return this.hasAura(Aura.root) || this.isStunned;
  }

  yardsTo(other: Unit): number {
    this.settle();
    other.settle();
    return this.isWith(other) ? distance(this, other) : Number.POSITIVE_INFINITY;
  }

  /** `arc` is the whole width. */
  faces(other: Body, arc: number): boolean {
    return turnBetween(this.facing, bearing(this, other)) <= arc / 2;
  }

  hasLineOfSightTo(other: Point): boolean {
    const eyeOf = ({ x, y, z }: Point) => ({ x, y, z: z + EYE_HEIGHT_YARDS });
    return this.world.physics.lineOfSight(this.map, eyeOf(this), eyeOf(other)) && !isBarred(this, other);
  }

  /** Others are told its health as a percentage, and nothing of its attributes or belongings. */
  override valueFor(field: number, viewer: Player): number | undefined {
    if (viewer === (this as Unit)) return this.fields[field];
    if (field === UnitField.health) return Math.ceil((100 * this.health) / this.maxHealth);
    if (field === UnitField.maxHealth) return 100;
    return isPrivate(field) ? undefined : this.fields[field];
  }

  protected setAppearance(displayId: number, factionTemplate: number): void {
    this.set(UnitField.displayId, displayId);
    this.set(UnitField.nativeDisplayId, displayId);
    this.set(UnitField.factionTemplate, factionTemplate);
    this.setFloat(UnitField.boundingRadius, BOUNDING_RADIUS_YARDS);
    this.setFloat(UnitField.combatReach, COMBAT_REACH_YARDS);
    this.setFloat(UnitField.castTimeFactor, 1);
  }
}
