import { expect, test } from 'vitest';
import { guidKind } from '../../src/protocol/guid.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { landmarks, openArena } from './arena.ts';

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

test('whoever falls below the world dies, and is a ghost at the graveyard', async () => {
  const arena = await openArena();
  const alda = arena.join();
  arena.stage.teleport('Alda', { ...arena.book().place, z: -501 });
  arena.run(100);
  alda.report('MSG_MOVE_HEARTBEAT');
  arena.run(200);
  expect(arena.book()).toMatchObject({ alive: false, deaths: 1, health: 1 });
  expect(arena.book().place.z).toBeCloseTo(arena.atlas.table('graveyards')[0].z);
});

test('Stuck takes a hearthstone home, then nudges while that cools, and takes a ghost to the graveyard', async () => {
  const arena = await openArena({
    alter({ content }) {
      const use = {
        spell: 8690,
        slot: 0,
        consumed: false,
        cooldownMs: 3_600_000,
        category: 0,
        categoryCooldownMs: 0,
      };
      content.spells.push({ ...content.spells[0], id: use.spell });
      content.items.push({ ...content.items.at(-2), id: 6948, use });
    },
  });
  const alda = arena.join();
  const home = arena.book().place;
  const yardsAfterStuck = (from) => {
    alda.ask('CMSG_MESSAGECHAT', { type: 0, language: 0, text: '.start' });
    arena.run(11_000);
    return Math.round(Math.hypot(arena.book().place.x - from.x, arena.book().place.y - from.y));
  };
  arena.stage.give('Alda', 6948);
  alda.runTo(arena.ahead(alda, 5));
  expect([yardsAfterStuck(home), yardsAfterStuck(home)]).toEqual([0, 10]);
  arena.stage.kill('Alda');
  alda.ask('CMSG_REPOP_REQUEST');
  arena.run(200);
  arena.stage.teleport('Alda', home);
  arena.run(200);
  expect(yardsAfterStuck(arena.atlas.table('graveyards')[0])).toBe(0);
});

test('a ghost goes to its own area’s graveyard, though another’s is nearer', async () => {
  const arena = await openArena({
    alter({ content }) {
      content.graveyards.push({ ...content.graveyards[0], ...landmarks.townSquare, id: 9000 });
      content.graveyardLinks.push({ graveyard: 9000, from: 'area', id: 9000 });
    },
  });
  const alda = arena.join();
  putAt(arena, { map: 0, ...landmarks.townSquare });
  dieAndRelease(arena, alda);
  expect(arena.stage.placeOf('Alda').x).toBeCloseTo(arena.atlas.table('graveyards')[0].x);
});
