import { z } from 'zod';
import { BUILT_IN } from '../../profiles/catalog.ts';
import {
  LISTS,
  type ListName,
  type ProfileText,
  ROLES,
  type SpellNames,
  STATS,
  WIELDS,
} from '../../profiles/profile.ts';
import { readLine, readSpell, readTalent } from '../../profiles/read-profile.ts';
import { defined } from '../runtime/definitions.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import * as flags from './flags.ts';
import { mapOf, parseValue, parseYaml, readBy, readSmallFile, text } from './yaml-file.ts';

const MAX_BYTES = 64 * 1024;
/** Every line is judged several times a second in a fight. */
const MAX_LINES = 100;
const MAX_LINE_LENGTH = 300;
const TALENT_POINTS = 51;
/** Stands for the lines of the same list in the profile that is extended. */
const INHERITED = '...';

const spellId = readBy(flags.wholeNumber(1, 999_999));
const weight = text.regex(/^-?\d{1,4}(\.\d+)?$/, 'Expected a number.').transform(Number);

/** An empty value is an empty list, and a blank row is none. */
const lines = z.preprocess(
  (value) => value || [],
  z
    .array(text.trim().max(MAX_LINE_LENGTH, `Longer than ${MAX_LINE_LENGTH} characters.`), 'Expected a list.')
    .max(MAX_LINES, `More than ${MAX_LINES} lines.`),
);

const written = mapOf(
  {
    class: readBy(flags.className),
    spec: text
      .transform(flags.kebabCase)
      .pipe(z.string().regex(/^[a-z][a-z\d-]{0,31}$/, 'Expected up to 32 letters, digits and hyphens.')),
    extends: text.transform(flags.kebabCase).optional(),
    role: readBy(flags.oneOf(ROLES)).optional(),
    wields: readBy(flags.oneOf(WIELDS)).optional(),
    weights: mapOf(
      Object.fromEntries(STATS.map((stat) => [stat, weight.optional()])),
      'Expected stats with their weights.',
    ).optional(),
    spells: z
      .record(
        z.string().regex(/^[A-Za-z]\w{0,39}$/),
        z.preprocess((ids) => [ids].flat(), z.array(spellId).min(1).max(10)),
        'Expected names of one word, each with a spell id or a list of ids.',
      )
      .optional(),
    talents: lines.optional(),
    pets: lines.optional(),
    ...(Object.fromEntries(LISTS.map((list) => [list, lines.optional()])) as Record<
      ListName,
      z.ZodOptional<typeof lines>
    >),
  },
  'Expected keys such as class, spec and rotation.',
);

const schema = written.transform((file, context): ProfileText => {
  const blame = (path: PropertyKey[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });
  const ofClass = BUILT_IN.filter((profile) => profile.class === file.class);
  const base = ofClass.find(({ spec }) => spec === (file.extends ?? file.spec));
  if (!base) {
    const specs = ofClass.map(({ spec }) => spec).join(', ');
    if (file.extends) blame(['extends'], `Expected one of ${specs}.`);
    else blame(['spec'], `A new spec needs extends, with one of ${specs}.`);
    return z.NEVER;
  }
  const spells: SpellNames = { ...base.spells, ...file.spells };
  const merged = (key: ListName | 'talents' | 'pets', read: (line: string) => unknown): string[] =>
    (file[key] ?? [INHERITED]).flatMap((line, index) => {
      if (line === '') return [];
      if (line === INHERITED) return base[key] ?? [];
      try {
        read(line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        blame([key, index], messageOf(error));
      }
      return line;
    });
  const talents = merged('talents', (line) => readTalent(line, spells));
  const points = talents.reduce((sum, line) => sum + Number(line.at(-1)), 0);
  if (points > TALENT_POINTS)
    blame(['talents'], `These are ${points} points; a character has ${TALENT_POINTS}.`);
  return {
    class: file.class,
    spec: file.spec,
    role: file.role ?? base.role,
    wields: file.wields ?? base.wields,
    weights: { ...base.weights, ...file.weights },
    spells,
    talents,
    pets: merged('pets', (name) => readSpell(name, spells)),
    ...Object.fromEntries(LISTS.map((list) => [list, merged(list, (line) => readLine(list, line, spells))])),
  };
});

/** An operator's profiles, each whole: what a file leaves out comes from the built-in one that it extends. */
export function readProfileFiles(
  paths: readonly string[],
  scripted: readonly ProfileText[] = [],
): ProfileText[] {
  const sources = new Map(scripted.map((profile) => [`${profile.spec} ${profile.class}`, 'a script']));
  const read = [...new Set(paths)].map((path) => {
    const profile = parseYaml(readSmallFile(path, 'profile', MAX_BYTES), path, schema);
    const name = `${profile.spec} ${profile.class}`;
    if (sources.has(name))
      throw new InputError(`${sources.get(name)} and ${path} are both the ${name} profile`);
    sources.set(name, path);
    return profile;
  });
  return [...read, ...scripted];
}

/** As in a profile file: `'...'` in a list stands for the lines of the profile that it extends. */
export type WrittenProfile = Pick<ProfileText, 'class' | 'spec'> &
  Partial<ProfileText> & { extends?: string };

/**
 * A spec's priority lists. What it leaves out comes from the built-in spec that it `extends`, or else from the
 * one of its own name, which it then replaces.
 *
 * @example
 * export const wander = defineProfile({ class: 'mage', spec: 'wander', extends: 'frost', rotation: ['Wand', '...'] });
 */
export const defineProfile = (profile: WrittenProfile): ProfileText =>
  defined('profile', parseValue(profile, 'the profile', schema));
