import type { Level } from '../../../gateway/bot/trail.ts';
import { clamp } from '../../ui/clamp.ts';
import type { Drawing } from './library.ts';

export interface ChartName {
  id: string;
  key: string;
}

/** One chart's place in the panel. */
export interface Lane extends ChartName, Drawing {
  depth: number;
  /** Absent for a chart that is only being read. */
  level?: Level;
  isOpen: boolean;
  /** What shrinks its diagram to the panel's width. */
  scale: number;
}

/** A lane's head, borders and margin; as in lane.css. */
const FOLDED_HEIGHT = 38;
const SIDE_MARGINS = 26;
const SMALLEST_SCALE = 0.65;
const LARGEST_SCALE = 1.3;
/** In a panel taller than this the diagrams grow, as far as its width lets them. */
const USUAL_ROOM_HEIGHT = 500;
/** Below this the panel is the task stack, with only the innermost chart, and that only if it fits. */
const NARROW_WIDTH = 560;
const NARROW_FOLDED_HEIGHT = 24;
const USUAL_HEIGHT = 80;

export const tierAt = (depth: number): string => ['Session', 'Activity', 'Objective'][depth] ?? 'Task';

export const heightOf = ({ layout, scale, isOpen }: Lane): number =>
  isOpen ? (layout?.height ?? USUAL_HEIGHT) * scale : 0;

/**
 * Folds what is farthest from the action until the rest fits. The Activity gives way last, since it is at the
 * top: folding it would move everything. A chart that has just ended still counts, so a Task that comes and
 * goes does not make its parents open and shut.
 */
export function fitted(
  charts: Omit<Lane, 'isOpen' | 'scale'>[],
  room: { width: number; height: number },
  chosen: Record<number, boolean>,
): Lane[] {
  const innermost = charts.findLastIndex(({ level }) => !level?.ending);
  const largest = clamp(room.height / USUAL_ROOM_HEIGHT, 1, LARGEST_SCALE);
  const lanes = charts.map((chart): Lane => {
    const scale = Math.min(largest, (room.width - SIDE_MARGINS) / (chart.layout?.width ?? 1));
    const [isInnermost, isLegible] = [chart.depth === innermost, scale >= SMALLEST_SCALE];
    const spareHeight = room.height - charts.length * NARROW_FOLDED_HEIGHT;
    const isWorthOpening =
      room.width < NARROW_WIDTH
        ? isInnermost && isLegible && (chart.layout?.height ?? Infinity) * scale <= spareHeight
        : isInnermost || (chart.depth > 0 && isLegible);
    return {
      isOpen: chosen[chart.depth] ?? isWorthOpening,
      scale: Math.max(SMALLEST_SCALE, scale),
      ...chart,
    };
  });
  const fits = (): boolean =>
    lanes.reduce((sum, lane) => sum + FOLDED_HEIGHT + heightOf(lane), 0) <= room.height;
  // No lane folds so that the others may be larger than life.
  if (!fits()) for (const lane of lanes) lane.scale = Math.min(1, lane.scale);
  const [, activity] = lanes;
  const farthestFirst = [...lanes.slice(2, innermost), ...lanes.slice(innermost + 1).reverse()];
  for (const lane of innermost > 1 ? [...farthestFirst, activity] : farthestFirst) {
    if (fits()) break;
    lane.isOpen = chosen[lane.depth] ?? false;
  }
  return lanes;
}
