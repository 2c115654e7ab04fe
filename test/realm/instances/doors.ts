import { expect, test } from 'vitest';
import { scenario } from '../../support/scenario.ts';
import { Beast } from '../arena.ts';
import { at, BOSS, guidOf, openDen, spawnOf, Thing } from './den.ts';

const lever = spawnOf(9002, Thing.lever, at(0, 2));
const boss = spawnOf(9001, BOSS, at(-20));
const guard = spawnOf(9002, Beast.hunter, at(7));
const doorOpenedBy = (by, id, openSeconds = 86_400) =>
  spawnOf(9001, Thing.door, at(3), { openers: [{ by, id, openSeconds }] });

test('a shut door hides a character from creatures until its lever is pulled', async () => {
  const den = await openDen({ level: 1, spawns: [guard], objects: [doorOpenedBy('use', lever.id), lever] });
  const alda = den.join();
  den.enter(alda);
  den.run(2000);
  expect(den.fighters()).toEqual([]);
  alda.ask('CMSG_GAMEOBJ_USE', { guid: guidOf(lever, 'gameObject') });
  den.run(1000);
  expect(den.fighters()).toEqual([guard.id]);
});

test('a death opens a door for its time, and walking through a shut one is a violation', async () => {
  const den = await openDen({ spawns: [boss], objects: [doorOpenedBy('death', BOSS, 10)] });
  const alda = den.join();
  den.enter(alda);
  den.stage.kill(guidOf(boss));
  alda.runTo(at(6));
  expect(den.broken()).toEqual([]);
  den.run(12_000);
  alda.runTo(at(0));
  expect(den.broken()).toEqual(['through_door']);
});

test('lava burns after a second, and then every two', async () => {
  const den = await openDen({ level: 60, isFlooded: true });
  den.enter(den.join());
  den.runUntil(() => !den.book().alive);
  const [first, second] = den.deeds('lavaDamage');
  expect(first.atSeconds - den.deeds('entered')[0].atSeconds).toBeLessThanOrEqual(1.1);
  expect([second.atSeconds - first.atSeconds, Math.round(first.damage / 15)]).toEqual([
    expect.closeTo(2),
    expect.toBeOneOf([40, 41]),
  ]);
  expect(den.realm.runs()[0].wipes[0].cause).toBe('the warrior died alone; 1 fell into lava');
});

test('a bot stops short of a shut door, and goes through once it is open', async () => {
  const { atlas } = await openDen({ spawns: [boss], objects: [doorOpenedBy('death', BOSS)] });
  const { name, stage, run, sendTo, place, yardsFrom, violations } = await scenario({ world: atlas });
  stage.teleport(name, at(-3));
  await run(1);
  sendTo(at(9));
  await run(5);
  expect(place().x - at(0).x).toSatisfy((north) => north > 0 && north < 3);
  stage.kill(guidOf(boss));
  // It tries again once it has forgotten the failure.
  await run(900, () => yardsFrom(at(9)) < 5);
  expect([yardsFrom(at(9)) < 5, violations]).toEqual([true, []]);
});

test('a caster that has lost sight of its victim comes after it', async () => {
  const caster = spawnOf(9001, BOSS, at(22));
  const door = doorOpenedBy('use', lever.id, 9);
  const den = await openDen({ spawns: [caster], objects: [door, lever], arts: ['bolt'] });
  const alda = den.join();
  den.enter(alda);
  alda.ask('CMSG_GAMEOBJ_USE', { guid: guidOf(lever, 'gameObject') });
  den.stage.setOn(guidOf(caster), 'Alda');
  den.run(8000);
  expect(den.stage.placeOf(guidOf(caster))).toEqual(at(22));
  den.run(10_000);
  expect(den.stage.placeOf(guidOf(caster)).x).toBeLessThan(door.x + 1);
});
