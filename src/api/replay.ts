import { z } from 'zod';
import type { ReplayOptions as Options, ReplayResult } from '../recording/replay.ts';
import type { Script } from '../scripts/load-scripts.ts';
import { checked, scriptsOption } from './checked.ts';

export interface ReplayOptions extends Options {
  /** In place of the one that the recording names. */
  atlas?: string;
  /** Those that it was made with. The recording names them, and only what is given here is ever run. */
  scripts?: Script[];
}

/**
 * Runs a recording again with no server. The atlas is the one that the recording names, unless one is given.
 *
 * @example
 * const { firstDifference } = await replay('bug.rec');
 * expect(firstDifference).toBeNull();
 */
export async function replay(
  path: string,
  { scripts, mode, bot, atlas }: ReplayOptions = {},
): Promise<ReplayResult> {
  const options = checked({ scripts, mode, bot, atlas }, 'the options', {
    scripts: scriptsOption,
    mode: z.enum(['exact', 'view']).optional(),
    bot: z.string().optional(),
    atlas: z.string().optional(),
  });
  const [{ replayRecording }, { openRecordedWorld }, { loadScripts }] = await Promise.all([
    import('../recording/replay.ts'),
    import('../cli/world.ts'),
    import('../scripts/load-scripts.ts'),
  ]);
  const repertoire = await loadScripts(options.scripts);
  return replayRecording(path, options, (label) => openRecordedWorld(label, options.atlas), repertoire);
}
