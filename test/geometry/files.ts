import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { bytesOf, f32, u8, u16, u32 } from '../../harness/world/export/geometry/bytes.ts';
import { DataFolder } from '../../src/atlas/import/data-folder.ts';
import { openGeometry } from '../../src/atlas/import/geometry/open-geometry.ts';
import { gridEdge } from '../../src/atlas/space.ts';

// Files as the emulators' own tools write them, with what botsys's writer never does.

export const HEIGHTS = 129 * 129 + 128 * 128;

export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'botsys-geometry-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (bytes) writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

export async function readFolder(folder, maps = [0, 1, 36]) {
  const leftOut = {};
  const geometry = await openGeometry(new DataFolder(folder), new Set(maps), (what) => {
    leftOut[what] = (leftOut[what] ?? 0) + 1;
  });
  const [tiles, models] = [[], []];
  for await (const tile of geometry.tiles) tiles.push(tile);
  for await (const model of geometry.models) models.push(model);
  const tileAt = (...place) => tiles.find(({ map, gridX, gridY }) => `${[map, gridX, gridY]}` === `${place}`);
  return { ...geometry, tiles, models, leftOut, tileAt };
}

export const heightPart = (flags, low, high, values = new Uint8Array()) =>
  bytesOf(['MHGT', u32(flags), f32(low, high), values]);

export function terrainFile({ heights = heightPart(1, 40, 40), liquid, holes, version = 'z1.4' } = {}) {
  const build = version === 'z1.5' ? [u32(5875)] : [];
  const parts = [heights, liquid, holes];
  let end = 40 + 4 * build.length;
  const extents = parts.map((part) => {
    end += part?.length ?? 0;
    return part ? u32(end - part.length, part.length) : u32(0, 0);
  });
  return bytesOf([`MAPS${version}`, ...build, u32(0, 0), ...extents, ...parts.filter(Boolean)]);
}

/** A tile with 64-bit links and, for each of `areas`, the same triangle: 9 yards long, and `riseYards` high. */
export function navmeshFile({ version = 8, areas = [1], gridX = 31, gridY = 31, riseYards = 0 } = {}) {
  const [x, y] = [gridEdge(gridX + 1), gridEdge(gridY + 1)];
  const { length } = areas;
  const tile = bytesOf([
    u32(0x444e4156, 7, 0, 0, 0, 0, length, 3, 3, length, 0, length, 0, 0, 0),
    f32(1.6, 0.5, 1, y, 0, x, gridEdge(gridY), 99, gridEdge(gridX), 1),
    f32(y, 40, x, y, 40 + riseYards, x + 9, y + 9, 40, x),
    ...areas.flatMap((area) => [u32(0), u16(0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1), u8(3, area)]),
    Buffer.alloc(3 * 16),
    ...areas.flatMap((_, i) => [u32(0, i), u8(0, 1, 0, 0)]),
    ...areas.map(() => u8(0, 1, 2, 0)),
  ]);
  return bytesOf([u32(0x4d4d4150, 7, version, tile.length, 1), tile]);
}

const HIERARCHY = [f32(0, 0, 0, 1, 1, 1), u32(3, 3 << 30, 1, 0, 1, 0)];
export const CORNERS = [0, 0, 0, 1, 0, 0, 0, 1, 0];

/** A room of one triangle, with a pool of 2 × 1 cells or without. */
export const room = ({ pool = false, triangle = [0, 1, 2] } = {}) => [
  Buffer.alloc(32),
  ...['VERT', u32(40, 3), f32(...CORNERS), 'TRIM', u32(16, 1, ...triangle), 'MBIH', ...HIERARCHY, 'LIQU'],
  ...(pool ? [u32(46, 2, 1), f32(0, 0, 0), u32(1), new Float32Array(6), u8(0, 0)] : [u32(0)]),
];

export const EMPTY_ROOM = [Buffer.alloc(32), 'VERT', u32(4, 0)];

export const modelFile = (rooms = [room()], version = 'VMAP_7.0') =>
  bytesOf([version, 'WMOD', u32(8, 0), 'GMOD', u32(rooms.length), ...rooms.flat(), 'GBIH', ...HIERARCHY]);

/** A spawn that fills 10 yards on each side of a world point. */
export function spawn(id, name, [x, y, z], { degrees = [0, 0, 0], scale = 1 } = {}) {
  const at = [gridEdge(0) - x, gridEdge(0) - y, z];
  const box = [-10, 10].flatMap((yards) => at.map((value) => value + yards));
  return [u32(4), u16(0), u32(id), f32(...at, ...degrees, scale, ...box), u32(name.length), name];
}

const listed = (spawns) => spawns.flatMap((each, index) => [...each, u32(index)]);

export const spawnsFile = (spawns, version = 'VMAP_7.0') =>
  bytesOf([version, u32(spawns.length), ...listed(spawns)]);

export const treeFile = (globalSpawns = [], version = 'VMAP_7.0') =>
  bytesOf([
    ...[version, u8(globalSpawns.length === 0 ? 1 : 0), 'NODE', ...HIERARCHY, 'GOBJ'],
    ...(version === 'VMAP_4.0' ? globalSpawns.flat() : listed(globalSpawns)),
  ]);

const list = (values, perItem = 1) => [u32(values.length / perItem), values];

const zeroMesh = (scale) => [
  ...list(
    Float32Array.from(CORNERS, (value) => value * scale),
    3,
  ),
  ...list(Uint32Array.of(0, 1, 2), 3),
];

export const ZERO_ROCK = [u8(0), ...zeroMesh(1), u32(1), Buffer.alloc(40)];

export const ZERO_BATHHOUSE = [
  ...[u8(1), u32(7, 1, 0, 0), u8(1), u32(1, 1), f32(0, 0, 0), u16(1), u8(1)],
  ...[
    ...list(new Float32Array(4)),
    ...list(u8(0)),
    ...zeroMesh(5),
    ...list(u16(0)),
    u32(1),
    Buffer.alloc(40),
  ],
];

/** `wet` gives some cells a kind; the surface rises by a yard with each column of corners. */
export function zeroTileFile({ hasTerrain = true, wet = {}, models = [], spawns = [], version = 1 } = {}) {
  const sized = (count) => (hasTerrain ? count : 0);
  const kinds = Uint8Array.from({ length: sized(128 * 128) }, (_, cell) => wet[cell] ?? 0);
  return bytesOf([
    ...['MNG0', u32(version, 0, 0), u8(+hasTerrain, +!hasTerrain)],
    ...list(new Float32Array(sized(129 * 129)).fill(1)),
    ...list(new Float32Array(sized(128 * 128)).fill(2)),
    ...[new Uint16Array(256).fill(3, 0, 1), new Uint16Array(256), u8(+hasTerrain)],
    ...list(Float32Array.from({ length: sized(129 * 129) }, (_, corner) => corner % 129)),
    ...[kinds, kinds, Uint16Array.from(kinds), kinds.map((kind) => +(kind === 2))].flatMap((each) =>
      list(each),
    ),
    ...[u32(models.length), ...models.flat(), u32(spawns.length)],
    ...spawns.flatMap(([model, x, y]) => [
      f32(x, y, 0, 0, -1, 0, 1, 0, 0, 0, 0, 1, 2, x - 10, y - 10, 0, x + 10, y + 10, 9),
      u32(model, 0),
    ]),
  ]);
}
