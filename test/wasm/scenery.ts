import { Atlas } from '../../src/atlas/atlas.ts';
import { emptyContent } from '../../src/atlas/content.ts';
import { LiquidKind } from '../../src/atlas/geometry.ts';
import { bearing, flatDistance, gridEdge, TILE_YARDS } from '../../src/atlas/space.ts';
import { BodyMode, Physics } from '../../wasm/physics.ts';

export const CELL = TILE_YARDS / 128;
export const RUN = 7;
export const SWIM = 4.722222;
export const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);

/** Two triangles; the corners go round. */
export const quad = (a, b, c, d) => [a, b, c, a, c, d].flat();

export function box([x0, x1], [y0, y1], [z0, z1]) {
  const ring = (z) => [
    [x0, y0, z],
    [x1, y0, z],
    [x1, y1, z],
    [x0, y1, z],
  ];
  const [low, high] = [ring(z0), ring(z1)];
  const sides = low.flatMap((_, i) => quad(low[i], low[(i + 1) % 4], high[(i + 1) % 4], high[i]));
  return [...quad(...low), ...quad(...high), ...sides];
}

/** A sheet that rises along x. */
export const ramp = ([x0, x1], [y0, y1], [z0, z1]) =>
  quad([x0, y0, z0], [x1, y0, z1], [x1, y1, z1], [x0, y1, z0]);

function terrainOf(gridX, gridY, { height, water, isHole }) {
  const at = (row, column) => [gridEdge(gridX) - row * CELL, gridEdge(gridY) - column * CELL];
  const sample = (side, offset) =>
    Array.from({ length: side * side }, (_, i) =>
      height(...at(Math.floor(i / side) + offset, (i % side) + offset)),
    );
  const holes = new Uint16Array(isHole ? 256 : 0);
  for (let row = 0; isHole && row < 64; row++) {
    for (let column = 0; column < 64; column++) {
      if (!isHole(...at(2 * row + 1, 2 * column + 1))) continue;
      holes[(row >> 2) * 16 + (column >> 2)] |= 1 << (4 * (row % 4) + (column % 4));
    }
  }
  const kinds = new Uint8Array(256).fill(LiquidKind.water);
  const liquid = { kinds, row: 0, column: 0, rows: 128, columns: 128, levels: Float32Array.of(water) };
  const heights = Float32Array.from([...sample(129, 0), ...sample(128, 0.5)]);
  return { heights, base: 0, scale: 1, holes, liquid: water === undefined ? undefined : liquid };
}

export const atlasOf = (tiles, models = []) => Atlas.inMemory({ content: emptyContent(), models, tiles });

/** The four tiles that meet at the origin of map 0, so that every scene lies across tile borders. */
export function scene({ height = () => 0, water, isHole, solids = [], turn = 0 } = {}) {
  const vertices = Float32Array.from(solids.flat());
  const model = { vertices, triangles: Uint32Array.from({ length: vertices.length / 3 }, (_, i) => i) };
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const placements = [
    { model: 0, basis: [cos, -sin, 0, sin, cos, 0, 0, 0, 1], origin: { x: 0, y: 0, z: 0 } },
  ];
  const tiles = [31, 32].flatMap((gridX) =>
    [31, 32].map((gridY) => {
      const terrain = height ? terrainOf(gridX, gridY, { height, water, isHole }) : undefined;
      return { map: 0, gridX, gridY, ground: { terrain, placements } };
    }),
  );
  return atlasOf(tiles, [model]);
}

export const stateOf = ({ x, y, z, mode, blocked }) => ({ x, y, z, mode, blocked });

/** A body placed in a scene. `run` steps it and returns its state after each frame. */
export async function enter(scenery, [x, y, z], controls = {}) {
  const physics = await Physics.load(scene(scenery));
  const body = physics.createBody();
  body.place({ map: 0, x, y, z });
  Object.assign(body, controls);
  const run = (frames) =>
    Array.from({ length: frames }, () => {
      physics.step();
      return stateOf(body);
    });
  return { physics, body, run };
}

/** The modes of a trace, with repeats left out. */
export const modesOf = (trace) =>
  trace
    .filter(({ mode }, i) => mode !== trace[i - 1]?.mode)
    .map(({ mode }) => Object.keys(BodyMode).find((name) => BodyMode[name] === mode));

/** Steers from corner to corner, for at most thrice the time that each leg should take. */
export function follow(physics, body, map, points) {
  body.place({ map, ...points[0] });
  body.speed = 0;
  physics.step();
  const trace = [stateOf(body)];
  for (const corner of points.slice(1)) {
    let frames = 40 + (3 * flatDistance(body, corner)) / (RUN * 0.05);
    while (flatDistance(body, corner) > 0.3 && frames-- > 0) {
      body.facing = bearing(body, corner);
      body.speed = body.mode === BodyMode.swimming ? SWIM : RUN;
      physics.step();
      trace.push(stateOf(body));
    }
  }
  body.speed = 0;
  return trace;
}

/** A navmesh only roughly follows the ground, and a swimmer may be above its goal. */
export const isAt = (body, point, yards = 0.5) =>
  flatDistance(body, point) < yards && (Math.abs(body.z - point.z) < 2 || body.mode === BodyMode.swimming);

/** vMaNGOS's wall-climbing check, between any two frames up to a heartbeat apart. */
export const illegalClimbs = (trace) =>
  trace.filter((to, i) =>
    trace.slice(Math.max(0, i - 10), i).some((from) => {
      const [yards, rise] = [flatDistance(from, to), to.z - from.z];
      const isWalking = from.mode === BodyMode.grounded && to.mode === BodyMode.grounded;
      return isWalking && yards >= 0.5 && rise >= 1 && Math.atan2(rise, yards) > 1;
    }),
  );
