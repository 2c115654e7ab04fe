import { expect, test } from 'vitest';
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
