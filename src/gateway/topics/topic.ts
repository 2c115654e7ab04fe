import type { z } from 'zod';
import type { Patch } from '../merge-patch.ts';
import type { Subject } from '../subject.ts';

/** One view of the subject. It exists only while some client has it open, and all such clients share it. */
export interface Feed<State> {
  /**
   * Plain JSON that shares nothing mutable with a bot. What is absent is left out, since a patch cannot say null.
   * An array is sent whole when it changes, so a collection that changes piecemeal is a record.
   */
  read(): State;
  /** For a state too large to make in one go: does a part, and returns true once it may be read. */
  prepare?(): boolean;
  /** For a state too large to compare: what has changed since the last call. */
  changes?(): Patch<State> | undefined;
  close?(): void;
}

export interface Topic<Parameters extends z.ZodType = z.ZodType, State = unknown> {
  parameters: Parameters;
  /** How often it is looked at, by the wall clock. */
  everyMs: number;
  /** It may throw a `Refusal`. Looking must never change what a bot does. */
  open(subject: Subject, parameters: z.output<Parameters>): Feed<State>;
}

export const defineTopic = <Parameters extends z.ZodType, State>(
  topic: Topic<Parameters, State>,
): Topic<Parameters, State> => topic;
