import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { isInDiet } from '../../src/atlas/content.ts';
import { dungeonOf, expedition, FIVE, world } from './stage.ts';

test("a hunter's pet goes through a dungeon with the party, fights, and pulls nothing", async () => {
  const { boss, brute, level, along } = dungeonOf(1);
  const spawns = [
    ...[60, 62, 82, 84].map((yards) => ({ entry: brute, ...along(yards) })),
    { entry: boss, ...along(115) },
  ];
  const party = FIVE.with(2, ['Cole', 'hunter', 'marksmanship', 'dwarf']);
  const run = await expedition(1, { spawns, party, activity: { type: 'idle' }, healthDivisor: 2 });
  const { stage, play } = run;
  const assign = (name, type) => play.order(name, { command: 'replace', activity: { type } });
  stage.spawn(creatureId('howler', level - 1), { map: run.place().map, ...run.beside(run.place(), 0, 28) });
  assign('Cole', 'grind');
  expect(await run.run(90, () => stage.petOf('Cole'))).toBe(true);
  for (const name of run.names) assign(name, 'dungeon');
  const fights = new Set();
  const cleared = await run.untilCleared(500, () => {
    if (run.simulation.nowMs % 250 === 0 && run.record()) fights.add(run.fighting().join());
  });
  expect(cleared).toBe(true);
  expect(['', '1', '2', '3', '4', '5', '1,2', '3,4']).toEqual(expect.arrayContaining([...fights]));
  const foes = stage.creaturesWith('Alda').map(({ guid }) => guid);
  const setOn = new Set(run.deeds('petSent').map(({ target }) => target));
  expect(foes.filter((guid) => setOn.has(guid)).length).toBeGreaterThanOrEqual(3);
  expect(run.deeds('petDrewAggro').filter(({ target }) => foes.includes(target))).toEqual([]);
  expect(run.violations).toEqual([]);
});

test('a hunter with no pet tames one that it can feed before the party goes in', async () => {
  const { boss, level, along } = dungeonOf(1);
  const party = FIVE.with(2, ['Cole', 'hunter', 'marksmanship', 'dwarf']);
  const probe = await expedition(1, { spawns: [], party, activity: { type: 'idle' } });
  const bags = probe.simulation.realm.books().find(({ name }) => name === 'Cole').inventory;
  const eats = ({ family }) =>
    bags.some(({ entry }) => isInDiet(world.find('petFamilies', family), world.find('items', entry)));
  const beasts = world
    .table('creatures')
    .filter(
      (each) => each.tameable && each.rank === 0 && each.level[0] >= level - 3 && each.level[1] <= level,
    );
  const [fed, unfed] = [beasts.find(eats), beasts.find((each) => !eats(each))];
  const outside = (yards) => ({ map: probe.place().map, ...probe.beside(probe.place(), 0, yards) });
  const spawns = [
    { entry: boss, ...along(60) },
    { entry: unfed.id, ...outside(-35) },
    { entry: fed.id, ...outside(70) },
  ];
  const run = await expedition(1, { spawns, party });
  expect(await run.untilCleared(400)).toBe(true);
  expect(run.deeds('tamed')).toMatchObject([{ bot: 'Cole', entry: fed.id }]);
  expect(run.deeds('tamed')[0].atSeconds).toBeLessThan(run.deeds('entered')[0].atSeconds);
  expect([run.deeds('fedPet').length > 0, !!run.stage.petOf('Cole'), run.violations]).toEqual([
    true,
    true,
    [],
  ]);
});
