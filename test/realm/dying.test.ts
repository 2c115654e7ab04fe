import { expect, test } from 'vitest';
import { guidKind } from '../../src/protocol/guid.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, landmarks, openArena } from './arena.ts';

function dieAndRelease(arena, client) {
  arena.stage.kill('Alda');
  arena.run(100);
  const answer = client.ask('CMSG_REPOP_REQUEST');
  arena.run(100);
  return answer;
}

function putAt(arena, place) {
  arena.stage.teleport('Alda', place);
  arena.run(200);
}

test('a killed character is rooted, and on release is a swift ghost at the graveyard', async () => {
  const arena = await openArena();
  const [alda, bren] = [arena.join(), arena.join('mage', 'Bren')];
  const diedAt = alda.position;
  arena.stage.setHealth('Alda', 0);
  arena.spawn(Beast.hunter, arena.ahead(alda, 3));
  arena.runUntil(() => alda.last('SMSG_FORCE_MOVE_ROOT'));
  expect(arena.book()).toMatchObject({ alive: false, health: 0, deaths: 1 });
  const names = dieAndRelease(arena, alda).map(({ name }) => name);
  expect(names.filter((name) => /MOVE|RUN|RECLAIM/.test(name) && !/MONSTER/.test(name))).toEqual([
    'SMSG_MOVE_WATER_WALK',
    'SMSG_FORCE_RUN_SPEED_CHANGE',
    'SMSG_FORCE_MOVE_UNROOT',
    'SMSG_CORPSE_RECLAIM_DELAY',
    'MSG_MOVE_TELEPORT_ACK',
  ]);
  expect([alda.runSpeed, arena.book().place]).toEqual([8.75, landmarks.graveyard]);
  alda.ask('MSG_CORPSE_QUERY');
  expect(alda.last('MSG_CORPSE_QUERY').corpse.position).toEqual(diedAt);
  expect([bren.objects.has(alda.guid), [...bren.objects.keys()].map(guidKind).includes('corpse')]).toEqual([
    false,
    true,
  ]);
  expect(arena.broken()).toEqual([]);
});

test('a corpse is reclaimed after the delay and within 39 yards, at half health', async () => {
  const arena = await openArena();
  const alda = arena.join();
  const [near, far] = [arena.ahead(alda, 35), arena.ahead(alda, 42)];
  dieAndRelease(arena, alda);
  putAt(arena, near);
  alda.ask('CMSG_RECLAIM_CORPSE', { guid: 0 });
  arena.run(30_000);
  putAt(arena, far);
  alda.ask('CMSG_RECLAIM_CORPSE', { guid: 0 });
  expect([arena.book().alive, arena.broken()]).toEqual([false, ['reclaimed_early', 'reclaimed_from_afar']]);
  putAt(arena, near);
  alda.ask('CMSG_RECLAIM_CORPSE', { guid: 0 });
  expect([arena.book().alive, alda.field(UnitField.health), alda.runSpeed]).toEqual([true, 30, 7]);
  expect(arena.deeds('reclaimed')).toMatchObject([{ bot: 'Alda', place: near }]);
});

test('the spirit healer is seen only by ghosts; deaths in a row lengthen the delay', async () => {
  const arena = await openArena({ startLevel: 12 });
  const alda = arena.join();
  const { maxHealth } = arena.book();
  const healer = () => [...alda.objects.keys()].find((guid) => guidKind(guid) === 'creature');
  for (let death = 0; death < 4; death++) {
    dieAndRelease(arena, alda);
    putAt(arena, landmarks.spiritHealer);
    alda.ask('CMSG_SPIRIT_HEALER_ACTIVATE', { guid: healer() });
    expect([arena.book().alive, healer()]).toEqual([true, undefined]);
  }
  expect(alda.all('SMSG_CORPSE_RECLAIM_DELAY').map(({ delayMs }) => delayMs / 1000)).toEqual([
    30, 60, 120, 120,
  ]);
  expect(alda.last('SMSG_UPDATE_AURA_DURATION')).toMatchObject({ slot: 32, remainingMs: 120_000 });
  expect(arena.book().maxHealth).toBeLessThan(maxHealth * 0.6);
  expect(arena.broken()).toEqual([]);
});

test('a ghost that logs in again is still one, and is told what is left of its delay', async () => {
  const arena = await openArena();
  dieAndRelease(arena, arena.join());
  arena.stage.disconnect('Alda');
  arena.run(10_000);
  const again = arena.connect('Alda').authenticate().logIn();
  expect(again.last('SMSG_CORPSE_RECLAIM_DELAY').delayMs).toBeCloseTo(19_500, -3);
  expect([again.runSpeed, again.field(UnitField.health), arena.broken()]).toEqual([8.75, 1, []]);
});
