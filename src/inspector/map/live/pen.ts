import { type IconName, PATHS } from '../../ui/icon.tsx';
import { type Palette, withAlpha } from '../../ui/theme.ts';
import type { Thing } from '../things.ts';
import type { Spot, Viewport } from '../viewport.ts';

const MOST_LABELS = 140;
const ICON_GRID = 16;
const FULL_TURN = 2 * Math.PI;

/** Where labels would overlap, the earlier of these stays. */
export const Rank = { selected: 0, plan: 1, zone: 2, bot: 3, foe: 4, landmark: 5, area: 6, unit: 7 } as const;

interface Label {
  text: string;
  at: Spot;
  /** How many pixels its middle is below `at`. */
  drop: number;
  rank: number;
  colour: string;
  size?: number;
  style?: 'plain' | 'strong' | 'spaced' | 'slanted';
}

interface Stroke {
  colour: string;
  width?: number;
  dashes?: number[];
  /** Of a darker or lighter line beneath it. */
  casing?: boolean;
}

const FONT_STYLES = { plain: '500', strong: '650', spaced: '650', slanted: 'italic 500' };

const shapes = new Map<string, Path2D>();

/** Draws one frame in the world's coordinates, and notes what it has drawn that can be pointed at. */
export class Pen {
  readonly canvas: CanvasRenderingContext2D;
  readonly view: Viewport;
  readonly palette: Palette;
  readonly things: Thing[] = [];
  readonly #family: string;
  readonly #labels: Label[] = [];

  constructor(canvas: CanvasRenderingContext2D, view: Viewport, palette: Palette, family: string) {
    this.canvas = canvas;
    this.view = view;
    this.palette = palette;
    this.#family = family;
    canvas.resetTransform();
    canvas.scale(devicePixelRatio, devicePixelRatio);
    canvas.clearRect(0, 0, view.width, view.height);
    canvas.lineJoin = canvas.lineCap = 'round';
    canvas.textAlign = 'center';
    canvas.textBaseline = 'middle';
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

  label(label: Label): void {
    this.#labels.push(label);
  }

  /** Writes the labels that there is room for, over all else. */
  finish(): void {
    const { canvas, view } = this;
    const taken: { x: number; y: number; width: number; size: number }[] = [];
    for (const { text, at, drop, colour, size = 11, style = 'plain' } of this.#labels
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_LABELS)) {
      const [x, y] = [view.across(at.y), view.down(at.x) + drop];
      canvas.font = `${FONT_STYLES[style]} ${size}px ${this.#family}`;
      canvas.letterSpacing = style === 'spaced' ? '1.5px' : '0px';
      const width = canvas.measureText(text).width + 6;
      if (
        taken.some(
          (other) =>
            2 * Math.abs(other.x - x) < other.width + width &&
            2 * Math.abs(other.y - y) < other.size + size + 4,
        )
      )
        continue;
      taken.push({ x, y, width, size });
      canvas.strokeStyle = withAlpha(this.palette.panel, 0.8);
      canvas.lineWidth = 3;
      canvas.strokeText(text, x, y);
      canvas.fillStyle = colour;
      canvas.fillText(text, x, y);
    }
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
