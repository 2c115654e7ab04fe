import { type IconName, PATHS } from '../../ui/icon.tsx';
import { type Palette, withAlpha } from '../../ui/theme.ts';
import type { Thing } from '../things.ts';
import type { Spot, Viewport } from '../viewport.ts';
import { Lettering } from './lettering.ts';

const ICON_GRID = 16;
const FULL_TURN = 2 * Math.PI;

interface Stroke {
  colour: string;
  width?: number;
  dashes?: number[];
  /** Of a darker or lighter line beneath it. */
  casing?: boolean;
}

const shapes = new Map<string, Path2D>();

/** Draws one frame in the world's coordinates, and notes what it has drawn that can be pointed at. */
export class Pen {
  readonly canvas: CanvasRenderingContext2D;
  readonly view: Viewport;
  readonly palette: Palette;
  readonly things: Thing[] = [];
  readonly labels: Lettering;

  constructor(canvas: CanvasRenderingContext2D, view: Viewport, palette: Palette) {
    this.canvas = canvas;
    this.view = view;
    this.palette = palette;
    this.labels = new Lettering(view);
    canvas.resetTransform();
    canvas.scale(devicePixelRatio, devicePixelRatio);
    canvas.clearRect(0, 0, view.width, view.height);
    canvas.lineJoin = canvas.lineCap = 'round';
  }

  line(points: readonly Spot[], { colour, width = 1, dashes = [], casing }: Stroke): void {
    const { canvas, view } = this;
    canvas.beginPath();
    // From the far end, so that the dashes stay where they are while the near one moves.
    for (const { x, y } of points.toReversed()) canvas.lineTo(view.across(y), view.down(x));
    canvas.setLineDash(dashes);
    if (casing) this.#stroke(withAlpha(this.palette.panel, 0.6), width + 2.5);
    this.#stroke(colour, width);
    canvas.setLineDash([]);
  }

  circle(
    { x, y }: Spot,
    radius: number,
    { fill, colour, width = 1, dashes = [] }: Partial<Stroke> & { fill?: string },
  ): void {
    const { canvas, view } = this;
    canvas.beginPath();
    canvas.arc(view.across(y), view.down(x), radius, 0, FULL_TURN);
    if (fill) this.#fill(fill);
    if (!colour) return;
    canvas.setLineDash(dashes);
    this.#stroke(colour, width);
    canvas.setLineDash([]);
  }

  /** That share of a ring, clockwise from the top. */
  gauge({ x, y }: Spot, radius: number, share: number, colour: string): void {
    const { canvas, view } = this;
    this.circle({ x, y }, radius, { colour: withAlpha(this.palette.panel, 0.75), width: 3 });
    canvas.beginPath();
    canvas.arc(view.across(y), view.down(x), radius, -FULL_TURN / 4, (share - 0.25) * FULL_TURN);
    this.#stroke(colour, 1.8);
  }

  /** An SVG path on a grid of 16, whose top points along `facing`. With a `fill` it is edged, and else stroked. */
  shape(
    path: string,
    at: Spot,
    size: number,
    paint: { colour: string; fill?: string; width?: number; facing?: number; drop?: number },
  ): void {
    const { canvas, view } = this;
    const { colour, fill, width = 1.5, facing = 0, drop = 0 } = paint;
    const shape = shapes.get(path) ?? new Path2D(path);
    shapes.set(path, shape);
    canvas.save();
    canvas.translate(view.across(at.y), view.down(at.x) + drop);
    canvas.rotate(-facing);
    canvas.scale(size / ICON_GRID, size / ICON_GRID);
    canvas.translate(-ICON_GRID / 2, -ICON_GRID / 2);
    canvas.strokeStyle = colour;
    canvas.lineWidth = (width * ICON_GRID) / size;
    canvas.stroke(shape);
    if (fill) {
      canvas.fillStyle = fill;
      canvas.fill(shape, 'evenodd');
    }
    canvas.restore();
  }

  badge(icon: IconName, at: Spot, radius: number, colour: string): void {
    const { panel } = this.palette;
    this.circle(at, radius, { fill: withAlpha(panel, 0.9), colour: withAlpha(colour, 0.55) });
    this.shape(PATHS[icon], at, 1.4 * radius, { colour, width: 1.15 });
  }

  #stroke(colour: string, width: number): void {
    this.canvas.strokeStyle = colour;
    this.canvas.lineWidth = width;
    this.canvas.stroke();
  }

  #fill(colour: string): void {
    this.canvas.fillStyle = colour;
    this.canvas.fill();
  }
}
