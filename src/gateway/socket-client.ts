import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { MESSAGE_RATE } from './allowance.ts';
import type { Source } from './channel.ts';
import type { Channels } from './channels.ts';
import { ConsoleSession } from './console/session.ts';
import { decode, encode } from './message.ts';
import { Peer } from './peer.ts';
import { parseOrRefuse, Refusal, refusalFor } from './refusal.ts';
import { subscriptionSource, topicSource } from './sources.ts';
import type { Subject } from './subject.ts';
import { type TopicName, topics } from './topics/catalog.ts';
import { turns } from './turns.ts';

export const MAX_TOPICS = 32;

const withId = z.object({ id: z.int() });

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

/** What all the clients of a gateway share. */
export interface Shared {
  subject: Subject;
  channels: Channels;
  log: Logger;
  onAsked(): void;
  countCommand(name: string): void;
}

/** One connection to /ws. It is answered in the encoding of its latest frame. */
export class SocketClient {
  readonly #shared: Shared;
  readonly #peer: Peer;
  readonly #console: ConsoleSession;
  /** How to stop each topic, by its id. A subscription has none. */
  readonly #stoppers = new Map<number | undefined, () => void>();
  #speaksBinary = true;
  #awaitingTurn = 0;

  constructor(socket: WebSocket, shared: Shared) {
    const peer = new Peer(socket, shared.log, (frame, isBinary) => this.#receive(frame, isBinary));
    this.#shared = shared;
    this.#peer = peer;
    const outlet = {
      send: (message: object) => this.#send(message),
      countCommand: shared.countCommand,
      get isBehind() {
        return peer.isBehind;
      },
    };
    this.#console = new ConsoleSession(shared.subject, outlet, shared.log);
    // In its turn, so that a command sent just before closing is still obeyed.
    socket.on('close', () =>
      turns.run(() => {
        for (const stop of this.#stoppers.values()) stop();
        this.#console.close();
      }),
    );
  }

  #send(message: object): void {
    this.#peer.send(encode(message, this.#speaksBinary), this.#speaksBinary);
  }

  #receive(frame: Buffer, isBinary: boolean): void {
    this.#shared.onAsked();
    if (++this.#awaitingTurn > MESSAGE_RATE.burst) {
      this.#peer.drop('it sent too many messages');
      return;
    }
    turns.run(() => {
      this.#awaitingTurn--;
      this.#speaksBinary = isBinary;
      let given: unknown;
      try {
        given = decode(frame, isBinary);
        this.#obey(parseOrRefuse(requestSchema, given));
      } catch (error) {
        this.#refuse(withId.safeParse(given).data?.id, refusalFor(error, this.#shared.log, { route: '/ws' }));
      }
    });
  }

  #obey(request: z.output<typeof requestSchema>): void {
    const { subject } = this.#shared;
    switch (request.type) {
      case 'subscribe':
        this.#listen(undefined, subscriptionSource(subject, request.bots));
        break;
      case 'unsubscribe':
        this.#stop(undefined);
        break;
      case 'open':
        this.#listen(request.id, topicSource(subject, request.topic, request.parameters));
        break;
      case 'close':
        this.#stop(request.id);
        this.#console.stop(request.id);
        break;
      case 'run':
        this.#console.run(request.id, request.line);
        break;
      case 'complete':
        this.#console.complete(request.id, request.line);
    }
  }

  /** It replaces what had the same id, unless it is refused. */
  #listen(id: number | undefined, source: Source): void {
    const peer = this.#peer;
    if (!peer.isOpen) return;
    if (this.#stoppers.size >= MAX_TOPICS && !this.#stoppers.has(id))
      throw new Refusal('too_many_topics', `this client has ${MAX_TOPICS} topics open already`);
    const stop = this.#shared.channels.listen(source, {
      hasRoomFor: (kind) => peer.hasRoomFor(kind),
      hear: (kind, message) =>
        peer.send(message.encodedFor(id, this.#speaksBinary), this.#speaksBinary, kind),
      end: (refusal) => {
        this.#stoppers.delete(id);
        this.#refuse(id, refusal);
      },
    });
    this.#stop(id);
    this.#stoppers.set(id, stop);
  }

  #stop(id: number | undefined): void {
    this.#stoppers.get(id)?.();
    this.#stoppers.delete(id);
  }

  #refuse(id: number | undefined, refusal: Refusal): void {
    this.#send({ type: 'error', id, ...refusal.body });
  }
}
