import { expect, test } from 'vitest';
import { distance, stepFrom } from '../../src/atlas/space.ts';
import { gatesAlong } from '../../src/decision/dungeon/survey.ts';
import { onEachSeed } from '../support/scenario.ts';
import { dungeonOf, expedition, ground } from './stage.ts';

const wait = (seconds) => ({ do: 'wait', for: seconds });
const LEAD = { do: 'tell-group', text: 'lead' };

/** The realm's group, whose leader comes first, and the party's roles. */
function lineUpOf({ stage, simulation }) {
  const [leader, ...others] = stage.groupOf('Bren');
  const { members } = simulation.fleet.parties.of('Bren').briefing;
  return { leader, others: others.sort(), roles: members.map(({ name, role }) => `${name} ${role}`).sort() };
}

const isPlaying = ({ play }) => play.humans[0].client.view.inWorld;

onEachSeed('a run with a member missing', (seed) => {
  const { boss, brute, along, map } = dungeonOf(seed);
  const spawns = [
    { entry: brute, ...along(45) },
    { entry: boss, ...along(80) },
  ];

  async function expectToCarryOn(run, lineUp) {
    expect(await run.untilCleared(240)).toBe(true);
    expect(lineUpOf(run)).toEqual(lineUp);
    expect(run.stage.placeOf(lineUp.leader).map).toBe(map);
    expect(run.simulation.realm.runs()).toHaveLength(1);
    expect(run.violations).toEqual([]);
  }

  test('P14: the bot that leads relogs inside, and the group and its roles are kept', async () => {
    const run = await expedition(seed, { spawns });
    expect(await run.run(90, () => run.record()?.kills === 1)).toBe(true);
    const lineUp = lineUpOf(run);
    expect([lineUp.leader, lineUp.others.length]).toEqual(['Alda', 4]);
    run.stage.disconnect('Alda');
    const isInWorld = () => run.simulation.fleet.bots.get('alda').client.view.inWorld;
    expect(await run.run(2, () => !isInWorld())).toBe(true);
    expect(await run.run(60, isInWorld)).toBe(true);
    expect(run.record().cleared).toBe(false);
    await expectToCarryOn(run, lineUp);
  });

  test.each([
    ['relogs', [{ do: 'relog', after: 20 }]],
    // A logout takes a player from its party, so it wakes outside the party's copy.
    [
      'logs out and in',
      [{ do: 'log-out' }, wait(10), { do: 'log-in' }, { do: 'accept' }, { do: 'travel', to: along(5) }],
    ],
  ])('P14: the human who leads %s inside, and the group and its roles are kept', async (_, away) => {
    const run = await expedition(seed, { spawns, human: { steps: [wait(6), ...away, wait(5), LEAD] } });
    await run.run(5);
    const lineUp = lineUpOf(run);
    expect([lineUp.leader, lineUp.others, run.stage.placeOf('Hal').map]).toEqual(['Hal', run.names, map]);
    expect(await run.run(30, () => !isPlaying(run))).toBe(true);
    expect(await run.run(30, () => isPlaying(run))).toBe(true);
    await expectToCarryOn(run, lineUp);
  });

  test('P14: the human who leads leaves inside, and the bots go out and back to their own lives', async () => {
    const run = await expedition(seed, { spawns, human: { steps: [wait(6), { do: 'leave' }] } });
    const { fleet } = run.simulation;
    const follows = (name) => fleet.bots.get(name.toLowerCase()).summary().activity === 'follow';
    await run.run(5);
    expect(run.names.filter(follows)).toEqual(run.names);
    const isFree = (name) =>
      run.stage.groupOf(name).length === 0 && run.stage.placeOf(name).map !== map && !follows(name);
    expect(await run.run(120, () => run.names.every(isFree))).toBe(true);
    expect([run.deeds('died'), run.violations]).toEqual([[], []]);
  });

  test('P15: a member is stuck before the entrance, and the others go without it', async () => {
    const run = await expedition(seed, { spawns });
    await run.run(1);
    const gate = run.stage.placeOf('Eben');
    const holdBack = () => {
      if (run.simulation.nowMs % 500 === 0) run.stage.teleport('Eben', gate);
      return run.record()?.kills > 0;
    };
    expect(await run.run(600, holdBack)).toBe(true);
    expect(run.record().members.toSorted()).toEqual(['Alda', 'Bren', 'Cole', 'Dara']);
  });
});

test('a restart of the realm takes away the corpse with the key, and the party starts over', async () => {
  const { survey, along } = dungeonOf(1);
  const keyOf = ({ openers }) => openers.find(({ by, key }) => by === 'kill' && key);
  const keyedGateOf = ({ way }) => gatesAlong(ground, survey, way).find(keyOf);
  const lair = survey.bosses.find(keyedGateOf);
  const gate = keyedGateOf(lair);
  const { x, y, z } = survey.haunts.get(lair.creature)[0].spawn;
  const run = await expedition(1, {
    spawns: [
      { entry: keyOf(gate).creature, ...along(45) },
      { entry: lair.creature, x, y, z },
    ],
    bosses: [lair.creature],
    tables: { gameObjectSpawns: [gate.door.spawn] },
  });
  const { simulation } = run;
  expect(await run.run(120, () => run.record()?.kills === 1)).toBe(true);
  simulation.realm.close();
  await simulation.startRealm();
  expect(await run.run(1200, () => simulation.nowMs % 1000 === 0 && simulation.runs.at(-1).cleared)).toBe(
    true,
  );
  expect(simulation.runs.map(({ cleared }) => cleared)).toEqual([false, true]);
  expect(simulation.violations).toEqual([]);
});

/** The bearer of a key, and the boss behind its door. */
function keyedRun() {
  const { survey, along } = dungeonOf(1);
  const keyOf = ({ openers }) => openers.length === 1 && openers.find(({ by, key }) => by === 'kill' && key);
  const keyedGateOf = ({ way }) => gatesAlong(ground, survey, way).find(keyOf);
  const lair = survey.bosses.find(keyedGateOf);
  const gate = keyedGateOf(lair);
  const { x, y, z } = survey.haunts.get(lair.creature)[0].spawn;
  return expedition(1, {
    spawns: [
      { entry: keyOf(gate).creature, ...along(45) },
      { entry: lair.creature, x, y, z },
    ],
    bosses: [lair.creature],
    tables: { gameObjectSpawns: [gate.door.spawn] },
  });
}

/** Puts the corpse of each of the first so many instances' bearer where nobody can loot it. */
function losingKeys({ simulation, stage }, times) {
  let lost = 0;
  return () => {
    const runs = simulation.runs;
    if (lost < times && runs[lost]?.kills === 1) {
      lost++;
      const { guid } = stage.creaturesWith('Alda').find(({ alive }) => !alive);
      const place = stage.placeOf(guid);
      stage.teleport(guid, { ...place, z: place.z + 500 });
    }
    return runs.at(-1)?.cleared;
  };
}

test('the key is lost with its corpse, and the party starts over', async () => {
  const run = await keyedRun();
  expect(await run.run(1200, losingKeys(run, 1))).toBe(true);
  expect([run.simulation.runs.map(({ cleared }) => cleared), run.violations]).toEqual([[false, true], []]);
});

test('a key that is lost every time is given up after four runs', async () => {
  const run = await keyedRun();
  const lose = losingKeys(run, 9);
  const hasFinished = () => run.simulation.fleet.assignedTo('Alda').type === 'idle';
  expect(await run.run(3600, () => lose() || hasFinished())).toBe(true);
  expect(run.simulation.runs.map(({ cleared }) => cleared)).toEqual([false, false, false, false]);
});

test('the first turn of a key is refused, and the party tries again', async () => {
  const run = await keyedRun();
  const isTurning = () => run.simulation.fleet.parties.of('Alda')?.briefing?.plan?.step === 'operate';
  expect(await run.run(600, isTurning)).toBe(true);
  for (const name of run.names) run.stage.refuseItemUses(name, 1);
  expect(await run.untilCleared(300)).toBe(true);
  expect(run.failures).toContainEqual(expect.objectContaining({ objective: 'operate' }));
});

test('the healer is behind a shut door a few yards off, and the party opens it', async () => {
  const { survey, map } = dungeonOf(1);
  const leverOf = ({ openers }) => openers.find(({ by }) => by === 'use');
  const leverGateOf = ({ way }) => gatesAlong(ground, survey, way).find(leverOf);
  const lair = survey.bosses.find(leverGateOf);
  const gate = leverGateOf(lair);
  const door = gate.door.spawn;
  const lever = leverOf(gate).object;
  const beyond = [1, -1]
    .map((side) => ground.navigation.nearestPoint(map, stepFrom(door, door.facing, 12 * side), 4))
    .sort((a, b) => distance(b, lever) - distance(a, lever))[0];
  const { x, y, z } = survey.haunts.get(lair.creature)[0].spawn;
  const run = await expedition(1, {
    spawns: [{ entry: lair.creature, x, y, z }],
    bosses: [lair.creature],
    tables: { gameObjectSpawns: [door, lever] },
  });
  const isByTheDoor = () =>
    run.stage.placeOf('Alda').map === map && distance(run.stage.placeOf('Alda'), door) < 25;
  expect(await run.run(400, isByTheDoor)).toBe(true);
  run.stage.teleport('Bren', { map, ...beyond });
  expect(await run.untilCleared(200)).toBe(true);
  expect(run.failures).toContainEqual(
    expect.objectContaining({ objective: 'muster', reason: 'unreachable' }),
  );
});

test('three are held up far behind the other two, and the camp moves to them', async () => {
  const { boss, brute, along } = dungeonOf(1);
  const spawns = [
    { entry: brute, ...along(110) },
    { entry: boss, ...along(160) },
  ];
  const run = await expedition(1, { spawns });
  expect(await run.run(180, () => run.record()?.kills === 1)).toBe(true);
  const behind = along(5);
  const yardsFromCamp = () => distance(run.simulation.fleet.parties.of('Alda').briefing.plan.camp, behind);
  expect(yardsFromCamp()).toBeGreaterThan(45);
  const holdBack = () => {
    for (const name of run.simulation.nowMs % 500 === 0 ? ['Bren', 'Cole', 'Dara'] : [])
      run.stage.teleport(name, behind);
    return yardsFromCamp() < 10;
  };
  expect(await run.run(90, holdBack)).toBe(true);
  expect(await run.untilCleared(240)).toBe(true);
  expect(run.violations).toEqual([]);
});
