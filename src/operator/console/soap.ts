import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { XMLParser } from 'fast-xml-parser';
import { formatAddress } from '../../runtime/link.ts';
import {
  type Channel,
  CONSOLE_REPLY_MS,
  ConsoleError,
  type ConsoleLogin,
  notAdministrator,
  wrongLogin,
} from './channel.ts';
import { type Command, isRepeatable } from './commands.ts';

const UNAUTHORIZED = 401;
const FORBIDDEN = 403;
const REMEDY =
  'set SOAP.Enabled = 1 in mangosd.conf, and match console.soap to SOAP.IP and SOAP.Port (MaNGOS Zero has SOAP only if built with -DSOAP=ON)';
const SILENCE_REMEDY =
  'check that mangosd is not overloaded and run this again, or use console.ra in place of console.soap';
/**
 * The threads of vMaNGOS's SOAP wait on one named semaphore, which every mangosd of a machine shares. So a
 * command can take another's signal, and leave that one's thread asleep for good. There are only five.
 */
const TRIES = 2;

const parser = new XMLParser({ removeNSPrefix: true, parseTagValue: false, htmlEntities: true });

/** A `Command` holds nothing that XML would need escaped. */
const envelope = (command: Command): string =>
  `<?xml version="1.0" encoding="utf-8"?><SOAP-ENV:Envelope xmlns:SOAP-ENV="http://schemas.xmlsoap.org/soap/envelope/" xmlns:ns1="urn:MaNGOS"><SOAP-ENV:Body><ns1:executeCommand><command>${command}</command></ns1:executeCommand></SOAP-ENV:Body></SOAP-ENV:Envelope>`;

interface Reply {
  status: number | undefined;
  text: string;
}

export class SoapChannel implements Channel {
  readonly #login: ConsoleLogin;
  #hasAnswered = false;

  constructor(login: ConsoleLogin) {
    this.#login = login;
  }

  async run(command: Command): Promise<string> {
    const { address, account } = this.#login;
    const reply = await this.#ask(command, isRepeatable(command) ? TRIES : 1);
    if (!reply) return '';
    if (reply.status === UNAUTHORIZED) throw wrongLogin(account);
    if (reply.status === FORBIDDEN) throw notAdministrator(account);
    const body = parser.parse(reply.text).Envelope?.Body;
    if (!body) throw new ConsoleError(`what answers at ${formatAddress(address)} is not SOAP`, REMEDY);
    this.#hasAnswered = true;
    return `${body.executeCommandResponse?.result ?? body.Fault?.faultstring ?? ''}`;
  }

  close(): void {}

  #ask(command: Command, tries: number): Promise<Reply | undefined> {
    return this.#post(command).catch((error) => {
      const where = `SOAP at ${formatAddress(this.#login.address)}`;
      if (error.name === 'AbortError') {
        if (tries > 1) return this.#ask(command, tries - 1);
        throw new ConsoleError(`${where} gave no answer in ${CONSOLE_REPLY_MS / 1000} s`, SILENCE_REMEDY);
      }
      // This is how CMaNGOS answers a command that fails.
      if (this.#hasAnswered && error.code === 'ECONNRESET') return undefined;
      throw new ConsoleError(`cannot reach ${where} (${error.code})`, REMEDY);
    });
  }

  async #post(command: Command): Promise<Reply> {
    const { address, account, password } = this.#login;
    const posting = request({
      ...address,
      method: 'POST',
      auth: `${account}:${password}`,
      headers: { 'content-type': 'text/xml; charset=utf-8' },
      agent: false,
      signal: AbortSignal.timeout(CONSOLE_REPLY_MS),
    });
    const [response] = (await once(posting.end(envelope(command)), 'response')) as [IncomingMessage];
    // An orderly close would hold the server's port in TIME_WAIT, and mangosd exits if it cannot bind that
    // port: an operator could not restart it for a minute.
    const { socket } = response;
    response.prependListener('end', () => socket.resetAndDestroy());
    return { status: response.statusCode, text: await text(response) };
  }
}
