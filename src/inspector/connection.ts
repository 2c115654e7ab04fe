import { signal } from '@preact/signals';
import { pack, unpack } from 'msgpackr/index-no-eval';
import { token } from './token.ts';

const RECONNECT_MS = 1000;

export type Answer = { id: number; type: string } & Record<string, unknown>;

interface Conversation {
  request: object;
  onAnswer(answer: Answer): void;
}

export const isConnected = signal(false);

const conversations = new Map<number, Conversation>();
const awaited = new Map<number, { resolve(answer: Answer): void; reject(error: Error): void }>();
let lastId = 0;
let socket = connect();

function send(message: object): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(new Uint8Array(pack(message)));
}

function connect(): WebSocket {
  const url = new URL(`ws?token=${encodeURIComponent(token)}`, location.href);
  const opening = new WebSocket(url.href.replace(/^http/, 'ws'));
  opening.binaryType = 'arraybuffer';
  opening.onopen = () => {
    isConnected.value = true;
    for (const [id, { request }] of conversations) send({ id, ...request });
  };
  opening.onmessage = ({ data }) => {
    const answer: Answer = unpack(new Uint8Array(data));
    conversations.get(answer.id)?.onAnswer(answer);
    awaited.get(answer.id)?.resolve(answer);
    awaited.delete(answer.id);
  };
  opening.onclose = () => {
    isConnected.value = false;
    for (const { reject } of awaited.values())
      reject(new Error('the connection was lost before the answer came'));
    awaited.clear();
    setTimeout(() => {
      socket = connect();
    }, RECONNECT_MS);
  };
  return opening;
}

/** Sends a request, again after each reconnection, and passes on its answers until the result is called. */
export function converse(request: object, onAnswer: Conversation['onAnswer']): () => void {
  const id = ++lastId;
  conversations.set(id, { request, onAnswer });
  send({ id, ...request });
  return () => {
    if (conversations.delete(id)) send({ type: 'close', id });
  };
}

/** Sends a request once, and resolves with its one answer. It is never sent again, since it may have been obeyed. */
export function request(message: object): Promise<Answer> {
  return new Promise((resolve, reject) => {
    if (!isConnected.peek()) return reject(new Error('the gateway is not connected'));
    const id = ++lastId;
    awaited.set(id, { resolve, reject });
    send({ id, ...message });
  });
}
