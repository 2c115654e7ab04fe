import { z } from 'zod';
import { Navigation } from '../../wasm/navigation.ts';
import type { Atlas } from '../atlas/atlas.ts';
import type { Encounter } from '../atlas/encounter.ts';
import { distance, type Point } from '../atlas/space.ts';
import { suggest } from '../runtime/suggest.ts';
import * as flags from './flags.ts';
import { point } from './travel/link-file.ts';
import { listOrNothing, mapOf, parseYaml, readBy, readSmallFile, text } from './yaml-file.ts';

const MAX_BYTES = 256 * 1024;
const MAX_ENTRIES = 20;
const MAX_NAME_LENGTH = 100;
/** A heal reaches no further. */
const MAX_YARDS = 40;
const ON_MESH_YARDS = 3;
/** How far from its spawn a creature may be held. */
const HELD_WITHIN_YARDS = 200;

/** A row of a table, by its id or its name in any letter case. */
function rowOf(atlas: Atlas, table: 'creatures' | 'spells', kind: string) {
  const byName = new Map<string, number[]>();
  for (const { id, name } of atlas.table(table))
    byName.set(name.toLowerCase(), [...(byName.get(name.toLowerCase()) ?? []), id]);
  let hasFailed = false;
  return readBy((written): number => {
    const typed = written.trim();
    if (typed.length > MAX_NAME_LENGTH) throw new Error(`Longer than ${MAX_NAME_LENGTH} characters.`);
    const isId = /^\d+$/.test(typed);
    const ids = isId
      ? [Number(typed)].filter((id) => atlas.find(table, id))
      : byName.get(typed.toLowerCase());
    if (ids?.length === 1) return ids[0];
    if (ids?.length)
      throw new Error(`Several ${table} have this name; give one of ${ids.slice(0, 8).join(', ')}.`);
    // Only the first fault is shown, and a search of all names is slow.
    const hint =
      isId || hasFailed
        ? undefined
        : suggest(
            typed,
            atlas.table(table).map(({ name }) => name),
          );
    hasFailed = true;
    throw new Error(`The atlas has no ${kind} ${typed}${hint ? `; ${hint}` : '.'}`);
  });
}

/** One entry needs no brackets. */
const listOf = <Entry extends z.ZodType>(entry: Entry) =>
  z
    .preprocess(
      (value) => [value].flat(),
      z.array(entry).max(MAX_ENTRIES, `More than ${MAX_ENTRIES} entries.`),
    )
    .optional();

/** A creature that only a script calls up has no spawn, and so no map to check a spot on. */
function faultOfSpot(
  atlas: Atlas,
  navigation: Navigation,
  creature: number,
  spot: Point,
): string | undefined {
  const spawns = atlas.table('creatureSpawns').filter(({ entry }) => entry === creature);
  if (spawns.length === 0) return undefined;
  const near = spawns.find((spawn) => distance(spawn, spot) <= HELD_WITHIN_YARDS);
  if (!near) return `This is over ${HELD_WITHIN_YARDS} yards from where the creature spawns.`;
  if (navigation.nearestPoint(near.map, spot, ON_MESH_YARDS)) return undefined;
  const floor = navigation.heightAt(near.map, spot);
  return `Bots cannot stand here.${floor === undefined ? '' : ` The ground is at z = ${floor.toFixed(1)}.`}`;
}

/** The operator's tactics, checked against the atlas. A fault is an `InputError` that names the file and line. */
export async function readTacticsFiles(paths: string[], atlas: Atlas): Promise<Encounter[]> {
  const navigation = await Navigation.load(atlas);
  const [creature, spell] = [rowOf(atlas, 'creatures', 'creature'), rowOf(atlas, 'spells', 'spell')];
  const yards = readBy(flags.wholeNumber(1, MAX_YARDS));
  const sources = new Map<number, string>();
  const written = mapOf(
    {
      creature,
      note: text.optional(),
      killOrder: listOf(creature),
      ignore: listOf(creature),
      holdAt: point.optional(),
      faceAway: readBy(flags.yesOrNo).optional(),
      keepAway: listOf(mapOf({ spell, yards }, 'Expected the keys spell and yards.')),
      spread: listOf(mapOf({ spell: spell.optional(), yards }, 'Expected the key yards, and perhaps spell.')),
      interrupt: listOf(spell),
      dispel: listOf(spell),
      holdDamage: listOf(spell),
    },
    'Expected the key creature, and what to do about it.',
  );
  const schemaOf = (path: string) =>
    listOrNothing(
      written.transform(({ note: _, ...encounter }, context): Encounter => {
        const blame = (key: string, message: string | undefined): void => {
          if (message) context.addIssue({ code: 'custom', path: [key], message });
        };
        const { creature: id, holdAt, ignore, killOrder } = encounter;
        const earlier = sources.get(id);
        blame('creature', earlier && `${earlier} has tactics for this creature already.`);
        sources.set(id, path);
        blame('holdAt', holdAt && faultOfSpot(atlas, navigation, id, holdAt));
        const both = ignore?.find((kind) => killOrder?.includes(kind));
        blame('ignore', both === undefined ? undefined : `Creature ${both} is in killOrder too.`);
        return encounter;
      }),
      'Expected a list of encounters, each beginning with "- creature:".',
    );
  try {
    return [...new Set(paths)].flatMap((path) =>
      parseYaml(readSmallFile(path, 'file of tactics', MAX_BYTES), path, schemaOf(path)),
    );
  } finally {
    navigation.dispose();
  }
}
