import { z } from 'zod';
import { Navigation } from '../../../wasm/navigation.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import type { Footpath } from '../../atlas/footpath.ts';
import { distance, flatDistance, type Point, pointOf } from '../../atlas/space.ts';
import { parsePlace } from '../../travel/destinations.ts';
import * as flags from '../flags.ts';
import { listOrNothing, mapOf, parseYaml, readBy, readSmallFile, text } from '../yaml-file.ts';

const MAX_BYTES = 256 * 1024;
/** How far from the navmesh a link may begin or end. */
const END_YARDS = 3;
const LONGEST_STRETCH_YARDS = 500;
/** What a body gets up: a ledge by a jump, and besides that a slope of 55°. */
const CLIMB = { ledgeYards: 2.1, slope: 1.43 };

export const point = z.preprocess(
  (value) => (Array.isArray(value) ? value.join() : value),
  readBy((written): Point => {
    const place = parsePlace(`0,${written.trim()}`);
    if (!place) throw new Error('Expected [x, y, z], in yards.');
    return pointOf(place);
  }),
);

const link = mapOf(
  {
    name: text.min(1, 'Expected a name.').max(80, 'Expected at most 80 characters.'),
    map: readBy(flags.wholeNumber(0, 0xffff)),
    points: z
      .array(point, 'Expected a list of points, each [x, y, z].')
      .min(2, 'Expected at least two points.'),
    bothWays: readBy(flags.yesOrNo).optional(),
    team: readBy(flags.team).optional(),
  },
  'Expected the keys name, map and points.',
);

type Link = z.output<typeof link>;

function faultOfStretch(from: Point, to: Point, bothWays = false): string | undefined {
  if (distance(from, to) > LONGEST_STRETCH_YARDS)
    return `This is ${Math.round(distance(from, to))} yards from the point before, and may be ${LONGEST_STRETCH_YARDS}.`;
  const mostYards = CLIMB.ledgeYards + CLIMB.slope * flatDistance(from, to);
  if (to.z - from.z > mostYards) return 'The climb from the point before is too steep for a character.';
  return bothWays && from.z - to.z > mostYards
    ? 'The drop from the point before cannot be climbed; remove bothWays.'
    : undefined;
}

function* faultsOf(
  atlas: Atlas,
  navigation: Navigation,
  { map, points, bothWays }: Link,
): Iterable<{ path: PropertyKey[]; message: string }> {
  if (!atlas.find('maps', map)) yield { path: ['map'], message: `The atlas has no map ${map}.` };
  for (const [i, each] of points.entries()) {
    const isAstray = (i === 0 || i === points.length - 1) && !navigation.nearestPoint(map, each, END_YARDS);
    const floor = isAstray ? navigation.heightAt(map, each) : undefined;
    const hint = floor === undefined ? '' : ` The ground there is at z = ${floor.toFixed(1)}.`;
    const message = isAstray
      ? `A link begins and ends where bots can walk, and this is over ${END_YARDS} yards from there.${hint}`
      : i > 0 && faultOfStretch(points[i - 1], each, bothWays);
    if (message) yield { path: ['points', i], message };
  }
}

/** The operator's links, checked against the atlas. A fault is an `InputError` that names the file and line. */
export async function readLinkFiles(paths: string[], atlas: Atlas): Promise<Footpath[]> {
  const navigation = await Navigation.load(atlas);
  const checked = link.transform((each, context) => {
    for (const fault of faultsOf(atlas, navigation, each)) context.addIssue({ code: 'custom', ...fault });
    return each;
  });
  const schema = listOrNothing(checked, 'Expected a list of links, each beginning with "- name:".');
  try {
    return paths
      .flatMap((path) => parseYaml(readSmallFile(path, 'file of links', MAX_BYTES), path, schema))
      .flatMap(({ bothWays, ...path }) =>
        bothWays ? [path, { ...path, points: path.points.toReversed() }] : path,
      );
  } finally {
    navigation.dispose();
  }
}
