import { z } from 'zod';
import { activities, assignmentSchema } from '../../machines/activities/catalog.ts';
import { ClassId, type ClassName } from '../atlas/classes.ts';
import { AVOID_MS, type FailureReason } from '../decision/failure.ts';
import { TONES, TRAIT_NAMES } from '../decision/persona/persona.ts';

// The bodies of the routes in api.ts. One with an id is a named component of the OpenAPI document.

/** Scripts come and go while the routes stay, so a route checks the parameters against the catalog itself. */
const scripted = z
  .looseObject({ type: z.string().meta({ not: { enum: Object.keys(activities) } }) })
  .describe("One of a script's. /api/catalog has its parameters");

export const assignment = z
  .union([assignmentSchema, scripted], 'expected an object with a type from /api/catalog')
  .meta({ id: 'Assignment' });

const activity = z.string().describe('A type from /api/catalog');
const fields = (description: string) => z.record(z.string(), z.unknown()).describe(description);

const place = z
  .object({ map: z.int(), x: z.number(), y: z.number(), z: z.number() })
  .meta({ id: 'Place', description: 'In yards' });

export const catalog = z.array(
  z.object({ type: z.string(), description: z.string(), parameters: fields('A JSON Schema') }),
);

export const botSummary = z
  .object({
    name: z.string(),
    class: z.enum(Object.keys(ClassId) as ClassName[]),
    spec: z.string(),
    level: z.int(),
    xp: z.int(),
    session: z.string().describe('inWorld while it plays'),
    position: place,
    activity,
    objective: z.string().nullable(),
    tasks: z.array(z.string()).describe('From the outermost to the innermost'),
  })
  .meta({ id: 'BotSummary' });

const commandStatus = z.enum(['accepted', 'cancelling', 'finished', 'cancelled', 'rejected']);

export const receipt = z
  .object({
    id: z.string(),
    request: z.object({ command: z.enum(['start', 'replace', 'cancel']), activity: assignment.optional() }),
    status: commandStatus,
    reason: z.string().optional(),
  })
  .meta({ id: 'Receipt', description: 'A command, and what has become of it' });

const quest = z.object({ id: z.int(), name: z.string().nullable() });

const quests = z.object({
  zone: z.int().nullable(),
  log: z.array(quest.extend({ state: z.string() })),
  round: z.array(quest.extend({ step: z.string(), place })),
  setAside: z.array(
    quest.extend({ reason: z.string(), times: z.int(), retryInSeconds: z.number().nullable() }),
  ),
  done: z.int(),
});

const review = z.object({
  activity: z.unknown(),
  zone: z.int().optional(),
  why: z.string(),
  goals: z.unknown(),
  options: z.array(z.unknown()).describe('The best few, the chosen one first'),
  lastLevel: z.int(),
});

export const botInFull = botSummary
  .extend({
    assignment,
    trouble: z.string().nullable().describe('Why it is not in the world, if something went wrong'),
    charts: z.array(z.object({ id: z.string(), state: z.unknown() })).describe('From the session down'),
    failures: z.array(
      z.object({
        objective: z.string(),
        reason: z.enum(Object.keys(AVOID_MS) as FailureReason[]),
        place,
        atMs: z.number(),
      }),
    ),
    quests,
    persona: z
      .object({
        adjectives: z.array(z.string()).describe('For its marked traits, the strongest first'),
        traits: z.record(z.enum(TRAIT_NAMES), z.number()).describe('Each from 0 to 1'),
        likes: z.array(z.string()),
        dislikes: z.array(z.string()),
        voice: z.object({
          tone: z.enum(TONES),
          wordiness: z.number(),
          isCasual: z.boolean(),
          about: z.string().optional(),
        }),
        hours: z.string(),
        side: z.number().describe('Of a road: from -1, far left, to 1, far right'),
        friends: z.array(z.string()),
        acquaintances: z.int(),
        memories: z.array(z.string()).describe('The latest first'),
      })
      .nullable(),
    view: fields('What the server has told it'),
    auto: z
      .object({ why: z.string().nullable(), resting: z.boolean(), review: review.nullable() })
      .nullable(),
    party: z.int().nullable(),
    commands: z.array(receipt),
  })
  .meta({ id: 'Bot' });

export const commandAccepted = z.object({ accepted: z.literal(true), id: z.string(), status: commandStatus });

const share = z.number().nullable().describe('From 0 to 1; null for one that is away, and for a human');

export const party = z
  .object({
    id: z.int(),
    phase: z.string(),
    dungeon: z.string().nullable(),
    step: z.string().nullable(),
    master: z.string().nullable(),
    members: z.array(
      z.object({ name: z.string(), role: z.string(), isBot: z.boolean(), health: share, mana: share }),
    ),
  })
  .meta({ id: 'Party' });

export const loader = z.object({
  paused: z.boolean(),
  strained: z.boolean(),
  wanted: z.int(),
  connected: z.int(),
  queued: z.int(),
  waiting: z.int(),
});

export const audit = z
  .object({
    at: z.iso.datetime(),
    cause: z.string(),
    seconds: z.number(),
    loggedOut: z.int(),
    left: z.int(),
    bots: z.array(
      z.object({
        name: z.string(),
        level: z.int(),
        position: place,
        activity,
        leftBecause: z.string().nullable().describe('Null if it logged out'),
      }),
    ),
  })
  .meta({ id: 'Audit', description: 'How one drain ended' });
