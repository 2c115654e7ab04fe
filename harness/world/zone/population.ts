import { bearing, flatDistance, type Point } from '../../../src/atlas/space.ts';
import { type Random, seededRandom } from '../../../src/runtime/random.ts';
import { Bystander, creatureId, ELITE, Sentry } from '../content/creature-ids.ts';
import { type Stage, TOP_CAMP_LEVEL } from '../content/stages.ts';
import type { Harbour } from './harbour.ts';
import { scatter } from './open-ground.ts';
import { type Camp, type Inhabitant, Settlers } from './settlers.ts';
import type { Layout } from './zone.ts';

/** Who lives on a layout, outside its town, when it serves as one stage of a chain. */
export interface Population {
  camps: Camp[];
  inhabitants: Inhabitant[];
  /** Of its elites, the furthest first. */
  lairs: Point[];
  /** Its sentries are of one team, and attack the other. The start zone has none. */
  outpost?: Point;
}

const CAMP_YARDS = 27;
const CAMP_GAP_YARDS = 44;
/** The fewest neutral creatures of each level from 1: a zone's bots all start together, and need them at once. */
const NEUTRAL_QUOTAS = [55, 55, 65, 55, 25];
/** Shared out, by distance from the start, among the start zone's camps beyond the neutral ones. */
const HOSTILE_LEVELS = [4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10];
/** What the camps hold, in turn. A clearing leaves room to rest and ways through. */
const ROTA = ['gang', 'prowlers', 'haunt', 'prowlers', 'gang', 'prowlers', 'clearing'] as const;
const ROADSIDE_HERD = 10;
const CRITTERS = 14;
const VILLAGERS = 4;
/** Sentries fight monsters too, so nothing else lives within `clearYards`. */
const OUTPOST = { sentries: 4, yards: 9, clearYards: 42, fromSafetyYards: 32, fromGarrisonYards: 60 };

/** Nearest the start first. */
function campSites(random: Random, { ground, landmarks: { start } }: Layout): Point[] {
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
function nursery(settlers: Settlers, sites: Point[]): Camp[] {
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

/** Deals the levels out in order. A site on safe ground gets a herd, once the hostile have their room. */
function wilds(settlers: Settlers, { safe }: Layout, sites: Point[], levels: number[]): Camp[] {
  const all = sites.map((site, i) =>
    fieldCamp(site, levels[Math.floor((i / sites.length) * levels.length)], !safe.has(site)),
  );
  const dens = all
    .filter(({ hostile }) => hostile)
    .filter((camp, i) => {
      const kind = ROTA[i % ROTA.length];
      if (kind !== 'clearing') settlers[kind](camp);
      return kind !== 'clearing';
    });
  const herds = all.filter(({ hostile }) => !hostile);
  for (const camp of herds) settlers.herd(camp, ROADSIDE_HERD);
  return [...dens, ...herds];
}

function postSentries(
  random: Random,
  settlers: Settlers,
  layout: Layout,
  stage: Stage,
  sites: Point[],
): Point {
  const { ground, safe, posts } = layout;
  const isRemote = (site: Point): boolean =>
    ground.near(site, OUTPOST.fromSafetyYards).every((spot) => !safe.has(spot)) &&
    Object.values(posts)
      .flat()
      .every((post) => flatDistance(post, site) > OUTPOST.fromGarrisonYards);
  const outpost = sites.findLast(isRemote) ?? sites[sites.length - 1];
  const entry = stage.index % 2 === 1 ? Sentry.horde : Sentry.alliance;
  for (const spot of scatter(random, ground.near(outpost, OUTPOST.yards), OUTPOST.sentries, 5))
    settlers.add(entry, TOP_CAMP_LEVEL, spot, { facing: bearing(outpost, spot) });
  settlers.shun(outpost, OUTPOST.clearYards);
  return outpost;
}

function startWilds(settlers: Settlers, layout: Layout, sites: Point[]): Omit<Population, 'inhabitants'> {
  const elite = sites.findLast((site) => !layout.safe.has(site)) as Point;
  settlers.elite(ELITE, fieldCamp(elite, Math.max(...HOSTILE_LEVELS), true));
  const rest = sites.filter((site) => site !== elite);
  const camps = nursery(settlers, rest);
  return {
    lairs: [elite],
    camps: [...camps, ...wilds(settlers, layout, rest.slice(camps.length), HOSTILE_LEVELS)],
  };
}

function uplandWilds(
  random: Random,
  settlers: Settlers,
  layout: Layout,
  stage: Stage,
  sites: Point[],
): Omit<Population, 'inhabitants'> {
  const [low, high] = stage.campLevels;
  const outpost = postSentries(random, settlers, layout, stage, sites);
  const free = sites.filter((site) => flatDistance(site, outpost) > OUTPOST.clearYards);
  const remote = free.filter((site) => !layout.safe.has(site));
  const lairs = [remote[remote.length - 1], remote[remote.length >> 1]];
  for (const [i, lair] of lairs.entries()) {
    const level = high - 2 * i;
    settlers.elite(creatureId('brute', level), fieldCamp(lair, level, true));
  }
  const levels = Array.from({ length: high - low + 1 }, (_, i) => low + i);
  const rest = free.filter((site) => !lairs.includes(site));
  return { lairs, outpost, camps: wilds(settlers, layout, rest, levels) };
}

function harbourFolk({ landmarks: { spiritHealer, graveyard } }: Harbour): Population {
  const warden: Inhabitant = {
    ...spiritHealer,
    entry: Bystander.spiritHealer,
    facing: bearing(spiritHealer, graveyard),
    respawnSeconds: [120, 180],
    wanderYards: 0,
    patrol: [],
  };
  return { camps: [], lairs: [], inhabitants: [warden] };
}

export function populate(worldSeed: number, layout: Layout | Harbour, stage: Stage): Population {
  if (layout.kind === 'harbour') return harbourFolk(layout);
  const random = seededRandom(worldSeed, 'population', layout.index, stage.index);
  const { ground, green, posts, landmarks } = layout;
  const { start, graveyard, spiritHealer } = landmarks;
  const settlers = new Settlers(random, layout);
  const bystanders = (entry: number, spots: Point[], count: number, wanderYards: number): void => {
    for (const spot of scatter(random, spots, count, 6, [start, graveyard]))
      settlers.add(entry, 1, spot, { wanderYards });
  };
  settlers.add(Bystander.spiritHealer, 1, spiritHealer, { facing: bearing(spiritHealer, graveyard) });
  bystanders(Bystander.villager, green, VILLAGERS, 0);

  const sites = campSites(random, layout);
  const wild =
    stage.index === 0
      ? startWilds(settlers, layout, sites)
      : uplandWilds(random, settlers, layout, stage, sites);
  const top = stage.campLevels[1];
  wild.camps.push(
    settlers.garrison(posts.building, top - 3, 'building'),
    settlers.garrison(posts.cave, top - 1, 'cave'),
  );
  bystanders(Bystander.critter, ground.all(), CRITTERS, 8);
  return { ...wild, inhabitants: settlers.inhabitants };
}
