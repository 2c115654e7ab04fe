import type { CreatureSpawn, Range, Waypoint } from '../../../src/atlas/content.ts';
import { bearing, flatDistance, type Point, pointOf } from '../../../src/atlas/space.ts';
import { chance, integerBetween, pick, type Random } from '../../../src/runtime/random.ts';
import { CLASSES } from '../content/classes.ts';
import { Bystander, creatureId, ELITE, type Kind, trainerId } from '../content/creatures.ts';
import { type OpenGround, scatter } from './open-ground.ts';
import { anyFacing } from './sites.ts';

export interface Camp extends Point {
  /** Its creatures are of this level or the next. */
  level: number;
  hostile: boolean;
  radiusYards: number;
  setting: 'field' | 'cave' | 'building';
}

export type Inhabitant = Omit<CreatureSpawn, 'id' | 'map'>;

export interface Homes {
  start: Point;
  graveyard: Point;
  spiritHealer: Point;
  /** Where creatures stand under a roof. */
  cave: Point[];
  building: Point[];
}

const CAMP_YARDS = 27;
const CAMP_GAP_YARDS = 44;
/** The emulators cap aggro range at 45 yards, and a creature may have strolled nearer. */
const SAFE_YARDS = 60;
/** The fewest neutral creatures of each level from 1: a zone's bots all start together, and need them at once. */
const NEUTRAL_QUOTAS = [55, 55, 65, 55, 25];
/** Shared out, by distance from the start, among the camps beyond the neutral ones. */
const HOSTILE_LEVELS = [4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10];
/** One hostile camp in so many stays empty, which leaves room to rest and ways through. */
const CLEARING_EVERY = 4;
const GANG_EVERY = 3;
const CAVE_LEVEL = 9;
const BUILDING_LEVEL = 7;
const HERD = { count: 15, gapYards: 9 };
/** Far enough apart to be fought one at a time. */
const LONERS = { count: 6, gapYards: 22 };
/** The emulators' creatures call for help within 10 yards. */
const LINK_YARDS = 7;
const CRITTERS = 14;
const VILLAGERS = 4;
const VILLAGE_YARDS = 16;
const ROUND = { stops: 4, candidates: 12, gapYards: 12, longestWaitSeconds: 5 };

const respawnSecondsAt = (level: number): Range =>
  level <= 3 ? [120, 180] : level <= 6 ? [180, 240] : [240, 300];

/** Fills a zone with creatures, keeping the hostile ones away from where characters appear. */
class Settlers {
  readonly inhabitants: Inhabitant[] = [];
  readonly #random: Random;
  readonly #ground: OpenGround;
  readonly #havens: Point[];

  constructor(random: Random, ground: OpenGround, havens: Point[]) {
    this.#random = random;
    this.#ground = ground;
    this.#havens = havens;
  }

  add(entry: number, level: number, at: Point, more: Partial<Inhabitant> = {}): void {
    const [facing, respawnSeconds] = [anyFacing(this.#random), respawnSecondsAt(level)];
    this.inhabitants.push({ ...at, entry, facing, respawnSeconds, wanderYards: 0, patrol: [], ...more });
  }

  herd(camp: Camp): void {
    const kind = pick<Kind>(this.#random, ['grazer', 'scavenger']);
    for (const spot of this.#vacancies(camp, HERD)) this.#stroller(kind, camp, spot, 6);
  }

  prowlers(camp: Camp): void {
    const kind = pick<Kind>(this.#random, ['prowler', 'weaver', 'butter']);
    for (const spot of this.#vacancies(camp, LONERS)) this.#stroller(kind, camp, spot, 5);
  }

  /** Lookouts, a pair that stand close enough to link, and one who walks a round. */
  gang(camp: Camp): void {
    const [hearth, beat, ...lookouts] = this.#vacancies(camp, LONERS);
    if (!hearth) return;
    this.add(creatureId('caster', camp.level), camp.level, hearth);
    const beside = this.#spotsIn({ ...camp, ...hearth, radiusYards: LINK_YARDS });
    for (const spot of scatter(this.#random, beside, 1, 1, [hearth])) {
      this.add(creatureId('raider', camp.level), camp.level, spot, { facing: bearing(spot, hearth) });
    }
    if (beat)
      this.add(creatureId('raider', camp.level), camp.level, beat, { patrol: this.#round(camp, beat) });
    for (const spot of lookouts)
      this.#stroller(chance(this.#random, 0.3) ? 'caster' : 'raider', camp, spot, 3);
  }

  garrison(posts: Point[], level: number, setting: Camp['setting']): Camp {
    for (const [i, post] of posts.entries())
      this.add(creatureId(i % 3 === 2 ? 'caster' : 'raider', level), level, post);
    const radiusYards = Math.max(...posts.map((post) => flatDistance(post, posts[0])));
    return { ...posts[0], level, hostile: true, radiusYards, setting };
  }

  elite(camp: Camp): void {
    const lair = pointOf(camp);
    this.add(ELITE, camp.level, lair, { patrol: this.#round(camp, lair) });
  }

  #stroller(kind: Kind, camp: Camp, spot: Point, yards: number): void {
    const wanderYards = chance(this.#random, 0.75) ? yards : 0;
    this.add(creatureId(kind, camp.level), camp.level, spot, { wanderYards });
  }

  #spotsIn(camp: Camp): Point[] {
    const isFarEnough = (spot: Point): boolean =>
      this.#havens.every((haven) => flatDistance(spot, haven) > SAFE_YARDS);
    return this.#ground.near(camp, camp.radiusYards).filter((spot) => !camp.hostile || isFarEnough(spot));
  }

  #vacancies(camp: Camp, { count, gapYards }: typeof HERD): Point[] {
    const neighbours = this.inhabitants.filter(
      (other) => flatDistance(other, camp) < camp.radiusYards + gapYards,
    );
    return scatter(this.#random, this.#spotsIn(camp), count, gapYards, neighbours);
  }

  /** There and back, by legs that can be walked in a straight line. */
  #round(camp: Camp, from: Point): Waypoint[] {
    const stops = [from];
    for (const stop of scatter(this.#random, this.#spotsIn(camp), ROUND.candidates, ROUND.gapYards, [from])) {
      if (stops.length < ROUND.stops && this.#ground.isOpenBetween(stops[stops.length - 1], stop))
        stops.push(stop);
    }
    if (stops.length === 1) return [];
    return [...stops, ...stops.slice(1, -1).reverse()].map((stop) => ({
      ...stop,
      waitMs: 1000 * integerBetween(this.#random, 0, ROUND.longestWaitSeconds),
    }));
  }
}

/** Nearest the start first. */
function campSites(random: Random, ground: OpenGround, start: Point): Point[] {
  const spots = ground.all().filter((spot) => flatDistance(spot, start) > CAMP_GAP_YARDS);
  const sites = scatter(random, spots, spots.length, CAMP_GAP_YARDS);
  return sites.sort((a, b) => flatDistance(a, start) - flatDistance(b, start));
}

const fieldCamp = (site: Point, level: number, hostile: boolean): Camp => ({
  ...site,
  level,
  hostile,
  radiusYards: CAMP_YARDS,
  setting: 'field',
});

/** Takes as many of the first sites as its quotas need. */
function neutralCamps(settlers: Settlers, sites: Point[]): Camp[] {
  const camps: Camp[] = [];
  for (const [i, quota] of NEUTRAL_QUOTAS.entries()) {
    const full = settlers.inhabitants.length + quota;
    while (settlers.inhabitants.length < full && camps.length < sites.length) {
      const camp = fieldCamp(sites[camps.length], i + 1, false);
      settlers.herd(camp);
      camps.push(camp);
    }
  }
  return camps;
}

function hostileCamps(settlers: Settlers, sites: Point[]): Camp[] {
  const taken = sites.filter((_, i) => i % CLEARING_EVERY !== 0);
  return taken.map((site, i) => {
    const camp = fieldCamp(
      site,
      HOSTILE_LEVELS[Math.floor((i / taken.length) * HOSTILE_LEVELS.length)],
      true,
    );
    if (i % GANG_EVERY === 0) settlers.gang(camp);
    else settlers.prowlers(camp);
    return camp;
  });
}

export function populate(
  random: Random,
  ground: OpenGround,
  homes: Homes,
): { camps: Camp[]; elite: Point; mailbox: Point; inhabitants: Inhabitant[] } {
  const { start, graveyard, spiritHealer } = homes;
  const settlers = new Settlers(random, ground, [start, graveyard]);
  const bystanders = (entry: number, spots: Point[], count: number, wanderYards: number): void => {
    for (const spot of scatter(random, spots, count, 6, [start, graveyard]))
      settlers.add(entry, 1, spot, { wanderYards });
  };
  settlers.add(Bystander.spiritHealer, 1, spiritHealer, { facing: bearing(spiritHealer, graveyard) });
  const village = ground.near(start, VILLAGE_YARDS);
  bystanders(Bystander.villager, village, VILLAGERS, 0);
  ground.claim(start, 1.5 * VILLAGE_YARDS);
  ground.claim(graveyard, VILLAGE_YARDS);

  const sites = campSites(random, ground, start);
  const elite = sites[sites.length - 1];
  settlers.elite(fieldCamp(elite, Math.max(...HOSTILE_LEVELS), true));
  const camps = neutralCamps(settlers, sites);
  camps.push(
    ...hostileCamps(settlers, sites.slice(camps.length, -1)),
    settlers.garrison(homes.building, BUILDING_LEVEL, 'building'),
    settlers.garrison(homes.cave, CAVE_LEVEL, 'cave'),
  );
  bystanders(Bystander.critter, ground.all(), CRITTERS, 8);
  const [mailbox, ...schools] = scatter(random, village, 1 + CLASSES.length, 3, [
    start,
    ...settlers.inhabitants,
  ]);
  for (const [i, { id }] of CLASSES.entries())
    settlers.add(trainerId(id), 1, schools[i], { facing: bearing(schools[i], start) });
  return { camps, elite, mailbox, inhabitants: settlers.inhabitants };
}
