import type { Spot, Viewport } from '../viewport.ts';

const MOST_LABELS = 140;
const GAP_PIXELS = 3;

/** Where labels would overlap, the earlier of these stays. */
export const Rank = { selected: 0, plan: 1, zone: 2, bot: 3, foe: 4, landmark: 5, area: 6, unit: 7 } as const;

interface Label {
  text: string;
  at: Spot;
  /** The radius in pixels of what it names, beside which it goes. Without it, it is written on the spot. */
  clear?: number;
  rank: number;
  colour: string;
  size?: number;
  style?: keyof typeof FONT_STYLES;
}

/** A middle, and half a width and a height. */
type Box = [x: number, y: number, halfWidth: number, halfHeight: number];

const FONT_STYLES = { plain: '500', strong: '650', spaced: '650', slanted: 'italic 500' };
/** Below, above, right and left. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a[0] - b[0]) < a[2] + b[2] && Math.abs(a[1] - b[1]) < a[3] + b[3];

/** The labels of one frame. They are written last, where they hide neither each other nor what matters. */
export class Lettering {
  readonly #view: Viewport;
  readonly #labels: Label[] = [];
  readonly #figures: Box[] = [];

  constructor(view: Viewport) {
    this.#view = view;
  }

  add(label: Label): void {
    this.#labels.push(label);
  }

  keepOff({ x, y }: Spot, radius: number, drop = 0): void {
    this.#figures.push([this.#view.across(y), this.#view.down(x) + drop, radius, radius]);
  }

  write(canvas: CanvasRenderingContext2D, family: string, halo: string): void {
    const written: Box[] = [];
    const isFree = (box: Box): boolean => !written.some((other) => overlap(box, other));
    const labels = this.#labels.sort((a, b) => a.rank - b.rank).slice(0, MOST_LABELS);
    canvas.textAlign = 'center';
    canvas.textBaseline = 'middle';
    canvas.strokeStyle = halo;
    canvas.lineWidth = 3;
    for (const { text, at, clear, rank, colour, size = 11, style = 'plain' } of labels) {
      canvas.font = `${FONT_STYLES[style]} ${size}px ${family}`;
      canvas.letterSpacing = style === 'spaced' ? '1.5px' : '0px';
      const [x, y] = [this.#view.across(at.y), this.#view.down(at.x)];
      const [halfWidth, halfHeight] = [canvas.measureText(text).width / 2 + GAP_PIXELS, size / 2 + 1];
      const boxes = (clear ? SIDES : [[0, 0]]).map(
        ([across, down]): Box => [
          x + across * (halfWidth + (clear ?? 0) + 1),
          y + down * (halfHeight + (clear ?? 0) + GAP_PIXELS),
          halfWidth,
          halfHeight,
        ],
      );
      const box =
        boxes.find(
          (each) => isFree(each) && !(clear && this.#figures.some((figure) => overlap(each, figure))),
        ) ?? (rank === Rank.selected ? boxes[0] : undefined);
      if (!box) continue;
      written.push(box);
      canvas.strokeText(text, box[0], box[1]);
      canvas.fillStyle = colour;
      canvas.fillText(text, box[0], box[1]);
    }
  }
}
