import { expect } from 'vitest';
import { distance, flatDistance } from '../../../src/atlas/space.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import {
  activateSpiritHealer,
  askForCorpse,
  reclaimCorpse,
  releaseSpirit,
} from '../../../src/client/actions.ts';
import { lifeOf } from '../../../src/client/units.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { BASE_SPEEDS } from '../../../src/protocol/movement-constants.ts';
import { expectBetween, expectNear, expectTook } from '../suite/figures.ts';
import { effectOf } from '../suite/spell-kinds.ts';

/** The servers know these by id. */
const SICKNESS = 15007;
const STUCK = 7355;

const spiritHealerSeenBy = ({ view }) =>
  [...view.units.values()].find(({ npcFlags }) => npcFlags & NpcFlag.spiritHealer);
const yardsToGraveyard = ({ atlas }, { self }) =>
  Math.min(...atlas.table('graveyards').map((graveyard) => distance(graveyard, self)));
const becomes = ({ until }, probe, life) =>
  until(`${probe.name} to be ${life}`, () => lifeOf(probe.view) === life);

/** Gives the place of death. */
async function die(scene, probe) {
  await scene.director.kill(probe);
  await becomes(scene, probe, 'dead');
  await scene.wait(1000);
  return { ...probe.self };
}

async function release(scene, probe) {
  const tape = probe.listen();
  releaseSpirit(probe.client);
  await tape.first('MSG_MOVE_TELEPORT_ACK');
  await becomes(scene, probe, 'ghost');
  await scene.wait(1000);
  return tape;
}

async function corpseOf({ until }, probe) {
  askForCorpse(probe.client);
  return (await until('the answer about the corpse', () => probe.view.corpse)).place;
}

export const death = {
  async 'the dead are rooted; a ghost is swift, runs from the graveyard to its corpse, and rises at half health'(
    scene,
  ) {
    const mage = await scene.join('mage', { level: 10 });
    const { client, self } = mage;
    const diedAt = await die(scene, mage);
    expect(client.mover.canMove).toBe(false);
    const tape = await release(scene, mage);
    expect(
      tape.orderOf(['SMSG_FORCE_MOVE_UNROOT', 'SMSG_CORPSE_RECLAIM_DELAY', 'MSG_MOVE_TELEPORT_ACK']),
    ).toEqual(['SMSG_FORCE_MOVE_UNROOT', 'SMSG_CORPSE_RECLAIM_DELAY', 'MSG_MOVE_TELEPORT_ACK']);
    // CMaNGOS doubles the delay if the release falls in the same second as the death.
    expect([30_000, 60_000]).toContain(tape.all('SMSG_CORPSE_RECLAIM_DELAY')[0].delayMs);
    expect(tape.all('SMSG_MOVE_WATER_WALK')).toHaveLength(1);
    expect([client.state.mover.runSpeed, self.health]).toEqual([1.25 * BASE_SPEEDS.run, 1]);
    expect(yardsToGraveyard(scene, mage)).toBeLessThan(2);
    const corpse = await corpseOf(scene, mage);
    expect(distance(corpse, diedAt)).toBeLessThan(1);
    await scene.runTo(mage, corpse, 35);
    await scene.until('the delay to end', () => client.nowMs >= mage.view.reclaimAtMs, 65_000);
    reclaimCorpse(client);
    await becomes(scene, mage, 'alive');
    expectBetween(self.health / self.maxHealth, [0.48, 0.58], 'its share of health');
    await scene.until('its own speed', () => client.state.mover.runSpeed === BASE_SPEEDS.run);
    expect(await corpseOf(scene, mage)).toBeUndefined();
  },

  async 'only a ghost sees the spirit healer, who revives it with a minute of sickness for each level over 10'(
    scene,
  ) {
    const priest = await scene.join('priest', { level: 12 });
    await die(scene, priest);
    await release(scene, priest);
    const healer = await scene.until('the spirit healer', () => spiritHealerSeenBy(priest));
    await scene.runTo(priest, healer.guid, 3);
    const tape = priest.listen();
    activateSpiritHealer(priest.client, healer.guid);
    await becomes(scene, priest, 'alive');
    const { slot } = await scene.until('the sickness', () =>
      priest.self.auras.find(({ spell }) => spell === SICKNESS),
    );
    await scene.until('the healer to vanish', () => !spiritHealerSeenBy(priest));
    await scene.wait(1000);
    expectTook(tape.all('SMSG_UPDATE_AURA_DURATION', { slot }).at(-1).remainingMs, 120_000, 'the sickness');
  },

  async 'whoever logs out dead comes back a ghost at the graveyard'(scene) {
    const first = await scene.join('warrior');
    const diedAt = await die(scene, first);
    await first.logOut();
    const again = await scene.probe(first);
    await again.connect();
    await again.logIn();
    expect(lifeOf(again.view)).toBe('ghost');
    expect(yardsToGraveyard(scene, again)).toBeLessThan(2);
    expect(distance(await corpseOf(scene, again), diedAt)).toBeLessThan(1);
  },

  async 'a ghost that loses its connection comes back as one, as swift as before'(scene) {
    const first = await scene.join('warrior');
    const diedAt = await die(scene, first);
    await release(scene, first);
    first.client.hangUp('the case says so');
    await scene.wait(2000);
    const again = await scene.probe(first);
    await again.connect();
    await again.logIn();
    expect([lifeOf(again.view), again.client.state.mover.runSpeed]).toEqual([
      'ghost',
      1.25 * BASE_SPEEDS.run,
    ]);
    expect(distance(await corpseOf(scene, again), diedAt)).toBeLessThan(1);
  },

  async 'the living cannot release their spirit'({ join, wait }) {
    const warrior = await join('warrior');
    const tape = warrior.listen();
    releaseSpirit(warrior.client);
    await wait(2000);
    expect([lifeOf(warrior.view), tape.all('MSG_MOVE_TELEPORT_ACK')]).toEqual(['alive', []]);
  },

  // CMaNGOS moves a character without a hearthstone ten yards ahead; vMaNGOS, to where it last stood on ground.
  async 'the command for the stuck casts a spell that ends in a short teleport'({ scout, join, stepTo }) {
    const stuck = scout.row(
      'spells',
      'Stuck spell',
      (spell) => spell.id === STUCK && effectOf(spell, Effect.stuck),
    );
    const at = scout.clearing(24);
    const warrior = await join('warrior', { at: at(2) });
    await stepTo(warrior, at(10));
    const tape = warrior.listen();
    warrior.say('.start');
    const { movement, atMs } = await tape.first('MSG_MOVE_TELEPORT_ACK', {}, stuck.castMs + 5000);
    expectNear(atMs - tape.startMs, stuck.castMs, 1500, 'the cast');
    expect(flatDistance(movement.position, at(10))).toBeLessThan(12);
    expect(tape.all('SMSG_MESSAGECHAT', { sender: warrior.guid })).toEqual([]);
  },
};
