import type { VNode } from 'preact';
import type { RecordingState } from '../../gateway/topics/clock.ts';
import type { Difference } from '../../recording/playback.ts';
import { BotLink } from '../ui/bot-link.tsx';
import { capitalised, formatClock, formatSpan } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { seekTo } from './seeking.ts';

function DifferenceNote({ difference, changes }: { difference: Difference; changes: string[] }): VNode {
  const { bot, atSeconds, recorded, replayed, charts } = difference;
  const atMs = Math.round(atSeconds * 1000);
  const isChartless = recorded === 'a checkpoint';
  return (
    <>
      <button type="button" class="scrubber-differs" popovertarget="difference">
        <Icon name="warning" size={12} />
        {isChartless
          ? 'Its charts cannot run: only what the packets tell is shown'
          : `${bot} first differs at ${formatClock(atMs, 2)}`}
      </button>
      <section id="difference" class="scrubber-difference" popover="auto" aria-label="The first difference">
        <header>
          <h2>
            <BotLink name={bot} /> first differs at {formatClock(atMs, 2)}
          </h2>
          <button type="button" class="push" onClick={() => seekTo(atMs)}>
            Go there
          </button>
        </header>
        <dl>
          <dt>Recorded</dt>
          <dd class="mono">{recorded}</dd>
          <dt>Replayed</dt>
          <dd class="mono">{replayed}</dd>
          {charts && (
            <>
              <dt>In</dt>
              <dd class="mono">{charts.join(' › ')}</dd>
            </>
          )}
        </dl>
        <p class="muted">
          {changes.map((change) => `${capitalised(change)}. `)}
          {!isChartless
            ? 'Its charts may be wrong from there up to its next checkpoint, a minute later at most.'
            : 'The version of botsys that made the recording can run its charts.'}
        </p>
      </section>
    </>
  );
}

/** What should be known of the file, and of work on it that is under way. */
export function RecordingNotes({ recording }: { recording: RecordingState }): VNode {
  const { fromMs, toMs, indexed, sought, endsEarly, firstDifference, changes } = recording;
  return (
    <>
      <span>
        {indexed === undefined
          ? `A recording of ${formatSpan(toMs - fromMs)}`
          : `Reading the recording: ${indexed}%`}
      </span>
      {endsEarly && <span class="scrubber-fault">The file is {endsEarly}, and plays up to there</span>}
      {firstDifference && <DifferenceNote difference={firstDifference} changes={changes} />}
      {sought !== undefined && <span class="scrubber-seeking">Seeking: {sought}%</span>}
    </>
  );
}
