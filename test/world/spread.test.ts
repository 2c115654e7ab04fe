import { expect, test } from 'vitest';
import { Faction } from '../../harness/world/content/factions.ts';
import { plotsOf, taxiNodeOf } from '../../harness/world/plots.ts';
import { assembleWorld, generateLayouts } from '../../harness/world/world.ts';
import { ClassId } from '../../src/atlas/classes.ts';
import { attitudeOf } from '../../src/atlas/factions.ts';

const layouts = generateLayouts(1, plotsOf(3));
const contentOf = (zones) => assembleWorld(1, plotsOf(zones, { startOnly: true }), layouts, []).content;

test('the races of each class are the game’s', () => {
  const { origins } = contentOf(1);
  const racesOf = (id) => origins.filter((origin) => origin.class === id).map(({ race }) => race);
  expect([ClassId.warrior, ClassId.priest, ClassId.mage].map(racesOf)).toEqual([
    [1, 2, 3, 4, 5, 6, 7, 8],
    [1, 3, 4, 5, 8],
    [1, 5, 7, 8],
  ]);
});

test('races form two teams, and nobody in a shared start zone takes a side', () => {
  const { races, creatures, creatureSpawns, factionTemplates } = contentOf(1);
  const template = ({ factionTemplate }) => factionTemplates.find(({ id }) => id === factionTemplate);
  const attitudesOf = (own) => races.map((race) => attitudeOf(template(own), template(race)));
  expect(
    attitudesOf(races[0])
      .map((attitude) => attitude[0])
      .join(''),
  ).toBe('fhffhhfh');
  const partial = creatures.filter((creature) => new Set(attitudesOf(creature)).size > 1);
  expect(new Set(partial.map((creature) => creature.factionTemplate))).toEqual(
    new Set([Faction.allianceGuard, Faction.hordeGuard]),
  );
  expect(creatureSpawns.filter(({ entry }) => partial.some(({ id }) => id === entry))).toEqual([]);
});

test.each([2, 3, 4, 8])(
  'the first starts of all origins, and of each class, cover %i zones evenly',
  (zones) => {
    const { origins } = contentOf(zones);
    for (const group of [
      origins,
      ...[1, 5, 8].map((id) => origins.filter((origin) => origin.class === id)),
    ]) {
      const counts = origins[0].starts.map(
        (start) => group.filter(({ starts }) => starts[0] === start).length,
      );
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    }
  },
);

test('each team starts on its own continent, and covers its zones evenly', () => {
  const { origins } = assembleWorld(1, plotsOf(6), layouts, []).content;
  for (const [map, races] of [
    [1, 3, 4, 7],
    [2, 5, 6, 8],
  ].entries()) {
    const own = origins.filter(({ race }) => races.includes(race));
    expect(new Set(own.flatMap(({ starts }) => starts.map((start) => start.map)))).toEqual(new Set([map]));
    const counts = own[0].starts.map((start) => own.filter(({ starts }) => starts[0] === start).length);
    expect(counts).toHaveLength(3);
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
  }
});

test('the largest world gives each zone a tile, an area bit and a taxi node that a character can hold', () => {
  const plots = plotsOf(900);
  const tiles = new Set(plots.map(({ map, north, west }) => `${map} ${north} ${west}`));
  expect([tiles.size, new Set(plots.map(({ id }) => id)).size]).toEqual([plots.length, plots.length]);
  expect(Math.max(...plots.map(({ id }) => id))).toBeLessThan(64 * 32);
  expect(Math.max(...plots.flatMap(({ north, west }) => [north, west].map(Math.abs)))).toBeLessThan(31);
  const ends = plots.filter(({ map, north, west }) => !tiles.has(`${map} ${north + 1} ${west}`));
  expect(new Set(ends.map(({ stage }) => stage.levels[0]))).toEqual(new Set([52, 58]));
  expect(plots.filter(({ map, north, west }) => tiles.has(`${map} ${north} ${west - 1}`))).toEqual([]);

  const nodes = plots.flatMap((plot) => taxiNodeOf(plot) ?? []);
  expect([new Set(nodes).size, Math.min(...nodes), Math.max(...nodes)]).toEqual([nodes.length, 1, 240]);
});
