import type { Atlas } from '../../atlas/atlas.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { PROFESSION_NAMES } from '../../atlas/professions.ts';
import { between, chance, fraction, integerBetween, pick, type Random } from '../../runtime/random.ts';
import { MINUTES_PER_DAY, PASTIMES } from '../auto/mix.ts';
import { type Hours, type Persona, TONES, TRAIT_NAMES, type Traits } from './persona.ts';

/** Enough to settle a close choice. */
const DRAWN_TASTE = 0.5;
const ZONES_PER_TASTE = 8;
/** Most people begin in the evening. */
const STARTING_HOURS = [0, 3, 6, 8, 10, 12, 13, 14, 15, 16, 17, 17, 18, 18, 18, 19, 19, 20, 21, 22];
const HOURS_OF_PLAY = [4, 9] as const;
const QUARTER_MINUTES = 15;

const zonesWithQuests = atlasIndex((atlas) =>
  [...new Set(atlas.table('quests').map(({ zone }) => zone))].filter((id) => {
    const area = atlas.find('areas', id);
    return area?.zone === 0 && atlas.find('maps', area.map)?.kind === 'continent';
  }),
);

export const hundredths = (value: number): number => Math.round(value * 100) / 100 || 0;

const traitsFrom = (random: Random): Traits =>
  Object.fromEntries(
    TRAIT_NAMES.map((trait) => [trait, hundredths((fraction(random) + fraction(random)) / 2)]),
  ) as Traits;

/** So many that it likes, and up to as many that it does not. */
function tastesAmong(
  random: Random,
  things: readonly (string | number)[],
  count = 1,
): Record<string, number> {
  const tastes: Record<string, number> = {};
  for (const taste of [-DRAWN_TASTE, DRAWN_TASTE])
    for (let left = Math.min(count, things.length); left > 0; left--) tastes[pick(random, things)] = taste;
  return tastes;
}

function hoursFrom(random: Random): Hours {
  const from = 60 * pick(random, STARTING_HOURS) + QUARTER_MINUTES * integerBetween(random, 0, 3);
  return { from, to: (from + 60 * integerBetween(random, ...HOURS_OF_PLAY)) % MINUTES_PER_DAY };
}

/** Somebody new. Most of its traits are near the average, and few at an end. */
export function drawPersona(random: Random, atlas: Atlas): Persona {
  const zones = zonesWithQuests(atlas);
  const pastimes = PASTIMES.filter((pastime) => pastime !== 'idle');
  return {
    traits: traitsFrom(random),
    voice: {
      tone: pick(random, TONES),
      wordiness: hundredths(fraction(random)),
      isCasual: chance(random, 0.5),
    },
    hours: hoursFrom(random),
    side: hundredths(between(random, -1, 1)),
    tastes: {
      activities: tastesAmong(random, pastimes),
      professions: tastesAmong(random, PROFESSION_NAMES),
      zones: tastesAmong(random, zones, Math.ceil(zones.length / ZONES_PER_TASTE)),
    },
  };
}
