import { expect, test } from 'vitest';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { drill, enlist } from './drill.ts';

const FIRE_BLAST = 2136;
const ORC = 2;

async function meeting(options, race = ORC) {
  const setting = await drill('mage', 10, { yards: 60, ...options });
  const { arena, alda } = setting;
  const grom = enlist(arena, 'warrior', 'Grom', race);
  arena.stage.teleport('Grom', arena.ahead(alda, 3));
  arena.run(500);
  const flagsOf = (flag) => [alda, grom].map((client) => (client.field(UnitField.flags) & flag) !== 0);
  return { ...setting, grom, flagsOf };
}

test('on a normal realm only the flagged may be attacked, and the attacker is flagged for five minutes', async () => {
  const { arena, grom, use, refusals, flagsOf } = await meeting();
  use(FIRE_BLAST, grom.guid);
  grom.ask('CMSG_TOGGLE_PVP');
  use(FIRE_BLAST, grom.guid);
  expect(refusals()).toEqual(['badTarget']);
  expect([...flagsOf(UnitFlag.pvp), ...flagsOf(UnitFlag.inCombat)]).toEqual([true, true, true, true]);
  arena.run(5000);
  expect(flagsOf(UnitFlag.inCombat)).toEqual([false, false]);
  arena.run(300_000);
  expect(flagsOf(UnitFlag.pvp)).toEqual([false, true]);
});

test('on a PvP realm the teams may fight to the death', async () => {
  const { arena, alda, grom } = await meeting({ pvp: true });
  grom.face(alda.position);
  grom.ask('CMSG_ATTACKSWING', { target: alda.guid });
  arena.runUntil(() => !arena.stage.isAlive('Alda'));
  expect([arena.book().deaths, arena.broken()]).toEqual([1, []]);
});

test('nobody may attack one of the same team', async () => {
  const { grom, use, refusals } = await meeting({ pvp: true }, 1);
  use(FIRE_BLAST, grom.guid);
  expect(refusals()).toEqual(['badTarget']);
});
