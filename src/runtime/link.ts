export interface Address {
  host: string;
  port: number;
}

/** One end of a byte stream. Nothing calls back: the owner polls it during its own frame. */
export interface Link {
  /** Takes ownership of `bytes`. Writing may begin before the link has connected, and is ignored once closed. */
  write(bytes: Uint8Array): void;
  /** The next chunk that has arrived. It belongs to the caller. */
  read(): Uint8Array | undefined;
  /** False if it has nothing to read, and is open. */
  readonly mayHaveNews: boolean;
  close(): void;
  /** Why the link is closed. Set only once every chunk before the close has been read. */
  readonly closedBy: string | undefined;
}

export interface Listener {
  readonly address: Address;
  /** The next link that a client has opened, in the order of their arrival. */
  accept(): Link | undefined;
  close(): void;
}

export interface Network {
  /** Never throws: a failure to connect closes the link. */
  connect(address: Address): Link;
  /** Port 0 picks a free one. */
  listen(address: Address): Promise<Listener>;
}

/** The receiving half that every kind of link shares. */
export abstract class QueuedLink implements Link {
  protected ending: string | undefined;
  /** There is seldom a second, and a list would cost two more cache misses at each end. */
  #first: Uint8Array | undefined;
  readonly #later: Uint8Array[] = [];
  #unreadBytes = 0;

  abstract write(bytes: Uint8Array): void;
  abstract close(): void;

  read(): Uint8Array | undefined {
    const chunk = this.#first;
    if (!chunk) return undefined;
    this.#unreadBytes -= chunk.length;
    this.#first = this.#unreadBytes === 0 ? undefined : this.#later.shift();
    return chunk;
  }

  get mayHaveNews(): boolean {
    return this.#first !== undefined || this.ending !== undefined;
  }

  get closedBy(): string | undefined {
    return this.#unreadBytes === 0 ? this.ending : undefined;
  }

  protected get unreadBytes(): number {
    return this.#unreadBytes;
  }

  protected receive(chunk: Uint8Array): void {
    if (this.ending !== undefined || chunk.length === 0) return;
    if (this.#first) this.#later.push(chunk);
    else this.#first = chunk;
    this.#unreadBytes += chunk.length;
  }
}

export const formatAddress = ({ host, port }: Address): string =>
  host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;

/** Reads `HOST:PORT`, or `HOST` alone where there is a usual port. */
export function parseAddress(text: string, defaultPort?: number): Address | undefined {
  const match = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::(\d{1,5}))?$/i.exec(text.trim());
  const port = match?.[3] ? Number(match[3]) : defaultPort;
  return match && port && port <= 0xffff ? { host: match[1] ?? match[2], port } : undefined;
}
