import fc from 'fast-check';
import { unpack } from 'msgpackr';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Channels, MAX_CHANNELS } from '../../src/gateway/channels.ts';
import { inSlices } from '../../src/gateway/console/slices.ts';
import { patched } from '../../src/gateway/merge-patch.ts';
import { SharedMessage } from '../../src/gateway/message.ts';
import { Refusal } from '../../src/gateway/refusal.ts';
import { SLICE_MS, Turns } from '../../src/gateway/turns.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const log = { error: vi.fn() };
  const channels = new Channels(new Turns(), log);
  const listen = (feed, { key = 'topic', everyMs = 100 } = {}) => {
    const listener = {
      hasRoom: true,
      heard: [],
      hasRoomFor: () => listener.hasRoom,
      hear: (_, message) => listener.heard.push(JSON.parse(message.encodedFor(undefined, false))),
      end: (refusal) => listener.heard.push(refusal.body),
    };
    const source = { key, everyMs, open: () => feed, messageOf: (kind, content) => ({ [kind]: content }) };
    return Object.assign(listener, { stop: channels.listen(source, listener) });
  };
  return { channels, log, listen };
}

const pass = (ms = 100) => vi.advanceTimersByTime(ms);

test('a feed is read once for all, sends only changes, and leaves no timer behind', () => {
  const { listen } = setUp();
  const state = { xp: 0, level: 1 };
  const feed = { read: vi.fn(() => ({ ...state })), close: vi.fn() };
  const listeners = [listen(feed), listen(feed)];
  pass(200);
  state.xp = 40;
  pass();
  for (const { heard } of listeners)
    expect(heard).toEqual([{ state: { xp: 0, level: 1 } }, { patch: { xp: 40 } }]);
  expect(feed.read).toHaveBeenCalledTimes(4);
  for (const { stop } of [...listeners, ...listeners]) stop();
  pass();
  expect(feed.close).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test('one who joins a slow topic does not wait for its next look', () => {
  const { listen } = setUp();
  const join = () => listen({ read: () => ({ xp: 0 }) }, { everyMs: 60_000 });
  join();
  const late = join();
  pass(250);
  expect(late.heard).toEqual([{ state: { xp: 0 } }]);
});

test('whoever joins or falls behind, and whenever, ends with the true state', () => {
  const field = fc.constantFrom('a', 'b', 'constructor');
  const document = fc.dictionary(
    field,
    fc.oneof(fc.nat(1), fc.array(fc.nat(1)), fc.dictionary(field, fc.nat(1))),
  );
  const step = fc.oneof(document, fc.constantFrom('join', 'pass'), fc.nat(2));
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
      const { listen, channels } = setUp();
      let state = {};
      const join = () => listen({ read: () => state });
      const listeners = [join()];
      for (const step of steps) {
        if (step === 'join') listeners.push(join());
        else if (step === 'pass') pass();
        else if (typeof step === 'object') state = step;
        else if (listeners[step]) listeners[step].hasRoom = !listeners[step].hasRoom;
      }
      for (const listener of listeners) listener.hasRoom = true;
      pass(200);
      channels.close();
      for (const { heard } of listeners) {
        const held = heard.reduce((held, { state, patch }) => state ?? patched(held, patch), undefined);
        expect(new Map(Object.entries(held)).size).toBe(Object.keys(state).length);
        for (const key in state) expect(held[key]).toEqual(JSON.parse(JSON.stringify(state[key])));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('one who has no room is sent nothing, and then the whole', () => {
  const { listen } = setUp();
  let xp = 0;
  const slow = listen({ read: () => ({ xp: xp++ }) });
  slow.hasRoom = false;
  pass(500);
  slow.hasRoom = true;
  pass();
  expect(slow.heard).toEqual([{ state: { xp: 0 } }, { state: { xp: 6 } }]);
});

test.each([
  [new Error('a secret'), 'internal', 2],
  [new Refusal('unknown_bot', 'it is gone'), 'unknown_bot', 1],
])('a feed that throws %s ends alone, even if it cannot be closed', (thrown, error, logged) => {
  const { listen, log, channels } = setUp();
  const fail = () => {
    throw thrown;
  };
  const broken = listen({ read: () => ({}), changes: fail, close: fail }, { key: 'broken' });
  const sound = listen({ read: () => ({ atMs: performance.now() }) });
  pass(300);
  broken.stop();
  expect(broken.heard).toEqual([{ state: {} }, { error, message: expect.not.stringContaining('secret') }]);
  expect(log.error).toHaveBeenCalledTimes(logged);
  expect([sound.heard.length, channels.size]).toEqual([4, 1]);
});

test('there is a limit to the different topics, but not to sharing one', () => {
  const { listen } = setUp();
  const open = (key) => listen({ read: () => ({}) }, { key });
  const [first] = Array.from({ length: MAX_CHANNELS }, (_, key) => open(key));
  expect(() => open('more')).toThrow('open already');
  open(1);
  first.stop();
  open('more');
});

test('work beyond a slice waits, in order, for later turns of the event loop', () => {
  let nowMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const turns = new Turns();
  const done = [];
  for (const job of [1, 2, 3, 4, 5])
    turns.run(() => {
      done.push(job);
      nowMs += 0.6 * SLICE_MS;
    });
  expect(done).toEqual([1, 2]);
  vi.advanceTimersToNextTimer();
  expect(done).toEqual([1, 2, 3, 4]);
  clock.mockRestore();
});

test('many long jobs at once hold a frame up no longer than one does', async () => {
  let nowMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const jobs = Array.from({ length: 32 }, () => inSlices([1, 2, 3, 4, 5], (item) => ++nowMs && item));
  expect(nowMs).toBe(SLICE_MS);
  await vi.runAllTimersAsync();
  expect(await Promise.all(jobs)).toEqual(Array(32).fill([1, 2, 3, 4, 5]));
  clock.mockRestore();
});

test('a message is encoded once, whatever id each client has for it', () => {
  const read = vi.fn(() => 'é');
  const state = Object.defineProperty({ absent: undefined, constructor: { xp: 1 } }, 'text', {
    get: read,
    enumerable: true,
  });
  const message = new SharedMessage({ type: 'state', state });
  const check = (id) => {
    const expected = { type: 'state', state: { constructor: { xp: 1 }, text: 'é' }, id };
    expect(JSON.stringify(unpack(message.encodedFor(id, true)))).toBe(JSON.stringify(expected));
    expect(String(message.encodedFor(id, false))).toBe(JSON.stringify(expected));
  };
  check(0);
  read.mockClear();
  for (const id of [7, -1, 300, 2 ** 40]) check(id);
  expect(read).not.toHaveBeenCalled();
});
