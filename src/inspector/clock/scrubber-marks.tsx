import type { VNode } from 'preact';
import type { RecordingState } from '../../gateway/topics/clock.ts';
import type { MarkGroup } from '../../gateway/topics/marks.ts';
import { route } from '../route.ts';
import { countOf, formatClock } from '../ui/format.ts';
import { useKeys } from '../ui/keys.ts';
import { useTopic } from '../use-topic.ts';
import { clock } from './clock-state.ts';
import { seekTo, wantedMs } from './seeking.ts';

type Shown = Omit<MarkGroup, 'kind'> & { kind: MarkGroup['kind'] | 'difference' };

const NOUNS: Record<MarkGroup['kind'], [one: string, many: string]> = {
  death: ['death', 'deaths'],
  level: ['level', 'levels'],
  order: ['order', 'orders'],
  crash: ['crash', 'crashes'],
};

/** On a bot's page, that bot's alone. */
function useMarks(): { marks: MarkGroup[]; bot: string | undefined } {
  const { view, bot: named } = route.value;
  const bot = view === 'bot' ? named : undefined;
  return { marks: useTopic('marks', bot ? { bot } : {}).state.value?.marks ?? [], bot };
}

const titleOf = ({ atMs, bot, text, count }: Shown): string =>
  `${formatClock(atMs)} ${bot} ${text}${count > 1 ? `, and ${count - 1} more` : ''}`;

export function Marks({
  recording: { fromMs, toMs, firstDifference },
}: {
  recording: RecordingState;
}): VNode {
  const marks: Shown[] = [...useMarks().marks];
  if (firstDifference) {
    const { bot, atSeconds } = firstDifference;
    marks.push({
      kind: 'difference',
      bot,
      atMs: Math.round(atSeconds * 1000),
      text: 'first differs',
      count: 1,
    });
    marks.sort((one, other) => one.atMs - other.atMs);
  }
  const hereMs = (): number => wantedMs.peek() ?? clock.peek()?.nowMs ?? 0;
  const goTo = (mark: Shown | undefined): void => mark && seekTo(mark.atMs);
  useKeys('Replay', [
    { keys: ['J'], does: 'The mark before', run: () => goTo(marks.findLast(({ atMs }) => atMs < hereMs())) },
    { keys: ['L'], does: 'The next mark', run: () => goTo(marks.find(({ atMs }) => atMs > hereMs())) },
  ]);
  return (
    <div class="scrubber-marks">
      {marks.map((mark) => (
        <button
          key={`${mark.kind}${mark.atMs}`}
          type="button"
          class="scrubber-mark"
          data-kind={mark.kind}
          tabIndex={-1}
          style={{ left: `${(100 * (mark.atMs - fromMs)) / Math.max(1, toMs - fromMs)}%` }}
          title={titleOf(mark)}
          aria-label={titleOf(mark)}
          onClick={() => goTo(mark)}
        />
      ))}
    </div>
  );
}

export function MarkLegend(): VNode {
  const { marks, bot } = useMarks();
  const totals = Object.entries(NOUNS).map(([kind, nouns]) => ({
    kind,
    nouns,
    total: marks.reduce((sum, mark) => sum + (mark.kind === kind ? mark.count : 0), 0),
  }));
  return (
    <ul class="scrubber-legend push" aria-label="Marks">
      {bot && marks.length > 0 && <li>{marks[0].bot}:</li>}
      {totals.map(
        ({ kind, nouns, total }) =>
          total > 0 && (
            <li key={kind}>
              <span class="scrubber-mark" data-kind={kind} />
              {countOf(total, ...nouns)}
            </li>
          ),
      )}
    </ul>
  );
}
