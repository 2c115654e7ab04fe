import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { definitionOf, machineAt } from '../../machines/chart-definition.ts';
import { Attention } from '../../src/gateway/bot/attention.ts';
import { MOMENT_KINDS, MOMENTS_KEPT } from '../../src/gateway/bot/moment-kinds.ts';
import { readable } from '../../src/gateway/bot/readable.ts';
import { Trail } from '../../src/gateway/bot/trail.ts';
import { ConsoleSession } from '../../src/gateway/console/session.ts';
import { Watcher } from '../../src/gateway/console/watcher.ts';
import { CombatLog } from '../../src/gateway/follow/combat-log.ts';
import { liveSubject } from '../../src/gateway/subject.ts';
import { topics } from '../../src/gateway/topics/catalog.ts';
import { fleetOf } from '../support/fleet.ts';

const EVERY_KIND = Object.keys(MOMENT_KINDS);

/** One grinding bot, not yet logged in. */
async function watched(options = {}) {
  const packets = [];
  const tap = () => ({
    sent: ({ opcode, body }) => packets.push(`${opcode} ${Buffer.from(body).toString('hex')}`),
  });
  const fleet = await fleetOf({ bots: 1, activity: { type: 'grind' }, tap, ...options });
  const [name] = fleet.names;
  const subject = liveSubject('embedded', fleet.simulation.fleet, { saved: async () => {} });
  const open = (topic, parameters = {}) =>
    topics[topic].open(subject, topics[topic].parameters.parse({ bot: name, ...parameters }));
  const command = (line) =>
    new Promise((send) =>
      new ConsoleSession(subject, { isBehind: false, send }, pino({ enabled: false })).run(1, line),
    );
  return { ...fleet, name, subject, packets, open, command };
}

test('a bot that is watched in every way sends the same packets, and gives away no secret', async () => {
  // On the embedded realm a password is its account's name.
  const change = ([entry]) => Object.assign(entry, { account: 'HIDDENACCOUNT', password: 'HIDDENACCOUNT' });
  const alone = await watched({ change });
  const { client } = alone.bot(alone.name);
  await alone.run(5, () => client.state.handshake.proof !== undefined);
  // The same seed gives the same key, and a bot forgets it once it has been used.
  const { sessionKey } = client.state.handshake.proof;
  await alone.run(60 - alone.simulation.seconds);

  const { open, command, run, bot, name, subject, packets } = await watched({ change });
  await command(`stately ${name}`);
  const timeline = open('timeline', { kinds: EVERY_KIND });
  const feeds = [open('charts'), open('contexts'), open('stately'), timeline];
  const { journal } = Attention.paidTo(subject, name);
  const shown = new Set();
  const fields = new Map();
  for (let second = 0; second < 60; second += 3) {
    await run(3);
    for (const feed of feeds) shown.add(JSON.stringify(feed.read()));
    for (const { id } of Object.values(timeline.read()))
      if (!fields.has(id)) fields.set(id, journal.fieldsOf(id));
  }
  expect(packets.length).toBeGreaterThan(30);
  expect(packets).toEqual(alone.packets);

  const all = JSON.stringify([...shown, ...fields.values()]).toUpperCase();
  expect(all).toContain('CMSG_PLAYER_LOGIN');
  expect(all).toContain('CHALLENGING');
  const hex = (bytes) => Buffer.from(bytes).toString('hex').toUpperCase();
  for (const secret of ['HIDDEN', hex('HIDDEN'), hex(sessionKey), 'AUTH_SESSION', 'AUTH_CHALLENGE'])
    expect(all.includes(secret), secret).toBe(false);
  expect(Object.keys(timeline.read())).toHaveLength(MOMENTS_KEPT);

  for (const feed of feeds) feed.close();
  expect(bot(name).client.taps).toEqual(alone.bot(name).client.taps.map(() => expect.anything()));
  expect(Attention.paidTo(subject, name)).toBeUndefined();
});

test('the stack says where each chart is, how it got there, and how the last one ended', async () => {
  const { open, run, bot, name, atlas } = await watched();
  const [charts, contexts] = [open('charts'), open('contexts')];
  await run(120, () => bot(name).summary().tasks[0] === 'fight');
  const { levels, nowMs } = charts.read();
  expect(
    Object.values(levels)
      .slice(0, 4)
      .map(({ id }) => id),
  ).toEqual(['session', 'grind', 'hunt', 'fight']);
  expect(levels[0].states).toEqual(['inWorld', 'inWorld.grind']);
  expect(levels[1]).toMatchObject({ states: ['hunt'], recent: expect.arrayContaining(['choosing']) });
  const { transitions } = definitionOf(machineAt(levels[1].key));
  expect(transitions[levels[1].taken[0]]).toMatchObject({ event: 'chosen', targets: ['hunt'] });
  expect(levels[3].waitsFor).toContain('target');
  expect(levels[3].deadlineMs).toBeGreaterThan(nowMs);

  const { view } = bot(name).client;
  const enemy = atlas.find('creatures', view.units.get(view.selection).entry).name;
  expect(contexts.read()[3].context.enemy).toContain(enemy);
  // It was opened after all this, and `looking` lasts for no time at all.
  const titles = Object.values(open('timeline', { kinds: ['chart'] }).read()).map(({ title }) => title);
  expect(titles.slice(titles.indexOf('grind → hunt'))[1]).toBe('hunt → looking');

  await run(120, () => bot(name).summary().objective !== 'hunt');
  expect(charts.read().actions.map(({ title }) => title)).toContain('CMSG_ATTACKSWING');
  const steps = Object.values(open('timeline', { kinds: ['chart'] }).read()).map(({ title }) => title);
  expect(steps.slice(steps.indexOf('fight → done')).slice(1, 3)).toEqual(['hunt → done', 'grind → choosing']);
});

test('the topics stay with a bot that crashes and logs in again', async () => {
  const { open, run, bot, name, untilOnline } = await watched({ toleratesCrashes: true });
  const [charts, timeline] = [open('charts'), open('timeline', { kinds: ['chart', 'notice'] })];
  await untilOnline();
  const first = bot(name);
  first.client.receive = () => {
    throw new Error('on purpose');
  };
  await run(1);
  expect(bot(name)).not.toBe(first);
  expect(Object.values(charts.read().levels).map(({ states }) => states)).toEqual([['offline']]);

  await untilOnline(1, 120);
  const moments = Object.values(timeline.read());
  const since = moments.slice(moments.findIndex(({ text }) => text === 'on purpose'));
  expect(since[0].title).toBe('crashed');
  expect(since.map(({ title }) => title)).toContain('session → inWorld.grind');
  expect(charts.read().levels[1].id).toBe('grind');
});

test('a fault in what watches a bot goes to the watcher, and the bot plays on', async () => {
  const { open, command, run, bot, name, subject, untilOnline } = await watched();
  await untilOnline();
  const first = bot(name);
  await command(`stately ${name}`);
  const feeds = [open('charts'), open('happenings'), open('stately')];
  const which = { matches: () => true };
  const watcher = new Watcher(subject, which, false);
  await watcher.lookAtAll();

  const fail = () => {
    throw new Error('on purpose');
  };
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(Trail.prototype, 'step').mockImplementation(fail);
  vi.spyOn(CombatLog.prototype, 'hear').mockImplementation(fail);
  vi.spyOn(which, 'matches').mockImplementation(fail);
  first.tell(Object.defineProperty({ type: 'overrule' }, 'odd', { get: fail, enumerable: true }));
  await run(20);
  vi.restoreAllMocks();

  expect(bot(name)).toBe(first);
  for (const feed of feeds) expect(() => feed.read()).toThrow('on purpose');
  await expect(watcher.lookAtAll()).rejects.toThrow('on purpose');
  for (const feed of feeds) feed.close();
  expect(open('charts').read().levels[1].id).toBe('grind');
});

test("Stately's inspector hears nothing until it is asked for, and then of the charts that are running", async () => {
  const { open, command, run, bot, name } = await watched();
  await run(120, () => bot(name).summary().objective === 'hunt');
  expect(() => open('stately')).toThrow(`stately ${name}`);
  expect((await command(`stately ${name} viewer=javascript:alert(1)`)).type).toBe('error');

  expect(JSON.stringify(await command(`stately ${name}`))).toContain('hosted elsewhere, at stately.ai');
  const feed = open('stately');
  await run(30);
  const events = Object.values(feed.read()).map((text) => JSON.parse(text));
  const [root, activity] = events.filter(({ type }) => type === '@xstate.actor');
  expect(root).toMatchObject({ name: 'session', rootId: root.sessionId });
  expect(activity).toMatchObject({ name: 'grind', parentId: root.sessionId, snapshot: { value: 'hunt' } });
  expect(JSON.parse(activity.definition).states.choosing.on).toEqual({ finished: 'done' });
  expect(Object.keys(activity.snapshot.context)).toEqual(expect.not.arrayContaining(['bot']));
  const known = new Set();
  for (const { type, sessionId } of events)
    if (type === '@xstate.actor') known.add(sessionId);
    else expect(known).toContain(sessionId);
  expect(known.size).toBeGreaterThan(4);

  await command('stately off');
  await run(30);
  expect(Object.values(feed.read())).toHaveLength(events.length);
});

test('only plain data is shown, and only so much of it', () => {
  const cycle = {};
  cycle.inner = cycle;
  const shown = readable(
    {
      handle: new (class {
        key = 'hidden';
      })(),
      password: 'hidden',
      act() {},
      many: Array(1000).fill(1),
      never: Infinity,
      cycle,
    },
    () => undefined,
  );
  expect(Object.keys(shown)).toEqual(['many', 'never', 'cycle']);
  expect(shown.many.slice(-2)).toEqual([1, '960 more']);
  expect(JSON.stringify(shown.cycle)).toContain('…');
});
