import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { noteConnection } from './frame-loop.ts';
import { InputError, messageOf } from './input-error.ts';
import { type Address, formatAddress, type Link, type Listener, type Network, QueuedLink } from './link.ts';

/** A peer that is this far ahead of its reader, or behind its writer, is cut off. */
const MAX_QUEUED_BYTES = 16 * 1024 * 1024;
const CLOSE_GRACE_MS = 5000;

export class TcpLink extends QueuedLink {
  readonly socket: Socket;
  writtenBytes = 0;
  receivedBytes = 0;

  constructor(open: (link: TcpLink) => Socket) {
    super();
    this.socket = open(this);
    this.socket.on('error', (error: NodeJS.ErrnoException) => this.#end(error.code ?? error.message));
    this.socket.on('end', () => this.#end('closed by the other end'));
  }

  get isEnding(): boolean {
    return this.ending !== undefined;
  }

  write(bytes: Uint8Array): void {
    if (this.isEnding) return;
    this.writtenBytes += bytes.length;
    if (!this.socket.write(bytes) && this.socket.writableLength > MAX_QUEUED_BYTES) {
      this.#end('the other end stopped reading');
    }
  }

  close(): void {
    if (this.isEnding) return;
    this.ending = 'closed';
    if (this.socket.connecting) this.socket.destroy();
    else this.socket.end().setTimeout(CLOSE_GRACE_MS, () => this.socket.destroy());
  }

  override receive(chunk: Uint8Array): void {
    this.receivedBytes += chunk.length;
    super.receive(chunk);
    if (this.unreadBytes > MAX_QUEUED_BYTES) this.#end('the other end sent too much');
  }

  #end(reason: string): void {
    this.ending ??= reason;
    this.socket.destroy();
  }
}

export class TcpNetwork implements Network {
  // One read buffer for all outgoing sockets skips Node's stream machinery and its 64 KB allocation a read.
  readonly #buffer = Buffer.allocUnsafe(64 * 1024);

  connect(address: Address): TcpLink {
    return new TcpLink((link) => {
      const callback = (length: number): boolean => {
        const chunk = Buffer.allocUnsafe(length);
        this.#buffer.copy(chunk, 0, 0, length);
        link.receive(chunk);
        return true;
      };
      return connect({ ...address, noDelay: true, onread: { buffer: this.#buffer, callback } });
    });
  }

  async listen(address: Address): Promise<Listener> {
    const backlog: Link[] = [];
    const server = createServer({ noDelay: true }, (socket) => {
      const link = new TcpLink(() => socket);
      socket.on('data', (chunk) => link.receive(chunk));
      backlog.push(link);
      noteConnection();
    });
    await once(server.listen({ ...address, backlog: 4096 }), 'listening').catch((error) => {
      throw cannotListen(address, error);
    });
    return {
      address: { host: address.host, port: (server.address() as AddressInfo).port },
      accept: () => backlog.shift(),
      close: () => {
        server.close();
        for (const link of backlog.splice(0)) link.close();
      },
    };
  }
}

export function cannotListen(address: Address, error: unknown): InputError {
  const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
  const cause = inUse ? 'the port is in use; choose another with --port' : messageOf(error);
  return new InputError(`cannot listen on ${formatAddress(address)}: ${cause}`);
}
