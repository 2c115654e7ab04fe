import { type BufferGeometry, Color } from 'three';
import { surfaceOf } from '../../../../wasm/detour-tile.ts';
import { NavFlag } from '../../../atlas/geometry.ts';
import type { Point } from '../../../atlas/space.ts';
import { type Corner, Facets, scatter } from './facets.ts';

const PIECE_YARDS = 70;
const OVERLAY_ALPHA = 0.28;

const COLOURS = {
  ground: {
    [NavFlag.ground]: 0x9aa68c,
    [NavFlag.steep]: 0x948b7e,
    [NavFlag.water]: 0x4a9acb,
    [NavFlag.harmful]: 0xe8621e,
  },
  overlay: {
    [NavFlag.ground]: 0x35e0ff,
    [NavFlag.steep]: 0xffd23c,
    [NavFlag.water]: 0x4a6bff,
    [NavFlag.harmful]: 0xff3c3c,
  },
};

/** A Detour tile's surface, measured from `origin`, in pieces so that those out of view cost nothing. */
export function navmeshPieces(tile: Uint8Array, origin: Point, use: keyof typeof COLOURS): BufferGeometry[] {
  const pieces = new Map<number, Facets>();
  const colour = new Color();
  for (const flag of Object.values(NavFlag)) {
    const surface = surfaceOf(tile, flag);
    const cornerAt = (at: number): Corner => [
      surface[at] - origin.x,
      surface[at + 1] - origin.y,
      surface[at + 2],
    ];
    for (let at = 0; at < surface.length; at += 9) {
      const corners = [cornerAt(at), cornerAt(at + 3), cornerAt(at + 6)];
      const key = 64 * Math.floor(corners[0][0] / PIECE_YARDS) + Math.floor(corners[0][1] / PIECE_YARDS);
      const piece = pieces.get(key) ?? new Facets();
      pieces.set(key, piece);
      colour.set(COLOURS[use][flag]).multiplyScalar(0.94 + 0.12 * scatter(at));
      piece.add(corners, colour, use === 'overlay' ? OVERLAY_ALPHA : 1);
    }
  }
  return [...pieces.values()].flatMap((piece) => piece.finish() ?? []);
}
