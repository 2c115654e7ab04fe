import { describe, expect, test } from 'vitest';
import { RaceId } from '../../src/atlas/classes.ts';
import { MovementFlag } from '../../src/protocol/constants/movement.ts';
import { box, scene } from '../wasm/scenery.ts';
import { moverRig, surroundingsOf } from './mover-rig.ts';

const at = (x, z = 0) => ({ x, y: 1, z });
const enter = async (scenery, start, race) => moverRig(await surroundingsOf(scene(scenery)), start, race);
const sea = { height: () => -20, water: 0 };
const ledge = (height) => ({ solids: [box([5, 30], [-30, 30], [0, height])] });
const root = (rig, on) => rig.order(`SMSG_FORCE_MOVE_${on ? 'ROOT' : 'UNROOT'}`, { kind: 'root', on });

describe('the packet that ends a long fall has its time', () => {
  test('in water', async () => {
    const rig = await enter(sea, at(0, 40));
    rig.run(3);
    expect(rig.named('MSG_MOVE_START_SWIM')[0].fallTimeMs).toBe(2100);
    expect(rig.breaches).toEqual([]);
  });

  test('at a root', async () => {
    const rig = await enter({}, at(0, 40));
    rig.run(1.5);
    root(rig, true);
    expect(rig.sent.at(-1)).toMatchObject({ flags: MovementFlag.rooted, fallTimeMs: 1500 });
    expect(rig.breaches).toEqual([]);
  });
});

describe('what is too high to walk up', () => {
  test("is jumped, up to the step of vMaNGOS's meshes", async () => {
    const rig = await enter(ledge(1.8), at(0));
    expect(rig.travelStraight(at(12, 1.8))).toBe('arrived');
    expect(rig.self.z).toBeCloseTo(1.8);
    expect(rig.breaches).toEqual([]);
  });

  test('is given up, if no jump would do', async () => {
    const rig = await enter(ledge(3), at(0));
    expect(rig.travelStraight(at(12, 3))).toBe('stuck');
    expect(rig.named('MSG_MOVE_JUMP')).toEqual([]);
    expect(rig.breaches).toEqual([]);
  });

  test('is jumped again after a teleport has cut a jump short', async () => {
    const rig = await enter(ledge(1.8), at(0));
    rig.mover.travelStraight([at(12, 1.8)]);
    rig.run(5, () => rig.mover.isAirborne);
    const movement = { position: at(-3), facing: 0 };
    rig.order('MSG_MOVE_TELEPORT_ACK', { kind: 'teleport', to: { map: 0, ...at(-3) } }, { movement });
    expect(rig.travelStraight(at(12, 1.8))).toBe('arrived');
    expect(rig.named('MSG_MOVE_JUMP')).toHaveLength(2);
    expect(rig.breaches).toEqual([]);
  });
});

test('a corner that lies in a wall is passed', async () => {
  const rig = await enter(ledge(9), at(0));
  expect(rig.travelStraight(at(5.1), { x: 0, y: 9, z: 0 })).toBe('arrived');
  expect(rig.named('MSG_MOVE_JUMP')).toEqual([]);
});

test('a doorpost that the path grazes is stepped round', async () => {
  const rig = await enter({ solids: [box([5, 30], [-30, 0.9], [0, 9])] }, at(0));
  expect(rig.travelStraight(at(20))).toBe('arrived');
  expect(rig.breaches).toEqual([]);
});

test('a railing that the path leads over is crossed', async () => {
  const rig = await enter({ solids: [box([5, 5.4], [-30, 30], [0, 1.6])] }, { x: 4, y: -8, z: 0 });
  expect(rig.travelStraight(at(5.2, 1.8), at(12))).toBe('arrived');
  expect(rig.breaches).toEqual([]);
});

test('a railing above a long drop is not jumped', async () => {
  const solids = [box([-9, 5], [-30, 30], [0, 30]), box([5, 5.01], [-30, 30], [0, 31.5])];
  const rig = await enter({ solids }, at(0, 30));
  expect(rig.travelStraight(at(20))).toBe('stuck');
  expect(rig.self.z).toBe(30);
});

test('a slight turn is made, and a long leg kept to', async () => {
  const rig = await enter({}, at(0));
  expect(rig.travelStraight(at(5), { x: 205, y: 11, z: 0 })).toBe('arrived');
  const strays = rig.sent.map(({ position: { x, y } }) => Math.abs(y - 1 - Math.max(0, x - 5) / 20));
  expect(Math.max(...strays)).toBeLessThan(0.3);
});

test('steps that are too steep for vMaNGOS are taken slowly', async () => {
  const solids = Array.from({ length: 8 }, (_, i) => box([5 + i * 0.3, 30], [-9, 9], [0, (i + 1) * 0.9]));
  for (let x = 0; x < 3.5; x += 0.5) {
    const rig = await enter({ solids }, at(x));
    expect(rig.travelStraight(at(12, 7.2))).toBe('arrived');
    expect(rig.breaches).toEqual([]);
  }
});

test('put high in the air, it plans nothing until it is down', async () => {
  const rig = await enter(sea, at(0, 60));
  const lease = rig.mover.travel({ to: at(50), rangeYards: 1, by: 'path' });
  expect(rig.mover.isAirborne).toBe(true);
  rig.run(2);
  expect(rig.mover.endOf(lease)).toBeUndefined();
});

test('put under the ground, it reports only the surface', async () => {
  const rig = await enter({}, at(0, -4));
  rig.order('SMSG_MOVE_WATER_WALK', { kind: 'waterWalk', on: true });
  expect(rig.sent[0].position.z).toBe(0);
});

test.each([
  ['gnome', 1],
  ['dwarf', 1.4],
  ['human', 1.7],
])('a %s that comes up from a dive has its head of %d yards above water', async (race, heightYards) => {
  const rig = await enter(sea, at(0, -1), RaceId[race]);
  expect(rig.travelStraight(at(5, -19))).toBe('arrived');
  expect(rig.self.z).toBeLessThan(-17.5);
  expect(rig.travelStraight(at(5, 0))).toBe('arrived');
  expect(-rig.self.z).toBeLessThan(heightYards);
  expect(rig.breaches).toEqual([]);
});

test('a swimmer stays at the surface until it is near a sunken goal', async () => {
  const rig = await enter(sea, at(0, -1.3));
  rig.mover.travelStraight([at(100, -20)]);
  rig.run(17);
  expect(rig.self).toMatchObject({ x: expect.closeTo(80, 0), z: -1.3 });
});

test('a pull is acknowledged as it was ordered', async () => {
  const rig = await enter({}, at(0));
  const pull = { cos: 1, sin: 0, xySpeed: -20, zSpeed: -8 };
  rig.order('SMSG_MOVE_KNOCK_BACK', { kind: 'knockBack', ...pull }, pull);
  rig.run(2);
  expect(rig.self.x).toBeCloseTo(-17, 0);
  expect(rig.breaches).toEqual([]);
});

describe('steered by the server', () => {
  const charge = { start: at(0), splineId: 7, path: { durationMs: 1000, points: [at(20)] } };

  test('it reports the end of the spline', async () => {
    const rig = await enter({}, at(0));
    rig.tell('SMSG_MONSTER_MOVE', charge);
    rig.run(2);
    expect(rig.sent).toMatchObject([{ name: 'CMSG_MOVE_SPLINE_DONE', splineId: 7, position: at(20) }]);
  });

  test('it reports an order to stop as a spline of its own', async () => {
    const rig = await enter({}, at(0));
    rig.tell('SMSG_MONSTER_MOVE', charge);
    rig.run(0.5);
    rig.tell('SMSG_MONSTER_MOVE', { start: at(9), splineId: 8 });
    rig.run(2);
    expect(rig.sent).toMatchObject([{ name: 'CMSG_MOVE_SPLINE_DONE', splineId: 8, position: at(9) }]);
  });

  test('it heeds a root and a slow that want no ack', async () => {
    const rig = await enter({}, at(0));
    rig.tell('SMSG_SPLINE_SET_RUN_SPEED', { speed: 2 });
    rig.tell('SMSG_SPLINE_MOVE_ROOT');
    rig.mover.travelStraight([at(50)]);
    rig.run(1);
    expect(rig.sent).toEqual([]);
    rig.tell('SMSG_SPLINE_MOVE_UNROOT');
    rig.run(1);
    expect(rig.self.x).toBeCloseTo(2);
  });

  test('it lets go of its key when it loses control', async () => {
    const rig = await enter({}, at(0));
    rig.mover.travelStraight([at(50)]);
    rig.run(1);
    rig.tell('SMSG_CLIENT_CONTROL_UPDATE', { mayMove: false });
    rig.run(6);
    expect(rig.self.x).toBeCloseTo(7);
    expect(rig.breaches).toEqual([]);
  });
});
