import { distance, type Point, yardsToLeg } from '../../atlas/space.ts';
import { sumOf } from '../upkeep/scores.ts';
import { isPatrol, type Lookout, type Lurker, notices, placeIn, sees } from './lookout.ts';

/** Positions are estimates, and a stroller may take a step or two before the blow lands. */
const SLACK_YARDS = { standing: 0.25, strolling: 1.25 };
/** How near a chase must pass a creature for that to join it, between their middles. */
const PASSING_YARDS = 6;
/** The puller stops a little short, or goes a little further. */
const EXPOSED_BERTH_YARDS = 2;
const SAME_FLOOR_YARDS = 5;
/** About the moment of a pull: a patrol that is within call at any of these comes too. */
const MOMENTS_SECONDS = [-3, 0, 3, 6];
const AT_ONCE = [0];

interface Provocation {
  target: Lurker;
  /** From now. */
  seconds: number;
  /** The way that the target will take to the party. */
  chase: Point[];
  /** The steps that the puller has to take off safe ground. */
  exposure: Point[];
}

const slackOf = (lurker: Lurker): number =>
  SLACK_YARDS[lurker.strollYards > 0 || isPatrol(lurker) ? 'strolling' : 'standing'];

const momentsOf = (lurker: Lurker, other = lurker): number[] =>
  isPatrol(lurker) || isPatrol(other) ? MOMENTS_SECONDS : AT_ONCE;

function isWithinCall(lookout: Lookout, caller: Lurker, other: Lurker, seconds: number): boolean {
  if (caller.faction !== other.faction || other.kind.creature.aggroYards === 0) return false;
  const yards = caller.kind.helpYards + slackOf(caller) + slackOf(other);
  for (const moment of momentsOf(caller, other)) {
    const a = placeIn(caller, seconds + moment);
    const b = placeIn(other, seconds + moment);
    if (distance(a, b) <= yards && sees(lookout, a, b)) return true;
  }
  return false;
}

function isPassed(runner: Lurker, chase: Point[], other: Lurker, seconds: number): boolean {
  if (other.faction !== runner.faction || other.kind.creature.aggroYards === 0) return false;
  const at = placeIn(other, seconds + 2);
  const yards = PASSING_YARDS + slackOf(other);
  for (let leg = 1; leg < chase.length; leg++) {
    const from = chase[leg - 1];
    const to = chase[leg];
    if (yardsToLeg(at, from, to) >= yards) continue;
    if (at.z > Math.min(from.z, to.z) - SAME_FLOOR_YARDS && at.z < Math.max(from.z, to.z) + SAME_FLOOR_YARDS)
      return true;
  }
  return false;
}

/** All that one pull brings: by links, by calls for help, by being run past, and by noticing the puller. */
export function packOf(lookout: Lookout, { target, seconds, chase, exposure }: Provocation): Lurker[] {
  const { lurkers } = lookout;
  const pack = new Set<Lurker>();
  // One that has only been called calls nobody in its turn, though those that its links bring do.
  const callers = new Set<Lurker>();
  function rouse(lurker: Lurker, calls: boolean): void {
    if (calls) callers.add(lurker);
    if (pack.has(lurker)) return;
    pack.add(lurker);
    for (const other of lurker.post?.brings.length ? lurkers : [])
      if (!pack.has(other) && lurker.post?.brings.includes(other.post?.spawn.id ?? 0)) rouse(other, true);
  }
  rouse(target, true);
  for (const other of exposure.length > 0 ? lurkers : [])
    if (
      exposure.some((step) =>
        momentsOf(other).some((late) => notices(lookout, other, step, EXPOSED_BERTH_YARDS, seconds + late)),
      )
    )
      rouse(other, true);
  for (const member of pack) {
    const from = placeIn(member, seconds);
    // The others are taken to join the target's way at its first corner.
    const way = member === target ? chase : [from, ...chase.slice(1, 2)];
    for (const other of lurkers) {
      if (pack.has(other)) continue;
      if (isPassed(member, way, other, seconds) && way.some((corner) => sees(lookout, corner, other)))
        rouse(other, true);
      else if (callers.has(member) && isWithinCall(lookout, member, other, seconds)) rouse(other, false);
    }
  }
  return [...pack];
}

export const weightOf = (pack: Lurker[]): number => sumOf(pack, ({ kind }) => kind.weight);

const rankOf = ({ kind }: Lurker): number => (kind.isBoss ? 3 : kind.heals ? 0 : kind.casts ? 1 : 2);

/** Healers, then casters, then the weakest; a boss after its guards. */
export const inKillOrder = (pack: Lurker[]): Lurker[] =>
  pack.toSorted((a, b) => rankOf(a) - rankOf(b) || a.kind.weight - b.kind.weight);
