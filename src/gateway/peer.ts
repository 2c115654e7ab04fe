import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import { Allowance, MESSAGE_RATE } from './allowance.ts';
import type { UpdateKind } from './channel.ts';

export const BEHIND_BYTES = 256 * 1024;
/** Answers cannot be skipped as updates can, so they have a limit of their own. */
const MAX_UNSENT_BYTES = 16 * 1024 * 1024;
const CHECK_MS = 1000;
// Counted in checks, so that a pause of this process is not held against its clients.
const CHECKS_BEHIND = 10;
const CHECKS_PER_PING = 10;
const CHECKS_SILENT = 30;
const POLICY_VIOLATION = 1008;

/** The far end of a WebSocket, which is dropped if it floods, stops reading or dies. */
export class Peer {
  readonly #socket: WebSocket;
  readonly #log: Logger;
  readonly #allowance = new Allowance(MESSAGE_RATE);
  #unsentStateBytes = 0;
  #checksBehind = 0;
  #checksSilent = 0;

  constructor(socket: WebSocket, log: Logger, onFrame: (frame: Buffer, isBinary: boolean) => void) {
    this.#socket = socket;
    this.#log = log;
    const timer = setInterval(() => this.#check(), CHECK_MS);
    socket.on('message', (frame: Buffer, isBinary) => this.#admit() && onFrame(frame, isBinary));
    socket.on('ping', (data) => this.#admit() && socket.pong(data));
    socket.on('pong', () => this.#admit());
    socket.on('close', () => clearInterval(timer));
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  get isBehind(): boolean {
    return this.#socket.bufferedAmount > BEHIND_BYTES;
  }

  /** Patches may queue behind a large state, or on a slow link each state would only lead to another. */
  hasRoomFor(kind: UpdateKind): boolean {
    const excused = kind === 'patch' ? this.#unsentStateBytes : 0;
    return this.#socket.bufferedAmount - excused <= BEHIND_BYTES;
  }

  send(frame: Buffer, binary: boolean, kind?: UpdateKind): void {
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.drop('it stopped reading');
    if (!this.isOpen) return;
    const stateBytes = kind === 'state' ? frame.length : 0;
    this.#unsentStateBytes += stateBytes;
    this.#socket.send(frame, { binary }, () => {
      this.#unsentStateBytes -= stateBytes;
    });
  }

  drop(reason: string): void {
    if (!this.isOpen) return;
    this.#log.warn(`dropped a WebSocket client: ${reason}`);
    this.#socket.close(POLICY_VIOLATION, reason);
    this.#socket.terminate();
  }

  #admit(): boolean {
    this.#checksSilent = 0;
    if (!this.#allowance.take()) this.drop('it sent too many messages');
    return this.isOpen;
  }

  #check(): void {
    this.#checksBehind = this.isBehind ? this.#checksBehind + 1 : 0;
    if (this.#checksBehind >= CHECKS_BEHIND) this.drop('it stopped reading');
    else if (++this.#checksSilent >= CHECKS_SILENT) this.drop('it answers no ping');
    else if (this.#checksSilent % CHECKS_PER_PING === 0) this.#socket.ping();
  }
}
