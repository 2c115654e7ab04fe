import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, messageOf } from '../runtime/input-error.ts';

const TOKEN_BYTES = 24;

function checked(text: string, source: string): string {
  const token = text.trim();
  if (/^[!-~]+$/.test(token)) return token;
  throw new InputError(`${source} must hold one token of printable ASCII with no spaces`);
}

const newToken = (): string => randomBytes(TOKEN_BYTES).toString('hex');

/** `fromEnvironment` if it is set, or else one that lasts as long as the process. */
export const passingToken = (fromEnvironment: string | undefined): string =>
  fromEnvironment ? checked(fromEnvironment, 'BOTSYS_TOKEN') : newToken();

/** `fromEnvironment` if it is set, or else the contents of DATA/token, which the first start creates. */
export function loadToken(dataFolder: string, fromEnvironment: string | undefined): string {
  if (fromEnvironment) return checked(fromEnvironment, 'BOTSYS_TOKEN');
  const path = join(dataFolder, 'token');
  let text: string;
  try {
    if (!existsSync(path)) {
      writeFileSync(path, `${newToken()}\n`, { mode: 0o600, flag: 'wx' });
    }
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw new InputError(`cannot keep the token in ${path}: ${messageOf(error)}`);
  }
  return checked(text, path);
}
