import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PUBLISH_MS, StateStream } from '../../src/gateway/state-stream.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const rows = {
    ana: { name: 'Ana', xp: 0, position: { x: 1 }, objective: 'kill' },
    bo: { name: 'Bo', xp: 0, position: { x: 2 }, objective: 'rest' },
  };
  const summarise = vi.fn((name) => structuredClone(rows[name]));
  const bots = new Map(Object.keys(rows).map((name) => [name, { summary: () => summarise(name) }]));
  const stream = new StateStream({ bots, nowMs: 0 });
  const subscribe = (names) => {
    const sent = [];
    const subscriber = { isBehind: false, sent, send: (message) => sent.push(message), drop: vi.fn() };
    stream.subscribe(subscriber, names);
    return subscriber;
  };
  return { rows, summarise, stream, subscribe };
}

const publish = () => vi.advanceTimersByTime(PUBLISH_MS);

test('a snapshot is followed by the changed fields of the chosen bots, and nothing else', () => {
  const { rows, subscribe } = setUp();
  const [all, some] = [subscribe(), subscribe(['BO'])];
  publish();
  publish();
  expect(all.sent.splice(0)).toEqual([{ type: 'snapshot', nowMs: 0, bots: [rows.ana, rows.bo] }]);
  expect(some.sent.splice(0)).toEqual([{ type: 'snapshot', nowMs: 0, bots: [rows.bo] }]);

  Object.assign(rows.ana, { xp: 40, objective: undefined });
  publish();
  expect(all.sent).toEqual([{ type: 'changes', nowMs: 0, bots: [{ name: 'Ana', xp: 40, objective: null }] }]);
  expect(some.sent).toEqual([]);
});

test('only watched bots are looked at, once for all subscribers', () => {
  const { summarise, stream, subscribe } = setUp();
  const subscribers = [subscribe(['ana']), subscribe(['ana'])];
  publish();
  for (const subscriber of subscribers) stream.unsubscribe(subscriber);
  publish();
  expect(summarise.mock.calls).toEqual([['ana']]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a subscriber that falls behind is sent nothing, and then a fresh snapshot', () => {
  const { rows, subscribe } = setUp();
  const slow = subscribe(['ana']);
  publish();
  slow.isBehind = true;
  rows.ana.xp = 40;
  publish();
  slow.isBehind = false;
  publish();
  expect(slow.sent).toMatchObject([
    { type: 'snapshot', bots: [{ xp: 0 }] },
    { type: 'snapshot', bots: [{ xp: 40 }] },
  ]);
});

test('a subscriber that stays behind is dropped', () => {
  const stalled = setUp().subscribe();
  stalled.isBehind = true;
  vi.advanceTimersByTime(60_000);
  expect(stalled.drop).toHaveBeenCalledOnce();
  expect(stalled.sent).toEqual([]);
});
