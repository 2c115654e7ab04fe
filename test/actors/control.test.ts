import { expect, test } from 'vitest';
import { consider, resumeDuty } from '../../actors/duty.ts';
import { fleetOf } from '../support/fleet.ts';

const GRIND = { type: 'grind' };

async function oneBot(options) {
  const world = await fleetOf({ bots: 1, ...options });
  await world.untilOnline();
  const [name] = world.names;
  return {
    ...world,
    name,
    send: (command) => world.simulation.fleet.control({ bot: name, ...command }),
    statusOf: (id) => world.simulation.fleet.receiptsOf(name).find((receipt) => receipt.id === id)?.status,
  };
}

test('an Activity is accepted, and finished when it reaches its end', async () => {
  const { send, statusOf, run, book, name, bot } = await oneBot();
  const { id } = send({ command: 'start', activity: { type: 'grind', untilLevel: 2 } });
  expect(statusOf(id)).toBe('accepted');
  expect(await run(600, () => statusOf(id) === 'finished')).toBe(true);
  expect(book(name).level).toBe(2);
  expect(bot(name).summary().activity).toBe('idle');
  expect(send({ command: 'start', activity: GRIND }).accepted).toBe(true);
});

test('a command is rejected with its reason', async () => {
  const { send, simulation } = await oneBot();
  expect(send({ command: 'cancel' })).toMatchObject({ accepted: false, reason: 'nothing_to_cancel' });
  expect(send({ command: 'cancel', bot: 'Nobody' })).toEqual({ accepted: false, reason: 'unknown_bot' });
  send({ command: 'start', activity: GRIND, id: 'a' });
  expect(send({ command: 'start', activity: { type: 'grind', untilLevel: 9 } }).reason).toBe('busy');
  expect(send({ command: 'cancel', id: 'a' }).reason).toBe('id_reused');
  simulation.fleet.drain('a test', 1000);
  expect(send({ command: 'cancel' }).reason).toBe('stopped');
  expect(send({ command: 'start', activity: GRIND, id: 'a' })).toMatchObject({ accepted: true, id: 'a' });
});

test('a command that comes again changes nothing, even after later ones and a restart', async () => {
  const { send, run, simulation, bot, name } = await oneBot();
  const start = { command: 'start', activity: GRIND, id: 'a' };
  const refused = { command: 'start', activity: { type: 'grind', untilLevel: 5 }, id: 'b' };
  expect(send(start)).toEqual(send(start));
  expect(send(refused).reason).toBe('busy');
  send({ command: 'cancel', id: 'c' });
  await run(1);
  simulation.stopBotsys();
  await simulation.startBotsys();
  expect(send(start)).toEqual({ accepted: true, id: 'a', status: 'cancelled' });
  expect(send(refused).reason).toBe('busy');
  await run(5);
  expect(bot(name).summary().activity).toBe('idle');
});

test('a repeat with no id is taken for the command in force', async () => {
  const { send } = await oneBot();
  expect(send({ command: 'replace', activity: GRIND })).toEqual(
    send({ command: 'replace', activity: GRIND }),
  );
});

test('a cancel lets the bot finish its fight', async () => {
  const { send, statusOf, run, untilFighting, name, book, bot } = await oneBot();
  send({ command: 'start', activity: GRIND, id: 'a' });
  await untilFighting(name);
  const { kills } = book(name);
  send({ command: 'cancel', id: 'b' });
  await run(0.1);
  expect([statusOf('a'), statusOf('b'), bot(name).summary().activity]).toEqual([
    'cancelling',
    'accepted',
    'grind',
  ]);
  await run(30, () => statusOf('a') === 'cancelled');
  expect([statusOf('b'), book(name).kills]).toEqual(['finished', kills + 1]);
  await run(60);
  expect(book(name).kills).toBe(kills + 1);
});

test('a cancel waits 30 s at most, however many orders follow it', async () => {
  const { send, statusOf, run, untilFighting, name, simulation, bot } = await oneBot();
  send({ command: 'start', activity: GRIND, id: 'a' });
  await untilFighting(name);
  const [enemy] = bot(name).client.view.attackers;
  const keepUp = () => {
    for (const who of [name, enemy]) simulation.realm.stage.setHealth(who, 1);
    return statusOf('a') === 'cancelled';
  };
  send({ command: 'cancel' });
  expect(await run(20, keepUp)).toBe(false);
  send({ command: 'replace', activity: { type: 'grind', untilLevel: 9 } });
  expect(await run(10.2, keepUp)).toBe(true);
});

test('an edited config wins over an older command, and an unchanged one does not', () => {
  const { duty } = consider(resumeDuty(undefined, GRIND), { command: 'cancel' }, undefined);
  expect(resumeDuty(duty, { ...GRIND }).mandate.assignment).toEqual({ type: 'idle' });
  expect(resumeDuty(duty, { type: 'grind', untilLevel: 9 }).mandate.assignment.untilLevel).toBe(9);
});

test('old receipts go, but never that of the Activity in force', () => {
  let { duty } = consider(
    resumeDuty(undefined, { type: 'idle' }),
    { command: 'start', activity: GRIND },
    'first',
  );
  for (let i = 0; i < 100; i++)
    ({ duty } = consider(duty, { command: 'start', activity: GRIND }, `later${i}`));
  expect(duty.receipts).toHaveLength(33);
  expect(duty.receipts[0]).toMatchObject({ id: 'first', status: 'accepted' });
});
