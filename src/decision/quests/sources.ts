import type { Atlas } from '../../atlas/atlas.ts';
import { CreatureRank, type CreatureSpawn, type Spawn } from '../../atlas/content.ts';
import type { Side } from '../../atlas/sides.ts';
import { distance, type Place } from '../../atlas/space.ts';
import { remembered } from '../../runtime/remembered.ts';
import { zoneAt } from '../../travel/zones.ts';
import { isFairGame } from '../appraisal.ts';
import { bestOf } from '../upkeep/scores.ts';
import type { Flaw } from './flaws.ts';
import { type Holder, spawnsOf } from './whereabouts.ts';

interface Spot {
  place: Place;
  /** The level of the toughest enemy that stands by it. */
  guardLevel: number;
}

/** What is done to a source. `visit` is to take or hand in a quest, and `make` to use an item beside an object. */
export type Way = 'visit' | 'kill' | 'use' | 'ply' | 'make' | 'talk' | 'buy' | 'enter' | 'escort';

/** A way to get on with one step of a quest, before the atlas has been asked where. */
export interface Lead {
  way: Way;
  kind: Holder | 'trigger';
  entry: number;
  /** That one try gets it any further; certain if absent. */
  chance?: number;
  /** For `ply` and `make`: what is cast, and by which item. */
  spell?: number;
  item?: number;
  /** For `talk`. */
  options?: string[];
}

export interface Source extends Lead {
  /** Where to look. */
  spots: readonly Spot[];
  zone: number;
  respawnSeconds: number;
}

interface Herd {
  places: Place[];
  /** The one of them that is nearest to the quest's giver, and how far that is. */
  nearest: Place | Spawn;
  yards: number;
}

const OTHER_MAP_YARDS = 20_000;
/** Work this near to its giver belongs to the giver's zone, whichever side of a border it lies on. */
const NEIGHBOURHOOD_YARDS = 500;
/** Spawns that lie this much further off than the nearest are another herd. */
const HERD_YARDS = 600;
const MOST_SPOTS = 40;
const MOST_SOURCES = 6;
const YARDS_PER_TRY = 150;
const PATROL_STRIDE_YARDS = 70;
const GUARD_YARDS = 25;
/** An elite is about as dangerous as an ordinary creature this many levels higher. */
const ELITE_LEVELS = 8;
/** And so is one that stands too near to another to be fought alone. */
const PAIR_LEVELS = 4;
const PAIR_YARDS = 10;

export const yardsBetween = (a: Place, b: Place): number =>
  a.map === b.map ? distance(a, b) : OTHER_MAP_YARDS;

const isElite = (rank: number): boolean => rank !== CreatureRank.normal && rank !== CreatureRank.rare;

function spotAt({ atlas, factionTemplate }: Side, place: Place): Spot {
  const guards: { spawn: Spawn; level: number }[] = [];
  for (const spawn of atlas.spawnsNear(place, GUARD_YARDS)) {
    const guard = atlas.find('creatures', spawn.entry);
    if (guard?.aggroYards && atlas.attitude(guard.factionTemplate, factionTemplate) === 'hostile')
      guards.push({ spawn, level: guard.level[1] + (isElite(guard.rank) ? ELITE_LEVELS : 0) });
  }
  let guardLevel = 0;
  for (const { spawn, level } of guards) {
    const isPaired = guards.some(
      (other) => other.spawn !== spawn && distance(other.spawn, spawn) < PAIR_YARDS,
    );
    if (isPaired || spawn !== place) guardLevel = Math.max(guardLevel, level + (isPaired ? PAIR_LEVELS : 0));
  }
  return { place, guardLevel };
}

/** A patrol is looked for along its round. */
function hauntsOf(spawn: Place | CreatureSpawn): Place[] {
  const haunts: Place[] = [spawn];
  for (const { x, y, z } of 'patrol' in spawn ? spawn.patrol : []) {
    const place = { map: spawn.map, x, y, z };
    if (distance(place, haunts[haunts.length - 1]) > PATROL_STRIDE_YARDS) haunts.push(place);
  }
  return haunts;
}

/** Why a lead is no use to this side, wherever it stands. */
function flawIn({ atlas, factionTemplate }: Side, { way, kind, entry }: Lead): Flaw | undefined {
  const creature = kind === 'creature' ? atlas.find('creatures', entry) : undefined;
  if (!creature) return kind === 'creature' ? 'not_spawned' : undefined;
  const isHostile = atlas.attitude(creature.factionTemplate, factionTemplate) === 'hostile';
  if (way !== 'kill' && way !== 'ply') return isHostile ? 'other_side' : undefined;
  if (way === 'kill' && !isFairGame(atlas, factionTemplate, creature)) return 'not_attackable';
  return (way === 'kill' || isHostile) && isElite(creature.rank) ? 'needs_group' : undefined;
}

function placesOf(atlas: Atlas, { kind, entry }: Lead): (Place | Spawn)[] {
  if (kind !== 'trigger') return spawnsOf(atlas, kind, entry);
  const trigger = atlas.find('areaTriggers', entry);
  return trigger ? [trigger] : [];
}

/** The places nearest to `home`, without those of other herds; and with `isEach`, those herds too. */
function herdsAmong(all: Place[], home: Place | undefined, isEach: boolean): Herd[] {
  const herds: Herd[] = [];
  for (let rest = all; rest.length > 0; ) {
    const from = home ?? rest[0];
    const nearestFirst = (a: Place, b: Place): number => yardsBetween(from, a) - yardsBetween(from, b);
    const nearest = bestOf(rest, (place) => -yardsBetween(from, place)) ?? rest[0];
    const isWith = (place: Place): boolean => yardsBetween(nearest, place) < HERD_YARDS;
    // Most kinds are one small herd. That stays the atlas's own list, so that all quests share its spots.
    const isWhole = rest.length <= MOST_SPOTS && rest.every(isWith);
    const places = isWhole ? rest : rest.filter(isWith).sort(nearestFirst).slice(0, MOST_SPOTS);
    herds.push({ places, nearest, yards: yardsBetween(from, nearest) });
    rest = isEach ? rest.filter((place) => !isWith(place)).sort(nearestFirst) : [];
  }
  return herds;
}

function inOpenWorld(atlas: Atlas, places: Place[]): Place[] {
  const open = places.filter(({ map }) => (atlas.find('maps', map)?.kind ?? 'continent') === 'continent');
  return open.length === places.length ? places : open;
}

const spotsOf = remembered((side: Side) => {
  const spotOf = remembered((place: Place) => spotAt(side, place));
  return remembered((places: Place[]) => places.flatMap(hauntsOf).slice(0, MOST_SPOTS).map(spotOf));
});

function sourceAt(side: Side, lead: Lead, { places, nearest }: Herd, home: Place | undefined): Source {
  const { way, kind, entry, chance, spell, item, options } = lead;
  const spots = spotsOf(side)(places);
  const isNearHome = home && yardsBetween(home, nearest) < NEIGHBOURHOOD_YARDS;
  const zone = zoneAt(side.atlas, isNearHome ? home : nearest)?.id ?? 0;
  const respawnSeconds = 'respawnSeconds' in nearest ? nearest.respawnSeconds[1] : 0;
  return { way, kind, entry, chance, spell, item, options, spots, zone, respawnSeconds };
}

/**
 * The few best of some leads, with their places; or, if none is of use, why the first is not. `home` is where the
 * quest is given. A giver that stands in several towns is a source in each.
 */
export function locate(side: Side, leads: Lead[], home?: Place): Source[] | Flaw {
  const { atlas } = side;
  const flaws: Flaw[] = [];
  const herds: { lead: Lead; herd: Herd; yards: number }[] = [];
  for (const lead of leads) {
    const all = placesOf(atlas, lead);
    const unfit = flawIn(side, lead);
    const found = unfit ? [] : herdsAmong(inOpenWorld(atlas, all), home, lead.way === 'visit');
    if (found.length === 0) flaws.push(unfit ?? (all[0] ? 'in_dungeon' : 'not_spawned'));
    for (const herd of found)
      herds.push({ lead, herd, yards: herd.yards + YARDS_PER_TRY / (lead.chance ?? 1) });
  }
  if (herds.length === 0) return flaws.find((flaw) => flaw !== 'not_spawned') ?? 'not_spawned';
  return herds
    .sort((a, b) => a.yards - b.yards)
    .slice(0, MOST_SOURCES)
    .map(({ lead, herd }) => sourceAt(side, lead, herd, home));
}
