import { distance, type Point } from '../../atlas/space.ts';
import { remembered } from '../../runtime/remembered.ts';
import { type Footing, footingAt } from './footing.ts';
import { isPatrol, type Lookout, type Lurker, notices, placeIn, sees } from './lookout.ts';
import type { Survey } from './survey.ts';

// Costs are in seconds: how long the party would rather wait or walk than run such a risk.

/** A fight and the rest after it. */
const STAY_SECONDS = 70;
const PATROL_STEP_SECONDS = 3;
/** Members spread this far in any fight; and this far where something runs, or makes them run. */
const ROOM_YARDS = { plain: 11, scattering: 18 };
const MOST_ROOM_YARDS = 32;
/** A wall between is as good as this much distance. */
const WALL_YARDS = 13;
const OTHER_FLOOR_YARDS = 9;
const COST = { crowding: 70, intrusion: 70, beat: 5, peril: 12, perilWithKnockBack: 120, standOffYard: 0.4 };
/** Of the risk at the place where a caster stops: only some members go there, and not for the whole fight. */
const STAND_OFF_SHARE = 0.6;
const CASTING_YARDS = 30;
const MELEE_SPREAD_YARDS = 6;
const BEAT_YARDS = 15;
const CELL_YARDS = 2;

/** What is known of one spot of a stretch, whatever is pulled to it. */
export interface Site {
  footing: Footing;
  /** Those that stand near, with the yards that are left outside their notice. */
  neighbours: { lurker: Lurker; roomYards: number }[];
  /** The patrols that will come by, and in how many seconds. */
  visitors: { lurker: Lurker; seconds: number }[];
  /** The spawns of all the patrols that ever do. */
  beats: number[];
}

const groundsOf = remembered((_: Survey) => new Map<string, Pick<Site, 'footing' | 'beats'>>());

/** Worked out for the cell that a point is in, once for all parties. */
function groundAt({ ground, survey }: Lookout, point: Point): Pick<Site, 'footing' | 'beats'> {
  const [x, y, z] = [point.x, point.y, point.z].map((yards) => Math.round(yards / CELL_YARDS));
  const grounds = groundsOf(survey);
  const key = `${x} ${y} ${z}`;
  const known = grounds.get(key);
  if (known) return known;
  const middle = { x: x * CELL_YARDS, y: y * CELL_YARDS, z: z * CELL_YARDS };
  const onMesh = ground.navigation.nearestPoint(survey.map, middle, 2 * CELL_YARDS) ?? middle;
  const beats = [...survey.posts.values()]
    .filter(({ beat }) => beat?.some((step) => distance(step, onMesh) < BEAT_YARDS))
    .map(({ spawn }) => spawn.id);
  const found = { footing: footingAt(ground, survey.map, onMesh), beats };
  grounds.set(key, found);
  return found;
}

function secondsUntilNoticed(lookout: Lookout, patrol: Lurker, point: Point): number | undefined {
  for (let seconds = 0; seconds <= STAY_SECONDS; seconds += PATROL_STEP_SECONDS)
    if (notices(lookout, patrol, point, MELEE_SPREAD_YARDS, seconds)) return seconds;
  return undefined;
}

export function siteAt(lookout: Lookout, spot: Point): Site {
  const { footing: roomier, beats } = groundAt(lookout, spot);
  const footing = lookout.isScreened(spot, roomier) ? { peril: roomier.peril, ...spot } : roomier;
  const site: Site = { footing, beats, neighbours: [], visitors: [] };
  for (const lurker of lookout.lurkers) {
    if (lurker.noticeYards === 0) continue;
    if (isPatrol(lurker)) {
      const seconds = secondsUntilNoticed(lookout, lurker, footing);
      if (seconds !== undefined) site.visitors.push({ lurker, seconds });
      continue;
    }
    const roomYards = distance(lurker.home, footing) - lurker.noticeYards - lurker.strollYards;
    if (roomYards >= MOST_ROOM_YARDS) continue;
    if (sees(lookout, lurker, footing)) site.neighbours.push({ lurker, roomYards });
    else if (Math.abs(lurker.z - footing.z) < OTHER_FLOOR_YARDS)
      site.neighbours.push({ lurker, roomYards: Math.max(roomYards, -WALL_YARDS / 2) + WALL_YARDS });
  }
  return site;
}

/** What a fight is to be, as far as its place matters. */
export interface Bout {
  pack: Lurker[];
  /** From now until it begins. */
  seconds: number;
  /** Further room that is wanted, after things have gone wrong. */
  extraYards: number;
  /** The spawns that are known to be dead. */
  dead: Set<number>;
}

/** The neighbour that leaves a fight least room, and how much of what it wants that takes, from 0. */
export function crowdingAt({ neighbours }: Site, { pack, extraYards }: Bout): [Lurker | undefined, number] {
  const scatters = pack.some(({ kind }) => kind.scatters);
  const wanted = Math.min(
    MOST_ROOM_YARDS,
    (scatters ? ROOM_YARDS.scattering : ROOM_YARDS.plain) + extraYards,
  );
  let [nearest, least]: [Lurker | undefined, number] = [undefined, wanted];
  for (const { lurker, roomYards } of neighbours) {
    // The party has only to gather unnoticed by those that it is about to pull.
    const yards = pack.includes(lurker) ? roomYards + wanted - MELEE_SPREAD_YARDS : roomYards;
    if (yards < least) [nearest, least] = [lurker, yards];
  }
  return [nearest, 1 - least / wanted];
}

export function riskAt(site: Site, bout: Bout): number {
  const { pack, seconds, dead } = bout;
  let intrusion = 0;
  for (const visitor of site.visitors) {
    if (pack.includes(visitor.lurker)) continue;
    // One that comes only for the rest can be stepped away from.
    intrusion = Math.max(intrusion, Math.min(1, 1.6 - (1.4 * (visitor.seconds - seconds)) / STAY_SECONDS));
  }
  const isOnBeat = site.beats.some((id) => !dead.has(id) && !pack.some(({ post }) => post?.spawn.id === id));
  const knocksBack = pack.some(({ kind }) => kind.knocksBack);
  return (
    COST.crowding * crowdingAt(site, bout)[1] ** 2 +
    COST.intrusion * intrusion +
    (isOnBeat ? COST.beat : 0) +
    site.footing.peril * (knocksBack ? COST.perilWithKnockBack : COST.peril)
  );
}

/** The spot at which a caster that comes down a stretch first has a camp in its sight and range, and so stops. */
export function standOffFrom(lookout: Lookout, spots: Point[], camp: number, towards: number): number {
  const way = Math.sign(towards - camp) || 1;
  let stop = camp;
  while (
    spots[stop + way] &&
    distance(spots[camp], spots[stop + way]) <= CASTING_YARDS &&
    sees(lookout, spots[camp], spots[stop + way])
  )
    stop += way;
  return stop;
}

/** Of having to go out to casters, which is worst where they need not leave their place at all. */
export function riskOfCasters(lookout: Lookout, camp: Site, standOff: Site, bout: Bout): number {
  const { footing } = camp;
  const staysPut = bout.pack.some((lurker) => {
    const at = placeIn(lurker, bout.seconds);
    return lurker.kind.casts && distance(at, footing) <= CASTING_YARDS + 5 && sees(lookout, at, footing);
  });
  const yards = staysPut ? 2 * CASTING_YARDS : distance(footing, standOff.footing);
  return COST.standOffYard * yards + STAND_OFF_SHARE * riskAt(standOff, bout);
}
