import { distance, type Point, pathLength } from '../../atlas/space.ts';
import type { Mind } from '../memory.ts';
import { bestOf } from '../upkeep/scores.ts';
import { type Option, PullFinder } from './choose-pull.ts';
import { capacityOf, manaFor } from './form.ts';
import { type Goal, type Seeker, wayBackOf } from './goals.ts';
import { isPatrol, type Lurker, lookAbout } from './lookout.ts';
import { inKillOrder, weightOf } from './packs.ts';
import type { Plan, Pull } from './plan.ts';
import type { Answer } from './roll-call.ts';
import { shotOf } from './shot.ts';
import { BERTH_YARDS, STEP_YARDS, type Stretch, stretchOf } from './stretch.ts';

/** What each wipe adds to the berth that is given to creatures, and so to what is cleared; and to a camp's room. */
const BERTH_PER_WIPE_YARDS = 4;
const ROOM_YARDS = { perWipe: 7, shaken: 4 };
const STAGE_STEPS = 15;
/** It stops this short of a door or a lever, which one member goes to. */
const STAND_BACK_STEPS = 4;
const IMPATIENT_MS = 75_000;
/** A patrol that comes and goes accounts for fewer. */
const MOST_TURNABOUTS = 5;
/** A patrol that comes by within this is taken on, rather than left to come up from behind. */
const PATROL_DUE_SECONDS = 45;
/** One that comes within this finds a resting party unready. */
const PATROL_UPON_SECONDS = 15;

/** With nothing in sight, a party rests for no more than what it might walk into. */
const STRAY: Plan['next'] = { foes: 1, mana: 0 };

/** What the ground and the creatures call for, once the members are ready. */
export interface Move {
  camp: Point;
  /** Where to rest instead of here, if a patrol is about to come. */
  shelter?: Point;
  /** The camp is only a stage. */
  isPassing?: boolean;
  /** Nothing stands between the party and the end of its way. */
  hasArrived?: boolean;
  pull?: Pull;
  /** The pull is not to be made yet. */
  waits?: boolean;
  next?: Plan['next'];
}

/** The tank, unless it has no shot and its walking up would bring more than another's shot. */
function pullerFor({ target, suitsBody }: Option, bots: Answer[]): Answer {
  const tank =
    bots.find(({ role }) => role === 'tank') ?? bots.find(({ role }) => role !== 'healer') ?? bots[0];
  if (shotOf(tank.mind as Mind) || (tank.role === 'tank' && suitsBody && !isPatrol(target))) return tank;
  const shooters = bots.filter(({ mind }) => shotOf(mind as Mind));
  return bestOf(shooters, ({ role, unit }) => (role === 'healer' ? 0 : (unit?.maxHealth ?? 1))) ?? tank;
}

function moveOfOption({ expedition }: Seeker, option: Option, bots: Answer[]): Move {
  const { target, pack, camp, from, waitSeconds } = option;
  const foes = inKillOrder(pack).map(({ guid }) => guid);
  const pull: Pull = { puller: pullerFor(option, bots).guid, target: target.guid, from, foes };
  if (isPatrol(target)) pull.isAmbush = true;
  const next: Plan['next'] = { foes: pack.length, mana: manaFor(expedition.form, weightOf(pack)) };
  if (pack.some(({ kind }) => kind.isBoss)) next.isBoss = true;
  return { camp, pull, next, waits: waitSeconds > 0 };
}

function targetsOn(finder: PullFinder, stretch: Stretch, quarry: Lurker[]): Lurker[] {
  const { spots, here, blockers, beyond } = stretch;
  const patrols = [here, Math.floor((here + spots.length) / 2), spots.length - 1]
    .flatMap((spot) => finder.siteOf(spot).visitors)
    .filter(({ seconds }) => seconds <= PATROL_DUE_SECONDS)
    .map(({ lurker }) => lurker);
  // Any one of a patrol brings the rest.
  const leaders = patrols.filter(
    (lurker, index) =>
      !patrols.slice(0, index).some(({ post }) => post?.brings.includes(lurker.post?.spawn.id ?? 0)),
  );
  return [...new Set([...blockers.slice(0, 5), ...leaders, ...(beyond.length === 0 ? quarry : [])])];
}

export function nextMove(seeker: Seeker, goal: Goal, present: Answer[], healersMana: number): Move {
  const { client, survey, expedition, here } = seeker;
  const { form, leg, dead, ignored, progress } = expedition;
  const bots = present.filter(({ mind }) => mind);
  const wipes = leg?.wipes ?? 0;
  const level = Math.min(...present.map(({ unit }) => unit?.level ?? client.view.self.level));
  const lookout = lookAbout(client, survey, level, ignored);
  const stretch = stretchOf(lookout, goal.way, wayBackOf(seeker), BERTH_YARDS + BERTH_PER_WIPE_YARDS * wipes);
  const isImpatient = client.nowMs - progress.atMs > IMPATIENT_MS;
  if (isImpatient && expedition.turnabouts >= MOST_TURNABOUTS) expedition.campsNear = true;
  const finder = new PullFinder(lookout, stretch, {
    hasShot: bots.some(({ mind }) => shotOf(mind as Mind)),
    capacity: capacityOf(form, healersMana),
    extraYards: ROOM_YARDS.perWipe * wipes + (form.isShaken ? ROOM_YARDS.shaken : 0),
    dead,
    misses: expedition.misses,
    shuffles: expedition.shuffles,
    isImpatient,
    campsNear: expedition.campsNear,
  });
  const { spots, beyond } = stretch;
  const last = spots.length - 1;
  const seesEnd = beyond.length === 0 && pathLength(goal.way) < (last - stretch.here + 1) * STEP_YARDS;
  const quarry = lookout.lurkers.filter(
    (lurker) =>
      seesEnd &&
      goal.to === 'kill' &&
      lurker.kind.creature.id === goal.creature &&
      distance(lurker, spots[last]) < 10,
  );
  const option = finder.best(targetsOn(finder, stretch, quarry));
  for (const guid of finder.unreachable) ignored.add(guid);
  const isDisturbed = finder
    .siteOf(stretch.here)
    .visitors.some(({ seconds }) => seconds <= PATROL_UPON_SECONDS);
  const shelter = isDisturbed ? finder.shelter() : undefined;
  if (option) return { shelter, ...moveOfOption(seeker, option, bots) };
  const end = seesEnd || beyond.length > 0 ? last - STAND_BACK_STEPS : last;
  const stop = Math.min(end, stretch.here + STAGE_STEPS);
  if (stop <= stretch.here + 1) return { shelter, camp: here, hasArrived: seesEnd };
  return { shelter, next: STRAY, camp: finder.campAt(stop), isPassing: stop < end };
}
