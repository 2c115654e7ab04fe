import { describe, expect, test } from 'vitest';
import { fleetOf } from '../support/fleet.ts';
import { wholeWorld } from '../support/worlds.ts';

const faulty = (options) => fleetOf({ bots: 2, activity: { type: 'grind' }, ...options });

test('bots get over every kind of fault, and the seed repeats the run', async () => {
  const kinds = new Set();
  const digests = [];
  for (const seed of [1, 2, 2]) {
    const { simulation } = await faulty({ seed, faultsFor: 900 });
    await simulation.run(900);
    expect(simulation.violations).toEqual([]);
    for (const { kind } of simulation.faults.injected) kinds.add(kind);
    digests.push(simulation.digest);
  }
  expect(kinds.size).toBeGreaterThanOrEqual(9);
  expect(digests[1]).toBe(digests[2]);
}, 600_000);

test('so do nine classes at level 20, with their pets, totems and forms', async () => {
  const { simulation } = await faulty({ atlas: await wholeWorld(), bots: 9, startLevel: 20, faultsFor: 400 });
  await simulation.run(400);
  expect(simulation.violations).toEqual([]);
  expect(simulation.faults.injected.length).toBeGreaterThan(4);
  const hunting = simulation.realm.books().filter(({ kills }) => kills > 0);
  expect(new Set(hunting.map((book) => book.class)).size).toBe(9);
}, 600_000);

test('a botsys that gives up on a realm that is down at its start is started again', async () => {
  const { simulation, run, untilOnline } = await faulty({ faultsFor: 0 });
  simulation.realm.close();
  await run(30);
  await simulation.startRealm();
  expect(await untilOnline()).toBe(true);
});

describe('a checker reports', () => {
  /** Too short a run for any fault, so that only the sabotage is seen. */
  async function rulesBrokenBy(sabotage, seconds) {
    const { simulation, names, untilOnline } = await faulty({ faultsFor: 0, activity: { type: 'idle' } });
    await untilOnline();
    sabotage(simulation, names[0]);
    await simulation.run(seconds);
    return simulation.violations.map(({ rule }) => rule);
  }

  test('an assignment that changed with no command', async () => {
    const swap = ({ fleet }, name) =>
      fleet.bots
        .get(name.toLowerCase())
        .tell({ type: 'assign', mandate: { id: 'x', assignment: { type: 'grind' } } });
    expect(await rulesBrokenBy(swap, 2)).toEqual(['lost_assignment']);
  });

  test('a bot that does not come back', async () => {
    expect(await rulesBrokenBy(({ fleet }, name) => fleet.loader.bench(name.toLowerCase()), 125)).toEqual([
      'not_back_in_play',
    ]);
  });

  test('a body that nobody owns', async () => {
    expect(await rulesBrokenBy(({ fleet }) => fleet.surroundings.physics.createBody(), 2)).toEqual([
      'left_behind',
    ]);
  });

  test('a storm of logons', async () => {
    const storm = ({ fleet, realm }) => {
      for (let i = 0; i < 20; i++) fleet.surroundings.network.connect(realm.address).close();
    };
    expect(await rulesBrokenBy(storm, 2)).toEqual(['login_storm']);
  });
});
