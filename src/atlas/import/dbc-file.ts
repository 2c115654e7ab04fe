import { InputError } from '../../runtime/input-error.ts';

const HEADER_BYTES = 20;
const WORD_BYTES = 4;
const LOCALES = 8;

/** One row of a client table. Columns are counted in four-byte words. */
export interface DbcRow {
  int(column: number): number;
  ints(first: number, count: number): number[];
  float(column: number): number;
  /** A text in whichever of its eight languages the client came in. */
  text(first: number): string;
}

export interface DbcShape {
  columns: number;
  /** Given where some columns are narrower than a word. */
  leastRowBytes?: number;
}

/** Reads a `.dbc` file. Its column count tells 1.12.1's tables from those of other clients. */
export function readDbc(
  bytes: Buffer,
  { columns, leastRowBytes = columns * WORD_BYTES }: DbcShape,
): DbcRow[] {
  if (bytes.length < HEADER_BYTES) throw new InputError('it is cut short');
  if (bytes.toString('latin1', 0, 4) !== 'WDBC') throw new InputError('it is not a DBC file');
  const [rows, foundColumns, rowBytes, textBytes] = [4, 8, 12, 16].map((at) => bytes.readUInt32LE(at));
  if (foundColumns !== columns) {
    throw new InputError(`it has ${foundColumns} columns where a 1.12.1 client's has ${columns}`);
  }

  if (rowBytes < leastRowBytes) throw new InputError('its header is damaged');
  const textsAt = HEADER_BYTES + rows * rowBytes;
  if (textsAt + textBytes > bytes.length) throw new InputError('it is cut short');

  const textAt = (offset: number): string =>
    bytes.toString('utf8', textsAt + offset, bytes.indexOf(0, textsAt + offset));
  return Array.from({ length: rows }, (_, row): DbcRow => {
    const at = HEADER_BYTES + row * rowBytes;
    const int = (column: number): number => bytes.readInt32LE(at + column * WORD_BYTES);
    const ints = (first: number, length: number): number[] =>
      Array.from({ length }, (_, i) => int(first + i));
    return {
      int,
      ints,
      float: (column) => bytes.readFloatLE(at + column * WORD_BYTES),
      text: (first) => textAt(ints(first, LOCALES).find((offset) => offset > 0) ?? 0),
    };
  });
}
