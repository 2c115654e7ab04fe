import { expect, test } from 'vitest';
import { creatureId } from '../../../harness/world/content/creature-ids.ts';
import { distance } from '../../../src/atlas/space.ts';
import { scenario } from '../../support/scenario.ts';
import { drill } from './drill.ts';

const Spell = { battle: 2457, charge: 100, blink: 1953, roots: 339, fear: 5782, polymorph: 118 };

async function charging() {
  const setting = await drill('warrior', 10, { yards: 20 });
  setting.use(Spell.battle);
  return setting;
}

test('Charge carries the warrior to its target on a spline, and starts its swings', async () => {
  const { arena, alda, target } = await charging();
  const heard = alda.cast(Spell.charge, target);
  expect(heard.find(({ name }) => name === 'SMSG_MONSTER_MOVE')).toMatchObject({
    guid: alda.guid,
    faceTarget: target,
  });
  arena.run(1000);
  expect(distance(arena.stage.placeOf('Alda'), arena.stage.placeOf(target))).toBeLessThan(2.5);
  expect(alda.all('SMSG_ATTACKERSTATEUPDATE')[0].attacker).toBe(alda.guid);
  alda.runTo(arena.ahead(alda, 5));
  expect(arena.broken()).toEqual([]);
});

test.each([
  ['too_fast', (alda) => alda.endRide()],
  ['ack_missing', (alda) => Object.assign(alda, { ride: undefined })],
  ['teleported', (alda) => Object.assign(alda.ride, { end: alda.position })],
])('a wrong end to a spline is %s', async (rule, misbehave) => {
  const { arena, alda, target } = await charging();
  alda.cast(Spell.charge, target);
  misbehave(alda);
  arena.run(6000);
  expect(arena.broken()).toEqual([rule]);
});

test.each([
  ['during the charge', 0, 1000, []],
  ['by less than the charge takes', 0, 200, ['too_fast']],
  ['before the charge', 1000, 1000, ['too_fast']],
])('an early end to a spline, when the realm has fallen behind %s', async (_, beforeMs, afterMs, broken) => {
  const { arena, alda, target } = await charging();
  const { realm } = arena;
  const frame = realm.frame.bind(realm);
  realm.frame = () => frame(beforeMs);
  alda.cast(Spell.charge, target);
  realm.frame = () => frame(afterMs);
  alda.endRide();
  arena.run(6000);
  expect(arena.broken()).toEqual(broken);
});

test('the rooted cannot charge', async () => {
  const { arena, alda, target, refusals } = await charging();
  arena.stage.applySpell('Alda', Spell.roots);
  alda.cast(Spell.charge, target);
  expect(refusals()).toEqual(['rooted']);
});

test('Blink goes up to 20 yards ahead, and the fight goes on', async () => {
  const { arena, alda, target, use } = await drill('mage', 20, { yards: -3 });
  const start = alda.position;
  arena.stage.setOn(target, 'Alda');
  use(Spell.blink);
  expect(distance(start, arena.stage.placeOf('Alda'))).toBeCloseTo(20, 0);
  alda.runTo(arena.ahead(alda, 3));
  expect([alda.all('SMSG_CANCEL_COMBAT'), arena.broken()]).toEqual([[], []]);
});

test.each([
  ['fear', 8],
  ['polymorph', 0],
])('a bot on its way is steered by %s, and then walks on', async (spell, leastYards) => {
  const play = await scenario({ level: 10 });
  const goal = play.beside(play.place(), 0, 60);
  play.sendTo(goal);
  await play.run(2);
  const struckAt = play.place();
  play.stage.applySpell(play.name, Spell[spell], 8000);
  await play.run(7.5);
  expect(play.yardsFrom(struckAt)).toBeGreaterThan(leastYards);
  expect(play.yardsFrom(goal)).toBeGreaterThan(10);
  await play.run(40, () => play.yardsFrom(goal) < 3);
  expect([play.yardsFrom(goal) < 3, play.violations]).toEqual([true, []]);
});

test('a bot rides its own Charge, and fights on where it ends', async () => {
  const play = await scenario({ level: 10 });
  const prey = play.stage.spawn(creatureId('grazer', 8), play.beside(play.place(), 0, 22));
  play.assign({ type: 'grind' });
  await play.run(90, () => !play.stage.isAlive(prey));
  expect(play.deeds('cast').map(({ spell }) => spell)).toContain(Spell.charge);
  expect([play.stage.isAlive(prey), play.violations]).toEqual([false, []]);
});
