import { expect, test } from 'vitest';
import { DynamicFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { Beast } from '../arena.ts';
import { drill, enlist } from './drill.ts';

const Rogue = { stealth: 1784, bestStealth: 1785, vanish: 1856, garrote: 703, sprint: 2983, powder: 5140 };
const FEIGN_DEATH = 5384;

const withHunterAt = (level) => ({
  yards: 60,
  alter({ content }) {
    content.creatures.find(({ id }) => id === Beast.hunter).level = [level, level];
  },
});
const isAttacked = (alda) => alda.all('SMSG_ATTACKSTART').some(({ victim }) => victim === alda.guid);

test.each([
  { level: 10, yards: 3, faces: true, seen: false },
  { level: 10, yards: 1, faces: false, seen: true },
  { level: 13, yards: 3, faces: true, seen: true },
  { level: 13, yards: 4, faces: true, seen: false },
  { level: 13, yards: 3, faces: false, seen: false },
])('a rogue of level 10 in stealth, and a creature: %o', async ({ level, yards, faces, seen }) => {
  const { arena, alda, use } = await drill('rogue', 10, withHunterAt(level));
  use(Rogue.stealth);
  arena.spawn(Beast.hunter, { ...arena.ahead(alda, yards), facing: alda.facing + (faces ? Math.PI : 0) });
  arena.run(2000);
  expect(isAttacked(alda)).toBe(seen);
});

test('an opener needs stealth and ends it, as a swing does; Sprint does not', async () => {
  const { arena, alda, use, auras, refusals } = await drill('rogue', 20, { yards: 60 });
  const target = arena.spawn(Beast.dummy, { ...arena.ahead(alda, 3), facing: alda.facing });
  use(Rogue.garrote, target);
  use(Rogue.bestStealth);
  use(Rogue.sprint);
  expect(auras()).toEqual([Rogue.bestStealth, Rogue.sprint]);
  use(Rogue.garrote, target);
  expect([auras().includes(Rogue.bestStealth), refusals().length]).toEqual([false, 1]);
  arena.stage.kill(target);
  arena.run(10_000);
  use(Rogue.bestStealth);
  alda.ask('CMSG_ATTACKSWING', { target: arena.spawn(Beast.dummy, arena.ahead(alda, 3)) });
  arena.run(100);
  expect([auras().includes(Rogue.bestStealth), refusals().length]).toEqual([false, 1]);
});

test('other players see a rogue in stealth only from near', async () => {
  const { arena, alda, use } = await drill('rogue', 10);
  const bram = enlist(arena, 'mage', 'Bram');
  const seesFrom = (yards) => {
    arena.stage.teleport('Bram', { ...arena.ahead(alda, yards), facing: alda.facing + Math.PI });
    arena.run(1000);
    return bram.objects.has(alda.guid);
  };
  use(Rogue.stealth);
  expect([seesFrom(12), seesFrom(8), seesFrom(12)]).toEqual([false, true, false]);
  alda.ask('CMSG_CANCEL_AURA', { spell: Rogue.stealth });
  expect(bram.objects.has(alda.guid)).toBe(true);
});

test('Vanish ends a fight, in the best stealth known', async () => {
  const { arena, alda, use, auras } = await drill('rogue', 22, {
    ...withHunterAt(20),
    items: [Rogue.powder],
  });
  const hunter = arena.spawn(Beast.hunter, arena.ahead(alda, 10));
  arena.run(4000);
  expect(alda.field(UnitField.target, hunter)).toBe(alda.guid);
  use(Rogue.vanish);
  arena.run(3000);
  expect(auras()).toContain(Rogue.bestStealth);
  expect([alda.field(UnitField.target, hunter), alda.all('SMSG_CANCEL_COMBAT').length]).toEqual([0, 1]);
});

test('a feigned death is believed until the hunter stirs', async () => {
  const { arena, alda, use } = await drill('hunter', 30, withHunterAt(20));
  const hunter = arena.spawn(Beast.hunter, arena.ahead(alda, 6));
  arena.run(3000);
  use(FEIGN_DEATH);
  arena.run(10_000);
  const state = () => [alda.field(UnitField.dynamicFlags), alda.field(UnitField.target, hunter)];
  expect(state()).toEqual([DynamicFlag.looksDead, 0]);
  alda.face(arena.ahead(alda, 1, 1));
  arena.run(2000);
  expect(state()).toEqual([0, alda.guid]);
});
