import { expect, test } from 'vitest';
import { cutOf } from '../../src/atlas/auction-rules.ts';
import { recipesOf } from '../../src/atlas/professions.ts';
import { askingPrice, isStocked, valueAtAuction } from '../../src/decision/market/prices.ts';
import { shareOf } from '../../src/decision/market/share.ts';
import { atlas, itemThat } from './town.ts';

const GEAR = itemThat((item) => item.quality === 2 && item.sellCopper > 500 && !isStocked(atlas, item));
const WORTH = valueAtAuction(atlas, GEAR, 1);
const askAmong = (...buyouts) =>
  askingPrice(
    atlas,
    GEAR,
    1,
    buyouts.map((buyout) => ({ buyout, count: 1 })),
  );

test('it undercuts the house within bounds, and adds nothing to a glut', () => {
  expect([askAmong(), askAmong(0), askAmong(2 * WORTH, 3 * WORTH)]).toEqual([WORTH, WORTH, 2 * WORTH - 1]);
  expect([askAmong(1e9), askAmong(...Array(8).fill(WORTH))]).toEqual([3 * WORTH, undefined]);
});

test('a player who baits one bot into a low price cannot sell to another at a profit', () => {
  expect(askAmong(1)).toBeGreaterThanOrEqual(WORTH - cutOf(1, WORTH));
});

test('nothing that vendors supply, as it is or made up, is worth more to a bot than it costs', () => {
  const priceOf = (item) =>
    isStocked(atlas, item) ? item.buyCopper / (item.lot ?? 1) : Number.POSITIVE_INFINITY;
  const tempting = atlas
    .table('items')
    .filter((item) => valueAtAuction(atlas, item, 1) > 0.8 * priceOf(item));
  expect(tempting).toEqual([]);
  const recipe = [...recipesOf(atlas).values()].find(
    ({ product }) => product && atlas.find('items', product.item).sellCopper > 100,
  );
  const product = atlas.find('items', recipe.product.item);
  const isPart = (id) => recipe.reagents.some((part) => part.id === id);
  const cheap = atlas.altered({
    content: {
      items: atlas.table('items').map((item) => (isPart(item.id) ? { ...item, buyCopper: 1 } : item)),
      vendors: [{ id: 1, wares: recipe.reagents.map(({ id }) => ({ item: id })) }],
    },
  });
  expect(valueAtAuction(cheap, product, 1)).toBeLessThan(
    recipe.reagents.reduce((sum, { count }) => sum + count, 0),
  );
});

test.each([1, 7, 50, 5000])('the shares of %i bots stay within the caps', (bots) => {
  const roster = Array.from({ length: bots }, (_, index) => ({ name: `Bot${index}` }));
  const shares = roster.map((_, index) => shareOf({ listings: 100, goldPerDay: 3 }, roster, index));
  const sum = (partOf) => shares.reduce((all, share) => all + partOf(share), 0);
  expect(sum(({ listings }) => listings.own + listings.neutral)).toBe(Math.min(100, 20 * bots));
  expect(sum(({ copperPerDay }) => copperPerDay)).toBeCloseTo(30_000);
});
