import { expect, test, vi } from 'vitest';
import { creatureId, Townsfolk, trainerId } from '../../harness/world/content/creature-ids.ts';
import { profileFor } from '../../profiles/catalog.ts';
import { ClassId } from '../../src/atlas/classes.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { distance } from '../../src/atlas/space.ts';
import { counterOf } from '../../src/decision/upkeep/directory.ts';
import { useOf } from '../../src/decision/upkeep/goods.ts';
import { EquipmentSlot, InventorySlot } from '../../src/protocol/constants/items.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { atlas, GOLD, HEARTHSTONE, hasFinished, inTown, itemThat, withStable } from './town.ts';

// Only an item's first description, and the login's, go through this export.
const late = vi.hoisted(() => ({ blocks: undefined }));
vi.mock('../../harness/realm/sight/updates.ts', async (importOriginal) => {
  const updates = await importOriginal();
  const sendBlocks = (...given) => {
    if (late.blocks) late.blocks.push(() => updates.sendBlocks(...given));
    else updates.sendBlocks(...given);
  };
  return { ...updates, sendBlocks };
});

const JUNK = itemThat((item) => item.class === ItemClass.junk && item.quality === 0 && item.sellCopper > 0);
const sword = (level, quality = 1) =>
  itemThat(
    (item) =>
      item.class === ItemClass.weapon &&
      item.subclass === 7 &&
      item.quality === quality &&
      item.requiredLevel >= level,
  );
const isA = (use) => (item) => useOf(atlas, item) === use;
const firstRankOf = (spell) => atlas.find('spells', spell).firstRank;
const lessonsOf = (className, level) =>
  atlas
    .table('lessons')
    .flatMap((lesson) => (lesson.class === ClassId[className] && lesson.level <= level ? lesson.spell : []));
const hasFlag =
  (flag) =>
  ({ entry }) =>
    (atlas.find('creatures', entry).npcFlags & flag) !== 0;

/** A level that the stage gives comes with its lessons. */
async function untrained(className, level, options) {
  const run = await inTown({ class: className, level, ...options });
  for (const spell of lessonsOf(className, level)) run.stage.unteach(run.name, spell);
  return run;
}

test('one trip sells, repairs, trains, restocks, arms and binds, and a second finds nothing to do', async () => {
  const run = await untrained('priest', 8, { copper: 2 * GOLD });
  run.give(JUNK, 7);
  run.stage.setDurability(run.name, 0.3);
  await run.doErrands();
  expect(run.deeds('sold')).toContainEqual(expect.objectContaining({ item: JUNK.id, count: 7 }));
  expect(run.book().durability).toBe(1);
  expect(
    run
      .deeds('trained')
      .map(({ spell }) => spell)
      .sort(),
  ).toEqual(lessonsOf('priest', 8).sort());
  for (const use of ['food', 'drink', 'healingPotion']) expect(run.bought().filter(isA(use))).not.toEqual([]);
  expect(atlas.find('items', run.wornIn(EquipmentSlot.chest)).requiredLevel).toBe(5);
  expect(run.wornIn(InventorySlot.firstBag)).toBeDefined();
  expect(run.count(HEARTHSTONE)).toBe(1);
  expect([run.deeds('dealRefused'), run.deeds('itemRefused'), run.failures]).toEqual([[], [], []]);

  const before = run.book();
  await run.doErrands(5);
  expect(run.book()).toMatchObject({
    copper: before.copper,
    inventory: before.inventory,
    place: before.place,
  });
});

test('with little money, repairs and the spells of its profile come before anything else', async () => {
  const run = await untrained('warrior', 6, { copper: 140 });
  run.stage.setDurability(run.name, 0.9);
  await run.doErrands();
  const used = profileFor('warrior', 'arms').spells;
  expect(run.book().durability).toBe(1);
  expect(run.deeds('trained').length).toBeGreaterThan(1);
  for (const { spell } of run.deeds('trained')) expect(used).toContain(firstRankOf(spell));
  expect(run.bought().filter((item) => !isA('food')(item))).toEqual([]);
});

test('with an empty purse and nothing to sell, it asks for nothing and goes nowhere', async () => {
  const run = await untrained('mage', 6, { race: 'human', bags: [] });
  run.stage.setDurability(run.name, 0.1);
  const start = run.place();
  await run.doErrands(10);
  expect([run.deeds('dealRefused'), run.yardsFrom(start)]).toEqual([[], 0]);
});

test('it learns the weapon skills that are open to it, and buys the reagents of its spells', async () => {
  const run = await inTown({ class: 'shaman', race: 'orc', level: 30, copper: 30 * GOLD });
  const offers = atlas.find('trainers', Townsfolk.weaponMaster).offers.map(({ teaches }) => teaches);
  for (const spell of offers) run.stage.unteach(run.name, spell);
  await run.doErrands();
  expect(run.deeds('trained').filter(({ spell }) => offers.includes(spell)).length).toBeGreaterThan(1);
  const used = run
    .book()
    .spells.filter((spell) =>
      profileFor('shaman', run.simulation.roster[0].spec).spells.includes(firstRankOf(spell)),
    );
  const tools = used.flatMap((spell) => atlas.find('spells', spell).tools ?? []);
  expect(tools).not.toEqual([]);
  for (const tool of tools) expect(run.count(tool)).toBe(1);
  expect(run.deeds('dealRefused')).toEqual([]);
});

test('gear that it will grow into goes to the bank, and comes back when it has', async () => {
  const run = await inTown({ level: 5, spec: 'protection' });
  const later = sword(10, 2);
  run.give(later);
  await run.doErrands();
  expect(run.book().bank).toMatchObject([{ entry: later.id }]);
  run.stage.setLevel(run.name, later.requiredLevel);
  await run.doErrands();
  expect([run.book().bank, run.wornIn(EquipmentSlot.mainHand)]).toEqual([[], later.id]);
});

test('it takes money and items from its mail, and spends the money on the same trip', async () => {
  const run = await untrained('warrior', 4, { spec: 'protection' });
  run.stage.mail(run.name, { copper: 500 });
  run.stage.mail(run.name, { item: sword(1).id });
  await run.doErrands();
  expect([run.book().letters, run.count(sword(1))]).toEqual([0, 1]);
  expect(run.deeds('trained').length).toBeGreaterThan(0);
});

test('it makes the inn near where it plays its home', async () => {
  const run = await inTown();
  const [keeper] = run.atlas.table('creatureSpawns').filter(hasFlag(NpcFlag.innkeeper));
  expect(distance(run.book().home, keeper)).toBeGreaterThan(30);
  await run.doErrands();
  expect(distance(run.book().home, keeper)).toBeLessThan(5);
});

test('Q5: it buys an upgrade whose data arrives late, buys no second, and puts it on once it has arrived', async () => {
  const wares = [{ item: sword(5).id }];
  const alter = ({ vendors }) => ({ vendors: vendors.map((vendor) => ({ ...vendor, wares })) });
  const run = await inTown({ level: 6, spec: 'protection', copper: GOLD, alter });
  late.blocks = [];
  run.assign({ type: 'errands' });
  expect(await run.run(120, () => run.deeds('bought').length > 0)).toBe(true);
  await run.run(12);
  expect(run.wornIn(EquipmentSlot.mainHand)).not.toBe(sword(5).id);
  for (const send of late.blocks) send();
  late.blocks = undefined;
  await run.run(3);
  expect(run.wornIn(EquipmentSlot.mainHand)).toBe(sword(5).id);
  await run.doErrands();
  expect(run.bought()).toEqual([sword(5)]);
});

test('a hunter out of ammunition leaves its grinding, buys more and loads it', async () => {
  const run = await inTown({ class: 'hunter', race: 'orc', level: 9, copper: 400, bags: [] });
  run.stage.teleport(run.name, run.at.camps[0]);
  run.assign({ type: 'grind' });
  const isAmmunition = (item) => item.class === ItemClass.ammunition;
  expect(await run.run(200, () => run.bought().some(isAmmunition))).toBe(true);
  await run.run(60);
  const prey = run.stage.spawn(creatureId('grazer', 6), run.at.camps[0]);
  run.stage.teleport(run.name, run.beside(run.at.camps[0], Math.PI / 2, 15));
  const arrows = run.bought().find(isAmmunition);
  const before = run.count(arrows);
  expect(await run.run(90, () => !run.stage.isAlive(prey))).toBe(true);
  expect(run.count(arrows)).toBeLessThan(before);
});

test('it buys what the server lists: a vendor that lacks a ware is asked once, and another is found', async () => {
  const run = await inTown({ level: 6, copper: 200, bags: [] });
  const food = (id) => isA('food')(atlas.find('items', id));
  const sellers = run.atlas
    .table('creatureSpawns')
    .filter(({ entry }) => run.atlas.find('vendors', entry)?.wares.some(({ item }) => food(item)))
    .sort((a, b) => run.yardsFrom(a) - run.yardsFrom(b));
  // The bots have read the atlas by now; the realm reads on.
  counterOf(run.atlas, 0);
  const [stocked, ...bare] = sellers.reverse().map(({ entry }) => run.atlas.find('vendors', entry));
  const unlisted = itemThat((item) => isA('food')(item) && item.requiredLevel === 1 && item.buyCopper > 0);
  expect(bare).not.toEqual([]);
  for (const vendor of bare) vendor.wares = [];
  stocked.wares = [{ item: unlisted.id }];
  await run.doErrands();
  expect([run.count(unlisted) > 0, run.deeds('dealRefused')]).toEqual([true, []]);
});

test.each([
  [
    'cannot be reached',
    [{ objective: 'call', reason: 'unreachable' }],
    (spawn) => [{ ...spawn, z: spawn.z + 60 }],
  ],
  [
    'is guarded by something deadly',
    [],
    (spawn, far) => [
      { ...spawn, ...far },
      { ...spawn, ...far, id: 900_000, entry: creatureId('brute', 40) },
    ],
  ],
  [
    'has something deadly a little way off',
    [],
    (spawn, far) => [
      { ...spawn, ...far },
      { ...spawn, ...far, x: far.x - 35, z: far.z + 2, id: 900_000, entry: creatureId('brute', 40) },
    ],
  ],
])('a trainer that %s is left, and the other errands are done', async (_, failures, move) => {
  const { map, x, y, z } = atlas
    .table('creatureSpawns')
    .find(({ entry }) => entry === creatureId('raider', 8) || atlas.find('creatures', entry).level[0] === 8);
  const alter = ({ creatureSpawns }) => ({
    creatureSpawns: creatureSpawns.flatMap((spawn) =>
      spawn.entry === trainerId(ClassId.warrior) ? move(spawn, { map, x, y, z }) : spawn,
    ),
  });
  const run = await untrained('warrior', 6, { copper: 600, alter });
  run.give(JUNK);
  await run.doErrands();
  expect(run.failures).toMatchObject(failures);
  expect([run.count(JUNK), run.book().deaths, run.deeds('drewAggro')]).toEqual([0, 0, []]);
});

test('a trainer that it is driven back from again and again, by what the atlas lacks, is given up', async () => {
  const { map, x, y, z } = atlas
    .table('creatureSpawns')
    .find(({ entry }) => atlas.find('creatures', entry).level[0] === 8);
  const alter = ({ creatureSpawns }) => ({
    creatureSpawns: creatureSpawns.map((spawn) =>
      spawn.entry === trainerId(ClassId.warrior) ? { ...spawn, map, x, y, z } : spawn,
    ),
  });
  const run = await untrained('warrior', 6, { copper: 600, alter });
  run.stage.spawn(creatureId('brute', 20), { map, x, y, z });
  run.assign({ type: 'errands' });
  await run.run(0.5);
  const isOver = () => {
    run.stage.setHealth(run.name, 1);
    return hasFinished(run.simulation, run.name);
  };
  expect(await run.run(400, isOver)).toBe(true);
  expect(run.failures).toContainEqual(
    expect.objectContaining({ objective: 'call', reason: 'too_dangerous' }),
  );
  expect(run.deeds('drewAggro').length).toBeLessThan(5);
});

test('it learns to ride, buys a mount, rides a long way and gets off to fight', async () => {
  const run = await inTown({ level: 40, copper: 130 * GOLD, alter: withStable });
  await run.doErrands(600);
  expect(run.bought().filter(isA('mount'))).toHaveLength(1);
  run.sendTo(run.at.northPass);
  expect(await run.run(60, () => run.book().mounted)).toBe(true);
  const [from, seconds] = [run.place(), 5];
  await run.run(seconds);
  expect(run.yardsFrom(from) / seconds).toBeGreaterThan(8);
  const enemy = run.stage.spawn(creatureId('prowler', 30), run.beside(run.place(), 0, 3));
  run.stage.setOn(enemy, run.name);
  expect(await run.run(60, () => !run.stage.isAlive(enemy))).toBe(true);
  expect([run.deeds('castRefused').filter(({ reason }) => /mounted/i.test(reason)), run.violations]).toEqual([
    [],
    [],
  ]);
});
