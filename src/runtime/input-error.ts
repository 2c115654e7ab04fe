/** A fault in what the user gave: a flag, a file, an address. The message is one line that names the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
