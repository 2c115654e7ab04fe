import type { TilePlace } from '../../../atlas/geometry.ts';
import { gridEdge, TILE_YARDS } from '../../../atlas/space.ts';
import type { SheetPlace } from '../../../gateway/map/sheet-formats.ts';

export const SHEET_PIXELS = 256;
/** Painted around a sheet and cut off, so that shadows cross its edges. */
export const APRON_PIXELS = 8;
export const PADDED_PIXELS = SHEET_PIXELS + 2 * APRON_PIXELS;

/** The land from above; the floors of a dungeon; or the navmesh, to lie over either. */
export type SheetKind = 'land' | 'plan' | 'navmesh';

/** All that the painter needs for one sheet. Below level 0, a sheet is a part of one tile. */
export interface Sheet extends SheetPlace {
  kind: SheetKind;
  isDark: boolean;
  /** Those that it shows a part of, or nearly. */
  tiles: TilePlace[];
  /** Of a dungeon: boxes around what can be walked on, and the height of the floor to show where they overlap. */
  floors?: number[][];
  floorZ?: number;
}

export type ToPainter =
  | { type: 'start'; base: string; token: string }
  | { type: 'paint'; id: number; sheet: Sheet }
  | { type: 'cancel'; id: number };

export type FromPainter = { id: number; bitmap: ImageBitmap } | { id: number; error: string };

export const heightsOf = (floors: number[][]): [lowest: number, highest: number] => [
  Math.min(...floors.map((box) => box[4])),
  Math.max(...floors.map((box) => box[5])),
];

export const yardsAcross = (level: number): number => TILE_YARDS * 2 ** level;

/** North is up, so a sheet's top is its highest x and its left its highest y. */
export interface Frame {
  top: number;
  left: number;
  pixelsPerYard: number;
}

export function frameOf({ level, row, column }: Omit<SheetPlace, 'map'>): Frame {
  const yards = yardsAcross(level);
  return {
    top: gridEdge(0) - row * yards,
    left: gridEdge(0) - column * yards,
    pixelsPerYard: SHEET_PIXELS / yards,
  };
}

export type Pad = OffscreenCanvasRenderingContext2D;

/** In ordinary memory, since a worker's pixels have to come back from the graphics card otherwise. */
export const createPad = (pixels: number): Pad =>
  new OffscreenCanvas(pixels, pixels).getContext('2d', { willReadFrequently: true }) as Pad;
