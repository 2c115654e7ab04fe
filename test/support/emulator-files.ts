import { existsSync } from 'node:fs';
import { join } from 'node:path';

const folder = join(import.meta.dirname, '../../../shared/emulator');

/** Captures and samples from real emulators live beside the project; their tests skip without them. */
export const hasEmulatorFiles = existsSync(folder);

export const emulatorFile = (...path) => join(folder, ...path);
