import { replaySubject } from '../gateway/clock/replay-subject.ts';
import { Gateway } from '../gateway/gateway.ts';
import { passingToken } from '../gateway/token.ts';
import { RecordingPlayer } from '../recording/player/recording-player.ts';
import { loadScripts } from '../scripts/load-scripts.ts';
import { createLog } from './running/log.ts';
import { linesToStderr } from './running/log-file.ts';
import type { RunUntilStopped } from './until-stopped.ts';
import { openRecordedWorld } from './world.ts';

export interface InspectOptions {
  host: string;
  port: number;
  bot?: string;
  atlas?: string;
  script?: string[];
}

/** What `botsys replay --inspect` does. It writes no file. */
export async function inspectReplay(
  file: string,
  { host, port, bot, atlas, script }: InspectOptions,
  runUntilStopped: RunUntilStopped,
): Promise<void> {
  const scripts = await loadScripts(script);
  const token = passingToken(process.env.BOTSYS_TOKEN);
  const log = createLog(linesToStderr(), token);
  const gateway = await Gateway.listen({ address: { host, port }, token, log });
  let player: RecordingPlayer | undefined;
  try {
    player = await RecordingPlayer.open(file, (label) => openRecordedWorld(label, atlas), bot, scripts);
    const { subject, clock, frame } = replaySubject(player, log);
    const { reader, changes, indexed } = player;
    gateway.serve(subject);
    console.log(`botsys ready on ${gateway.url}\n${gateway.link}`);
    for (const change of changes) log.warn(change);
    indexed.then(
      () => reader.endsEarly && log.warn(`the recording is ${reader.endsEarly}, and plays up to there`),
    );
    player.check().catch((error) => log.error({ err: error }, 'the search for a difference failed'));
    await runUntilStopped({
      speed: clock,
      frame() {
        frame();
        return false;
      },
    });
  } finally {
    await gateway.close();
    player?.close();
  }
}
