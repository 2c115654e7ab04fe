import { LiquidKind } from '../../../atlas/geometry.ts';
import { RELIEF_CELLS, RELIEF_CORNERS, type Relief } from '../../../gateway/map/sheet-formats.ts';
import { clamp } from '../../ui/clamp.ts';
import { type Inks, inksFor, light, tint } from './inks.ts';
import { APRON_PIXELS, frameOf, PADDED_PIXELS, type Pad, SHEET_PIXELS, type Sheet } from './sheet.ts';

/** The heights at which the land has each of its inks. */
const LAND_YARDS = [0, 50, 140, 280, 480];
const DEEP_YARDS = 14;
/** Between contour lines, by level from 0 down. From afar there are none. */
const CONTOUR_YARDS = [10, 5, 2.5, 2.5, 1, 1, 1];
/** Seen from afar, slopes are averaged away, so they are made steeper again. */
const STEEPER_EACH_LEVEL = 0.35;

/** Where a pixel of the padded sheet lies among the cells of its relief, along one axis. */
function cellsAlong(level: number, line: number): Float32Array {
  const share = 2 ** Math.min(0, level);
  const first = (line * share) % 1;
  return Float32Array.from(
    { length: PADDED_PIXELS },
    (_, pixel) => RELIEF_CELLS * (first + (share * (pixel - APRON_PIXELS + 0.5)) / SHEET_PIXELS),
  );
}

const cellAt = (cells: number): number => clamp(Math.floor(cells), 0, RELIEF_CELLS - 1);

/** The mean of two rises, held back where a curve would overshoot and dig a ditch at the foot of a cliff. */
const slopeBetween = (before: number, after: number): number =>
  before * after <= 0
    ? 0
    : Math.sign(after) * Math.min(Math.abs(before + after) / 2, 3 * Math.abs(before), 3 * Math.abs(after));

/** A smooth curve through a line of corners, which runs straight on where they end. */
function curveAt(values: Float32Array, start: number, stride: number, cells: number): number {
  const cell = cellAt(cells);
  const at = start + cell * stride;
  const b = values[at];
  const c = values[at + stride];
  const t = cells - cell;
  if (t < 0 || t > 1) return b + (c - b) * t;
  const a = cell > 0 && !Number.isNaN(values[at - stride]) ? values[at - stride] : 2 * b - c;
  const d =
    cell < RELIEF_CELLS - 1 && !Number.isNaN(values[at + 2 * stride]) ? values[at + 2 * stride] : 2 * c - b;
  const from = slopeBetween(b - a, c - b);
  const to = slopeBetween(c - b, d - c);
  return b + t * (from + t * (3 * (c - b) - 2 * from - to + t * (from + to - 2 * (c - b))));
}

function heightsOf({ heights }: Relief, rows: Float32Array, columns: Float32Array): Float32Array {
  const across = new Float32Array(RELIEF_CORNERS * PADDED_PIXELS);
  const last = Math.min(RELIEF_CELLS, cellAt(rows[PADDED_PIXELS - 1]) + 2);
  for (let row = Math.max(0, cellAt(rows[0]) - 1); row <= last; row++) {
    for (let x = 0; x < PADDED_PIXELS; x++)
      across[row * PADDED_PIXELS + x] = curveAt(heights, row * RELIEF_CORNERS, 1, columns[x]);
  }
  const padded = new Float32Array(PADDED_PIXELS ** 2);
  for (let y = 0; y < PADDED_PIXELS; y++) {
    for (let x = 0; x < PADDED_PIXELS; x++)
      padded[y * PADDED_PIXELS + x] = curveAt(across, x, PADDED_PIXELS, rows[y]);
  }
  return padded;
}

function setLand(colour: number[], { land }: Inks, height: number): void {
  let band = 0;
  while (band < land.length - 2 && height > LAND_YARDS[band + 1]) band++;
  tint(colour, land[band], 1);
  tint(
    colour,
    land[band + 1],
    clamp((height - LAND_YARDS[band]) / (LAND_YARDS[band + 1] - LAND_YARDS[band])),
  );
}

/** `rise` is that of the ground across the pixel, by which the shore is smoothed. */
function flood(colour: number[], inks: Inks, kind: number, depth: number, rise: number): void {
  const cover = clamp(0.5 + depth / (rise + 0.01));
  if (kind & LiquidKind.magma) tint(colour, inks.lava, cover);
  else if (kind & LiquidKind.slime) tint(colour, inks.slime, cover);
  else {
    tint(colour, inks.shallows, 0.92 * cover);
    tint(colour, inks.depths, 0.9 * cover * Math.sqrt(clamp(depth / DEEP_YARDS)));
  }
}

/** Returns the ground's height at each pixel of the padded sheet; NaN where there is none. */
export function paintRelief(pad: Pad, sheet: Sheet, relief: Relief): Float32Array {
  const { level } = sheet;
  const inks = inksFor(sheet.isDark);
  const { pixelsPerYard } = frameOf(sheet);
  const [rows, columns] = [cellsAlong(level, sheet.row), cellsAlong(level, sheet.column)];
  const heights = heightsOf(relief, rows, columns);
  const steeper = 1.25 + STEEPER_EACH_LEVEL * Math.max(0, level);
  const contourYards = CONTOUR_YARDS[-level];
  const image = new ImageData(SHEET_PIXELS, SHEET_PIXELS);
  const { data } = image;
  const colour = [0, 0, 0];
  for (let y = APRON_PIXELS, out = 0; y < APRON_PIXELS + SHEET_PIXELS; y++) {
    for (let x = APRON_PIXELS; x < APRON_PIXELS + SHEET_PIXELS; x++, out += 4) {
      const at = y * PADDED_PIXELS + x;
      const height = heights[at];
      if (Number.isNaN(height)) continue;
      const east = (heights[at + 1] - heights[at - 1]) / 2 || 0;
      const south = (heights[at + PADDED_PIXELS] - heights[at - PADDED_PIXELS]) / 2 || 0;
      const rise = Math.sqrt(east * east + south * south);
      const cell = cellAt(rows[y]) * RELIEF_CELLS + cellAt(columns[x]);
      setLand(colour, inks, height);
      tint(colour, inks.cliff, 0.85 * clamp(2 * (rise * pixelsPerYard - 0.55)));
      if (level > 0) tint(colour, inks.wood, 0.6 * clamp(relief.clutter[cell] / 2 ** (level - 0.5)));
      light(colour, inks, east * pixelsPerYard * steeper, south * pixelsPerYard * steeper);
      if (contourYards && rise > 0) {
        const pixelsOff = Math.abs(height - contourYards * Math.round(height / contourYards)) / rise;
        // Lines that would crowd together are left out.
        tint(
          colour,
          inks.contour,
          0.13 * clamp(1 - pixelsOff) * clamp(contourYards / rise / 4 - 1) * clamp(50 * rise * pixelsPerYard),
        );
      }
      if (relief.liquids[cell]) flood(colour, inks, relief.liquids[cell], relief.levels[cell] - height, rise);
      data[out] = colour[0];
      data[out + 1] = colour[1];
      data[out + 2] = colour[2];
      data[out + 3] = 255;
    }
  }
  pad.putImageData(image, 0, 0);
  return heights;
}
