import { expect, test } from 'vitest';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { Beast } from '../arena.ts';
import { drill } from './drill.ts';

const BATTLE_STANCE = 2457;
const FUROR = 17061;

/** With no armour in the way, and health enough for a long fight. */
const soft = (options) => ({
  ...options,
  alter: ({ content }) =>
    Object.assign(
      content.creatures.find(({ id }) => id === Beast.dummy),
      { armor: 0, health: [1e6, 1e6] },
    ),
});
const lastBlow = (alda) => {
  const { spell, damage, hitFlags } = alda.last('SMSG_SPELLNONMELEEDAMAGELOG');
  return { spell, damage: damage / (hitFlags & 2 ? 2 : 1) };
};

test('Execute turns all the rage that is left into damage', async () => {
  const { arena, alda, target, use, land } = await drill('warrior', 24, soft());
  use(BATTLE_STANCE);
  arena.stage.setHealth(target, 0.1);
  land(5308);
  expect(lastBlow(alda)).toEqual({ spell: 20647, damage: 125 + 3 * 85 });
  expect(alda.field(UnitField.power + PowerType.rage)).toBeLessThan(200);
});

test('Bloodthirst deals a share of attack power; Last Stand lends health', async () => {
  const { arena, alda, use, land } = await drill('warrior', 40, soft({ talents: [23881, 12975] }));
  land(23881);
  expect(Math.abs(lastBlow(alda).damage - 0.45 * alda.field(UnitField.attackPower))).toBeLessThanOrEqual(1);
  arena.stage.setHealth('Alda', 1);
  const { maxHealth } = arena.book();
  use(12975);
  expect(arena.book().health / maxHealth).toBeCloseTo(1.3, 1);
  arena.run(20_000);
  expect([arena.book().maxHealth, arena.book().health / maxHealth > 0.9]).toEqual([maxHealth, true]);
});

test('a critical swing leaves Deep Wounds, and Sweeping Strikes repeats five blows on a neighbour', async () => {
  const { arena, alda, target, use, land, ticksOf, damageBy } = await drill(
    'warrior',
    30,
    soft({ talents: [12867, 12292] }),
  );
  const neighbour = arena.spawn(Beast.dummy, arena.ahead(alda, 3, 1));
  use(BATTLE_STANCE);
  alda.ask('CMSG_ATTACKSWING', { target });
  land(12292, alda.guid);
  arena.run(20_000);
  expect(damageBy(12723)).toHaveLength(5);
  expect(alda.last('SMSG_SPELLNONMELEEDAMAGELOG').target).toBe(neighbour);
  arena.runUntil(() => ticksOf(12721).length > 0, 300_000);
  expect(ticksOf(12721)[0]).toBeGreaterThan(1);
});

test('Preparation and Cold Snap make their class’s spells ready again', async () => {
  for (const [className, reset, spell] of [
    ['rogue', 14185, 2983],
    ['mage', 12472, 122],
  ]) {
    const { use, refusals } = await drill(className, 30, { talents: [reset], yards: 40 });
    for (const id of [spell, spell, reset, spell, reset]) use(id);
    expect(refusals()).toEqual(['notReady', 'notReady']);
  }
});

test('Combustion lasts for three critical hits, each of which ignites and gives mana back', async () => {
  const { alda, use, land, auras, ticksOf } = await drill(
    'mage',
    40,
    soft({ talents: [11129, 12848, 29076] }),
  );
  use(11129);
  for (let casts = 0; casts < 20 && auras().includes(11129); casts++) land(2948);
  const crits = alda.all('SMSG_SPELLNONMELEEDAMAGELOG').filter(({ hitFlags }) => hitFlags & 2);
  expect([crits.length, auras()]).toEqual([3, []]);
  expect(alda.all('SMSG_SPELLENERGIZELOG').map(({ amount }) => amount)).toEqual([15, 15, 15]);
  use(168);
  use(168);
  expect(ticksOf(12654).at(-1)).toBeGreaterThanOrEqual(Math.floor(0.2 * crits[2].damage));
});

test('Life Tap trades health for mana, but never the last of it', async () => {
  const { arena, alda, power, refusals } = await drill('warlock', 6, { talents: [18183] });
  arena.stage.setPower('Alda', 0);
  const { health } = arena.book();
  alda.cast(1454);
  expect([health - arena.book().health, power(PowerType.mana)]).toEqual([20, 24]);
  arena.run(1500);
  arena.stage.setHealth('Alda', 0.01);
  alda.cast(1454);
  expect(refusals()).toEqual(['fizzled']);
});

test('agony grows, and Conflagrate needs an Immolate and uses it up', async () => {
  const { arena, target, use, land, auras, ticksOf, refusals } = await drill('warlock', 40, {
    talents: [17962],
  });
  land(1014);
  arena.run(24_000);
  expect(ticksOf(1014).filter((_, tick) => tick % 4 === 0)).toEqual([7, 15, 23]);
  use(17962, target);
  land(348);
  land(17962);
  expect([refusals(), auras(target)]).toEqual([['targetAuraState'], []]);
});

test('Swiftmend heals for all of a Rejuvenation at once', async () => {
  const { alda, use, auras, refusals } = await drill('druid', 40, { talents: [18562] });
  use(18562);
  use(774);
  use(18562);
  const { amount, critical } = alda.last('SMSG_SPELLHEALLOG');
  expect([refusals(), auras(), amount]).toEqual([['targetAuraState'], [], critical ? 49 : 33]);
});

test('Vampiric Embrace heals the priest for a fifth of its shadow damage', async () => {
  const { alda, land } = await drill('priest', 30, { talents: [15286] });
  land(15286);
  land(8092);
  const { damage } = alda.last('SMSG_SPELLNONMELEEDAMAGELOG');
  expect(alda.last('SMSG_SPELLHEALLOG')).toMatchObject({ spell: 15290, amount: Math.floor(damage / 5) });
});

test('Lightning Shield strikes back three times', async () => {
  const { arena, target, use, auras, damageBy } = await drill('shaman', 8);
  use(324);
  arena.stage.setOn(target, 'Alda');
  arena.runUntil(() => auras().length === 0);
  expect(damageBy(26364)).toEqual([13, 13, 13]);
});

test('Ferocious Bite spends all the energy; Frenzied Regeneration turns rage into health', async () => {
  const { arena, alda, use, land } = await drill('druid', 36, soft({ talents: [FUROR] }));
  use(768);
  land(3029);
  arena.run(10_000);
  land(22568);
  expect(lastBlow(alda).spell).toBe(22568);
  expect(alda.field(UnitField.power + PowerType.energy)).toBeLessThanOrEqual(20);
  expect(lastBlow(alda).damage).toBeGreaterThanOrEqual(50 + 65);
  arena.run(1000);
  alda.ask('CMSG_CANCEL_AURA', { spell: 768 });
  use(5487);
  use(22842);
  expect(alda.last('SMSG_SPELLHEALLOG')).toMatchObject({ spell: 22845, amount: 100 });
});
