import { expect, test } from 'vitest';
import { distance } from '../../../src/atlas/space.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { Beast } from '../arena.ts';
import { GIVER, openCamp, quest } from './camp.ts';

const BANDIT = 8;

/** The giver walks ten yards, meets a bandit if one is described, and walks back. */
async function setOff(bandit, withinYards = 30) {
  const escort = { kind: 'escort', creature: GIVER, path: [], ambushes: [], withinYards };
  const camp = await openCamp([quest(1, { objectives: [escort] })], ({ creatures }) => {
    creatures.push({ ...creatures.findLast(({ id }) => id === Beast.hunter), id: BANDIT, ...bandit });
    Object.assign(
      creatures.findLast(({ id }) => id === GIVER),
      { health: [100, 100], damage: [20, 20] },
    );
  });
  const { arena, alda, accept } = camp;
  escort.path.push(...[12, 3].map((yards) => ({ ...arena.ahead(alda, yards), waitMs: 0 })));
  if (bandit) escort.ambushes.push({ point: 0, attackers: [{ ...arena.ahead(alda, 15), entry: BANDIT }] });
  accept(1);
  return { ...camp, escort, isOver: () => camp.stateOf(1) !== 'unfinished' };
}

test('an escort beats off an ambush, walks on to the end, and is later back at its place', async () => {
  const { arena, alda, npc, stage, stateOf, escort, isOver } = await setOff({ health: [50, 50] });
  expect(alda.field(UnitField.npcFlags, npc)).toBe(0);
  arena.runUntil(isOver);
  expect(stateOf(1)).toBe('finished');
  expect(distance(stage.placeOf(npc), escort.path[1])).toBeLessThan(1);
  const blows = alda.all('SMSG_ATTACKERSTATEUPDATE');
  expect([
    blows.some(({ victim }) => victim === npc),
    blows.some(({ attacker }) => attacker === npc),
  ]).toEqual([true, true]);
  arena.runUntil(() => !alda.objects.has(npc), 6000);
  arena.runUntil(() => alda.objects.has(npc), 31_000);
  expect(alda.field(UnitField.npcFlags, npc)).toBe(NpcFlag.questGiver);
});

test('an escort fails if it is killed, and its killer goes away', async () => {
  const { arena, alda, npc, stage, stateOf, isOver } = await setOff({ damage: [60, 60], aggroYards: 0 });
  arena.runUntil(isOver);
  expect([stateOf(1), stage.isAlive(npc)]).toEqual(['failed', false]);
  const killer = alda.last('SMSG_ATTACKERSTATEUPDATE').attacker;
  expect(alda.objects.has(killer)).toBe(true);
  arena.runUntil(() => !alda.objects.has(killer), 61_000);
  expect(alda.field(UnitField.npcFlags, npc)).toBe(NpcFlag.questGiver);
});

test('a character can draw an attacker off the escort', async () => {
  const { arena, alda, npc, stage } = await setOff({ damage: [1, 1] });
  stage.setLevel('Alda', 60);
  arena.runUntil(() => alda.all('SMSG_ATTACKERSTATEUPDATE').some(({ victim }) => victim === npc));
  const { attacker } = alda.all('SMSG_ATTACKERSTATEUPDATE').find(({ victim }) => victim === npc);
  alda.runTo(arena.ahead(alda, 11));
  alda.ask('CMSG_ATTACKSWING', { target: attacker });
  arena.runUntil(() => alda.last('SMSG_ATTACKERSTATEUPDATE').victim === alda.guid, 30_000);
  expect(arena.book().health).toBeGreaterThan(0);
});

test('an escort fails if it is left behind', async () => {
  const { arena, alda, npc, stateOf, isOver } = await setOff(undefined, 8);
  arena.runUntil(isOver);
  expect([stateOf(1), alda.objects.has(npc), alda.last('SMSG_QUESTGIVER_QUEST_FAILED').quest]).toEqual([
    'failed',
    false,
    1,
  ]);
});

test('an event that takes a while is over for one who has stayed', async () => {
  const { arena, accept, stateOf } = await openCamp([
    quest(1, { objectives: [{ kind: 'event', waitMs: 3000 }] }),
  ]);
  accept(1);
  arena.run(2900);
  expect(stateOf(1)).toBe('unfinished');
  arena.run(200);
  expect(stateOf(1)).toBe('finished');
});
