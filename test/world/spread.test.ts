import { expect, test } from 'vitest';
import { Sentry } from '../../harness/world/content/creature-ids.ts';
import { plotsOf } from '../../harness/world/plots.ts';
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

test('races form two teams, and every creature but a sentry treats both alike', () => {
  const { races, creatures, factionTemplates } = contentOf(1);
  const template = ({ factionTemplate }) => factionTemplates.find(({ id }) => id === factionTemplate);
  const attitudesOf = (own) => races.map((race) => attitudeOf(template(own), template(race)));
  expect(
    attitudesOf(races[0])
      .map((attitude) => attitude[0])
      .join(''),
  ).toBe('fhffhhfh');
  const partial = creatures.filter((creature) => new Set(attitudesOf(creature)).size > 1);
  expect(partial.map(({ id }) => id)).toEqual(Object.values(Sentry));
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

test('the largest world gives each zone a tile and an area bit of its own, and a way north to level 60', () => {
  const plots = plotsOf(900);
  const tiles = new Set(plots.map(({ north, west }) => `${north} ${west}`));
  expect([tiles.size, new Set(plots.map(({ id }) => id)).size]).toEqual([plots.length, plots.length]);
  expect(Math.max(...plots.map(({ id }) => id))).toBeLessThan(64 * 32);
  expect(Math.max(...plots.flatMap(({ north, west }) => [north, west].map(Math.abs)))).toBeLessThan(31);
  const ends = plots.filter(({ north, west }) => !tiles.has(`${north + 1} ${west}`));
  expect(new Set(ends.map(({ stage }) => stage.campLevels[1]))).toEqual(new Set([62]));
});
