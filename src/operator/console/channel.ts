import type { Address } from '../../runtime/link.ts';
import type { Command } from './commands.ts';

export const CONSOLE_REPLY_MS = 20_000;

export interface ConsoleLogin {
  address: Address;
  account: string;
  password: string;
}

/**
 * One way to reach a console. A reply is only text: remote access does not say whether a command worked, and
 * its words come from the realm's database, in any language. So callers look for the effect instead.
 */
export interface Channel {
  run(command: Command): Promise<string>;
  close(): void;
}

/** The console cannot be used at all, as against one command failing. */
export class ConsoleError extends Error {
  readonly fault: string;
  readonly remedy: string;

  constructor(fault: string, remedy: string) {
    super(`${fault}; ${remedy}`);
    this.fault = fault;
    this.remedy = remedy;
  }
}

export const wrongLogin = (account: string): ConsoleError =>
  new ConsoleError(
    `the console refused the account ${account} or its password`,
    'correct console.account and console.password in the config',
  );

export const notAdministrator = (account: string): ConsoleError =>
  new ConsoleError(
    `${account} is not an administrator`,
    `type "account set gmlevel ${account} 3" in mangosd's own console (6 in place of 3 on vMaNGOS)`,
  );
