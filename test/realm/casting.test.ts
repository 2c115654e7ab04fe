import { expect, test } from 'vitest';
import { CastFailure, SpellMiss } from '../../src/protocol/constants/spells.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, openArena } from './arena.ts';

const Mage = {
  fireball: 133,
  frostbolt: 116,
  blast: 2136,
  missiles: 5143,
  nova: 122,
  armor: 168,
  water: 5504,
};
const Priest = { pain: 589, shield: 17, heal: 2050, renew: 139, fortitude: 1243, greaterFortitude: 1244 };
const Warrior = { strike: 284, shout: 5242, rend: 6546 };
const WATER = 159;

async function duel(className, yards = 20, options = {}) {
  const arena = await openArena({ startLevel: 12, ...options });
  const alda = arena.join(className);
  return { arena, alda, target: arena.spawn(Beast.dummy, arena.ahead(alda, yards)) };
}

const refusals = (arena) => arena.deeds('castRefused').map(({ reason }) => reason);
const drink = (arena, client) => {
  const { bag, slot } = arena.book().inventory.find(({ entry }) => entry === WATER);
  return client.ask('CMSG_USE_ITEM', { bag, slot, spellIndex: 0, targets: { flags: 0 } });
};

test('what an honest client can get wrong is refused with its reason, and is no violation', async () => {
  const { arena, alda, target } = await duel('mage', 15);
  alda.cast(Mage.blast, arena.spawn(Beast.dummy, arena.ahead(alda, 24)));
  alda.cast(Mage.blast, arena.spawn(Beast.dummy, arena.ahead(alda, -5)));
  alda.cast(Mage.blast);
  alda.cast(Mage.blast, target);
  alda.cast(Mage.fireball, target);
  arena.run(1500);
  alda.cast(Mage.blast, target);
  arena.stage.setPower('Alda', 0);
  alda.cast(Mage.fireball, target);
  arena.stage.kill(target);
  alda.cast(Mage.fireball, target);
  alda.ask('CMSG_STANDSTATECHANGE', { state: 1 });
  alda.cast(Mage.armor);
  expect(refusals(arena).join(' ')).toBe(
    'outOfRange unitNotInFront badTarget notReady notReady noPower targetDead notStanding',
  );
  expect(alda.last('SMSG_CAST_RESULT').reason).toBe(CastFailure.notStanding);
  expect([arena.book().refusals, arena.broken()]).toEqual([8, []]);
});

test('buffs fill aura slots and change figures; a higher rank replaces a lower, and not the reverse', async () => {
  const { arena, alda } = await duel('priest');
  const { maxHealth } = arena.book();
  const gains = [Priest.fortitude, Priest.greaterFortitude, Priest.fortitude].map((spell) => {
    alda.cast(spell);
    arena.run(1500);
    return alda.field(UnitField.maxHealth) - maxHealth;
  });
  expect([gains, refusals(arena)]).toEqual([[30, 80, 80], ['strongerAuraActive']]);
  expect([0, 1].map((slot) => alda.field(UnitField.auras + slot))).toEqual([Priest.greaterFortitude, 0]);
  alda.ask('CMSG_CANCEL_AURA', { spell: Priest.greaterFortitude });
  expect(alda.field(UnitField.maxHealth)).toBe(maxHealth);
});

test('a next-swing spell takes the place of a swing, and a spell may need its stance', async () => {
  const { arena, alda, target } = await duel('warrior', 3, {
    alter: ({ content }) =>
      Object.assign(
        content.spells.find(({ id }) => id === Warrior.rend),
        { forms: 1 << 17 },
      ),
  });
  arena.stage.setPower('Alda', 1);
  alda.cast(Warrior.rend, target);
  alda.cast(Warrior.strike, target);
  expect([refusals(arena), alda.all('SMSG_SPELL_GO')]).toEqual([['wrongForm'], []]);
  const rage = alda.field(UnitField.power + 1);
  alda.ask('CMSG_ATTACKSWING', { target });
  arena.run(50);
  expect([alda.last('SMSG_SPELL_GO').spell, alda.all('SMSG_ATTACKERSTATEUPDATE')]).toEqual([
    Warrior.strike,
    [],
  ]);
  expect(rage - alda.field(UnitField.power + 1)).toBe(150);
  alda.cast(Warrior.shout);
  expect(alda.field(UnitField.attackPower + 1)).toBe(35);
});

test('spirit gives no mana for five seconds after a cast; drinking seats, adds to it and ends on standing', async () => {
  const { arena, alda } = await duel('mage');
  alda.cast(Mage.armor);
  arena.stage.setPower('Alda', 0);
  arena.run(4900);
  expect(arena.book().mana).toBe(0);
  const gainIn2s = () => {
    const before = arena.book().mana;
    arena.run(2000);
    return arena.book().mana - before;
  };
  const fromSpirit = alda.field(UnitField.stats + 4) / 4 + 12.5;
  arena.run(100);
  expect(gainIn2s()).toBe(Math.floor(fromSpirit));
  drink(arena, alda);
  expect([alda.last('SMSG_STANDSTATE_UPDATE').state, gainIn2s()]).toEqual([
    1,
    Math.floor(fromSpirit + 42 * 0.4),
  ]);
  alda.ask('CMSG_STANDSTATECHANGE', { state: 0 });
  expect(gainIn2s()).toBe(Math.floor(fromSpirit));
  expect(arena.book().inventory.find(({ entry }) => entry === WATER).count).toBe(1);
});

test('the stage refuses item uses and spells, and makes a creature immune', async () => {
  const { arena, alda, target } = await duel('mage', 15);
  arena.stage.refuseItemUses('Alda', 1);
  expect([drink(arena, alda), drink(arena, alda)].map(([{ name }]) => name)).toEqual([
    'SMSG_INVENTORY_CHANGE_FAILURE',
    'SMSG_SPELL_START',
  ]);
  alda.ask('CMSG_STANDSTATECHANGE', { state: 0 });
  arena.stage.refuseSpell('Alda', Mage.fireball);
  arena.stage.makeImmune(target, Mage.blast);
  alda.cast(143, target);
  alda.cast(Mage.blast, target);
  expect(refusals(arena)).toEqual(['tryAgain']);
  expect(alda.last('SMSG_SPELL_GO').misses).toMatchObject([{ target, reason: SpellMiss.immune }]);
});
