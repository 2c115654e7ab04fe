import { expect } from 'vitest';
import { distance } from '../../../src/atlas/space.ts';
import { Aura } from '../../../src/atlas/spells.ts';
import { startSwinging } from '../../../src/client/actions.ts';
import { countOf } from '../../../src/client/inventory.ts';
import { hasAura, isInCombat, isStunned, standStateOf } from '../../../src/client/units.ts';
import { StandState } from '../../../src/protocol/constants/objects.ts';
import { expectBetween } from '../suite/figures.ts';
import { auraOf } from '../suite/spell-kinds.ts';

async function returnOf({ probe }, first) {
  const again = await probe(first);
  await again.connect();
  await again.logIn();
  return again;
}

/** A character under attack from something that it does not strike back at. */
async function beset({ scout, join, meet, until }) {
  const quarry = scout.quarry({ test: ({ health }) => health[0] > 50 });
  const priest = await join('priest', { level: 10, at: quarry.at(3) });
  const foe = await meet(priest, quarry);
  startSwinging(priest.client, foe.guid);
  await until('the fight', () => priest.view.attackers.has(foe.guid) && isInCombat(priest.self));
  priest.send('CMSG_ATTACKSTOP');
  return { priest, foe };
}

export const logout = {
  async 'a logout seats and roots, takes 20 seconds, and keeps level, items and auras'(scene) {
    const buff = scene.scout.spell('mage', 'gives armour', (spell) => auraOf(spell, Aura.resistance));
    const { id } = scene.scout.row('items', 'item that stacks', (item) => item.stackSize >= 5 && !item.use);
    const [mage, watcher] = await Promise.all([scene.join('mage', { level: 3 }), scene.join('priest')]);
    await scene.director.give(mage, id, 3);
    await scene.cast(mage, buff);
    await scene.until('the mage to be seen', () => watcher.view.units.has(mage.guid));
    const tape = mage.listen();
    const answer = await mage.ask('CMSG_LOGOUT_REQUEST', {}, 'SMSG_LOGOUT_RESPONSE');
    expect(answer).toMatchObject({ refusal: 0, instant: false });
    await scene.until(
      'it to be held',
      () => !mage.client.mover.canMove && standStateOf(mage.view) === StandState.sit && isStunned(mage.self),
    );
    const done = await tape.first('SMSG_LOGOUT_COMPLETE', {}, 25_000);
    expectBetween(done.atMs - answer.atMs, [18_500, 21_500], 'the logout');
    await scene.until('the mage to vanish', () => !watcher.view.units.has(mage.guid));
    const { client, view, self } = await returnOf(scene, mage);
    expect([
      self.level,
      countOf(view, id),
      hasAura(client, self, buff.firstRank),
      client.mover.canMove,
    ]).toEqual([3, 3, true, true]);
  },

  async 'a cancelled logout frees the character, and never completes'({ join, until, wait }) {
    const warrior = await join('warrior');
    const { client, view } = warrior;
    await warrior.ask('CMSG_LOGOUT_REQUEST', {}, 'SMSG_FORCE_MOVE_ROOT');
    await wait(1000);
    await warrior.ask('CMSG_LOGOUT_CANCEL', {}, 'SMSG_LOGOUT_CANCEL_ACK');
    await until(
      'it to be free',
      () => client.mover.canMove && standStateOf(view) === StandState.stand && !isStunned(view.self),
    );
    await wait(23_000);
    expect(view.inWorld).toBe(true);
  },

  async 'a logout is refused in a fight'(scene) {
    const { priest } = await beset(scene);
    expect(await priest.ask('CMSG_LOGOUT_REQUEST', {}, 'SMSG_LOGOUT_RESPONSE')).toMatchObject({ refusal: 1 });
  },

  // CMaNGOS keeps it in the world, and in its fight, for a minute. vMaNGOS takes it out at once, or with
  // `ForceLogoutDelay` after two minutes.
  async 'a character whose link drops in a fight comes back where it was, and the client knows if the fight goes on'(
    scene,
  ) {
    const { priest, foe } = await beset(scene);
    const before = { ...priest.self };
    priest.client.hangUp('the case says so');
    await scene.wait(12_000);
    const again = await returnOf(scene, priest);
    expect(distance(again.self, before)).toBeLessThan(0.5);
    const tape = again.listen();
    await scene.wait(5000);
    const isStruck =
      tape.all('SMSG_ATTACKERSTATEUPDATE', { attacker: foe.guid, victim: again.guid }).length > 0;
    expect([isInCombat(again.self), again.view.attackers.has(foe.guid)]).toEqual([isStruck, isStruck]);
  },

  async 'a character whose link drops leaves the world at once, or after a minute or two'({
    join,
    until,
    now,
  }) {
    const [leaver, watcher] = await Promise.all([join('mage'), join('priest')]);
    await until('the leaver to be seen', () => watcher.view.units.has(leaver.guid));
    leaver.client.hangUp('the case says so');
    const droppedAtMs = now();
    await until('the leaver to vanish', () => !watcher.view.units.has(leaver.guid), 130_000);
    expect([0, 60, 120]).toContain(10 * Math.round((now() - droppedAtMs) / 10_000));
  },

  async 'a second login to an account ends the first, and can move'(scene) {
    const at = scene.scout.clearing(10);
    const [first, watcher] = await Promise.all([scene.join('warrior', { at: at(2) }), scene.join('priest')]);
    const second = await returnOf(scene, first);
    await scene.until('the first link to close', () => first.handshake.closedBy);
    await scene.stepTo(second, at(10));
    await scene.until(
      'the step to be seen',
      () =>
        watcher.view.units.has(second.guid) &&
        distance(watcher.view.units.get(second.guid), second.self) < 0.1,
    );
  },
};
