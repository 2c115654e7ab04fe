import { effect, signal } from '@preact/signals';
import type { ClockState } from '../../gateway/topics/clock.ts';
import { isConnected } from '../connection.ts';
import { run } from '../console/run.ts';

/** Between two commands of a held key or a drag, which would otherwise be a flood to the gateway. */
export const LEAST_GAP_MS = 80;

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Absent on an emulator, and until it arrives. It changes ten times a second while time runs. */
export const clock = signal<ClockState | undefined>(undefined);

/** Why the last command to the clock was refused. */
export const refusal = signal<string | undefined>(undefined);
effect(() => {
  if (isConnected.value) refusal.value = undefined;
});

/** Runs a command, and never rejects: a refusal is shown beside the bar. */
export async function steer(line: string): Promise<void> {
  refusal.value = undefined;
  try {
    await run(line);
  } catch (error) {
    refusal.value = (error as Error).message;
  }
}

let isRepeating = false;

/** For a key that may be held down: it is passed over until the last one has been answered, and for a moment. */
export async function steerInTurn(line: string): Promise<void> {
  if (isRepeating) return;
  isRepeating = true;
  await Promise.all([steer(line), sleep(LEAST_GAP_MS)]);
  isRepeating = false;
}
