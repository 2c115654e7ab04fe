import { expect, test } from 'vitest';
import { distance } from '../../src/atlas/space.ts';
import { gatesAlong } from '../../src/decision/dungeon/survey.ts';
import { placeOf } from '../../src/travel/passages.ts';
import { dungeonOf, expedition, ground, world } from './stage.ts';

const { survey, map, brute, along } = dungeonOf(1);
const party = [['Alda', 'warrior', 'arms']];

async function sentTo(to, options) {
  const run = await expedition(1, { party, activity: { type: 'idle' }, ...options });
  run.stage.setLevel('Alda', 40);
  await run.run(1);
  run.assign({ type: 'travel', to: placeOf(to), daring: true });
  await run.run(1);
  const isOver = () => run.simulation.fleet.assignedTo('Alda').type === 'idle';
  return { ...run, finishes: (seconds) => run.run(seconds, isOver) };
}

test('a traveller opens each door on its way to a place in a dungeon', async () => {
  const last = survey.bosses.at(-1);
  const to = { map, ...last.way.at(-1) };
  const needed = new Set(survey.gates.flatMap(({ openers }) => openers.map(({ creature }) => creature)));
  const spawns = world
    .table('creatureSpawns')
    .filter((spawn) => spawn.map === map && needed.has(spawn.entry));
  expect(survey.bosses.flatMap(({ way }) => gatesAlong(ground, survey, way)).length).toBeGreaterThan(1);
  const run = await sentTo(to, { spawns });
  expect(await run.finishes(900)).toBe(true);
  expect([run.place().map, distance(run.place(), to) < 7, run.violations]).toEqual([map, true, []]);
  expect(run.deeds('usedObject').length).toBeGreaterThan(0);
});

test('alone in a dungeon it stands and fights, where it would run outside', async () => {
  const spawns = [50, 51, 52].map((yards) => ({ entry: brute, ...along(yards) }));
  const run = await sentTo(along(90), { spawns, healthDivisor: 0.1 });
  expect(await run.run(120, () => run.fighting().length === 3)).toBe(true);
  const from = run.place();
  const strays = () => run.stage.setHealth('Alda', 0.5) ?? run.yardsFrom(from) > 25;
  expect(await run.run(30, strays)).toBe(false);
});
