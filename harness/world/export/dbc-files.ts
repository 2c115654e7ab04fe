import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DBC_LAYOUTS, type Layout, placed } from './layouts.ts';
import { type Emulator, nameOn, type Row } from './rows.ts';

const HEADER_BYTES = 20;
const WORD_BYTES = 4;

export const isDbc = (table: string): boolean => table.endsWith('.dbc');

function dbcFile(file: string, layout: Layout, rows: Row[]): Buffer {
  const rowBytes = layout.width * WORD_BYTES;
  const words = Buffer.alloc(HEADER_BYTES + rows.length * rowBytes);
  // A column that is left at 0 points at this empty text.
  const texts = [Buffer.of(0)];
  let textBytes = 1;
  for (const [i, row] of rows.entries()) {
    for (const { column, value, name } of placed(file, layout, row)) {
      const at = HEADER_BYTES + i * rowBytes + column * WORD_BYTES;
      if (typeof value === 'string') {
        words.writeUInt32LE(textBytes, at);
        texts.push(Buffer.from(`${value}\0`));
        textBytes += texts[texts.length - 1].length;
      } else if (layout.floats.includes(name)) words.writeFloatLE(value, at);
      else words.writeInt32LE(value | 0, at);
    }
  }
  words.write('WDBC');
  for (const [i, count] of [rows.length, layout.width, rowBytes, textBytes].entries()) {
    words.writeUInt32LE(count, (i + 1) * WORD_BYTES);
  }
  return Buffer.concat([words, ...texts]);
}

export async function writeDbcFiles(
  tables: Map<string, Row[]>,
  emulator: Emulator,
  dataFolder: string,
): Promise<void> {
  const layouts = new Map(
    Object.entries(DBC_LAYOUTS).map(([name, layout]) => [nameOn(emulator, name), layout]),
  );
  layouts.delete('');
  const unknown = [...tables.keys()].find((table) => isDbc(table) && !layouts.has(table));
  if (unknown) throw new Error(`${emulator} has no layout for ${unknown}`);

  const folder = join(dataFolder, nameOn(emulator, 'dbc|5875/dbc'));
  await mkdir(folder, { recursive: true });
  for (const [file, layout] of layouts) {
    await writeFile(join(folder, file), dbcFile(file, layout, tables.get(file) ?? []));
  }
}
