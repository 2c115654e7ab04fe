import { Packr, Unpackr } from 'msgpackr';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Channels } from './channels.ts';
import { ConsoleSession } from './console/session.ts';
import { parseOrRefuse, Refusal, unknownBot } from './refusal.ts';
import type { StateStream, Subscriber } from './state-stream.ts';
import type { Subject } from './subject.ts';
import { type TopicName, topics } from './topics/catalog.ts';
import type { Topic } from './topics/topic.ts';

const MESSAGES_PER_SECOND = 20;
const MESSAGE_BURST = 100;
const BEHIND_BYTES = 256 * 1024;
const MAX_UNSENT_BYTES = 16 * 1024 * 1024;
const POLICY_VIOLATION = 1008;

// Plain msgpack with none of msgpackr's extensions, so that any library can read it.
const PLAIN = { useRecords: false, encodeUndefinedAsNil: true, structuredClone: false };
const packr = new Packr(PLAIN);

const requestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('subscribe'), bots: z.array(z.string()).optional() }),
  z.strictObject({ type: z.literal('unsubscribe') }),
  z.strictObject({
    type: z.literal('open'),
    id: z.int(),
    topic: z.enum(Object.keys(topics) as TopicName[]),
    parameters: z.unknown().default({}),
  }),
  z.strictObject({ type: z.literal('close'), id: z.int() }),
  z.strictObject({ type: z.literal('run'), id: z.int().default(0), line: z.string() }),
  z.strictObject({ type: z.literal('complete'), id: z.int().default(0), line: z.string() }),
]);

function decode(frame: Buffer, isBinary: boolean): unknown {
  try {
    return isBinary ? new Unpackr(PLAIN).unpack(frame) : JSON.parse(frame.toString());
  } catch {
    throw new Refusal('bad_request', `the frame is not ${isBinary ? 'msgpack' : 'JSON'}`);
  }
}

/** One connection to /ws. It is answered in the encoding of its latest frame. */
export class SocketClient implements Subscriber {
  readonly #socket: WebSocket;
  readonly #subject: Subject;
  readonly #channels: Channels;
  readonly #closers = new Map<number, () => void>();
  readonly #stream: StateStream;
  readonly #log: Logger;
  readonly #console: ConsoleSession;
  #speaksBinary = true;
  #allowance = MESSAGE_BURST;
  #lastHeardMs = performance.now();

  constructor(socket: WebSocket, subject: Subject, stream: StateStream, channels: Channels, log: Logger) {
    this.#socket = socket;
    this.#subject = subject;
    this.#channels = channels;
    this.#stream = stream;
    this.#log = log;
    this.#console = new ConsoleSession(subject, this, log);
    socket.on('message', (frame: Buffer, isBinary) => this.#admit() && this.#receive(frame, isBinary));
    socket.on('ping', (data) => this.#admit() && socket.pong(data));
    socket.on('close', () => {
      stream.unsubscribe(this);
      this.#console.close();
      for (const close of this.#closers.values()) close();
    });
  }

  get isBehind(): boolean {
    return this.#socket.bufferedAmount > BEHIND_BYTES;
  }

  send(message: object): void {
    this.#socket.send(this.#speaksBinary ? packr.pack(message) : JSON.stringify(message));
  }

  drop(reason: string): void {
    this.#log.warn(`dropped a WebSocket client: ${reason}`);
    this.#socket.close(POLICY_VIOLATION, reason);
    this.#socket.terminate();
  }

  #admit(): boolean {
    if (this.#socket.readyState !== this.#socket.OPEN) return false;
    const nowMs = performance.now();
    const earned = ((nowMs - this.#lastHeardMs) / 1000) * MESSAGES_PER_SECOND;
    this.#allowance = Math.min(this.#allowance + earned, MESSAGE_BURST) - 1;
    this.#lastHeardMs = nowMs;
    if (this.#allowance < 0) this.drop('it sent too many messages');
    else if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.drop('it stopped reading');
    else return true;
    return false;
  }

  #receive(frame: Buffer, isBinary: boolean): void {
    this.#speaksBinary = isBinary;
    let id: number | undefined;
    try {
      const request = parseOrRefuse(requestSchema, decode(frame, isBinary));
      if ('id' in request) id = request.id;
      if (request.type === 'subscribe') this.#subscribe(request.bots);
      else if (request.type === 'open') this.#open(request.id, request.topic, request.parameters);
      else if (request.type === 'close') this.#close(request.id);
      else if (request.type === 'run') this.#console.run(request.id, request.line);
      else if (request.type === 'complete') this.#console.complete(request.id, request.line);
      else this.#stream.unsubscribe(this);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.send({ type: 'error', ...(id !== undefined && { id }), ...error.body });
    }
  }

  #open(id: number, name: TopicName, parameters: unknown): void {
    this.#close(id);
    const client = this;
    const close = this.#channels.listen(name, topics[name] as Topic, parameters, {
      get isBehind() {
        return client.isBehind;
      },
      hear: (update) => this.send({ type: 'state' in update ? 'state' : 'patch', id, ...update }),
    });
    this.#closers.set(id, close);
  }

  #close(id: number): void {
    this.#closers.get(id)?.();
    this.#closers.delete(id);
    this.#console.stop(id);
  }

  #subscribe(names: string[] | undefined): void {
    const stranger = names?.find((name) => !this.#subject.bots.has(name.toLowerCase()));
    if (stranger !== undefined) throw unknownBot(stranger);
    this.#stream.subscribe(this, names);
  }
}
