import { expect, test } from 'vitest';
import { ClassId, RaceId } from '../../src/atlas/classes.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { drop, hamlet } from './hamlet.ts';

const kill = (id, count) => [{ kind: 'creature', id, count, slot: 0 }];
const only = (id) => 1 << (id - 1);

test('takes all that a hub offers, kills once for two quests, and hands in together', async () => {
  const play = await hamlet((b) => {
    const horn = b.item();
    const beast = b.beast(b.ring(b.field, 6), { drops: [drop(horn)] });
    const other = b.contacts(b.person(b.beside(b.at.start, 2, 10)));
    b.quest({ objectives: kill(beast, 3) });
    b.quest({ objectives: [{ kind: 'item', id: horn, count: 3 }], givers: other, enders: other });
    b.quest({ objectives: kill(b.beast([b.beside(b.field, 1, 25)]), 1) });
  });
  await play.doQuests();
  const secondsOf = (kind) => play.deeds(kind).map(({ atSeconds }) => atSeconds);
  expect(play.questsIn('questDone')).toHaveLength(3);
  expect(play.book().kills).toBe(4);
  expect(Math.max(...secondsOf('questAccepted'))).toBeLessThan(Math.min(...secondsOf('killed')));
  expect(Math.min(...secondsOf('questDone'))).toBeGreaterThan(Math.max(...secondsOf('killed')));
});

test('follows a chain, and leaves what its class, race, level or standing bars', async () => {
  const play = await hamlet((b) => {
    const faction = b.atlas.table('factions').find(({ slot }) => slot >= 0).id;
    const first = b.quest({ reward: { reputation: [{ faction, points: 500 }] } });
    const second = b.quest({ after: [[first]], classes: only(ClassId.warrior) });
    const earned = b.quest({ minReputation: { faction, points: 40_400 } });
    b.quest({ minReputation: { faction, points: 41_000 } });
    b.quest({ classes: only(ClassId.mage) });
    b.quest({ races: only(RaceId.orc) });
    b.quest({ minLevel: 9 });
    b.quest({ objectives: [{ kind: 'event' }] });
    return { faction, open: [first, second, earned] };
  });
  play.stage.setReputation(play.name, play.faction, 40_000);
  await play.doQuests(60);
  expect(play.questsIn('questAccepted').sort()).toEqual(play.open);
  expect(play.questsIn('questDone').sort()).toEqual(play.open);
  expect(play.questsIn('questRefused')).toEqual([]);
});

test('a quest that teaches a spell comes first, though it lies further off', async () => {
  const play = await hamlet((b) => {
    b.quest({ objectives: kill(b.beast([b.beside(b.at.start, 3, 70)]), 1) });
    const reward = { spell: b.tool({ effects: [] }).spell };
    return {
      lesson: b.quest({ objectives: kill(b.beast([b.yonder]), 1), classes: only(ClassId.warrior), reward }),
    };
  });
  await play.doQuests(600);
  expect(play.questsIn('questDone')).toHaveLength(2);
  expect(play.questsIn('questAdvanced')[0]).toBe(play.lesson);
});

test('chooses the reward that it will wear, or else the dearest', async () => {
  const play = await hamlet((b) => {
    const sword = b.atlas
      .table('items')
      .find((item) => item.class === ItemClass.weapon && item.subclass === 7);
    const like = { ...sword, requiredLevel: 1, use: undefined };
    const [better, worse] = [60, 1].map((hit) =>
      b.item({ ...like, damage: [hit, hit], sellCopper: 61 - hit }),
    );
    const [cheap, dear] = [5, 500].map((sellCopper) => b.item({ class: ItemClass.junk, sellCopper }));
    for (const choices of [
      [dear, better, worse],
      [cheap, dear, worse],
    ])
      b.quest({ reward: { choices: choices.map((id) => ({ id, count: 1 })) } });
    return { chosen: [better, dear] };
  });
  await play.doQuests(60);
  expect(play.deeds('questDone').map(({ item }) => item)).toEqual(play.chosen);
});

test('waits with a quest that is too hard, and takes it when it has grown', async () => {
  const play = await hamlet((b) => ({
    hard: b.quest({ objectives: kill(b.beast([b.field], { level: [9, 9] }), 1) }),
  }));
  await play.doQuests(30);
  expect(play.questsIn('questAccepted')).toEqual([]);
  play.stage.setLevel(play.name, 8);
  await play.run(0.5);
  await play.doQuests();
  expect(play.questsIn('questDone')).toEqual([play.hard]);
});

test('kills for experience while its targets respawn', async () => {
  const play = await hamlet((b) => {
    b.beast(b.ring(b.beside(b.field, 0, 30), 8), { level: [4, 4] });
    return { quest: b.quest({ objectives: kill(b.beast([b.field], { respawn: 100 }), 2) }) };
  });
  await play.doQuests(600);
  expect(play.questsIn('questDone')).toEqual([play.quest]);
  expect(play.book().kills).toBeGreaterThan(3);
});

test('after a restart it finds out from afar what it has done, and goes on with the chain', async () => {
  const play = await hamlet((b) => {
    const far = b.contacts(b.person(b.field));
    const chain = [b.quest({ givers: far })];
    for (const givers of [far, b.contacts(b.giver), far, b.contacts(b.giver)])
      chain.push(b.quest({ givers, after: [[chain.at(-1)]] }));
    return { chain, field: b.field };
  });
  for (const quest of play.chain.slice(0, -1)) play.stage.passQuest(play.name, quest);
  let nearest = Number.POSITIVE_INFINITY;
  play.assign({ type: 'quest', zone: play.zone });
  await play.run(0.5);
  const hasFinished = await play.run(120, () => {
    nearest = Math.min(nearest, play.yardsFrom(play.field));
    return play.hasFinished();
  });
  expect(hasFinished).toBe(true);
  expect(play.questsIn('questDone')).toEqual(play.chain.slice(-1));
  expect(play.questsIn('questRefused')).toEqual([]);
  expect(nearest).toBeGreaterThan(20);
});

test('a timed quest that has run out is dropped, taken again and done', async () => {
  const play = await hamlet(
    (b) => ({ quest: b.quest({ limitSeconds: 60, objectives: kill(b.beast([b.field]), 1) }) }),
    {
      level: 8,
    },
  );
  play.stage.giveQuest(play.name, play.quest);
  await play.run(62);
  await play.doQuests(500);
  expect(play.questsIn('questAbandoned')).toEqual([play.quest]);
  expect(play.questsIn('questDone')).toEqual([play.quest]);
});

test('it does not stand out the clock of a timed quest whose ender is not there', async () => {
  const play = await hamlet((b) => {
    const ender = b.person(b.yonder);
    return { ender, timed: b.quest({ limitSeconds: 900, enders: b.contacts(ender) }) };
  });
  const { view } = play.simulation.fleet.bots.get(play.name.toLowerCase()).client;
  const hideEnder = () => {
    for (const { guid, entry } of view.units.values())
      if (entry === play.ender) play.stage.teleport(guid, play.at.lakeFarShore);
  };
  play.assign({ type: 'quest', zone: play.zone });
  await play.run(150, () => hideEnder() ?? play.detail().setAside.length > 0);
  expect(play.questsIn('questAccepted')).toEqual([play.timed]);
  expect(play.detail().setAside).toMatchObject([{ id: play.timed }]);
});

test('drops what it cannot do from a full log, to take what it can', async () => {
  const play = await hamlet((b) => ({
    clutter: Array.from({ length: 20 }, () => b.quest({ objectives: [{ kind: 'event' }] })),
    sound: b.quest({}),
  }));
  for (const quest of play.clutter) play.stage.giveQuest(play.name, quest);
  await play.doQuests(60);
  expect(play.questsIn('questDone')).toEqual([play.sound]);
  expect(play.questsIn('questAbandoned').length).toBeLessThan(6);
});

test("keeps the raids' quests that a person took, and the trophy of one that seems to be over", async () => {
  const RAID = 62;
  const play = await hamlet((b) => {
    const [trophy, key, scrap] = [
      b.item({ quality: 4 }),
      b.item({ class: ItemClass.key, binds: 'quest' }),
      b.item(),
    ];
    const objectives = [trophy, key, scrap].map((id) => ({ kind: 'item', id, count: 1 }));
    const raids = Array.from({ length: 19 }, () => b.quest({ type: RAID, objectives: [{ kind: 'event' }] }));
    return { things: [trophy, key, scrap], raids, past: b.quest({ objectives }), sound: b.quest({}) };
  });
  for (const quest of play.raids) play.stage.giveQuest(play.name, quest);
  for (const thing of play.things) play.stage.give(play.name, thing);
  play.stage.passQuest(play.name, play.past);
  await play.doQuests(60);
  expect(play.questsIn('questDone')).toEqual([play.sound]);
  expect(play.questsIn('questAbandoned')).toEqual([]);
  expect(play.things.map(play.count)).toEqual([1, 1, 0]);
});

test('with no zone it kills for the level that the next quest takes, and finishes at `untilLevel`', async () => {
  const play = await hamlet(
    (b) => {
      b.beast(b.ring(b.beside(b.at.start, 0, 30), 12), { respawn: 20, experienceRate: 3 });
      return { quest: b.quest({ minLevel: 2, reward: { experience: 900 } }) };
    },
    { level: 1 },
  );
  play.assign({ type: 'quest', untilLevel: 3 });
  await play.run(0.5);
  expect(await play.run(400, play.hasFinished)).toBe(true);
  expect(play.questsIn('questDone')).toEqual([play.quest]);
  expect(play.book().level).toBe(3);
});
