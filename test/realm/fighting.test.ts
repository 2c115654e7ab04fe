import { expect, test } from 'vitest';
import { flatDistance } from '../../src/atlas/space.ts';
import { VictimState } from '../../src/protocol/constants/combat.ts';
import { DynamicFlag, UnitFlag } from '../../src/protocol/constants/objects.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, landmarks, openArena } from './arena.ts';

const blowsBy = (client, guid) =>
  client.all('SMSG_ATTACKERSTATEUPDATE').filter(({ attacker }) => attacker === guid);
const attackersOf = (client) => client.all('SMSG_AI_REACTION').map(({ guid }) => guid);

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

test('blows from behind daze now and then, and those from the front never', async () => {
  const dazes = async (turn) => {
    const arena = await openArena({
      startLevel: 30,
      alter: ({ content }) =>
        Object.assign(
          content.creatures.find(({ id }) => id === Beast.dummy),
          { level: [30, 30], damage: [3, 3] },
        ),
    });
    const alda = arena.join();
    arena.stage.setOn(arena.spawn(Beast.dummy, arena.ahead(alda, 3, turn)), 'Alda');
    arena.run(120_000);
    return alda.all('SMSG_UPDATE_AURA_DURATION').filter(({ slot }) => slot >= 32).length;
  };
  expect(await dazes(0)).toBe(0);
  expect(await dazes(Math.PI)).toBeGreaterThan(3);
});
