import { describe, expect, test } from 'vitest';
import { ClassId } from '../../src/atlas/classes.ts';
import { allows, CreatureType, GameObjectType } from '../../src/atlas/content.ts';
import { proficiencyOf } from '../../src/atlas/item-rules.ts';
import { recipesOf } from '../../src/atlas/professions.ts';
import { Aura, Effect } from '../../src/atlas/spells.ts';
import { testWorld, worldSource } from '../support/worlds.ts';

const { content } = await worldSource();
const byId = (rows) => new Map(rows.map((row) => [row.id, row]));
const [spells, items, creatures, objects, enchantments, shapes] = [
  content.spells,
  content.items,
  content.creatures,
  content.gameObjects,
  content.enchantments,
  content.shapes,
].map(byId);
const effects = content.spells.flatMap((spell) => spell.effects);
const miscOf = (...kinds) => effects.filter(({ kind }) => kinds.includes(kind)).map(({ misc }) => misc);
const missing = (ids, table) => ids.filter((id) => !table.has(id));

test.each([
  [133, { level: 1, cost: 30, castMs: 1500, effects: [{ points: [14, 22] }, { periodMs: 2000 }] }],
  [10_151, { firstRank: 133, rank: 11, cost: 395, effects: [{ points: [561, 715] }, { points: [18, 18] }] }],
  [21_553, { firstRank: 12_294, rank: 4, cost: 300, categoryCooldownMs: 6000 }],
  [5171, { durationMs: 6000, maxDurationMs: 21_000 }],
  [19_434, { castMs: 3500, minRangeYards: 8, maxRangeYards: 35 }],
  [421, { effects: [{ chainTargets: 3, chainFactor: 0.7 }] }],
  [5308, { effects: [{ chainFactor: 0.3 }, {}] }],
  [20_375, { proc: { perMinute: 7 } }],
  [21_084, { firstRank: 20_154, effects: [{}, { slot: 2, points: [20_187, 20_187] }] }],
  [53, { fromBehind: true, equipment: { subclasses: 1 << 15 } }],
])('spell %i has the game’s figures', (id, figures) => {
  expect(spells.get(id)).toMatchObject(figures);
});

test('whatever a spell summons, enchants with or turns into exists, and so does what that casts', () => {
  const totems = miscOf(Effect.fireTotem, Effect.earthTotem, Effect.waterTotem, Effect.airTotem);
  const looks = effects.filter(({ aura }) => aura === Aura.mounted || aura === Aura.transform);
  const forms = effects.filter(({ aura }) => aura === Aura.shapeshift);
  expect(
    missing(
      [...totems, ...miscOf(Effect.summonPet).filter(Boolean), ...looks.map(({ misc }) => misc)],
      creatures,
    ),
  ).toEqual([]);
  expect(missing(miscOf(Effect.trap, Effect.placeObject), objects)).toEqual([]);
  expect(missing(miscOf(Effect.temporaryEnchantment, Effect.enchantHeldItem), enchantments)).toEqual([]);
  expect(
    missing(
      forms.map(({ misc }) => misc),
      shapes,
    ),
  ).toEqual([]);
  const cast = [
    ...content.creatures.filter(({ type }) => type === CreatureType.totem).map((totem) => totem.spells[0]),
    ...content.gameObjects.filter(({ type }) => type === GameObjectType.trap).map(({ data }) => data[3]),
    ...content.enchantments.flatMap((enchantment) => enchantment.effects.map(({ spell }) => spell)),
    ...content.spells.flatMap(({ brings = [], petAuras = [] }) => [
      ...brings,
      ...petAuras.map(({ aura }) => aura),
    ]),
    ...content.abilities.map(({ spell }) => spell),
  ];
  expect(totems.length).toBeGreaterThan(60);
  expect(missing(cast, spells)).toEqual([]);
});

test('the spells that CMaNGOS adds to others, and crashes without, exist', () => {
  expect(missing([12_939, 24_395, 24_396, 24_397, 26_592], spells)).toEqual([]);
});

test('every reagent and tool of a spell that is no recipe is on sale, but for the shard', async () => {
  const recipes = recipesOf(await testWorld());
  const sold = new Set(content.vendors.flatMap(({ wares }) => wares.map(({ item }) => item)));
  const needed = content.spells
    .filter(({ id }) => !recipes.has(id))
    .flatMap(({ reagents = [], tools = [] }) => [...reagents.map(({ id }) => id), ...tools]);
  expect([...new Set(missing(needed, sold))]).toEqual([6265]);
});

test('every offer’s spell teaches what the offer says', () => {
  const offers = content.trainers.flatMap((trainer) => trainer.offers);
  expect(
    offers.filter(({ spell, teaches }) => spells.get(spell)?.effects[0].triggerSpell !== teaches),
  ).toEqual([]);
});

test('there are the game’s 40 origins, each able to use all that it starts with', () => {
  expect(content.origins).toHaveLength(40);
  for (const origin of content.origins) {
    const needs = origin.items.map(({ id }) => proficiencyOf(items.get(id))).filter(Boolean);
    const known = content.abilities.filter(({ spell }) => origin.spells.includes(spell));
    expect(needs.length).toBeGreaterThan(1);
    expect(missing(needs, new Set(known.map(({ skill }) => skill)))).toEqual([]);
    expect(
      known.filter(({ classes, races }) => !allows(classes, origin.class) || !allows(races, origin.race)),
    ).toEqual([]);
  }
});

describe.each(Object.entries(ClassId))('a %s', (_, id) => {
  const talents = content.talents.filter(({ classes }) => allows(classes, id));

  test('can come by the rank before each lesson, at no higher level', () => {
    const lessons = content.lessons.filter((lesson) => lesson.class === id);
    const free = [
      ...content.origins.find((origin) => origin.class === id).spells,
      ...talents.flatMap(({ ranks }) => ranks),
    ];
    const sources = [...free.map((spell) => ({ spell, level: 1 })), ...lessons].map(({ spell, level }) => ({
      ...spells.get(spell),
      level,
    }));
    const unreachable = sources.filter(
      ({ firstRank, rank, level }) =>
        rank > 1 &&
        !sources.some(
          (other) => other.firstRank === firstRank && other.rank === rank - 1 && other.level <= level,
        ),
    );
    expect(unreachable.map((spell) => spell.id)).toEqual([]);
    expect(Math.max(...lessons.map(({ level }) => level))).toBe(60);
  });

  test.each([0, 1, 2])('can reach the last row of tree %i', (tree) => {
    const own = talents.filter((talent) => talent.tree === tree);
    for (const { row, requires } of own) {
      const above = own.filter((talent) => talent.row < row);
      expect(above.flatMap(({ ranks }) => ranks).length).toBeGreaterThanOrEqual(5 * row);
      if (requires)
        expect(own.find((talent) => talent.id === requires.talent).ranks.length).toBeGreaterThanOrEqual(
          requires.points,
        );
    }
    expect(Math.max(...own.map(({ row }) => row))).toBe(6);
  });
});
