import { LRUCache } from 'lru-cache';
import type { Row } from '../../../gateway/topics/rows.ts';
import { createPad } from '../ground/sheet.ts';
import type { Spot } from '../viewport.ts';
import type { Pen } from './pen.ts';

const RIM_PIXELS = 1;

const stamps = new LRUCache<string, ImageBitmap>({ max: 200, dispose: (bitmap) => bitmap.close() });

/** A dot for the living, a ring for a ghost and a cross for a corpse. */
function cut(life: Row['life'], colour: string, rim: string, radius: number): ImageBitmap {
  const side = Math.ceil(2 * (radius + 2 * RIM_PIXELS) * devicePixelRatio);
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

/** Copying a small bitmap is what lets thousands be drawn in a frame. */
export function stamp(
  { canvas, view, palette }: Pen,
  { x, y }: Spot,
  life: Row['life'],
  colour: string,
  radius: number,
): void {
  const key = `${life} ${colour} ${radius} ${devicePixelRatio}`;
  let bitmap = stamps.get(key);
  if (!bitmap) {
    bitmap = cut(life, colour, palette.panel, radius);
    stamps.set(key, bitmap);
  }
  const side = bitmap.width / devicePixelRatio;
  canvas.drawImage(bitmap, view.across(y) - side / 2, view.down(x) - side / 2, side, side);
}
