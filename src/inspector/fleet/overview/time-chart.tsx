import 'uplot/dist/uPlot.min.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import Plot from 'uplot';
import { formatCompact, formatSpan } from '../../ui/format.ts';
import { type Palette, palette, withAlpha } from '../../ui/theme.ts';
import { useSize } from '../../ui/use-size.ts';

const MINUTE_MS = 60_000;
const TICKS_MS = [0.5, 1, 2, 5, 10, 15, 30, 60, 120, 180, 360].map((minutes) => minutes * MINUTE_MS);
const LEAST_SPAN_MS = 2 * MINUTE_MS;

export interface Line {
  colour: keyof Palette;
  shape: 'area' | 'bars' | 'faint';
}

interface TimeChartProps {
  lines: Line[];
  /** How long ago each stretch began, the oldest first. */
  agesMs: number[];
  stepMs: number;
  /** For each line. Null leaves a gap. */
  values: (number | null)[][];
  /** The pointer is over this stretch, or has left. */
  onPoint(index: number | undefined): void;
}

function seriesOf({ colour, shape }: Line, colours: Palette): Plot.Series {
  const solid = colours[colour];
  const points = { show: false };
  if (shape === 'bars')
    return {
      points,
      width: 0,
      pxAlign: 0,
      fill: withAlpha(solid, 0.6),
      paths: Plot.paths.bars?.({ size: [0.7, 8] }),
    };
  if (shape === 'faint') return { points, width: 1, stroke: withAlpha(solid, 0.55) };
  return { points, width: 1.5, stroke: solid, fill: withAlpha(solid, 0.14) };
}

/** A faint line's few peaks may leave the chart, since one slow start would flatten all the rest. */
function topOf(lines: Line[], values: TimeChartProps['values']): number {
  const tops = values.map((line, at) => {
    const rising = line.filter((value) => value !== null).sort((a, b) => a - b);
    return rising[Math.floor((lines[at].shape === 'faint' ? 0.85 : 1) * (rising.length - 1))] ?? 0;
  });
  return 1.15 * Math.max(2, ...tops);
}

function optionsOf({ lines, onPoint }: TimeChartProps, colours: Palette): Plot.Options {
  const font = `10px ${getComputedStyle(document.body).fontFamily}`;
  const axis = { font, stroke: colours.muted, ticks: { show: false } };
  return {
    width: 0,
    height: 0,
    padding: [6, 10, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    scales: {
      x: { time: false, range: (_, least) => [Math.min(1.02 * least, -LEAST_SPAN_MS), 0] },
      y: { range: ({ data }) => [0, topOf(lines, data.slice(1) as TimeChartProps['values'])] },
    },
    axes: [
      {
        ...axis,
        size: 16,
        gap: 5,
        space: 52,
        incrs: TICKS_MS,
        grid: { show: false },
        values: (_, ticks) => ticks.map((ms) => (ms < 0 ? `−${formatSpan(-ms)}` : 'now')),
      },
      {
        ...axis,
        size: 30,
        gap: 4,
        space: 19,
        incrs: [0, 1, 2, 3, 4, 5, 6].flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power)),
        grid: { stroke: withAlpha(colours.line, 0.7), width: 1 },
        values: (_, ticks) => ticks.map(formatCompact),
      },
    ],
    series: [{}, ...lines.map((line) => seriesOf(line, colours))],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  };
}

/** Lines over the bots' own time, which ends at now. */
export function TimeChart(props: TimeChartProps): VNode {
  const { agesMs, stepMs, values } = props;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const [plot, setPlot] = useState<Plot>();
  const colours = palette.value;
  useEffect(() => {
    const made = new Plot(optionsOf(props, colours), undefined, box.current as HTMLElement);
    setPlot(made);
    return () => made.destroy();
  }, [colours]);
  useEffect(() => {
    plot?.setSize(size);
  }, [plot, size]);
  useEffect(() => {
    plot?.setData([agesMs.map((ageMs) => Math.min(ageMs, stepMs) / 2 - ageMs), ...values]);
  }, [plot, agesMs[0], stepMs, values.join()]);
  return <div ref={box} />;
}
