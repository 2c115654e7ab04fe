import { pack, unpack } from 'msgpackr';
import { describe, expect, test } from 'vitest';
import { servant } from '../../harness/world/content/townsfolk.ts';
import { boxModel } from '../../harness/world/zone/shapes.ts';
import { distance, pointOf } from '../../src/atlas/space.ts';
import { MovementFlag, TaxiReply } from '../../src/protocol/constants/movement.ts';
import { NpcFlag, UnitFlag } from '../../src/protocol/constants/objects.ts';
import { makeGuid } from '../../src/protocol/guid.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { landmarks, openArena } from '../realm/arena.ts';

const { start, graveyard } = landmarks;
const MASTER = 9;
const LIFT = { entry: 80, spawn: 8 };
const PLATFORM = makeGuid('transport', LIFT.spawn, LIFT.entry);
const aloft = ({ map, x, y, z }) => ({ map, x, y, z: z + 160 });
const NODES = [start, aloft(start), graveyard].map((place, i) => ({
  ...place,
  id: i + 1,
  name: '',
  teams: ['alliance'],
}));

function addTransit({ content }) {
  content.creatures.push(servant(MASTER, 'Keeper', NpcFlag.flightMaster));
  content.taxiNodes = NODES;
  content.taxiPaths = [
    { id: 1, from: 1, to: 2, copper: 30, points: [start, aloft(start)] },
    { id: 2, from: 2, to: 3, copper: 50, points: [aloft(start), aloft(graveyard), graveyard] },
    { id: 3, from: 2, to: 1, copper: 0, points: [aloft(start), start] },
  ];
  // Level with the start for 10 s, and 30 yards above it from 15 s to 25 s.
  const frames = [0, 10, 15, 25, 30].map((seconds, i) => ({
    atMs: 1000 * seconds,
    x: 0,
    y: 0,
    z: i === 2 || i === 3 ? 30 : 0,
  }));
  content.lifts = [{ id: LIFT.entry, frames, deck: boxModel(4, 4, 0.2) }];
  content.gameObjectSpawns = [
    { ...start, id: LIFT.spawn, entry: LIFT.entry, facing: 0, respawnSeconds: [0, 0] },
  ];
  const teleport = { ...graveyard, facing: 0, condition: { kind: 'level', range: [5, 60] } };
  content.areaTriggers = [{ ...start, id: 4, radiusYards: 3, teleport }];
}

function memoryStore() {
  const records = new Map();
  return {
    load: () => [...records.values()].map((bytes) => unpack(bytes)),
    put: (record) => records.set(record.id, Buffer.from(pack(record))),
  };
}

async function atStart(options = {}) {
  const arena = await openArena({ alter: addTransit, ...options });
  const alda = arena.join();
  arena.stage.teleport('Alda', start);
  arena.run(600);
  return { arena, alda, npc: arena.spawn(MASTER, start) };
}

describe('flights', () => {
  async function inFlight(options) {
    const { arena, alda, npc } = await atStart(options);
    arena.stage.teachFlightPoints('Alda', [1, 2, 3]);
    arena.stage.setMoney('Alda', 100);
    alda.ask('CMSG_ACTIVATETAXIEXPRESS', { npc, copper: 0, nodes: [1, 2, 3] });
    arena.run(2000);
    return { arena, alda };
  }

  test('a point is learnt at the first asking, and listed at the second', async () => {
    const { alda, npc } = await atStart();
    alda.ask('CMSG_TAXINODE_STATUS_QUERY', { npc });
    alda.ask('CMSG_TAXIQUERYAVAILABLENODES', { npc });
    expect(alda.all('SMSG_TAXINODE_STATUS').map(({ known }) => known)).toEqual([false, true]);
    expect(alda.all('SMSG_SHOWTAXINODES')).toEqual([]);
    alda.ask('CMSG_TAXIQUERYAVAILABLENODES', { npc });
    expect(alda.last('SMSG_SHOWTAXINODES')).toMatchObject({ node: 1, knownMask: [1, 0, 0, 0, 0, 0, 0, 0] });
  });

  test('are refused without the points, the way or the whole fare', async () => {
    const { arena, alda, npc } = await atStart();
    const answerTo = (nodes) => {
      alda.ask('CMSG_ACTIVATETAXIEXPRESS', { npc, copper: 0, nodes });
      return alda.last('SMSG_ACTIVATETAXIREPLY').result;
    };
    arena.stage.setMoney('Alda', 79);
    expect(answerTo([1, 2])).toBe(TaxiReply.notVisited);
    expect(arena.broken()).toEqual(['unknown_flight_point']);
    arena.stage.teachFlightPoints('Alda', [1, 2, 3]);
    expect(answerTo([2, 3])).toBe(TaxiReply.tooFarAway);
    expect(answerTo([1, 3])).toBe(TaxiReply.serverError);
    expect(answerTo([1, 2, 1, 2])).toBe(TaxiReply.serverError);
    expect(answerTo([])).toBe(TaxiReply.noSuchPath);
    expect(answerTo([1, 2, 3])).toBe(TaxiReply.notEnoughMoney);
    expect(arena.book()).toMatchObject({ copper: 79, carriedBy: undefined });
  });

  test('each hop is paid for as it begins, and the last ends at its point', async () => {
    const { arena, alda } = await inFlight();
    expect(arena.book()).toMatchObject({
      copper: 70,
      carriedBy: 'flight',
      place: { z: expect.closeTo(start.z + 64, -1) },
    });
    expect(alda.field(UnitField.flags) & UnitFlag.onTaxi).not.toBe(0);
    arena.runUntil(() => arena.book().flights === 1);
    arena.run(500);
    expect(arena.book()).toMatchObject({ copper: 20, carriedBy: undefined });
    expect(distance(arena.book().place, graveyard)).toBeLessThan(0.1);
    expect(alda.field(UnitField.flags) & UnitFlag.onTaxi).toBe(0);
    expect(arena.broken()).toEqual([]);
  });

  test('a logout is instant, and the flight goes on at the next login, also on a new realm', async () => {
    const characters = memoryStore();
    const { arena, alda } = await inFlight({ characters });
    alda.ask('CMSG_LOGOUT_REQUEST');
    arena.run(10_000);
    const { place, online } = arena.book();
    expect([online, place.z < start.z + 100]).toEqual([false, true]);
    arena.realm.close();

    const after = await openArena({ alter: addTransit, characters });
    after.connect('Alda').authenticate().logIn();
    expect(distance(after.book().place, place)).toBeLessThan(10);
    after.runUntil(() => after.book().flights === 1);
    expect(after.book()).toMatchObject({ copper: 20, flightPoints: [1, 2, 3] });
    expect(after.broken()).toEqual([]);
  });
});

describe('a deck', () => {
  const ON_DECK = { x: 0, y: 0, z: 0.2 };
  const stand = (alda, position = ON_DECK, guid = PLATFORM, name = 'MSG_MOVE_HEARTBEAT', flags = 0) =>
    alda.ask(name, {
      movement: alda.movement({
        flags: flags | MovementFlag.onTransport,
        transport: { guid, position, facing: 0 },
      }),
    });

  test('carries whoever says that it stands on it, through a logout and on to a new realm', async () => {
    const characters = memoryStore();
    const { arena, alda } = await atStart({ characters });
    stand(alda);
    arena.run(16_000);
    expect(arena.book()).toMatchObject({ carriedBy: 'lift', place: { z: expect.closeTo(start.z + 30.2) } });
    expect(arena.broken()).toEqual([]);
    arena.realm.close();

    const after = await openArena({ alter: addTransit, characters });
    const again = after.connect('Alda').authenticate().logIn();
    const blocks = again
      .all('SMSG_UPDATE_OBJECT')
      .concat(again.all('SMSG_COMPRESSED_UPDATE_OBJECT'))
      .flatMap(({ blocks }) => blocks);
    expect(blocks.find(({ living }) => living).living.transport.guid).toBe(PLATFORM);
    expect(after.book().place.z).toBeCloseTo(start.z + 0.2);
  });

  test('cannot be boarded while it is elsewhere, or left in mid-air', async () => {
    const { arena, alda } = await atStart();
    arena.run(16_000);
    stand(alda);
    expect(arena.realm.violations.map(({ rule }) => rule)).toEqual(['teleported']);
    alda.ask('MSG_MOVE_HEARTBEAT', { movement: alda.movement({ position: pointOf(start) }) });
    expect(arena.realm.violations.map(({ rule }) => rule)).toEqual(['teleported', 'teleported']);
  });

  test('holds nobody up beyond its edge', async () => {
    const { arena, alda } = await atStart();
    stand(alda, ON_DECK, PLATFORM, 'MSG_MOVE_START_FORWARD', MovementFlag.forward);
    arena.run(450);
    stand(alda, { ...ON_DECK, x: 3 }, PLATFORM, 'MSG_MOVE_STOP');
    expect(arena.broken()).toEqual(['hovering']);
  });

  test('that the client was never shown is refused', async () => {
    const { arena, alda } = await atStart();
    stand(alda, ON_DECK, makeGuid('ship', 1));
    expect([arena.broken(), arena.book().carriedBy]).toEqual([['not_on_transport'], undefined]);
  });

  test('is left by a teleport', async () => {
    const { arena, alda } = await atStart();
    stand(alda);
    arena.stage.teleport('Alda', graveyard);
    arena.run(16_000);
    expect(distance(arena.book().place, graveyard)).toBeLessThan(0.1);
    expect(arena.deeds('disembarked')).toHaveLength(1);
  });

  test('excuses a wait beside it for one round, and no longer', async () => {
    const { arena } = await atStart();
    arena.run(140_000);
    expect(arena.book().stalledSeconds).toBe(0);
    arena.run(20_000);
    expect(arena.book().stalledSeconds).toBeGreaterThan(120);
  });
});

test('a portal takes whoever is in it and meets its condition', async () => {
  const { arena, alda } = await atStart();
  alda.ask('CMSG_AREATRIGGER', { trigger: 4 });
  expect(arena.deeds('portalRefused')).toHaveLength(1);
  arena.stage.setLevel('Alda', 5);
  alda.ask('CMSG_AREATRIGGER', { trigger: 4 });
  arena.run(200);
  expect(distance(arena.book().place, graveyard)).toBeLessThan(0.1);
  expect(arena.broken()).toEqual([]);
  alda.ask('CMSG_AREATRIGGER', { trigger: 4 });
  expect(arena.broken()).toEqual(['far_from_trigger']);
});
