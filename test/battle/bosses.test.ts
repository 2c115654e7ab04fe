import { describe, expect, test } from 'vitest';
import { bearing, distance, pointOf, turnBetween } from '../../src/atlas/space.ts';
import { landmarksOf } from '../support/scenario.ts';
import { Kind, lasting, member, priest, rogue, skirmish, spellOf, tank } from './skirmish.ts';

const mage = member('Mage', 'mage', 'fire');
const seed = 1;
const SHIELD_WALL = 871;

async function bossFight(kind, party = [tank, priest, rogue, mage], more = {}) {
  const play = await skirmish(seed, party, { change: lasting, ...more });
  const boss = play.setOn('Tank', kind, more.facing ?? 0, more.yards);
  const { stage } = play;
  /** From straight ahead of the boss. */
  const turnTo = (name) =>
    turnBetween(
      bearing(stage.placeOf(boss), stage.placeOf('Tank')),
      bearing(stage.placeOf(boss), stage.placeOf(name)),
    );
  return { ...play, boss, turnTo };
}

describe('a boss', () => {
  test('fire on the ground is left, and the tank brings the boss out of it', async () => {
    const play = await bossFight(Kind.enrage);
    await play.run(8);
    const fire = play.stage.placeOf(play.boss);
    play.stage.castAt(play.boss, spellOf(Kind.ground), fire);
    await play.run(6.5);
    for (const who of ['Tank', 'Priest', 'Rogue', 'Mage'])
      expect(distance(play.stage.placeOf(who), fire), who).toBeGreaterThan(8);
    expect(distance(play.stage.placeOf(play.boss), fire)).toBeGreaterThan(8);
    expect(play.violations).toEqual([]);
  });

  test('a cleave faces away from the party, with melee behind it', async () => {
    const play = await bossFight(Kind.cleave);
    await play.run(12);
    const isSafe = (name) => play.turnTo(name) > 0.4 * Math.PI || play.yards(name, play.boss) > 11;
    expect(
      await play.shareOf(6, () => ['Priest', 'Mage'].every(isSafe) && play.turnTo('Rogue') > Math.PI / 2),
    ).toBeGreaterThan(0.9);
  });

  test('adds are taken by the tank, and die before their master', async () => {
    const play = await bossFight(Kind.adds, [tank, priest, rogue, { ...rogue, name: 'Other' }]);
    await play.run(8);
    play.stage.setHealth(play.boss, 0.55);
    const addsKilled = () => play.by('Tank', 'killed').filter(({ entry }) => entry === Kind.lackey);
    expect(await play.run(40, () => addsKilled().length === 2)).toBe(true);
    expect(addsKilled().some(({ target }) => play.blows('Tank', target).length > 0)).toBe(true);
    expect(await play.run(3, () => play.by('Tank', 'marked').at(-1).target === play.boss)).toBe(true);
  });

  test('its heal is interrupted', async () => {
    const play = await bossFight(Kind.heal);
    await play.run(8);
    play.stage.setHealth(play.boss, 0.3);
    expect(
      await play.run(30, () => play.deeds('interrupted').some(({ spell }) => spell === spellOf(Kind.heal))),
    ).toBe(true);
  });

  test('the healer and the ranged stand outside its fear', async () => {
    const play = await bossFight(Kind.fear);
    await play.run(9.5);
    for (const name of ['Priest', 'Mage']) expect(play.yards(name, play.boss), name).toBeGreaterThan(10);
  });

  test('a tank with its back to a cliff turns before it is thrown', async () => {
    const { cliffTop, cliffFoot } = await landmarksOf(seed);
    const party = [tank, priest].map((each) => ({ ...each, at: pointOf(cliffTop) }));
    const play = await bossFight(Kind.knockBack, party, { facing: bearing(cliffFoot, cliffTop), yards: 8 });
    await play.run(6);
    const stood = play.stage.placeOf('Tank');
    expect(await play.run(60, () => distance(play.stage.placeOf('Tank'), stood) > 7)).toBe(true);
    expect(await play.shareOf(4, () => play.stage.placeOf('Tank').z > cliffTop.z - 4)).toBe(1);
    expect(play.violations).toEqual([]);
  });

  test('a hurt tank meets an enrage with its strongest defence, and not before', async () => {
    const play = await bossFight(Kind.enrage, [{ ...tank, level: 30 }, rogue]);
    await play.run(6);
    play.stage.setHealth('Tank', 0.55);
    await play.run(3);
    expect(play.casts('Tank', SHIELD_WALL)).toEqual([]);
    play.stage.setHealth(play.boss, 0.28);
    expect(await play.run(5, () => play.casts('Tank', SHIELD_WALL).length > 0)).toBe(true);
  });
});
