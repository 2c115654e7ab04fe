import { expect, test } from 'vitest';
import { ItemClass } from '../../src/atlas/content.ts';
import { distance, pointOf } from '../../src/atlas/space.ts';
import { BACKPACK_SLOTS } from '../../src/protocol/constants/items.ts';
import { makeGuid } from '../../src/protocol/guid.ts';
import { onEachSeed } from '../support/scenario.ts';
import { drop, HEARTHSTONE, hamlet } from './hamlet.ts';

const bring = (id, count) => [{ kind: 'item', id, count }];
const kill = (id) => [{ kind: 'creature', id, count: 1, slot: 0 }];
const junk = (b, sellCopper) => b.item({ class: ItemClass.junk, stackSize: 1, sellCopper });
const BARE = { kit: undefined, level: 8, bags: [] };
const near = (b, yards = 25) => b.beside(b.at.start, 0, yards);

onEachSeed('bags and quests', (seed) => {
  test('Q2: with one slot free it takes the quest item before dearer junk', async () => {
    const play = await hamlet(
      (b) => {
        const [meat, gem, stone] = [
          b.item({ class: ItemClass.tradeGoods, sellCopper: 1 }),
          junk(b, 900),
          junk(b, 800),
        ];
        b.beast([near(b)], { drops: [drop(gem, 100, false), drop(meat)] });
        return { stone, meat, quest: b.quest({ objectives: bring(meat, 1) }) };
      },
      { seed, ...BARE },
    );
    play.stage.give(play.name, play.stone, BACKPACK_SLOTS - 1);
    await play.doQuests();
    expect(play.questsIn('questDone')).toEqual([play.quest]);
  });

  test('Q3: an object that yields nothing is left after two tries, and its quest set aside', async () => {
    const play = await hamlet(
      (b) => {
        const relic = b.item();
        const condition = { kind: 'unknown' };
        const chest = b.chest(b.ring(near(b), 5, 8), [{ ...drop(relic), condition }]);
        return { chest, broken: b.quest({ objectives: bring(relic, 3) }), sound: b.quest({}) };
      },
      { seed },
    );
    await play.doQuests(120);
    expect(play.deeds('usedObject').filter(({ entry }) => entry === play.chest)).toHaveLength(2);
    expect(play.detail().setAside).toMatchObject([
      { id: play.broken, reason: 'yields_nothing', retryInSeconds: null },
    ]);
    expect(play.questsIn('questAbandoned')).toEqual([play.broken]);
    expect(play.questsIn('questDone')).toEqual([play.sound]);
  });

  test('Q4: it makes room for a parcel and a reward by value, and keeps what cannot be replaced', async () => {
    const play = await hamlet(
      (b) => {
        const [parcel, prize, relic] = [b.item(), junk(b, 50), b.item({ stackSize: 1 })];
        const quest = b.quest({
          givenItem: { id: parcel, count: 1 },
          objectives: bring(parcel, 1),
          reward: { items: [{ id: prize, count: 1 }] },
        });
        return { quest, prize, relic, cheap: junk(b, 2), dear: junk(b, 300) };
      },
      { seed, ...BARE },
    );
    const held = { [HEARTHSTONE]: 1, [play.relic]: 3, [play.dear]: BACKPACK_SLOTS - 6, [play.cheap]: 2 };
    for (const [id, count] of Object.entries(held)) play.stage.give(play.name, Number(id), count);
    await play.doQuests(60);
    expect(play.questsIn('questDone')).toEqual([play.quest]);
    const counts = [HEARTHSTONE, play.relic, play.dear, play.cheap, play.prize].map(play.count);
    expect(counts).toEqual([1, 3, BACKPACK_SLOTS - 6, 0, 1]);
  });

  test('Q7: another player who is heading for the same object goes first', async () => {
    const play = await hamlet(
      (b) => {
        const relic = b.item();
        const place = near(b, 45);
        b.chest([place], [drop(relic)]);
        return { place, quest: b.quest({ objectives: bring(relic, 1) }) };
      },
      { seed, others: [{ name: 'Hal', class: 'priest', race: 'human', at: { from: 'start', north: 5 } }] },
    );
    play.stage.giveQuest(play.name, play.quest);
    const order = (at) =>
      play.simulation.fleet.control({
        command: 'replace',
        bot: 'Hal',
        activity: { type: 'idle', at: pointOf(at) },
      });
    order(play.place);
    await play.run(1);
    play.assign({ type: 'quest' });
    await play.run(30);
    expect(distance(play.stage.placeOf('Hal'), play.place)).toBeLessThan(3);
    expect(play.deeds('usedObject')).toEqual([]);
    order(play.at.start);
    expect(await play.run(200, () => play.questsIn('questDone').length > 0)).toBe(true);
  });

  test('Q7: and so does one who is heading for the same creature', async () => {
    const play = await hamlet(
      (b) => ({
        quest: b.quest({ objectives: kill(b.beast([near(b, 45)], { level: [3, 3], respawn: 30 })) }),
      }),
      {
        seed,
        class: 'mage',
        others: [{ name: 'Hal', class: 'warrior', race: 'human', level: 5, at: { from: 'start' } }],
      },
    );
    const order = (type) =>
      play.simulation.fleet.control({ command: 'replace', bot: 'Hal', activity: { type } });
    play.stage.giveQuest(play.name, play.quest);
    order('grind');
    await play.run(0.5);
    play.assign({ type: 'quest' });
    expect(await play.run(60, () => play.deeds('killed').length > 0)).toBe(true);
    expect(play.deeds('killed')).toMatchObject([{ bot: 'Hal' }]);
    order('idle');
    expect(await play.run(400, () => play.questsIn('questDone').length > 0)).toBe(true);
  });
});

test('Q4: with nothing that may go, the quest waits and says why', async () => {
  const play = await hamlet(
    (b) => ({
      relic: b.item({ stackSize: 1 }),
      quest: b.quest({ reward: { items: [{ id: junk(b, 5), count: 1 }] } }),
    }),
    BARE,
  );
  play.stage.give(play.name, play.relic, BACKPACK_SLOTS);
  await play.doQuests(60);
  expect(play.detail().setAside).toMatchObject([{ id: play.quest, reason: 'no_room' }]);
  expect(play.count(play.relic)).toBe(BACKPACK_SLOTS);
});

test('an ender that lies dead is waited for, with the reason', async () => {
  const play = await hamlet((b) => {
    const ender = b.person([]);
    const spawn = b.add('creatureSpawns', {
      ...b.rows.creatureSpawns.at(-1),
      id: undefined,
      entry: ender,
      respawnSeconds: [70, 70],
    });
    return { guid: makeGuid('creature', spawn, ender), quest: b.quest({ enders: b.contacts(ender) }) };
  });
  play.stage.kill(play.guid);
  play.assign({ type: 'quest', zone: play.zone });
  await play.run(20);
  expect(play.detail()).toMatchObject({
    log: [{ id: play.quest, state: 'set_aside' }],
    setAside: [{ id: play.quest, reason: 'respawning' }],
  });
  expect(await play.run(200, play.hasFinished)).toBe(true);
  expect(play.questsIn('questDone')).toEqual([play.quest]);
});

const CROWD = Number(process.env.QUEST_CROWD ?? 8);
const CROWD_SECONDS = process.env.QUEST_CROWD ? 3600 : 240;

test(`Q6: ${CROWD} bots that want one named creature spread over other work`, async () => {
  const play = await hamlet(
    (b) => {
      // Something to grow towards, so that those who are done play on.
      b.quest({ minLevel: 20 });
      const camps = b.at.camps.filter((camp) => distance(camp, b.yonder) > 80);
      for (const camp of camps) b.beast(b.ring(camp, 8), { level: [4, 4], respawn: 30 });
      return { field: b.yonder, quest: b.quest({ objectives: kill(b.beast([b.yonder], { respawn: 300 })) }) };
    },
    {
      others: [
        { count: CROWD - 1, class: 'rogue', race: 'human', level: 5, kit: 'usual', at: { from: 'start' } },
      ],
    },
  );
  const { fleet, roster, realm } = play.simulation;
  const camped = new Map(roster.map(({ name }) => [name, 0]));
  for (const bot of camped.keys()) fleet.control({ command: 'replace', bot, activity: { type: 'quest' } });
  for (let seconds = 0; seconds < CROWD_SECONDS; seconds += 10) {
    await play.run(10);
    for (const [name, total] of camped)
      if (distance(play.stage.placeOf(name), play.field) < 60) camped.set(name, total + 10);
  }
  expect(play.questsIn('questDone').length).toBeGreaterThan(0);
  expect(Math.max(...camped.values())).toBeLessThan(CROWD_SECONDS / 3);
  expect(realm.books().filter(({ kills }) => kills < 3)).toEqual([]);
  expect(play.violations).toEqual([]);
}, 600_000);
