import { expect, test } from 'vitest';
import { ItemClass } from '../../src/atlas/content.ts';
import {
  chanceOfCatch,
  chanceOfFailedAttempt,
  chanceOfFishingPoint,
  chanceOfPoint,
  coloursOfRecipe,
  fociOf,
  PROFESSION_NAMES,
  ProfessionSkill,
  professionsOf,
  recipesOf,
  skillToSkin,
} from '../../src/atlas/professions.ts';
import { wholeWorld } from '../support/worlds.ts';

const atlas = await wholeWorld();
const professions = [...professionsOf(atlas).values()];
const recipes = [...recipesOf(atlas).values()];
const spawned = (table) => new Set(atlas.table(table).map(({ entry }) => entry));
const [creatures, objects] = [spawned('creatureSpawns'), spawned('gameObjectSpawns')];
const sold = new Set(
  atlas.table('vendors').flatMap(({ id, wares }) => (creatures.has(id) ? wares.map(({ item }) => item) : [])),
);
const SKILLS = Array.from({ length: 299 }, (_, i) => i + 1);

test('the chances are those of the servers at their edges', () => {
  const smelting = coloursOfRecipe(25, 70);
  expect([24, 25, 46, 47, 69, 70].map((skill) => chanceOfPoint(smelting, skill))).toEqual([
    1, 0.75, 0.75, 0.25, 0.25, 0,
  ]);
  expect([65, 89, 90].map((skill) => chanceOfFailedAttempt(65, skill))).toEqual([25 / 63, 1 / 63, 0]);
  expect([1, 10, 11, 20, 21, 60].map(skillToSkin)).toEqual([0, 0, 10, 100, 105, 300]);
  expect([54, 55, 150].map((skill) => chanceOfCatch(55, skill))).toEqual([0, 0.05, 1]);
  expect([74, 100, 299].map(chanceOfFishingPoint)).toEqual([1, 0.5, 0.1]);
});

test('all twelve have four ranks, and every rank and recipe can be learnt somewhere', () => {
  expect(professions.map(({ name }) => name)).toEqual(PROFESSION_NAMES);
  expect(professions.filter(({ isPrimary }) => !isPrimary)).toHaveLength(3);
  for (const { ranks } of professions)
    expect(ranks.map(({ cap, skillNeeded }) => [cap, skillNeeded])).toEqual([
      [75, 0],
      [150, 50],
      [225, 125],
      [300, 200],
    ]);
  const untaught = [...professions.flatMap(({ ranks }) => ranks), ...recipes].filter(
    ({ comesWithSkill, offers, books }) =>
      !comesWithSkill &&
      !offers.some(({ trainer }) => creatures.has(trainer)) &&
      !books.some((id) => sold.has(id)),
  );
  expect(untaught.map(({ spell }) => spell.name)).toEqual([]);
});

test('every reagent, tool and focus of a recipe can be had', () => {
  const dropsOf = (table, ids) =>
    ids.flatMap((id) => atlas.find(table, id)?.drops.map((drop) => drop.id) ?? []);
  const living = [...creatures].map((id) => atlas.find('creatures', id));
  const had = new Set([
    ...sold,
    ...dropsOf(
      'creatureLoot',
      living.map(({ loot }) => loot),
    ),
    ...dropsOf(
      'skinningLoot',
      living.map(({ skinningLoot }) => skinningLoot),
    ),
    ...dropsOf(
      'gameObjectLoot',
      [...objects].map((id) => atlas.find('gameObjects', id).loot),
    ),
    ...dropsOf(
      'fishingLoot',
      atlas.table('areas').map(({ id }) => id),
    ),
    ...dropsOf(
      'disenchantLoot',
      atlas.table('items').map(({ disenchantLoot }) => disenchantLoot),
    ),
    ...recipes.map(({ product }) => product?.item),
  ]);
  expect(
    recipes
      .flatMap(({ reagents, tools }) => [...reagents.map(({ id }) => id), ...tools])
      .filter((id) => !had.has(id)),
  ).toEqual([]);
  const foci = [...new Set(recipes.map(({ focus }) => focus))].filter(Boolean);
  expect(foci.map((focus) => fociOf(atlas, focus).some(({ id }) => objects.has(id)))).toEqual([
    true,
    true,
    true,
  ]);
});

test.each(professions.filter(({ name }) => name !== 'skinning' && name !== 'fishing'))(
  '$name has work that gives points at every skill up to 300',
  ({ recipes: own, nodes }) => {
    const work = nodes.length > 0 ? nodes.filter(({ object }) => objects.has(object.id)) : own;
    const stuckAt = SKILLS.filter(
      (skill) => !work.some((each) => each.skillNeeded <= skill && chanceOfPoint(each, skill) > 0),
    );
    expect(stuckAt).toEqual([]);
  },
);

test('there are beasts to skin and waters to fish at every skill', () => {
  const needs = [...creatures]
    .map((id) => atlas.find('creatures', id))
    .flatMap(({ skinningLoot, level }) => (skinningLoot ? skillToSkin(level[0]) : []));
  expect(SKILLS.filter((skill) => !needs.some((needed) => needed <= skill && skill < needed + 50))).toEqual(
    [],
  );
  const waters = atlas
    .table('areas')
    .filter(({ map }) => atlas.find('maps', map).kind === 'continent')
    .map(({ fishingSkill }) => fishingSkill);
  expect(new Set(waters)).toEqual(new Set([-70, -20, 55, 130, 205]));
  expect(professionsOf(atlas).get(ProfessionSkill.fishing).recipes).toEqual([]);
});

test('crafted gear is at least as good as any that a vendor has for its level, and the uncommon binds when worn', () => {
  const worth = ({ armor, damage, swingMs }) => armor || (damage[0] + damage[1]) / swingMs;
  const wares = [...sold].map((id) => atlas.find('items', id));
  const gear = recipes
    .flatMap(({ product }) => atlas.find('items', product?.item) ?? [])
    .filter((item) => [ItemClass.armor, ItemClass.weapon].includes(item.class) && item.requiredLevel > 0);
  expect(gear.length).toBeGreaterThan(90);
  const isRival = (item, ware) =>
    ['class', 'subclass', 'inventoryType'].every((key) => item[key] === ware[key]) &&
    ware.requiredLevel <= item.requiredLevel;
  const beaten = gear.filter((item) =>
    wares.some((ware) => isRival(item, ware) && worth(ware) > worth(item)),
  );
  expect(beaten.map(({ name }) => name)).toEqual([]);
  expect(gear.filter(({ quality, binds }) => quality > 1 !== (binds === 'onEquip'))).toEqual([]);
});

test('nothing that is made only of wares sells for more than they cost', () => {
  const costOf = ({ id, count }) => {
    const { buyCopper, lot = 1 } = atlas.find('items', id);
    return sold.has(id) ? (count * buyCopper) / lot : Number.POSITIVE_INFINITY;
  };
  const mints = recipes.filter(
    ({ product, reagents }) =>
      product &&
      product.count[1] * atlas.find('items', product.item).sellCopper >
        reagents.reduce((sum, each) => sum + costOf(each), 0),
  );
  expect(mints.map(({ spell }) => spell.name)).toEqual([]);
});

test('no two rows of a table share an id', () => {
  for (const table of [
    'spells',
    'items',
    'locks',
    'enchantments',
    'gameObjects',
    'gameObjectLoot',
    'creatures',
    'spawnPools',
  ]) {
    const seen = new Set();
    expect(
      atlas.table(table).flatMap(({ id }) => (seen.size === seen.add(id).size ? `${table} ${id}` : [])),
    ).toEqual([]);
  }
});
