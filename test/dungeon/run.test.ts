import { expect, test } from 'vitest';
import { distance, pointOf } from '../../src/atlas/space.ts';
import { forecastOf } from '../../src/decision/dungeon/forecast.ts';
import { surveyOf } from '../../src/decision/dungeon/survey.ts';
import { onEachSeed } from '../support/scenario.ts';
import { dungeonOf, expedition, ground, world } from './stage.ts';

const LEAD = [
  { do: 'wait', for: 2 },
  { do: 'tell-group', text: 'lead' },
];
const told = (run) => run.deeds('toldGroup').map(({ bot, text }) => `${bot}: ${text}`);

onEachSeed('a run', (seed) => {
  const { boss, brute, along, floorBy } = dungeonOf(seed);
  const packAt = (yards) => [yards, yards + 2].map((each) => ({ entry: brute, ...along(each) }));
  const bossAt = (yards) => ({ entry: boss, ...along(yards) });

  test('P7: packs that stand close together, or to the side, are fetched one by one and fought further back', async () => {
    const turns = Array.from({ length: 16 }, (_, turn) => (turn * Math.PI) / 8);
    const others = [...packAt(60), ...packAt(80), bossAt(115)];
    const isApart = (spot) => spot && others.every((other) => distance(other, spot) > 14);
    const aside = [45, 60, 80, 95]
      .flatMap((yards) => turns.map((turn) => floorBy(along(yards), turn, 16)))
      .find(isApart);
    const spawns = [...others, { entry: brute, ...aside }];
    const run = await expedition(seed, { spawns });
    const fights = new Set();
    const cleared = await run.untilCleared(300, () => {
      if (run.simulation.nowMs % 250 === 0 && run.record()) fights.add(run.fighting().join());
    });
    expect(cleared).toBe(true);
    const whole = ['1,2', '3,4', '5'];
    expect([...fights]).toEqual(expect.arrayContaining(whole));
    expect(['', '1', '2', '3', '4', '6', ...whole]).toEqual(expect.arrayContaining([...fights]));
    const corpses = run.stage.creaturesWith('Alda').filter(({ spawn }) => spawn <= 2);
    for (const { guid, spawn } of corpses)
      expect(distance(run.stage.placeOf(guid), spawns[spawn - 1])).toBeGreaterThan(10);
    expect(run.deeds('marked').length).toBeGreaterThanOrEqual(3);
    expect(run.violations).toEqual([]);
  });

  test('P12: after a wipe they release, run back, enter, regroup and carry on', async () => {
    const run = await expedition(seed, { spawns: [...packAt(45), bossAt(80)] });
    await run.run(90, () => run.record() && run.fighting().length > 0);
    for (const name of run.names) run.stage.kill(name);
    const isBack = () => run.fighting().length > 0 && run.deeds('released').length === 5;
    await run.run(10);
    expect(await run.run(400, () => run.simulation.nowMs % 500 === 0 && isBack())).toBe(true);
    for (const name of run.names) expect(distance(run.stage.placeOf(name), run.place())).toBeLessThan(45);
    expect(await run.untilCleared(120)).toBe(true);
    expect(run.simulation.realm.runs()).toHaveLength(1);
    expect(run.record()).toMatchObject({ wipes: [expect.anything()], deaths: 5 });
    expect(run.deeds('spiritHealer')).toEqual([]);
    expect(run.violations).toEqual([]);
  });

  test('P3: the tank waits for a human at 30% mana, and says for whom', async () => {
    const run = await expedition(seed, { spawns: [bossAt(45)], human: { steps: LEAD } });
    await run.run(35, () => {
      if (run.simulation.nowMs % 500 === 0) run.stage.setPower('Hal', 0.3);
    });
    expect(run.deeds('bossEngaged')).toEqual([]);
    expect(told(run).filter((line) => line.includes('Waiting'))).toEqual([
      'Alda: Waiting for Hal to get mana back.',
    ]);
    run.stage.setPower('Hal', 1);
    expect(await run.run(120, () => run.deeds('bossEngaged').length > 0)).toBe(true);
  });
});

const { boss, brute, along, survey, map } = dungeonOf(1);

test('a human who stays behind is waited for, and then left', async () => {
  const run = await expedition(1, { spawns: [{ entry: boss, ...along(130) }], human: { steps: LEAD } });
  await run.run(80);
  expect(run.deeds('bossEngaged')).toEqual([]);
  expect(told(run).join()).toMatch(/Waiting for Hal to (catch up|gather)/);
  expect(await run.untilCleared(150)).toBe(true);
});

test('a human who runs ahead into two packs is fought for where it stands', async () => {
  const spawns = [
    ...[60, 62, 80].map((yards) => ({ entry: brute, ...along(yards) })),
    { entry: boss, ...along(125) },
  ];
  const run = await expedition(1, {
    spawns,
    human: { mana: 0.1, steps: [...LEAD, { do: 'walk', to: along(70) }] },
  });
  expect(await run.run(60, () => run.record()?.kills === 3)).toBe(true);
  expect(distance(run.place(), along(70))).toBeLessThan(20);
  expect(run.deeds('died')).toEqual([]);
});

test('a patrol is not fought together with a pack that is all the party can take', async () => {
  const patrol = [35, 85].map((yards) => ({ ...pointOf(along(yards)), waitMs: 0 }));
  const spawns = [
    ...[59, 60, 61].map((yards) => ({ entry: brute, ...along(yards) })),
    ...[84, 85].map((yards) => ({ entry: brute, ...along(yards), patrol })),
    { entry: boss, ...along(125) },
  ];
  const run = await expedition(1, { spawns });
  let most = 0;
  await run.untilCleared(300, () => {
    if (run.record() && run.simulation.nowMs % 250 === 0) most = Math.max(most, run.fighting().length);
  });
  expect(run.record()).toMatchObject({ cleared: true, kills: 6 });
  expect(most).toBe(3);
});

test('levers, keys and deaths open the doors, and the party then leaves', async () => {
  const bosses = survey.bosses.map(({ creature }) => creature);
  const openers = survey.gates.flatMap((gate) => gate.openers);
  // The boss whose death opens a door carries its key too.
  expect(openers.map(({ by, key }) => (key ? 'key' : by)).sort()).toEqual(['key', 'key', 'kill', 'use']);
  const needed = new Set([...bosses, ...openers.map(({ creature }) => creature)]);
  const spawns = world
    .table('creatureSpawns')
    .filter((spawn) => spawn.map === map && needed.has(spawn.entry));
  const run = await expedition(1, { spawns, bosses });
  expect(await run.untilCleared(900)).toBe(true);
  expect(await run.untilSaid(120, 'finished dungeon: killed 4 of 4 bosses')).toBe(true);
  await run.run(30, () => run.names.every((name) => run.stage.placeOf(name).map !== map));
  for (const name of run.names) expect(run.stage.placeOf(name).map).not.toBe(map);
  expect(run.violations).toEqual([]);
});

test('a boss that never spawned, or that no way leads to, is left with a reason', async () => {
  const [first, unspawned, aloft] = survey.bosses.map(({ creature }) => creature);
  const spawns = [
    { entry: first, ...along(45) },
    { entry: aloft, ...along(45), z: along(45).z + 200 },
  ];
  const run = await expedition(1, { spawns, bosses: [unspawned, aloft, first] });
  expect(await run.untilSaid(150, 'killed 1 of 3 bosses')).toBe(true);
  expect(run.notices.at(-1).text).toMatch(/it is not there; .*no way leads there/);
});

test('the forecast has each creature in one pull or in none, and each boss last on its way', () => {
  const { stages, spared } = forecastOf(ground, survey, 'alliance', 16);
  const spawns = [...stages.flatMap(({ packs }) => packs.flat()), ...spared].map(({ post }) => post.spawn.id);
  expect(spawns.toSorted()).toEqual([...survey.posts.keys()].toSorted());
  expect(spared.length).toBeGreaterThan(0);
  for (const { boss, packs } of stages) expect(packs.at(-1).at(-1).kind.creature.id).toBe(boss);
  expect(stages.flatMap(({ gates }) => gates)).toHaveLength(survey.gates.length);
});

test('a boss that patrols past another is fought first, though its spawn is further', () => {
  const { map, survey, along } = dungeonOf(1);
  const [standing, walking] = survey.bosses.map(({ creature }) => creature);
  const orderWith = (patrol) => {
    const plain = { facing: 0, respawnSeconds: [7200, 7200], wanderYards: 0 };
    const creatureSpawns = [
      { ...plain, id: 1, entry: standing, ...along(20), patrol: [] },
      { ...plain, id: 2, entry: walking, ...along(130), patrol },
    ];
    const instances = [{ ...world.find('instances', map), bosses: [standing, walking] }];
    const atlas = world.altered({ content: { creatureSpawns, instances } });
    return surveyOf({ ...ground, atlas }, map).bosses.map(({ creature }) => creature);
  };
  const beatTo = (yards) => [130, yards].map((each) => ({ ...along(each), waitMs: 0 }));
  expect(orderWith(beatTo(40))).toEqual([walking, standing]);
  expect(orderWith(beatTo(120))).toEqual([standing, walking]);
});
