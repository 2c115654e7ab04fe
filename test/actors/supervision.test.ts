import { expect, test } from 'vitest';
import { InjectedFault } from '../../harness/sim/faults/faults.ts';
import { fleetOf } from '../support/fleet.ts';

/** The first bot throws whenever it sends something, while `isBroken`. */
async function withBrokenBot() {
  const fault = { isBroken: false };
  const tap = ({ account }) => ({
    sent: () => {
      if (account === 'BOT1' && fault.isBroken) throw new InjectedFault('broken');
    },
  });
  const world = await fleetOf({ activity: { type: 'grind' }, tap });
  await world.untilOnline();
  return { ...world, fault, crashes: () => world.notices.filter(({ incident }) => incident === 'crash') };
}

test('a throw restarts that bot alone, with its Activity, and leaves nothing behind', async () => {
  const { fault, run, crashes, names, bot, untilOnline, simulation, sent, book } = await withBrokenBot();
  const [before, other] = names.map(bot);
  fault.isBroken = true;
  await run(30, () => crashes().length > 0);
  fault.isBroken = false;
  expect(await untilOnline()).toBe(true);
  expect(crashes()).toMatchObject([{ bot: names[0], text: expect.stringContaining('broken') }]);
  expect(bot(names[0])).not.toBe(before);
  expect(bot(names[1])).toBe(other);
  expect(sent('CMSG_PLAYER_LOGIN')).toHaveLength(4);
  expect(simulation.fleet.surroundings.physics.bodyCount).toBe(3);
  expect(await run(120, () => book(names[0]).kills > 0)).toBe(true);
});

test('a bot that keeps crashing waits longer each time, is parked, and can be let in again', async () => {
  const { fault, run, crashes, names, bot, online, simulation, untilOnline } = await withBrokenBot();
  fault.isBroken = true;
  await run(150);
  const times = crashes().map(({ atSeconds }) => atSeconds);
  expect(times.slice(1).map((time, i) => Math.floor(time - times[i]))).toEqual([2, 4, 8, 16]);
  expect(bot(names[0]).detail()).toMatchObject({
    session: 'parked',
    trouble: 'is parked after 5 crashes: broken',
  });
  expect(online()).toEqual(names.slice(1));
  fault.isBroken = false;
  simulation.fleet.loader.readmit(names[0].toLowerCase());
  expect(await untilOnline()).toBe(true);
});

test('the watchdog notices a bot with work that gains nothing, and not an idle one', async () => {
  const { atlas } = await fleetOf({ bots: 1 });
  const { run, notices, names, sent, simulation } = await fleetOf({
    bots: 2,
    atlas: atlas.altered({ content: { creatureSpawns: [] } }),
    change: ([first]) => Object.assign(first, { activity: { type: 'grind' } }),
  });
  await run(360);
  expect(notices.filter(({ incident }) => incident)).toMatchObject([
    { bot: names[0], incident: 'lull' },
    { bot: names[0], incident: 'stall', text: expect.stringContaining('5 minutes') },
  ]);
  expect(simulation.fleet.chronicle.troubles.ranked()[0]).toMatchObject({ kind: 'stall', reason: 'grind' });
  expect(sent('CMSG_PLAYER_LOGIN')).toHaveLength(2);
  await run(330);
  expect(sent('CMSG_PLAYER_LOGIN').map(({ bot }) => bot)).toEqual([...names, names[0]]);
});
