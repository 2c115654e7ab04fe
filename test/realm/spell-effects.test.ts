import { expect, test } from 'vitest';
import { SpellModifier } from '../../src/atlas/spells.ts';
import { PowerType, UnitFlag } from '../../src/protocol/constants/objects.ts';
import { CastFailure } from '../../src/protocol/constants/spells.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast } from './arena.ts';
import { drill } from './classes/drill.ts';

const Mage = {
  fireball: 133,
  polymorph: 118,
  counter: 2139,
  shield: 1463,
  explosion: 1449,
  uncurse: 475,
  presence: 12_043,
};

test('talents shorten a cast, the client is told, and a charge goes with the cast that it helps', async () => {
  const [betterFireball, rank3] = [12_341, 145];
  const { arena, alda, target, use, auras, refusals } = await drill('mage', 30, {
    yards: 20,
    talents: [betterFireball, Mage.presence],
  });
  const castMs = () => {
    use(rank3, target);
    return alda.all('SMSG_SPELL_START').findLast(({ spell }) => spell === rank3).castTimeMs;
  };
  expect(castMs()).toBe(2000);
  expect(alda.all('SMSG_SET_FLAT_SPELL_MODIFIER')).toMatchObject([
    { bit: 0, modifier: SpellModifier.castTime, amount: -500 },
  ]);
  arena.run(1000);
  alda.cast(Mage.presence);
  alda.cast(Mage.presence);
  expect([auras(), refusals(), alda.all('SMSG_COOLDOWN_EVENT')]).toEqual([[Mage.presence], ['notReady'], []]);
  expect([castMs(), auras(), alda.last('SMSG_SET_PCT_SPELL_MODIFIER').amount]).toEqual([0, [], 0]);
  expect([alda.last('SMSG_COOLDOWN_EVENT').spell, castMs()]).toEqual([Mage.presence, 2000]);
});

test('the books tell a refusal from a cast that was cancelled or lost its target', async () => {
  const { arena, alda, target } = await drill('mage', 30, { yards: 20 });
  alda.cast(Mage.uncurse);
  alda.cast(Mage.fireball, target);
  alda.ask('CMSG_CANCEL_CAST', { spell: Mage.fireball });
  alda.cast(Mage.fireball, target);
  arena.stage.kill(target);
  arena.run(50);
  expect(alda.last('SMSG_CAST_RESULT').reason).toBe(CastFailure.interrupted);
  expect(arena.deeds('castCutShort').map(({ cause }) => cause)).toEqual(['cancelled', 'targetDied']);
  expect(arena.book()).toMatchObject({ casts: 3, refusals: 1, castRefusals: { nothingToDispel: 1 } });
});

test('a sheep is one at a time and wakes at a blow; an area spell reaches only those near', async () => {
  const { arena, alda, target, land, auras } = await drill('mage', 30, { yards: 5 });
  const [other, far] = [6, 25].map((yards) => arena.spawn(Beast.dummy, arena.ahead(alda, yards)));
  const isConfused = (guid) => (alda.field(UnitField.flags, guid) & UnitFlag.confused) !== 0;
  land(Mage.polymorph, target);
  land(Mage.polymorph, other);
  expect([isConfused(target), isConfused(other), auras(other)]).toEqual([false, true, [Mage.polymorph]]);
  land(Mage.explosion, alda.guid);
  const { hits } = alda.all('SMSG_SPELL_GO').findLast(({ spell }) => spell === Mage.explosion);
  expect([hits.toSorted(), hits.includes(far), isConfused(other)]).toEqual([
    [target, other].toSorted(),
    false,
    false,
  ]);
});

test('a mana shield takes two mana a point, and armour chills who strikes it', async () => {
  const [frostArmor, chilled] = [168, 6136];
  const { arena, alda, target, use, auras, power } = await drill('mage', 30);
  use(frostArmor);
  use(Mage.shield);
  const before = power(PowerType.mana);
  arena.stage.setOn(target, 'Alda');
  const absorbed = () => alda.last('SMSG_ATTACKERSTATEUPDATE')?.parts[0].absorbed;
  arena.runUntil(absorbed, 3000);
  expect([before - power(PowerType.mana), auras(target)]).toEqual([2 * absorbed(), [chilled]]);
});

test('an interruption stops a cast and locks its school', async () => {
  const { arena, alda, refusals, use } = await drill('mage', 30, { yards: 20 });
  const hexer = arena.spawn(Beast.hexer, arena.ahead(alda, 10));
  arena.stage.setOn(hexer, 'Alda');
  const starts = () => alda.all('SMSG_SPELL_START').filter(({ caster }) => caster === hexer).length;
  arena.runUntil(starts);
  alda.cast(Mage.counter, hexer);
  expect(alda.last('SMSG_SPELL_FAILED_OTHER').caster).toBe(hexer);
  arena.run(9800);
  expect(starts()).toBe(1);
  arena.stage.applySpell('Alda', 15_487);
  use(Mage.shield);
  expect(refusals()).toEqual(['silenced']);
});

test('one curse at a time; a drain heals its caster; a stone needs its shard', async () => {
  const [weakness, agony, drainLife, makeStone] = [702, 980, 689, 6201];
  const { arena, alda, target, land, use, auras, refusals } = await drill('warlock', 20, { yards: 15 });
  use(makeStone);
  expect(refusals()).toEqual(['reagents']);
  land(agony);
  land(weakness);
  expect(auras(target)).toEqual([weakness]);
  arena.stage.setHealth('Alda', 0.5);
  const before = arena.book().health;
  land(drainLife);
  arena.run(4000);
  const drained = alda.all('SMSG_PERIODICAURALOG').filter(({ spell }) => spell === drainLife);
  const suffered = alda.all('SMSG_ATTACKERSTATEUPDATE').reduce((sum, { damage }) => sum + damage, 0);
  expect(drained.length).toBeGreaterThan(2);
  expect(arena.book().health - before).toBeGreaterThanOrEqual(10 * drained.length - suffered);
});

test('potions share a cooldown, and none is drunk at full health', async () => {
  const potions = [118, 858];
  const { arena, alda, refusals } = await drill('warrior', 20, { items: potions });
  const drink = (potion) => {
    const { bag, slot } = arena.book().inventory.find(({ entry }) => entry === potion);
    alda.ask('CMSG_USE_ITEM', { bag, slot, spellIndex: 0, targets: { flags: 0 } });
    arena.run(1500);
  };
  drink(potions[0]);
  arena.stage.setHealth('Alda', 0.1);
  potions.forEach(drink);
  expect([refusals(), arena.deeds('usedItem').length]).toEqual([['fullHealth', 'notReady'], 1]);
});
