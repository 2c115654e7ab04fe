import { expect, test } from 'vitest';
import { ItemClass } from '../../src/atlas/content.ts';
import { fociOf } from '../../src/atlas/professions.ts';
import { professionOutlook } from '../../src/decision/professions/outlook.ts';
import { materialsLacking } from '../../src/decision/professions/stock.ts';
import { Belongings } from '../../src/decision/upkeep/belongings.ts';
import { thingsToPartWith } from '../../src/decision/upkeep/surplus.ts';
import { atlas, atWork, GOLD, itemThat, professionOf, recipeThat, VEIN } from './workshop.ts';

const rawOf = (name) => recipeThat(name, ({ comesWithSkill }) => comesWithSkill).reagents[0].id;
const [CLOTH, ORE, MEAT] = ['first-aid', 'mining', 'cooking'].map(rawOf);
const mindOf = (run) => run.simulation.fleet.bots.get(run.name.toLowerCase()).mind;
const made = (run) => run.deeds('crafted').map(({ item }) => atlas.find('items', item));

test('a smith smelts at the forge, buys a hammer, works at the anvil, wears one piece and sells the rest', async () => {
  const run = await atWork({
    level: 6,
    copper: 150,
    professions: { mining: 1 },
    bags: [{ id: ORE, count: 10 }],
  });
  await run.doErrands();
  await run.finish({ type: 'craft', profession: 'blacksmithing', untilSkill: 6 });
  const gear = made(run).filter((item) => item.class === ItemClass.armor);
  expect(gear).toHaveLength(5);
  expect(run.deeds('equipped')).toContainEqual(expect.objectContaining({ item: gear[0].id }));
  expect(run.count(gear[0])).toBe(1);
  expect(run.failures).toEqual([]);
});

test('a cook with no fire in the world buys wood and lights one', async () => {
  const fires = fociOf(atlas, recipeThat('cooking', ({ focus }) => focus).focus).map(({ id }) => id);
  const run = await atWork({
    level: 6,
    copper: GOLD,
    professions: { cooking: 1 },
    bags: [{ id: MEAT, count: 5 }],
    alter: ({ gameObjectSpawns }) => ({
      gameObjectSpawns: gameObjectSpawns.filter(({ entry }) => !fires.includes(entry)),
    }),
  });
  expect(await run.finish({ type: 'craft', profession: 'cooking', untilSkill: 6 })).toContain(
    'cooking is at 6',
  );
});

test('it makes bandages, keeps them, and binds its wounds with one', async () => {
  const run = await atWork({ level: 6, professions: { 'first-aid': 1 }, bags: [{ id: CLOTH, count: 3 }] });
  await run.finish({ type: 'craft', profession: 'first-aid', untilSkill: 4 });
  run.stage.setHealth(run.name, 0.2);
  await run.run(0.5);
  run.assign({ type: 'errands' });
  await run.run(30);
  expect(run.count(made(run)[0])).toBe(2);
  expect(run.deeds('channelBroken')).toEqual([]);
  expect(run.book().refusals).toBe(0);
});

test('an enchanter breaks up what it would sell, makes its rod and enchants what it wears', async () => {
  const axe = itemThat(
    (item) => item.disenchantLoot && item.class === ItemClass.weapon && item.subclass === 1,
  );
  const tunic = itemThat(
    (item) => item.disenchantLoot && item.class === ItemClass.armor && item.subclass === 3,
  );
  const run = await atWork({
    class: 'mage',
    level: 8,
    copper: 5 * GOLD,
    professions: { enchanting: 1 },
    bags: [
      { id: axe.id, count: 1 },
      { id: tunic.id, count: 2 },
    ],
  });
  await run.finish({ type: 'craft', profession: 'enchanting', untilSkill: 7 });
  expect(run.deeds('disenchanted')).toHaveLength(3);
  const worn = run.book().inventory.filter(({ bag, slot }) => bag === 255 && slot < 19);
  expect(worn.map(({ entry }) => entry)).toContain(run.deeds('enchanted')[0].item);
});

test('one that must raise another profession first learns its own meanwhile', async () => {
  const withNoPowder = ({ vendors }) => ({
    vendors: vendors.map(({ id, wares }) => ({ id, wares: wares.filter(({ stock }) => !stock) })),
  });
  const bags = [{ id: CLOTH, count: 120 }];
  const run = await atWork({ class: 'mage', level: 8, copper: GOLD, bags, alter: withNoPowder });
  run.assign({ type: 'craft', profession: 'enchanting', untilSkill: 5 });
  expect(await run.run(200, () => run.book().skills.tailoring > 1)).toBe(true);
  expect(run.book().skills.enchanting).toBe(1);
});

test.each([
  ['a trainer', 74, 12],
  ['a book', 149, 25],
])('at its cap it takes the next rank from %s', async (_, skill, level) => {
  const { reagents } = professionOf('first-aid').recipes.findLast(({ skillNeeded }) => skillNeeded <= skill);
  const run = await atWork({
    level,
    copper: 50 * GOLD,
    professions: { 'first-aid': skill },
    bags: [{ id: reagents[0].id, count: 40 }],
  });
  await run.finish({ type: 'craft', profession: 'first-aid', untilSkill: skill + 3 });
  expect(run.book().skills['first-aid']).toBe(skill + 3);
});

test('it pays for no profession while a class lesson waits', async () => {
  const run = await atWork({ class: 'mage', level: 6, copper: 90, bags: [{ id: CLOTH, count: 4 }] });
  const [lesson] = atlas.table('lessons').filter((each) => each.class === 8 && each.level === 6);
  run.stage.unteach(run.name, lesson.spell);
  run.assign({ type: 'craft', profession: 'tailoring', untilSkill: 3 });
  await run.run(60);
  expect(run.book().skills).toEqual({});
  run.stage.setMoney(run.name, GOLD);
  expect(await run.run(200, () => run.book().skills.tailoring === 3)).toBe(true);
});

test.each([
  [{ mining: 5, skinning: 5 }, 'tailoring', 'its professions are mining and skinning'],
  [{ tailoring: 75 }, 'tailoring', 'tailoring is at 75, and the next rank needs level 10'],
  [{ tailoring: 10 }, 'tailoring', 'tailoring is at 10, and nothing that would raise it is within reach'],
])('with %o, told to work at %s, it finishes: %s', async (professions, profession, reason) => {
  const run = await atWork({ level: 6, professions });
  expect(await run.finish({ type: 'craft', profession })).toBe(`finished craft: ${reason}`);
});

test('it keeps the materials that it will use, up to a share of its bags, and says what it lacks and can spare', async () => {
  const run = await atWork({
    level: 6,
    professions: { mining: 1, blacksmithing: 1 },
    bags: [
      { id: ORE, count: 50 },
      { id: CLOTH, count: 5 },
    ],
  });
  await run.run(1);
  const spares = thingsToPartWith(mindOf(run), new Belongings(mindOf(run)));
  expect(spares.filter(({ item }) => item.id === ORE)).toHaveLength(3);
  await run.doErrands();
  expect(run.count(ORE)).toBe(20);
});

test('the outlook changes nothing, and a plan says what it lacks', async () => {
  const run = await atWork({
    level: 6,
    copper: GOLD,
    professions: { mining: 1, blacksmithing: 1 },
    nodes: [[VEIN, 90]],
  });
  await run.run(1);
  const mind = mindOf(run);
  const before = structuredClone({ memory: mind.memory, random: mind.random });
  const outlook = professionOutlook(mind);
  expect({ memory: mind.memory, random: mind.random }).toEqual(before);
  expect(outlook).toContainEqual(
    expect.objectContaining({ activity: 'gather', profession: 'mining', skill: 1 }),
  );
  expect(outlook).toContainEqual(
    expect.objectContaining({ activity: 'gather', profession: 'fishing', skill: 0 }),
  );
  expect(outlook.map(({ profession }) => profession)).not.toContain('first-aid');
  run.assign({ type: 'craft', profession: 'blacksmithing', untilSkill: 3 });
  await run.run(3);
  expect(materialsLacking(mindOf(run))).not.toEqual([]);
});
