import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { capitalised } from '../protocol/srp6.ts';
import { type Address, formatAddress } from '../runtime/link.ts';

interface Login {
  account: string;
  password: string;
}

/**
 * The passwords that a logon server has refused. The emulators count an account's wrong passwords until its
 * next good one, however far apart they come, so not trying again has to outlast the process.
 */
export class WrongPasswords {
  readonly path: string;
  readonly #realm: Address;
  readonly #lines: Set<string>;

  constructor(dataFolder: string, realm: Address) {
    this.path = join(dataFolder, 'wrong-passwords');
    this.#realm = realm;
    this.#lines = new Set(existsSync(this.path) ? readFileSync(this.path, 'utf8').split(/\r?\n/) : []);
  }

  get advice(): string {
    return `correct the password; or, if you have changed it on the server, delete ${this.path}`;
  }

  has(login: Login): boolean {
    return this.#lines.has(this.#lineOf(login));
  }

  add(login: Login): void {
    if (this.has(login)) return;
    this.#lines.add(this.#lineOf(login));
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    appendFileSync(this.path, `${this.#lineOf(login)}\n`, { mode: 0o600 });
  }

  #lineOf({ account, password }: Login): string {
    const digest = createHash('sha256')
      .update(capitalised(`${account}:${password}`))
      .digest('hex');
    // Too short to recover a password from, and long enough to tell that it has changed.
    return `${formatAddress(this.#realm)} ${capitalised(account)} ${digest.slice(0, 6)}`;
  }
}
