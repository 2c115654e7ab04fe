import { expect, test } from 'vitest';
import { distance, flatDistance } from '../../src/atlas/space.ts';
import { VictimState } from '../../src/protocol/constants/combat.ts';
import { DynamicFlag, UnitFlag } from '../../src/protocol/constants/objects.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, landmarks, openArena } from './arena.ts';

const blowsBy = (client, guid) =>
  client.all('SMSG_ATTACKERSTATEUPDATE').filter(({ attacker }) => attacker === guid);
const attackersOf = (client) => client.all('SMSG_AI_REACTION').map(({ guid }) => guid);

test('swings come at the pace of the weapon, build rage and are returned', async () => {
  const arena = await openArena();
  const alda = arena.join();
  const target = arena.spawn(Beast.dummy, arena.ahead(alda, 4));
  alda.ask('CMSG_ATTACKSWING', { target });
  arena.run(20_000);
  const times = blowsBy(alda, alda.guid).map(({ atMs }) => atMs);
  expect(new Set(times.slice(1).map((atMs, i) => atMs - times[i]))).toEqual(new Set([1900]));
  expect(blowsBy(alda, target)).toHaveLength(10);
  expect(alda.field(UnitField.power + 1)).toBeGreaterThan(100);
  expect(alda.field(UnitField.flags) & UnitFlag.inCombat).not.toBe(0);
  expect(alda.field(UnitField.health, target)).toBe(99);
});

test('a swing needs five yards and the front third; only bad facing is reported, and once', async () => {
  const arena = await openArena();
  const alda = arena.join();
  alda.ask('CMSG_ATTACKSWING', { target: arena.spawn(Beast.dummy, arena.ahead(alda, 5.5)) });
  arena.run(1000);
  const aside = arena.ahead(alda, 3, 1.1);
  alda.ask('CMSG_ATTACKSWING', { target: arena.spawn(Beast.dummy, aside) });
  arena.run(1000);
  expect(arena.deeds('swingError').map(({ reason }) => reason)).toEqual(['outOfRange', 'badFacing']);
  expect(alda.heard.filter(({ name }) => /ATTACKSWING|ATTACKERSTATE/.test(name))).toHaveLength(1);
  alda.face(aside);
  arena.run(200);
  expect(blowsBy(alda, alda.guid)).toHaveLength(1);
  expect([arena.book().refusals, arena.broken()]).toEqual([2, []]);
});

test('a hostile creature attacks within its radius, runs up, and brings its neighbour', async () => {
  const arena = await openArena();
  const alda = arena.join();
  const [far, neighbour] = [19, 24].map((yards) => arena.spawn(Beast.hunter, arena.ahead(alda, yards)));
  arena.spawn(Beast.dummy, arena.ahead(alda, 4, 2));
  arena.run(3000);
  expect(attackersOf(alda)).toEqual([]);
  alda.runTo(arena.ahead(alda, 2));
  arena.run(6000);
  expect(attackersOf(alda)).toEqual([far, neighbour]);
  expect(distance(arena.stage.placeOf(far), alda.position)).toBeCloseTo(3, 0);
  expect(blowsBy(alda, neighbour).length).toBeGreaterThan(0);
});

test('each level over a creature takes a yard from its radius, and a floor hides', async () => {
  const arena = await openArena({ startLevel: 6 });
  const [alda, bren] = [arena.join(), arena.join('mage', 'Bren')];
  arena.stage.teleport('Bren', landmarks.groundFloor);
  arena.run(200);
  arena.spawn(Beast.hunter, landmarks.upperFloor);
  arena.spawn(Beast.hunter, arena.ahead(alda, 14, 3));
  const near = arena.spawn(Beast.hunter, arena.ahead(alda, 12));
  arena.run(3000);
  expect([attackersOf(alda), bren.field(UnitField.flags) & UnitFlag.inCombat]).toEqual([[near], 0]);
});

test('a creature turns to whoever threatens it more', async () => {
  const arena = await openArena();
  const [alda, bren] = [arena.join(), arena.join('warrior', 'Bren')];
  const target = arena.spawn(Beast.dummy, arena.ahead(alda, 3));
  arena.stage.setOn(target, 'Alda');
  arena.run(1000);
  bren.ask('CMSG_ATTACKSWING', { target });
  arena.run(8000);
  const victims = alda.all('SMSG_ATTACKSTART').filter(({ attacker }) => attacker === target);
  expect(victims.map(({ victim }) => victim)).toEqual([alda.guid, bren.guid]);
});

test('a creature that is outrun gives up after 15 seconds, goes home and heals', async () => {
  const arena = await openArena({
    alter: ({ content }) =>
      Object.assign(
        content.creatures.find(({ id }) => id === Beast.dummy),
        { runSpeed: 1 },
      ),
  });
  const alda = arena.join();
  const home = arena.ahead(alda, -10);
  const beast = arena.spawn(Beast.dummy, home);
  arena.stage.setHealth(beast, 0.5);
  arena.stage.setOn(beast, 'Alda');
  const startMs = arena.nowMs;
  alda.runTo(arena.ahead(alda, 25));
  arena.runUntil(() => alda.last('SMSG_CANCEL_COMBAT'));
  expect(arena.nowMs - startMs).toBeCloseTo(15_000, -3);
  arena.run(20_000);
  expect(flatDistance(arena.stage.placeOf(beast), home)).toBeLessThan(0.5);
  expect(alda.field(UnitField.health, beast)).toBe(100);
});

test('a creature that cannot reach its victim evades, and gives up after ten seconds', async () => {
  const arena = await openArena();
  const alda = arena.join();
  arena.stage.teleport('Alda', landmarks.mesaTop);
  arena.run(200);
  const beast = arena.spawn(Beast.dummy, arena.ahead(alda, 45));
  arena.stage.setOn(beast, 'Alda');
  arena.run(9500);
  expect(alda.last('SMSG_CANCEL_COMBAT')).toBeUndefined();
  arena.run(1000);
  expect([alda.all('SMSG_CANCEL_COMBAT').length, blowsBy(alda, beast)]).toEqual([1, []]);
});

test('the stage makes a creature evade, taps it for a stranger and teleports it', async () => {
  const arena = await openArena();
  const alda = arena.join();
  const target = arena.spawn(Beast.prey, arena.ahead(alda, 3));
  arena.stage.evadeAlways(target);
  arena.stage.tapForStranger(target);
  alda.ask('CMSG_ATTACKSWING', { target });
  arena.run(4000);
  expect(blowsBy(alda, alda.guid).map(({ victimState }) => victimState)).toEqual(
    Array(3).fill(VictimState.evade),
  );
  expect(arena.deeds('evadedBlow')).toHaveLength(3);
  expect(alda.field(UnitField.dynamicFlags, target)).toBe(DynamicFlag.tapped);
  arena.stage.teleport(target, arena.ahead(alda, 20));
  arena.stage.kill(target);
  arena.run(50);
  expect([alda.last('MSG_MOVE_TELEPORT').guid, arena.book().kills]).toEqual([target, 0]);
});

test('a creature casts its spells', async () => {
  const arena = await openArena();
  const alda = arena.join();
  const hexer = arena.spawn(Beast.hexer, arena.ahead(alda, 15));
  arena.runUntil(() => alda.last('SMSG_FORCE_RUN_SPEED_CHANGE'), 30_000);
  expect(alda.last('SMSG_SPELL_GO').atMs - alda.last('SMSG_SPELL_START').atMs).toBe(2500);
  expect(alda.field(UnitField.power, hexer)).toBeLessThan(500);
});

test('creatures wander within their radius and patrol in a loop, but only while seen', async () => {
  const arena = await openArena();
  const alda = arena.join();
  const [home, corner] = [arena.ahead(alda, 10), arena.ahead(alda, 20)];
  const wanderer = arena.spawn(Beast.prey, home, { wanderYards: 5 });
  const guard = arena.spawn(Beast.prey, home, {
    patrol: [corner, home].map((point) => ({ ...point, waitMs: 1000 })),
  });
  arena.run(60_000);
  const goalsOf = (who) =>
    alda
      .all('SMSG_MONSTER_MOVE')
      .flatMap(({ guid, path }) => (guid === who ? [flatDistance(path.points.at(-1), home)] : []));
  expect(goalsOf(wanderer).length).toBeGreaterThan(3);
  expect(Math.max(...goalsOf(wanderer))).toBeLessThan(5.1);
  expect(goalsOf(guard).slice(0, 4).map(Math.round)).toEqual([10, 0, 10, 0]);
  arena.stage.disconnect('Alda');
  arena.run(60_000);
  arena.run(10_000);
  const asleepAt = arena.stage.placeOf(guard);
  arena.run(7000);
  expect(arena.stage.placeOf(guard)).toEqual(asleepAt);
});
