import { expect, test } from 'vitest';
import { ClassId } from '../../src/atlas/classes.ts';
import { Effect } from '../../src/atlas/spells.ts';
import { worldSource } from '../support/worlds.ts';

const { content } = await worldSource();
const missing = (ids: number[], rows: { id: number }[]) =>
  ids.filter((id) => id !== 0 && !rows.some((row) => row.id === id));

test('ids are unique in each table, and fit the emulators’ columns', () => {
  const { spells, items, creatures, creatureSpawns, creatureLoot, referenceLoot, factionTemplates } = content;
  for (const rows of [
    spells,
    items,
    creatures,
    creatureSpawns,
    creatureLoot,
    referenceLoot,
    factionTemplates,
  ]) {
    const ids = rows.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(Math.max(...ids)).toBeLessThan(rows === spells ? 2 ** 16 : 2 ** 24);
  }
});

test('every spell that is named exists', () => {
  const named = [
    ...content.origins.flatMap(({ spells }) => spells),
    ...content.creatures.flatMap(({ spells }) => spells),
    ...content.lessons.map(({ spell }) => spell),
    ...content.items.map(({ use }) => use?.spell ?? 0),
    ...content.spells.flatMap(({ firstRank, effects }) => [
      firstRank,
      ...effects.map(({ triggerSpell }) => triggerSpell),
    ]),
  ];
  expect(missing(named, content.spells)).toEqual([]);
});

test('every item, loot table and faction that is named exists', () => {
  const drops = [...content.creatureLoot, ...content.referenceLoot].flatMap((table) => table.drops);
  const items = [
    ...drops.filter(({ reference }) => !reference).map(({ id }) => id),
    ...content.origins.flatMap((origin) => origin.items.map(({ id }) => id)),
    ...content.spells.flatMap(({ effects }) =>
      effects.filter(({ kind }) => kind === Effect.createItem).map(({ item }) => item),
    ),
  ];
  expect(missing(items, content.items)).toEqual([]);
  expect(
    missing(
      drops.filter(({ reference }) => reference).map(({ id }) => id),
      content.referenceLoot,
    ),
  ).toEqual([]);
  expect(
    missing(
      content.creatures.map(({ loot }) => loot),
      content.creatureLoot,
    ),
  ).toEqual([]);
  expect(
    missing(
      content.creatures.map(({ factionTemplate }) => factionTemplate),
      content.factionTemplates,
    ),
  ).toEqual([]);
});

test('experience to the next level is the emulators’', () => {
  const { experienceToNext } = content.realm;
  expect([1, 2, 9, 28, 29, 31, 32, 59].map((level) => experienceToNext[level - 1])).toEqual([
    400, 900, 6500, 41_400, 44_300, 50_800, 54_500, 209_800,
  ]);
});

test('a warrior’s figures run from level 1 to 60', () => {
  const levels = content.origins.find((origin) => origin.class === ClassId.warrior)?.levels ?? [];
  expect(levels).toHaveLength(60);
  expect([1, 3, 60].map((level) => levels[level - 1].health)).toEqual([20, 38, 1689]);
});
