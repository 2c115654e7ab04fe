import type { Area } from '../../atlas/content.ts';
import { flatDistance, type Place } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { lookUp } from '../../client/who.ts';
import { placesIn } from '../../travel/destinations.ts';
import { zoneAt } from '../../travel/zones.ts';
import { say } from '../commands/speech.ts';
import { isNamedMaster } from '../commands/standing-orders.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';
import { spotOf } from '../objective.ts';
import { bestOf } from '../upkeep/scores.ts';
import type { Trail } from './trail.ts';

// Of a player outside the group the server tells only the zone, so that has to be combed.

/** A character sees about 100 yards. */
const CELL_YARDS = 120;
const CELLS_ABOUT = [-3, -2, -1, 0, 1, 2, 3];
const SEARCHED_YARDS = 45;
const SEARCH_AGAIN_MS = 1_800_000;
const SPAWN_YARDS = 150;
const GROUND_YARDS = 40;
const SKY_HEIGHT = 2000;

/** The ground at an x and a y. What stands near there tells which floor is likely. */
export function groundAt(client: Client, map: number, { x, y }: { x: number; y: number }): Place {
  const { atlas, view, navigation, physics } = client;
  const above = { map, x, y, z: SKY_HEIGHT };
  const spawn = bestOf(atlas.spawnsNear(above, SPAWN_YARDS), (each) => -flatDistance(each, above));
  const heights = [spawn?.z, physics.floorAt(map, above), view.self.z].filter((z) => z !== undefined);
  for (const z of heights) {
    const ground = navigation.nearestPoint(map, { x, y, z }, GROUND_YARDS);
    if (ground) return { map, ...ground };
  }
  return { map, x, y, z: heights[0] };
}

const yardsTo = ({ view }: Client, place: Place): number =>
  place.map === view.map ? flatDistance(place, view.self) : Number.MAX_VALUE;

function isLeft(mind: Mind, place: Place): boolean {
  if (yardsTo(mind.client, place) <= SEARCHED_YARDS) avoid(mind, 'voyage', spotOf(place), SEARCH_AGAIN_MS);
  return !isAvoided(mind, 'voyage', spotOf(place));
}

/** The nearest cell of the zone that it has not been to. */
function nextCell(mind: Mind, zone: Area): Place | undefined {
  const { client } = mind;
  const { map, self } = client.view;
  const [row, column] = [self.x, self.y].map((yards) => Math.round(yards / CELL_YARDS));
  const cells = CELLS_ABOUT.flatMap((north) =>
    CELLS_ABOUT.map((west) => ({
      map,
      x: (row + north) * CELL_YARDS,
      y: (column + west) * CELL_YARDS,
      z: 0,
    })),
  );
  for (const cell of cells.sort((a, b) => yardsTo(client, a) - yardsTo(client, b))) {
    if (zoneAt(client.atlas, cell) !== zone || !isLeft(mind, cell)) continue;
    const place = groundAt(client, map, cell);
    const isNew = isLeft(mind, place);
    // A cell has no height, and so is mostly another spot than its ground.
    if (spotOf(cell) !== spotOf(place)) avoid(mind, 'voyage', spotOf(cell), SEARCH_AGAIN_MS);
    if (isNew) return place;
  }
  return undefined;
}

/** Where it was last seen, then the zone's towns, then the rest. */
export function placeToSearch(mind: Mind, trail: Trail, name: string): Place | undefined {
  const { client } = mind;
  const zone = client.atlas.find('areas', lookUp(client, name)?.zone ?? 0);
  const { search } = trail;
  if (!zone) return undefined;
  if (
    search?.zone === zone.id &&
    (search.place ? isLeft(mind, search.place) : client.nowMs < search.atMs + SEARCH_AGAIN_MS)
  )
    return search.place;
  if (!search && isNamedMaster(mind, name))
    say(mind, {
      text: `Looking for you in ${zone.name}. Invite me, and I can come straight to you.`,
      to: name,
    });
  const last = trail.steps.slice(-1).map((step) => ({ map: trail.map, ...step }));
  const towns = placesIn(client.atlas, zone).find((places) => places.length > 0) ?? [];
  const place =
    last.find((each) => zoneAt(client.atlas, each) === zone && isLeft(mind, each)) ??
    bestOf(
      towns.filter((each) => isLeft(mind, each)),
      (each) => -yardsTo(client, each),
    ) ??
    nextCell(mind, zone);
  trail.search = { zone: zone.id, place, atMs: client.nowMs };
  return place;
}
