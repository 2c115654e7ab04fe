import { expect, test } from 'vitest';
import { distance } from '../../src/atlas/space.ts';
import { CastFailure, SpellMiss } from '../../src/protocol/constants/spells.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, landmarks, openArena } from './arena.ts';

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
const Warrior = { strike: 78, shout: 6673, rend: 772 };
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

test('a bolt takes its cast time, is paid for as it leaves, and lands after its flight', async () => {
  const { arena, alda, target } = await duel('mage', 24);
  const [start] = alda.cast(Mage.fireball, target);
  arena.run(1450);
  expect(arena.book().mana).toBe(arena.book().maxMana);
  arena.run(5500);
  const since = (name) => alda.all(name).map(({ atMs }) => atMs - start.atMs);
  expect([since('SMSG_CAST_RESULT'), since('SMSG_SPELL_GO')]).toEqual([[1500], [1500]]);
  expect(since('SMSG_SPELLNONMELEEDAMAGELOG')[0]).toBeCloseTo(2500, -2.5);
  expect(alda.last('SMSG_SPELLNONMELEEDAMAGELOG').damage).toBeGreaterThanOrEqual(16);
  expect(since('SMSG_PERIODICAURALOG')).toHaveLength(2);
});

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

test('a floor blocks a spell', async () => {
  const { arena, alda } = await duel('priest');
  const bren = arena.join('mage', 'Bren');
  arena.stage.teleport('Alda', landmarks.groundFloor);
  arena.stage.teleport('Bren', landmarks.upperFloor);
  arena.run(200);
  alda.cast(Priest.heal, bren.guid);
  expect(refusals(arena)).toEqual(['lineOfSight']);
});

test('moving interrupts a cast, and blows set it back', async () => {
  const { arena, alda, target } = await duel('mage', 4);
  alda.cast(Mage.fireball, target);
  alda.runTo(arena.ahead(alda, 1));
  expect([refusals(arena), alda.all('SMSG_SPELL_FAILED_OTHER').length]).toEqual([['interrupted'], 1]);
  const [start] = alda.cast(Mage.water);
  arena.run(1200);
  arena.stage.setOn(target, 'Alda');
  arena.runUntil(() => alda.last('SMSG_SPELL_GO'));
  const delays = alda.all('SMSG_SPELL_DELAYED').map(({ delayMs }) => delayMs);
  expect(delays).toEqual([1000, 800]);
  expect(alda.last('SMSG_SPELL_GO').atMs - start.atMs).toBe(4800);
  expect(alda.last('SMSG_ITEM_PUSH_RESULT')).toMatchObject({ created: true, item: 5350, count: 18 });
});

test('a channel sends a missile a second to its end, unless its caster moves', async () => {
  const { arena, alda, target } = await duel('mage');
  arena.stage.applySpell(target, 40_003, 60_000);
  alda.cast(Mage.missiles, target);
  expect(alda.field(UnitField.channelSpell)).toBe(Mage.missiles);
  arena.run(3000);
  const missiles = () => alda.all('SMSG_SPELL_GO').filter(({ spell }) => spell === 7268).length;
  expect([missiles(), alda.field(UnitField.channelSpell), arena.deeds('channelBroken')]).toEqual([3, 0, []]);
  alda.cast(Mage.missiles, target);
  arena.run(1200);
  alda.runTo(arena.ahead(alda, 1));
  arena.run(3000);
  expect([missiles(), arena.deeds('channelBroken').length]).toEqual([4, 1]);
});

test('an area spell roots what is near, and a slow shows in the pace of a chase', async () => {
  const { arena, alda, target } = await duel('mage', 28);
  const [left, right] = [1, -1].map((turn) => arena.spawn(Beast.dummy, arena.ahead(alda, 9, turn)));
  const before = arena.stage.placeOf(left);
  alda.cast(Mage.nova);
  expect(alda.last('SMSG_SPELL_GO').hits.toSorted()).toEqual([left, right].toSorted());
  arena.run(1500);
  alda.cast(Mage.frostbolt, target);
  arena.run(3000);
  expect(distance(arena.stage.placeOf(left), before)).toBe(0);
  expect(alda.last('SMSG_SPLINE_SET_RUN_SPEED').speed).toBeCloseTo(4.8);
  expect(alda.last('SMSG_MONSTER_MOVE').path.durationMs).toBeCloseTo(25_000 / 4.8, -3);
});

test('a shield absorbs, and cannot be renewed at once', async () => {
  const { arena, alda, target } = await duel('priest', 3);
  alda.cast(Priest.shield);
  arena.stage.setOn(target, 'Alda');
  arena.run(10_000);
  alda.cast(Priest.shield);
  expect(alda.all('SMSG_ATTACKERSTATEUPDATE').some(({ parts }) => parts[0].absorbed > 0)).toBe(true);
  expect([arena.book().health, refusals(arena)]).toEqual([arena.book().maxHealth, ['targetAuraState']]);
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

test('harm and healing over time tick to their last moment', async () => {
  const { arena, alda, target } = await duel('priest');
  alda.cast(Priest.pain, target);
  arena.run(1500);
  alda.cast(Priest.renew);
  arena.run(25_000);
  const ticks = alda.all('SMSG_PERIODICAURALOG').map(({ ticks: [{ kind, amount }] }) => `${kind} ${amount}`);
  expect(ticks.toSorted()).toEqual([...Array(6).fill('damage 5'), ...Array(5).fill('heal 9')]);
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
  const power = alda.field(UnitField.attackPower);
  alda.cast(Warrior.shout);
  expect(alda.field(UnitField.attackPower) - power).toBe(20);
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
