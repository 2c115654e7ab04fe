import { expect, test } from 'vitest';
import { startCast } from '../../src/client/actions.ts';
import { observations } from '../../src/client/observe/observations.ts';
import { pathThrough } from '../../src/client/spline.ts';
import { isEvading, isStillArriving } from '../../src/client/units.ts';
import { createUnit } from '../../src/client/world-view.ts';
import { CastFailure } from '../../src/protocol/constants/spells.ts';
import { makeGuid } from '../../src/protocol/guid.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { testWorld, zoneLayout } from '../support/worlds.ts';
import { moverRig, surroundingsOf } from './mover-rig.ts';

const [FIREBALL, FROST_ARMOR, HEROIC_STRIKE, SHOOT_GUN] = [133, 168, 78, 7918];
const surroundings = await surroundingsOf(await testWorld(1));

function rig() {
  const { client, self, ...rest } = moverRig(surroundings, zoneLayout(1).start);
  const enemy = { ...createUnit(makeGuid('creature', 1)), x: self.x + 3, y: self.y, z: self.z, health: 100 };
  client.view.units.add(enemy);
  const hear = (name, message) =>
    observations[name](client, { caster: self.guid, targets: {}, ...message }, name);
  return { ...rest, client, view: client.view, self, enemy, hear };
}

test('the global cooldown runs from when a busy server takes the cast up', () => {
  const { client, view, self, hear } = rig();
  startCast(client, { spell: FROST_ARMOR, target: self.guid });
  client.nowMs += 400;
  hear('SMSG_SPELL_START', { spell: FROST_ARMOR, castTimeMs: 0 });
  expect(view.globalCooldownEndsAtMs).toBe(client.nowMs + 1500);
});

test('after an ability that went with a swing, it waits two updates to learn the cost', () => {
  const { client, view, enemy, hear } = rig();
  startCast(client, { spell: HEROIC_STRIKE, target: enemy.guid });
  client.nowMs += 1000;
  hear('SMSG_SPELL_GO', { spell: HEROIC_STRIKE, hits: [enemy.guid], misses: [] });
  expect(view.settledAtMs).toBeGreaterThan(client.nowMs + 200);
});

test('a single shot cools down for as long as the weapon takes', () => {
  const { client, view, enemy, hear } = rig();
  view.fields[UnitField.rangedAttackTimeMs] = 2700;
  hear('SMSG_SPELL_GO', { spell: SHOOT_GUN, hits: [enemy.guid], misses: [] });
  expect(view.cooldowns.get(SHOOT_GUN)).toBe(client.nowMs + 2700);
});

test('a spell that the server says is not ready is left for a second', () => {
  const { client, view, hear } = rig();
  hear('SMSG_CAST_RESULT', { spell: FROST_ARMOR, reason: CastFailure.notReady });
  expect(view.cooldowns.get(FROST_ARMOR)).toBe(client.nowMs + 1000);
});

test.each([
  { isAttacker: false, isGivenUp: true },
  { isAttacker: true, isGivenUp: false },
])('a creature that the server keeps refusing as a target: %o', ({ isAttacker, isGivenUp }) => {
  const { client, view, enemy, hear } = rig();
  if (isAttacker) view.attackers.add(enemy.guid);
  for (let tries = 0; tries < 3; tries++) {
    startCast(client, { spell: FIREBALL, target: enemy.guid });
    hear('SMSG_CAST_RESULT', { spell: FIREBALL, reason: CastFailure.badTarget });
  }
  expect(isEvading(client, enemy)).toBe(isGivenUp);
});

test('a creature that runs up is in melee range only when it was so 400 ms ago', () => {
  const { client, self, enemy } = rig();
  const away = (yards) => ({ x: self.x + yards, y: self.y, z: self.z });
  enemy.spline = { id: 1, path: pathThrough(away(17), [away(1)]), startMs: 0, durationMs: 2000 };
  client.nowMs = 1700;
  expect(isStillArriving(client, enemy)).toBe(true);
  client.nowMs = 1950;
  expect(isStillArriving(client, enemy)).toBe(false);
});

test('told that it faces the wrong way, it says again where it stands and looks', () => {
  const { view, enemy, tell, named } = rig();
  view.swingingAt = enemy.guid;
  tell('SMSG_ATTACKSWING_BADFACING');
  expect(named('MSG_MOVE_SET_FACING')).toMatchObject([{ facing: 0 }]);
});
