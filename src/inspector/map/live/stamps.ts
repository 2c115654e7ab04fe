import { LRUCache } from 'lru-cache';
import type { Row } from '../../../gateway/topics/rows.ts';
import { createPad } from '../ground/sheet.ts';
import type { Token } from '../things.ts';
import type { Spot } from '../viewport.ts';
import type { Pen } from './pen.ts';

const RIM_PIXELS = 1;

const stamps = new LRUCache<string, ImageBitmap>({ max: 200, dispose: (bitmap) => bitmap.close() });

const sideOf = (radius: number): number => Math.ceil(2 * (radius + 2 * RIM_PIXELS) * devicePixelRatio);

/** A dot for the living, a ring for a ghost and a cross for a corpse. */
function cut(life: Row['life'], colour: string, rim: string, radius: number): ImageBitmap {
  const side = sideOf(radius);
  const pad = createPad(side);
  pad.translate(side / 2, side / 2);
  pad.scale(devicePixelRatio, devicePixelRatio);
  const shape = new Path2D(
    life === 'dead'
      ? `M${-radius} ${-radius}L${radius} ${radius}M${radius} ${-radius}L${-radius} ${radius}`
      : '',
  );
  if (life !== 'dead') shape.arc(0, 0, radius - 0.75, 0, 2 * Math.PI);
  pad.lineCap = 'round';
  pad.strokeStyle = rim;
  pad.lineWidth = 1.5 + 2 * RIM_PIXELS;
  pad.stroke(shape);
  pad.strokeStyle = colour;
  pad.fillStyle = life === 'alive' ? colour : rim;
  pad.lineWidth = 1.5;
  pad.fill(shape);
  pad.stroke(shape);
  return pad.canvas.transferToImageBitmap();
}

type Stamper = (at: Spot, life: Row['life'], token: Token) => void;

/** For one frame. Copying a small bitmap to whole pixels is what lets thousands be drawn in it. */
export function stamperOf({ canvas, view, palette }: Pen, radius: number): Stamper {
  const ratio = devicePixelRatio;
  const side = sideOf(radius);
  const atHand: Record<Row['life'], Partial<Record<Token, ImageBitmap>>> = { alive: {}, dead: {}, ghost: {} };
  const fetched = (life: Row['life'], colour: string): ImageBitmap => {
    const key = `${life} ${colour} ${radius} ${ratio}`;
    if (!stamps.has(key)) stamps.set(key, cut(life, colour, palette.panel, radius));
    return stamps.get(key) as ImageBitmap;
  };
  const cornerOf = (middle: number): number => Math.round(middle * ratio - side / 2) / ratio;
  return ({ x, y }, life, token) => {
    atHand[life][token] ??= fetched(life, palette[token]);
    canvas.drawImage(
      atHand[life][token],
      cornerOf(view.across(y)),
      cornerOf(view.down(x)),
      side / ratio,
      side / ratio,
    );
  };
}
