import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Allowance, CLIENT_RATE } from '../../gateway/allowance.ts';
import type { Completions, Result } from '../../gateway/console/result.ts';
import { InputError, messageOf } from '../../runtime/input-error.ts';
import { printable } from '../table.ts';
import type { Target } from './target.ts';

const HANDSHAKE_MS = 10_000;
/** A gateway that has not answered one ping by the next is gone. */
const PING_MS = 30_000;
const GOING_AWAY = 1001;
const BAD_INPUT = ['bad_request', 'unknown_bot', 'unknown_command'];

type Answer = { type: string; id?: number; error?: string; message?: string };

interface Running {
  onOutput(output: Result): void;
  /** Asks the gateway to stop the command, which still answers. */
  signal: AbortSignal;
}

function refusalOf(status: number | undefined, { url, source }: Target): Error {
  if (status === 401) return new InputError(`${url.origin} does not accept ${source}`);
  if (status === 403)
    return new InputError(`${url.hostname} is not listed under allowedHosts in botsys.yaml`);
  if (status === 503) return new Error(`botsys at ${url.origin} is still starting, or has too many clients`);
  return new Error(`${url.origin} is not a botsys gateway: it answered ${status}`);
}

/** The terminal's end of /ws. It speaks JSON, and knows no command. */
export class Connection {
  /** Resolves when the connection ends, to whether botsys had meant to stop. */
  readonly ended: Promise<{ reason: Error; isOrderly: boolean }>;
  readonly #socket: WebSocket;
  readonly #listeners = new Map<number, (answer: Answer) => void>();
  readonly #allowance = new Allowance(CLIENT_RATE);
  #reason: Error | undefined;
  #lastId = 0;

  static open(target: Target): Promise<Connection> {
    const { url, token } = target;
    const socket = new WebSocket(new URL('ws', url), {
      headers: { authorization: `Bearer ${token}` },
      handshakeTimeout: HANDSHAKE_MS,
    });
    return new Promise((resolve, reject) => {
      socket.on('open', () => resolve(new Connection(socket, url)));
      socket.on('unexpected-response', (_, { statusCode }) => {
        reject(refusalOf(statusCode, target));
        socket.terminate();
      });
      socket.on('error', (error: NodeJS.ErrnoException) => {
        const isAbsent = error.code === 'ECONNREFUSED';
        reject(
          new Error(
            isAbsent
              ? `botsys is not running at ${url.origin}`
              : `cannot reach ${url.origin}: ${messageOf(error)}`,
          ),
        );
      });
    });
  }

  private constructor(socket: WebSocket, url: URL) {
    this.#socket = socket;
    let isAlive = true;
    const pinging = setInterval(() => {
      if (!isAlive) return socket.terminate();
      isAlive = false;
      socket.ping();
    }, PING_MS);
    socket.on('pong', () => {
      isAlive = true;
    });
    socket.on('message', (frame) => this.#hear(String(frame)));
    this.ended = new Promise((resolve) =>
      socket.on('close', (code, words) => {
        clearInterval(pinging);
        const isOrderly = code === GOING_AWAY;
        const why = words.length > 0 ? `: ${printable(String(words))}` : '';
        this.#reason = new Error(
          isOrderly ? 'botsys has stopped' : `lost the connection to ${url.origin}${why}`,
        );
        for (const listener of this.#listeners.values())
          listener({ type: 'error', message: this.#reason.message });
        resolve({ reason: this.#reason, isOrderly });
      }),
    );
  }

  /** It rejects with an `InputError` if the line is at fault. */
  run(line: string, running: Running): Promise<Result> {
    return this.#ask({ type: 'run', line }, running);
  }

  complete(line: string): Promise<Completions> {
    return this.#ask({ type: 'complete', line });
  }

  close(): void {
    this.#socket.terminate();
  }

  async #ask<Last>(request: object, running?: Running): Promise<Last> {
    // The gateway drops a client that floods it, and a script may have thousands of lines.
    while (!this.#allowance.take()) await sleep(1000 / CLIENT_RATE.perSecond);
    if (this.#reason) throw this.#reason;
    const id = ++this.#lastId;
    const send = (message: object): void => this.#socket.send(JSON.stringify({ ...message, id }));
    const stop = (): void => send({ type: 'close' });
    const answer = await new Promise<Answer>((resolve) => {
      this.#listeners.set(id, (heard) =>
        heard.type === 'output' ? running?.onOutput(heard as unknown as Result) : resolve(heard),
      );
      send(request);
      if (running?.signal.aborted) stop();
      running?.signal.addEventListener('abort', stop);
    });
    this.#listeners.delete(id);
    if (answer.type !== 'error') return answer as Last;
    throw new (BAD_INPUT.includes(String(answer.error)) ? InputError : Error)(
      printable(String(answer.message)),
    );
  }

  #hear(frame: string): void {
    let answer: Answer;
    try {
      answer = JSON.parse(frame) ?? {};
    } catch {
      this.#socket.terminate();
      return;
    }
    this.#listeners.get(answer.id ?? this.#lastId)?.(answer);
  }
}
