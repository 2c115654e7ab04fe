import type { Packet } from '../protocol/world-stream.ts';

/** Listens to a client from the end of the world handshake on, so it never meets a secret. */
export interface Tap {
  /** Before the client handles the packet. The bytes last only for the call. */
  received?(opcode: number, bytes: Uint8Array, start: number, end: number): void;
  sent?(packet: Packet): void;
  /** The link ended, or its bytes stopped making sense. */
  lost?(reason: string): void;
  /** Each answer of `Client.mayPlan`, which depends on other bots. */
  gated?(allowed: boolean): void;
  /** Each answer of `Client.behindMs` that differs from the last. */
  lagged?(behindMs: number): void;
}
