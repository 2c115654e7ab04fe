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
  };
  opening.onclose = () => {
    isConnected.value = false;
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
