import './diagram.css';
import type { ElkPoint } from 'elkjs/lib/elk-api.js';
import type { VNode } from 'preact';
import type { ChartDefinition } from '../../../../machines/chart-definition.ts';
import type { Level } from '../../../gateway/bot/trail.ts';
import { breakpointOn } from '../../clock/breakpoints.ts';
import { isFailing, nameOf } from './graph.ts';
import { type Box, captionOf, type Layout } from './layout.ts';

const CORNER = 7;

const styleOf = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

function towards(from: ElkPoint, to: ElkPoint, most: number): ElkPoint {
  const share = Math.min(0.5, most / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function lineThrough(points: ElkPoint[]): string {
  const steps = points.map((point, at) => {
    if (at === 0 || at === points.length - 1) return `${point.x} ${point.y}`;
    const [before, after] = [points[at - 1], points[at + 1]].map((other) => towards(point, other, CORNER));
    return `${before.x} ${before.y}Q${point.x} ${point.y} ${after.x} ${after.y}`;
  });
  return `M${steps.join('L')}`;
}

function headAt(points: ElkPoint[]): string {
  const [from, { x, y }] = points.slice(-2);
  return `translate(${x} ${y}) rotate(${(Math.atan2(y - from.y, x - from.x) * 180) / Math.PI})`;
}

interface DiagramProps {
  bot: string;
  chart: ChartDefinition;
  layout: Layout;
  /** Absent for a chart that is only being read. */
  level?: Level;
  selected?: string;
  onSelect(path: string): void;
}

function Arrows({ chart, layout, level, selected }: DiagramProps): VNode {
  const marked = layout.arrows.map((arrow) => {
    const transitions = arrow.places.map((place) => chart.transitions[place]);
    const isFromLast = !layout.arrows.some(
      (other) => other !== arrow && other.from === level?.recent[0] && other.to === arrow.to,
    );
    const taken = isFromLast ? arrow.places.find((place) => level?.taken.includes(place)) : undefined;
    const isChosen = transitions.some(({ source, targets }) =>
      [source, ...targets].includes(selected ?? '?'),
    );
    const mark =
      taken !== undefined ? 'taken' : isChosen ? 'selected' : transitions.some(isFailing) ? 'failing' : '';
    return { arrow, mark };
  });
  return (
    <svg width={layout.width} height={layout.height} aria-hidden="true">
      {marked
        .filter(({ arrow }) => arrow.points.length > 1)
        .sort((a, b) => a.mark.length - b.mark.length)
        .map(({ arrow: { from, to, points, label, labelBox: box }, mark }) => (
          <g key={`${from} ${to}`} class="diagram-arrow" data-mark={mark}>
            <path d={lineThrough(points)} />
            <polygon points="0,0 -6,-3 -6,3" transform={headAt(points)} />
            {box && <rect {...box} rx={3} />}
            {box && (
              <text x={box.x + box.width / 2} y={box.y + box.height / 2}>
                {label}
              </text>
            )}
          </g>
        ))}
    </svg>
  );
}

/** One chart. Its states are buttons, among which the panel moves the focus. */
export function Diagram(props: DiagramProps): VNode {
  const { bot, chart, layout, level, selected, onSelect } = props;
  return (
    <div class="diagram" style={{ width: `${layout.width}px`, height: `${layout.height}px` }}>
      {layout.frames.map((frame) => (
        <div key={`${frame.x} ${frame.y}`} class={`diagram-${frame.kind}`} style={styleOf(frame)}>
          {frame.kind === 'any' && 'any state'}
        </div>
      ))}
      <Arrows {...props} />
      {layout.states.map((box) => {
        const { path, type, isInitial } = box.state;
        const isLive = level?.states.includes(path);
        const age = isLive ? -1 : (level?.recent.indexOf(path) ?? -1);
        const caption = !box.isBanked && captionOf(box.state);
        const isCompound = type === 'compound' || type === 'parallel';
        return (
          <button
            key={path}
            type="button"
            tabIndex={-1}
            class="diagram-state"
            style={{ '--warmth': age < 0 ? 0 : 0.62 ** age, ...styleOf(box) }}
            data-shape={box.isBanked ? 'chip' : isCompound ? 'compound' : type}
            data-initial={isInitial || undefined}
            data-breakpoint={breakpointOn(`${chart.id}.${path}`, bot) ? true : undefined}
            aria-label={`${chart.id}.${path}`}
            aria-current={isLive && !level?.ending ? true : undefined}
            data-last={(isLive && !!level?.ending) || undefined}
            aria-pressed={path === selected}
            onClick={() => onSelect(path)}
          >
            {nameOf(path)}
            {caption && <small>↓ {caption}</small>}
          </button>
        );
      })}
    </div>
  );
}
