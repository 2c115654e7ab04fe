import { distance, type Place, pointOf } from '../../atlas/space.ts';
import { Aura } from '../../atlas/spells.ts';
import { isMounted } from '../../client/riding.ts';
import { isInCombat, isUnder, lifeOf, yardsTo } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { keepsOutOfFight } from '../battle/lost-fight.ts';
import { amendOrders, isPassive, orderedTarget, ordersOf } from '../commands/standing-orders.ts';
import { isExposed, safeSpot } from '../danger.ts';
import { isPassenger } from '../holds.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { type Objective, type ObjectiveType, spotOf } from '../objective.ts';
import type { Player } from '../party/requests.ts';
import { choosePrey } from '../prey.ts';
import { nodeOnTheWay } from '../professions/pickings.ts';
import { because } from '../reasoning.ts';
import { needsRest } from '../recovery.ts';
import { nextCare, nextLooseEnd } from '../routine.ts';
import { tellFallenGuide } from './fallen-guide.ts';
import { mirrorQuests } from './quests.ts';
import { isWithinStride, mountToMatch } from './stride.ts';
import { isPausing, type Trail } from './trail.ts';
import { askNamesAround, guideOf, type Whereabouts, whereaboutsOf } from './whereabouts.ts';

/** It takes up a pastime within the first of its guide, and drops it once the guide has walked on past the second. */
const AT_EASE_YARDS = 40;
const LEFT_BEHIND_YARDS = 30;
const GRIND_YARDS = 60;
/** A journey ends within the first, and is left once the guide is within the second. */
const ARRIVAL_YARDS = 15;
const FOUND_YARDS = 50;
const MOVED_ON_YARDS = 60;
const JUST_GONE_MS = 1000;
const REFUGE_YARDS = 25;
/** What it drops at its guide's first step. */
const TRIFLES: ObjectiveType[] = ['wait', 'give', 'plead'];
const PASTIMES: ObjectiveType[] = [
  ...TRIFLES,
  'recover',
  'collect',
  'skin',
  'pick',
  'tidy',
  'make',
  'relocate',
  'hunt',
  'callPet',
  'tendPet',
];
const WAIT: Objective = { type: 'wait', subject: 0 };

interface Following {
  player?: string;
}

const keepUp = (guide: Player): Objective => ({ type: 'keepUp', subject: guide.guid, guide });

const nextChore = (mind: Mind): Objective | undefined => nextLooseEnd(mind) ?? nextCare(mind);

/** With its guide ahead, buffs and conjuring can wait. */
const nextNeed = (mind: Mind): Objective | undefined =>
  needsRest(mind) ? nextChore(mind) : nextLooseEnd(mind);

/** It stays where it is, unless something would find it there. */
function waitSafely(mind: Mind): Objective {
  const { client } = mind;
  const { self } = client.view;
  const place = isExposed(client) && safeSpot(client, self, REFUGE_YARDS);
  const mayMove = place && distance(place, self) > 3 && !isAvoided(mind, 'relocate', spotOf(place));
  return mayMove ? { type: 'relocate', subject: spotOf(place), place } : (nextChore(mind) ?? WAIT);
}

/** Outside a group nothing else tells `battle` that the guide's fight is the bot's own. */
function assist(mind: Mind, guide: Unit): void {
  const { view } = mind.client;
  if (view.group || !isInCombat(guide) || isPassive(mind) || orderedTarget(mind)) return;
  const foe = [...view.units.values()].find(
    (unit) => unit.entry !== 0 && unit.health > 0 && unit.target === guide.guid && isInCombat(unit),
  );
  if (foe) amendOrders(mind, { target: foe.guid });
}

function nextBeside(mind: Mind, guide: Player, unit: Unit): Objective | undefined {
  const { client, memory } = mind;
  if (isInCombat(client.view.self) && client.view.attackers.size > 0) return undefined;
  tellFallenGuide(mind, guide);
  if (unit.health === 0) return nextChore(mind);
  const isToRide = isMounted(client.view) ? isUnder(client, unit, Aura.mounted) : mountToMatch(mind, guide);
  if (isToRide && !needsRest(mind)) return undefined;
  const isGrinding = ordersOf(mind).stance === 'grind' && !isPassive(mind);
  const isAtEase =
    isPausing(client, memory.trail as Trail) &&
    yardsTo(client, unit) <= (isGrinding ? GRIND_YARDS : AT_EASE_YARDS);
  const next = isAtEase ? (nextChore(mind) ?? nodeOnTheWay(mind)) : undefined;
  const prey =
    !next &&
    isAtEase &&
    isGrinding &&
    choosePrey(mind, undefined, (each) => distance(each, unit) <= GRIND_YARDS);
  return prey ? because('it was told to grind', { type: 'hunt', subject: prey.guid }) : next;
}

function placeOf({ client }: Mind, where: Whereabouts): Place | undefined {
  if (where.is === 'inSight') return { map: client.view.map, ...pointOf(where.unit) };
  return where.is === 'away' ? where.place : undefined;
}

export function nextFollowObjective(mind: Mind, { player }: Following): Objective {
  const { client } = mind;
  const guide = guideOf(mind, player);
  if (!guide) return because('it has nobody to follow', waitSafely(mind));
  if (keepsOutOfFight(mind)) return because('the fight is lost', waitSafely(mind));
  if (ordersOf(mind).stance === 'stay')
    return nextCare(mind) ?? because('it was told to stay', keepUp(guide));
  if (guide.guid === 0) askNamesAround(mind);
  const where = whereaboutsOf(mind, guide);
  if (where.is === 'beyondPortal')
    return because('its guide has gone through a portal', {
      type: 'pass',
      subject: where.trigger,
      trigger: where.trigger,
    });
  if (where.is === 'aboard' && !isAvoided(mind, 'embark', where.line))
    return because('its guide has gone aboard', {
      type: 'embark',
      subject: where.line,
      line: where.line,
      from: where.from,
      to: where.to,
    });
  if (isWithinStride(client, where))
    return (
      (where.is === 'inSight' ? nextBeside(mind, guide, where.unit) : nextNeed(mind)) ??
      because('its guide is near', keepUp(guide))
    );
  const place = placeOf(mind, where);
  const isThere = place?.map === client.view.map && distance(place, client.view.self) <= 2 * ARRIVAL_YARDS;
  if (!place || isThere || isAvoided(mind, 'voyage', spotOf(place)))
    return because('it cannot find its guide', waitSafely(mind));
  // Where a master has gone, it has to go too.
  return (
    nextNeed(mind) ??
    because('its guide is far away', {
      type: 'voyage',
      subject: spotOf(place),
      place,
      rangeYards: ARRIVAL_YARDS,
      isDaring: true,
    })
  );
}

function isLeftBehind(mind: Mind, guide: Player, where: Whereabouts, { type }: Objective): boolean {
  const { client, memory } = mind;
  const trail = memory.trail as Trail;
  if (where.is === 'gone') return false;
  if (where.is === 'aboard') return !isAvoided(mind, 'embark', where.line);
  if (where.is === 'beyondPortal') return true;
  if (where.is === 'away')
    return type !== 'collect' && client.nowMs < trail.seenAtMs + JUST_GONE_MS && !needsRest(mind);
  if (!isWithinStride(client, where)) return false;
  if (mountToMatch(mind, guide) && !needsRest(mind)) return true;
  const isWalkingOn = !isPausing(client, trail);
  return isWalkingOn && (TRIFLES.includes(type) || yardsTo(client, where.unit) > LEFT_BEHIND_YARDS);
}

/** Whether its guide has done something that makes the present Objective a waste of time. */
export function isOvertaken(mind: Mind, current: Objective, { player }: Following): boolean {
  const { client } = mind;
  const guide = guideOf(mind, player);
  if (!guide || ordersOf(mind).stance === 'stay') return false;
  if (guide.guid === 0) askNamesAround(mind);
  const where = whereaboutsOf(mind, guide);
  if (lifeOf(client.view) !== 'alive') return false;
  const { self, map } = client.view;
  if (where.is === 'inSight') assist(mind, where.unit);
  if (current.type === 'embark') return where.is === 'inSight';
  if (isPassenger(client) || client.view.attackers.size > 0) return false;
  if (current.type === 'voyage') {
    const place = placeOf(mind, where);
    if (!place || place.map !== current.place.map) return true;
    if (where.is === 'inSight' && distance(place, self) <= FOUND_YARDS) return true;
    return (
      place.map === map &&
      distance(place, current.place) > Math.max(MOVED_ON_YARDS, distance(place, self) / 3)
    );
  }
  if (current.type === 'keepUp' && where.is === 'inSight') return mirrorQuests(mind, guide);
  return PASTIMES.includes(current.type) && isLeftBehind(mind, guide, where, current);
}
