import { FRAME_MS } from '../runtime/frame-loop.ts';
import type { Witness } from './observe/witness.ts';

// A regular look goes by the clock, so that all of a bot's charts are woken together and need no event to count
// the time. Each bot has its own phase.

export const sinceLookMs = ({ nowMs, view }: Witness, everyMs: number): number =>
  (nowMs + view.self.guid * FRAME_MS) % everyMs;

export const nextLookAtMs = (witness: Witness, everyMs: number): number =>
  witness.nowMs - sinceLookMs(witness, everyMs) + everyMs;
