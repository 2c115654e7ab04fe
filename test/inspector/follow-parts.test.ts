import { Matrix4, Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { buildingModel } from '../../harness/world/zone/building.ts';
import { LiquidKind } from '../../src/atlas/geometry.ts';
import { ChaseCamera } from '../../src/inspector/follow/chase-camera.ts';
import { Motion } from '../../src/inspector/follow/motion.ts';
import { isCutAway } from '../../src/inspector/follow/world/cutaway.ts';
import { Obstacle } from '../../src/inspector/follow/world/obstacle.ts';
import { Shape } from '../../src/inspector/follow/world/shape.ts';
import { patchOf } from '../../src/inspector/follow/world/terrain-patch.ts';
import { between, seededRandom } from '../../src/runtime/random.ts';

describe('motion', () => {
  const seen = (nowMs, x, map = 0) => ({
    ...{ nowMs, map, self: '1', objects: {} },
    units: { 1: { kind: 'player', x, y: 0, z: 0, facing: 0 } },
  });

  test.each([1, 10])(
    'at %i times speed a runner is drawn at a steady pace, and rests where it is paused',
    (speed) => {
      const motion = new Motion();
      const drawn = [];
      for (let wallMs = 0; wallMs <= 2000; wallMs += 20) {
        if (wallMs % 100 === 0) motion.hear(seen(speed * wallMs, 0.007 * speed * wallMs), wallMs);
        motion.advance(wallMs);
        drawn.push(motion.glides.get('1').x);
      }
      for (let frame = 50; frame < drawn.length; frame++)
        expect((drawn[frame] - drawn[frame - 1]) / (0.14 * speed)).toBeCloseTo(1, 1);
      expect(motion.advance(2200)).toBe(false);
      expect(motion.glides.get('1').x).toBeCloseTo(14 * speed);
      expect(motion.nowMs).toBe(2000 * speed);
    },
  );

  test.each([
    ['a seek back', seen(4000, 1)],
    ['a teleport', seen(5100, 300)],
    ['another map', seen(5100, 1, 36)],
  ])('nothing glides through %s', (_, next) => {
    const motion = new Motion();
    motion.hear(seen(5000, 0), 0);
    expect(motion.hear(next, 100)).toBe(true);
    expect(motion.glides.get('1').x).toBe(next.units[1].x);
  });
});

describe('the camera', () => {
  const house = new Obstacle(new Shape(buildingModel()).geometry, new Matrix4());
  const hillAt = ({ x, y }) => 1.2 * Math.max(0, Math.hypot(x, y) - 22);
  const land = {
    hits: (from, direction, yards) =>
      house
        .hits(new Ray(new Vector3().copy(from), new Vector3().copy(direction)), yards)
        .sort((a, b) => a.yards - b.yards),
    terrainAt: (at) => ({ z: hillAt(at), isHole: false }),
  };

  test('sees the bot from above the ground in every frame, in a house, beside it and on a hill', () => {
    const random = seededRandom(1, 'camera');
    const camera = new ChaseCamera();
    for (let trial = 0; trial < 300; trial++) {
      const at = { x: between(random, -28, 28), y: between(random, -24, 24) };
      const isInside = Math.abs(at.x) < 14 && Math.abs(at.y) < 9;
      const bot = { ...at, z: isInside ? 0.2 : hillAt(at), facing: between(random, 0, 6.28), isMoving: true };
      camera.orbit(between(random, -3, 3), between(random, -0.8, 0.6));
      camera.zoom(between(random, 0.5, 1.9));
      for (const passedMs of [16, 100, Number.POSITIVE_INFINITY]) {
        camera.follow({ bot, isCalm: false }, land, passedMs);
        const eye = camera.lens.position;
        const head = new Vector3(bot.x, bot.y, bot.z + 1.8);
        const crossed = land.hits(head, eye.clone().sub(head).normalize(), eye.distanceTo(head));
        expect(crossed.filter((hit) => !isCutAway(camera.cutaway, hit.at, hit.isFloor))).toEqual([]);
        expect(eye.z).toBeGreaterThan(hillAt(eye));
      }
    }
  });

  test('looks into a room from outside it, with the floor above cut away', () => {
    const camera = new ChaseCamera();
    const shot = { bot: { x: -7, y: 0, z: 0.2, facing: 0, isMoving: false }, isCalm: false };
    camera.follow(shot, land, Number.POSITIVE_INFINITY);
    expect(camera.lens.position.distanceTo(shot.bot)).toBeGreaterThan(14);
    expect(isCutAway(camera.cutaway, { x: -7, y: 0, z: 5.2 }, true)).toBe(true);
    expect(isCutAway(camera.cutaway, { x: -12, y: 3, z: 0.2 }, true)).toBe(false);
    expect(camera.follow(shot, land, 16)).toBe(false);
  });
});

test('terrain has its holes, and liquid only where that is above the ground', () => {
  const holes = new Uint16Array(256);
  holes[0] = 1;
  const kinds = new Uint8Array(256).fill(LiquidKind.magma);
  const liquid = { kinds, row: 4, column: 4, rows: 1, columns: 3, levels: Float32Array.of(11, 9, 11) };
  const terrain = { heights: new Uint8Array(), base: 10, scale: 1, holes, liquid };
  const patch = patchOf({ terrain, gridX: 32, gridY: 32 }, 0, 0);
  const triangles = (geometry) => geometry.attributes.position.count / 3;
  expect(triangles(patch.terrain)).toBe(4 * (16 * 16 - 4));
  expect(triangles(patch.lava)).toBe(2 * 2);
  expect(patch.water).toBeUndefined();
});
