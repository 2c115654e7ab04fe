// The bytes from which the page paints the ground. It uses this file too, so it imports nothing.

/** A sheet of level n is a square of 2ⁿ tiles a side. Its rows and columns are counted as theirs are. */
export interface SheetPlace {
  map: number;
  level: number;
  row: number;
  column: number;
}

export const COARSEST_LEVEL = 3;
export const RELIEF_CELLS = 128;
export const RELIEF_CORNERS = RELIEF_CELLS + 1;
export const RELIEF_BYTES = 4 * RELIEF_CORNERS ** 2 + 6 * RELIEF_CELLS ** 2;

/** A sheet's ground in 128 × 128 cells, row by row. */
export interface Relief {
  /** Of the corners; NaN where the atlas has no ground. */
  heights: Float32Array;
  /** The surface of the liquid in each cell, which may be below the ground. */
  levels: Float32Array;
  /** `LiquidKind` flags; 0 where there is none. */
  liquids: Uint8Array;
  /** How many models stand in each cell. */
  clutter: Uint8Array;
}

export function reliefIn(buffer: ArrayBuffer): Relief {
  const cells = RELIEF_CELLS ** 2;
  const levelsAt = 4 * RELIEF_CORNERS ** 2;
  return {
    heights: new Float32Array(buffer, 0, RELIEF_CORNERS ** 2),
    levels: new Float32Array(buffer, levelsAt, cells),
    liquids: new Uint8Array(buffer, levelsAt + 4 * cells, cells),
    clutter: new Uint8Array(buffer, levelsAt + 5 * cells, cells),
  };
}

/** The floats of one placement. With its model's own bounds, a small one can be drawn without the model. */
export const Prop = { model: 0, basis: 1, origin: 10, low: 13, high: 16, floats: 19 } as const;
