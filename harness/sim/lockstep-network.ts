import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Address, Link, Listener, Network } from '../../src/runtime/link.ts';
import { type TcpLink, TcpNetwork } from '../../src/runtime/tcp-network.ts';

const PATIENCE_MS = 30_000;

interface Connection {
  port: number;
  client: TcpLink;
  server: TcpLink | undefined;
}

interface Port {
  listener: Listener;
  /** Accepted by the kernel, by the client's port, in an order that is the kernel's own. */
  unmatched: Map<number | undefined, TcpLink>;
  backlog: Link[];
}

const hasDelivered = (from: TcpLink, to: TcpLink): boolean =>
  to.isEnding || (!from.isEnding && from.writtenBytes === to.receivedBytes);

/** Real TCP with both ends in this process, which `settle` makes as repeatable as memory. */
export class LockstepNetwork implements Network {
  readonly #tcp = new TcpNetwork();
  readonly #ports = new Map<number, Port>();
  #connections: Connection[] = [];

  connect(address: Address): Link {
    const client = this.#tcp.connect(address);
    this.#connections.push({ port: address.port, client, server: undefined });
    return client;
  }

  async listen(address: Address): Promise<Listener> {
    const listener = await this.#tcp.listen(address);
    const backlog: Link[] = [];
    this.#ports.set(listener.address.port, { listener, unmatched: new Map(), backlog });
    return { ...listener, accept: () => backlog.shift() };
  }

  /** Waits until every connect, byte and close so far has reached the other end. */
  async settle(): Promise<void> {
    const giveUpAtMs = performance.now() + PATIENCE_MS;
    while (!this.#isSettled()) {
      if (performance.now() > giveUpAtMs) throw new Error('the loopback sockets stopped delivering');
      await nextTurn();
    }
    this.#connections = this.#connections.filter(({ client }) => !client.isEnding);
  }

  #isSettled(): boolean {
    // Stopping at the first that is not ready hands connections to the realm in the order of their opening.
    return this.#connections.every((connection) => {
      connection.server ??= this.#accept(connection);
      const { client, server } = connection;
      return server ? hasDelivered(client, server) && hasDelivered(server, client) : client.isEnding;
    });
  }

  #accept({ port: number, client }: Connection): TcpLink | undefined {
    const port = this.#ports.get(number);
    if (!port || client.socket.connecting) return undefined;
    for (let link = port.listener.accept(); link; link = port.listener.accept()) {
      port.unmatched.set((link as TcpLink).socket.remotePort, link as TcpLink);
    }
    const server = port.unmatched.get(client.socket.localPort);
    port.unmatched.delete(client.socket.localPort);
    if (server) port.backlog.push(server);
    return server;
  }
}
