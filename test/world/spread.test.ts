import { expect, test } from 'vitest';
import { assembleWorld, generateLayouts } from '../../harness/world/world.ts';
import { ClassId } from '../../src/atlas/classes.ts';
import { attitudeOf } from '../../src/atlas/factions.ts';
import { flatDistance, gridEdge, gridOf, TILE_YARDS } from '../../src/atlas/space.ts';

const layouts = generateLayouts(1, 3);
const contentOf = (zones) => assembleWorld(1, zones, layouts, []).content;

test('the races of each class are the game’s', () => {
  const { origins } = contentOf(1);
  const racesOf = (id) => origins.filter((origin) => origin.class === id).map(({ race }) => race);
  expect([ClassId.warrior, ClassId.priest, ClassId.mage].map(racesOf)).toEqual([
    [1, 2, 3, 4, 5, 6, 7, 8],
    [1, 3, 4, 5, 8],
    [1, 5, 7, 8],
  ]);
});

test('races form two teams, and every creature treats both alike', () => {
  const { races, creatures, factionTemplates } = contentOf(1);
  const template = ({ factionTemplate }) => factionTemplates.find(({ id }) => id === factionTemplate);
  const attitudesOf = (own) => races.map((race) => attitudeOf(template(own), template(race)));
  expect(
    attitudesOf(races[0])
      .map((attitude) => attitude[0])
      .join(''),
  ).toBe('fhffhhfh');
  for (const creature of creatures) expect(new Set(attitudesOf(creature)).size).toBe(1);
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

test('from anywhere in a zone, the nearest graveyard is its own', () => {
  const { graveyards } = contentOf(25);
  // The places nearest to one point form a convex shape, so a tile's corners speak for all of it.
  for (const own of graveyards) {
    for (const south of [0, TILE_YARDS]) {
      for (const east of [0, TILE_YARDS]) {
        const corner = { x: gridEdge(gridOf(own.x)) - south, y: gridEdge(gridOf(own.y)) - east, z: 0 };
        expect(graveyards.toSorted((a, b) => flatDistance(a, corner) - flatDistance(b, corner))[0]).toBe(own);
      }
    }
  }
});
