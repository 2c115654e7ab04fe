import { z } from 'zod';
import { EVENTS } from '../../../harness/sim/scenario/events.ts';
import { EXPECTATIONS } from '../../../harness/sim/scenario/expectations.ts';
import type { Expectation, Step, TimedEvent, Timing } from '../../../harness/sim/scenario/scenario.ts';
import { STEPS } from '../../../harness/sim/scenario/steps.ts';
import type { Term, Verb } from '../../../harness/sim/scenario/verb.ts';
import { RACE_NAMES } from '../../atlas/classes.ts';
import { MAX_SKILL, PROFESSION_NAMES } from '../../atlas/professions.ts';
import { QUEST_LOG_SLOTS } from '../../protocol/update-fields.ts';
import { personaSchema } from '../config/personas.ts';
import { talkSchema } from '../config/talk.ts';
import * as flags from '../flags.ts';
import { mapOf, readBy, text } from '../yaml-file.ts';
import { decimal, type Glossary, gist, orJust, seconds, shortText, subjectOf, termsIn } from './terms.ts';

const LIMITS = {
  bots: 100,
  humans: 10,
  enemies: 500,
  obstacles: 100,
  events: 1000,
  steps: 1000,
  expectations: 200,
  /** Of any other list. */
  entries: 200,
};

/** One entry may be written without the list around it. The length is checked before the entries are. */
const listOf = <Entry>(entry: z.ZodType<Entry>, most = LIMITS.entries): z.ZodType<Entry[]> =>
  z.preprocess(
    (value) => (Array.isArray(value) ? value : value ? [value] : []),
    z.array(z.unknown()).max(most, `Expected at most ${most} entries.`).pipe(z.array(entry)),
  );

const moment = readBy((typed) => (/^0 ?s?$/i.test(typed.trim()) ? 0 : seconds(typed)));

const timing = readBy((typed): Timing => {
  const by = /^by\s(.*)$/i.exec(typed.trim());
  if (by) return { bySeconds: seconds(by[1]) };
  const word = (['end', 'always', 'never'] as const).find((word) => word === flags.kebabCase(typed));
  if (!word) throw new Error('Expected end, always, never, or by and a time, such as by 30s.');
  return word;
});

const characterName = text
  .regex(/^[a-z]{2,12}$/i, 'Expected 2 to 12 letters from A to Z.')
  .transform(flags.withOneCapital);

/** A map whose `key` names one of `verbs`, and whose other keys are that verb's fields. */
function sentenceOf(key: string, verbs: Record<string, Verb>, shared: z.ZodRawShape, glossary?: Glossary) {
  const terms = termsIn(glossary);
  const expected = `Expected ${key}: and one of ${Object.keys(verbs).join(', ')}.`;
  const [first, ...rest] = Object.entries(verbs).map(([name, { who, fields, objection }]) => {
    const shape: Record<string, z.core.$ZodType> = { [key]: z.literal(name), ...shared };
    for (const [field, term] of Object.entries(fields)) {
      const schema = terms[term.replace('?', '') as Term];
      shape[field] = term.endsWith('?') ? schema.optional() : schema;
    }
    if (who) {
      const subjects = listOf(subjectOf(who, glossary)).refine(({ length }) => length > 0, 'Missing.');
      shape.who = who === 'enemy' ? subjects : subjects.optional();
    }
    return mapOf(shape, expected).superRefine((values, context) => {
      const message = objection?.(values as never);
      if (message) context.addIssue({ code: 'custom', message });
    });
  });
  const withPlainVerb = (value: unknown): unknown => {
    const verb = (value as Record<string, unknown> | null)?.[key];
    return typeof verb === 'string' ? { ...(value as object), [key]: flags.kebabCase(verb) } : value;
  };
  return orJust(key, z.preprocess(withPlainVerb, z.discriminatedUnion(key, [first, ...rest], expected)));
}

/** Without a glossary it checks all but what the names mean, and so needs no world. */
export function scenarioSchema(glossary?: Glossary) {
  const a = termsIn(glossary);
  const stack = mapOf({ item: a.item, count: a.count.default(1) }, 'Expected an item.');
  const character = {
    name: characterName.optional(),
    class: readBy(flags.className).optional(),
    spec: text.transform(flags.kebabCase).optional(),
    race: readBy(flags.oneOf(RACE_NAMES)).optional(),
    level: a.level.optional(),
    health: a.share.optional(),
    mana: a.share.optional(),
    at: a.place.optional(),
    bags: listOf(orJust('item', stack).transform(({ item, count }) => ({ id: item, count }))).optional(),
    gear: listOf(a.item).optional(),
    kit: readBy(flags.oneOf(['usual'] as const)).optional(),
    copper: readBy(flags.wholeNumber(0, 2 ** 31 - 1)).optional(),
    durability: a.share.optional(),
    spells: listOf(a.spell).optional(),
    missingSpells: listOf(a.spell).optional(),
    quests: listOf(a.quest, QUEST_LOG_SLOTS).optional(),
    questsDone: listOf(a.quest).optional(),
    professions: mapOf(
      Object.fromEntries(
        PROFESSION_NAMES.map((name) => [name, readBy(flags.wholeNumber(1, MAX_SKILL)).optional()]),
      ),
      'Expected professions, each with its skill.',
    ).optional(),
  };
  const member = mapOf(
    {
      ...character,
      count: readBy(flags.wholeNumber(1, LIMITS.bots)).optional(),
      activity: a.activity.optional(),
      persona: personaSchema.optional(),
    },
    'Expected a bot, with keys such as class and level.',
  ).refine(({ name, count = 1 }) => !name || count === 1, 'Several bots cannot share a name.');
  const step = sentenceOf('do', STEPS, {}, glossary) as unknown as z.ZodType<Step>;
  const person = mapOf(
    { ...character, name: characterName, steps: listOf(step, LIMITS.steps).default([]) },
    'Expected a human, with a name and steps.',
  );
  const enemy = mapOf(
    {
      name: shortText.optional(),
      creature: a.creature,
      at: a.place,
      health: a.share.optional(),
      attacks: a.character.optional(),
      wander: decimal(0, 100).optional(),
      respawn: a.seconds.optional(),
      when: moment.optional(),
    },
    'Expected an enemy, with the keys creature and at.',
  ).transform(({ wander, respawn, ...rest }) => ({ ...rest, wanderYards: wander, respawnSeconds: respawn }));
  const fixture = mapOf(
    { object: a.object, at: a.place, respawn: a.seconds.optional() },
    'Expected an object, with the keys object and at.',
  ).transform(({ respawn, ...rest }) => ({ ...rest, respawnSeconds: respawn }));
  const obstacle = mapOf(
    { at: a.place, width: decimal(0.5, 200).optional(), height: decimal(0.5, 100).optional() },
    'Expected an obstacle, with the key at.',
  ).transform(({ at, width, height }) => ({ at, widthYards: width, heightYards: height }));
  const event = sentenceOf('do', EVENTS, { when: moment.default(0) }, glossary);
  const expectation = sentenceOf('that', EXPECTATIONS, { when: timing.default('end') }, glossary);

  return mapOf(
    {
      worldSeed: readBy(flags.seed).optional(),
      atlas: readBy(flags.path).optional(),
      creatures: readBy(flags.oneOf(['own', 'none'] as const)).optional(),
      grouped: readBy(flags.yesOrNo).optional(),
      talk: talkSchema.optional(),
      seed: readBy(flags.seed).optional(),
      for: a.seconds.optional(),
      party: listOf(member, LIMITS.bots).refine((party) => {
        const bots = party.reduce((sum, { count = 1 }) => sum + count, 0);
        return bots >= 1 && bots <= LIMITS.bots;
      }, `Expected 1 to ${LIMITS.bots} bots.`),
      humans: listOf(person, LIMITS.humans).default([]),
      enemies: listOf(enemy, LIMITS.enemies).default([]),
      objects: listOf(fixture, LIMITS.enemies).default([]),
      obstacles: listOf(obstacle, LIMITS.obstacles).default([]),
      events: listOf(event as unknown as z.ZodType<TimedEvent>, LIMITS.events).default([]),
      expect: listOf(expectation as unknown as z.ZodType<Expectation>, LIMITS.expectations).default([]),
    },
    'Expected a scenario, one "key: value" a line.',
  ).superRefine((scenario, context) => {
    const object = (path: PropertyKey[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    if (scenario.atlas !== undefined && scenario.worldSeed !== undefined)
      object(['worldSeed'], 'Cannot be used with atlas.');
    for (const list of ['enemies', 'events', 'expect'] as const) {
      for (const [index, { when }] of scenario[list].entries()) {
        const due = typeof when === 'object' ? when.bySeconds : when;
        if (typeof due === 'number' && due > (scenario.for ?? due))
          object([list, index, 'when'], `The run ends before that, at ${scenario.for} s.`);
      }
    }
    const taken = new Set<string>();
    for (const list of ['party', 'humans', 'enemies'] as const) {
      for (const [index, { name }] of scenario[list].entries()) {
        if (name === undefined) continue;
        if (taken.has(gist(name))) object([list, index, 'name'], `${name} is given twice.`);
        taken.add(gist(name));
      }
    }
  });
}

export type WrittenScenario = z.output<ReturnType<typeof scenarioSchema>>;
