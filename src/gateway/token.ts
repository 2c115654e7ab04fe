import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, messageOf } from '../runtime/input-error.ts';

const TOKEN_BYTES = 24;

export function checkedToken(text: string, source: string): string {
  const token = text.trim();
  if (/^[!-~]+$/.test(token)) return token;
  throw new InputError(`${source} must hold one token of printable ASCII with no spaces`);
}

const newToken = (): string => randomBytes(TOKEN_BYTES).toString('hex');

/** `fromEnvironment` if it is set, or else one that lasts as long as the process. */
export const passingToken = (fromEnvironment: string | undefined): string =>
  fromEnvironment ? checkedToken(fromEnvironment, 'BOTSYS_TOKEN') : newToken();

/** `fromEnvironment` if it is set, or else the contents of DATA/token, which the first start creates. */
export function loadToken(dataFolder: string, fromEnvironment: string | undefined): string {
  if (fromEnvironment) return checkedToken(fromEnvironment, 'BOTSYS_TOKEN');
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
  return checkedToken(text, path);
}

/** For a client, which must not make one. */
export function readToken(dataFolder: string): string {
  const path = join(dataFolder, 'token');
  if (existsSync(path)) return loadToken(dataFolder, undefined);
  throw new InputError(`there is no ${path}; if botsys was started with BOTSYS_TOKEN, set it here too`);
}
