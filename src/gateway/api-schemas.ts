import { z } from 'zod';
import { type Assignment, activities, assignmentSchema } from '../../machines/activities/catalog.ts';
import { ClassId, type ClassName } from '../atlas/classes.ts';
import { AVOID_MS, type FailureReason } from '../decision/failure.ts';

// The bodies of the routes in api.ts. One with an id is a named component of the OpenAPI document.

export const assignment = assignmentSchema.meta({ id: 'Assignment' });

const activity = z.enum(Object.keys(activities) as Assignment['type'][]);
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
