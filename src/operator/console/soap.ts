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
import type { Command } from './commands.ts';

const UNAUTHORIZED = 401;
const FORBIDDEN = 403;
const REMEDY =
  'set SOAP.Enabled = 1 in mangosd.conf, and match console.soap to SOAP.IP and SOAP.Port (MaNGOS Zero has SOAP only if built with -DSOAP=ON)';

const parser = new XMLParser({ removeNSPrefix: true, parseTagValue: false, htmlEntities: true });

/** A `Command` holds nothing that XML would need escaped. */
const envelope = (command: Command): string =>
  `<?xml version="1.0" encoding="utf-8"?><SOAP-ENV:Envelope xmlns:SOAP-ENV="http://schemas.xmlsoap.org/soap/envelope/" xmlns:ns1="urn:MaNGOS"><SOAP-ENV:Body><ns1:executeCommand><command>${command}</command></ns1:executeCommand></SOAP-ENV:Body></SOAP-ENV:Envelope>`;

export class SoapChannel implements Channel {
  readonly #login: ConsoleLogin;
  #hasAnswered = false;

  constructor(login: ConsoleLogin) {
    this.#login = login;
  }

  async run(command: Command): Promise<string> {
    const { address, account } = this.#login;
    const reply = await this.#post(command).catch((error) => {
      const cause = error.name === 'AbortError' ? 'no answer' : error.code;
      // This is how CMaNGOS answers a command that fails.
      if (this.#hasAnswered && cause === 'ECONNRESET') return undefined;
      throw new ConsoleError(`cannot reach SOAP at ${formatAddress(address)} (${cause})`, REMEDY);
    });
    if (!reply) return '';
    if (reply.status === UNAUTHORIZED) throw wrongLogin(account);
    if (reply.status === FORBIDDEN) throw notAdministrator(account);
    const body = parser.parse(reply.text).Envelope?.Body;
    if (!body) throw new ConsoleError(`what answers at ${formatAddress(address)} is not SOAP`, REMEDY);
    this.#hasAnswered = true;
    return `${body.executeCommandResponse?.result ?? body.Fault?.faultstring ?? ''}`;
  }

  close(): void {}

  async #post(command: Command): Promise<{ status: number | undefined; text: string }> {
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
