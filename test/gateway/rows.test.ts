import { expect, test, vi } from 'vitest';
import { patched } from '../../src/gateway/merge-patch.ts';
import { ROWS_PER_TURN, RowTracker } from '../../src/gateway/row-tracker.ts';
import { subscriptionSource } from '../../src/gateway/sources.ts';
import { rowOf, rows } from '../../src/gateway/topics/rows.ts';
import { fleetOf } from '../support/fleet.ts';

const plain = (value) => JSON.parse(JSON.stringify(value));
const chartsOf = ({ session, activity, objective, tasks }) => ({ session, activity, objective, tasks });

test('patches keep each row true, and a change of charts needs no sweep', async () => {
  const { simulation, atlas, names, run } = await fleetOf({
    bots: 2,
    activity: { type: 'grind' },
    class: 'mage',
  });
  const { fleet } = simulation;
  const subject = { atlas, bots: fleet.bots, live: { fleet } };
  const swept = rows.open(subject, {});
  const unswept = new RowTracker(subject, { sweep: 0, rowOf: (bot) => rowOf(subject, bot) });
  const held = [swept, unswept].map((feed) => feed.prepare() && plain(feed.read()));
  const seen = new Set();
  for (let step = 0; step < 400; step++) {
    if (step === 250) fleet.control({ command: 'cancel', bot: names[0] });
    await run(0.2);
    for (const [at, feed] of [swept, unswept].entries()) held[at] = patched(held[at], feed.changes() ?? {});
    for (const [key, bot] of fleet.bots) {
      const row = plain(rowOf(subject, bot));
      expect(plain(held[0][key])).toEqual(row);
      expect(chartsOf(held[1][key])).toEqual(chartsOf(row));
      for (const word of [row.session, row.activity, row.objective, ...row.tasks]) seen.add(word);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['offline', 'inWorld', 'grind', 'hunt', 'fight', 'idle']));
  const caster = held[0][names[1].toLowerCase()];
  expect(Object.keys(caster)).toEqual(expect.arrayContaining(['race', 'mana', 'zone', 'facing']));
});

function crowdOf(count) {
  const botOf = (name, fields = {}) => {
    const row = {
      name,
      xp: 0,
      objective: 'rest',
      position: { map: 0, x: 0, y: 0, z: 0 },
      tasks: [],
      ...fields,
    };
    return { name, revision: 0, row, summary: () => structuredClone(row) };
  };
  const bots = new Map(Array.from({ length: count }, (_, at) => [`bot${at}`, botOf(`Bot${at}`)]));
  const rowOf = vi.fn(({ row }) => ({ ...row }));
  return { bots, botOf, rowOf, tracker: new RowTracker({ bots }, { sweep: 100, rowOf }) };
}

test('a large fleet is made ready in parts, and swept in rotation', () => {
  const { bots, rowOf, tracker } = crowdOf(2.5 * ROWS_PER_TURN);
  expect([tracker.prepare(), tracker.prepare(), tracker.prepare()]).toEqual([false, false, true]);
  rowOf.mockClear();
  for (const { row } of bots.values()) row.xp = 1;
  bots.get('bot2000').revision++;
  const first = tracker.changes();
  expect([rowOf.mock.calls.length, first.bot2000]).toEqual([101, { xp: 1 }]);
  for (let update = 1; update < bots.size / 100; update++) tracker.changes();
  expect(Object.values(tracker.read()).filter(({ xp }) => xp === 1)).toHaveLength(bots.size);
  expect(tracker.changes()).toBeUndefined();
});

test('bots that come, go or are replaced show at once', () => {
  const { bots, botOf, tracker } = crowdOf(300);
  tracker.prepare();
  bots.delete('bot250');
  bots.set('bot251', botOf('Bot251', { xp: 5 })).set('constructor', botOf('Constructor'));
  expect(Object.entries(tracker.changes())).toEqual([
    ['bot251', { xp: 5 }],
    ['constructor', bots.get('constructor').row],
    ['bot250', null],
  ]);
});

test('a subscription lists the chosen bots, and then each changed field whole', () => {
  const { bots } = crowdOf(3);
  const source = subscriptionSource({ bots, nowMs: 50 }, ['BOT1', 'bot1']);
  const feed = source.open();
  feed.prepare();
  const { row } = bots.get('bot1');
  expect(source.messageOf('state', feed.read())).toEqual({ type: 'snapshot', nowMs: 50, bots: [row] });
  for (const bot of bots.values())
    Object.assign(bot.row, { objective: null, position: { ...row.position, x: 1 } });
  expect(source.messageOf('patch', feed.changes())).toEqual({
    type: 'changes',
    nowMs: 50,
    bots: [{ name: 'Bot1', objective: null, position: { map: 0, x: 1, y: 0, z: 0 } }],
  });
});
