import { distance, type Point, yardsToLeg } from '../../atlas/space.ts';
import { sumOf } from '../upkeep/scores.ts';
import { isPatrol, type Lookout, type Lurker, notices, placeIn, sees } from './lookout.ts';

/** Positions are estimates, and a stroller takes a step or two before the blow lands. */
const SLACK_YARDS = 1;
/** How near a chase must pass a creature for that to join it, between their middles. */
const PASSING_YARDS = 6.5;
const SAME_FLOOR_YARDS = 5;
/** About the moment of a pull: a patrol that is within call at any of these comes too. */
const MOMENTS_SECONDS = [-3, 0, 3, 6];

export interface Provocation {
  target: Lurker;
  /** From now. */
  seconds: number;
  /** The way that the target will take to the party. */
  chase: Point[];
  /** The steps that the puller has to take off safe ground. */
  exposure: Point[];
}

function isWithinCall(lookout: Lookout, caller: Lurker, other: Lurker, seconds: number): boolean {
  if (caller.faction !== other.faction || other.kind.creature.aggroYards === 0) return false;
  const yards = caller.kind.helpYards + SLACK_YARDS;
  return (isPatrol(caller) || isPatrol(other) ? MOMENTS_SECONDS : [0]).some((moment) => {
    const [a, b] = [placeIn(caller, seconds + moment), placeIn(other, seconds + moment)];
    return distance(a, b) <= yards && sees(lookout, a, b);
  });
}

function isPassed({ target, chase, seconds }: Provocation, other: Lurker): boolean {
  if (other.faction !== target.faction || other.kind.creature.aggroYards === 0) return false;
  const at = placeIn(other, seconds + 2);
  return chase.some(
    (corner, leg) =>
      leg > 0 &&
      yardsToLeg(at, chase[leg - 1], corner) < PASSING_YARDS &&
      at.z > Math.min(corner.z, chase[leg - 1].z) - SAME_FLOOR_YARDS &&
      at.z < Math.max(corner.z, chase[leg - 1].z) + SAME_FLOOR_YARDS,
  );
}

/** All that one pull brings: by links, by calls for help, by being run past, and by noticing the puller. */
export function packOf(lookout: Lookout, provocation: Provocation): Lurker[] {
  const { target, seconds, exposure } = provocation;
  const { lurkers } = lookout;
  const pack = [target];
  for (const other of lurkers) {
    const isRoused =
      isPassed(provocation, other) || exposure.some((step) => notices(lookout, other, step, 0, seconds));
    if (other !== target && isRoused) pack.push(other);
  }
  // One that is called calls nobody in its turn, though its links still hold.
  const called = new Set<Lurker>();
  for (const member of pack) {
    for (const other of lurkers) {
      if (pack.includes(other)) continue;
      if (other.post && member.post?.brings.includes(other.post.spawn.id)) pack.push(other);
      else if (!called.has(member) && isWithinCall(lookout, member, other, seconds)) {
        called.add(other);
        pack.push(other);
      }
    }
  }
  return pack;
}

export const weightOf = (pack: Lurker[]): number => sumOf(pack, ({ kind }) => kind.weight);

const rankOf = ({ kind }: Lurker): number => (kind.isBoss ? 3 : kind.heals ? 0 : kind.casts ? 1 : 2);

/** Healers, then casters, then the weakest; a boss after its guards. */
export const inKillOrder = (pack: Lurker[]): Lurker[] =>
  pack.toSorted((a, b) => rankOf(a) - rankOf(b) || a.kind.weight - b.kind.weight);
