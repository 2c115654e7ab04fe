import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InjectedFault } from '../../harness/sim/faults/faults.ts';
import { Clock } from '../../src/gateway/clock/clock.ts';
import { replaySubject } from '../../src/gateway/clock/replay-subject.ts';
import { ConsoleSession } from '../../src/gateway/console/session.ts';
import { liveSubject } from '../../src/gateway/subject.ts';
import { happenings } from '../../src/gateway/topics/happenings.ts';
import { timeline } from '../../src/gateway/topics/timeline.ts';
import { RecordingPlayer } from '../../src/recording/player/recording-player.ts';
import { runFrames } from '../../src/runtime/frame-loop.ts';
import { fleetOf } from '../support/fleet.ts';
import { CRASH_MS, ORDER_MS, recordedRun } from '../support/recorded-run.ts';
import { wholeWorld } from '../support/worlds.ts';

const host = { saved: async () => {}, shutDown() {}, audits: () => [] };
const quiet = pino({ enabled: false });

/** Resolves to a command's data, or to the words of its refusal. */
function consoleOn(subject) {
  const waiting = [];
  const send = ({ id, data, message }) => waiting[id](data ?? message);
  const session = new ConsoleSession(subject, { isBehind: false, send }, quiet);
  return (line) => new Promise((resolve) => session.run(waiting.push(resolve) - 1, line));
}

/** The embedded realm, paused, under the real frame loop. */
async function paused({ onFrame, ...options } = {}) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const onNotice = (notice) => clock.heed(notice);
  const world = await fleetOf({ bots: 2, activity: { type: 'grind' }, onNotice, ...options });
  const subject = liveSubject('embedded', world.simulation.fleet, host);
  const clock = new Clock(subject, { log });
  subject.clock = clock;
  clock.pause();
  const frame = () => {
    // A frame of a simulation on memory links is over before its promise is made.
    void world.run(0.05);
    clock.framed();
    onFrame?.(subject);
  };
  onTestFinished(runFrames(frame, clock));
  return { ...world, subject, clock, logged, run: consoleOn(subject) };
}

test('pauses, steps, speeds and breakpoints change nothing that the bots send', async () => {
  const plain = await fleetOf({ bots: 2, activity: { type: 'grind' } });
  await plain.run(40);

  let arrive = () => {};
  const { run, names, simulation, subject } = await paused({
    onFrame: ({ nowMs }) => nowMs === 30_000 && arrive(),
  });
  expect(await run('step')).toMatchObject({ nowMs: 50, paused: true, stepping: false });
  expect(await run('step 19')).toMatchObject({ nowMs: 1000 });
  await run(`step until ${names[0]}`);
  await run('break fight.attacking');
  expect((await run('step 20s')).hit.text).toBe('entered fight.attacking');
  await run('break clear all');
  await run('speed 1000');
  await new Promise((resolve) => {
    arrive = resolve;
    run('resume');
  });
  await run('pause');
  await run(`step ${(40_000 - subject.nowMs) / 1000}s`);
  expect([subject.nowMs, simulation.digest]).toEqual([40_000, plain.simulation.digest]);
});

test('a state that lasts less than a frame breaks, for the chosen bot alone, and says so in the log', async () => {
  const { run, names, bot, logged } = await paused();
  const { id } = await run(`break SESSION.inWorld.assigning ${names[1]}`);
  expect(bot(names[0]).client.taps.length).toBe(bot(names[1]).client.taps.length - 1);
  const { hit, nowMs } = await run('step 1m');
  const text = 'entered session.inWorld.assigning';
  expect(hit).toEqual({ breakpoint: id, bot: names[1], atMs: nowMs, text, others: 0 });
  expect(bot(names[1]).detail().charts[0].state).toEqual({ inWorld: 'grind' });
  expect(logged).toMatchObject([{ bot: names[1], msg: `paused: ${text}` }]);
  expect(await run('break list')).toMatchObject([{ id, bots: names[1], hits: 1 }]);
  await run(`break clear ${id}`);
  expect(bot(names[0]).client.taps.length).toBe(bot(names[1]).client.taps.length);
});

test('an order waits for the next step, and a breakpoint outlasts a crash', async () => {
  let isDue = false;
  const tap = () => ({
    sent() {
      if (!isDue) return;
      isDue = false;
      throw new InjectedFault('boom');
    },
  });
  const { run, names, bot, simulation } = await paused({ bots: 1, tap, activity: { type: 'idle' } });
  await run('step 5s');
  simulation.fleet.control({ command: 'replace', bot: names[0], id: 'a', activity: { type: 'grind' } });
  expect(bot(names[0]).summary().activity).toBe('idle');
  await run('step');
  expect(bot(names[0]).summary().activity).toBe('grind');

  await run('break crash');
  await run('break session.connecting');
  isDue = true;
  expect((await run('step 1m')).hit.text).toMatch(/^crashed.*boom/);
  expect((await run('step 1m')).hit.text).toBe('entered session.connecting');
});

test('it breaks on a failure of the given reason, on a death, and only for bots that match then', async () => {
  const { run, names, bot, clock } = await paused();
  await run('step 5s');
  await run('break failure reason=stuck');
  await run('break death level<=5');
  await run('break stall level>5');
  const fail = (reason) =>
    bot(names[0]).mind.report.failed({
      objective: 'hunt',
      reason,
      place: { map: 0, x: 0, y: 0, z: 0 },
      atMs: 0,
    });
  fail('tapped');
  clock.heed({ bot: names[0], incident: 'stall', text: 'has gained nothing' });
  expect((await run('step')).hit).toBeUndefined();
  fail('stuck');
  expect((await run('step 10')).hit).toMatchObject({ bot: names[0], text: 'failed at hunt: stuck' });
  bot(names[1]).client.view.self.health = 0;
  expect((await run('step 10')).hit).toMatchObject({ bot: names[1], text: 'died' });
});

test('it breaks where the watchdog finds a stall', async () => {
  const { atlas } = await fleetOf({ bots: 1 });
  const { run, names } = await paused({ bots: 1, atlas: atlas.altered({ content: { creatureSpawns: [] } }) });
  await run('break stall');
  const { hit, nowMs } = await run('step 10m');
  expect(hit).toMatchObject({ bot: names[0], atMs: nowMs, text: expect.stringContaining('5 minutes') });
});

test('a step that was stopped before it began runs no frame', async () => {
  const { clock } = await paused({ bots: 1 });
  expect(await clock.step(() => true, AbortSignal.abort())).toBe('interrupted');
});

test('what it cannot do is refused in words', async () => {
  const { run, clock, simulation } = await paused({ bots: 1 });
  for (const [line, words] of [
    ['break fight.clsing', 'did you mean fight.closing?'],
    ['break session.grind', 'did you mean session.inWorld.grind?'],
    ['break deth', 'did you mean death?'],
    ['break failure reason=stuk', 'did you mean stuck?'],
    ['break death Nobody', 'no bot named Nobody'],
    ['break difference', 'only a replay'],
    ['break clear 9', 'no breakpoint 9'],
    ['step 0', 'a number of frames or a time'],
    ['step back', 'only a replay'],
    ['seek 5s', 'only a replay'],
    ['speed 0', '0.1'],
    ['logout safe all wait', 'time is paused'],
    [`bots${' level=1'.repeat(21)}`, '20 conditions at most'],
  ])
    expect(await run(line)).toContain(words);
  expect(await consoleOn(liveSubject('emulator', simulation.fleet, host))('pause')).toContain(
    "an emulator's time",
  );

  const stepping = run('step 8h');
  await run('break list');
  clock.release();
  expect(await stepping).toMatchObject({ paused: false });
  expect(await run('pause')).toContain('logging out');
});

test('a replay seeks, steps back, breaks where it plays and not where it seeks, and stops at its end', async () => {
  const { file, names } = await recordedRun();
  const player = await RecordingPlayer.open(file, () => wholeWorld(1));
  const { subject, clock, frame } = replaySubject(player, quiet);
  onTestFinished(() => player.close());
  onTestFinished(runFrames(frame, clock));
  const run = consoleOn(subject);
  await run('break crash');
  await run('break session.inWorld.idle');
  expect(await run('seek 1:00')).toMatchObject({ nowMs: 60_000, jumps: 2, hit: undefined });
  expect(await run('step back')).toMatchObject({ nowMs: 59_950 });
  expect(await run('seek -31s')).toMatchObject({ nowMs: 28_950 });
  expect((await run('step 1h')).hit).toMatchObject({ bot: names[1], atMs: CRASH_MS, text: 'crashed: boom' });
  expect((await run('step 1h')).hit).toMatchObject({ bot: names[1], text: 'entered session.inWorld.idle' });

  // A timeline shows what led up to a time, however that was reached, and nothing after it.
  const feed = timeline.open(subject, { bot: names[1], kinds: ['order', 'sent'] });
  onTestFinished(() => feed.close());
  const orders = () => Object.values(feed.read()).filter(({ title }) => title === 'assign');
  await vi.waitFor(() => expect(orders()).toMatchObject([{ atMs: ORDER_MS }]));
  await run(`seek ${ORDER_MS / 1000}s`);
  await run('step back');
  expect(orders()).toEqual([]);
  await run('seek 1:02');
  await run('step back');
  expect(orders()).toMatchObject([{ atMs: ORDER_MS }]);

  await run('seek 79s');
  expect(await run('step 1h')).toMatchObject({ nowMs: 80_000, paused: true });
  expect(await run('resume')).toContain('the recording ends here');
  expect(await run('seek soon')).toContain('a time is written');
});

test('the blows that a seek passes over keep their own times', async () => {
  const { file, names } = await recordedRun();
  const player = await RecordingPlayer.open(file, () => wholeWorld(1));
  onTestFinished(() => player.close());
  const { subject } = replaySubject(player, quiet);
  const feed = happenings.open(subject, { bot: names[0] });
  const heardBy = async (goOn) => {
    await player.seek(36_000);
    feed.read();
    await goOn();
    return Object.values(feed.read().events);
  };
  const sought = await heardBy(() => player.seek(40_000));
  const played = await heardBy(() => {
    while (player.nowMs < 40_000) player.frame();
  });
  expect(played.length).toBeGreaterThan(0);
  expect(sought).toEqual(played);
});
