import { expect, test } from 'vitest';
import { InjectedFault } from '../../harness/sim/faults/faults.ts';
import { onlyTraits } from '../../harness/sim/personas/opposites.ts';
import { creatureId } from '../../harness/world/content/creatures.ts';
import {
  acquaintanceOf,
  createPast,
  friendsOf,
  MAX_ACQUAINTANCES,
  MAX_EPISODES,
  meet,
  recount,
} from '../../src/decision/persona/past.ts';
import { dungeonOf, expedition, FIVE, world } from '../dungeon/stage.ts';
import { scenario } from '../support/scenario.ts';

const FORTITUDE = 1243;
const personaOf = (run, name = run.name) =>
  run.simulation.fleet.bots.get(name.toLowerCase()).detail().persona;

test('its memory is bounded, and keeps friends and what is rare', () => {
  const client = { nowMs: 0, atlas: world, mover: { place: () => ({ map: 0, x: 0, y: 0, z: 0 }) } };
  const mind = { client, memory: { past: createPast() } };
  const [friend, flatterer] = [
    { guid: 1, name: 'Alda' },
    { guid: 2, name: 'Bren' },
  ];
  for (const dealing of ['grouped', 'cleared']) meet(mind, friend, dealing);
  for (let buffs = 0; buffs < 20; buffs++) meet(mind, flatterer, 'buffed');
  expect(friendsOf(mind)).toMatchObject([friend]);
  recount(mind, { kind: 'cleared', map: 1, with: ['Alda'] });
  for (let guid = 3; guid < 300; guid++) {
    client.nowMs += 1000;
    meet(mind, { guid, name: `Stranger${guid}` }, 'greeted');
    recount(mind, { kind: 'died' });
  }
  const { acquaintances, episodes } = mind.memory.past;
  expect([acquaintances.length, episodes.length, episodes[0].kind]).toEqual([
    MAX_ACQUAINTANCES,
    MAX_EPISODES,
    'cleared',
  ]);
  expect(['alda', 'bren', 299].map((who) => acquaintanceOf(mind, who)?.guid)).toEqual([1, undefined, 299]);
});

test('it remembers a buff, fine loot, a level and a death, through a crash and a restart', async () => {
  let isCrashing = false;
  const crash = () => {
    if (!isCrashing) return;
    isCrashing = false;
    throw new InjectedFault('boom');
  };
  const steps = [
    { do: 'wait', for: 1 },
    { do: 'cast', spell: FORTITUDE, target: 'Alda' },
  ];
  const run = await scenario({
    ...{ name: 'Alda', persona: {}, scripted: true },
    humans: [{ name: 'Hal', class: 'priest', race: 'human', level: 4, steps }],
    realm: { tapsFor: () => [{ framed: crash }] },
    alter: (atlas) => ({
      creatures: atlas.table('creatures').map((each) => ({ ...each, experienceRate: 10 })),
    }),
  });
  const fine = run.atlas.table('items').find(({ quality }) => quality === 2);
  await run.run(14);
  run.stage.give('Alda', fine.id);
  run.stage.setOn(run.stage.spawn(creatureId('grazer', 1), run.beside(run.place(), 0, 3)), 'Alda');
  await run.run(30, () => run.deeds('killed').length > 0);
  await run.run(2);
  run.stage.kill('Alda');
  await run.run(3);
  const before = personaOf(run);
  expect(before.memories.map((memory) => memory.replace(/ in [^,]+$/, ''))).toEqual([
    'died',
    'reached level 2',
    `got ${fine.name}`,
    'was buffed by Hal',
  ]);
  isCrashing = true;
  await run.run(1);
  expect(run.notices.at(-1).incident).toBe('crash');
  expect(personaOf(run)).toEqual(before);
  run.simulation.stopBotsys();
  await run.simulation.startBotsys();
  expect(personaOf(run)).toEqual(before);
});

test('the slowest keep their party waiting for nothing, and a run makes friends of them', async () => {
  const { boss, along } = dungeonOf(1);
  const personas = onlyTraits({ alertness: 0, diligence: 0, boldness: 1, waywardness: 1 });
  const run = await expedition(1, {
    spawns: [{ entry: boss, ...along(45) }],
    activity: { type: 'auto' },
    realm: { personas, mix: { activities: { dungeon: 1 } } },
  });
  const objectives = new Set();
  const look = () => {
    for (const bot of run.simulation.fleet.bots.values()) {
      const { rhythm, party } = bot.mind.memory;
      if (rhythm) rhythm.restedAtMs = -3_600_000;
      if (party) objectives.add(bot.summary().objective);
    }
  };
  await run.run(120, () => look() ?? run.deeds('bossEngaged').length > 0);
  for (const name of run.names) run.stage.kill(name);
  expect(await run.untilCleared(500, look)).toBe(true);
  await run.run(40, () => look() ?? personaOf(run).memories.some((memory) => memory.startsWith('cleared')));
  expect([objectives.has('battle'), objectives.has('pause')]).toEqual([true, false]);
  const { memories } = personaOf(run);
  for (const deed of ['grouped', 'wiped in .+', 'cleared .+'])
    expect(memories).toContainEqual(expect.stringMatching(`^${deed} with \\w+, \\w+, \\w+ and \\w+`));
  expect(personaOf(run).friends.toSorted()).toEqual(run.names.slice(1));
});

test.each([
  ['the sociable before a loner', 0, false, 'Finn'],
  ['a friend before either', 0.5, true, 'Bren'],
])('sociability: a party calls on %s', async (_, sociability, isFriend, healer) => {
  const { x, y, z, map } = world.table('teleports').find(({ name }) => name === 'dungeon15-1');
  const traits = { Bren: { sociability }, Finn: { sociability: 1 } };
  const [first, ...others] = [...FIVE, ['Finn', 'priest', 'holy']].map(([name, className, spec]) => ({
    ...{ name, spec, class: className, race: 'human', level: 16, at: { map, x, y, z } },
    persona: onlyTraits(traits[name]),
    activity: { type: name === 'Alda' ? 'dungeon' : 'auto' },
  }));
  const run = await scenario({
    world,
    others,
    ...first,
    alter: (atlas) => ({
      creatureSpawns: atlas.table('creatureSpawns').filter((spawn) => spawn.map === dungeonOf(1).map),
    }),
  });
  for (const dealing of isFriend ? ['grouped', 'cleared'] : [])
    meet(
      run.simulation.fleet.bots.get('bren').mind,
      { guid: run.stage.guidOf('Alda'), name: 'Alda' },
      dealing,
    );
  expect(await run.run(40, () => run.stage.groupOf('Alda').length === 5)).toBe(true);
  expect(run.stage.groupOf('Alda').filter((name) => name in traits)).toEqual([healer]);
});
