import { computed, signal } from '@preact/signals';
import { pack, unpack } from 'msgpackr/index-no-eval';
import { Allowance, CLIENT_RATE } from '../gateway/allowance.ts';
import { isTokenRefused, token } from './token.ts';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 4000;
/** After any other answer, the gateway has no more to say. */
const INTERIM = new Set(['state', 'patch', 'output']);

export type Answer = { id: number; type: string } & Record<string, unknown>;
type Request = { type: string } & Record<string, unknown>;

/** `refused` means that the token is no longer the gateway's, and nothing more is tried. */
export const link = signal<'connecting' | 'open' | 'lost' | 'refused'>('connecting');
export const isConnected = computed(() => link.value === 'open');

const conversations = new Map<number, (answer: Answer) => void>();
/** What has yet to be sent, by id. */
const outbox = new Map<number, Request>();
const allowance = new Allowance(CLIENT_RATE);
let pacing: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;
let retryMs = FIRST_RETRY_MS;
let socket = connect();

function flush(): void {
  clearTimeout(pacing);
  for (const [id, message] of outbox) {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (!allowance.take()) {
      pacing = setTimeout(flush, 1000 / CLIENT_RATE.perSecond);
      return;
    }
    outbox.delete(id);
    socket.send(new Uint8Array(pack({ id, ...message })));
  }
}

function hear(answer: Answer): void {
  const onAnswer = conversations.get(answer.id);
  if (!INTERIM.has(answer.type)) conversations.delete(answer.id);
  onAnswer?.(answer);
}

const cutOff = (id: number, message: string): void =>
  hear({ id, type: 'error', error: 'no_connection', message });

function connect(): WebSocket {
  const url = new URL(`ws?token=${encodeURIComponent(token)}`, location.href);
  const opening = new WebSocket(url.href.replace(/^http/, 'ws'));
  opening.binaryType = 'arraybuffer';
  opening.onopen = () => {
    retryMs = FIRST_RETRY_MS;
    link.value = 'open';
  };
  opening.onmessage = ({ data }) => hear(unpack(new Uint8Array(data)));
  opening.onclose = async () => {
    const wasOpen = isConnected.peek();
    link.value = 'lost';
    outbox.clear();
    for (const id of [...conversations.keys()]) cutOff(id, 'the connection was lost before the answer came');
    // A browser does not say why an upgrade failed.
    if (!wasOpen && (await isTokenRefused())) {
      link.value = 'refused';
      return;
    }
    setTimeout(() => {
      socket = connect();
    }, retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  };
  return opening;
}

/**
 * Sends a request, and passes on its answers until the last, or until the result is called. It is never sent
 * again, since it may have been obeyed: if the connection is or goes down, the last answer is an error.
 */
export function converse(message: Request, onAnswer: (answer: Answer) => void): () => void {
  const id = ++lastId;
  conversations.set(id, onAnswer);
  if (isConnected.peek()) outbox.set(id, message);
  else queueMicrotask(() => cutOff(id, 'the gateway is not connected'));
  flush();
  return () => {
    if (!conversations.delete(id) || outbox.delete(id) || !isConnected.peek()) return;
    outbox.set(id, { type: 'close' });
    flush();
  };
}

/** For a request that has one answer. */
export const request = (message: Request): Promise<Answer> =>
  new Promise((resolve) => converse(message, resolve));
