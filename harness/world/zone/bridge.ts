import type { Model } from '../../../src/atlas/geometry.ts';
import { around, box, type Face, LAYER_YARDS, modelOf, rectangle, type Span, solid } from './shapes.ts';

const WIDTH = around(0, 7);
const RAMP_YARDS = 20;
const DECK = 2 * LAYER_YARDS;
const RAIL_HEIGHT = 1.6;
const RAIL_WIDTH = 0.5;
const PIERS = 3;
const PIER_DEPTH = 20;
const FOOTING_LAYERS = 6;

/** A slab whose top slopes along x, from one height to another. */
const slab = (x: Span, y: Span, [from, to]: Span, thickness: number): Face[] =>
  solid(rectangle(x, y, from - thickness, to - thickness), rectangle(x, y, from, to));

function stretch(x: Span, heights: Span, layers: number): Face[] {
  const raised = (yards: number): Span => [heights[0] + yards, heights[1] + yards];
  return [
    ...Array.from({ length: layers }, (_, i) => slab(x, WIDTH, raised(-i * LAYER_YARDS), LAYER_YARDS)),
    ...WIDTH.map((y) => slab(x, around(y, RAIL_WIDTH), raised(RAIL_HEIGHT), RAIL_HEIGHT)),
  ].flat();
}

/** Along x, with both ends at height 0. The ramps are solid, so that nobody is wedged beneath them. */
export function bridgeModel(lengthYards: number): Model {
  const [start, end] = around(0, lengthYards);
  const span = lengthYards - 2 * RAMP_YARDS;
  const piers = Array.from({ length: PIERS }, (_, i) =>
    box(around(span * ((i + 1) / (PIERS + 1) - 0.5), 1.2), WIDTH, [-PIER_DEPTH, DECK - LAYER_YARDS]),
  );
  return modelOf([
    ...stretch([start, start + RAMP_YARDS], [0, DECK], FOOTING_LAYERS),
    ...stretch(around(0, span), [DECK, DECK], 1),
    ...stretch([end - RAMP_YARDS, end], [DECK, 0], FOOTING_LAYERS),
    ...piers.flat(),
  ]);
}
