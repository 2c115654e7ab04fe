import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { Packr } from 'msgpackr';
import { InputError, messageOf } from '../runtime/input-error.ts';

// The layout is in docs/atlas.md.
export const ATLAS_VERSION = 1;
const MAGIC = 'BOTATLAS';
const HEADER_BYTES = 32;

type Extent = [offset: number, bytes: number, checksum: number];

const packr = new Packr({ moreTypes: true, useRecords: true, copyBuffers: true });

export type Section = [name: string, value: unknown];

/** The named values of an atlas, each of which can be read alone. */
export interface Sections {
  /** Changes with any section. */
  readonly fingerprint: string;
  names(): Iterable<string>;
  /** Undefined if there is no such section. */
  read(name: string): unknown;
  close(): void;
}

/** Replaces `path` only once the whole file is on disk. Sections are pulled one at a time. */
export async function writeSections(path: string, sections: AsyncIterable<Section>): Promise<void> {
  const draft = `${path}.${process.pid}.partial`;
  const file = await open(draft, 'w').catch((error) => {
    throw new InputError(`cannot write the atlas ${path}: ${messageOf(error)}`);
  });
  try {
    await file.writeFile(Buffer.alloc(HEADER_BYTES));
    let end = HEADER_BYTES;
    const append = async (value: unknown): Promise<Extent> => {
      const bytes = packr.pack(value);
      await file.writeFile(bytes);
      end += bytes.length;
      return [end - bytes.length, bytes.length, crc32(bytes)];
    };
    const index = new Map<string, Extent>();
    for await (const [name, value] of sections) index.set(name, await append(value));
    const [offset, bytes, checksum] = await append(index);
    const header = Buffer.alloc(HEADER_BYTES);
    header.write(MAGIC);
    header.writeUInt32LE(ATLAS_VERSION, 8);
    header.writeUInt32LE(checksum, 12);
    header.writeUIntLE(offset, 16, 6);
    header.writeUIntLE(bytes, 24, 6);
    await file.write(header, 0, HEADER_BYTES, 0);
    await file.sync();
    await file.close();
    await rename(draft, path);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

export function openSections(path: string): Sections {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    return readIndex(path, file);
  } catch (error) {
    if (file !== undefined) closeSync(file);
    throw error instanceof InputError
      ? error
      : new InputError(`cannot read the atlas ${path}: ${messageOf(error)}`);
  }
}

function readIndex(path: string, file: number): Sections {
  const header = Buffer.alloc(HEADER_BYTES);
  readSync(file, header, 0, HEADER_BYTES, 0);
  if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) {
    throw new InputError(`${path} is not an atlas; make one with botsys import`);
  }
  const version = header.readUInt32LE(8);
  if (version !== ATLAS_VERSION) {
    throw new InputError(
      `${path} is a version ${version} atlas, and this botsys reads version ${ATLAS_VERSION}`,
    );
  }
  const { size } = fstatSync(file);
  const readExtent = ([offset, length, checksum]: Extent, name: string): unknown => {
    if (offset + length > size) throw new InputError(`the atlas ${path} is cut short`);
    const bytes = Buffer.allocUnsafe(length);
    readSync(file, bytes, 0, length, offset);
    if (length === 0 || crc32(bytes) !== checksum)
      throw new InputError(`the atlas ${path} is damaged in ${name}`);
    return packr.unpack(bytes);
  };
  const indexExtent: Extent = [header.readUIntLE(16, 6), header.readUIntLE(24, 6), header.readUInt32LE(12)];
  const index = readExtent(indexExtent, 'its index') as Map<string, Extent>;
  return {
    // The index holds the checksum of every section.
    fingerprint: indexExtent[2].toString(16).padStart(8, '0'),
    names: () => index.keys(),
    read: (name) => {
      const extent = index.get(name);
      return extent && readExtent(extent, name);
    },
    close: () => closeSync(file),
  };
}
