import { signal } from '@preact/signals';
import type { ClockState } from '../../gateway/topics/clock.ts';
import { run } from '../console/run.ts';

/** Absent on an emulator, and until it arrives. It changes ten times a second while time runs. */
export const clock = signal<ClockState | undefined>(undefined);

/** Why the last command to the clock was refused. */
export const refusal = signal<string | undefined>(undefined);

/** Runs a command, and never rejects: a refusal is shown under the bar. */
export async function steer(line: string): Promise<void> {
  refusal.value = undefined;
  try {
    await run(line);
  } catch (error) {
    refusal.value = (error as Error).message;
  }
}
