import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const words = (...values) => Buffer.from(Int32Array.from(values).buffer);
const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);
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

const heightPart = (flags, low, high, values = new Uint8Array()) =>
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

/** A tile of one triangle. Its version is what tells the emulators' folders apart. */
function navmeshFile(version) {
  const header = Buffer.alloc(100);
  words(0x444e4156, 7, 0, 0, 0, 0, 1, 3, 3).copy(header);
  const corners = floats(0, 40, 0, 0, 40, 9, 9, 40, 0);
  const polygon = words(0, 1 << 16, 2, 0, 0, 0, 0, 1 | (3 << 16));
  const tile = Buffer.concat([header, corners, polygon, Buffer.alloc(3 * 16)]);
  return Buffer.concat([words(0x4d4d4150, 7, version, tile.length, 1), tile]);
}

const DBC_FILES = {
  AreaTable: dbcFile(25, [
    { 0: 12, 3: 7, 10: 5, 11: 'Weald', 20: 2 },
    { 0: 13, 2: 12, 15: '小池' },
  ]),
  AreaTrigger: dbcFile(10, [
    [1, 0, float(1), float(2), float(3), float(5)],
    [2, 0, 0, 0, 0, 0, float(4), float(6), float(8), float(1.5)],
    [3, 36, 0, 0, 0, float(2)],
  ]),
  BankBagSlotPrices: dbcFile(2, [[1, 1000]]),
  DurabilityCosts: dbcFile(30, [[1, 2, 3]]),
  DurabilityQuality: dbcFile(2, [
    [1, float(1)],
    [2, float(0.5)],
  ]),
  CharStartOutfit: dbcFile(
    41,
    [
      [1, 0x0101, 3],
      [2, 0x0801, 1, -1, 2, 3, 404],
    ],
    152,
  ),
  ChrRaces: dbcFile(29, [[1, 0, 1, 0, 49, 50]]),
  CreatureFamily: dbcFile(18, [{ 0: 2, 5: 209, 6: 270, 7: 3, 8: 'Mouser' }]),
  Faction: dbcFile(37, [{ 0: 72, 1: 19, 2: 1, 3: 0xb2, 10: 3100, 11: -42000, 14: 17, 18: 469, 19: 'Keep' }]),
  FactionTemplate: dbcFile(14, [
    [1, 1, 0, 3, 2, 12],
    [14, 14, 0, 8, 0, 1, 5, 0, 0, 0, 14],
  ]),
  Lock: dbcFile(33, [{ 0: 43, 1: 1, 2: 2, 9: 3, 10: 1, 18: 75 }]),
  Map: dbcFile(42, [
    { 0: 0, 4: 'Heath' },
    { 0: 36, 2: 1, 7: 'Höhle' },
    { 0: 43, 2: 2 },
  ]),
  SkillLine: dbcFile(22, [{ 0: 6, 1: 7, 3: 'Cold' }]),
  SkillLineAbility: dbcFile(15, [
    { 0: 1, 1: 6, 2: 10, 4: 0x80, 7: 1, 8: 11, 9: 2, 10: 60, 11: 30 },
    { 0: 2, 1: 6, 2: 11, 4: 0x80 },
    { 0: 3, 1: 6, 2: 20, 3: 0x2, 9: 2 },
  ]),
  Spell: dbcFile(173, [
    {
      0: 10,
      1: 4,
      6: 1 << 31,
      18: 2,
      37: float(28),
      58: -1,
      61: 2,
      64: 3,
      67: 1,
      73: float(0.5),
      76: 17,
      122: 'Grésil',
      158: 1500,
      160: 3,
      161: 32,
      162: 1,
      164: 1,
    },
    { 0: 11, 61: 6, 76: -41, 91: 107, 103: 1 << 31, 106: -2 },
    { 0: 40, 61: 36, 109: 10 },
  ]),
  SpellCastTimes: dbcFile(4, [[2, 1500, 0, 1500]]),
  SpellDuration: dbcFile(4, [
    [1, -1],
    [2, -5000],
  ]),
  SpellItemEnchantment: dbcFile(24, [{ 0: 283, 1: 1, 4: 20, 10: 8233 }]),
  SpellShapeshiftForm: dbcFile(14, [
    { 0: 1, 11: 112, 12: 1 },
    { 0: 17, 11: 7, 12: -1 },
  ]),
  SpellRadius: dbcFile(4, [[3, float(8)]]),
  SpellRange: dbcFile(22, [[4, float(5), float(30)]]),
  Talent: dbcFile(21, [
    { 0: 1, 1: 61, 2: 2, 3: 1, 4: 20, 5: 21, 13: 9, 16: 4 },
    { 0: 2, 1: 404 },
    { 0: 3, 1: 41, 4: 22 },
  ]),
  TalentTab: dbcFile(15, [
    { 0: 81, 12: 0x80 },
    { 0: 41, 12: 0x80 },
    { 0: 61, 12: 0x80, 13: 2 },
  ]),
  TaxiNodes: dbcFile(16, [
    { 0: 1, 2: float(5), 5: 'Roost', 15: 541 },
    { 0: 2, 14: 2224, 15: 541 },
  ]),
  TaxiPath: dbcFile(4, [
    [7, 1, 2, 50],
    [8, 1, 404],
  ]),
  TaxiPathNode: dbcFile(9, [
    [1, 7, 1, 0, float(9)],
    [2, 7, 0, 0, float(5)],
    [3, 8, 0, 0, float(1), 0, 0, 2, 60],
    [4, 8, 1, 0, float(2)],
    [5, 8, 2, 1, float(3)],
  ]),
  TransportAnimation: dbcFile(7, [
    [1, 82, 5000, 0, 0, float(30)],
    [2, 82, 0],
  ]),
  WorldSafeLocs: dbcFile(14, [[4, 0, float(1), float(2), float(3)], [5]]),
};

const NAVMESH_VERSIONS = { cmangos: 8, vmangos: 6, zero: 5 };

/** Writes a small data folder of one emulator. A change of `null` leaves that file out. */
export function writeDataFolder(folder, emulator, changes = {}) {
  const dbcFolder = emulator === 'vmangos' ? '5875/dbc' : 'dbc';
  const files = {
    ...Object.fromEntries(
      Object.entries(DBC_FILES).map(([name, bytes]) => [`${dbcFolder}/${name}.dbc`, bytes]),
    ),
    'maps/0003232.map': terrainFile(),
    'mmaps/0003232.mmtile': navmeshFile(NAVMESH_VERSIONS[emulator]),
    ...changes,
  };
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (bytes) writeFileSync(join(folder, name), bytes);
  }
  return folder;
}
