import { distance, type Place, pointOf } from '../../atlas/space.ts';
import type { WorldObject } from '../../client/world-view.ts';
import { between } from '../../runtime/random.ts';
import { crosses, threatsInView } from '../danger.ts';
import { nextGrindObjective } from '../grind.ts';
import { avoid, deathsWithin, isAvoided, type Mind } from '../memory.ts';
import { type Objective, spotOf } from '../objective.ts';
import { chooseHuntingGround, choosePrey } from '../prey.ts';
import { gaugeRisk } from '../strength.ts';
import { sumOf } from '../upkeep/scores.ts';
import { entriesOf, nodeSpawnsOf, placeOf } from './patches.ts';
import { openNodes } from './pickings.ts';
import type { Site } from './plan.ts';
import { isBearable } from './sites.ts';

/** This near, the character works its way from spawn to spawn. From further it travels. */
const AT_SITE_YARDS = 500;
const ARRIVAL_YARDS = 60;
/** A node that stands within this of the character is in view, on any server. */
const SEEN_YARDS = 60;
const REGROWTH_MS = 240_000;
const SPAWNS_TO_WEIGH = 12;
/** Keeps bots that stand together from all making for the same spot. */
const YARDS_OF_WHIM = 60;
const MOST_RISK = 0.7;
const BERTH_YARDS = 3;
const DEATH_MEMORY_MS = 1_200_000;
const DEATH_AREA_YARDS = 50;

export const yardsFrom = ({ client }: Mind, place: Place): number =>
  place.map === client.view.map ? distance(client.view.self, place) : Number.POSITIVE_INFINITY;

export const voyageTo = (place: Place, rangeYards: number): Objective => ({
  type: 'voyage',
  subject: spotOf(place),
  place: placeOf(place),
  rangeYards,
});

/** Hunting brings money and levels, and fills the time until something grows again. */
export function earning(mind: Mind): Objective {
  const objective = nextGrindObjective(mind, {});
  return typeof objective === 'object' && 'type' in objective ? objective : { type: 'wait', subject: 0 };
}

const hasDiedAt = (mind: Mind, spot: WorldObject | Place): boolean =>
  deathsWithin(mind, DEATH_MEMORY_MS).some(({ place }) => distance(place, spot) < DEATH_AREA_YARDS);

/** The nearest that the character can fight its way to. */
export function workNode(mind: Mind, entries: number[]): Objective | undefined {
  const { client } = mind;
  const nodes = openNodes(mind, Number.POSITIVE_INFINITY);
  if (nodes.length === 0) return undefined;
  const [threats, risk] = [threatsInView(client), gaugeRisk(mind)];
  for (const node of nodes) {
    if (!entries.includes(node.entry) || hasDiedAt(mind, node)) continue;
    const guards = threats.filter((threat) =>
      crosses(client.view.self, node, threat, threat.aggroYards + BERTH_YARDS),
    );
    const danger = sumOf(guards, ({ entry, level }) => {
      const creature = client.atlas.find('creatures', entry);
      return creature ? risk(creature, level) : 1;
    });
    if (danger <= MOST_RISK) return { type: 'pick', subject: node.guid };
  }
  return undefined;
}

/** The nearest place where one may have grown, of those that it has not just seen. */
function prospect(mind: Mind, entries: number[]): Objective | undefined {
  const { client, random } = mind;
  const here = client.mover.place();
  const risk = gaugeRisk(mind);
  const offers = nodeSpawnsOf(client.atlas)
    .grid.near(here, AT_SITE_YARDS)
    .filter((spawn) => entriesOf(spawn).some((entry) => entries.includes(entry)))
    .flatMap((spawn) => {
      const yards = distance(here, spawn);
      if (yards < SEEN_YARDS) avoid(mind, 'prospect', spawn.id, REGROWTH_MS);
      return isAvoided(mind, 'prospect', spawn.id)
        ? []
        : { spawn, yards: yards + between(random, 0, YARDS_OF_WHIM) };
    })
    .sort((a, b) => a.yards - b.yards)
    .slice(0, SPAWNS_TO_WEIGH);
  for (const { spawn } of offers) {
    if (isBearable(mind, spawn, risk) && !hasDiedAt(mind, spawn))
      return {
        type: 'prospect',
        subject: spawn.id,
        place: pointOf(spawn),
        rangeYards: SEEN_YARDS - 10,
        entries,
      };
    avoid(mind, 'prospect', spawn.id, REGROWTH_MS);
  }
  return undefined;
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
      : (workNode(mind, site.entries) ?? (isAtSite ? prospect(mind, site.entries) : undefined));
  if (work) return work;
  if (!isAtSite) return voyageTo(site.place, ARRIVAL_YARDS);
  const prey = choosePrey(mind);
  return prey ? { type: 'hunt', subject: prey.guid } : { type: 'wait', subject: 0 };
}
