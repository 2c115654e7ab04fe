import type { Encounter } from '../../atlas/encounter.ts';
import { distance, type Point } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { memberOf } from '../../client/observe/group.ts';
import { aurasOf, enemyCountOf, isEvading, locate, yardsTo } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { isPassive, orderedCamp, orderedTarget } from '../commands/standing-orders.ts';
import type { Threat } from '../danger.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { isHuman, type Role, roleOf } from '../party/briefing.ts';
import { isSpared } from '../support/choose-support.ts';
import { isTaming } from '../taming.ts';
import { encounterOf } from './encounter.ts';
import { foesOf, victimOf } from './foes.ts';
import { keepsOutOfFight } from './lost-fight.ts';

/** A member who is further off is in a fight of its own. */
const NEAR_YARDS = 60;
const AFAR_YARDS = 16;

/** Whom a member is fighting, and since when. */
export interface Aim {
  enemy: Guid;
  aimedAtMs: number;
}

/** A party's fight as one member reads it at one moment. */
export interface Field {
  mind: Mind;
  client: Client;
  role: Role;
  aim: Aim;
  foes: Unit[];
  /** The foes that are not, or about to be, controlled. */
  open: Unit[];
  /** The living members in view, the character among them. */
  allies: Unit[];
  tanks: Unit[];
  healers: Unit[];
  /** False for the control of `sim --uncoordinated`, which has no marks, camp or sense of threat. */
  isTeam: boolean;
  /** Where the fight is to be held. */
  camp: Point | undefined;
  encounter: Encounter | undefined;
  /** Those that have yet to notice the party, once something has asked. */
  bystanders?: Threat[];
}

/** In a dungeon, a human's fight is the party's as soon as it is in view. */
const isAfterHuman = (mind: Mind, foe: Unit): boolean =>
  isHuman(mind, victimOf(mind.client, foe)) && !!mind.client.atlas.find('instances', mind.client.view.map);

/** A member's blow would end the taming, or the beast. */
const isBeingTamed = ({ client, memory }: Mind, foe: Unit): boolean =>
  !memory.party?.plan && aurasOf(client, foe).some(isTaming);

const concerns = (mind: Mind, foe: Unit): boolean =>
  !isAvoided(mind, 'battle', foe.guid) &&
  !isEvading(mind.client, foe) &&
  !isBeingTamed(mind, foe) &&
  (yardsTo(mind.client, foe) <= NEAR_YARDS ||
    mind.client.view.attackers.has(foe.guid) ||
    isAfterHuman(mind, foe));

/** In a dungeon there is nowhere to run to, so even the last one alive stands and fights. */
export function isWithParty({ client, memory }: Mind): boolean {
  const { group, units, self } = client.view;
  if (!group) return false;
  if (memory.party?.plan && memory.party.dungeon === client.view.map) return true;
  return group.members.some(({ guid, life }) => {
    const unit = life === 'alive' && units.get(guid);
    return !!unit && distance(unit, self) <= NEAR_YARDS;
  });
}

const hasFoes = (mind: Mind): boolean =>
  enemyCountOf(mind.client.view) > 0 && foesOf(mind.client).some((foe) => concerns(mind, foe));

export function orderedFoe(mind: Mind): Unit | undefined {
  const unit = orderedTarget(mind);
  return unit && !isAvoided(mind, 'battle', unit.guid) ? unit : undefined;
}

export const wantsBattle = (mind: Mind): boolean =>
  !isPassive(mind) &&
  (orderedFoe(mind) !== undefined || (isWithParty(mind) && hasFoes(mind) && !keepsOutOfFight(mind)));

export function fieldOf(mind: Mind, aim: Aim): Field {
  const { client, memory } = mind;
  const { view } = client;
  const { party } = memory;
  const role = roleOf(mind);
  const foes = foesOf(client).filter((foe) => concerns(mind, foe));
  const allies = [view.self];
  const tanks = role === 'tank' ? [view.self] : [];
  const healers = role === 'healer' ? [view.self] : [];
  for (const { guid } of view.group?.members ?? []) {
    const unit = memberOf(view, guid)?.life === 'alive' && locate(client, guid);
    if (!unit || unit.health === 0 || distance(unit, view.self) > NEAR_YARDS) continue;
    allies.push(unit);
    const its = party?.members.find((member) => member.guid === guid)?.role;
    if (its === 'tank') tanks.push(unit);
    else if (its === 'healer') healers.push(unit);
  }
  const isTeam = !party?.isUncoordinated;
  const encounter = isTeam ? encounterOf(client, foes) : undefined;
  const plan = isTeam && party?.dungeon === view.map ? party.plan : undefined;
  const camp =
    encounter?.holdAt ?? (plan?.step === 'pull' || plan?.step === 'fight' ? plan.camp : orderedCamp(mind));
  const open = foes.filter((foe) => !isSpared(mind, foe));
  return {
    mind,
    client,
    role,
    aim,
    foes,
    open,
    allies,
    tanks,
    healers,
    isTeam,
    camp,
    encounter,
    bystanders: undefined,
  };
}

export const withGuid = (units: readonly Unit[], guid: Guid): Unit | undefined =>
  units.find((unit) => unit.guid === guid);

/** The tank that a foe is after, if it is after one. */
export const holderOf = ({ client, tanks }: Field, foe: Unit): Unit | undefined =>
  withGuid(tanks, victimOf(client, foe));

/** The tanks that can be counted on: the bots among them, if there are any. */
export function steadyTanksOf({ mind, tanks }: Field): Unit[] {
  const bots = tanks.filter(({ guid }) => !isHuman(mind, guid));
  return bots.length > 0 ? bots : tanks;
}

export const hasHumanTank = ({ mind, tanks }: Field): boolean =>
  tanks.some(({ guid }) => isHuman(mind, guid));

export const isOnMe = ({ client }: Field, foe: Unit): boolean =>
  victimOf(client, foe) === client.view.self.guid;

export const msInFight = ({ client: { view, nowMs } }: Field, { guid }: Unit): number =>
  nowMs - (view.foes?.get(guid)?.sinceMs ?? nowMs);

/** How long the character has had a foe for its target. */
export const msAfter = ({ client, aim }: Field, { guid }: Unit): number =>
  guid === aim.enemy ? client.nowMs - aim.aimedAtMs : 0;

/** Of a caster, as a rule: it keeps its distance from the camp and from every tank. */
export const standsAfar = ({ camp, tanks }: Field, foe: Unit): boolean =>
  !foe.spline &&
  tanks.length > 0 &&
  tanks.every((tank) => distance(tank, foe) > AFAR_YARDS / 2) &&
  distance(camp ?? tanks[0], foe) > AFAR_YARDS;

export const msOnVictim = ({ client: { view, nowMs } }: Field, { guid }: Unit): number =>
  nowMs - (view.foes?.get(guid)?.turnedAtMs ?? nowMs);

/** The first of those that have the least. */
export function leastBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = measure(item);
    if (value >= least) continue;
    best = item;
    least = value;
  }
  return best;
}

export const nearestTo = (point: Point, units: readonly Unit[]): Unit | undefined =>
  leastBy(units, (unit) => distance(unit, point));
