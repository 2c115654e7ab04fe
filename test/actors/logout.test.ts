import { describe, expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creatures.ts';
import { stepFrom } from '../../src/atlas/space.ts';
import { Fact } from '../../src/client/facts.ts';
import { UnitFlag } from '../../src/protocol/constants/objects.ts';
import { fleetOf } from '../support/fleet.ts';

async function oneBot(options) {
  const world = await fleetOf({ bots: 1, ...options });
  await world.untilOnline();
  const { fleet, realm } = world.simulation;
  const drain = (seconds = 60) => fleet.drain('a test', seconds * 1000);
  const untilDrained = () => world.run(100, () => fleet.state === 'drained');
  return { ...world, name: world.names[0], stage: realm.stage, drain, untilDrained };
}

test('a bot in a fight wins it, and then logs out', async () => {
  const { name, untilFighting, book, drain, untilDrained, audits, sent } = await oneBot({
    activity: { type: 'grind' },
  });
  await untilFighting(name);
  const { kills } = book(name);
  drain();
  await untilDrained();
  expect(book(name)).toMatchObject({ kills: kills + 1, online: false });
  expect(sent('CMSG_LOGOUT_REQUEST')).toHaveLength(1);
  expect(audits).toMatchObject([{ left: 0, bots: [{ name, activity: 'grind', leftBecause: null }] }]);
});

test('a bot that is attacked during the timer calls it off, fights, and tries again', async () => {
  const { name, stage, run, book, drain, untilDrained, audits, sent } = await oneBot();
  drain(90);
  await run(10);
  stage.setOn(stage.spawn(creatureId('grazer', 1), { ...stepFrom(book(name).place, 0, 3), map: 0 }), name);
  await untilDrained();
  expect([book(name).kills, sent('CMSG_LOGOUT_CANCEL').length, audits[0].left]).toEqual([1, 1, 0]);
});

test('a falling bot lands before it asks', async () => {
  const { name, stage, run, drain, untilDrained, audits, sent, simulation } = await oneBot();
  stage.knockBack(name, 0, 5, 15);
  await run(0.2);
  drain();
  await untilDrained();
  expect(sent('CMSG_LOGOUT_REQUEST')).toHaveLength(1);
  expect(sent('CMSG_LOGOUT_REQUEST')[0].atSeconds).toBeGreaterThanOrEqual(
    sent('MSG_MOVE_FALL_LAND').at(-1).atSeconds,
  );
  expect([audits[0].left, simulation.violations]).toEqual([0, []]);
});

test('a dead bot logs out with no corpse run', async () => {
  const { name, stage, run, drain, untilDrained, audits } = await oneBot();
  stage.kill(name);
  await run(3);
  drain(25);
  await untilDrained();
  expect(audits[0].left).toBe(0);
});

test('the audit says why a bot was left when the grace ran out', async () => {
  const fighter = await oneBot({ activity: { type: 'grind' } });
  await fighter.untilFighting(fighter.name);
  const idler = await oneBot();
  for (const { drain, untilDrained } of [fighter, idler]) {
    drain(0.5);
    await untilDrained();
  }
  expect([fighter, idler].map(({ audits }) => audits[0].bots[0].leftBecause)).toEqual([
    'combat',
    'logout_timer',
  ]);
});

test.each([1, 3, 5, 7, 9, 11])(
  'a drain that begins %i frames into a login leaves nobody behind',
  async (frames) => {
    const { run, simulation, audits, online } = await fleetOf({ bots: 1 });
    await run(frames / 20);
    simulation.fleet.drain('a test', 60_000);
    await run(30, () => simulation.fleet.state === 'drained');
    await run(1);
    expect([audits[0].left, online()]).toEqual([0, []]);
  },
);

/** As if the realm kept the flag on, until the result is called. */
function flagAsInCombat({ client: { view } }) {
  let flags = UnitFlag.inCombat;
  Object.defineProperty(view.self, 'flags', { get: () => flags, set: () => {} });
  return () => {
    flags = 0;
    view.changed |= Fact.self;
  };
}

describe('a loot window that opens just after its Task was stopped', () => {
  async function aboutToLoot() {
    const world = await oneBot({ activity: { type: 'grind' } });
    expect(await world.run(200, () => world.sent('CMSG_LOOT').length > 0)).toBe(true);
    // The realm's answer is on its way.
    expect(world.bot(world.name).client.view.loot).toBeUndefined();
    const { link } = world.bot(world.name).client;
    const { read } = link;
    const untilMs = world.simulation.nowMs + 200;
    link.read = () => (world.simulation.nowMs > untilMs ? read.call(link) : undefined);
    return world;
  }

  test('does not hold up a logout', async () => {
    const { name, bot, run, drain, untilDrained, audits } = await aboutToLoot();
    const clear = flagAsInCombat(bot(name));
    drain(30);
    await run(2);
    clear();
    await untilDrained();
    expect(audits[0].left).toBe(0);
  });

  test('is closed by the next Activity', async () => {
    const { name, simulation, run, sent } = await aboutToLoot();
    simulation.fleet.control({ bot: name, command: 'cancel' });
    await run(6);
    expect(sent('CMSG_LOOT_RELEASE')).toHaveLength(1);
  });
});

describe('a bot that cannot get out of its fight', () => {
  async function leavingInVain() {
    const world = await oneBot({ activity: { type: 'grind' } });
    const { name, bot, simulation } = world;
    flagAsInCombat(bot(name));
    simulation.fleet.loader.bench(name.toLowerCase());
    await world.run(35);
    return world;
  }

  test('drops its connection in the end', async () => {
    const { run, online, notices } = await leavingInVain();
    expect(await run(1600, () => online().length === 0)).toBe(true);
    expect(notices).toContainEqual(expect.objectContaining({ text: 'could not log out: combat' }));
  });

  test('still takes a cancel', async () => {
    const { run, name, simulation } = await leavingInVain();
    simulation.fleet.control({ bot: name, command: 'cancel' });
    await run(30);
    expect(simulation.fleet.receiptsOf(name)).toMatchObject([{ status: 'finished' }]);
  });
});
