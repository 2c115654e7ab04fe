import { expect, test } from 'vitest';
import { ItemClass } from '../../src/atlas/content.ts';
import { isStocked, valueAtAuction } from '../../src/decision/market/prices.ts';
import { recipeThat } from '../professions/workshop.ts';
import { atlas, atMarket, GOLD, itemThat } from './town.ts';

const RICH = { goldPerDay: 100_000 };
const CLOTH = atlas.find(
  'items',
  recipeThat('first-aid', ({ comesWithSkill }) => comesWithSkill).reagents[0].id,
);
const SPARE_CLOTH = { id: CLOTH.id, count: CLOTH.stackSize };
const finds = atlas
  .table('items')
  .filter((item) => item.class === ItemClass.armor && item.subclass === 3 && item.quality === 2)
  .filter((item) => item.binds === 'onEquip' && item.requiredLevel <= 10 && !isStocked(atlas, item));
const MAIL = itemThat((item) => finds.includes(item));
const SELLER = { name: 'Seller', class: 'mage', level: 10, copper: 5 * GOLD };
const BUYER = { name: 'Buyer', class: 'warrior', race: 'human', level: 10 };

// Some simulated hours, most of them spent in hunting for cloth.
test.runIf(process.env.MARKET_LIVES)(
  'an item that one bot makes from nothing is bought and worn by another, and the maker collects its price',
  async () => {
    const run = await atMarket({
      ...{ name: 'Maker', class: 'mage', level: 8, copper: 2 * GOLD, professions: { tailoring: 20 } },
      alter: () => ({ creatureSpawns: atlas.table('creatureSpawns') }),
      others: [{ name: 'Buyer', class: 'priest', race: 'human', level: 10, copper: GOLD }],
    });
    run.assign({ type: 'craft', profession: 'tailoring', untilSkill: 90 });
    const isWorn = () =>
      run
        .by('Buyer', 'equipped')
        .some(({ item }) => run.by('Maker', 'auctionSold').some((sold) => sold.item === item));
    // Common pieces are no better than the vendor's.
    const isFine = (item) => item.class === ItemClass.armor && item.quality >= 2;
    const isListed = () =>
      run.by('Maker', 'auctionListed').some(({ item }) => isFine(atlas.find('items', item)));
    for (let minutes = 0; minutes < 480 && !isListed(); minutes++) await run.run(60);
    expect(isListed()).toBe(true);
    // A buyer that played meanwhile might loot something better first.
    await run.finishAs('Buyer');
    await run.finishAs('Buyer');
    expect(isWorn()).toBe(true);
    const [{ item, copper }] = run.by('Maker', 'auctionSold');
    expect(run.by('Maker', 'crafted')).toContainEqual(expect.objectContaining({ item }));
    await run.finishAs('Maker');
    expect(Math.max(...run.by('Maker', 'tookMail').map((letter) => letter.copper))).toBeGreaterThanOrEqual(
      copper,
    );
  },
  120_000,
);

test('what a tailor makes and cannot use is bought and worn by another bot', async () => {
  const run = await atMarket({
    ...{ ...SELLER, market: RICH, professions: { tailoring: 50 }, bags: Array(3).fill(SPARE_CLOTH) },
    others: [{ ...BUYER, class: 'priest' }],
    // A vendor's armour would be better.
    alter({ vendors }) {
      for (const vendor of vendors)
        vendor.wares = vendor.wares.filter(({ item }) => atlas.find('items', item).class !== ItemClass.armor);
    },
  });
  run.stage.setMoney('Buyer', GOLD);
  await run.finishAs('Seller', { type: 'craft', profession: 'tailoring', untilSkill: 56 });
  await run.finishAs('Seller');
  await run.finishAs('Buyer');
  const [{ item }] = run.by('Buyer', 'auctionWon');
  expect(run.by('Seller', 'crafted')).toContainEqual(expect.objectContaining({ item }));
  expect(run.by('Buyer', 'equipped')).toContainEqual(expect.objectContaining({ item }));
});

// The town serves both teams, so its house is the neutral one, which has a quarter of the cap.
test('it lists no more than its share, also after a restart, and sells the rest to a vendor', async () => {
  const run = await atMarket({
    ...SELLER,
    market: { listings: 8 },
    bags: finds.slice(0, 4).map(({ id }) => ({ id, count: 1 })),
  });
  await run.finishAs('Seller');
  run.simulation.stopBotsys();
  await run.simulation.startBotsys();
  await run.run(60);
  run.give(MAIL);
  await run.finishAs('Seller');
  const listed = run.deeds('auctionListed');
  expect(listed.map(({ copper }) => copper)).toEqual(
    listed.map(({ item }) => valueAtAuction(atlas, atlas.find('items', item), 1)),
  );
  expect(listed).toHaveLength(2);
  expect(run.deeds('sold').filter(({ item }) => finds.some(({ id }) => id === item))).toHaveLength(3);
});

test.each([
  ['nothing is allowed', { listings: 0, goldPerDay: 0 }, 0, 0],
  ['the allowance is short of the price', { goldPerDay: 1 }, 1, 0],
  ['there is enough', RICH, 1, 1],
])('where %s, so many are listed and bought', async (_, market, listed, bought) => {
  const run = await atMarket({ ...SELLER, market, bags: [{ id: MAIL.id, count: 1 }], others: [BUYER] });
  run.stage.setMoney('Buyer', 20 * GOLD);
  await run.finishAs('Seller');
  await run.finishAs('Buyer');
  const worn = run.by('Buyer', 'equipped').filter(({ item }) => item === MAIL.id);
  expect([run.deeds('auctionListed').length, run.deeds('auctionWon').length, worn.length]).toEqual([
    listed,
    bought,
    bought,
  ]);
  expect(run.failures).toEqual([]);
});

test('a crafter buys the material that it would have had to hunt for', async () => {
  const run = await atMarket({
    ...{ ...SELLER, market: RICH, bags: [SPARE_CLOTH] },
    alter: () => ({ creatureSpawns: atlas.table('creatureSpawns') }),
    others: [{ ...BUYER, professions: { 'first-aid': 1 } }],
  });
  run.stage.setMoney('Buyer', 20 * GOLD);
  await run.finishAs('Seller');
  await run.finishAs('Buyer', { type: 'craft', profession: 'first-aid', untilSkill: 15 });
  expect(run.by('Buyer', 'auctionWon')).toMatchObject([{ item: CLOTH.id, count: CLOTH.stackSize }]);
  expect(run.by('Buyer', 'killed')).toEqual([]);
});

test('what comes back unsold goes to a vendor', async () => {
  const run = await atMarket({ ...SELLER, bags: [{ id: MAIL.id, count: 1 }] });
  await run.finishAs('Seller');
  run.stage.endAuctions();
  await run.finishAs('Seller');
  const times = (kind) => run.deeds(kind).filter(({ item }) => item === MAIL.id).length;
  expect(['auctionListed', 'auctionExpired', 'tookMail', 'sold'].map(times)).toEqual([1, 1, 1, 1]);
});

test('spare materials are posted to the character that the operator names, one stack at a time', async () => {
  const market = { listings: 0, mailTo: { alliance: 'Buyer', horde: 'Nobody' } };
  const run = await atMarket({ ...SELLER, market, bags: [SPARE_CLOTH, SPARE_CLOTH], others: [BUYER] });
  await run.finishAs('Seller');
  expect(run.deeds('mailed')).toMatchObject([
    { to: 'Buyer', item: CLOTH.id, count: CLOTH.stackSize, copper: 0 },
  ]);
  expect(run.count(CLOTH)).toBe(0);
});
