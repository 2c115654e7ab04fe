import { expect, test } from 'vitest';
import { MovementReferee } from '../../harness/realm/referee/movement-referee.ts';
import { Solids } from '../../harness/realm/referee/solids.ts';
import { bearing, flatDistance, pointOf } from '../../src/atlas/space.ts';
import { MovementFlag } from '../../src/protocol/constants/movement.ts';
import { BASE_SPEEDS, HEARTBEAT_MS } from '../../src/protocol/movement-constants.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import { between, chance, seededRandom } from '../../src/runtime/random.ts';
import { BodyMode, Physics } from '../../wasm/physics.ts';
import { block, course } from './referee-course.ts';

const CENTRE = { map: 0, x: 100, y: 100, z: 0 };
const BODIES = 40;
const SECONDS = Number(process.env.WANDER_SECONDS ?? 150);
const SEEDS = (process.env.WANDER_SEEDS ?? '1,3,10').split(',').map(Number);

/** A yard of walls, posts, stairs, ledges and a bridge, between a pond and a hill too steep to climb. */
function yard(random) {
  const anywhere = (z = -1) => [between(random, 82, 118), between(random, 82, 118), z];
  const some = (count, size) =>
    Array.from({ length: count }, () => block(anywhere(), size(), between(random, 0, 6)));
  const stairs = (y, rise, tread) =>
    Array.from({ length: 8 }, (_, n) => block([104 + n * tread, y, n * rise], [10 - n * tread, 4, rise]));
  const blocks = [
    ...some(10, () => [between(random, 2, 8), between(random, 0.1, 1), between(random, 2.3, 6)]),
    ...some(10, () => [0.3, 0.3, 5]),
    ...some(12, () => [between(random, 1, 5), between(random, 1, 5), between(random, 1.2, 2.1)]),
    ...stairs(88, 0.4, 0.5),
    ...stairs(104, 0.9, 0.8),
    block([111, 92, 3], [2, 12, 0.2]),
  ].filter(({ origin }) => flatDistance(origin, CENTRE) > 4);
  const hill = (x, y) => Math.max(0, 14 - 1.4 * Math.hypot(x - 100, y - 126));
  const pond = (x, y) => Math.max(0, 6 - 0.5 * Math.hypot(x - 80, y - 100));
  return course({ blocks, water: -0.5, height: (x, y) => hill(x, y) - pond(x, y) + between(random, 0, 0.3) });
}

const FLAG_OF_MODE = [0, MovementFlag.jumping, MovementFlag.swimming];

/** Runs about at random, and tells the referee what a client would. */
function wanderer(physics, solids, random, tally) {
  const body = physics.createBody();
  body.place({ ...CENTRE, z: physics.floorAt(0, { ...CENTRE, z: 1 }) });
  let name = '';
  let mode: BodyMode = BodyMode.grounded;
  let nowMs = 0;
  let sentAtMs = 0;
  let previous = {};
  let sending = {};
  const referee = new MovementReferee(solids, body, 0, (rule) =>
    tally.breaches.push({ rule, name, previous, sending }),
  );
  const send = (what) => {
    name = `MSG_MOVE_${what}`;
    mode = body.mode;
    sentAtMs = nowMs;
    body.speed = mode === BodyMode.swimming ? BASE_SPEEDS.swim : BASE_SPEEDS.run;
    const { upwardSpeed, cos, sin, horizontalSpeed } = body.launch;
    previous = sending;
    sending = {
      flags: MovementFlag.forward | FLAG_OF_MODE[mode],
      timeMs: nowMs + 1,
      position: pointOf(body),
      facing: body.facing,
      fallTimeMs: body.fallMs,
      jump:
        mode === BodyMode.falling ? { zSpeed: -upwardSpeed, cos, sin, xySpeed: horizontalSpeed } : undefined,
    };
    body.mark(body);
    referee.move(name, sending, nowMs);
    tally.sent.add(what);
  };
  send('START_FORWARD');
  return () => {
    nowMs += FRAME_MS;
    if (body.mode === mode) {
      if (nowMs - sentAtMs >= HEARTBEAT_MS) send('HEARTBEAT');
    } else if (body.mode === BodyMode.swimming) send('START_SWIM');
    else if (mode === BodyMode.swimming) send('STOP_SWIM');
    else send(mode === BodyMode.falling ? 'FALL_LAND' : 'HEARTBEAT');
    if (chance(random, 0.03)) {
      body.facing = flatDistance(body, CENTRE) > 24 ? bearing(body, CENTRE) : between(random, 0, 2 * Math.PI);
    }
    if (mode !== BodyMode.falling && chance(random, 0.01)) {
      body.jump();
      if (body.mode === BodyMode.falling) send('JUMP');
    }
    referee.tick(nowMs);
  };
}

test.each(SEEDS)('bodies that the kernel moves draw no violation (seed %i)', async (seed) => {
  const random = seededRandom('wander', seed);
  const atlas = yard(random);
  const physics = await Physics.load(atlas);
  const solids = new Solids(atlas);
  const tally = { breaches: [], sent: new Set() };
  const wanderers = Array.from({ length: BODIES }, () => wanderer(physics, solids, random, tally));
  for (let frame = 0; frame < (SECONDS * 1000) / FRAME_MS; frame++) {
    physics.step();
    for (const act of wanderers) act();
  }
  expect(tally.breaches).toEqual([]);
  expect([...tally.sent]).toEqual(expect.arrayContaining(['JUMP', 'FALL_LAND', 'START_SWIM', 'STOP_SWIM']));
});
