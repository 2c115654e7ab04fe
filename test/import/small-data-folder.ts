import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const words = (...values) => Buffer.from(Int32Array.from(values).buffer);
export const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);
const float = (value) => floats(value).readInt32LE();

/** Each row gives its values by column; the rest are 0. */
export function dbcFile(columns, rows, rowBytes = columns * 4) {
  let texts = '\0';
  const body = rows.map((row) => {
    const bytes = Buffer.alloc(rowBytes);
    for (const [column, value] of Object.entries(row)) {
      bytes.writeInt32LE(typeof value === 'string' ? Buffer.byteLength(texts) : value, column * 4);
      if (typeof value === 'string') texts += `${value}\0`;
    }
    return bytes;
  });
  const header = words(rows.length, columns, rowBytes, Buffer.byteLength(texts));
  return Buffer.concat([Buffer.from('WDBC'), header, ...body, Buffer.from(texts)]);
}

export const heightPart = (flags, low, high, values = new Uint8Array()) =>
  Buffer.concat([Buffer.from('MHGT'), words(flags), floats(low, high), Buffer.from(values.buffer)]);

export function terrainFile({ heights = heightPart(1, 40, 40), liquid, holes, version = 'z1.4' } = {}) {
  const parts = [heights, liquid, holes];
  let end = 40;
  const extents = parts.flatMap((part) => {
    end += part?.length ?? 0;
    return part ? [end - part.length, part.length] : [0, 0];
  });
  return Buffer.concat([Buffer.from(`MAPS${version}`), words(0, 0, ...extents), ...parts.filter(Boolean)]);
}

/** A tile with 64-bit links and one triangle for each of `flags`. */
export function navmeshFile(flags = [1], version = 8) {
  const header = Buffer.alloc(100);
  words(0x444e4156, 7, 0, 0, 0, 0, flags.length, 3, 3).copy(header);
  const polygons = flags.map((flag) => words(0, 1 << 16, 2, 0, 0, 0, 0, flag | (3 << 16)));
  const tile = Buffer.concat([
    header,
    floats(0, 40, 0, 0, 40, 9, 9, 40, 0),
    ...polygons,
    Buffer.alloc(3 * 16),
  ]);
  return Buffer.concat([words(0x4d4d4150, 7, version, tile.length, 1), tile]);
}

const FILES = {
  'dbc/Map.dbc': dbcFile(42, [
    { 0: 0, 4: 'Heath' },
    { 0: 36, 2: 1, 7: 'Höhle' },
  ]),
  'dbc/FactionTemplate.dbc': dbcFile(14, [
    [1, 1, 0, 3, 2, 12],
    [14, 14, 0, 8, 0, 1, 5, 0, 0, 0, 14],
  ]),
  'dbc/ChrRaces.dbc': dbcFile(29, [[1, 0, 1, 0, 49, 50]]),
  'dbc/CharStartOutfit.dbc': dbcFile(
    41,
    [
      [1, 0x0101, 3],
      [2, 0x0801, 1, -1, 2, 3, 404],
    ],
    152,
  ),
  'dbc/SkillLineAbility.dbc': dbcFile(15, [
    { 1: 6, 2: 10, 4: 0x80, 7: 1, 8: 11, 9: 2 },
    { 1: 6, 2: 11, 4: 0x80 },
    { 1: 6, 2: 20, 3: 0x2, 9: 2 },
  ]),
  'dbc/Talent.dbc': dbcFile(21, [{ 4: 20, 5: 21 }]),
  'dbc/SpellCastTimes.dbc': dbcFile(4, [[2, 1500, 0, 1500]]),
  'dbc/SpellDuration.dbc': dbcFile(4, [
    [1, -1],
    [2, -5000],
  ]),
  'dbc/SpellRadius.dbc': dbcFile(4, [[3, float(8)]]),
  'dbc/SpellRange.dbc': dbcFile(22, [[4, float(5), float(30)]]),
  'maps/0003231.map': terrainFile(),
  'maps/0003232.map': terrainFile(),
  'maps/7773232.map': terrainFile(),
  'mmaps/0003231.mmtile': navmeshFile([1, 2, 4, 8, 0xff]),
  'mmaps/0363030.mmtile': navmeshFile(),
  'mmaps/go3015.mmtile': navmeshFile(),
};

/** Writes a small CMaNGOS data folder. A change of `null` leaves that file out. */
export function writeDataFolder(folder, changes = {}) {
  for (const [name, bytes] of Object.entries({ ...FILES, ...changes })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (bytes) writeFileSync(join(folder, name), bytes);
  }
  return folder;
}
