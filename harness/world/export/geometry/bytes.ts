import type { Box } from '../../../../src/atlas/import/geometry/placing.ts';
import type { Point } from '../../../../src/atlas/space.ts';

/** Text, or numbers as they lie in memory: little-endian, like the emulators' files. */
export type Piece = string | ArrayBufferView;

export const bytesOf = (pieces: Piece[]): Buffer =>
  Buffer.concat(
    pieces.map((piece) =>
      typeof piece === 'string'
        ? Buffer.from(piece)
        : Buffer.from(piece.buffer, piece.byteOffset, piece.byteLength),
    ),
  );

export const u8 = (...values: number[]): Piece => Uint8Array.from(values);
export const u16 = (...values: number[]): Piece => Uint16Array.from(values);
export const u32 = (...values: number[]): Piece => Uint32Array.from(values);
export const f32 = (...values: number[]): Piece => Float32Array.from(values);
export const point = ({ x, y, z }: Point): Piece => f32(x, y, z);
export const corners = ({ low, high }: Box): Piece[] => [point(low), point(high)];
