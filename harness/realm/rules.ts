import type { AreaTrigger, Quest } from '../../src/atlas/content.ts';
import type { MoveName } from '../../src/protocol/messages/movement.ts';
import type { ClientMessage, ClientMessageName } from '../../src/protocol/messages.ts';
import type { Blow } from './combat/blows.ts';
import type { Body } from './entities/body.ts';
import type { Creature } from './entities/creature.ts';
import type { Entity } from './entities/entity.ts';
import type { GameObject } from './entities/game-object.ts';
import type { Player } from './entities/player.ts';
import type { Unit } from './entities/unit.ts';
import type { Instance } from './instances/instance.ts';
import type { AppliedAura, AuraEnd } from './spells/auras.ts';
import type { Intent } from './spells/cast.ts';
import type { Impact } from './spells/effects.ts';
import type { SpellRules } from './spells/spell-rules.ts';

export const PULSE_MS = 500;

/** What one subject's rules tell the others, which need not be known to it. */
export interface WorldEvents {
  /** A character is about to be given to a client, and may yet be moved. */
  loggingIn: [player: Player];
  /** It is about to be described to its client, on any map. */
  entering: [player: Player];
  /** It is about to be put somewhere else, which ends a flight and takes it off a deck. */
  teleporting: [player: Player];
  /** Its client has reported an area trigger that it really is in, alive or not. */
  triggered: [player: Player, trigger: AreaTrigger];
  /** A character has been put on a map: at login, and after a far teleport. */
  arrived: [player: Player];
  /** A character is about to leave its place by a teleport or a logout. */
  departing: [player: Player];
  /** Its client has been told all that a login tells. */
  loggedIn: [player: Player];
  /** It is about to be logged out at its own request. */
  quitting: [player: Player];
  /** A character is about to leave the world. */
  loggingOut: [player: Player];
  /** It is counted inside from when it sets off, or logs in. */
  enteredInstance: [player: Player, instance: Instance];
  leftInstance: [player: Player, instance: Instance];
  /** Every `PULSE_MS` for each character on a map. */
  pulse: [player: Player];
  /** The referee has accepted a report, and the character is where it says. */
  moved: [player: Player, name: MoveName];
  /** A character has looked around. These are the bodies that have it within their `heedYards`, shown to it or not. */
  looked: [player: Player, bodies: Body[]];
  /** A character has cast Stuck. */
  stuck: [player: Player];
  selected: [player: Player, unit: Unit | undefined];
  stoodUp: [unit: Unit];
  /** A creature that nobody could see has come into view. */
  woke: [creature: Creature];
  /** A creature at peace has gained its first foe. */
  engaged: [creature: Creature, foe: Unit, cause: 'provoked' | 'called'];
  /** A creature has given up its fight. */
  evaded: [creature: Creature];
  /** The victim lives on. Only a direct blow has a striker: a tick of an aura, a fall and drowning have none. */
  damaged: [victim: Unit, striker: Unit | undefined];
  /** `points` leaves out what it had no room for. */
  healed: [healed: Unit, healer: Unit, points: number];
  /** Its auras are still on it when the first subjects hear. */
  died: [unit: Unit, killer?: Unit];
  /** A cast has passed its checks, and its bar, if it has one, is starting. Not for a triggered spell. */
  castBegan: [intent: Intent];
  /** A spell, triggered or not, is paid for and about to find its targets. */
  castReleased: [intent: Intent];
  /** It has gone off; a missile is still on its way. `hit` says that it missed no target. */
  castFinished: [intent: Intent, hit: boolean];
  /** A channel is over, in whatever way. */
  channelEnded: [intent: Intent];
  /** A spell has reached one target, and done its work unless `miss`, a `SpellMiss`, says why not. */
  spellLanded: [impact: Impact, miss: number];
  /** A swing, a spell or a tick has been dealt or avoided. Its victim may have died of it. */
  struck: [blow: Blow];
  /** It has become, or ceased to be, stunned, rooted, afraid or confused. */
  controlChanged: [unit: Unit];
  /** What it wears has changed, or has broken or been mended. */
  gearChanged: [player: Player];
  /** It has learnt or lost spells or talents. */
  spellsChanged: [player: Player];
  /** Its form or stance has changed, and its passives and stats have followed. */
  formChanged: [unit: Unit, formerForm: number];
  auraRemoved: [aura: AppliedAura, end: AuraEnd];
  auraApplied: [aura: AppliedAura];
  aurasChanged: [unit: Unit];
  /** It has been given a new item. */
  received: [player: Player];
  /** A quest is in its log now; `giver` is missing if the stage put it there. */
  questTaken: [player: Player, quest: Quest, giver: Entity | undefined];
  /** All of a quest's objectives are met. */
  questFinished: [player: Player, quest: Quest];
  /** A corpse that somebody had the right to has nothing, or nothing more, on it. */
  corpseEmptied: [corpse: Creature];
  /** A character has clicked an object of any type, or opened it with a spell. */
  objectUsed: [player: Player, object: GameObject];
  /** It has worked a usable object, and has the quest that this may be for. */
  operated: [player: Player, object: GameObject];
  /** It has opened a lock by its own skill, and may gain a point: once for each character and object. */
  lockOpened: [player: Player, skill: number, skillNeeded: number];
}

/** One subject's part in the realm: the packets that it answers from a character, and the events it heeds. */
export interface Rules {
  requests?: {
    [Name in ClientMessageName]?: (player: Player, message: ClientMessage<Name>, name: Name) => void;
  };
  spells?: SpellRules;
  events?: { [Name in keyof WorldEvents]?: (...args: WorldEvents[Name]) => void };
}
