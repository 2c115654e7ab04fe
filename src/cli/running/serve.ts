import { tuneCollector } from '../../runtime/collector.ts';
import { readSetUp } from '../set-up.ts';
import { type StartFlags, settle } from '../settings.ts';
import type { RunUntilStopped } from '../until-stopped.ts';
import { LiveSummary } from './live-summary.ts';
import { runService } from './service.ts';

/** What `botsys start` does, from reading the config to closing the store. */
export async function serve(given: StartFlags, runUntilStopped: RunUntilStopped): Promise<void> {
  tuneCollector();
  const { file, scripts } = await readSetUp(given);
  const summary =
    process.stdout.isTTY && process.env.TERM !== 'dumb' ? new LiveSummary(process.stdout) : undefined;
  await runService(given, file, settle(given, file, scripts), {
    logsTo: summary ? 'file' : 'stderr',
    listens: true,
    onNotice(notice) {
      if (notice.level !== 'info') summary?.note(notice);
    },
    onReady({ fleet, url, link, onNotice }) {
      // A script may leave a promise behind, such as a fetch's. Its failure must not end every bot.
      process.on('unhandledRejection', (error) => {
        if (fleet.repertoire.scripts.length === 0) throw error;
        const text = `a promise that nothing waits for has failed: ${fleet.repertoire.explain(error)}`;
        onNotice({ bot: '', level: 'error', text, error });
      });
      console.log(`botsys ready on ${url}\n${link}`);
      summary?.show(fleet);
    },
    runUntilStopped: (loop) => runUntilStopped(loop).finally(() => summary?.stop()),
  });
}
