import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { Packr } from 'msgpackr';
import { InputError, messageOf } from '../runtime/input-error.ts';

// The layout is in docs/atlas.md.
const ATLAS_VERSION = 1;
const MAGIC = 'BOTATLAS';
const HEADER_BYTES = 32;

/** A section that is only bytes is stored raw, and any other packed. */
type Extent = [offset: number, bytes: number, checksum: number, isRaw?: boolean];

/** Sections up to this size are read into one buffer, since a new one for each would keep the collector busy. */
const SCRATCH_BYTES = 16 * 2 ** 20;

const packr = new Packr({ moreTypes: true, useRecords: true, copyBuffers: true });

export type Section = [name: string, value: unknown];

/** The named values of an atlas, each of which can be read alone. */
export interface Sections {
  /** Changes with any section. */
  readonly fingerprint: string;
  names(): Iterable<string>;
  /** Undefined if there is no such section. Bytes that are borrowed last only until the next read. */
  read(name: string, isBorrowed?: boolean): unknown;
  close(): void;
}

/** Throws unless `path` is free or holds an atlas, of any version and however damaged past its first letters. */
export async function checkReplaceable(path: string): Promise<void> {
  try {
    const file = await open(path, 'r');
    const { buffer, bytesRead } = await file.read({ length: MAGIC.length }).finally(() => file.close());
    if (!MAGIC.startsWith(buffer.toString('latin1', 0, bytesRead)))
      throw new Error('another kind of file is there');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
    throw new InputError(`cannot write the atlas ${path}: ${messageOf(error)}`);
  }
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
      const isRaw = value instanceof Uint8Array;
      const bytes = isRaw ? value : packr.pack(value);
      await file.writeFile(bytes);
      end += bytes.length;
      return [end - bytes.length, bytes.length, crc32(bytes), isRaw];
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
  const checked = new Set<string>();
  let scratch: Buffer | undefined;
  const readExtent = (
    [offset, length, checksum, isRaw]: Extent,
    name: string,
    isBorrowed = false,
  ): unknown => {
    if (offset + length > size) throw new InputError(`the atlas ${path} is cut short`);
    const isOwn = length > SCRATCH_BYTES || (isRaw && !isBorrowed);
    scratch ??= Buffer.allocUnsafeSlow(Math.min(size, SCRATCH_BYTES));
    const bytes = isOwn ? Buffer.allocUnsafeSlow(length) : scratch.subarray(0, length);
    if (readSync(file, bytes, 0, length, offset) < length)
      throw new InputError(`the atlas ${path} is cut short`);
    if (!checked.has(name) && ((length === 0 && !isRaw) || crc32(bytes) !== checksum)) {
      throw new InputError(`the atlas ${path} is damaged in ${name}`);
    }
    checked.add(name);
    return isRaw ? new Uint8Array(bytes.buffer, bytes.byteOffset, length) : packr.unpack(bytes);
  };
  const indexExtent: Extent = [header.readUIntLE(16, 6), header.readUIntLE(24, 6), header.readUInt32LE(12)];
  const index = readExtent(indexExtent, 'its index') as Map<string, Extent>;
  return {
    // The index holds the checksum of every section.
    fingerprint: indexExtent[2].toString(16).padStart(8, '0'),
    names: () => index.keys(),
    read: (name, isBorrowed) => {
      const extent = index.get(name);
      return extent && readExtent(extent, name, isBorrowed);
    },
    close: () => closeSync(file),
  };
}
