import {
  closeSync,
  createWriteStream,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  renameSync,
  statSync,
  type WriteStream,
} from 'node:fs';
import { createRequire } from 'node:module';
import { finished } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { Packr } from 'msgpackr';
import { z } from 'zod';
import { encounterSchema } from '../atlas/encounter.ts';
import { footpathSchema } from '../atlas/footpath.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { type Segment, segmentSchema } from './segment.ts';

// The layout is in docs/formats.md.
const RECORDING_VERSION = 1;
const MAGIC = 'BOTSYREC';
const PREAMBLE_BYTES = MAGIC.length + 4;
const RECORD_HEADER_BYTES = 8;
/** A login in a crowded town is under 1 MB. */
const MAX_RECORD_BYTES = 64 * 2 ** 20;
const MAX_UNWRITTEN_BYTES = 256 * 2 ** 20;
const END = null;

export const BOTSYS_VERSION: string = createRequire(import.meta.url)('#package.json').version;

const packr = new Packr({ useRecords: false });

const atlasSchema = z.object({
  fingerprint: z.string(),
  /** For people to read. */
  source: z.string(),
  /** Where a replay finds it: a file, or the seed and size of a generated world. */
  path: z.string().optional(),
  worldSeed: z.int().min(0).optional(),
  bots: z.int().min(1).max(100_000).optional(),
  /** The operator's links and tactics, which no atlas holds. */
  footpaths: z.array(footpathSchema).optional(),
  encounters: z.array(encounterSchema).optional(),
  /** Only to be shown and compared. A recording may come from anybody, so nothing opens these paths. */
  scripts: z.array(z.object({ path: z.string(), digest: z.string().optional() })).optional(),
});

const headerSchema = z.object({
  botsys: z.string(),
  madeAt: z.string(),
  atlas: atlasSchema,
  /** Those that it was made of, where they were chosen. */
  bots: z.array(z.string()).optional(),
});

export type AtlasLabel = z.output<typeof atlasSchema>;
export type RecordingHeader = z.output<typeof headerSchema>;

function record(value: unknown): Buffer {
  const body = packr.pack(value);
  const bytes = Buffer.allocUnsafe(RECORD_HEADER_BYTES + body.length);
  bytes.writeUInt32LE(body.length);
  bytes.writeUInt32LE(crc32(body), 4);
  bytes.set(body, RECORD_HEADER_BYTES);
  return bytes;
}

function readAt(file: number, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
}

export function isRecording(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const file = openSync(path, 'r');
  try {
    return readAt(file, 0, MAGIC.length).toString('latin1') === MAGIC;
  } finally {
    closeSync(file);
  }
}

/** Writes off the frame loop. After a failure it drops what it is given, and `close` rejects. */
export class RecordingWriter {
  readonly path: string;
  readonly #stream: WriteStream;

  /** An earlier recording at `path` becomes `PATH.previous`; any other file there is left alone. */
  constructor(path: string, atlas: AtlasLabel, onFailure?: (error: Error) => void, bots?: string[]) {
    this.path = path;
    try {
      if (isRecording(path)) renameSync(path, `${path}.previous`);
      if (existsSync(path) && statSync(path).size > 0) throw new Error('it exists, and is no recording');
      this.#stream = createWriteStream(path, { fd: openSync(path, 'w', 0o600) });
    } catch (error) {
      throw new InputError(this.#failure(error).message);
    }
    this.#stream.on('error', (error) => onFailure?.(this.#failure(error)));
    const preamble = Buffer.alloc(PREAMBLE_BYTES, MAGIC);
    preamble.writeUInt32LE(RECORDING_VERSION, MAGIC.length);
    const header: RecordingHeader = { botsys: BOTSYS_VERSION, madeAt: new Date().toISOString(), atlas };
    this.#stream.write(Buffer.concat([preamble, record({ ...header, ...(bots && { bots }) })]));
  }

  get bytes(): number {
    return this.#stream.bytesWritten;
  }

  write(segment: Segment): void {
    if (!this.#stream.writable) return;
    if (this.#stream.writableLength > MAX_UNWRITTEN_BYTES)
      this.#stream.destroy(new Error('the disk cannot keep up'));
    else this.#stream.write(record(segment));
  }

  async close(): Promise<void> {
    if (this.#stream.writable) this.#stream.end(record(END));
    await finished(this.#stream).catch((error) => {
      throw this.#failure(error);
    });
  }

  #failure(cause: unknown): Error {
    return new Error(`cannot record to ${this.path}: ${messageOf(cause)}`);
  }
}

/** Reads one segment at a time, so that a recording may be larger than memory. */
export class RecordingReader {
  readonly path: string;
  readonly header: RecordingHeader;
  /** Why `segments` stopped before the recording's proper end, if it did. */
  endsEarly: 'cut short' | 'damaged' | null = null;
  readonly #file: number;
  readonly #size: number;
  #offset = PREAMBLE_BYTES;

  constructor(path: string) {
    this.path = path;
    try {
      this.#file = openSync(path, 'r');
    } catch (error) {
      throw new InputError(`cannot read the recording ${path}: ${messageOf(error)}`);
    }
    try {
      if (!isRecording(path)) throw new InputError(`${path} is not a recording; make one with --record`);
      this.#size = fstatSync(this.#file).size;
      const version =
        this.#size < PREAMBLE_BYTES ? RECORDING_VERSION : readAt(this.#file, MAGIC.length, 4).readUInt32LE();
      if (version !== RECORDING_VERSION)
        throw new InputError(
          `${path} is a version ${version} recording, and this botsys reads version ${RECORDING_VERSION}`,
        );
      const header = this.#next(headerSchema);
      if (!header) throw new InputError(`the recording ${path} is ${this.endsEarly} before its first frame`);
      this.header = header;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  *segments(): Generator<Segment> {
    const schema = segmentSchema.nullable();
    for (let segment = this.#next(schema); segment; segment = this.#next(schema)) yield segment;
  }

  /** Where the record that `segments` gives next begins. */
  get offset(): number {
    return this.#offset;
  }

  get size(): number {
    return this.#size;
  }

  /** Reads a segment again. It gives nothing if the file has been overwritten since. */
  segmentAt(offset: number): Segment | undefined {
    const [resumeAt, endsEarly] = [this.#offset, this.endsEarly];
    this.#offset = offset;
    const segment = this.#next(segmentSchema);
    [this.#offset, this.endsEarly] = [resumeAt, endsEarly];
    return segment;
  }

  close(): void {
    closeSync(this.#file);
  }

  #next<Value>(schema: z.ZodType<Value>): Value | undefined {
    const head = readAt(this.#file, this.#offset, RECORD_HEADER_BYTES);
    const length = head.length === RECORD_HEADER_BYTES ? head.readUInt32LE() : 0;
    const start = this.#offset + RECORD_HEADER_BYTES;
    if (length > MAX_RECORD_BYTES) return this.#stop('damaged');
    // A power cut can leave zeros where the last writes should be.
    if (length === 0 || start + length > this.#size)
      return this.#stop(this.#hasEnd() ? 'damaged' : 'cut short');
    const body = readAt(this.#file, start, length);
    this.#offset = start + length;
    try {
      return crc32(body) === head.readUInt32LE(4) ? schema.parse(packr.unpack(body)) : this.#stop('damaged');
    } catch {
      return this.#stop('damaged');
    }
  }

  /** A file that has its last record was not cut short, whatever a length within it says. */
  #hasEnd(): boolean {
    const end = record(END);
    return this.#size >= end.length && end.equals(readAt(this.#file, this.#size - end.length, end.length));
  }

  #stop(cause: RecordingReader['endsEarly']): undefined {
    this.endsEarly = cause;
    return undefined;
  }
}
