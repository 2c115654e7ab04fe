import type { z } from 'zod';
import type { Atlas } from '../../atlas/atlas.ts';
import { type Mix, PASTIMES } from '../../decision/auto/mix.ts';
import { zonesNamed } from '../../travel/zones.ts';
import * as flags from '../flags.ts';
import { mapOf } from '../yaml-file.ts';
import { pairsOf } from './shapes.ts';

const hasWeight = (pairs: [unknown, number][]): boolean => pairs.some((pair) => pair?.[1] !== 0);
const SOME_WEIGHT = 'Expected a weight above 0 for at least one.';

/** The config's `auto` key. */
export const mixSchema = mapOf(
  {
    levels: pairsOf(flags.levelBand, flags.weight, '10-19: 1, 60: 3')
      .refine(hasWeight, SOME_WEIGHT)
      .transform((pairs) => pairs.map(([band, weight]) => ({ ...band, weight }))),
    zones: pairsOf((name) => name.trim(), flags.weight, 'NAME: 2'),
    activities: pairsOf(flags.oneOf(PASTIMES), flags.weight, 'quest: 3, gather: 1')
      .refine(hasWeight, SOME_WEIGHT)
      .transform((pairs): Mix['activities'] => Object.fromEntries(pairs)),
    online: pairsOf(flags.minuteOfDay, flags.percentage, "'04:00': 20%, '19:00': 100%").transform((pairs) =>
      pairs.map(([minute, share]) => ({ minute, share })).sort((a, b) => a.minute - b.minute),
    ),
  },
  'Expected some of the keys levels, zones, activities and online.',
).partial();

type WantedMix = z.output<typeof mixSchema>;

/** The same with its zones looked up, by name or by id. */
export function mixOn(atlas: Atlas, { zones, ...rest }: WantedMix = {}): Mix {
  if (!zones) return rest;
  const weights = zones.flatMap(([typed, weight]) =>
    zonesNamed(atlas, typed, 'auto.zones').map((id) => [id, weight] as const),
  );
  return { ...rest, zones: new Map(weights) };
}
