import { expect, test } from 'vitest';
import { fleetOf } from '../support/fleet.ts';
import { wholeWorld } from '../support/worlds.ts';

const AUTO = { type: 'auto' };

async function underAuto(options) {
  const world = await fleetOf({ bots: 1, activity: AUTO, ...options });
  const [name] = world.names;
  return {
    ...world,
    name,
    doing: (who = name) => world.bot(who).summary().activity,
    reasons: (who = name) => world.simulation.fleet.reasonsOf(who),
    send: (command) => world.simulation.fleet.control({ bot: name, ...command }),
    choices: () => world.notices.filter(({ text }) => text.startsWith('chose ')),
  };
}

test('it chooses, says why, and sticks to its choice through a restart', async () => {
  const { run, doing, reasons, choices, simulation, book, name } = await underAuto({
    mix: { activities: { grind: 1 } },
  });
  await run(120);
  expect(doing()).toBe('grind');
  expect(book(name).kills).toBeGreaterThan(0);
  const { why, review } = reasons();
  expect(why).toMatch(/^grind in .+: [\d.]+ against/);
  expect(review.options.map(({ activity }) => activity.type)).toEqual(['grind', 'idle']);
  simulation.stopBotsys();
  await simulation.startBotsys();
  await run(90);
  expect([doing(), reasons().why, choices().length]).toEqual(['grind', why, 1]);
});

test("the operator's command wins, and `auto` takes over again when asked", async () => {
  const { run, doing, reasons, send, simulation, name } = await underAuto();
  await run(10);
  expect(send({ command: 'start', activity: { type: 'grind' } }).reason).toBe('busy');
  send({ command: 'cancel' });
  await run(400);
  expect([doing(), reasons()]).toEqual(['idle', null]);
  const { id } = send({ command: 'start', activity: AUTO });
  await run(5);
  expect(['idle', 'auto']).not.toContain(doing());
  expect(simulation.fleet.receiptsOf(name).at(-1)).toMatchObject({ id, status: 'accepted' });
});

test('a bot stops levelling where the mix wants it', async () => {
  const { run, doing, book, name } = await underAuto({
    mix: { levels: [{ from: 2, to: 2, weight: 1 }], activities: { grind: 1, quest: 1 } },
  });
  expect(await run(900, () => book(name)?.level === 2 && doing() === 'idle')).toBe(true);
  const { xp } = book(name);
  await run(400);
  expect(book(name)).toMatchObject({ level: 2, xp });
});

test('bots share out the wanted Activities', async () => {
  const { run, doing, names } = await underAuto({ bots: 12, mix: { activities: { grind: 1, idle: 2 } } });
  await run(15);
  const idlers = names.filter((name) => doing(name) === 'idle');
  expect(Math.abs(idlers.length - 8)).toBeLessThanOrEqual(1);
  expect(names.filter((name) => doing(name) === 'grind')).toHaveLength(12 - idlers.length);
});

test('a zone of weight 0 is never chosen', async () => {
  const atlas = await wholeWorld();
  const zoneChosen = async (zones) => {
    const { run, reasons } = await underAuto({ atlas, startLevel: 10, mix: { zones } });
    await run(8);
    return reasons().review.options.flatMap(({ activity }) => activity.zone ?? []);
  };
  const [favourite] = await zoneChosen(new Map());
  expect(favourite).toBeDefined();
  expect(await zoneChosen(new Map([[favourite, 0]]))).not.toContain(favourite);
});

test('the wanted share is online, in turns, and a bot with a command of its own stays', async () => {
  let minutes = 0;
  const { run, online, names, simulation } = await underAuto({
    bots: 5,
    mix: { online: [{ minute: 0, share: 0.5 }], activities: { idle: 1 } },
    change: (roster) => Object.assign(roster[4], { activity: { type: 'idle' } }),
    localMinutes: () => minutes,
  });
  await run(10);
  expect(online()).toEqual([names[0], names[1], names[4]]);
  minutes = 210;
  await run(100);
  expect(online().sort()).toEqual(names.slice(2).sort());
  expect(simulation.fleet.reasonsOf(names[0]).resting).toBe(true);
  simulation.fleet.control({ bot: names[0], command: 'replace', activity: { type: 'grind' } });
  expect(await run(10, () => online().includes(names[0]))).toBe(true);
});
