import { expect } from 'vitest';
import { distance, flatDistance } from '../../../src/atlas/space.ts';
import { Aura, isAimedAtEnemy } from '../../../src/atlas/spells.ts';
import { placeNow } from '../../../src/client/units.ts';
import { EnvironmentalDamage, MirrorTimer } from '../../../src/protocol/constants/combat.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import { BASE_SPEEDS } from '../../../src/protocol/movement-constants.ts';
import { expectBetween, expectNear, expectTook, paceOf } from '../suite/figures.ts';
import { auraOf } from '../suite/spell-kinds.ts';

/** High enough that what lives by a cliff or a lake takes little notice. */
const WANDERER_LEVEL = 30;

const hindrance = (scout, kind) =>
  scout.row(
    'spells',
    `short spell with aura ${kind}`,
    (spell) =>
      auraOf(spell, kind) && isAimedAtEnemy(spell) && spell.durationMs >= 4000 && spell.durationMs <= 10_000,
  );

export const movement = {
  async 'a second player is seen with its health as a percentage, and its run is relayed'({
    scout,
    join,
    until,
    stepTo,
  }) {
    const at = scout.clearing(20);
    const [runner, watcher] = await Promise.all([join('warrior', { at: at(2) }), join('priest')]);
    const seen = await until('the runner to be seen', () => watcher.view.units.get(runner.guid));
    expect(seen).toMatchObject({ level: 1, health: 100, maxHealth: 100 });
    const tape = watcher.listen();
    await stepTo(runner, at(20));
    const ofRunner = { guid: runner.guid };
    const [start, stop] = [
      await tape.first('MSG_MOVE_START_FORWARD', ofRunner),
      await tape.first('MSG_MOVE_STOP', ofRunner),
    ];
    expectNear(flatDistance(start.movement.position, stop.movement.position), 18, 1, 'the length of the run');
    expect(tape.all('MSG_MOVE_HEARTBEAT', ofRunner).length).toBeGreaterThanOrEqual(4);
    expect(distance(seen, runner.self)).toBeLessThan(0.1);
  },

  async 'creatures are seen within 100 yards, and leave the view after a teleport'({
    scout,
    join,
    put,
    until,
    wait,
  }) {
    const far = scout.quarry({ test: (_, spawn) => distance(spawn, scout.start) > 130 });
    const viewer = await join('mage');
    await wait(3000);
    const yardsToSeen = () =>
      [...viewer.view.units.values()]
        .filter(({ entry }) => entry)
        .map((unit) => flatDistance(placeNow(viewer.client, unit), viewer.self));
    expectBetween(Math.max(...yardsToSeen()), [85, 120], 'the furthest creature in view');
    await put(viewer, far.at(5));
    await until(
      'the view to follow',
      () => Math.min(...yardsToSeen()) < 6 && Math.max(...yardsToSeen()) < 120,
    );
  },

  async 'a long run over the navmesh is accepted: the server has the character where the client does'({
    scout,
    join,
    probe,
    runTo,
  }) {
    const far = scout.quarry({
      level: WANDERER_LEVEL,
      test: (_, spawn) => distance(spawn, scout.start) > 150,
    });
    const runner = await join('warrior', { level: WANDERER_LEVEL });
    await runTo(runner, far.at(5));
    const end = { ...runner.self };
    await runner.logOut();
    const again = await probe(runner);
    await again.connect();
    await again.logIn();
    expect(distance(again.self, end)).toBeLessThan(0.5);
  },

  async 'a root is ordered, and lifted when it runs out'({ scout, join, director }) {
    const root = hindrance(scout, Aura.root);
    const victim = await join('warrior');
    const tape = victim.listen();
    await director.bestow(victim, root.id);
    const rooted = await tape.first('SMSG_FORCE_MOVE_ROOT', { guid: victim.guid });
    expect(victim.client.mover.canMove).toBe(false);
    const freed = await tape.first('SMSG_FORCE_MOVE_UNROOT', { guid: victim.guid }, 15_000);
    expectTook(freed.atMs - rooted.atMs, root.durationMs, 'the root');
    expect(freed.counter).toBeGreaterThan(rooted.counter);
  },

  async 'a slow is ordered as a speed, and so is its end'({ scout, join, director, stepTo }) {
    const slow = hindrance(scout, Aura.decreaseSpeed);
    const at = scout.clearing(20);
    const victim = await join('warrior', { at: at(2) });
    const tape = victim.listen();
    await director.bestow(victim, slow.id);
    await stepTo(victim, at(20));
    const [slowed, restored] = await tape.several(
      2,
      'SMSG_FORCE_RUN_SPEED_CHANGE',
      { guid: victim.guid },
      15_000,
    );
    expect(slowed.speed).toBeCloseTo(
      BASE_SPEEDS.run * (1 + auraOf(slow, Aura.decreaseSpeed).points[0] / 100),
    );
    expect(restored.speed).toBe(BASE_SPEEDS.run);
    expectTook(restored.atMs - slowed.atMs, slow.durationMs, 'the slow');
  },

  async 'a fall takes health by its height, and there is no logging out during it'({ scout, join, until }) {
    const { top, foot } = scout.ledge(WANDERER_LEVEL);
    const faller = await join('warrior', { level: WANDERER_LEVEL, at: top });
    const { mover } = faller.client;
    const tape = faller.listen();
    mover.travelStraight([foot]);
    // The body leaves the ground a frame before the server is told, and it may be some way down a slope by then.
    const isKnownToFall = () => faller.client.state.mover.flags & MovementFlag.jumping;
    const fromZ = await until('the edge', () => isKnownToFall() && top.z - faller.self.z > 2 && top.z);
    faller.send('CMSG_LOGOUT_REQUEST');
    await until('the landing', () => !mover.isAirborne);
    const yards = fromZ - faller.self.z;
    // CMaNGOS gives 1 as the reason, and vMaNGOS 3.
    expect([1, 3]).toContain((await tape.first('SMSG_LOGOUT_RESPONSE')).refusal);
    const { type, damage } = await tape.first('SMSG_ENVIRONMENTAL_DAMAGE_LOG', { victim: faller.guid });
    expect(type).toBe(EnvironmentalDamage.fall);
    expectNear(
      (damage / faller.self.maxHealth + 0.2426) / 0.018,
      yards,
      2,
      'the height that the damage implies',
    );
  },

  async 'breath lasts a minute, then a fifth of health goes every two seconds, and it comes back in the air'({
    scout,
    join,
    stepTo,
    until,
  }) {
    const { shore, depths } = scout.deepWater(WANDERER_LEVEL);
    const diver = await join('warrior', { level: WANDERER_LEVEL, at: shore });
    const tape = diver.listen();
    await stepTo(diver, depths);
    const timer = await tape.first('SMSG_START_MIRROR_TIMER', { timer: MirrorTimer.breath, rate: -1 });
    expect(timer.durationMs).toBe(60_000);
    const gasps = await tape.several(2, 'SMSG_ENVIRONMENTAL_DAMAGE_LOG', { victim: diver.guid }, 75_000);
    diver.client.mover.travelStraight([{ ...depths, z: depths.z + 5 }, shore]);
    expectBetween(gasps[0].atMs - timer.atMs, [59_000, 63_500], 'the time to the first damage');
    expectTook(paceOf(gasps), 2000, 'the time between gasps');
    const fifth = Math.floor(diver.self.maxHealth / 5);
    expect(gasps[0].type).toBe(EnvironmentalDamage.drowning);
    expectBetween(gasps[0].damage, [fifth, fifth + WANDERER_LEVEL], 'the damage');
    await until('the breath timer to end', () => diver.view.breath === undefined, 20_000);
    expect(diver.self.health).toBeGreaterThan(0);
  },
};
