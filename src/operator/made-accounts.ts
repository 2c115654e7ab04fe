import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { ClassId, type ClassName, RACE_NAMES } from '../atlas/classes.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';

/** One word to a console, which takes a leading digit for an account's id; and a safe file name. */
export const MADE_ACCOUNT = /^[a-z]\w{0,15}$/i;

/** The emulators take 16 characters at most, and ignore their case. These 32 signs make that 80 bits. */
const PASSWORD_LENGTH = 16;
const PASSWORD_SIGNS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

const recordSchema = z.object({
  account: z.string().regex(MADE_ACCOUNT),
  password: z.string().min(1),
  name: z.string().regex(/^\p{L}{2,12}$/u),
  race: z.enum(RACE_NAMES),
  class: z.enum(Object.keys(ClassId) as ClassName[]),
  /** The realm has accepted the password, and has the character. */
  ready: z.boolean(),
});

export type MadeAccount = z.output<typeof recordSchema>;

export const randomPassword = (): string =>
  Array.from({ length: PASSWORD_LENGTH }, () => PASSWORD_SIGNS[randomInt(PASSWORD_SIGNS.length)]).join('');

/**
 * The accounts that botsys has made, in DATA/accounts. Each has a file of its own, so that no crash and no
 * second process can lose another's password.
 */
export class MadeAccounts {
  readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'accounts');
  }

  /** In the order of their numbers. */
  names(): string[] {
    const files = existsSync(this.folder) ? this.#attempt(this.folder, () => readdirSync(this.folder)) : [];
    const names = files.flatMap((file) => /^(\w+)\.json$/.exec(file)?.[1] ?? []);
    return names.sort(new Intl.Collator('en', { numeric: true }).compare);
  }

  find(account: string): MadeAccount | undefined {
    const path = this.#pathOf(account);
    if (!MADE_ACCOUNT.test(account) || !existsSync(path)) return undefined;
    const text = this.#attempt(path, () => readFileSync(path, 'utf8'));
    try {
      return recordSchema.parse(JSON.parse(text));
    } catch {
      // The parsers' own messages quote the text.
      throw new InputError(`${path} is damaged; mend it, or move it out of its folder`);
    }
  }

  /** Returns once the password is on the disk. It never replaces another. */
  add(record: MadeAccount): void {
    this.#write(this.#pathOf(record.account), record, 'wx');
  }

  update(record: MadeAccount): void {
    const path = this.#pathOf(record.account);
    const draft = `${path}.${process.pid}`;
    this.#write(draft, record, 'w');
    this.#attempt(path, () => renameSync(draft, path));
  }

  /** Takes an account off the roster. Its file stays, under a name that says why. */
  setAside(account: string, why: 'retired' | 'refused'): void {
    const path = this.#pathOf(account);
    this.#attempt(path, () => renameSync(path, `${path}.${why}-${Date.now()}`));
  }

  #pathOf(account: string): string {
    return join(this.folder, `${account.toUpperCase()}.json`);
  }

  #write(path: string, record: MadeAccount, flag: string): void {
    const text = `${JSON.stringify(recordSchema.parse(record), undefined, 2)}\n`;
    this.#attempt(path, () => {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(path, text, { flag, mode: 0o600, flush: true });
    });
  }

  #attempt<T>(path: string, action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw new InputError(`cannot use ${path}: ${messageOf(error)}`);
    }
  }
}
