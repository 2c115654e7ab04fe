import { computed } from '@preact/signals';
import type { BreakpointState } from '../../gateway/topics/clock.ts';
import { clock, steer } from './clock-state.ts';

const byId = computed(() => clock.value?.breakpoints);

/** Unlike `clock`, it does not change as time runs. */
export const breakpoints = computed(() => Object.values(byId.value ?? {}));

/** The breakpoint on a state, such as `fight.closing`, that is for this bot by name or for all. */
export const breakpointOn = (state: string, bot: string): BreakpointState | undefined =>
  breakpoints.value.find(
    ({ kind, what, bots }) =>
      kind === 'state' && what === state && [bot.toLowerCase(), 'all'].includes(bots.toLowerCase()),
  );

export function toggleBreakpoint(state: string, bot: string): Promise<void> {
  const set = breakpointOn(state, bot);
  return steer(set ? `break clear ${set.id}` : `break ${state} ${bot}`);
}
