import { expect, test } from 'vitest';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { drill } from './drill.ts';

const Seal = { righteousness: 21084, crusader: 21082, command: 20375, light: 20165 };
const JUDGEMENT = 20271;
const SEALED = 1 << 4;

test('Righteousness adds to each swing that lands, and Judgement uses it up', async () => {
  const { arena, alda, target, use, auras, damageBy, refusals } = await drill('paladin', 8);
  use(JUDGEMENT, target);
  use(Seal.righteousness);
  expect(alda.field(UnitField.auraState) & SEALED).toBe(SEALED);
  alda.ask('CMSG_ATTACKSWING', { target });
  arena.run(20_000);
  const landed = alda
    .all('SMSG_ATTACKERSTATEUPDATE')
    .filter((log) => log.victim === target && log.damage > 0);
  expect(damageBy(25741)).toHaveLength(landed.length);
  use(JUDGEMENT, target);
  expect(alda.all('SMSG_SPELL_GO').map(({ spell }) => spell)).toContain(20187);
  expect([auras(), alda.field(UnitField.auraState) & SEALED, refusals()]).toEqual([
    [],
    0,
    ['casterAuraState'],
  ]);
});

test('swings keep a judgement up, and Light heals whoever strikes the judged', async () => {
  const { arena, alda, target, use, auras } = await drill('paladin', 30);
  use(Seal.light);
  use(JUDGEMENT, target);
  alda.ask('CMSG_ATTACKSWING', { target });
  arena.run(30_000);
  expect(auras(target)).toEqual([20185]);
  expect(alda.last('SMSG_SPELLHEALLOG')).toMatchObject({ spell: 20267, target: alda.guid });
  alda.ask('CMSG_ATTACKSTOP');
  arena.run(10_000);
  expect(auras(target)).toEqual([]);
});

test('the Crusader swings faster for less; Command is judged at half against one who is not stunned', async () => {
  const { alda, target, use, damageBy } = await drill('paladin', 20, { talents: [Seal.command] });
  const swingMs = alda.field(UnitField.mainHandAttackTimeMs);
  use(Seal.crusader);
  expect(alda.field(UnitField.mainHandAttackTimeMs)).toBe(Math.round(swingMs / 1.4));
  use(Seal.command);
  use(JUDGEMENT, target);
  const [{ damage, hitFlags }] = alda.all('SMSG_SPELLNONMELEEDAMAGELOG');
  expect(Math.abs(damage / (hitFlags ? 2 : 1) - 48)).toBeLessThanOrEqual(2);
  expect(damageBy(20467)).toHaveLength(1);
});

test('Holy Light heals by its helper, Holy Shock heals a friend, and a shield leaves Forbearance', async () => {
  const { arena, alda, use, auras, refusals } = await drill('paladin', 40, { talents: [20473] });
  use(635);
  use(20473);
  expect(alda.all('SMSG_SPELLHEALLOG').map(({ spell }) => spell)).toEqual([19968, 25914]);
  use(642);
  arena.run(10_000);
  use(1022);
  expect([auras(), refusals()]).toEqual([[25771], ['targetAuraState']]);
});
