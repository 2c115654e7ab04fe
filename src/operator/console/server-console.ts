import type { EmulatorName } from '../../atlas/content.ts';
import type { Address } from '../../runtime/link.ts';
import { reveal, type Secret } from '../secret.ts';
import { type Channel, ConsoleError } from './channel.ts';
import { type Command, commands } from './commands.ts';
import { RemoteAccessChannel } from './remote-access.ts';
import { SoapChannel } from './soap.ts';

export interface ConsoleSettings {
  soap?: Address;
  ra?: Address;
  account: string;
  password: Secret;
}

/** Words of `server info` that are in the servers' code rather than their databases. */
const SIGNATURES: [RegExp, EmulatorName][] = [
  [/^CMaNGOS/m, 'CMaNGOS'],
  [/^Core revision:/m, 'vMaNGOS'],
  [/^World Delay:/m, 'MaNGOS Zero'],
];

/**
 * An emulator's administrator console. Commands run one at a time, in the order given. Once it has failed, the
 * commands that wait fail with it.
 *
 * @example
 * const serverConsole = await ServerConsole.open(settings.console);
 * await serverConsole.run(commands.setLevel('Maren', 40));
 */
export class ServerConsole {
  readonly emulator: EmulatorName | undefined;
  readonly #channel: Channel;
  #last = Promise.resolve('');

  private constructor(channel: Channel, info: string) {
    this.#channel = channel;
    this.emulator = SIGNATURES.find(([signature]) => signature.test(info))?.[1];
  }

  static async open({ soap, ra, account, password }: ConsoleSettings): Promise<ServerConsole> {
    const login = { account, password: reveal(password, 'the console') };
    const channel = soap
      ? new SoapChannel({ ...login, address: soap })
      : new RemoteAccessChannel({ ...login, address: ra as Address });
    try {
      return new ServerConsole(channel, await channel.run(commands.serverInfo()));
    } catch (error) {
      channel.close();
      throw error;
    }
  }

  run(command: Command): Promise<string> {
    this.#last = this.#last.then(() => this.#channel.run(command));
    return this.#last;
  }

  /** 0 for none. `staffOnly` is what a negative PlayerLimit does. */
  async playerLimit(): Promise<{ limit: number; staffOnly: boolean } | undefined> {
    const found = /amount (\d+), min\. security level (\S+)\./.exec(await this.run(commands.playerLimit()));
    return found ? { limit: Number(found[1]), staffOnly: found[2] !== 'Player' } : undefined;
  }

  /** SOAP always may. Remote access hides the commands from `help` while it is restricted. */
  async checkAccountRights(): Promise<void> {
    if (this.#channel instanceof SoapChannel) return;
    if (/^\s*create\b/m.test(await this.run(commands.accountHelp()))) return;
    const setting = this.emulator === 'CMaNGOS' ? 'Ra.Restricted' : 'Ra.Stricted';
    throw new ConsoleError(
      'the remote console may not create or delete accounts',
      `set ${setting} = 0 in mangosd.conf, and use an account of gmlevel ${this.emulator === 'vMaNGOS' ? 6 : 3}`,
    );
  }

  close(): void {
    this.#channel.close();
  }
}
