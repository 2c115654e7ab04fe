import type { Address, Link, Listener, Network } from '../../../src/runtime/link.ts';
import { chance, integerBetween, type Random } from '../../../src/runtime/random.ts';

/** How the network treats bytes for the time being. */
interface Weather {
  /** Each way. Bytes that are delayed unevenly arrive merged. */
  delayMs: [least: number, most: number];
  /** Chunks are cut at random places, and the parts may arrive a frame apart. */
  splits: boolean;
}

export const FAIR: Weather = { delayMs: [0, 0], splits: false };

/** Bytes on their way. Like TCP it never reorders them. */
class Pipe {
  readonly #parcels: { dueAtMs: number; bytes: Uint8Array }[] = [];
  readonly #network: FaultyNetwork;

  constructor(network: FaultyNetwork) {
    this.#network = network;
  }

  get isEmpty(): boolean {
    return this.#parcels.length === 0;
  }

  put(bytes: Uint8Array): void {
    const { weather, random, nowMs } = this.#network;
    let dueAtMs = nowMs + integerBetween(random, ...weather.delayMs);
    for (let at = 0; at < bytes.length; ) {
      const end =
        weather.splits && chance(random, 0.7) ? integerBetween(random, at + 1, bytes.length) : bytes.length;
      this.#parcels.push({ dueAtMs, bytes: bytes.subarray(at, end) });
      if (chance(random, 0.3)) dueAtMs++;
      at = end;
    }
  }

  take(): Uint8Array | undefined {
    const { weather, nowMs } = this.#network;
    if (this.isEmpty || this.#parcels[0].dueAtMs > nowMs) return undefined;
    const late = this.#parcels.findIndex(({ dueAtMs }) => dueAtMs > nowMs);
    const count = weather.splits ? 1 : late === -1 ? this.#parcels.length : late;
    return Buffer.concat(this.#parcels.splice(0, count).map(({ bytes }) => bytes));
  }
}

class FaultyLink implements Link {
  readonly mayHaveNews = true;
  readonly #inner: Link;
  readonly #up: Pipe;
  readonly #down: Pipe;
  #cutBy: string | undefined;

  constructor(inner: Link, network: FaultyNetwork) {
    this.#inner = inner;
    this.#up = new Pipe(network);
    this.#down = new Pipe(network);
  }

  get isOpen(): boolean {
    return this.#cutBy === undefined;
  }

  get closedBy(): string | undefined {
    return this.#cutBy ?? (this.#down.isEmpty ? this.#inner.closedBy : undefined);
  }

  write(bytes: Uint8Array): void {
    this.#up.put(bytes);
  }

  read(): Uint8Array | undefined {
    return this.isOpen ? this.#down.take() : undefined;
  }

  close(reason = 'closed'): void {
    this.#cutBy ??= reason;
    this.#inner.close();
  }

  pump(): void {
    for (let bytes = this.#up.take(); bytes; bytes = this.#up.take()) this.#inner.write(bytes);
    // All at once, since how TCP cuts them up would change the run.
    const chunks: Uint8Array[] = [];
    for (let chunk = this.#inner.read(); chunk; chunk = this.#inner.read()) chunks.push(chunk);
    if (chunks.length > 0) this.#down.put(Buffer.concat(chunks));
  }
}

/** The bots' side of a network that delays, splits, merges and drops. */
export class FaultyNetwork implements Network {
  weather = FAIR;
  nowMs = 0;
  readonly random: Random;
  /** Called for each connection that a bot opens. */
  onConnect: ((address: Address) => void) | undefined;
  readonly #inner: Network;
  #links: FaultyLink[] = [];

  constructor(inner: Network, random: Random) {
    this.#inner = inner;
    this.random = random;
  }

  get openLinks(): number {
    return this.#links.filter(({ isOpen }) => isOpen).length;
  }

  connect(address: Address): Link {
    const link = new FaultyLink(this.#inner.connect(address), this);
    this.#links.push(link);
    this.onConnect?.(address);
    return link;
  }

  listen(address: Address): Promise<Listener> {
    return this.#inner.listen(address);
  }

  /** Whatever is on its way is lost. */
  drop(link: Link): void {
    (link as FaultyLink).close('ECONNRESET');
  }

  /** Moves along the bytes whose time has come. Call it before and after the bots' frame. */
  pump(nowMs: number): void {
    this.nowMs = nowMs;
    this.#links = this.#links.filter(({ isOpen }) => isOpen);
    for (const link of this.#links) link.pump();
  }
}
