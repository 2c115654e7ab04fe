import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { MOST_WARES } from '../../harness/world/export/tables/services.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { repairCopper, wornSlotsOf } from '../../src/atlas/item-rules.ts';
import { EquipmentSlot } from '../../src/protocol/constants/items.ts';
import { testWorld } from '../support/worlds.ts';

const atlas = await testWorld();
const items = atlas.table('items');
const mean = ([low, high]) => (low + high) / 2;

/** What a vendor pays for one roll of a table, on average. */
const worthOf = ({ drops }) =>
  drops.reduce((sum, { id, reference, percent, count }) => {
    const each = reference ? worthOf(atlas.find('referenceLoot', id)) : atlas.find('items', id).sellCopper;
    return sum + each * mean(count) * (percent / 100 || 1 / drops.length);
  }, 0);

test('every vendor has wares that the servers can list, and none sells for less than it pays', () => {
  for (const { wares } of atlas.table('vendors')) {
    expect(wares.length).toBeGreaterThan(0);
    expect(wares.length).toBeLessThanOrEqual(MOST_WARES);
    const bargains = wares
      .map(({ item }) => atlas.find('items', item))
      .filter(({ buyCopper, sellCopper, lot = 1 }) => buyCopper <= sellCopper * lot);
    expect(bargains).toEqual([]);
  }
});

test.each([45, 60])('at level %i there is uncommon gear for every slot and of every kind', (level) => {
  const gear = items.filter(({ quality, requiredLevel }) => quality === 2 && requiredLevel === level);
  const slots = new Set(gear.flatMap((item) => wornSlotsOf(item, false)));
  expect(Object.keys(EquipmentSlot).filter((name) => !slots.has(EquipmentSlot[name]))).toEqual([
    'shirt',
    'tabard',
  ]);
  const kindsOf = (itemClass) =>
    new Set(gear.filter((item) => item.class === itemClass).map((item) => item.subclass));
  expect([kindsOf(ItemClass.weapon).size, kindsOf(ItemClass.armor).size]).toEqual([14, 6]);
});

// The game's items 2153 and 2028: price, the figure that matters, and durability.
test.each([
  ['Trusty mail tunic', 'armor', [5927, 179, 95]],
  ['Sound sword', 'damage', [5065, 9.6, 60]],
])('%s is within a tenth of the game’s item of its level', (name, figure, real) => {
  const item = items.find((each) => each.name === name);
  const own = [
    item.buyCopper,
    figure === 'armor' ? item.armor : (1000 * mean(item.damage)) / item.swingMs,
    item.durability,
  ];
  for (const [i, value] of own.entries()) expect(Math.abs(value / real[i] - 1)).toBeLessThan(0.1);
});

test('a point of a level 60 sword’s durability costs the game’s 69 copper', () => {
  const sword = items.find(({ name }) => name.startsWith("Monarch's sword"));
  expect(repairCopper(atlas, sword, 1)).toBe(69);
});

test.each([
  [1, 2, 6],
  [10, 25, 50],
  [30, 180, 300],
  [55, 650, 1000],
])('a kill at level %i is worth between %i and %i copper', (level, least, most) => {
  for (const kind of ['grazer', level < 4 ? 'scavenger' : 'raider']) {
    const { copper, loot } = atlas.find('creatures', creatureId(kind, level));
    const worth = mean(copper) + worthOf(atlas.find('creatureLoot', loot));
    expect(worth).toBeGreaterThan(least);
    expect(worth).toBeLessThan(most);
  }
});

test.each([
  [10, 198, 15.2, 492],
  [30, 1051, 49.4, 1160],
  [60, 3968, 120.9, 3466],
])('a beast of level %i has the game’s health, damage and armour', (level, health, damage, armor) => {
  const beast = atlas.find('creatures', creatureId('howler', level));
  expect([beast.health[0], beast.armor]).toEqual([health, armor]);
  expect(mean(beast.damage)).toBeCloseTo(damage, 0);
});
