import { Bytes, Link } from './detour-tile.ts';

import { LINKS_PER_PORTAL, PORTAL_BYTES } from './mesh-piece.ts';
import type { Piece, WindowTile } from './mesh-pool.ts';

/** Detour's own tolerance, both across a border and along it. */
const SLACK_YARDS = 0.01;
/** Detour's numbers for the sides of a tile that face +y and +x. The opposite side is 4 more. */
export const SIDES = { y: 0, x: 2 } as const;
export const OPPOSITE = 4;

/** A polygon's edge on the border of its tile. `from` and `to` are measured along the border. */
export interface BorderEdge {
  across: number;
  from: number;
  to: number;
  fromZ: number;
  toZ: number;
  low: number;
  high: number;
}

interface Portal extends BorderEdge {
  polygon: number;
  firstLink: number;
  links: number;
}

function portalsOn(heap: DataView, pieces: (Piece | undefined)[], side: number): Portal[] {
  const [across, along] = side % OPPOSITE === SIDES.y ? [0, 8] : [8, 0];
  const portals: Portal[] = [];
  for (const piece of pieces) {
    if (!piece) continue;
    for (let at = piece.portals; at < piece.end; at += PORTAL_BYTES) {
      const firstLink = heap.getUint32(at, true);
      if (heap.getUint8(firstLink + Link.side) !== side) continue;
      const a = heap.getUint32(at + 4, true);
      const b = heap.getUint32(at + 8, true);
      const from = heap.getFloat32(a + along, true);
      const to = heap.getFloat32(b + along, true);
      portals.push({
        polygon: piece.reference | heap.getUint32(at + 12, true),
        firstLink,
        links: 0,
        across: heap.getFloat32(a + across, true),
        from,
        to,
        fromZ: heap.getFloat32(a + 4, true),
        toZ: heap.getFloat32(b + 4, true),
        low: Math.min(from, to),
        high: Math.max(from, to),
      });
    }
  }
  return portals;
}

const shareAt = ({ from, to }: BorderEdge, along: number): number => (along - from) / (to - from);
const heightAt = (portal: BorderEdge, along: number): number =>
  portal.fromZ + (portal.toZ - portal.fromZ) * shareAt(portal, along);

function lead(heap: DataView, portal: Portal, { polygon }: Portal, low: number, high: number): void {
  if (portal.links === LINKS_PER_PORTAL) return;
  const link = portal.firstLink + Bytes.link * (LINKS_PER_PORTAL - ++portal.links);
  const a = Math.round(255 * shareAt(portal, low));
  const b = Math.round(255 * shareAt(portal, high));
  heap.setInt32(link + Link.target, polygon, true);
  heap.setUint8(link + Link.low, Math.min(a, b));
  heap.setUint8(link + Link.high, Math.max(a, b));
}

/** Detour's rule: two edges are joined if they overlap, and come within two climbs of each other. */
export function climbBetween(a: BorderEdge, b: BorderEdge): number {
  const low = Math.max(a.low, b.low);
  const high = Math.min(a.high, b.high);
  if (high - low < 2 * SLACK_YARDS || Math.abs(a.across - b.across) > SLACK_YARDS)
    return Number.POSITIVE_INFINITY;
  const lowGap = heightAt(a, low) - heightAt(b, low);
  const highGap = heightAt(a, high) - heightAt(b, high);
  return lowGap * highGap < 0 ? 0 : Math.min(Math.abs(lowGap), Math.abs(highGap)) / 2;
}

function joinTiles(heap: DataView, tile: WindowTile, next: WindowTile, side: number): void {
  const others = portalsOn(heap, next.pieces, side + OPPOSITE);
  if (others.length === 0) return;
  for (const a of portalsOn(heap, tile.pieces, side)) {
    for (const b of others) {
      if (b.low >= a.high || a.low >= b.high) continue;
      const low = Math.max(a.low, b.low);
      const high = Math.min(a.high, b.high);
      const climbYards = climbBetween(a, b);
      if (climbYards <= next.climbYards) lead(heap, a, b, low, high);
      if (climbYards <= tile.climbYards) lead(heap, b, a, low, high);
    }
  }
}

/** Points the seams at the pieces that are in the window, and the rest, with the portals, at nothing. */
function joinPieces(heap: DataView, { pieces }: WindowTile): void {
  for (const piece of pieces) {
    if (!piece) continue;
    for (const seam of piece.seams) {
      const reference = pieces[seam.part]?.reference ?? 0;
      if (reference === seam.reference) continue;
      seam.reference = reference;
      const { links } = seam;
      for (let i = 0; i < links.length; i += 2)
        heap.setInt32(links[i] + Link.target, reference && reference | links[i + 1], true);
    }
    for (let at = piece.portals; at < piece.end; at += PORTAL_BYTES) {
      const firstLink = heap.getUint32(at, true);
      for (let i = 0; i < LINKS_PER_PORTAL; i++)
        heap.setInt32(firstLink + Bytes.link * i + Link.target, 0, true);
    }
  }
}

/**
 * Sets every link that leaves a piece of the window. A search then sees exactly the window, with its links
 * in one order, whatever else is loaded. Detour's own links between tiles are in the order of loading.
 */
export function sew(heap: DataView, window: WindowTile[]): void {
  for (const tile of window) joinPieces(heap, tile);
  for (const tile of window) {
    for (const next of window) {
      const rows = tile.gridX - next.gridX;
      const columns = tile.gridY - next.gridY;
      if (rows === 1 && columns === 0) joinTiles(heap, tile, next, SIDES.x);
      if (rows === 0 && columns === 1) joinTiles(heap, tile, next, SIDES.y);
    }
  }
}
