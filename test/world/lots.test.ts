import { expect, onTestFinished, test } from 'vitest';
import { lotOf } from '../../harness/world/lots.ts';
import { plotsOf } from '../../harness/world/plots.ts';
import { generateLayouts } from '../../harness/world/world.ts';
import { TOWN } from '../../harness/world/zone/town-plan.ts';
import { shoreIn, walkIn, zonesOf } from '../../harness/world/zones.ts';
import { distance, flatDistance } from '../../src/atlas/space.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { wholeWorld } from '../support/worlds.ts';
import { mishapOn } from './mishaps.ts';

const zones = zonesOf(1, plotsOf(1), generateLayouts(1, plotsOf(1)));
const oneOfEachLayout = [...new Map(zones.map((zone) => [zone.layout, zone])).values()];
const times = (length, make) => Array.from({ length }, make);

test.each(oneOfEachLayout)(
  'the spots of $name are reachable, and no two tenants share a spot or an id',
  async (zone) => {
    const atlas = await wholeWorld(1);
    onTestFinished(() => atlas.close());
    const navigation = await Navigation.load(atlas);
    const { townSquare, start } = zone.landmarks;
    const isReached = (from) => (at) =>
      distance(navigation.findPath(zone.map, from, at).points.at(-1), at) < 0.8;
    const spawns = ['quests', 'professions'].flatMap((tenant, i) => {
      const lot = lotOf(zone, tenant);
      const [inTown, inWilds] = [
        times(TOWN.spareSpots[i].length, () => lot.townSpot()),
        times(40, () => lot.wildSpot()),
      ];
      expect(() => lot.townSpot()).toThrow(/is full/);
      expect([inTown.every(isReached(townSquare)), inWilds.every(isReached(start))]).toEqual([true, true]);
      return [...inTown, ...inWilds].map((spot) => lot.creature(1, spot));
    });
    const all = [...zone.spawns, ...spawns];
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    expect(spawns.filter((own) => all.some((other) => other !== own && distance(own, other) < 1))).toEqual(
      [],
    );
    expect(shoreIn(zone).length).toBeGreaterThan(5);
  },
);

test('a wild spot is among camps of the level that is asked for, or safe, or near', () => {
  const [zone] = zones;
  const lot = lotOf(zone, 'quests');
  const fields = zone.camps.filter(({ setting }) => setting === 'field');
  const levelAt = (spot) => fields.toSorted((a, b) => flatDistance(a, spot) - flatDistance(b, spot))[0].level;
  expect([2, 5, 8].map((level) => levelAt(lot.wildSpot({ level })))).toEqual([2, 5, 8]);
  const { caveMouth } = zone.landmarks;
  expect(flatDistance(lot.wildSpot({ near: caveMouth }), caveMouth)).toBeLessThan(30);
  const safe = [...zone.land.safe];
  const isSafe = (spot) => safe.some((other) => flatDistance(other, spot) < 0.2);
  expect([true, false].map((wish) => isSafe(lot.wildSpot({ safe: wish })))).toEqual([true, false]);
});

test('a walk over open ground can be run corner to corner', async () => {
  const atlas = await wholeWorld(1);
  onTestFinished(() => atlas.close());
  const physics = await Physics.load(atlas);
  for (const zone of oneOfEachLayout) {
    const [from, ...corners] = walkIn(zone, zone.landmarks.southPass, zone.landmarks.northPass);
    expect(mishapOn(physics, from, corners, corners.at(-1))).toBeUndefined();
  }
});
