import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creatures.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { speak } from '../../src/client/chat.ts';
import { carriedSlots } from '../../src/client/inventory.ts';
import { isTool, useOf } from '../../src/decision/upkeep/goods.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { onEachSeed, scenario } from '../support/scenario.ts';
import { atlas, atMarket, itemThat } from './town.ts';

const ARROW = itemThat(
  (item) => item.class === ItemClass.ammunition && item.subclass === 2 && item.requiredLevel <= 1,
);
const BREAD = itemThat(
  (item) => useOf(atlas, item) === 'food' && item.requiredLevel <= 1 && item.buyCopper > 0,
);
const HUNTER = { name: 'Hunter', class: 'hunter', race: 'orc', level: 6 };
const HUMAN = { name: 'Alda', class: 'warrior', race: 'orc' };
const arrows = (count) => [{ id: ARROW.id, count }];

/** Has the first human walk up and hand over what it carries. */
async function handOver({ play, stage, run, name }) {
  const [human] = play.humans;
  const items = carriedSlots(human.client.view).flatMap(({ guid }) => guid || []);
  human.job = { chart: 'give', input: () => ({ partner: stage.guidOf(name), items }) };
  await run(40, () => human.job.outcome);
  return human.job.outcome;
}

onEachSeed('gifts', (seed) => {
  test('F4: the quiver empties, and it warns; arrows arrive by trade, and it loads them and shoots', async () => {
    const better = { ...ARROW, id: 71_500 };
    const run = await scenario({
      ...{ seed, ...HUNTER, bags: arrows(2) },
      alter: (world) => ({ items: [...world.table('items'), better] }),
      humans: [{ ...HUMAN, bags: [{ id: better.id, count: 200 }] }],
    });
    const hunt = async () => {
      const prey = run.stage.spawn(creatureId('grazer', 5), run.beside(run.place(), 0, 25));
      expect(await run.run(120, () => !run.stage.isAlive(prey))).toBe(true);
      await run.run(15);
    };
    const left = ({ id }) => run.book().inventory.find(({ entry }) => entry === id)?.count ?? 0;
    const warnings = () => run.notices.filter(({ text }) => text === 'is out of arrows');
    run.assign({ type: 'grind' });
    await run.run(1);
    expect(warnings()).toEqual([]);
    await hunt();
    expect(left(ARROW)).toBe(0);
    expect(await handOver(run)).toEqual({ failure: undefined });
    await hunt();
    expect(left(better)).toBeGreaterThan(0);
    expect(left(better)).toBeLessThan(200);
    expect(warnings()).toMatchObject([{ level: 'warn' }]);
    expect(run.violations).toEqual([]);
  });
});

test('a bot that has run out asks one nearby, which hands over what it can spare', async () => {
  const activity = { type: 'grind' };
  const run = await scenario({
    ...HUNTER,
    bags: [],
    activity,
    others: [{ ...HUNTER, name: 'Other', bags: arrows(1000), activity }],
  });
  await run.run(60);
  expect(run.deeds('whispered')).toContainEqual(
    expect.objectContaining({ to: 'Other', text: 'need arrows' }),
  );
  expect(run.deeds('traded')).toMatchObject([{ bot: 'Other', to: 'Hunter', item: ARROW.id, count: 200 }]);
  expect(run.violations).toEqual([]);
});

test.each([
  ['a stranger', [], 40, false],
  ['a friend', ['Alda'], 40, true],
  ['a friend, of its last stack', ['Alda'], 20, false],
])('asked by %s, it offers its food or not', async (_, friends, count, isOffered) => {
  const run = await scenario({
    ...{ race: 'orc', level: 6, bags: [{ id: BREAD.id, count }], humans: [HUMAN] },
    ...{ activity: { type: 'grind' }, realm: { market: { friends } } },
  });
  const { client } = run.play.humans[0];
  speak(client, { type: ChatType.whisper, to: run.name, text: 'Need food, please' });
  expect(await run.run(20, () => client.view.dealings.trade !== undefined)).toBe(isOffered);
});

test('a stranger who offers nothing gets nothing, and is turned away the next time', async () => {
  const run = await scenario({
    race: 'orc',
    bags: [{ id: BREAD.id, count: 40 }],
    humans: [{ ...HUMAN, bags: [] }],
  });
  expect((await handOver(run)).failure).toBeDefined();
  const { seconds } = run.play;
  expect(await handOver(run)).toEqual({ failure: 'refused' });
  expect(run.play.seconds - seconds).toBeLessThan(2);
  expect(run.deeds('traded')).toEqual([]);
});

test('of the tools that it is given it keeps one, and sells the rest', async () => {
  const tool = itemThat((item) => isTool(atlas, item) && item.sellCopper > 0 && item.inventoryType === 0);
  const run = await atMarket({ level: 6, bags: [] });
  run.give(tool, 6);
  await run.doErrands();
  expect(run.count(tool)).toBe(1);
});
