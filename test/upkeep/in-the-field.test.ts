import { expect, onTestFinished, test } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { profileFor } from '../../profiles/catalog.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { InventoryType } from '../../src/atlas/item-rules.ts';
import { distance } from '../../src/atlas/space.ts';
import { MOST_SHARDS } from '../../src/decision/upkeep/supplies.ts';
import { talentsAt } from '../../src/decision/upkeep/talents.ts';
import { EquipmentSlot, InventorySlot } from '../../src/protocol/constants/items.ts';
import { uplandLayout, wholeWorld } from '../support/worlds.ts';
import { atlas, HEARTHSTONE, inTown, itemThat, SEED } from './town.ts';

const SHARD = 6265;
const JUNK = itemThat((item) => item.class === ItemClass.junk && item.quality === 0 && item.sellCopper > 0);
const bagOf = (slots) => itemThat((item) => item.class === ItemClass.container && item.bagSlots === slots);
const nobody = () => ({ creatureSpawns: [] });

async function grinding(run, seconds) {
  const start = run.place();
  run.assign({ type: 'grind' });
  await run.run(seconds);
  expect([run.deeds('itemRefused'), run.deeds('dealRefused'), run.violations]).toEqual([[], [], []]);
  return run.yardsFrom(start);
}

test("it spends its talent points in its profile's order, where it stands", async () => {
  const run = await inTown({ class: 'rogue', spec: 'combat', level: 22, alter: nobody });
  await grinding(run, 10);
  expect(run.book().talentPoints).toBe(0);
  expect(run.book().spells).toEqual(
    expect.arrayContaining(talentsAt(atlas, profileFor('rogue', 'combat'), 22)),
  );
});

test('it puts down its shield for a better two-hander', async () => {
  const great = itemThat(
    (item) => item.inventoryType === InventoryType.twoHand && item.subclass === 8 && item.requiredLevel === 5,
  );
  const run = await inTown({ race: 'undead', spec: 'arms', level: 9, spells: [202], alter: nobody });
  const shield = run.wornIn(EquipmentSlot.offHand);
  run.give(great);
  await grinding(run, 5);
  expect([run.wornIn(EquipmentSlot.mainHand), run.wornIn(EquipmentSlot.offHand), run.count(shield)]).toEqual([
    great.id,
    undefined,
    1,
  ]);
});

test('it empties its smallest bag to put on a bigger one', async () => {
  const run = await inTown({ gear: [6, 8, 8, 8].map((slots) => bagOf(slots).id), bags: [], alter: nobody });
  run.give(JUNK, 19 * JUNK.stackSize);
  run.give(bagOf(10));
  await grinding(run, 6);
  expect([run.wornIn(InventorySlot.firstBag), run.count(JUNK)]).toEqual([bagOf(10).id, 19 * JUNK.stackSize]);
});

test('it takes up a better gun only once it has bullets, and loads them', async () => {
  const gun = itemThat(
    (item) => item.class === ItemClass.weapon && item.subclass === 3 && item.requiredLevel === 5,
  );
  const bullet = itemThat((item) => item.class === ItemClass.ammunition && item.subclass === 3);
  const run = await inTown({ class: 'hunter', race: 'orc', level: 6, spells: [266], alter: nobody });
  run.give(gun);
  await grinding(run, 6);
  expect(run.wornIn(EquipmentSlot.ranged)).not.toBe(gun.id);
  run.give(bullet, 200);
  await run.run(8);
  expect(run.wornIn(EquipmentSlot.ranged)).toBe(gun.id);
  const prey = run.stage.spawn(creatureId('grazer', 4), run.beside(run.place(), 0, 25));
  await run.run(60, () => !run.stage.isAlive(prey));
  expect(run.count(bullet)).toBeLessThan(200);
});

test('a warlock keeps no more shards than its cap', async () => {
  const run = await inTown({
    class: 'warlock',
    level: 9,
    bags: [{ id: SHARD, count: MOST_SHARDS + 3 }],
    alter: nobody,
  });
  await grinding(run, 5);
  expect(run.count(SHARD)).toBe(MOST_SHARDS);
});

test("a quest's item that is made as a shard is does not count towards that cap", async () => {
  const gem = { ...JUNK, id: 71_900, stackSize: 1 };
  const drain = atlas.table('spells').find(({ effects }) => effects.some(({ item }) => item === SHARD));
  const capture = {
    ...drain,
    id: 71_900,
    effects: drain.effects.map((effect) => ({ ...effect, item: gem.id })),
  };
  const run = await inTown({
    ...{ class: 'warlock', level: 9, bags: [{ id: SHARD, count: MOST_SHARDS }] },
    alter: () => ({
      ...nobody(),
      items: [...atlas.table('items'), gem],
      spells: [...atlas.table('spells'), capture],
    }),
  });
  run.give(gem, 2);
  await grinding(run, 5);
  expect([run.count(SHARD), run.count(gem)]).toEqual([MOST_SHARDS, 2]);
});

test('with full bags it throws away its cheapest junk for better loot, and nothing that is precious', async () => {
  const prey = atlas.find('creatures', creatureId('grazer', 2));
  const made = (id, more) => ({ ...JUNK, id, stackSize: 1, ...more });
  const [cheap, dear, worthless, jewel] = [
    [1, 2],
    [2, 50],
    [3, 1],
    [4, 40],
  ].map(([id, sellCopper]) => made(800_000 + id, { sellCopper }));
  const [token, letter] = [5, 6].map((id) => made(800_000 + id, { class: ItemClass.quest, sellCopper: 0 }));
  const table = atlas.find('creatureLoot', prey.loot);
  const drops = [worthless, jewel, letter].map(({ id }) => ({ id, percent: 100, count: [1, 1], group: 0 }));
  const alter = () => ({
    ...nobody(),
    items: [...atlas.table('items'), cheap, dear, worthless, jewel, token, letter],
    creatureLoot: [{ ...table, drops }],
  });
  const bags = [
    [HEARTHSTONE, 1],
    [token.id, 1],
    [cheap.id, 3],
    [dear.id, 11],
  ].map(([id, count]) => ({ id, count }));
  const run = await inTown({ level: 3, bags, alter });
  run.stage.spawn(prey.id, run.beside(run.place(), 0, 8));
  await grinding(run, 40);
  expect([HEARTHSTONE, token, letter, jewel, dear, cheap, worthless].map(run.count)).toEqual([
    1, 1, 1, 1, 11, 1, 0,
  ]);
});

test('a grinder goes to town for full bags but not for a trifle, and does the whole batch there', async () => {
  const run = await inTown({ level: 1, copper: 50, bags: [{ id: 117, count: 20 }], spells: [6673] });
  run.stage.teleport(run.name, run.at.camps[0]);
  run.stage.setDurability(run.name, 0.8);
  run.give(JUNK);
  await run.run(1);
  expect(await grinding(run, 70)).toBeLessThan(1);
  run.give(JUNK, 15 * JUNK.stackSize - 1);
  await run.run(240, () => run.book().durability === 1 && run.count(JUNK) === 0);
  expect([run.book().durability, run.count(JUNK)]).toEqual([1, 0]);
});

test.each([
  [40, 1],
  [58, 0],
])('from the zone of level %i, its errands at home take %i uses of the hearthstone', async (level, uses) => {
  const whole = await wholeWorld(SEED);
  const town = uplandLayout(SEED, 58).townSquare;
  const creatureSpawns = whole
    .table('creatureSpawns')
    .filter((spawn) => whole.find('creatures', spawn.entry).npcFlags !== 0 && distance(spawn, town) < 100);
  const world = whole.altered({ content: { creatureSpawns } });
  const roster = generateRoster({
    atlas: world,
    activity: { type: 'idle' },
    seed: SEED,
    bots: 1,
    class: 'warrior',
  });
  const [{ name }] = roster;
  const used = [];
  const onDeed = (deed) => deed.kind === 'usedItem' && used.push(deed.item);
  const simulation = await Simulation.start({ atlas: world, roster, seed: SEED, startLevel: 60, onDeed });
  onTestFinished(() => simulation.close());
  const { realm, fleet } = simulation;
  await simulation.run(5);
  realm.stage.teleport(name, uplandLayout(SEED, level).southPass);
  realm.stage.setDurability(name, 0.9);
  await simulation.run(2);
  fleet.control({ bot: name, command: 'replace', activity: { type: 'errands' } });
  expect(await simulation.run(120, () => realm.books()[0].durability === 1)).toBe(true);
  expect(used.filter((item) => item === HEARTHSTONE)).toHaveLength(uses);
});
