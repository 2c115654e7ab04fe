import { expect, test } from 'vitest';
import { VictimState } from '../../../src/protocol/constants/combat.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { Beast } from '../arena.ts';
import { drill } from './drill.ts';

const Rogue = { strike: 1757, eviscerate: 6760, slice: 5171 };
const Warrior = { battle: 2457, overpower: 7384 };

test('points gather on one target up to five, and a finisher spends them all', async () => {
  const { arena, alda, target, land, byte, guidIn, refusals, damageBy } = await drill('rogue', 10);
  alda.cast(Rogue.eviscerate, target);
  expect(refusals()).toEqual(['noComboPoints']);
  for (let strikes = 0; strikes < 6; strikes++) land(Rogue.strike);
  expect([byte(PlayerField.bytes3, 1), guidIn(PlayerField.comboTarget)]).toEqual([5, target]);
  land(Rogue.eviscerate);
  expect(byte(PlayerField.bytes3, 1)).toBe(0);
  expect(damageBy(Rogue.eviscerate)[0]).toBeGreaterThan(25);
  land(Rogue.strike);
  land(Rogue.strike);
  land(Rogue.slice);
  expect(alda.all('SMSG_UPDATE_AURA_DURATION').map(({ remainingMs }) => remainingMs)).toContain(12_000);
  expect(arena.broken()).toEqual([]);
});

test('points are lost by selecting another, and with the target', async () => {
  const { arena, alda, target, land, byte } = await drill('rogue', 10);
  land(Rogue.strike);
  alda.ask('CMSG_SET_SELECTION', { target });
  expect(byte(PlayerField.bytes3, 1)).toBe(1);
  alda.ask('CMSG_SET_SELECTION', { target: arena.spawn(Beast.dummy, arena.ahead(alda, 9)) });
  expect(byte(PlayerField.bytes3, 1)).toBe(0);
  land(Rogue.strike);
  arena.stage.kill(target);
  arena.run(50);
  expect(byte(PlayerField.bytes3, 1)).toBe(0);
});

test('a dodge opens Overpower for four seconds', async () => {
  const { arena, alda, target, use, byte, refusals } = await drill('warrior', 12, {
    alter: ({ content }) =>
      Object.assign(
        content.creatures.find(({ id }) => id === Beast.dummy),
        { level: [14, 14], health: [1e6, 1e6] },
      ),
  });
  const untilDodged = () => {
    alda.ask('CMSG_ATTACKSWING', { target });
    alda.heard.length = 0;
    const isDodge = (log) => log.attacker === alda.guid && log.victimState === VictimState.dodge;
    arena.runUntil(() => isDodge(alda.last('SMSG_ATTACKERSTATEUPDATE') ?? {}), 600_000);
    alda.ask('CMSG_ATTACKSTOP');
    arena.stage.setHealth('Alda', 1);
    arena.stage.setPower('Alda', 1);
  };
  use(Warrior.battle);
  untilDodged();
  expect(byte(PlayerField.bytes3, 1)).toBe(1);
  arena.run(4000);
  alda.cast(Warrior.overpower, target);
  untilDodged();
  alda.cast(Warrior.overpower, target);
  expect([refusals(), arena.deeds('cast').at(-1).spell]).toEqual([['casterAuraState'], Warrior.overpower]);
});
