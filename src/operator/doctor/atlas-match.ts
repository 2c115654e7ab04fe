import type { CreatureSpawn } from '../../atlas/content.ts';
import { flatDistance, type Point } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Visit } from '../visit.ts';
import { type Finding, fail, ok, warn } from './finding.ts';

const SAMPLES = 40;
/** Edits to the database since the import explain a few differences. */
const MOST_DIFFERENT = 0.25;
/** Scripts, events and fights put many creatures where no spawn is. */
const MOST_STRAYS = 0.5;
const FEWEST_TO_JUDGE = 3;
const STRAY_YARDS = 10;
const LONGEST_PATROL_YARDS = 1000;
const GROUND_YARDS = 3;
const REMEDY = "run botsys import again, with this realm's data folder and world database";

interface Comparison {
  what: string;
  compared: number;
  differences: string[];
  mostDifferent: number;
}

function sampleOf<Row>(rows: Row[]): Row[] {
  const count = Math.min(SAMPLES, rows.length);
  return Array.from({ length: count }, (_, index) => rows[Math.floor((index * rows.length) / count)]);
}

async function compareTemplates(visit: Visit): Promise<Comparison[]> {
  const { client, replies } = visit;
  const creatures = sampleOf(client.atlas.table('creatures'));
  const items = sampleOf(client.atlas.table('items'));
  for (const { id } of creatures) client.send('CMSG_CREATURE_QUERY', { entry: id, guid: 0 });
  for (const { id } of items) client.send('CMSG_ITEM_QUERY_SINGLE', { entry: id, guid: 0 });
  await visit.until(
    () =>
      creatures.every(({ id }) => replies.creatures.has(id)) &&
      items.every(({ id }) => replies.items.has(id)),
  );
  const answered = creatures.filter(({ id }) => replies.creatures.has(id));
  // vMaNGOS denies knowing an item that nobody has come across yet.
  const shownItems = items.filter(({ id }) => replies.items.get(id));
  const differ = (kind: string, row: { id: number; name: string }, theirs?: string): string[] =>
    theirs === row.name
      ? []
      : [
          `${kind} ${row.id} is "${row.name}" in the atlas and ${theirs ? `"${theirs}"` : 'missing'} on the realm`,
        ];
  return [
    {
      what: 'kinds of creature',
      compared: answered.length,
      differences: answered.flatMap((row) => differ('creature', row, replies.creatures.get(row.id)?.name)),
      mostDifferent: MOST_DIFFERENT,
    },
    {
      what: 'items',
      compared: shownItems.length,
      differences: shownItems.flatMap((row) => differ('item', row, replies.items.get(row.id)?.name)),
      mostDifferent: MOST_DIFFERENT,
    },
  ];
}

function explains(spawn: CreatureSpawn, unit: Unit): boolean {
  if (spawn.entry !== unit.entry && !spawn.otherEntries?.includes(unit.entry)) return false;
  return spawn.patrol.length > 0 || flatDistance(spawn, unit) <= spawn.wanderYards + STRAY_YARDS;
}

const rounded = ({ x, y, z }: Point): string => [x, y, z].map(Math.round).join(', ');

function compareSurroundings({ atlas, physics, view, mover }: Client): Comparison[] {
  const spawns = atlas.spawnsNear(mover.place(), LONGEST_PATROL_YARDS);
  const shown = [...view.units.values()].filter(({ entry, target }) => entry !== 0 && target === 0);
  const standing = [view.self, ...shown.filter(({ spline }) => !spline)];
  const isGrounded = ({ x, y, z }: Point): boolean =>
    z - (physics.floorAt(view.map, { x, y, z: z + GROUND_YARDS }) ?? Number.NEGATIVE_INFINITY) <=
      GROUND_YARDS || z <= (physics.liquidAt(view.map, x, y)?.level ?? Number.NEGATIVE_INFINITY);
  return [
    {
      what: 'creatures in sight',
      compared: shown.length,
      differences: shown
        .filter((unit) => !spawns.some((spawn) => explains(spawn, unit)))
        .map((unit) => `the atlas has no spawn of creature ${unit.entry} near ${rounded(unit)}`),
      mostDifferent: MOST_STRAYS,
    },
    {
      what: 'heights of the ground',
      compared: standing.length,
      differences: standing
        .filter((point) => !isGrounded(point))
        .map((point) => `the atlas has no ground at ${rounded(point)} on map ${view.map}`),
      mostDifferent: MOST_STRAYS,
    },
  ];
}

/** Compares the atlas with what the realm tells a character in the world. */
export async function checkAtlasMatch(visit: Visit): Promise<Finding[]> {
  const all = [...(await compareTemplates(visit)), ...compareSurroundings(visit.client)];
  const tally = ({ what, compared, differences }: Comparison): string =>
    `${compared - differences.length} of ${compared} ${what}`;
  const summary = `${all.map(tally).join(', ')} agree`;
  const worst = all.find(
    ({ compared, differences, mostDifferent }) => differences.length > compared * mostDifferent,
  );
  if (worst && worst.compared >= FEWEST_TO_JUDGE) {
    return [fail('match', `the atlas is not of this realm: ${worst.differences[0]}; ${summary}`, REMEDY)];
  }
  const doubt = worst ?? all.slice(0, 2).find(({ differences }) => differences.length > 0);
  if (doubt)
    return [warn('match', `the atlas may be out of date: ${doubt.differences[0]}; ${summary}`, REMEDY)];
  return [ok('match', summary)];
}
