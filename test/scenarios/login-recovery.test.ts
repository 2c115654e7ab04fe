import { describe, expect, test } from 'vitest';
import { distance } from '../../src/atlas/space.ts';
import { MovementFlag } from '../../src/protocol/constants/movement.ts';
import { UnitFlag } from '../../src/protocol/constants/objects.ts';
import { readPacket } from '../../src/protocol/describe.ts';
import { serverPacket } from '../../src/protocol/messages.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { fleetOf } from '../support/fleet.ts';
import { landmarksOf } from '../support/scenario.ts';
import { testWorld } from '../support/worlds.ts';

const SEEDS = (process.env.SCENARIO_SEEDS ?? '1,2').split(',').map(Number);

/** A grinding bot whose character `mishap` puts in a bad way just before botsys is killed and started again. */
async function loggedInAfter(seed, mishap, options) {
  const world = await fleetOf({
    bots: 1,
    atlas: await testWorld(seed),
    activity: { type: 'grind' },
    ...options,
  });
  const {
    simulation,
    names: [name],
  } = world;
  await world.untilOnline();
  await mishap({ ...world, name, stage: simulation.realm.stage, at: await landmarksOf(seed) });
  simulation.stopBotsys();
  simulation.realm.close();
  await simulation.startRealm();
  await simulation.startBotsys();
  const { kills } = world.book(name);
  return {
    ...world,
    name,
    resumesWithin: (seconds) => world.run(seconds, () => world.book(name).kills > kills),
  };
}

const placedAt = (where) => async (world) => {
  world.stage.teleport(world.name, { map: 0, ...where(world.at) });
  await world.run(0.15);
};

const MISHAPS = {
  dead: ({ stage, name }) => stage.kill(name),
  'a ghost': async ({ stage, name, run }) => {
    stage.kill(name);
    await run(5);
  },
  falling: placedAt(({ start }) => ({ ...start, z: start.z + 30 })),
  'falling to its death': placedAt(({ start }) => ({ ...start, z: start.z + 200 })),
  'just under the ground': placedAt(({ start }) => ({ ...start, z: start.z - 3 })),
  'far under the ground': placedAt(({ start }) => ({ ...start, z: start.z - 60 })),
  'on a mesa with no way down': placedAt(({ mesaTop }) => mesaTop),
};

describe.each(SEEDS)('a bot grinds again, seed %i', (seed) => {
  test.each(Object.keys(MISHAPS))('after logging in %s', async (name) => {
    const { resumesWithin, simulation } = await loggedInAfter(seed, MISHAPS[name]);
    expect(await resumesWithin(600)).toBe(true);
    expect(simulation.violations).toEqual([]);
  });
});

const isCall = ({ kind }) => kind === 'cast' || kind === 'usedItem';

describe.each([
  ['uses its hearthstone', () => {}, { kind: 'usedItem', item: 6948 }],
  ['casts Stuck if it has no hearthstone', ({ stage, name }) => stage.emptyBags(name), { spell: 7355 }],
])('a bot %s', (_, prepare, call) => {
  test('where the drop would kill it', async () => {
    const { run, name, simulation, deeds, book } = await loggedInAfter(1, (world) => {
      prepare(world);
      return MISHAPS['on a mesa with no way down'](world);
    });
    const hasCalled = () => {
      simulation.realm.stage.setHealth(name, 0.05);
      return deeds.some((deed) => Object.entries(call).every(([key, value]) => deed[key] === value));
    };
    expect(await run(300, hasCalled)).toBe(true);
    expect(book(name).deaths).toBe(0);
  });

  test('when it is alone in an instance, and hunts nothing first', async () => {
    const world = await testWorld(1);
    const maps = world.table('maps').map((map) => ({ ...map, kind: 'dungeon' }));
    const { run, deeds, simulation, names, untilOnline } = await fleetOf({
      bots: 1,
      atlas: world.altered({ content: { maps } }),
    });
    await untilOnline();
    prepare({ stage: simulation.realm.stage, name: names[0] });
    await run(1);
    simulation.fleet.control({ bot: names[0], command: 'start', activity: { type: 'grind' } });
    await run(30, () => deeds.some(isCall));
    expect(deeds.find(isCall)).toMatchObject(call);
  });
});

describe('a passenger', () => {
  /** Describes the character to the bot anew, as the embedded realm would not: in mid-spline, or on an unknown deck. */
  async function describedAs(alter) {
    let creation: object | undefined;
    const moves = [];
    const tap = () => ({
      received(opcode, bytes, start, end) {
        const { fields } = readPacket('S', { opcode, body: bytes.subarray(start, end) });
        creation ??= fields?.blocks?.find((block) => block.living && block.updateFlags & 1);
      },
      sent: (packet) => moves.push(readPacket('C', packet)),
    });
    const world = await fleetOf({ bots: 1, tap });
    await world.untilOnline();
    await world.run(1);
    const [name] = world.names;
    const block = { ...creation, ...alter(creation) };
    world.simulation.realm.stage.sendRaw(
      name,
      serverPacket('SMSG_UPDATE_OBJECT', { hasTransport: false, blocks: [block] }),
    );
    await world.run(0.2);
    moves.length = 0;
    world.simulation.fleet.control({ bot: name, command: 'start', activity: { type: 'grind' } });
    return {
      ...world,
      name,
      acts: () => moves.map((move) => move.name).filter((sent) => sent !== 'CMSG_PING'),
    };
  }

  const withTaxiFlag = (values) =>
    values.map((value, i) =>
      i % 2 === 1 && values[i - 1] === UnitField.flags ? value | UnitFlag.onTaxi : value,
    );

  test('on a flight does nothing until it lands', async () => {
    let landing: object | undefined;
    const { run, acts, bot, name } = await describedAs(({ living, values }) => {
      const from = living.position;
      landing = { ...from, x: from.x + 3 };
      const points = [from, from, { ...from, z: from.z + 50 }, landing, landing];
      const spline = {
        flags: 0,
        elapsedMs: 0,
        durationMs: 60_000,
        splineId: 7,
        points,
        destination: landing,
      };
      return { values: withTaxiFlag(values), living: { ...living, flags: MovementFlag.onSpline, spline } };
    });
    await run(59);
    expect(acts()).toEqual([]);
    expect(bot(name).summary().objective).toBe('ride');
    await run(5, () => acts().length > 0);
    expect(acts()[0]).toBe('CMSG_MOVE_SPLINE_DONE');
    expect(distance(bot(name).summary().position, landing)).toBeLessThan(2);
  });

  test('on a deck stays on it, and is not taken for stalled', async () => {
    const transport = { guid: 5, position: { x: 1, y: 2, z: 3 }, facing: 0 };
    const { run, acts, notices } = await describedAs(({ living }) => ({
      living: { ...living, flags: MovementFlag.onTransport, transport },
    }));
    await run(330);
    expect(acts()).toEqual([]);
    expect(notices.filter(({ incident }) => incident)).toEqual([]);
  });

  test('with only a taxi flag is none, and walks', async () => {
    const { run, acts } = await describedAs(({ values }) => ({ values: withTaxiFlag(values) }));
    expect(await run(10, () => acts().includes('MSG_MOVE_START_FORWARD'))).toBe(true);
  });
});
