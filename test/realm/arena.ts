import { pack, unpack } from 'msgpackr';
import { Realm } from '../../harness/realm/realm.ts';
import { Bystander, creatureId } from '../../harness/world/content/creatures.ts';
import { Faction } from '../../harness/world/content/factions.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { ClassId } from '../../src/atlas/classes.ts';
import { stepFrom } from '../../src/atlas/space.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import { MemoryNetwork } from '../../src/runtime/memory-network.ts';
import { seededRandom, seededSecrets } from '../../src/runtime/random.ts';
import { Physics } from '../../wasm/physics.ts';
import { RawClient } from '../support/raw-client.ts';
import { worldSource, zoneLayout } from '../support/worlds.ts';

export const landmarks = zoneLayout(1);
export const JUNK = { id: 70_001, stackSize: 5 };
export const POUCH = 70_002;

/** Creatures whose figures the tests can count on. */
export const Beast = { prey: 1, hunter: 2, dummy: 3, hexer: 4 };

/** An item that is nothing but what it is said to be. */
export const item = (traits) => ({
  ...{
    name: 'Thing',
    displayId: 1,
    class: 15,
    subclass: 0,
    quality: 1,
    inventoryType: 0,
    level: 1,
    requiredLevel: 0,
  },
  ...{ stackSize: 1, maxCount: 0, bagSlots: 0, buyCopper: 0, sellCopper: 0 },
  ...{ damage: [0, 0], swingMs: 0, armor: 0, attributes: {} },
  ...traits,
});

function addBeasts({ content }) {
  const model = content.creatures.find(({ id }) => id === creatureId('grazer', 1));
  const drop = { id: JUNK.id, reference: false, percent: 100, group: 0, count: [3, 3], questOnly: false };
  const hostile = {
    ...model,
    factionTemplate: Faction.monster,
    aggroYards: 18,
    health: [5000, 5000],
    damage: [1, 1],
  };
  content.creatures.push(
    { ...model, id: Beast.prey, health: [10, 10], damage: [1, 1], copper: [7, 7], loot: Beast.prey },
    { ...hostile, id: Beast.hunter },
    { ...model, id: Beast.dummy, health: [5000, 5000], damage: [1, 1] },
    { ...hostile, id: Beast.hexer, mana: [500, 500], spells: [40_002] },
  );
  content.creatureLoot.push({ id: Beast.prey, drops: [drop] });
  content.items.push(item(JUNK), item({ id: POUCH, class: 1, inventoryType: 18, bagSlots: 4 }));
}

export function memoryStore() {
  const records = new Map();
  const store = {
    writes: 0,
    load: () => [...records.values()].reverse().map((bytes) => unpack(bytes)),
    put(record) {
      store.writes++;
      records.set(record.id, Buffer.from(pack(record)));
    },
    delete: (id) => records.delete(id),
  };
  return store;
}

const source = await worldSource(1);

/** Copying every table would take longer than most tests do. */
function clonedOnReading(content) {
  return new Proxy({}, { get: (copies, table) => (copies[table] ??= structuredClone(content[table])) });
}

/** A realm on a generated zone, by default emptied of all but its spirit healer. */
export async function openArena({
  startLevel,
  seed = 1,
  populated = false,
  alter = (_world) => {},
  ...options
} = {}) {
  const world = {
    ...source,
    content: clonedOnReading(source.content),
    models: [...source.models],
    tiles: source.tiles.map((tile) => ({
      ...tile,
      ground: { ...tile.ground, placements: [...tile.ground.placements] },
    })),
  };
  const { content } = world;
  if (!populated)
    content.creatureSpawns = content.creatureSpawns.filter(({ entry }) => entry === Bystander.spiritHealer);
  addBeasts(world);
  alter(world);
  const atlas = Atlas.inMemory({ ...world, content: { ...source.content, ...world.content } });
  const network = new MemoryNetwork();
  const secrets = seededSecrets(seededRandom(seed, 'secrets'));
  const deeds = [];
  const address = { host: 'realm', port: 3724 };
  const realm = await Realm.start({
    atlas,
    network,
    address,
    seed,
    secrets,
    startLevel,
    ...options,
    onDeed: (deed) => deeds.push(deed),
  });
  const clients = [];
  const arena = {
    realm,
    stage: realm.stage,
    atlas,
    network,
    secrets,
    physics: await Physics.load(atlas),
    nowMs: 0,
    run(ms) {
      for (let left = ms; left > 0; left -= FRAME_MS) {
        arena.nowMs += FRAME_MS;
        realm.frame();
        for (const client of clients) client.frame();
      }
    },
    runUntil(isDone, limitMs = 120_000) {
      const deadlineMs = arena.nowMs + limitMs;
      while (!isDone()) {
        if (arena.nowMs >= deadlineMs) throw new Error(`still waiting after ${limitMs} ms for ${isDone}`);
        arena.run(FRAME_MS);
      }
    },
    connect(account) {
      clients.push(new RawClient(arena, account));
      return clients.at(-1).connect(address);
    },
    /** A character in the world, on an account of the same name. */
    join(className = 'warrior', name = 'Alda') {
      const client = arena.connect(name).authenticate();
      client.create(name, ClassId[className]);
      return client.logIn();
    },
    /** On the ground, so far in front of a client. */
    ahead(client, yards, turn = 0) {
      const point = stepFrom(client.position, client.facing + turn, yards);
      return { ...point, map: 0, z: arena.physics.floorAt(0, { ...point, z: point.z + 50 }) };
    },
    spawn(entry, place, habits = {}) {
      const guid = realm.stage.spawn(entry, place, habits);
      arena.run(FRAME_MS);
      return guid;
    },
    book: (name = 'Alda') => realm.books().find((book) => book.name === name),
    deeds: (kind) => deeds.filter((deed) => deed.kind === kind),
    broken: () => [...new Set(realm.violations.map(({ rule }) => rule))],
  };
  return arena;
}
