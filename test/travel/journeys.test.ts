import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { bearing, distance, pathLength, pointAlong, pointOf, stepFrom } from '../../src/atlas/space.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { secondsTo } from '../../src/travel/estimate.ts';
import { placeOf } from '../../src/travel/passages.ts';
import { zoneAt } from '../../src/travel/zones.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { landmarksOf, scenario } from '../support/scenario.ts';
import { harbourLayout, uplandLayout, wholeWorld, zoneLayout } from '../support/worlds.ts';

const whole = await wholeWorld();
const flagsOf = ({ entry }) => whole.find('creatures', entry).npcFlags;
const peopled = (keeps, atlas = whole) =>
  atlas.altered({
    content: { creatureSpawns: whole.table('creatureSpawns').filter(keeps), creatureLinks: [] },
  });
const world = peopled((spawn) => flagsOf(spawn) & (NpcFlag.flightMaster | NpcFlag.spiritHealer));
const [home, upland, port, farPort] = [
  zoneLayout(1),
  uplandLayout(1, 10),
  harbourLayout(1, 0),
  harbourLayout(1, 1),
];

async function traveller(options, from) {
  const play = await scenario({ level: 30, ...options });
  if (from) play.stage.teleport(play.name, from);
  await play.run(2);
  const isOver = () => play.simulation.fleet.assignedTo(play.name).type === 'idle';
  return {
    ...play,
    mind: () => play.simulation.fleet.bots.get(play.name.toLowerCase()).mind,
    finishes: (seconds) => play.run(seconds, isOver),
    lastWord: () => play.notices.findLast(({ text }) => text.startsWith('finished travel'))?.text,
  };
}

test('it flies, takes the lift and sails to the other continent, in about the time that it estimated', async () => {
  const play = await traveller({ world }, home.perch);
  play.stage.setMoney(play.name, 100_000);
  play.stage.teachFlightPoints(
    play.name,
    world.table('taxiNodes').map(({ id }) => id),
  );
  play.assign({ type: 'travel', to: placeOf(farPort.pierRoot) });
  await play.run(3);
  const estimate = secondsTo(play.mind(), farPort.pierRoot);
  expect(await play.finishes(600)).toBe(true);
  expect(play.place().map).toBe(1);
  expect(play.yardsFrom(farPort.pierRoot)).toBeLessThan(7);
  expect([play.deeds('flew').length > 0, play.deeds('boarded').length]).toEqual([true, 2]);
  // Half a round of the ship is luck.
  expect(Math.abs(play.simulation.seconds - estimate)).toBeLessThan(180);
  expect([play.violations, play.failures]).toEqual([[], []]);
});

test('a death and a lost connection do not turn it back, and it learns the flight points of both towns', async () => {
  const play = await traveller({ world }, home.start);
  play.assign({ type: 'travel', to: zoneAt(whole, upland.start).name });
  await play.run(30);
  play.stage.disconnect(play.name);
  await play.run(40);
  const furthest = play.place();
  play.stage.kill(play.name);
  await play.run(400, () => play.book().alive);
  const way = [];
  await play.run(
    300,
    () => way.push(play.place()) && play.simulation.fleet.assignedTo(play.name).type === 'idle',
  );
  expect(play.yardsFrom(upland.townSquare)).toBeLessThan(50);
  expect(pathLength(way)).toBeLessThan(1.5 * distance(furthest, upland.townSquare) + 100);
  expect(play.book().flightPoints).toHaveLength(2);
});

test('with nowhere named, it learns every flight point that it can get to', async () => {
  const isSouthern = ({ map, x }) => map === 0 && x < upland.northPass.x;
  const play = await traveller({
    world: peopled((spawn) => flagsOf(spawn) & NpcFlag.flightMaster && isSouthern(spawn)),
  });
  play.assign({ type: 'travel' });
  expect(await play.finishes(300)).toBe(true);
  expect(play.book().flightPoints).toHaveLength(2);
});

test('with no flight master where the atlas has one, it walks', async () => {
  const play = await traveller({ world }, home.perch);
  play.stage.setMoney(play.name, 100_000);
  play.stage.teachFlightPoints(
    play.name,
    world.table('taxiNodes').map(({ id }) => id),
  );
  play.assign({ type: 'travel', to: placeOf(home.start) });
  await play.finishes(60);
  const master = [...play.mind().client.view.units.values()].find(
    (unit) => unit.entry && flagsOf(unit) & NpcFlag.flightMaster,
  );
  play.stage.teleport(master.guid, home.lakeFarShore);
  play.assign({ type: 'travel', to: placeOf(uplandLayout(1, 16).start) });
  expect(await play.finishes(400)).toBe(true);
  expect(play.yardsFrom(uplandLayout(1, 16).start)).toBeLessThan(7);
  expect(play.mind().memory.travel.setbacks).toContainEqual(expect.objectContaining({ kind: 'link' }));
});

test('a place that is in range only on the level is walked nearer to', async () => {
  const { start, northPass } = await landmarksOf(1);
  const play = await traveller({}, start);
  const to = { ...placeOf(play.beside(start, bearing(start, northPass), 19.5)), z: start.z + 11 };
  play.assign({ type: 'travel', to, withinYards: 20 });
  expect(await play.finishes(60)).toBe(true);
  expect(play.yardsFrom(to)).toBeLessThanOrEqual(22);
});

test('the hearthstone counts though a spell has just been cast', async () => {
  const play = await traveller({ world, class: 'paladin', level: 12, kit: 'usual' }, home.mesaTop);
  play.assign({ type: 'travel', to: placeOf(home.start) });
  expect(await play.finishes(120)).toBe(true);
  expect(play.deeds('cast').length).toBeGreaterThan(1);
  expect([play.yardsFrom(home.start) < 7, play.failures]).toEqual([true, []]);
});

/** A traveller that is too weak for the creatures that stand, unknown to the atlas, so far along its way. */
async function outclassed(level, placesOf) {
  const { start, northPass } = await landmarksOf(1);
  const play = await traveller({ level: 8, kit: 'usual' }, start);
  const { points } = play.mind().client.navigation.findPath(0, start, northPass);
  const along = (yards) => play.beside(pointAlong(points, yards), 0, 0);
  const facing = bearing(along(130), along(170));
  for (const [yards, aside] of placesOf)
    play.stage.spawn(creatureId('prowler', level), play.beside(along(yards), facing + Math.PI / 2, aside));
  return { ...play, along };
}

const across = (yards) => [-120, -90, -60, -30, 0, 30, 60, 90, 120].map((aside) => [yards, aside]);

test('it runs through a line of creatures that it cannot beat or go round', async () => {
  const play = await outclassed(13, across(150));
  const to = play.along(300);
  play.assign({ type: 'travel', to: placeOf(to) });
  expect(await play.finishes(200)).toBe(true);
  expect(play.deeds('drewAggro').length).toBeGreaterThan(1);
  expect([play.yardsFrom(to) < 7, play.book().alive, play.violations]).toEqual([true, true, []]);
});

test('where they kill it, it rises ahead of its corpse each time, and not at the healer', async () => {
  const play = await outclassed(30, [...across(130), ...across(170), ...across(210)]);
  const to = play.along(320);
  play.assign({ type: 'travel', to: placeOf(to) });
  expect(await play.finishes(1200)).toBe(true);
  expect(play.book().deaths).toBeGreaterThanOrEqual(3);
  expect([play.yardsFrom(to) < 7, play.deeds('spiritHealer'), play.violations]).toEqual([true, [], []]);
});

test('it has arrived though it is attacked there', async () => {
  const play = await outclassed(13, [
    [150, 4],
    [150, -4],
  ]);
  const to = play.along(150);
  play.assign({ type: 'travel', to: placeOf(to) });
  expect(await play.finishes(300)).toBe(true);
  expect([play.yardsFrom(to) < 7, play.book().alive]).toEqual([true, true]);
});

test('it has not arrived if it gets there only to die', async () => {
  const play = await outclassed(13, [
    [150, 4],
    [150, -4],
  ]);
  const to = play.along(150);
  play.assign({ type: 'travel', to: placeOf(to) });
  expect(await play.run(300, () => play.yardsFrom(to) < 5)).toBe(true);
  play.stage.setHealth(play.name, 0.1);
  expect(await play.finishes(3)).toBe(false);
});

test('a long wall that the navmesh lacks is gone round', async () => {
  const { start, northPass } = await landmarksOf(1);
  const probe = await traveller({});
  const way = [];
  probe.assign({ type: 'travel', to: placeOf(northPass) });
  await probe.run(120, () => way.push(probe.place()) && probe.yardsFrom(northPass) < 7);
  const [at, next] = way.slice(way.length >> 1);
  const facing = Math.atan2(next.y - at.y, next.x - at.x);
  const play = await traveller(
    { obstacles: [{ at: { ...pointOf(at), facing }, widthYards: 70, heightYards: 20 }] },
    start,
  );
  play.assign({ type: 'travel', to: placeOf(northPass) });
  expect(await play.finishes(400)).toBe(true);
  expect(play.yardsFrom(northPass)).toBeLessThan(7);
});

test.each([
  ['no way leads there', () => placeOf(home.mesaTop)],
  ['what would kill the character', () => placeOf(uplandLayout(1, 52).start)],
  ['did you mean start1', () => 'strat1'],
])('it says "%s", and finishes where it stands', async (words, to) => {
  const play = await traveller({ world: words.includes('kill') ? whole : world, level: 5 });
  play.assign({ type: 'travel', to: to() });
  expect(await play.finishes(60)).toBe(true);
  expect(play.lastWord()).toContain(words);
  expect(play.yardsFrom(home.start)).toBeLessThan(50);
});

test("an operator's link leads off ground that the navmesh has no way from", async () => {
  const navigation = await Navigation.load(whole);
  const below = Array.from({ length: 12 }, (_, turn) => stepFrom(home.mesaTop, turn / 2, 30))
    .map((point) => ({ ...point, z: navigation.heightAt(0, point) }))
    .find((point) => navigation.findPath(0, point, home.start).status === 'complete');
  const linked = whole.withAdditions({
    footpaths: [{ name: 'jump', map: 0, points: [pointOf(home.mesaTop), below] }],
  });
  const play = await traveller({ world: peopled(() => false, linked) }, home.mesaTop);
  play.assign({ type: 'travel', to: placeOf(home.start) });
  expect(await play.finishes(200)).toBe(true);
  expect(play.yardsFrom(home.start)).toBeLessThan(7);
  expect([play.deeds('usedItem'), play.failures, play.violations]).toEqual([[], [], []]);
});

test('an errand goes to a trainer on another map', async () => {
  const isTrainer = (spawn) => whole.find('trainers', spawn.entry)?.kind === 'class';
  const play = await traveller(
    {
      world: peopled(
        (spawn) => isTrainer(spawn) && distance(spawn, farPort.townSquare) < 100 && spawn.map === 1,
      ),
      level: 1,
    },
    port.pierRoot,
  );
  play.stage.setLevel(play.name, 8, 'untaught');
  play.stage.setMoney(play.name, 100_000);
  play.assign({ type: 'errands' });
  expect(await play.finishes(900)).toBe(true);
  expect(play.place().map).toBe(1);
  expect(play.deeds('trained').length).toBeGreaterThan(0);
});
