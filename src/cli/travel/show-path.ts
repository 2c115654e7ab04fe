import { loadGeometry } from '../../../wasm/geometry.ts';
import type { Team } from '../../atlas/content.ts';
import { regionsAt } from '../../atlas/regions/regions.ts';
import type { Place } from '../../atlas/space.ts';
import { InputError } from '../../runtime/input-error.ts';
import { placesNamed } from '../../travel/destinations.ts';
import type { Ground } from '../../travel/passages.ts';
import { courseOf, type NoRoute, planRoute, type Route, WHY_NO_ROUTE } from '../../travel/plan.ts';
import { plainTraveller, type Traveller } from '../../travel/traveller.ts';
import { zoneAt } from '../../travel/zones.ts';
import { printable } from '../table.ts';
import { openWorld, type WorldOptions } from '../world.ts';
import { drawAsText, SVG_CANVAS, TEXT_CANVAS, writeSvg } from './route-drawing.ts';
import { panelsOf } from './route-map.ts';
import { explain, placeText } from './route-words.ts';

export interface PathOptions extends WorldOptions {
  team?: Team;
  level: number;
  flights: boolean;
  daring?: boolean;
  svg?: string;
  json?: boolean;
}

/** The best first. */
function placesOf({ atlas }: Ground, text: string): Place[] {
  const named = placesNamed(atlas, text);
  if (typeof named === 'string') throw new InputError(named);
  const places = named.flat().filter((place) => regionsAt(atlas.regions, place).length > 0);
  if (places.length === 0) throw new InputError(`the atlas has no ground near ${placeText(named[0][0])}`);
  return places;
}

function firstRoute(ground: Ground, traveller: Traveller, from: Place, goals: Place[]): Route | NoRoute {
  const refusals = new Set<NoRoute>();
  for (const goal of goals) {
    const route = planRoute(ground, traveller, from, goal);
    if (typeof route !== 'string') return route;
    refusals.add(route);
  }
  return refusals.has('too_dangerous') ? 'too_dangerous' : 'unreachable';
}

const asJson = ({ atlas }: Ground, { legs, ms }: Route): object => ({
  seconds: ms / 1000,
  legs: legs.map(({ ms: legMs, ...leg }) => {
    const own =
      leg.by === 'foot' ? { regions: undefined, course: courseOf(atlas.regions, leg) } : { links: undefined };
    return { ...leg, seconds: legMs / 1000, ...own };
  }),
});

export async function showPath(fromText: string, toText: string, options: PathOptions): Promise<void> {
  const atlas = await openWorld(options, 1);
  try {
    const ground = { atlas, ...(await loadGeometry(atlas)) };
    const [[from], goals] = [fromText, toText].map((text) => placesOf(ground, text));
    const { level, team = zoneAt(atlas, from)?.team ?? 'alliance', flights, daring, svg, json } = options;
    const traveller = { ...plainTraveller(team, level), knowsFlightPoint: () => flights, isDaring: daring };
    const route = firstRoute(ground, traveller, from, goals);
    const who = `level ${level}, ${team}`;
    if (typeof route === 'string') {
      const advice = route === 'too_dangerous' ? '; --daring shows the least bad' : '';
      console.log(
        json ? JSON.stringify({ noRoute: route }) : `no route (${who}): ${WHY_NO_ROUTE[route]}${advice}`,
      );
      process.exitCode = 1;
      return;
    }
    const [heading, ...legs] = explain(atlas, route);
    const words = [printable(`${heading} (${who})`), ...legs];
    if (svg !== undefined) await writeSvg(svg, words, panelsOf(ground, traveller, route, SVG_CANVAS));
    if (json) console.log(JSON.stringify(asJson(ground, route)));
    else console.log([...words, ...drawAsText(panelsOf(ground, traveller, route, TEXT_CANVAS))].join('\n'));
  } finally {
    atlas.close();
  }
}
