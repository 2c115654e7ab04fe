import { distance, type Place, type Point, pathLength, pointOf } from '../../atlas/space.ts';
import { objectAt, shutDoorAlong } from '../../client/doors.ts';
import { leadsGroup } from '../../client/group-actions.ts';
import { canSee, isInCombat } from '../../client/units.ts';
import { BASE_SPEEDS } from '../../protocol/movement-constants.ts';
import { mayHearth } from '../../travel/own-means.ts';
import { placeOf } from '../../travel/passages.ts';
import { isWithin } from '../../travel/plan.ts';
import { keepsOutOfFight } from '../battle/lost-fight.ts';
import { openingOf } from '../locks.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { type Ending, type Objective, spotOf } from '../objective.ts';
import { type Briefing, type Role, roleOf } from '../party/briefing.ts';
import { mayGetBeast } from '../pet-care.ts';
import { because } from '../reasoning.ts';
import { nextCare, nextLooseEnd, nextUpkeep } from '../routine.ts';
import { corpseToRaise } from '../support/raising.ts';
import { nextErrand } from '../upkeep/trip.ts';
import { portalInto, wayOutOf } from './entrance.ts';
import { lookAbout } from './lookout.ts';
import { spoilsOf } from './looting.ts';
import type { Plan } from './plan.ts';
import { safeStepsOf, stepsAhead } from './stretch.ts';
import { surveyOf } from './survey.ts';
import { wayBetween } from './ways.ts';

const MEETING_YARDS = 12;
/** From here a portal is a plain walk. */
const PORTAL_YARDS = 40;
/** How far short of a camp each stops, and so how far behind the tank it walks. */
const BEHIND_YARDS: Record<Role, number> = { tank: 0.5, melee: 2, ranged: 3.5, healer: 4.5 };
/** Within this of its place a member does not get up to shuffle nearer. */
const SETTLED_YARDS = 3;
/** Nearer to the camp than this, it sees to its own needs first. */
const AT_CAMP_YARDS = 20;
/** Further than this from the camp and the guide alike, the party has not checked its way for it. */
const ALONE_YARDS = 30;
const WALK_OUT_YARDS = 150;
const MOST_FAILURES_TO_LEAVE = 3;

/** After a failure, time for the party to think again. */
const RETRY_MS = 2000;

const MUSTERING: Record<Plan['step'], string> = {
  advance: 'its party is moving on',
  rest: 'its party waits at its camp',
  pull: 'its party is pulling',
  fight: 'its party fights at its camp',
  operate: 'its party is opening the way',
  regroup: 'its party waits for members that are dead or far away',
};

const STAND: Objective = { type: 'muster', subject: 0, rangeYards: 0 };
const WAIT: Objective = { type: 'wait', subject: 0 };

const voyageTo = (mind: Mind, place: Place, rangeYards: number): Objective =>
  isAvoided(mind, 'voyage', spotOf(place))
    ? WAIT
    : { type: 'voyage', subject: spotOf(place), place: placeOf(place), rangeYards, isDaring: true };

function nextSpoils(mind: Mind): Objective | undefined {
  const corpse = spoilsOf(mind);
  return because('it has a corpse to loot', corpse && { type: 'collect', subject: corpse.guid });
}

function nextPreparation(mind: Mind): Objective {
  const { upkeep } = mind.memory;
  const isDue = upkeep.trip !== undefined || mind.client.nowMs >= upkeep.reviewAtMs;
  return (
    nextLooseEnd(mind) ?? nextUpkeep(mind, true) ?? (isDue ? nextErrand(mind, 'thorough') : undefined) ?? WAIT
  );
}

/** A hunter gets a beast while there is time, and the party waits for that. */
function nextForBeast(mind: Mind, untilMs: number): Objective | undefined {
  const { nowMs, view } = mind.client;
  if (nowMs >= untilMs || !mayGetBeast(mind)) return undefined;
  const next = nextUpkeep(mind, true) ?? WAIT;
  const walkMs = next.type === 'seekBeast' ? (1000 * distance(view.self, next.place)) / BASE_SPEEDS.run : 0;
  return nowMs + walkMs < untilMs ? next : undefined;
}

function nextOnTheWay(mind: Mind, { meetAt, guide, tamesUntilMs = 0 }: Briefing): Objective {
  const { view, mover } = mind.client;
  const leader = view.units.get(guide);
  const place = meetAt ?? (leader && { map: view.map, ...pointOf(leader) });
  const looting = nextSpoils(mind);
  if (looting) return looting;
  const taming = because('it has no beast', nextForBeast(mind, tamesUntilMs));
  if (taming) return taming;
  const isThere = !place || isWithin(mover.place(), place, MEETING_YARDS + SETTLED_YARDS);
  return nextCare(mind) ?? (isThere ? WAIT : voyageTo(mind, place, MEETING_YARDS));
}

/** A plan exists once somebody is inside, and so once there is an instance for all to share. */
function nextToEnter(mind: Mind, { plan, guide }: Briefing, map: number): Objective {
  const { view, mover } = mind.client;
  const portal = portalInto(mind, map);
  if (!portal) return WAIT;
  if (!isWithin(mover.place(), portal, PORTAL_YARDS))
    return nextCare(mind) ?? voyageTo(mind, portal, PORTAL_YARDS / 2);
  const isFirst = !plan && (leadsGroup(view) || view.self.guid === guide);
  if (!view.group || (!plan && !isFirst) || isAvoided(mind, 'enter', portal.id))
    return nextCare(mind) ?? WAIT;
  return { type: 'enter', subject: portal.id, resets: isFirst };
}

/** As far towards the camp as a member that is on its own can go unnoticed. */
function stageTowards({ client }: Mind, camp: Point, isWary: boolean): Point {
  const { map, self } = client.view;
  const way = wayBetween(client, map, self, camp);
  if (!way) return camp;
  const steps = stepsAhead(client, map, way);
  const lookout = isWary && lookAbout(client, surveyOf(client, map), self.level, new Set());
  const safe = lookout ? safeStepsOf(lookout, steps, 1) : steps.length;
  return steps[safe < steps.length ? Math.max(0, safe - 3) : safe - 1];
}

function muster(mind: Mind, { guide, isUncoordinated }: Briefing, { camp, step }: Plan): Objective {
  const { view } = mind.client;
  const rangeYards = BEHIND_YARDS[view.self.guid === guide ? 'tank' : roleOf(mind)];
  const yards = distance(view.self, camp);
  const leader = view.units.get(guide);
  const isAlone =
    yards > ALONE_YARDS && (!leader || distance(leader, view.self) > ALONE_YARDS || yards > 3 * ALONE_YARDS);
  const place = isAlone ? stageTowards(mind, camp, !isUncoordinated) : camp;
  const stays = distance(view.self, place) <= rangeYards + (rangeYards < 1 ? 1 : SETTLED_YARDS);
  return because(MUSTERING[step], {
    type: 'muster',
    subject: 0,
    place: stays ? undefined : place,
    rangeYards,
  });
}

function hasJustFailed({ memory, client }: Mind, objective: Objective['type']): boolean {
  const last = memory.failures.at(-1);
  return last?.objective === objective && client.nowMs - last.atMs <= RETRY_MS;
}

/** A door may shut behind the first members. One that is left before it opens it again, if it can from its side. */
function nextWhenBarred(mind: Mind, camp: Point): Objective | undefined {
  const { client, memory } = mind;
  if (!hasJustFailed(mind, 'muster')) return undefined;
  const { map, self } = client.view;
  const door = shutDoorAlong(client, wayBetween(client, map, self, camp) ?? []);
  const gate = surveyOf(client, map).gates.find((each) => each.door === door);
  const levers = (gate?.openers ?? []).flatMap((opener) =>
    opener.by === 'use' && !opener.key ? opener.object : [],
  );
  const byHand = gate?.isHandled && openingOf(client, gate.door.template) ? [gate.door.spawn] : [];
  const [object] = [...byHand, ...levers.filter((lever) => distance(lever, self) < ALONE_YARDS)]
    .flatMap((spawn) => objectAt(client, spawn) ?? [])
    .filter(({ guid }) => !isAvoided(mind, 'operate', guid));
  // Two that used it together would shut it again.
  const isFirst = !memory.party?.members.some(({ guid, isBot }) => {
    const other = client.view.units.get(guid);
    return (
      isBot &&
      guid < self.guid &&
      !!other?.health &&
      distance(other, self) < MEETING_YARDS &&
      canSee(client, other)
    );
  });
  return object && isFirst ? { type: 'operate', subject: object.guid, object: object.guid } : STAND;
}

function nextInside(mind: Mind, briefing: Briefing, plan: Plan): Objective {
  const { view } = mind.client;
  const { step, pull, operate, camp } = plan;
  const { guid } = view.self;
  const target = pull && view.units.get(pull.target);
  if (
    step === 'pull' &&
    pull?.puller === guid &&
    target?.health &&
    !isInCombat(target) &&
    !hasJustFailed(mind, 'pull')
  )
    return because('its party has chosen it to pull', { type: 'pull', subject: pull.target, pull, camp });
  // A failure counts against that try alone, since the party keeps count of them.
  if (operate?.by === guid && ![operate.object, operate.atMs].some((key) => isAvoided(mind, 'operate', key)))
    return because('its party has chosen it to open the way', {
      type: 'operate',
      subject: operate.atMs,
      object: operate.object,
    });
  const detour = nextWhenBarred(mind, camp);
  if (detour) return because('a door has shut it out', detour);
  if (keepsOutOfFight(mind)) return nextCare(mind) ?? because('the fight is lost', STAND);
  if (step === 'pull' || step === 'fight') return muster(mind, briefing, plan);
  const looting = nextSpoils(mind);
  if (looting) return looting;
  // A human may have died far from the camp, and the walk to the corpse must not be undone.
  const isInPlace = distance(view.self, camp) < AT_CAMP_YARDS || corpseToRaise(mind)?.isBot === false;
  const mayLinger = briefing.isUncoordinated || (step !== 'advance' && isInPlace);
  return (mayLinger && nextCare(mind)) || muster(mind, briefing, plan);
}

function nextToLeave(mind: Mind, { dungeon, reason }: Briefing): Objective | Ending {
  const { client, memory } = mind;
  const finished = { finished: reason ?? 'the party has broken up' };
  if (client.view.map !== dungeon) return finished;
  const looting = nextSpoils(mind);
  if (looting) return looting;
  const exit = wayOutOf(mind);
  const way = exit && wayBetween(client, dungeon, client.view.self, exit);
  if ((!way || pathLength(way) > WALK_OUT_YARDS) && mayHearth(mind)) return { type: 'goHome', subject: 0 };
  const failures = memory.failures.filter(
    ({ objective, place }) => objective === 'enter' && place.map === dungeon,
  );
  // The server sends home whoever stays in an instance without its group.
  if (!exit || failures.length >= MOST_FAILURES_TO_LEAVE) return finished;
  if (isAvoided(mind, 'enter', exit.id)) return WAIT;
  return nextCare(mind) ?? { type: 'enter', subject: exit.id, resets: false };
}

export function nextDungeonObjective(mind: Mind): Objective | Ending {
  const { party } = mind.memory;
  const { map } = mind.client.view;
  if (party?.phase === 'over') {
    const next = nextToLeave(mind, party);
    return 'finished' in next ? next : because('the run is over', next);
  }
  if (!party || party.dungeon === undefined) return because('it has no party yet', nextPreparation(mind));
  if (map === party.dungeon)
    return party.plan ? nextInside(mind, party, party.plan) : because('its party has no plan yet', STAND);
  if (party.phase === 'running')
    return because('its party is going in', nextToEnter(mind, party, party.dungeon));
  return party.phase === 'meeting'
    ? because('its party is gathering', nextOnTheWay(mind, party))
    : because('its party is forming', nextPreparation(mind));
}
