import { expect, test } from 'vitest';
import { MOUNTS, RIDING_OFFERS } from '../../../harness/world/content/goods/riding.ts';
import { distance } from '../../../src/atlas/space.ts';
import { InventoryError } from '../../../src/protocol/constants/items.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import { CastFailure } from '../../../src/protocol/constants/spells.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { Beast, landmarks } from '../arena.ts';
import { openMarket } from './market.ts';

const HEARTHSTONE = 6948;
const BLOODRAGE = 2687;
const [mount] = MOUNTS;
const reasonIn = (heard) => heard.find(({ name }) => name === 'SMSG_CAST_RESULT')?.reason;

async function openStable() {
  const market = await openMarket();
  market.stage.setLevel('Alda', mount.requiredLevel);
  const halter = market.give(mount.id);
  const ride = () => {
    const heard = market.use(halter);
    market.arena.run(6500);
    return heard;
  };
  return { ...market, ride, learnRiding: () => market.stage.teach('Alda', RIDING_OFFERS[0].teaches) };
}

test('an innkeeper gives a home and a hearthstone, which leads there once an hour', async () => {
  const { arena, alda, npc, slotOf, use } = await openMarket();
  alda.runTo(arena.ahead(alda, 4));
  const inn = alda.position;
  alda.ask('CMSG_BINDER_ACTIVATE', { npc });
  expect(distance(alda.last('SMSG_BINDPOINTUPDATE').position, inn)).toBeLessThan(0.01);
  alda.runTo(arena.ahead(alda, 10));
  use(slotOf(HEARTHSTONE));
  arena.run(12_000);
  expect(distance(arena.book().place, inn)).toBeLessThan(0.01);
  expect([reasonIn(use(slotOf(HEARTHSTONE))) !== undefined, arena.broken()]).toEqual([true, []]);
});

test('a rider needs the skill, goes faster, and can neither cast nor swing until it gets down', async () => {
  const { arena, alda, ride, learnRiding } = await openStable();
  expect(ride().find(({ error }) => error).error).toBe(InventoryError.noProficiency);
  learnRiding();
  ride();
  expect([arena.book().mounted, alda.field(UnitField.mountDisplayId) > 0]).toEqual([true, true]);
  expect(alda.runSpeed).toBeCloseTo(11.2);
  expect(reasonIn(alda.cast(BLOODRAGE))).toBe(CastFailure.mounted);
  alda.ask('CMSG_ATTACKSWING', { target: arena.spawn(Beast.dummy, arena.ahead(alda, 2)) });
  expect(arena.deeds('attackStarted')).toEqual([]);
  alda.ask('CMSG_CANCEL_AURA', { spell: mount.use.spell });
  expect([alda.runSpeed, alda.field(UnitField.mountDisplayId), arena.broken()]).toEqual([7, 0, []]);
});

test('a roof or deep water ends a ride, and none begins there', async () => {
  const { arena, alda, stage, ride, learnRiding } = await openStable();
  const outside = arena.book().place;
  learnRiding();
  ride();
  stage.teleport('Alda', landmarks.groundFloor);
  arena.run(1000);
  expect([arena.book().mounted, reasonIn(ride())]).toEqual([false, CastFailure.onlyOutdoors]);
  stage.teleport('Alda', outside);
  arena.run(500);
  ride();
  stage.teleport('Alda', { ...landmarks.lakeBed, z: landmarks.lakeBed.z + 1 });
  arena.run(100);
  expect(arena.book().mounted).toBe(true);
  alda.flags |= MovementFlag.swimming;
  alda.report('MSG_MOVE_START_SWIM');
  arena.run(100);
  expect([arena.book().mounted, reasonIn(ride())]).toEqual([false, CastFailure.onlyAboveWater]);
});
