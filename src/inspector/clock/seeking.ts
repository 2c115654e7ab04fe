import { effect, signal } from '@preact/signals';
import { quoted } from '../../gateway/console/words.ts';
import { route } from '../route.ts';
import { clamp } from '../ui/clamp.ts';
import { clock, LEAST_GAP_MS, sleep, steer } from './clock-state.ts';

/** The longest that one seek of a drag may hold up the next. */
const PATIENCE_MS = 400;
/** By then the topic has told of the landing, even if time has played on from there. */
const HEARD_MS = 250;
/** A seek lands on the nearest frame. */
const HALF_A_FRAME_MS = 25;

/** Where the operator has asked to be, until the clock says so itself. */
export const wantedMs = signal<number | undefined>(undefined);

let sentMs: number | undefined;
let isSending = false;

effect(() => {
  const { nowMs } = clock.value ?? {};
  if (nowMs !== undefined && Math.abs(nowMs - Number(wantedMs.peek())) <= HALF_A_FRAME_MS)
    wantedMs.value = undefined;
});

function send(toMs: number): Promise<void> {
  const { bot } = route.peek();
  return steer(`seek ${(toMs / 1000).toFixed(2)}s${bot ? ` first=${quoted(bot)}` : ''}`);
}

async function sendLatest(): Promise<void> {
  isSending = true;
  let landing = Promise.resolve();
  for (let toMs = wantedMs.peek(); toMs !== undefined && toMs !== sentMs; toMs = wantedMs.peek()) {
    sentMs = toMs;
    landing = send(toMs);
    await Promise.all([sleep(LEAST_GAP_MS), Promise.race([landing, sleep(PATIENCE_MS)])]);
  }
  isSending = false;
  const landedMs = sentMs;
  sentMs = undefined;
  await landing;
  await sleep(HEARD_MS);
  if (!isSending && wantedMs.peek() === landedMs) wantedMs.value = undefined;
}

/** It may be called for each move of a pointer: only the latest time is sought. */
export function seekTo(toMs: number): void {
  const recording = clock.peek()?.recording;
  if (!recording) return;
  wantedMs.value = clamp(toMs, recording.fromMs, recording.toMs);
  if (!isSending) void sendLatest();
}

export const seekBy = (spanMs: number): void =>
  seekTo((wantedMs.peek() ?? clock.peek()?.nowMs ?? 0) + spanMs);
