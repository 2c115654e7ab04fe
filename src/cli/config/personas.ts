import type { Atlas } from '../../atlas/atlas.ts';
import { PROFESSION_NAMES } from '../../atlas/professions.ts';
import { PASTIMES } from '../../decision/auto/mix.ts';
import { type Hours, TONES, TRAIT_NAMES } from '../../decision/persona/persona.ts';
import { type PersonaPolicy, type Sketch, zoneTastesIn } from '../../decision/persona/sketch.ts';
import * as flags from '../flags.ts';
import { mapOf, readBy, text } from '../yaml-file.ts';
import { pairsOf, switchable } from './shapes.ts';

const MOST_ABOUT = 500;
const TRAIT = 'Expected a number from 0 to 1, or a range such as 0.6-1.';

const upToOne =
  (least: number): flags.Parser<number> =>
  (typed) => {
    const value = flags.numberIn(typed);
    if (value >= least && value <= 1) return value;
    throw new Error(`Expected a number from ${least} to 1.`);
  };

const trait: flags.Parser<number | [number, number]> = (typed) => {
  const [least, most = least, ...more] = typed.split('-').map(flags.numberIn);
  if (!(least <= most && most <= 1) || more.length > 0) throw new Error(TRAIT);
  return least === most ? least : [least, most];
};

const hours: flags.Parser<Hours> = (typed) => {
  const times = typed.split('-');
  if (times.length !== 2) throw new Error('Expected two times, such as 18:00-23:30.');
  return { from: flags.minuteOfDay(times[0]), to: flags.minuteOfDay(times[1]) };
};

const tastesIn = (readKey: flags.Parser<string>, example: string) =>
  pairsOf(readKey, upToOne(-1), `${example}: 1`).transform((pairs) => Object.fromEntries(pairs));

const SKETCH = {
  traits: mapOf(
    Object.fromEntries(TRAIT_NAMES.map((name) => [name, readBy(trait)])),
    `Expected some of the keys ${TRAIT_NAMES.join(', ')}.`,
  ).partial(),
  tastes: mapOf(
    {
      activities: tastesIn(flags.oneOf(PASTIMES), 'gather'),
      professions: tastesIn(flags.oneOf(PROFESSION_NAMES), 'fishing'),
      zones: tastesIn((name) => name.trim(), 'NAME'),
    },
    'Expected some of the keys activities, professions and zones.',
  ).partial(),
  voice: mapOf(
    {
      tone: readBy(flags.oneOf(TONES)),
      wordiness: readBy(upToOne(0)),
      casual: readBy(flags.yesOrNo),
      about: text.max(MOST_ABOUT, `Expected at most ${MOST_ABOUT} characters.`),
    },
    'Expected some of the keys tone, wordiness, casual and about.',
  )
    .partial()
    .transform(({ casual, ...voice }) => (casual === undefined ? voice : { ...voice, isCasual: casual })),
  hours: readBy(hours),
  side: readBy(upToOne(-1)),
};

const EXPECTED = 'Expected on, off, or some of the keys traits, tastes, voice, hours and side.';

/** One bot's `persona` key. */
export const personaSchema = switchable<Sketch>(mapOf(SKETCH, EXPECTED).partial());

/** The config's `personas` key. */
export const personasSchema = switchable<PersonaPolicy>(
  mapOf({ ...SKETCH, keepHours: readBy(flags.yesOrNo) }, EXPECTED).partial(),
);

interface Wanted {
  personas?: PersonaPolicy | false;
  accounts: { persona?: Sketch | false }[];
}

/** Personas are on unless the config turns them off. Throws for a taste, of all bots or of one, that the world cannot meet. */
export function personasOn(atlas: Atlas, { personas = {}, accounts }: Wanted): PersonaPolicy | undefined {
  for (const sketch of [personas, ...accounts.map(({ persona }) => persona)])
    if (sketch) zoneTastesIn(atlas, sketch);
  return personas || undefined;
}
