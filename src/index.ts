import { openRecordedWorld } from './cli/world.ts';
import { type ReplayOptions, type ReplayResult, replayRecording } from './recording/replay.ts';

export type { Difference } from './recording/playback.ts';
export type { ReplayOptions, ReplayResult };

/**
 * Runs a recording again with no server. The atlas is the one that the recording names, unless one is given.
 *
 * @example
 * const { firstDifference } = await replay('bug.rec');
 * expect(firstDifference).toBeNull();
 */
export const replay = (
  path: string,
  options: ReplayOptions & { atlas?: string } = {},
): Promise<ReplayResult> =>
  replayRecording(path, options, (label) => openRecordedWorld(label, options.atlas));
