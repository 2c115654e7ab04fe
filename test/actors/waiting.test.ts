import { expect, test } from 'vitest';
import { Watchdog } from '../../actors/watchdog.ts';
import { fleetOf } from '../support/fleet.ts';

/** Whether a bot that stayed as it is for five minutes would be taken to have stalled. */
function wouldStall(bot) {
  const watchdog = new Watchdog();
  watchdog.check(bot, 0);
  return watchdog.check(bot, 5 * 60_000)?.incident === 'stall';
}

test('the watchdog excuses a follower or a member only while it waits for somebody else', async () => {
  const { bot, names, untilOnline } = await fleetOf({
    bots: 2,
    change: ([first, second]) => {
      first.activity = { type: 'follow' };
      second.activity = { type: 'dungeon' };
    },
  });
  await untilOnline();
  const [follower, member] = names.map(bot);
  expect([follower, member].map(wouldStall)).toEqual([false, false]);

  const master = { name: 'Leda', guid: 999, role: 'tank', isBot: false, isOnline: true, life: 'alive' };
  const { view } = follower.client;
  follower.mind.memory.party = { guide: master.guid, members: [master] };
  view.group = { members: [master] };
  const followsAt = (yards) => {
    const place = { map: view.map, x: view.self.x + yards, y: view.self.y, z: view.self.z };
    follower.mind.memory.trail = { guid: master.guid, reported: { place } };
    return wouldStall(follower);
  };
  expect([followsAt(10), followsAt(500)]).toEqual([false, true]);
  master.isOnline = false;
  expect(followsAt(500)).toBe(false);

  const { map, self } = member.client.view;
  const [here, far] = [0, 500].map((yards) => ({ map, x: self.x + yards, y: self.y, z: self.z }));
  const stallsUnder = (briefing) => {
    member.mind.memory.party = { dungeon: map, members: [], phase: 'running', ...briefing };
    return wouldStall(member);
  };
  expect(stallsUnder({ phase: 'meeting', meetAt: here })).toBe(false);
  expect(stallsUnder({ phase: 'meeting', meetAt: far })).toBe(true);
  expect(stallsUnder({ meetAt: here, leader: self.guid })).toBe(true);
  expect(stallsUnder({ plan: { step: 'regroup', camp: here } })).toBe(false);
  expect(stallsUnder({ plan: { step: 'regroup', camp: far } })).toBe(true);
  expect(stallsUnder({ plan: { step: 'rest', camp: here } })).toBe(true);
  expect(stallsUnder({ plan: { step: 'rest', camp: here }, members: [master] })).toBe(false);
  expect(stallsUnder({ plan: { step: 'advance', camp: here } })).toBe(true);
});
