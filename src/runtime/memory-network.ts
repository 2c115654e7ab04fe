import { type Address, type Link, type Listener, type Network, QueuedLink } from './link.ts';

class MemoryLink extends QueuedLink {
  readonly peer: MemoryLink;

  constructor(peer?: MemoryLink) {
    super();
    this.peer = peer ?? new MemoryLink(this);
  }

  write(bytes: Uint8Array): void {
    this.peer.receive(bytes);
  }

  close(reason = 'closed by the other end'): void {
    this.ending ??= 'closed';
    this.peer.ending ??= reason;
  }
}

/** Links inside one process: what one end writes, the other can read at once. */
export class MemoryNetwork implements Network {
  readonly #backlogs = new Map<number, Link[]>();
  #nextFreePort = 49152;

  connect({ port }: Address): Link {
    const link = new MemoryLink();
    const backlog = this.#backlogs.get(port);
    if (backlog) backlog.push(link.peer);
    else link.peer.close('connection refused');
    return link;
  }

  async listen(address: Address): Promise<Listener> {
    const port = address.port || this.#nextFreePort++;
    const backlog: Link[] = [];
    this.#backlogs.set(port, backlog);
    return {
      address: { host: address.host, port },
      accept: () => backlog.shift(),
      close: () => {
        this.#backlogs.delete(port);
        for (const link of backlog.splice(0)) link.close();
      },
    };
  }
}
