import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../runtime/input-error.ts';
import { RecordingReader } from './recording-file.ts';

/** `saved` is what the flight recorder held when it was asked, and `taken` runs from a start to a stop. */
export const RECORDING_KINDS = ['crash', 'stall', 'saved', 'taken'] as const;
export type RecordingKind = (typeof RECORDING_KINDS)[number];

export interface SavedRecording {
  file: string;
  path: string;
  kind: RecordingKind;
  /** Null for the whole fleet. */
  bots: string[] | null;
  madeAt: string;
  bytes: number;
}

const FILE_NAME = new RegExp(`^\\d{4}-\\d\\d-\\d\\dT[\\d-]+Z-(.*)-(${RECORDING_KINDS.join('|')})\\.rec$`);

export const isOwnName = (file: string): boolean => FILE_NAME.test(file);

/** One name within a folder, whatever `label` holds. */
export const fileNameFor = (label: string, kind: string): string =>
  `${new Date().toISOString().replace(/[:.]/g, '-')}-${encodeURIComponent(label)}-${kind}.rec`;

async function describe(folder: string, file: string): Promise<SavedRecording[]> {
  const [, label, kind] = FILE_NAME.exec(file) ?? [];
  const path = join(folder, file);
  // The flight recorder may have pruned it since the folder was listed.
  const bytes = kind && (await stat(path).catch(() => undefined))?.size;
  if (!bytes) return [];
  try {
    const reader = new RecordingReader(path);
    reader.close();
    const { madeAt, bots = kind === 'taken' ? null : [label] } = reader.header;
    return [{ file, path, kind: kind as RecordingKind, bots, madeAt, bytes }];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The recordings that botsys has named and can open, the newest first. */
export async function recordingsIn(folders: string[]): Promise<SavedRecording[]> {
  const found: SavedRecording[] = [];
  for (const folder of folders)
    for (const file of await readdir(folder).catch(() => [])) found.push(...(await describe(folder, file)));
  return found.sort((a, b) => b.file.localeCompare(a.file));
}
