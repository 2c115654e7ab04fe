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
const HANG_UPS = ['ECONNRESET', 'UND_ERR_SOCKET'];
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
      const cause = error.name === 'TimeoutError' ? 'no answer' : (error.cause?.code ?? 'not HTTP');
      // This is how CMaNGOS answers a command that fails.
      if (this.#hasAnswered && HANG_UPS.includes(cause)) return undefined;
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

  async #post(command: Command): Promise<{ status: number; text: string }> {
    const { address, account, password } = this.#login;
    const response = await fetch(`http://${formatAddress(address)}/`, {
      method: 'POST',
      headers: {
        authorization: `Basic ${Buffer.from(`${account}:${password}`).toString('base64')}`,
        'content-type': 'text/xml; charset=utf-8',
        connection: 'close',
      },
      body: envelope(command),
      redirect: 'manual',
      signal: AbortSignal.timeout(CONSOLE_REPLY_MS),
    });
    return { status: response.status, text: await response.text() };
  }
}
