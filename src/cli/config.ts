import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { z } from 'zod';
import { type Assignment, isBuiltIn } from '../../machines/activities/catalog.ts';
import { BUILT_IN_REPERTOIRE, type Repertoire } from '../../machines/repertoire.ts';
import { RACE_NAMES } from '../atlas/classes.ts';
import { MADE_ACCOUNT } from '../operator/made-accounts.ts';
import { GEAR_QUALITIES } from '../operator/provision/wishes.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { suggest } from '../runtime/suggest.ts';
import { mixSchema } from './config/mix.ts';
import { modelSchema } from './config/model.ts';
import { personaSchema, personasSchema } from './config/personas.ts';
import { talkSchema } from './config/talk.ts';
import { DEFAULT_FILE } from './defaults.ts';
import * as flags from './flags.ts';
import { mapOf, parseYaml, readBy, secret, text } from './yaml-file.ts';

function typed(value: unknown): unknown {
  if (typeof value !== 'string') {
    if (Array.isArray(value)) return value.map(typed);
    return Object.fromEntries(Object.entries(value ?? {}).map(([key, inner]) => [key, typed(inner)]));
  }
  if (/^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  return /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value;
}

function checkActivity(
  assignment: Assignment,
  known: Repertoire,
  context: z.RefinementCtx,
  at: PropertyKey[] = [],
): void {
  const names = Object.keys(known.activities);
  if (!names.includes(assignment.type)) {
    const hint = suggest(assignment.type, names);
    const message = hint
      ? `There is no Activity ${assignment.type}; ${hint}`
      : `Expected one of ${names.join(', ')}.`;
    context.addIssue({ code: 'custom', path: [...at, 'type'], message });
    return;
  }
  for (const issue of known.assignmentSchema.safeParse(assignment).error?.issues ?? [])
    context.addIssue({ ...issue, path: [...at, ...issue.path] } as never);
}

/** `grind`, or `{ type: grind, ...parameters }`. Until the scripts are `known`, any name passes that is not built in. */
export const activityOf = (known?: Repertoire): z.ZodType<Assignment> =>
  z
    .preprocess(
      (value) => {
        const assignment = typed(typeof value === 'string' ? { type: value } : value) as { type?: unknown };
        if (typeof assignment.type === 'string') assignment.type = assignment.type.toLowerCase();
        return assignment;
      },
      z.looseObject({ type: text }, 'Expected an Activity.'),
    )
    .transform((given, context) => {
      const assignment = given as Assignment;
      if (known || isBuiltIn(given.type)) checkActivity(assignment, known ?? BUILT_IN_REPERTOIRE, context);
      return assignment;
    });

const activity = activityOf();

const accountName = text.regex(/^[!-~]{1,16}$/, 'Expected 1 to 16 ASCII characters with no spaces.');

const password = secret('password');

const serverConsole = mapOf(
  {
    soap: readBy(flags.addressWithPort(flags.SOAP_PORT)).optional(),
    ra: readBy(flags.addressWithPort(flags.REMOTE_ACCESS_PORT)).optional(),
    account: accountName,
    password,
  },
  'Expected the keys soap or ra, account and password.',
).refine(({ soap, ra }) => !soap !== !ra, 'Expected either soap: HOST:PORT or ra: HOST:PORT.');

const provision = mapOf(
  {
    level: readBy(flags.level),
    spells: readBy(flags.yesOrNo),
    gear: readBy(flags.oneOf(GEAR_QUALITIES)),
    place: text.min(1, 'Expected a name from the game_tele table.'),
  },
  'Expected some of the keys level, spells, gear and place.',
).partial();

const characterName = text
  .normalize()
  .regex(/^\p{L}{2,12}$/u, 'Expected 2 to 12 letters.')
  .transform(flags.withOneCapital);

const MAX_NAMES = 100;

const names = z
  .array(characterName, 'Expected a list of names.')
  .max(MAX_NAMES, `Expected at most ${MAX_NAMES} names.`);

const market = mapOf(
  {
    listings: readBy(flags.wholeNumber(0, 100_000)),
    goldPerDay: readBy(flags.wholeNumber(0, 1_000_000)),
    friends: names,
    mailTo: mapOf(
      { alliance: characterName, horde: characterName },
      'Expected a name for alliance, horde or both.',
    ).partial(),
  },
  'Expected some of the keys listings, goldPerDay, friends and mailTo.',
).partial();

const account = mapOf(
  {
    account: accountName,
    password: password.optional(),
    name: characterName.optional(),
    class: readBy(flags.className).optional(),
    spec: text.transform(flags.kebabCase).optional(),
    race: readBy(flags.oneOf(RACE_NAMES)).optional(),
    activity: activity.optional(),
    provision: provision.optional(),
    masters: names.optional(),
    persona: personaSchema.optional(),
  },
  'Expected keys such as account and password.',
).refine(({ account, password }) => password !== undefined || MADE_ACCOUNT.test(account), {
  path: ['password'],
  message: 'Missing. For botsys to make the account, name it with a letter, then letters, digits or _.',
});

const accounts = z.array(account, 'Expected a list.').superRefine((listed, context) => {
  for (const key of ['account', 'name'] as const) {
    const seen = new Set<string>();
    listed.forEach((entry, index) => {
      const value = entry[key]?.toLowerCase();
      if (value === undefined) return;
      if (seen.has(value)) {
        context.addIssue({ code: 'custom', path: [index, key], message: `${entry[key]} is listed twice.` });
      }
      seen.add(value);
    });
  }
});

const files = z.preprocess(
  (value) => [value || []].flat(),
  z.array(readBy(flags.path), 'Expected a list of files.'),
);

const configSchema = mapOf(
  {
    bots: readBy(flags.botCount),
    port: readBy(flags.port),
    host: readBy(flags.host),
    allowedHosts: z.array(readBy(flags.host), 'Expected a list.'),
    data: readBy(flags.path),
    seed: readBy(flags.seed),
    worldSeed: readBy(flags.seed),
    speed: readBy(flags.speed),
    realm: readBy(flags.realmAddress),
    realmName: text.min(1, 'Expected a name from the realm list.'),
    atlas: readBy(flags.path),
    playerLimit: readBy(flags.slotCount),
    freeSlots: readBy(flags.slotCount),
    loginsPerSecond: readBy(flags.loginRate),
    drain: readBy(flags.durationSeconds),
    flightRecorder: readBy(flags.yesOrNo),
    console: serverConsole,
    accountPrefix: text.regex(
      /^[a-z]\w{0,8}[a-z_]$/i,
      'Expected 2 to 10 letters, digits or _, with no digit at either end.',
    ),
    provision,
    profiles: files,
    links: files,
    tactics: files,
    scripts: files,
    activity,
    auto: mixSchema,
    personas: personasSchema,
    talk: talkSchema,
    masters: names,
    summonTeleports: readBy(flags.yesOrNo),
    groupsWith: readBy(flags.oneOf(['anyone', 'masters'] as const)),
    market,
    model: modelSchema,
    accounts: z.preprocess((value) => value || [], accounts),
  },
  'Expected settings, one "key: value" a line.',
)
  .partial()
  .refine(({ atlas, worldSeed }) => atlas === undefined || worldSeed === undefined, {
    path: ['worldSeed'],
    message: 'Cannot be used with atlas.',
  })
  .refine(({ summonTeleports, console }) => !summonTeleports || console !== undefined, {
    path: ['summonTeleports'],
    message: 'Needs the key console.',
  });

export type Config = z.output<typeof configSchema>;

/** With every Activity checked. By default, a config that names scripts is trusted to name theirs. */
export const configSchemaFor = (known?: Repertoire | 'any') =>
  configSchema.superRefine((config, context) => {
    if (known === 'any' || (!known && config.scripts?.length)) return;
    const check = (assignment: Assignment | undefined, ...path: PropertyKey[]) =>
      assignment && checkActivity(assignment, known ?? BUILT_IN_REPERTOIRE, context, path);
    check(config.activity, 'activity');
    for (const [index, one] of (config.accounts ?? []).entries())
      check(one.activity, 'accounts', index, 'activity');
  });

/** Reads the named file, or botsys.yaml if there is one; with `false`, none. Paths in it are relative to its folder. */
export function readConfig(named: string | false | undefined, known?: Repertoire | 'any'): Config {
  if (named === false) return {};
  if (named === undefined && !existsSync(DEFAULT_FILE)) return {};
  const path = named ?? DEFAULT_FILE;
  let source: string;
  try {
    source = readFileSync(path, 'utf8');
  } catch (error) {
    throw new InputError(`cannot read the config ${path}: ${messageOf(error)}`);
  }
  const config = parseYaml(source, path, configSchemaFor(known));
  const beside = (file: string): string => (isAbsolute(file) ? file : join(dirname(path), file));
  for (const key of ['data', 'atlas'] as const) config[key] &&= beside(config[key]);
  for (const key of ['profiles', 'links', 'tactics', 'scripts'] as const)
    config[key] &&= config[key].map(beside);
  return config;
}
