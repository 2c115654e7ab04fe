import { describe, expect, test } from 'vitest';
import { packBot } from '../../actors/bot-snapshot.ts';
import { around, box, modelOf } from '../../harness/world/zone/shapes.ts';
import { linesOf } from '../../src/atlas/lines.ts';
import { distance, pointOf } from '../../src/atlas/space.ts';
import { stayLeftMs } from '../../src/atlas/timetable.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { readPacket } from '../../src/protocol/describe.ts';
import { scenario } from '../support/scenario.ts';
import { harbourLayout, wholeWorld } from '../support/worlds.ts';

/** A whole world is slow to bake, so further seeds are left to the environment. */
const SEEDS = (process.env.SCENARIO_SEEDS ?? '1').split(',').map(Number);

const MOONKIN_FORM = 24858;

describe.each(SEEDS)('seed %i', async (seed) => {
  const whole = await wholeWorld(seed);
  const isFlightMaster = ({ entry }) => whole.find('creatures', entry).npcFlags & NpcFlag.flightMaster;
  const world = whole.altered({
    content: { creatureSpawns: whole.table('creatureSpawns').filter(isFlightMaster), creatureLinks: [] },
  });
  const [here, overSea] = [0, 1].map((map) => harbourLayout(seed, map));
  const ship = linesOf(world).find(({ kind }) => kind === 'ship');
  const [first, second] = world.table('taxiNodes').filter(({ map }) => map === 0);

  const TRIPS = {
    flight: { from: first, to: second },
    ship: { from: here.pierRoot, to: overSea.pierRoot },
    lift: { from: here.liftFoot, to: here.townSquare },
  };

  async function traveller({ from, to }, options = {}) {
    const sent = [];
    const tapsFor = () => [{ sent: (packet) => sent.push(readPacket('C', packet).name) }];
    const play = await scenario({ seed, world, level: 9, realm: { tapsFor }, ...options });
    play.stage.setMoney(play.name, 5000);
    play.stage.teachFlightPoints(play.name, [second.id]);
    play.stage.teleport(play.name, from);
    await play.run(2);
    const isThere = () => play.place().map === to.map && play.yardsFrom(to) < 4;
    return {
      ...play,
      sent,
      setOut: () => play.assign({ type: 'travel', to: { map: to.map, ...pointOf(to) }, withinYards: 2 }),
      arrives: (seconds = 600) => play.run(seconds, () => isThere() && !play.book().carriedBy),
      untilCarried: (by) => play.run(400, () => play.book().carriedBy === by),
      stayLeftMs: () => stayLeftMs(ship, ship.stops[0], play.simulation.nowMs),
      expectUnharmed() {
        expect(play.violations).toEqual([]);
        expect(play.deeds('fallDamage')).toEqual([]);
        expect(sent).not.toContain('MSG_MOVE_START_SWIM');
      },
    };
  }

  test('a moonkin takes its own shape to fly', async () => {
    const play = await traveller(TRIPS.flight, { class: 'druid', spec: 'balance', level: 40 });
    const bot = play.simulation.fleet.bots.get(play.name.toLowerCase());
    play.stage.teleport(play.name, play.beside(first, 0, 20));
    play.setOut();
    expect(await play.run(60, () => bot.summary().tasks.includes('fly'))).toBe(true);
    play.stage.applySpell(play.name, MOONKIN_FORM);
    expect(await play.untilCarried('flight')).toBe(true);
    expect(play.deeds('dealRefused')).toEqual([]);
  });

  describe('M5: a ship', () => {
    test('that is docked is boarded at once, ridden to the other map and left there', async () => {
      const play = await traveller(TRIPS.ship, { class: 'paladin' });
      await play.run(300, () => play.stayLeftMs() > 0);
      play.setOut();
      expect(await play.arrives(150)).toBe(true);
      expect(play.deeds('boarded')).toMatchObject([{ entry: ship.entry, place: { map: 0 } }]);
      expect(play.deeds('disembarked')).toMatchObject([{ place: { map: 1 } }]);
      expect(play.failures).toEqual([]);
      play.expectUnharmed();
    });

    test('that is about to leave is waited for on the pier, which is no stall', async () => {
      const play = await traveller({ ...TRIPS.ship, from: here.pierHead });
      await play.run(300, () => play.stayLeftMs() > 0 && play.stayLeftMs() < 1500);
      play.setOut();
      await play.run(150);
      expect([play.deeds('boarded'), play.yardsFrom(here.pierHead) < 10]).toEqual([[], true]);
      expect(await play.arrives()).toBe(true);
      expect(play.book().stalledSeconds).toBe(0);
      expect(play.failures).toEqual([]);
      play.expectUnharmed();
    });

    /** It lies two yards further out, comes in at the second harbour from the other end, and has a mast. */
    const awkward = (atlas) => ({
      ships: atlas.table('ships').map(({ points, ...rest }) => {
        const out = points.map(({ jumps, ...point }) => ({ ...point, y: point.y - 2 }));
        const calls = [out.filter(({ map }) => map === 0), out.filter(({ map }) => map === 1).reverse()];
        const hull = box(around(0, 44), around(0, 14), [-2, 3]);
        return {
          ...rest,
          points: calls.flatMap((call) => call.with(-1, { ...call.at(-1), jumps: true })),
          deck: modelOf([...hull, ...box(around(0, 5), around(0, 3), [3, 12])]),
        };
      }),
    });
    const withoutModels = (atlas) => ({ ships: atlas.table('ships').map(({ deck, ...rest }) => rest) });

    test.each([
      ['is jumped on to, and left on its other side', awkward, 2],
      ['of which the atlas has no model is ridden all the same', withoutModels, 0],
    ])('%s', async (_, alter, jumps) => {
      const play = await traveller(TRIPS.ship, { alter });
      play.setOut();
      expect(await play.arrives()).toBe(true);
      expect(play.sent.filter((name) => name === 'MSG_MOVE_JUMP')).toHaveLength(jumps);
      expect(play.failures).toEqual([]);
      play.expectUnharmed();
    });
  });

  test.each([
    ['up', TRIPS.lift],
    ['down', { from: here.townSquare, to: here.pierRoot }],
  ])('M6: a lift is waited for and ridden %s, with no fall', async (_, trip) => {
    const play = await traveller(trip);
    play.setOut();
    expect(await play.arrives(150)).toBe(true);
    expect(play.deeds('boarded')).toHaveLength(1);
    expect(play.failures).toEqual([]);
    play.expectUnharmed();
  });

  describe.each([
    ['flight', 5],
    ['ship', 75],
    ['lift', 8],
  ])('on a %s', (by, underWaySeconds) => {
    async function underWay() {
      const play = await traveller(TRIPS[by]);
      play.setOut();
      expect(await play.untilCarried(by)).toBe(true);
      await play.run(underWaySeconds);
      expect(play.book().carriedBy).toBe(by);
      return play;
    }

    test('M7: a lost connection is made again, and the trip finished', async () => {
      const play = await underWay();
      play.stage.disconnect(play.name);
      expect(await play.run(5, () => !play.book().online)).toBe(true);
      expect(await play.arrives()).toBe(true);
      expect(await play.run(60, () => play.book().online)).toBe(true);
      await play.run(5);
      expect(play.deeds(by === 'flight' ? 'flew' : 'boarded')).toHaveLength(1);
      play.expectUnharmed();
    });

    test('a logout waits for firm ground', async () => {
      const play = await underWay();
      play.simulation.fleet.loader.bench(play.name.toLowerCase());
      expect(await play.run(200, () => !play.book().online)).toBe(true);
      expect(play.book().carriedBy).toBeUndefined();
      expect(play.deeds(by === 'flight' ? 'landed' : 'disembarked')).toHaveLength(1);
      play.expectUnharmed();
    });
  });

  test.each([
    ['on the way to the ship', (play) => play.yardsFrom(here.pierHead) < 25],
    ['as it steps aboard', (play) => play.book().carriedBy === 'ship'],
  ])('M8: an order that comes %s holds', async (_, isTime) => {
    const play = await traveller(TRIPS.ship);
    play.setOut();
    expect(await play.run(300, () => isTime(play))).toBe(true);
    play.sendTo(here.pierRoot);
    await play.run(20);
    expect(await play.run(ship.periodMs / 1000, () => play.yardsFrom(here.pierRoot) > 3)).toBe(false);
    expect(play.place().map).toBe(0);
    play.expectUnharmed();
  });

  test('a bot that is restored while it boards, rides and steps off sends the same packets', async () => {
    const digests = [];
    for (const restores of [false, true]) {
      const play = await traveller(TRIPS.lift);
      const { fleet } = play.simulation;
      let frames = 0;
      play.setOut();
      await play.run(50, () => {
        const bot = fleet.bots.get(play.name.toLowerCase());
        const { berth, aboard } = bot.client.state.mover;
        if (restores && (berth || aboard) && frames++ % 7 === 0)
          fleet.restore(bot.name, packBot(bot.snapshot()));
      });
      expect(play.deeds('disembarked')).toHaveLength(1);
      digests.push(play.simulation.digest);
    }
    expect(digests[1]).toBe(digests[0]);
  });

  describe('an area trigger', () => {
    const portal = world.table('areaTriggers').find(({ teleport, map }) => teleport && map === 0);

    test('that is a portal is taken on purpose', async () => {
      const play = await traveller({ from: here.townSquare, to: portal.teleport }, { level: 45 });
      play.setOut();
      expect(await play.arrives(60)).toBe(true);
      expect(play.deeds('tookPortal')).toHaveLength(1);
      play.expectUnharmed();
    });

    test('is reported once on the way in, unless it is a portal', async () => {
      const { teleport, ...plain } = { ...portal, id: 1, radiusYards: 8 };
      const alter = () => ({ areaTriggers: [portal, plain] });
      const play = await traveller({ from: here.townSquare, to: portal }, { alter, level: 45 });
      play.sendTo(portal);
      await play.run(40);
      expect(distance(play.place(), portal)).toBeLessThan(portal.radiusYards);
      expect(play.sent.filter((name) => name === 'CMSG_AREATRIGGER')).toHaveLength(1);
      play.expectUnharmed();
    });

    test('is reported by one who is put down in it, and stands still', async () => {
      const { teleport, ...plain } = { ...portal, id: 1, radiusYards: 8 };
      const play = await traveller(
        { from: portal, to: portal },
        { alter: () => ({ areaTriggers: [plain] }) },
      );
      expect(play.sent.filter((name) => name === 'CMSG_AREATRIGGER')).toHaveLength(1);
    });
  });
});
