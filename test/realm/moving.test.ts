import { expect, test } from 'vitest';
import { distance, stepFrom } from '../../src/atlas/space.ts';
import { MovementFlag } from '../../src/protocol/constants/movement.ts';
import { guidKind } from '../../src/protocol/guid.ts';
import { PlayerField, UnitField } from '../../src/protocol/update-fields.ts';
import { addWall } from '../support/worlds.ts';
import { Beast, landmarks, openArena } from './arena.ts';

const WEB = 40_003;

test('an honest run is relayed to an onlooker, who is told nothing private', async () => {
  const arena = await openArena();
  const [alda, bren] = [arena.join(), arena.join('mage', 'Bren')];
  const goal = arena.ahead(alda, 10);
  alda.runTo(goal);
  expect(distance(arena.book().place, goal)).toBeLessThan(0.1);
  expect(distance(bren.last('MSG_MOVE_STOP').movement.position, goal)).toBeLessThan(0.1);
  expect(alda.all('MSG_MOVE_STOP')).toEqual([]);
  arena.stage.setHealth('Alda', 0.5);
  arena.run(50);
  const fields = [UnitField.health, UnitField.maxHealth, PlayerField.nextLevelExperience, UnitField.stats];
  expect(fields.map((field) => bren.field(field, alda.guid))).toEqual([50, 100, 0, 0]);
  expect(fields.map((field) => alda.field(field))).toEqual([30, 60, 400, 23]);
  expect(arena.broken()).toEqual([]);
});

test('things come into view within 100 yards and go out of it beyond; large updates are compressed', async () => {
  const arena = await openArena({
    alter({ content }) {
      content.gameObjects = [{ id: 9, name: 'Crate', displayId: 1, type: 5, data: [] }];
      content.gameObjectSpawns = [{ ...landmarks.start, id: 1, entry: 9, facing: 0, respawnSeconds: [0, 0] }];
    },
  });
  const alda = arena.join();
  expect([...alda.objects.keys()].map(guidKind)).toContain('gameObject');
  const [near, far] = [95, 110].map((yards) => arena.spawn(Beast.prey, arena.ahead(alda, yards)));
  expect([near, far].map((guid) => alda.objects.has(guid))).toEqual([true, false]);
  const back = arena.ahead(alda, -15);
  alda.runTo(arena.ahead(alda, 15));
  arena.run(4500);
  expect(alda.objects.has(far)).toBe(true);
  alda.runTo(back);
  arena.run(4500);
  expect([near, far].map((guid) => alda.objects.has(guid))).toEqual([false, false]);
  expect(Math.max(...alda.all('SMSG_UPDATE_OBJECT').map(({ bytes }) => bytes))).toBeLessThanOrEqual(100);
});

test('a client that speeds is caught', async () => {
  const arena = await openArena();
  const alda = arena.join();
  alda.runTo(arena.ahead(alda, 25), 10);
  expect(arena.realm.violations[0]).toMatchObject({ bot: 'Alda', rule: 'too_fast' });
});

test('a client that hovers is caught', async () => {
  const arena = await openArena();
  const alda = arena.join();
  alda.flags = MovementFlag.forward;
  alda.report('MSG_MOVE_START_FORWARD');
  for (let step = 0; step < 4; step++) {
    arena.run(500);
    alda.position = { ...stepFrom(alda.position, alda.facing, 3), z: alda.position.z + 1.5 };
    alda.report('MSG_MOVE_HEARTBEAT');
  }
  expect(arena.broken()).toContain('hovering');
});

test('a client that walks through a wall is caught', async () => {
  const arena = await openArena({
    alter(world) {
      const [start] = world.content.origins[0].starts;
      addWall(world, { ...stepFrom(start, start.facing, 5), facing: start.facing });
    },
  });
  const alda = arena.join();
  alda.runTo(arena.ahead(alda, 10));
  expect(arena.broken()).toContain('through_solid');
});

test('a client that skips an ack is caught', async () => {
  const arena = await openArena();
  arena.join().acks = false;
  arena.stage.applySpell('Alda', WEB);
  arena.run(4600);
  expect(arena.broken()).toEqual(['ack_missing']);
});

test('a teleport takes effect with its ack, and one to another map starts the view afresh', async () => {
  const arena = await openArena();
  const [alda, bren] = [arena.join(), arena.join('mage', 'Bren')];
  arena.stage.teleport('Alda', landmarks.graveyard);
  arena.run(50);
  expect(distance(arena.book().place, landmarks.graveyard)).toBeGreaterThan(5);
  arena.run(50);
  expect(arena.book().place).toEqual(landmarks.graveyard);
  arena.stage.teleport('Alda', { map: 1, x: 0, y: 0, z: 0 });
  arena.run(200);
  expect(alda.last('SMSG_NEW_WORLD').map).toBe(1);
  expect([alda.objects.has(alda.guid), alda.objects.has(bren.guid), bren.objects.has(alda.guid)]).toEqual([
    true,
    false,
    false,
  ]);
  expect([arena.book().place.map, arena.broken()]).toEqual([1, []]);
});
