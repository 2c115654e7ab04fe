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
    onReady({ fleet, url, link }) {
      console.log(`botsys ready on ${url}\n${link}`);
      summary?.show(fleet);
    },
    runUntilStopped: (loop) => runUntilStopped(loop).finally(() => summary?.stop()),
  });
}
