import { MovementReferee } from '../../harness/realm/referee/movement-referee.ts';
import { Solids } from '../../harness/realm/referee/solids.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { emptyContent } from '../../src/atlas/content.ts';
import { TILE_YARDS } from '../../src/atlas/space.ts';

const CELL_YARDS = TILE_YARDS / 128;

/** The tile whose x and y run from 0 to 533. */
const GRID = 31;

const CUBE = {
  vertices: Float32Array.from([0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => [n & 1, (n >> 1) & 1, n >> 2])),
  triangles: Uint32Array.from(
    ['0231', '4576', '0154', '2673', '0462', '1375'].flatMap(([a, b, c, d]) =>
      [a, b, c, a, c, d].map(Number),
    ),
  ),
};

/** A block from its lowest corner, turned about that corner. */
export function block([x, y, z], [long, wide, high], turn = 0) {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return {
    model: 0,
    basis: [cos * long, -sin * wide, 0, sin * long, cos * wide, 0, 0, 0, high],
    origin: { x, y, z },
  };
}

/** One tile: terrain from a function of x and y, blocks on it, and water up to a level. */
export function course({
  height = (_x, _y) => 0,
  blocks = [],
  water = undefined,
  holes = new Uint16Array(),
} = {}) {
  const samples = (side, offset) =>
    Array.from({ length: side * side }, (_, n) =>
      height(
        TILE_YARDS - (Math.floor(n / side) + offset) * CELL_YARDS,
        TILE_YARDS - ((n % side) + offset) * CELL_YARDS,
      ),
    );
  const kinds = new Uint8Array(256).fill(8);
  const terrain = {
    heights: Float32Array.from([...samples(129, 0), ...samples(128, 0.5)]),
    base: 0,
    scale: 1,
    holes,
    liquid:
      water === undefined
        ? undefined
        : { kinds, row: 0, column: 0, rows: 128, columns: 128, levels: Float32Array.of(water) },
  };
  const tile = { map: 0, gridX: GRID, gridY: GRID, ground: { terrain, placements: blocks } };
  return Atlas.inMemory({ content: emptyContent(), models: [CUBE], tiles: [tile] });
}

/** A scripted client in front of a referee. Each packet is the last one with some changes. */
export class Runner {
  breaches = [];
  nowMs = 0;
  state = { flags: 0, timeMs: 1000, x: 100, y: 100, z: 0, facing: 0, fallTimeMs: 0, jump: undefined };

  constructor(atlas, start = {}) {
    Object.assign(this.state, start);
    const place = { map: 0, ...this.movement().position };
    this.referee = new MovementReferee(new Solids(atlas), place, 0, (rule) => this.breaches.push(rule));
  }

  movement(changes = {}) {
    const { x, y, z, ...rest } = Object.assign(this.state, changes);
    return { ...rest, position: { x, y, z } };
  }

  wait(ms) {
    this.nowMs += ms;
    this.state.timeMs += ms;
    this.referee.tick(this.nowMs);
    return this;
  }

  send(name, changes = {}) {
    this.taken = this.referee.move(`MSG_MOVE_${name}`, this.movement(changes), this.nowMs);
    return this;
  }

  start() {
    return this.send('START_FORWARD', { flags: this.state.flags | 1 });
  }

  beat(changes = {}) {
    return this.wait(500).send('HEARTBEAT', changes);
  }

  run(beats, speed = 7) {
    for (let n = 0; n < beats; n++) this.beat({ x: this.state.x + speed / 2 });
    return this;
  }

  order(order) {
    this.counter = this.referee.order(order, this.nowMs);
    return this;
  }

  ack(name, changes = {}, fields = {}) {
    const message = { counter: this.counter, movement: this.movement(changes), ...fields };
    this.taken = this.referee.ack(name, message, this.nowMs);
    return this;
  }
}
