import { z } from 'zod';
import type { Activity, ParametersOf } from './activity.ts';
import { auto } from './auto.ts';
import { dungeon } from './dungeon.ts';
import { errands } from './errands.ts';
import { follow } from './follow.ts';
import { grind } from './grind.ts';
import { idle } from './idle.ts';
import { quest } from './quest.ts';
import { craft, gather } from './trades.ts';
import { travel } from './travel.ts';

export const activities = { auto, idle, grind, quest, travel, gather, craft, errands, follow, dungeon };

type BuiltIn = typeof activities;

export type BuiltInAssignment = {
  [Type in keyof BuiltIn]: { type: Type } & ParametersOf<BuiltIn[Type]>;
}[keyof BuiltIn];

/**
 * An Activity with its parameters: all that is stored of what a bot is doing. One literal stands for all the
 * names that scripts give, since with `string` there a test of `type` would narrow nothing.
 */
export type Assignment = BuiltInAssignment | { type: "a script's" };

export const isBuiltIn = (type: string): boolean => Object.hasOwn(activities, type);

export function assignmentSchemaOf(known: Readonly<Record<string, Activity>>): z.ZodType<Assignment> {
  const [first, ...rest] = Object.entries(known).map(([type, { parameters }]) =>
    parameters.safeExtend({ type: z.literal(type) }),
  );
  return z.discriminatedUnion('type', [first, ...rest]) as z.ZodType as z.ZodType<Assignment>;
}

/** Of the built-in Activities. A fleet's `Repertoire` has its own. */
export const assignmentSchema = assignmentSchemaOf(activities);

/** What a bot does when nothing is assigned. */
export const UNASSIGNED: Assignment = { type: 'idle' };
