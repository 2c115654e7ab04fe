import type { Logger } from 'pino';
import type { RecordingPlayer } from '../../recording/player/recording-player.ts';
import type { Subject } from '../subject.ts';
import { Clock } from './clock.ts';

/** A recording for the gateway to show, paused at its start. Give `frame` and `subject.clock` to a frame loop. */
export function replaySubject(
  player: RecordingPlayer,
  log: Logger,
): { subject: Subject; clock: Clock; frame(): void } {
  const subject: Subject = {
    kind: 'replay',
    atlas: player.atlas,
    repertoire: player.repertoire,
    get nowMs() {
      return player.nowMs;
    },
    bots: player.bots,
  };
  const clock = new Clock(subject, { log, player });
  subject.clock = clock;
  const frame = (): void => {
    player.frame();
    clock.framed();
  };
  return { subject, clock, frame };
}
