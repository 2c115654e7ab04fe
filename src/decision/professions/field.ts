import { entriesOf, type Spawn } from '../../atlas/content.ts';
import { distance, flatDistance, interpolate, type Place, pathLength, pointOf } from '../../atlas/space.ts';
import type { Unit, WorldObject } from '../../client/world-view.ts';
import { between } from '../../runtime/random.ts';
import { placeOf } from '../../travel/passages.ts';
import { crosses, passes, type Threat, threatsInAtlas, threatsInView } from '../danger.ts';
import { nextGrindObjective } from '../grind.ts';
import { openingOf } from '../locks.ts';
import { avoid, deathsWithin, isAvoided, type Mind } from '../memory.ts';
import { type Objective, spotOf } from '../objective.ts';
import { chooseHuntingGround, choosePrey } from '../prey.ts';
import { because } from '../reasoning.ts';
import { gaugeRisk } from '../strength.ts';
import { nodeSpawnsOf, nodesOf } from './patches.ts';
import { openNodes } from './pickings.ts';
import type { Site } from './plan.ts';
import { canClear, isBearable, riskOfAll } from './sites.ts';

/** This near, the character works its way from spawn to spawn. From further it travels. */
const AT_SITE_YARDS = 500;
const ARRIVAL_YARDS = 60;
/** A node that stands within this of the character is in view, on any server. */
const SEEN_YARDS = 60;
const REGROWTH_MS = { least: 240_000, most: 900_000 };
const SPAWNS_TO_WEIGH = 12;
/** Keeps bots that stand together from all making for the same spot. */
const YARDS_OF_WHIM = 60;
/** Of the character's health, for all that it may run into. */
const MOST_WALKING_RISK = 0.8;
const YARDS_PER_RISK = 600;
const YARDS_IF_UNWANTED = 120;
const BARRED_MS = 90_000;
const BERTH_YARDS = 3;
const DEATH_MEMORY_MS = 1_200_000;
const DEATH_AREA_YARDS = 50;

/** Height aside, as a walk measures its end. */
export const yardsFrom = ({ client }: Mind, place: Place): number =>
  place.map === client.view.map ? flatDistance(client.view.self, place) : Number.POSITIVE_INFINITY;

export const voyageTo = (place: Place, rangeYards: number): Objective => ({
  type: 'voyage',
  subject: spotOf(place),
  place: placeOf(place),
  rangeYards,
});

/** Hunting brings money and levels, and fills the time until something grows again. */
export function earning(mind: Mind): Objective {
  const objective = nextGrindObjective(mind, {});
  return objective === 'finished' ? { type: 'wait', subject: 0 } : objective;
}

const regrowthMsOf = ({ respawnSeconds }: Spawn): number =>
  Math.min(Math.max(1000 * respawnSeconds[1], REGROWTH_MS.least), REGROWTH_MS.most);

const dangerOf = (mind: Mind, threats: Threat[]): number => riskOfAll(mind, threats, gaugeRisk(mind));

const hasDiedAt = (mind: Mind, spot: WorldObject | Place): boolean =>
  deathsWithin(mind, DEATH_MEMORY_MS).some(({ place }) => distance(place, spot) < DEATH_AREA_YARDS);

/**
 * The nearest node that is unguarded, or else a guard of one that is safe to fight. Any kind will do: it sells, and
 * in a pool it makes way for another.
 */
export function workNode(mind: Mind): Objective | undefined {
  const { client } = mind;
  const nodes = openNodes(mind, Number.POSITIVE_INFINITY).filter((node) => !hasDiedAt(mind, node));
  if (nodes.length === 0) return undefined;
  const threats = threatsInView(client);
  const guardsOf = (node: WorldObject): Threat[] =>
    threats.filter((threat) => crosses(client.view.self, node, threat, threat.aggroYards + BERTH_YARDS));
  const quiet = nodes.find((node) => guardsOf(node).length === 0);
  if (quiet) return { type: 'pick', subject: quiet.guid };
  const guards = nodes
    .map(guardsOf)
    .filter((each) => canClear(mind, each, gaugeRisk(mind)))
    .flat();
  const isGuard = (unit: Unit): boolean => guards.some(({ guid }) => guid === unit.guid);
  const guard =
    guards.length > 0
      ? choosePrey(
          mind,
          guards.map(({ entry }) => entry),
          isGuard,
        )
      : undefined;
  return because('a herb or a vein is guarded', guard && { type: 'hunt', subject: guard.guid });
}

/** The risk of walking to within sight of a place. */
function dangerOfWalk(mind: Mind, to: Place): number {
  const { client } = mind;
  const { map, self } = client.view;
  const way = client.navigation.findPath(map, self, to).points;
  const threats = threatsInAtlas(client, interpolate(self, to, 0.5), pathLength(way) / 2 + SEEN_YARDS);
  const isMet = (threat: Threat): boolean =>
    Math.min(distance(threat, self), distance(threat, to)) > threat.aggroYards && passes(way, threat);
  return dangerOf(mind, threats.filter(isMet));
}

/** The nearest place where one may have grown, of those that it has not just seen. */
function prospect(mind: Mind, entries: number[]): Objective | undefined {
  const { client, random } = mind;
  const here = client.mover.place();
  const risk = gaugeRisk(mind);
  const openable = new Set(
    [...nodesOf(client.atlas)].flatMap(([entry, { object }]) => (openingOf(client, object) ? entry : [])),
  );
  const canOpen = (entry: number): boolean => openable.has(entry);
  const detourFor = (spawn: Spawn): number =>
    entriesOf(spawn).some((entry) => entries.includes(entry)) ? 0 : YARDS_IF_UNWANTED;
  const offers = nodeSpawnsOf(client.atlas)
    .grid.near(here, AT_SITE_YARDS)
    .filter((spawn) => entriesOf(spawn).some(canOpen))
    .flatMap((spawn) => {
      const yards = distance(here, spawn);
      if (flatDistance(here, spawn) < SEEN_YARDS) avoid(mind, 'prospect', spawn.id, regrowthMsOf(spawn));
      return isAvoided(mind, 'prospect', spawn.id)
        ? []
        : { spawn, yards: yards + detourFor(spawn) + between(random, 0, YARDS_OF_WHIM) };
    })
    .sort((a, b) => a.yards - b.yards)
    .slice(0, SPAWNS_TO_WEIGH);
  let best: { spawn: Spawn; yards: number } | undefined;
  for (const { spawn, yards } of offers) {
    if (best && yards >= best.yards) break;
    const isOpen = isBearable(mind, spawn, risk) && !hasDiedAt(mind, spawn);
    const danger = isOpen ? dangerOfWalk(mind, spawn) : Number.POSITIVE_INFINITY;
    if (danger > MOST_WALKING_RISK) avoid(mind, 'prospect', spawn.id, isOpen ? BARRED_MS : REGROWTH_MS.least);
    else if (!best || yards + danger * YARDS_PER_RISK < best.yards)
      best = { spawn, yards: yards + danger * YARDS_PER_RISK };
  }
  return (
    best && {
      type: 'prospect',
      subject: best.spawn.id,
      place: pointOf(best.spawn),
      rangeYards: SEEN_YARDS - 10,
    }
  );
}

function huntFor(mind: Mind, quarry: number[], isAtSite: boolean): Objective | undefined {
  const prey = choosePrey(mind, quarry);
  if (prey) return { type: 'hunt', subject: prey.guid };
  const place = isAtSite ? chooseHuntingGround(mind, () => true, quarry) : undefined;
  return place && { type: 'scout', subject: spotOf(place), place, quarry };
}

/** The next piece of work at a site, or the way there. */
export function nextInField(mind: Mind, site: Site): Objective {
  const yards = yardsFrom(mind, site.place);
  if (site.by === 'fishing') {
    if (yards > 2 * ARRIVAL_YARDS) return voyageTo(site.place, ARRIVAL_YARDS / 2);
    return { type: 'fish', subject: spotOf(site.place), place: pointOf(site.place), facing: site.facing };
  }
  const isAtSite = yards < AT_SITE_YARDS;
  const work =
    site.by === 'killing'
      ? huntFor(mind, site.entries, isAtSite)
      : isAtSite && (workNode(mind) ?? prospect(mind, site.entries));
  if (work) return work;
  if (!isAtSite) return voyageTo(site.place, ARRIVAL_YARDS);
  const prey = choosePrey(mind);
  return prey ? { type: 'hunt', subject: prey.guid } : { type: 'wait', subject: 0 };
}
