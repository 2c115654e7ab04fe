import { InputError } from '../../../runtime/input-error.ts';
import { type ColumnType, placesIn } from './columns.ts';

const HEADER_BYTES = 20;
const WORD_BYTES = 4;
const LOCALES = 8;

/** A text has a word for each language, and one for flags. */
const WORDS_IN: Record<ColumnType, number> = { number: 1, unsigned: 1, float: 1, wide: 2, text: LOCALES + 1 };

export interface DbcShape {
  /** How many columns it has in 1.12.1, which tells it from the same file of another client. */
  width: number;
  layout: string;
}

/** The named columns of each row of a `.dbc` file. A text is in whichever language the client came in. */
export function readDbc(bytes: Buffer, { width, layout }: DbcShape, names: string[]): unknown[][] {
  if (bytes.length < HEADER_BYTES) throw new InputError('it is cut short');
  if (bytes.toString('latin1', 0, 4) !== 'WDBC') throw new InputError('it is not a DBC file');
  const [rows, foundWidth, rowBytes, textBytes] = [4, 8, 12, 16].map((at) => bytes.readUInt32LE(at));
  if (foundWidth !== width) {
    throw new InputError(`it has ${foundWidth} columns where a 1.12.1 client's has ${width}`);
  }

  const places = placesIn(layout, (type) => WORDS_IN[type]);
  const usedWords = Math.max(...[...places.values()].map(({ at, type }) => at + WORDS_IN[type]));
  if (rowBytes < usedWords * WORD_BYTES) throw new InputError('its header is damaged');
  const textsAt = HEADER_BYTES + rows * rowBytes;
  if (textsAt + textBytes > bytes.length) throw new InputError('it is cut short');

  const readers: Record<ColumnType, (at: number) => unknown> = {
    number: (at) => bytes.readInt32LE(at),
    unsigned: (at) => bytes.readUInt32LE(at),
    float: (at) => bytes.readFloatLE(at),
    wide: (at) => bytes.readBigUInt64LE(at),
    text: (at) => {
      for (let locale = 0; locale < LOCALES; locale++) {
        const start = textsAt + bytes.readUInt32LE(at + locale * WORD_BYTES);
        if (bytes[start]) return bytes.toString('utf8', start, bytes.indexOf(0, start));
      }
      return '';
    },
  };
  const wanted = names.map((name) => {
    const place = places.get(name);
    if (!place) throw new Error(`its layout has no column ${name}`);
    return { read: readers[place.type], offset: HEADER_BYTES + place.at * WORD_BYTES };
  });
  return Array.from({ length: rows }, (_, row) =>
    wanted.map(({ read, offset }) => read(offset + row * rowBytes)),
  );
}
