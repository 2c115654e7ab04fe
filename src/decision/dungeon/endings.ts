import type { Atlas } from '../../atlas/atlas.ts';
import type { Expedition } from './expedition.ts';
import { LOCKED } from './goals.ts';
import type { Survey } from './survey.ts';

export interface RunEnding {
  cleared: boolean;
  reason: string;
  /** A boss was left behind a door. */
  isLockedOut?: boolean;
}

export const givenUp = (why: string): RunEnding => ({ cleared: false, reason: `gave up: ${why}` });

/** Once no boss is left to go for. One that was never there does not count against the run. */
export function endingOf(atlas: Atlas, { bosses }: Survey, { slain, setbacks }: Expedition): RunEnding {
  const left = bosses.filter(({ creature }) => !slain.has(creature));
  const kills = bosses.length - left.length;
  const excuses = left.map(
    ({ creature }) =>
      `${atlas.find('creatures', creature)?.name ?? creature}: ${setbacks.get(creature)?.why}`,
  );
  return {
    cleared: kills > 0 && left.every(({ creature }) => setbacks.get(creature)?.isAbsent),
    isLockedOut: left.some(({ creature }) => setbacks.get(creature)?.why === LOCKED.why),
    reason: [`killed ${kills} of ${bosses.length} bosses`, ...excuses].join('; '),
  };
}
