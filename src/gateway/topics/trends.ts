import { z } from 'zod';
import type { Totals } from '../../../actors/chronicle/chronicle.ts';
import { BUCKET_MS, HISTORY_MS, type Tally } from '../../../actors/chronicle/history.ts';
import type { Fleet } from '../../../actors/fleet.ts';
import { liveOf } from '../subject.ts';
import { defineTopic } from './topic.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const MOST_POINTS = 72;
const STEPS_MS = [BUCKET_MS, 30_000, MINUTE_MS, 2 * MINUTE_MS, HISTORY_MS / MOST_POINTS];
const LATELY_MS = 5 * MINUTE_MS;

/** Over a stretch of the bots' own time. */
export interface Figures {
  /** How many were in the world, on average. */
  bots: number;
  /** For each hour that a bot spent in the world. Absent if none was there. */
  experiencePerBotHour?: number;
  deaths: number;
  /** The mean and the longest, by the wall clock. Absent if none was timed. */
  frameMs?: number;
  longestFrameMs?: number;
}

export interface Trends {
  nowMs: number;
  stepMs: number;
  /** By the time at which each stretch begins. The last is still under way. */
  points: Record<string, Figures>;
  /** Of the last five minutes. */
  lately: Figures;
  /** Of all the points together. */
  whole: Figures;
  totals: Totals;
}

const inHundredths = (value: number): number => Math.round(value * 100) / 100;

const figuresOf = ({
  playedMs,
  botMs,
  experience,
  deaths,
  frames,
  frameMs,
  longestFrameMs,
}: Tally): Figures => ({
  bots: playedMs && inHundredths(botMs / playedMs),
  experiencePerBotHour: botMs ? Math.round((experience * HOUR_MS) / botMs) : undefined,
  deaths,
  frameMs: frames ? inHundredths(frameMs / frames) : undefined,
  longestFrameMs: frames ? inHundredths(longestFrameMs) : undefined,
});

function trendsOf({ chronicle: { history, totals, beganAtMs }, nowMs }: Fleet, minutes: number): Trends {
  const spanMs = Math.min(minutes * MINUTE_MS, nowMs - beganAtMs);
  const stepMs = STEPS_MS.find((step) => spanMs <= step * MOST_POINTS) as number;
  const fromMs = Math.ceil((nowMs - spanMs) / stepMs) * stepMs;
  const points: Trends['points'] = {};
  for (let atMs = fromMs; atMs < nowMs; atMs += stepMs)
    points[atMs] = figuresOf(history.between(atMs, atMs + stepMs));
  return {
    nowMs,
    stepMs,
    points,
    lately: figuresOf(history.between(nowMs - LATELY_MS, nowMs)),
    whole: figuresOf(history.between(fromMs, nowMs)),
    totals: structuredClone(totals),
  };
}

/** Bots in the world, experience, deaths and frame time over the last minutes. A replay has none. */
export const trends = defineTopic({
  parameters: z.strictObject({
    minutes: z
      .int()
      .min(1)
      .max(HISTORY_MS / MINUTE_MS)
      .default(HISTORY_MS / MINUTE_MS),
  }),
  everyMs: 1000,
  open: (subject, { minutes }) => ({ read: () => trendsOf(liveOf(subject).fleet, minutes) }),
});
