import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BEHIND_BYTES, Peer } from '../../src/gateway/peer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Its socket sends nothing until `drain`. */
function setUp({ answersPings = true } = {}) {
  const whenSent = [];
  const socket = Object.assign(new EventEmitter(), {
    OPEN: 1,
    readyState: 1,
    bufferedAmount: 0,
    ping: () => answersPings && socket.emit('pong'),
    close: vi.fn(),
    terminate() {
      socket.readyState = 3;
      socket.emit('close');
    },
    send(frame, _, onSent) {
      socket.bufferedAmount += frame.length;
      whenSent.push(onSent);
    },
  });
  const drain = () => {
    socket.bufferedAmount = 0;
    for (const onSent of whenSent.splice(0)) onSent();
  };
  return { socket, drain, peer: new Peer(socket, { warn: () => {} }, () => {}) };
}

test('a quiet client that answers pings stays, and a dead one goes', () => {
  const [quiet, dead] = [setUp(), setUp({ answersPings: false })];
  vi.advanceTimersByTime(30_000);
  expect(dead.socket.close).toHaveBeenCalledWith(1008, 'it answers no ping');
  vi.advanceTimersByTime(300_000);
  expect([quiet.peer.isOpen, vi.getTimerCount()]).toEqual([true, 1]);
});

test('a client that stays behind is dropped, and one that catches up is not', () => {
  const [stalled, slow] = [setUp(), setUp()];
  for (let round = 0; round < 2; round++) {
    for (const { peer } of [stalled, slow]) peer.send({ length: BEHIND_BYTES + 1 }, true, 'patch');
    vi.advanceTimersByTime(6000);
    slow.drain();
    vi.advanceTimersByTime(1000);
  }
  expect([stalled.peer.isOpen, slow.peer.isOpen]).toEqual([false, true]);
});

test('a few patches may queue behind a large state, but no other state', () => {
  const { peer, drain } = setUp();
  const room = () => [peer.hasRoomFor('state'), peer.hasRoomFor('patch')];
  peer.send({ length: 5 * BEHIND_BYTES }, true, 'state');
  expect(room()).toEqual([false, true]);
  peer.send({ length: BEHIND_BYTES + 1 }, true, 'patch');
  expect(room()).toEqual([false, false]);
  drain();
  peer.send({ length: BEHIND_BYTES + 1 }, true, 'patch');
  expect(room()).toEqual([false, false]);
});

test('answers that are never read drop the client', () => {
  const { peer, socket } = setUp();
  for (let answer = 0; answer < 100; answer++) peer.send({ length: 2 ** 20 }, true);
  expect([peer.isOpen, socket.bufferedAmount]).toEqual([false, 17 * 2 ** 20]);
});
