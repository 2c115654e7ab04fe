import type { Model } from '../../../atlas/geometry.ts';
import { clamp } from '../../ui/clamp.ts';
import { css, type Inks, inksFor, light, mixed, tint } from './inks.ts';
import type { Prop } from './props.ts';
import {
  APRON_PIXELS,
  createPad,
  type Frame,
  frameOf,
  PADDED_PIXELS,
  type Pad,
  type Sheet,
} from './sheet.ts';

/** Models are drawn this much finer and scaled down, which smooths their edges. */
const FINER = 2;
const SIDE = PADDED_PIXELS * FINER;
/** A drop of this much is outlined. */
const LEDGE_YARDS = 1;
/** The slopes of anything wider are taken for a roof. */
const BUILDING_RADIUS_YARDS = 5;
const ROOF_SLOPE = 0.2;

/** What is seen from straight above: the height and the colour of the highest model at each pixel. */
interface Overhead {
  heights: Float32Array;
  image: ImageData;
}

function fillTriangle(
  { heights, image: { data } }: Overhead,
  points: Float32Array,
  a: number,
  b: number,
  c: number,
  inkOf: (east: number, south: number) => number[],
): void {
  const ax = points[a];
  const ay = points[a + 1];
  const bx = points[b] - ax;
  const by = points[b + 1] - ay;
  const cx = points[c] - ax;
  const cy = points[c + 1] - ay;
  const area = bx * cy - by * cx;
  const left = Math.max(0, Math.ceil(ax + Math.min(0, bx, cx)));
  const right = Math.min(SIDE - 1, ax + Math.max(0, bx, cx));
  const top = Math.max(0, Math.ceil(ay + Math.min(0, by, cy)));
  const bottom = Math.min(SIDE - 1, ay + Math.max(0, by, cy));
  if (left > right || top > bottom || Math.abs(area) < 1e-3) return;
  const bz = points[b + 2] - points[a + 2];
  const cz = points[c + 2] - points[a + 2];
  const ink = inkOf((bz * cy - cz * by) / area, (cz * bx - bz * cx) / area);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const toB = ((x - ax) * cy - (y - ay) * cx) / area;
      const toC = ((y - ay) * bx - (x - ax) * by) / area;
      const height = points[a + 2] + toB * bz + toC * cz;
      const at = y * SIDE + x;
      if (toB < 0 || toC < 0 || toB + toC > 1 || height <= heights[at]) continue;
      heights[at] = height;
      data[4 * at] = ink[0];
      data[4 * at + 1] = ink[1];
      data[4 * at + 2] = ink[2];
      data[4 * at + 3] = 255;
    }
  }
}

function addModel(
  overhead: Overhead,
  frame: Frame,
  inks: Inks,
  { basis, origin, radiusYards }: Prop,
  { vertices, triangles }: Model,
): void {
  const scale = frame.pixelsPerYard * FINER;
  const points = new Float32Array(vertices.length);
  const along = (axis: number, at: number): number =>
    basis[3 * axis] * vertices[at] +
    basis[3 * axis + 1] * vertices[at + 1] +
    basis[3 * axis + 2] * vertices[at + 2] +
    origin[axis];
  for (let at = 0; at < vertices.length; at += 3) {
    points[at] = (frame.left - along(1, at)) * scale + APRON_PIXELS * FINER;
    points[at + 1] = (frame.top - along(0, at)) * scale + APRON_PIXELS * FINER;
    points[at + 2] = along(2, at);
  }
  const colour = [0, 0, 0];
  const inkOf = (east: number, south: number): number[] => {
    const isRoof =
      radiusYards > BUILDING_RADIUS_YARDS && (east ** 2 + south ** 2) * scale ** 2 > ROOF_SLOPE ** 2;
    tint(colour, isRoof ? inks.roof : inks.stone, 1);
    light(colour, inks, east * scale, south * scale);
    return colour;
  };
  for (let at = 0; at < triangles.length; at += 3)
    fillTriangle(overhead, points, 3 * triangles[at], 3 * triangles[at + 1], 3 * triangles[at + 2], inkOf);
}

function outline({ heights, image: { data } }: Overhead, ledgeYards: number): void {
  for (let at = SIDE; at < SIDE * (SIDE - 1); at++) {
    if (data[4 * at + 3] === 0) continue;
    const lowest = Math.min(heights[at - 1], heights[at + 1], heights[at - SIDE], heights[at + SIDE]);
    if (heights[at] - lowest < ledgeYards) continue;
    for (let channel = 0; channel < 3; channel++) data[4 * at + channel] *= 0.6;
  }
}

function paintModels(
  pad: Pad,
  frame: Frame,
  inks: Inks,
  placed: [Prop, Model][],
  ground: Float32Array,
): void {
  const overhead = { heights: new Float32Array(SIDE ** 2), image: new ImageData(SIDE, SIDE) };
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const height = ground[Math.floor(y / FINER) * PADDED_PIXELS + Math.floor(x / FINER)];
      overhead.heights[y * SIDE + x] = Number.isNaN(height) ? Number.NEGATIVE_INFINITY : height;
    }
  }
  for (const [prop, model] of placed) addModel(overhead, frame, inks, prop, model);
  outline(overhead, Math.max(LEDGE_YARDS, 1 / frame.pixelsPerYard));
  const fine = createPad(SIDE);
  fine.putImageData(overhead.image, 0, 0);
  pad.save();
  pad.shadowColor = css(inks.shade, 0.5);
  pad.shadowBlur =
    pad.shadowOffsetX =
    pad.shadowOffsetY =
      Math.min(APRON_PIXELS / 2.5, 1.5 * frame.pixelsPerYard);
  pad.drawImage(fine.canvas, -APRON_PIXELS, -APRON_PIXELS, PADDED_PIXELS, PADDED_PIXELS);
  pad.restore();
}

/** `ground` is the height at each pixel of the padded sheet, and hides what is buried. */
export function paintProps(
  pad: Pad,
  sheet: Sheet,
  props: Prop[],
  models: Map<number, Model | undefined>,
  ground: Float32Array,
): void {
  const frame = frameOf(sheet);
  const inks = inksFor(sheet.isDark);
  const placed = props.flatMap((prop): [Prop, Model][] => {
    const model = prop.drawnAs === 'model' && models.get(prop.model);
    return model ? [[prop, model]] : [];
  });
  if (placed.length > 0) paintModels(pad, frame, inks, placed, ground);

  const disc = (x: number, y: number, radius: number, colour: string): void => {
    pad.beginPath();
    pad.arc(x, y, radius, 0, 2 * Math.PI);
    pad.fillStyle = colour;
    pad.fill();
  };
  const padded = (pixel: number): number => clamp(Math.floor(pixel) + APRON_PIXELS, 0, PADDED_PIXELS - 1);
  const sunlit = css(mixed(inks.canopy, inks.sun, 0.25), 0.6);
  for (const { drawnAs, middle, topZ, radiusYards } of props) {
    const x = (frame.left - middle.y) * frame.pixelsPerYard;
    const y = (frame.top - middle.x) * frame.pixelsPerYard;
    const radius = radiusYards * frame.pixelsPerYard;
    if (drawnAs === 'model' || topZ < ground[padded(y) * PADDED_PIXELS + padded(x)]) continue;
    disc(x + 0.25 * radius, y + 0.25 * radius, radius, css(inks.shade, 0.22));
    if (drawnAs === 'dot') disc(x, y, 0.8 * radius, css(inks.stone, 0.8));
    else {
      disc(x, y, radius, css(inks.canopy, 0.85));
      disc(x - 0.2 * radius, y - 0.2 * radius, 0.6 * radius, sunlit);
    }
  }
}
