import { describe, expect, test } from 'vitest';
import { randomPlace } from '../../harness/sim/bench/routes.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { emptyContent } from '../../src/atlas/content.ts';
import { regionsAt } from '../../src/atlas/regions/regions.ts';
import { flatDistance, pathLength } from '../../src/atlas/space.ts';
import { seededRandom } from '../../src/runtime/random.ts';
import { placesNamed } from '../../src/travel/destinations.ts';
import { Field } from '../../src/travel/field.ts';
import { networkOf } from '../../src/travel/network.ts';
import { courseOf, planRoute } from '../../src/travel/plan.ts';
import { plainTraveller } from '../../src/travel/traveller.ts';
import { zoneAt } from '../../src/travel/zones.ts';
import { loadGeometry } from '../../wasm/geometry.ts';
import { harbourLayout, uplandLayout, wholeWorld, zoneLayout } from '../support/worlds.ts';
import { gridMesh } from '../wasm/grid-mesh.ts';

const groundOf = async (atlas) => ({ atlas, ...(await loadGeometry(atlas)) });
const walker = (level, more = {}) => ({
  ...plainTraveller('alliance', level),
  knowsFlightPoint: () => false,
  ...more,
});
const meansOf = (route) =>
  typeof route === 'string' ? route : route.legs.map(({ by }) => by).filter((by) => by !== 'foot');

describe('in a generated world', async () => {
  const atlas = await wholeWorld();
  const ground = await groundOf(atlas);
  const [home, port, farPort, summit] = [
    zoneLayout(1),
    harbourLayout(1, 0),
    harbourLayout(1, 1),
    uplandLayout(1, 60),
  ];
  const plan = (traveller, from, to) => planRoute(ground, traveller, from, to);

  test('a ship joins the continents, and a lift leads up to the town', () => {
    expect(meansOf(plan(walker(30), home.start, farPort.townSquare))).toEqual(['ship', 'lift']);
  });

  test('a portal is taken only by those whom it lets through', () => {
    expect(meansOf(plan(walker(60), port.townSquare, summit.start))).toEqual(['portal']);
    expect(meansOf(plan(walker(39, { isDaring: true }), port.townSquare, summit.start))).not.toContain(
      'portal',
    );
  });

  test('a dungeon is no shortcut, though its way out leads to where the walk does', async () => {
    const gate = atlas.find('areaTriggers', atlas.table('instances')[0].entrances[0]);
    const far = { ...port.townSquare, facing: 0 };
    const areaTriggers = atlas
      .table('areaTriggers')
      .map((each) => (each.map === gate.teleport.map && each.teleport ? { ...each, teleport: far } : each));
    const altered = await groundOf(atlas.altered({ content: { areaTriggers } }));
    const meansTo = (to) => meansOf(planRoute(altered, walker(60), gate, to));
    expect(meansTo(far)).not.toContain('portal');
    expect(meansTo(gate.teleport)).toEqual(['portal']);
  });

  test('a flight needs its points and its fare, and its hops are one leg', () => {
    const flier = plainTraveller('alliance', 30);
    const flights = plan(flier, home.start, port.townSquare).legs.filter(({ by }) => by === 'flight');
    expect(flights).toHaveLength(1);
    const [{ nodes, copper }] = flights;
    expect(nodes.length).toBeGreaterThan(2);
    const poor = plan({ ...flier, copper: copper - 1 }, home.start, port.townSquare);
    expect(poor.legs.reduce((sum, leg) => sum + (leg.copper ?? 0), 0)).toBeLessThan(copper);
    const stranger = plan(
      { ...flier, knowsFlightPoint: (node) => node !== nodes.at(-1) },
      home.start,
      port.townSquare,
    );
    expect(stranger.legs.flatMap((leg) => leg.nodes?.slice(1) ?? [])).not.toContain(nodes.at(-1));
  });

  test('the hearthstone is used when it saves minutes, and is the way off an island', () => {
    const traveller = walker(60, { home: home.start });
    expect(meansOf(plan(traveller, summit.start, home.lakeShore))).toEqual(['hearthstone']);
    expect(meansOf(plan(traveller, home.caveChamber, home.townSquare))).toEqual([]);
    expect(plan(walker(60), home.mesaTop, home.start)).toBe('unreachable');
    expect(meansOf(plan(traveller, home.mesaTop, home.start))).toEqual(['hearthstone']);
  });

  test('a summit with no way up is refused from afar, whatever the range', () => {
    for (const rangeYards of [0, 5])
      expect(planRoute(ground, walker(60), port.pierRoot, home.mesaTop, rangeYards)).toBe('unreachable');
  });

  test('a bay is swum, and its bed can be dived to', () => {
    expect(plan(walker(30), port.inletSouth, port.inletNorth).ms).toBeLessThan(25_000);
    expect(meansOf(plan(walker(30), port.pierRoot, home.lakeBed))).toEqual([]);
  });

  test('a link that has failed is not taken again', () => {
    const [{ links }] = plan(walker(30), port.pierRoot, farPort.pierRoot).legs.filter(
      ({ by }) => by === 'ship',
    );
    const shunnedLinks = new Map([[links[0], Number.POSITIVE_INFINITY]]);
    expect(meansOf(plan(walker(60, { shunnedLinks }), port.pierRoot, farPort.pierRoot))).toContain('portal');
    expect(plan(walker(30, { shunnedLinks }), port.pierRoot, farPort.pierRoot)).toBe('unreachable');
  });

  test("far stronger creatures and the other team's guards bar the way, but not to the daring", () => {
    const hordeTown = uplandLayout(1, 16, 1).townSquare;
    for (const [level, to] of [
      [10, uplandLayout(1, 52).start],
      [20, hordeTown],
    ]) {
      expect(plan(walker(level), home.start, to)).toBe('too_dangerous');
      expect(plan(walker(level, { isDaring: true }), home.start, to).legs).toBeDefined();
    }
    expect(meansOf(plan({ ...walker(20), team: 'horde' }, farPort.pierRoot, hordeTown))).toEqual([]);
  });

  test('a price does not depend on what was asked before', () => {
    const random = seededRandom('prices');
    const [origin, ...goals] = Array.from(
      { length: 40 },
      () => regionsAt(atlas.regions, randomPlace(ground, random))[0],
    );
    const field = new Field(networkOf(ground));
    const alone = goals.map((goal) => field.begin(walker(45), origin).priceOf(goal));
    field.begin(walker(45), origin);
    expect(goals.map((goal) => field.priceOf(goal))).toEqual(alone);
    expect(alone.filter(Boolean).length).toBeGreaterThan(10);
  });

  test('a name is a teleport, a zone or a place, in any spelling', () => {
    const zone = zoneAt(atlas, port.townSquare);
    const [[inn]] = placesNamed(atlas, ` ${zone.name.toUpperCase()}`);
    expect(zoneAt(atlas, inn)).toBe(zone);
    expect(placesNamed(atlas, 'START1')).toEqual([
      [home.start].map(({ map, x, y, z }) => ({ map, x, y, z })),
    ]);
    expect(placesNamed(atlas, '1, -2.5,3 4')).toEqual([[{ map: 1, x: -2.5, y: 3, z: 4 }]]);
    expect(placesNamed(atlas, 'strat1')).toMatch(/did you mean start1/);
    expect(placesNamed(atlas, '77,1,2,3')).toMatch(/no map 77/);
  });
});

describe('on a plain of seven tiles by three', () => {
  const tiles = Array.from({ length: 21 }, (_, i) =>
    gridMesh(25 + (i % 7), 29 + Math.floor(i / 7), 16, [{ z: 0, flagAt: () => 1 }]),
  );
  const [from, to] = [100, 3600].map((x) => ({ map: 0, x, y: 800, z: 0 }));
  const sides = { friendlyGroups: 0, enemies: [], friends: [] };
  const plain = (posts) =>
    groundOf(
      Atlas.inMemory({
        tiles,
        models: [],
        content: {
          ...emptyContent(),
          races: [{ id: 1, factionTemplate: 1 }],
          factionTemplates: [
            { id: 1, faction: 1, groups: 3, hostileGroups: 0, ...sides },
            { id: 2, faction: 2, groups: 8, hostileGroups: 1, ...sides },
          ],
          creatures: [{ id: 1, level: [40, 40], rank: 0, aggroYards: 18, factionTemplate: 2, unitFlags: 0 }],
          creatureSpawns: posts.map((post, id) => ({ id, entry: 1, map: 0, z: 0, ...post })),
        },
      }),
    );

  test('a long walk is nearly straight, within what six directions allow', async () => {
    const ground = await plain([]);
    const [walk] = planRoute(ground, walker(10), from, to).legs;
    expect(pathLength(courseOf(ground.atlas.regions, walk)) / 3500).toBeLessThan(1.25);
    expect(walk.yards / 3500).toBeGreaterThan(1);
    expect(walk.yards / 3500).toBeLessThan(1.16);
  });

  test('a camp that lies far ahead is gone round by the weak', async () => {
    const camp = Array.from({ length: 49 }, (_, i) => ({
      x: 1800 + 40 * (i % 7),
      y: 680 + 40 * Math.floor(i / 7),
    }));
    const ground = await plain(camp);
    const [walk] = planRoute(ground, walker(10), from, to).legs;
    expect(walk.deadly).toBe(0);
    const course = courseOf(ground.atlas.regions, walk);
    expect(
      Math.min(...course.flatMap((point) => camp.map((post) => flatDistance(point, post)))),
    ).toBeGreaterThan(24);
  });
});
