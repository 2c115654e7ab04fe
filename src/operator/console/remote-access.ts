import { connect, type Socket } from 'node:net';
import { formatAddress } from '../../runtime/link.ts';
import {
  type Channel,
  CONSOLE_REPLY_MS,
  ConsoleError,
  type ConsoleLogin,
  notAdministrator,
  wrongLogin,
} from './channel.ts';
import type { Command } from './commands.ts';

const PROMPT = 'mangos>';
const REFUSAL = /-(No such user|Wrong pass|Not enough privileges)\./;
/** The greeting and the login prompts come from the database, so their end shows only as a pause. */
const PAUSE_MS = 150;
const MAX_REPLY_CHARACTERS = 1_000_000;
const REMEDY = 'set Ra.Enable = 1 in mangosd.conf, and match console.ra to Ra.IP and Ra.Port';

/** The emulators' remote console. It says one line at a time, since vMaNGOS drops a second in the same read. */
export class RemoteAccessChannel implements Channel {
  readonly #login: ConsoleLogin;
  #socket: Socket | undefined;
  #heard = '';
  #endedBy: string | undefined;
  #onNews = (): void => {};

  constructor(login: ConsoleLogin) {
    this.#login = login;
  }

  async run(command: Command): Promise<string> {
    if (!this.#socket) await this.#logIn();
    const reply = await this.#ask(command, () => this.#heard.endsWith(PROMPT));
    return reply.slice(0, -PROMPT.length).trim();
  }

  close(): void {
    this.#socket?.destroy();
  }

  async #logIn(): Promise<void> {
    const { address, account, password } = this.#login;
    const end = (cause: string): void => {
      this.#endedBy ??= cause;
      this.#onNews();
    };
    this.#socket = connect(address)
      .setEncoding('utf8')
      .on('data', (text) => {
        this.#heard += text;
        if (this.#heard.length > MAX_REPLY_CHARACTERS) this.#socket?.destroy(new Error('too long a reply'));
        this.#onNews();
      })
      .on('error', (error: NodeJS.ErrnoException) => end(error.code ?? error.message))
      .on('close', () => end('it hung up'));

    const step = async (line: string | undefined, isWhole: () => boolean): Promise<void> => {
      const failure = await this.#ask(line, isWhole, PAUSE_MS).then(
        () => undefined,
        (error) => error,
      );
      const refusal = REFUSAL.exec(this.#heard)?.[1];
      if (refusal)
        throw refusal === 'Not enough privileges' ? notAdministrator(account) : wrongLogin(account);
      if (failure) throw failure;
    };
    // Every greeting has a line break after the message of the day. SOAP, which waits in silence, is told nothing.
    await step(undefined, () => this.#heard.includes('\r\n'));
    await step(account, () => this.#heard !== '');
    await step(password, () => this.#heard.endsWith(PROMPT) || REFUSAL.test(this.#heard));
  }

  /** Says a line, and waits until the reply is whole and nothing has followed it for `pauseMs`. */
  #ask(line: string | undefined, isWhole: () => boolean, pauseMs = 0): Promise<string> {
    this.#heard = '';
    if (line !== undefined) this.#socket?.write(`${line}\r\n`);
    let timer: NodeJS.Timeout | undefined;
    const overdue = setTimeout(() => this.#socket?.destroy(new Error('no answer')), CONSOLE_REPLY_MS);
    return new Promise<string>((resolve, reject) => {
      this.#onNews = () => {
        clearTimeout(timer);
        const where = formatAddress(this.#login.address);
        if (isWhole()) timer = setTimeout(() => resolve(this.#heard), pauseMs);
        else if (this.#endedBy) {
          reject(new ConsoleError(`cannot use the remote console at ${where} (${this.#endedBy})`, REMEDY));
        }
      };
      this.#onNews();
    }).finally(() => clearTimeout(overdue));
  }
}
