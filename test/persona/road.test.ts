import { describe, expect, test } from 'vitest';
import { onlyTraits } from '../../harness/sim/personas/opposites.ts';
import {
  bearing,
  distance,
  flatDistance,
  interpolate,
  pathLength,
  pointOf,
  yardsToLeg,
} from '../../src/atlas/space.ts';
import { inLane } from '../../src/client/lane.ts';
import { loadGeometry } from '../../wasm/geometry.ts';
import { landmarksOf, scenario } from '../support/scenario.ts';
import { harbourLayout, wholeWorld } from '../support/worlds.ts';

const ROAD_YARDS = 130;
const at = await landmarksOf(1);
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values) => Math.sqrt(meanOf(values.map((value) => (value - meanOf(values)) ** 2)));

/** How far to the left of the straight way each bot was, by the realm, at each 20 yards of its middle. */
async function walk(party) {
  const from = at.southPass;
  const play = await scenario({
    at: from,
    ...party[0],
    others: party.slice(1).map((more) => ({ at: from, ...more })),
  });
  const heading = bearing(from, at.townSquare);
  const to = play.beside(from, heading, ROAD_YARDS);
  const names = play.play.plan.bots.map(({ entry }) => entry.name);
  const activity = { type: 'travel', to: { map: from.map, ...pointOf(to) } };
  for (const name of names) play.play.order(name, { command: 'replace', activity });
  const tracks = names.map(() => []);
  const hasArrived = (name) => distance(play.stage.placeOf(name), to) < 12;
  const arrived = await play.run(60, () => {
    if (play.simulation.nowMs % 250 !== 0) return false;
    for (const [seat, name] of names.entries()) {
      const place = play.stage.placeOf(name);
      const [yards, turn] = [flatDistance(from, place), bearing(from, place) - heading];
      if (tracks[seat].length < 4 && yards >= 35 + 20 * tracks[seat].length)
        tracks[seat].push(yards * Math.sin(turn));
    }
    return names.every(hasArrived);
  });
  expect([arrived, play.violations, play.failures]).toEqual([true, [], []]);
  return tracks;
}

test('fifty bots sent along one road do not walk in single file', async () => {
  const spreads = async (persona) => {
    const tracks = await walk([{ persona }, { persona, count: 49, class: 'warrior', race: 'human' }]);
    return [0, 1, 2, 3].map((mark) => deviation(tracks.map((track) => track[mark])));
  };
  const [plain, own] = [await spreads(false), await spreads({})];
  expect(Math.max(...plain)).toBeLessThan(0.3);
  expect(Math.min(...own)).toBeGreaterThan(1.5);
});

test('each keeps to its side, and the wayward wander', async () => {
  const walker = (side, waywardness) => ({ persona: { side, ...onlyTraits({ waywardness }) } });
  const [middle, left, right, wayward] = await walk([
    walker(0, 0),
    walker(-1, 0),
    walker(1, 0),
    walker(0, 1),
  ]);
  const offsets = (track) => track.map((yards, mark) => yards - middle[mark]);
  expect(meanOf(offsets(left))).toBeGreaterThan(2);
  expect(meanOf(offsets(right))).toBeLessThan(-2);
  expect(deviation(offsets(left))).toBeLessThan(0.5);
  expect(deviation(offsets(wayward))).toBeGreaterThan(1);
});

describe('a lane is left where there is no room', async () => {
  const { navigation, physics } = await loadGeometry(await wholeWorld(1));
  const harbour = harbourLayout(1);
  const offPath = (point, path) =>
    Math.min(
      ...path
        .slice(1)
        .map((to, leg) => yardsToLeg(point, { ...path[leg], z: point.z }, { ...to, z: point.z })),
    );
  /** How far from the shortest path the widest lanes lead, within some yards of a spot. */
  function strayingNear(spot, yards, from, to, dangers = []) {
    const { points } = navigation.findPath(from.map, from, to);
    const strays = [-7, -2, 2, 7].flatMap((asideYards) => {
      const lane = { asideYards, wanderYards: 0, phase: 0, dangers };
      const walked = inLane({ view: { map: from.map }, navigation, physics }, points, lane);
      expect(pathLength(walked)).toBeLessThan(1.15 * pathLength(points));
      return walked
        .slice(1)
        .flatMap((end, leg) =>
          Array.from({ length: 40 }, (_, step) => interpolate(walked[leg], end, step / 40)),
        )
        .filter((point) => flatDistance(point, spot) < yards)
        .map((point) => offPath(point, points));
    });
    expect(strays.length).toBeGreaterThan(0);
    return Math.max(...strays);
  }

  test.each([
    ['in a doorway', at.buildingDoor, 2.5, at.townSquare, at.upperFloor],
    ['on a bridge', interpolate(at.bridgeStart, at.bridgeEnd, 0.5), 12, at.bridgeStart, at.bridgeEnd],
    [
      'on a pier',
      interpolate(harbour.pierRoot, harbour.pierHead, 0.6),
      12,
      harbour.townSquare,
      harbour.pierHead,
    ],
  ])('%s', (_, spot, yards, from, to) => {
    expect(strayingNear(spot, yards, to, from)).toBeLessThan(0.05);
  });

  test('near a danger', () => {
    const spot = interpolate(at.southPass, at.townSquare, 0.4);
    expect(strayingNear(spot, 25, at.southPass, at.townSquare)).toBeGreaterThan(5);
    expect(strayingNear(spot, 25, at.southPass, at.townSquare, [{ ...spot, yards: 30 }])).toBeLessThan(0.05);
  });
});
