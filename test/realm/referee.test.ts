import { describe, expect, test } from 'vitest';
import { MOVEMENT_RULES } from '../../harness/realm/referee/rules.ts';
import { MovementFlag } from '../../src/protocol/constants/movement.ts';
import { GRAVITY, JUMP_SPEED } from '../../src/protocol/movement-constants.ts';
import { block, course, Runner } from './referee-course.ts';

const { forward, jumping, rooted, swimming, waterWalking, slowFalling, hovering } = MovementFlag;
const ROOT_ACK = 'CMSG_FORCE_MOVE_ROOT_ACK';
const UNROOT_ACK = 'CMSG_FORCE_MOVE_UNROOT_ACK';
const SPEED_ACK = 'CMSG_FORCE_RUN_SPEED_CHANGE_ACK';
const KNOCK_ACK = 'CMSG_MOVE_KNOCK_BACK_ACK';

const plain = course();
const lake = course({ height: () => -10, water: 0 });
const open = (start) => new Runner(plain, start);
const among = (blocks, start) => new Runner(course({ blocks }), start);
const onTower = () => among([block([90, 90, 0], [10, 20, 50])], { z: 50 });
const runSpeed = (speed) => ({ kind: 'speed', gait: 'run', speed });
const launch = (zSpeed, xySpeed) => ({ zSpeed, cos: 1, sin: 0, xySpeed });
const teleport = { kind: 'teleport', to: { map: 0, x: 300, y: 300, z: 0 } };

const root = (runner) =>
  runner.order({ kind: 'root', on: true }).ack(ROOT_ACK, { flags: rooted, jump: undefined });
const jump = (runner, xySpeed = 0, up = JUMP_SPEED) =>
  runner.send('JUMP', { flags: runner.state.flags | jumping, fallTimeMs: 0, jump: launch(-up, xySpeed) });
const stepOff = (runner) =>
  runner
    .start()
    .wait(50)
    .send('HEARTBEAT', { x: 100.35, flags: runner.state.flags | jumping, jump: launch(0, 7) });

/** Flies the arc of the last packet, and lands at `floor`. */
function fly(runner, floor = 0, gravity = GRAVITY) {
  const { x, z, jump: speed, flags } = runner.state;
  const landsAt = (Math.sqrt(speed.zSpeed ** 2 + 2 * gravity * (z - floor)) - speed.zSpeed) / gravity;
  const at = (t) => ({
    x: x + speed.xySpeed * t,
    z: z - speed.zSpeed * t - (gravity * t * t) / 2,
    fallTimeMs: t * 1000,
  });
  for (let t = 0.5; t < landsAt; t += 0.5) runner.beat(at(t));
  runner.wait(Math.round(landsAt * 1000) % 500);
  return runner.send('FALL_LAND', { ...at(landsAt), flags: flags & ~jumping, jump: undefined });
}

const honest = {
  'runs, stops and turns': () =>
    open().start().run(100).send('STOP', { flags: 0 }).wait(60_000).send('SET_FACING'),
  'jumps twice at a run': () => fly(jump(fly(jump(open().start(), 7)), 7)),
  'walks off a tower': () => fly(stepOff(onTower())),
  'stands with its centre beyond a corner': () =>
    among([block([90, 90, 0], [10, 10, 5])], { x: 99, y: 99, z: 5 })
      .start()
      .beat({ x: 100.29, y: 100.29 }),
  'rounds a corner between heartbeats': () =>
    among([block([100.3, 90, 0], [10, 11.4, 5])])
      .start()
      .beat({ x: 101.8, y: 101.7 }),
  'passes a post': () =>
    among([block([101.5, 99.8, 0], [0.4, 0.4, 5])])
      .start()
      .beat({ x: 103.3 }),
  'crosses a crest of steps': () =>
    among([block([100.5, 90, 0], [2.5, 20, 1]), block([101.3, 90, 0], [0.9, 20, 2])])
      .start()
      .run(1),
  'jumps a fence': () => fly(jump(among([block([102.5, 90, 0], [0.2, 20, 1.4])]).start(), 7)),
  'climbs a 51 degree slope': () =>
    new Runner(course({ height: (x) => (x - 100) * 1.24 })).start().beat({ x: 103.5, z: 4.34 }),
  'slides down steep ground': () => {
    const runner = new Runner(course({ height: (x) => (100 - x) * 1.5 }));
    runner.send('HEARTBEAT', { flags: jumping, jump: launch(0, 0) });
    for (let n = 1; n < 8; n++) runner.beat({ x: 100 + 2 * n, z: -3 * n, fallTimeMs: 500 * n });
    return runner;
  },
  'swims under the surface': () =>
    new Runner(lake, { z: -1.5 }).send('START_SWIM', { flags: swimming }).start().run(20, 4.72),
  'walks on water when told to': () =>
    new Runner(lake)
      .order({ kind: 'waterWalk', on: true })
      .ack('CMSG_MOVE_WATER_WALK_ACK', { flags: waterWalking }, { applied: true })
      .start()
      .run(4),
  'falls slowly when told to': () => {
    const runner = onTower().order({ kind: 'featherFall', on: true });
    stepOff(runner.ack('CMSG_MOVE_FEATHER_FALL_ACK', { flags: slowFalling }, { applied: true }));
    for (let n = 1; n < 10; n++)
      runner.beat({ x: 100.35 + 3.5 * n, z: 51.27 - 3.5 * n, fallTimeMs: 500 * n });
    return runner;
  },
  'keeps its pace until it sees a slow and a root': () => {
    const runner = open().start().order(runSpeed(3.5)).run(4).wait(400);
    runner.ack(SPEED_ACK, { x: runner.state.x + 2.8 }, { speed: 3.5 }).run(4, 3.5);
    runner.order({ kind: 'root', on: true }).run(2, 3.5).ack(ROOT_ACK, { flags: rooted }).wait(8000);
    return runner.order({ kind: 'root', on: false }).ack(UNROOT_ACK, { flags: forward }).run(4, 3.5);
  },
  'hangs in the air while rooted': () => root(jump(open()).beat({ z: 1.57, fallTimeMs: 500 })).wait(5000),
  'lands before it takes a root': () => {
    const runner = jump(open()).order({ kind: 'root', on: true }).ack(ROOT_ACK).wait(825);
    return runner.send('FALL_LAND', { flags: rooted, jump: undefined, fallTimeMs: 825 });
  },
  'is knocked back': () =>
    fly(
      open()
        .order({ kind: 'knockBack', ...launch(-20, 30) })
        .ack(KNOCK_ACK, { flags: jumping, jump: launch(-20, 30) }),
    ),
  'is delivered late and in a burst': () => {
    const runner = open().start().run(4);
    runner.nowMs += 2500;
    runner.referee.tick(runner.nowMs);
    for (let n = 0; n < 5; n++)
      runner.send('HEARTBEAT', { timeMs: runner.state.timeMs + 500, x: runner.state.x + 3.5 });
    return runner.run(4);
  },
  'finds the floor above where it was put': () => open({ z: -4 }).send('SET_FACING', { z: 0 }).start().run(2),
  'runs where the atlas has nothing': () => open({ x: -900, z: 77 }).start().run(4),
};

const cheats = [
  ['invalid_position', 'is nowhere', () => open().send('HEARTBEAT', { x: NaN })],
  ['zero_time', 'has no clock', () => open().send('HEARTBEAT', { timeMs: 0 })],
  ['time_reversed', 'turns its clock back', () => open().beat().send('HEARTBEAT', { timeMs: 1499 })],
  [
    'clock_ahead',
    'runs its clock at double speed',
    () => {
      const runner = open().start();
      for (let n = 0; n < 4; n++) runner.beat({ timeMs: runner.state.timeMs + 1000, x: runner.state.x + 7 });
      return runner;
    },
  ],
  ['silent_while_moving', 'skips heartbeats', () => open().start().wait(501).run(1)],
  ['silent_while_moving', 'falls silent', () => open().start().wait(4000).wait(4000)],
  ['flag_outside_opcode', 'starts in a heartbeat', () => open().beat({ flags: forward })],
  ['flag_outside_opcode', 'starts without the flag', () => open().send('START_FORWARD')],
  ['flag_without_order', 'grants itself hovering', () => open().beat({ flags: hovering })],
  ['flag_without_order', 'roots itself', () => open().beat({ flags: rooted })],
  ['moved_while_rooted', 'runs from a root', () => root(open()).start()],
  [
    'moved_while_rooted',
    'acks a root without the flag',
    () => open().order({ kind: 'root', on: true }).ack(ROOT_ACK),
  ],
  ['bad_fall_end', 'lands in a heartbeat', () => jump(open()).wait(325).beat({ flags: 0, jump: undefined })],
  ['bad_fall_time', 'does not count its fall', () => jump(open()).beat({ z: 1.57 })],
  [
    'bad_fall_time',
    'ends a long fall with no time',
    () =>
      stepOff(onTower())
        .beat({ x: 103.85, z: 47.6, fallTimeMs: 500 })
        .beat({ x: 107.35, z: 40.4, fallTimeMs: 1000 })
        .wait(50)
        .order({ kind: 'root', on: true })
        .ack(ROOT_ACK, { flags: rooted, jump: undefined, z: 39.4, fallTimeMs: 0 }),
  ],
  ['bad_jump', 'jumps too far', () => jump(open(), 7.1)],
  ['bad_jump', 'jumps too high', () => jump(open(), 0, 9)],
  ['bad_jump', 'jumps twice', () => jump(jump(open()))],
  [
    'bad_jump',
    'gains speed in the air',
    () => jump(open(), 3).send('HEARTBEAT', { jump: launch(-JUMP_SPEED, 7) }),
  ],
  ['too_fast', 'is 10% fast for three seconds', () => open().start().run(6, 7.7)],
  ['too_fast', 'sprints after standing', () => open().beat().wait(60_000).start().run(1, 10)],
  ['too_fast', 'sprints after dawdling', () => open().start().run(20, 0).run(1, 10)],
  [
    'too_fast',
    'ignores a slow',
    () => open().order(runSpeed(3.5)).ack(SPEED_ACK, {}, { speed: 3.5 }).start().run(1),
  ],
  [
    'not_on_transport',
    'makes up a ship',
    () => open().beat({ transport: { guid: 5, position: { x: 0, y: 0, z: 0 }, facing: 0 } }),
  ],
  ['teleported', 'blinks', () => open().start().beat({ x: 141 })],
  [
    'teleported',
    'crosses the map on a knock-back',
    () =>
      open()
        .order({ kind: 'knockBack', ...launch(-20, 30) })
        .ack(KNOCK_ACK, { flags: jumping, jump: launch(-20, 30) })
        .beat({ x: 1000, y: 1000, fallTimeMs: 500 }),
  ],
  ['teleported', 'shifts without a direction', () => open().beat({ x: 101.1 })],
  [
    'climbed',
    'climbs a cliff',
    () => new Runner(course({ height: (x) => (x - 100) * 1.7 })).start().beat({ x: 102, z: 3.4 }),
  ],
  [
    'through_solid',
    'walks through a wall',
    () =>
      among([block([101, 90, 0], [0.1, 20, 2.5])])
        .start()
        .run(1),
  ],
  [
    'through_solid',
    'has no time for the way round',
    () =>
      among([block([101, 96, 0], [1, 8, 5])])
        .start()
        .run(1),
  ],
  [
    'through_solid',
    'falls through the ground',
    () =>
      open()
        .send('HEARTBEAT', { flags: jumping, jump: launch(0, 0) })
        .beat({ z: -2.4, fallTimeMs: 500 }),
  ],
  [
    'through_solid',
    'falls through a floor',
    () =>
      among([block([90, 90, 9.8], [20, 20, 0.2])], { z: 10 })
        .send('HEARTBEAT', { flags: jumping, jump: launch(0, 0) })
        .beat({ z: 7.6, fallTimeMs: 500 }),
  ],
  ['hovering', 'walks on beyond a ledge', () => onTower().start().beat({ x: 100.5 })],
  [
    'hovering',
    'jumps from the air',
    () => jump(onTower().start().wait(500), 7).send('FALL_LAND', { x: 100.5, flags: 1, jump: undefined }),
  ],
  ['defied_gravity', 'glides', () => fly(stepOff(onTower()), 0, 8)],
  ['defied_gravity', 'drops without falling', () => onTower().start().beat({ x: 103, z: 20 })],
  [
    'swam_out_of_water',
    'swims in the air',
    () => new Runner(lake, { z: 1 }).send('START_SWIM', { flags: swimming }),
  ],
  ['walked_on_water', 'walks on a lake', () => new Runner(lake).start().run(1)],
  ['ack_missing', 'ignores an order', () => open().order(runSpeed(3.5)).wait(4001).wait(4001)],
  ['ack_wrong', 'echoes another speed', () => open().order(runSpeed(3.5)).ack(SPEED_ACK, {}, { speed: 7 })],
  [
    'ack_wrong',
    'echoes another counter',
    () => open().order(runSpeed(7)).ack(SPEED_ACK, {}, { speed: 7, counter: 9 }),
  ],
  [
    'ack_wrong',
    'softens a knock-back',
    () =>
      open()
        .order({ kind: 'knockBack', ...launch(-9, 9) })
        .ack(KNOCK_ACK, { flags: jumping, jump: launch(-9, 1) }),
  ],
  ['ack_unasked', 'acks what was never ordered', () => open().ack(UNROOT_ACK)],
];

describe('the movement referee', () => {
  test.each(Object.entries(honest))('passes a client that %s', (_, play) => {
    expect(play().breaches).toEqual([]);
  });

  test.each(cheats)('reports %s when a client %s', (rule, _, play) => {
    expect(play().breaches[0]).toBe(rule);
  });

  test('has a cheat for every rule', () => {
    expect(new Set(cheats.map(([rule]) => rule))).toEqual(new Set(MOVEMENT_RULES));
  });

  test('enforces an order that is not acknowledged', () => {
    const runner = open().order(runSpeed(3.5)).wait(4001).wait(4001).start().run(1);
    expect(runner.breaches).toEqual(['ack_missing', 'too_fast']);
  });

  test.each([
    ['teleport', 'MSG_MOVE_TELEPORT_ACK'],
    ['transfer', 'MSG_MOVE_WORLDPORT_ACK'],
  ])('ignores movement until a %s is acknowledged', (kind, ackName) => {
    const runner = open()
      .start()
      .order({ ...teleport, kind })
      .run(1);
    expect(runner.taken).toBe(false);
    expect(runner.wait(10_000).ack(ackName, { ...teleport.to, flags: 0 }).taken).toBe(true);
    expect(runner.start().run(2).taken).toBe(true);
    expect(runner.breaches).toEqual([]);
  });
});

test.each([
  [0, ['clock_ahead']],
  [2000, []],
])(
  'when the realm has lost 2 s and allows for %d ms, an honest client is charged with %j',
  (ms, breaches) => {
    const runner = open().start().run(2);
    runner.referee.allowFor(ms);
    for (let n = 0; n < 4; n++)
      runner.send('HEARTBEAT', { timeMs: runner.state.timeMs + 500, x: runner.state.x + 3.5 });
    expect(runner.run(2).breaches).toEqual(breaches);
  },
);
