import { type Enchantment, EnchantmentEffect } from '../../../../src/atlas/spells.ts';

const each = (kind: number, amount: number, spellsById: Record<number, number>): Enchantment[] =>
  Object.entries(spellsById).map(([id, spell]) => ({ id: Number(id), effects: [{ kind, amount, spell }] }));

/** What a shaman and its totems put on weapons. */
export const ENCHANTMENTS = [
  ...each(EnchantmentEffect.aura, 0, {
    1: 15568,
    6: 15567,
    29: 10400,
    503: 15569,
    683: 16312,
    1663: 16311,
    1664: 16313,
  }),
  ...each(EnchantmentEffect.onHit, 0, { 2: 8034, 12: 8037, 524: 10458, 1667: 16352, 1668: 16353 }),
  ...each(EnchantmentEffect.onHit, 100, {
    3: 8029,
    4: 8028,
    5: 8026,
    124: 8253,
    285: 8248,
    523: 10445,
    543: 10523,
    1665: 16343,
    1666: 16344,
    1683: 16389,
  }),
  ...each(EnchantmentEffect.onHit, 20, {
    283: 8233,
    284: 8236,
    525: 10484,
    563: 10608,
    564: 10610,
    1669: 16361,
    1783: 8516,
  }),
];
