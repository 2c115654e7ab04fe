import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Figures } from '../../../gateway/topics/trends.ts';
import { amend, route } from '../../route.ts';
import { formatCount, formatSpan } from '../../ui/format.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Segments } from '../../ui/segments.tsx';
import { useTopic } from '../../use-topic.ts';
import { Card } from './card.tsx';
import type { Line } from './time-chart.tsx';

const TimeChart = lazy(async () => (await import('./time-chart.tsx')).TimeChart);

const SPANS = [
  { id: 15, label: '15 min' },
  { id: 60, label: '1 h' },
  { id: 360, label: '6 h' },
];

interface Trend {
  title: string;
  lines: (Line & { of: keyof Figures })[];
  /** Whether the headline is of all that is drawn. Otherwise it is of the last minutes. */
  isTotal?: boolean;
  figure(figures: Figures): string | undefined;
  note(figures: Figures, stretchMs: number): string;
}

const inMs = (ms: number): string => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;

const TRENDS: Trend[] = [
  {
    title: 'Experience an hour',
    lines: [{ of: 'experiencePerBotHour', colour: 'experience', shape: 'area' }],
    figure: ({ experiencePerBotHour: rate }) => (rate === undefined ? undefined : formatCount(rate)),
    note: () => 'for each bot',
  },
  {
    title: 'Deaths',
    lines: [{ of: 'deaths', colour: 'bad', shape: 'bars' }],
    isTotal: true,
    figure: ({ deaths }) => formatCount(deaths),
    note: (_, stretchMs) => `in ${formatSpan(stretchMs)}`,
  },
  {
    title: 'Frame time',
    lines: [
      { of: 'longestFrameMs', colour: 'muted', shape: 'faint' },
      { of: 'frameMs', colour: 'link', shape: 'area' },
    ],
    figure: ({ frameMs }) => (frameMs === undefined ? undefined : inMs(frameMs)),
    note: ({ longestFrameMs }) => (longestFrameMs === undefined ? '' : `longest ${inMs(longestFrameMs)}`),
  },
];

function TrendCard({ trend, minutes, control }: { trend: Trend; minutes: number; control?: VNode }): VNode {
  const trends = useTopic('trends', { minutes }).state.value;
  const [pointedAt, setPointedAt] = useState<number>();
  const points = useMemo(() => Object.entries(trends?.points ?? {}), [trends?.points]);
  if (!trends || points.length === 0)
    return (
      <Card title={trend.title} figure={undefined} note="" control={control}>
        <div class="overview-chart" />
      </Card>
    );
  const { nowMs, stepMs } = trends;
  const agesMs = points.map(([atMs]) => nowMs - Number(atMs));
  const pointed = pointedAt === undefined ? undefined : points[pointedAt]?.[1];
  const figures = pointed ?? (trend.isTotal ? trends.whole : trends.lately);
  const note = pointed
    ? `${trend.note(pointed, stepMs)} · ${formatSpan(agesMs[pointedAt as number])} ago`
    : trend.note(figures, agesMs[0]);
  // A rate over a stretch that has only just begun is mostly noise.
  const isDrawn = (at: number): boolean => !!trend.isTotal || agesMs[at] >= stepMs / 2;
  return (
    <Card title={trend.title} figure={trend.figure(figures)} note={note} control={control}>
      <div class="overview-chart" role="img" aria-label={`${trend.title} over ${formatSpan(agesMs[0])}`}>
        <TimeChart
          lines={trend.lines}
          agesMs={agesMs}
          stepMs={stepMs}
          values={trend.lines.map(({ of }) =>
            points.map(([, point], at) => (isDrawn(at) ? (point[of] ?? null) : null)),
          )}
          onPoint={setPointedAt}
        />
      </div>
    </Card>
  );
}

export function TrendCards(): VNode {
  const minutes = (SPANS.find(({ id }) => String(id) === route.value.minutes) ?? SPANS[2]).id;
  const control = (
    <Segments
      label="Time shown"
      options={SPANS}
      selected={minutes}
      onSelect={(id) => amend({ minutes: String(id) })}
    />
  );
  return (
    <>
      {TRENDS.map((trend) => (
        <TrendCard
          key={trend.title}
          trend={trend}
          minutes={minutes}
          control={trend === TRENDS.at(-1) ? control : undefined}
        />
      ))}
    </>
  );
}
