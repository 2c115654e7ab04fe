import { expect, test } from 'vitest';
import { secondsInNotice } from '../../src/client/shutdown-notice.ts';
import { LogonResult } from '../../src/protocol/constants/session.ts';
import { fleetOf } from '../support/fleet.ts';

const troubles = (notices) => notices.filter(({ bot, level }) => bot && level !== 'info');

test('logins keep to the rate', async () => {
  const { untilOnline, sent } = await fleetOf({ bots: 12, loginsPerSecond: 2 });
  expect(await untilOnline(12, 8)).toBe(true);
  const times = sent('CMSG_PLAYER_LOGIN').map(({ atSeconds }) => atSeconds);
  expect(times.at(-1) - times[0]).toBeGreaterThanOrEqual(5);
});

test('no more than the slots are taken, and a spare bot takes the place of one that is logged out', async () => {
  const { run, online, names, simulation } = await fleetOf({ bots: 4, slots: 2 });
  await run(10);
  expect(online()).toEqual(names.slice(0, 2));
  simulation.fleet.loader.bench(names[0].toLowerCase());
  expect(await run(60, () => online().length > 2)).toBe(false);
  expect(online()).toEqual(names.slice(1, 3));
});

test('a bot waits in the queue, and no more join it there', async () => {
  const { run, online, names, simulation, bot } = await fleetOf({
    bots: 5,
    playerLimit: 2,
    loginsPerSecond: 1,
  });
  await run(100);
  expect(names.map((name) => bot(name).summary().session)).toEqual([
    'inWorld',
    'inWorld',
    'queued',
    'offline',
    'offline',
  ]);
  simulation.fleet.loader.bench(names[0].toLowerCase());
  await run(40);
  expect(online()).toEqual(names.slice(1, 3));
});

test('a pause and a bench outlast a restart', async () => {
  const { run, online, names, simulation, untilOnline } = await fleetOf();
  await untilOnline();
  simulation.fleet.loader.bench(names[0].toLowerCase());
  simulation.fleet.loader.pause();
  await run(30);
  expect(online()).toEqual(names.slice(1));
  simulation.stopBotsys();
  await simulation.startBotsys();
  await run(30);
  expect(online()).toEqual([]);
  simulation.fleet.loader.resume();
  await run(30);
  expect(online()).toEqual(names.slice(1));
});

test('a wrong password is tried once, and the others play', async () => {
  const { run, online, names, notices } = await fleetOf({
    change: ([first]) => Object.assign(first, { password: 'wrong' }),
  });
  await run(200);
  expect(online()).toEqual(names.slice(1));
  expect(troubles(notices)).toMatchObject([{ bot: names[0], text: expect.stringContaining('password') }]);
});

test('a realm that is not there at the start gets three tries, ten seconds apart', async () => {
  const { run, simulation, notices } = await fleetOf({ bots: 10 });
  simulation.realm.close();
  await run(100);
  expect(troubles(notices).map(({ atSeconds }) => Math.floor(atSeconds))).toEqual([0, 10, 20]);
  expect(simulation.fleet.loader.contact.givenUpBecause).toMatch(/refused.*3 times/);
});

test('a realm that dies is tried by one bot at a time for as long as it takes, and all return', async () => {
  const { run, simulation, notices, untilOnline } = await fleetOf({ bots: 10 });
  await untilOnline();
  simulation.realm.close();
  await run(100);
  notices.length = 0;
  await run(3600);
  expect(troubles(notices).length).toBeGreaterThan(100);
  expect(troubles(notices).length).toBeLessThanOrEqual(120);
  await simulation.startRealm();
  expect(await untilOnline(10, 35)).toBe(true);
});

test('bots that have played outlast a logon server that has lost its database', async () => {
  const { run, simulation, notices, untilOnline } = await fleetOf();
  await untilOnline();
  const { address } = simulation.realm;
  simulation.realm.close();
  // A query that fails reads as "no such account".
  const logon = await simulation.network.listen(address);
  await run(120, () => void logon.accept()?.write(Uint8Array.of(0, 0, LogonResult.unknownAccount)));
  const refusals = troubles(notices).filter(({ text }) => text.includes('does not exist'));
  expect(refusals.length).toBeGreaterThan(0);
  expect(refusals.length).toBeLessThan(10);
  logon.close();
  await simulation.startRealm();
  expect(await untilOnline()).toBe(true);
});

test("a realm's shutdown notice logs the bots out two minutes ahead, and they return after it", async () => {
  const { run, simulation, audits, online, untilOnline } = await fleetOf({ activity: { type: 'grind' } });
  await untilOnline();
  simulation.realm.announceShutdown(200);
  await run(75);
  expect([online().length, simulation.fleet.state]).toEqual([3, 'open']);
  await run(120);
  expect(online()).toEqual([]);
  expect(audits).toMatchObject([{ loggedOut: 3, left: 0 }]);
  await run(40);
  await simulation.startRealm();
  expect(await untilOnline()).toBe(true);
});

test('bots that are logging out stay when the shutdown is called off', async () => {
  const { run, simulation, sent, untilOnline, online } = await fleetOf();
  await untilOnline();
  simulation.realm.announceShutdown(60);
  await run(10);
  simulation.realm.cancelShutdown();
  expect(await run(60, () => online().length < 3)).toBe(false);
  expect(sent('CMSG_LOGOUT_CANCEL')).toHaveLength(3);
});

test.each([
  ['1 Hour(s) 2 Minute(s) 3 Second(s).', 3723],
  ['2 Days 1 Minute ', 172_860],
  ['0:45', 45],
  ['1:0:00', 3600],
  ['soon', 0],
])('a notice of "%s" is %i s', (text, seconds) => expect(secondsInNotice(text)).toBe(seconds));

test("a login after seven weeks does not meet the end of the protocol's clock", async () => {
  const { simulation, run, book, names } = await fleetOf({ bots: 1, activity: { type: 'grind' } });
  simulation.stopBotsys();
  simulation.nowMs = Math.floor(2 ** 32 / 1000 - 5) * 1000;
  await simulation.startBotsys();
  await run(40);
  expect([book(names[0]).kills > 0, simulation.violations]).toEqual([true, []]);
});
