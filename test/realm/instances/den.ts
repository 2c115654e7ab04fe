import { artOf } from '../../../harness/world/dungeon/denizens/arts.ts';
import { GameObjectType } from '../../../src/atlas/content.ts';
import { LiquidKind } from '../../../src/atlas/geometry.ts';
import { stepFrom } from '../../../src/atlas/space.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { addWall } from '../../support/worlds.ts';
import { Beast, landmarks, openArena } from '../arena.ts';

export const DEN = 36;
const Gate = { in: 9001, out: 9002 };
export const BOSS = 5;
export const Thing = { door: 9001, lever: 9002 };

const square = landmarks.townSquare;
/** So far north and west of where the way in leads. The den has the ground of the town, which is level. */
export const at = (north, west = 0) => ({
  map: DEN,
  x: Math.round(square.x) + north,
  y: Math.round(square.y) + west,
  z: square.z,
});
export const doorstep = { ...at(0), map: 0 };

export const spawnOf = (id, entry, place, more = {}) => ({
  ...{ id, entry, facing: 0, respawnSeconds: [7200, 7200], wanderYards: 0, patrol: [] },
  ...place,
  ...more,
});
export const guidOf = ({ id, entry }, kind = 'creature') => makeGuid(kind, id, entry);
export const link = (spawn, leader, ties) => ({
  ...{ spawn: spawn.id, leader: leader.id, helps: false, calls: false, follows: false, revives: false },
  ...ties,
});

function dig(world, { spawns = [], links = [], objects = [], arts = [], isFlooded = false }) {
  const { content } = world;
  const hunter = content.creatures.find(({ id }) => id === Beast.hunter);
  const made = arts.map((art, index) => artOf(art, 90_000 + index, { level: 16, minion: Beast.hunter }));
  content.maps.push({ id: DEN, name: 'The Den', kind: 'dungeon' });
  const ghostEntrance = { map: 0, x: doorstep.x, y: doorstep.y };
  content.instances.push({ id: DEN, players: 2, entrances: [Gate.in], bosses: [BOSS, 404], ghostEntrance });
  content.areaTriggers.push(
    { id: Gate.in, ...doorstep, radiusYards: 3, teleport: { ...at(0), facing: 0 } },
    { id: Gate.out, ...at(0), radiusYards: 3, teleport: { ...doorstep, facing: 0 } },
  );
  content.creatures.push({
    ...hunter,
    id: BOSS,
    name: 'Old Tooth',
    level: [20, 20],
    aggroYards: 0,
    mana: [900, 900],
  });
  content.spells.push(...made.map(({ spell }) => spell));
  content.creatureTactics.push({ id: BOSS, casts: made.map(({ cast }) => cast) });
  content.creatureSpawns.push(...spawns);
  content.creatureLinks.push(...links);
  content.gameObjects.push(
    { id: Thing.door, name: 'Gate', displayId: 1, type: GameObjectType.door, data: [], flags: 0x10 },
    { id: Thing.lever, name: 'Lever', displayId: 1, type: GameObjectType.button, data: [] },
  );
  content.gameObjectSpawns.push(...objects);
  const [home] = world.tiles;
  const den = { ...home, map: DEN, ground: { ...home.ground, placements: [] } };
  if (isFlooded) {
    const sheet = { row: 0, column: 0, rows: 128, columns: 128, levels: Float32Array.of(square.z + 0.3) };
    const liquid = { kinds: new Uint8Array(256).fill(LiquidKind.magma), ...sheet };
    den.ground.terrain = { ...home.ground.terrain, liquid };
  }
  world.tiles.push(den);
  for (const door of objects.filter(({ entry }) => entry === Thing.door)) {
    for (const facing of [Math.PI / 2, -Math.PI / 2]) {
      const pose = { ...stepFrom(door, facing, 4), facing };
      addWall({ models: world.models, tiles: [den] }, pose, { widthYards: 2 });
    }
  }
}

/** A dungeon for two, with what a test puts in it. */
export async function openDen({ characters = undefined, level = 20, ...contents } = {}) {
  const arena = await openArena({ characters, startLevel: level, alter: (world) => dig(world, contents) });
  const { stage } = arena;
  const put = (client, place) => {
    stage.teleport(client.account, place);
    arena.run(200);
  };
  return Object.assign(arena, {
    put,
    enter(client) {
      put(client, doorstep);
      client.ask('CMSG_AREATRIGGER', { trigger: Gate.in });
      arena.run(200);
      return arena.book(client.account).place.map === DEN;
    },
    leave: (client) => put(client, doorstep),
    /** Alda, Bren and so on, in one group. */
    party(...classes) {
      const clients = classes.map((className, i) => arena.join(className, ['Alda', 'Bren', 'Cora'][i]));
      stage.group(clients.map(({ account }) => account));
      return clients;
    },
    copies: () => arena.deeds('entered').map(({ instance }) => instance),
    fighters: () => stage.creaturesWith('Alda').flatMap(({ spawn, fights }) => (fights ? spawn : [])),
  });
}
