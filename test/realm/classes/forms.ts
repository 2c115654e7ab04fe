import { expect, test } from 'vitest';
import { Form } from '../../../src/atlas/spells.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { drill } from './drill.ts';

const Warrior = { battle: 2457, defensive: 71, tacticalMastery2: 12676 };
const Druid = {
  bear: 5487,
  cat: 768,
  prowl: 5215,
  wrath: 5176,
  furor5: 17061,
  predatory3: 16975,
  enrage: 5229,
};
const NOVA = 122;

test('a change of stance keeps only the rage that the talent allows', async () => {
  const { arena, alda, byte, power, use } = await drill('warrior', 20);
  use(Warrior.battle);
  arena.stage.setPower('Alda', 1);
  alda.cast(Warrior.defensive);
  expect([byte(UnitField.bytes1, 2), power(PowerType.rage)]).toEqual([Form.defensiveStance, 0]);
  arena.stage.teach('Alda', Warrior.tacticalMastery2);
  arena.run(1500);
  arena.stage.setPower('Alda', 1);
  alda.cast(Warrior.battle);
  expect([byte(UnitField.bytes1, 2), power(PowerType.rage)]).toEqual([Form.battleStance, 100]);
});

test('a bear has its own looks, power, armour and swing, and loses them with the form', async () => {
  const { alda, byte, use, target, refusals } = await drill('druid', 20);
  const figures = () => [
    alda.field(UnitField.displayId),
    byte(UnitField.bytes0, 3),
    alda.field(UnitField.mainHandAttackTimeMs),
    alda.field(UnitField.maxHealth),
  ];
  const before = figures();
  use(Druid.bear);
  expect(figures()).toEqual([2281, PowerType.rage, 2500, before[3] + 20 + 10 * 18]);
  alda.cast(Druid.wrath, target);
  expect(refusals()).toEqual(['shapeshifted']);
  alda.ask('CMSG_CANCEL_AURA', { spell: Druid.bear });
  expect(figures()).toEqual(before);
});

test('a cat starts with no energy but Furor’s, gains from its talent, and stops prowling when it leaves', async () => {
  const { arena, alda, use, power, auras, attackPower } = await drill('druid', 20);
  alda.cast(Druid.cat);
  expect(power(PowerType.energy)).toBe(0);
  const untalented = attackPower();
  arena.run(1500);
  use(Druid.prowl);
  expect(auras()).toEqual([Druid.cat, Druid.prowl]);
  alda.ask('CMSG_CANCEL_AURA', { spell: Druid.cat });
  expect(auras()).toEqual([]);
  for (const talent of [Druid.furor5, Druid.predatory3]) arena.stage.teach('Alda', talent);
  arena.stage.setPower('Alda', 1);
  alda.cast(Druid.cat);
  expect([power(PowerType.energy), attackPower() - untalented]).toEqual([40, 30]);
});

test('shifting shakes off a root', async () => {
  const { arena, alda, auras } = await drill('druid', 20);
  arena.stage.applySpell('Alda', NOVA);
  arena.run(100);
  expect(auras()).toEqual([NOVA]);
  alda.cast(Druid.bear);
  expect(auras()).toEqual([Druid.bear]);
});
