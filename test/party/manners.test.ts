import { describe, expect, test } from 'vitest';
import { STEPS } from '../../harness/sim/scenario/steps.ts';
import { creatureId } from '../../harness/world/content/creatures.ts';
import { isConjured } from '../../src/atlas/item-rules.ts';
import { invite } from '../../src/client/group-actions.ts';
import { shardsIn, useOf } from '../../src/decision/upkeep/goods.ts';
import { QuestFlag } from '../../src/protocol/constants/quests.ts';
import { landmarksOf, scenario } from '../support/scenario.ts';

const NAMES = ['Alda', 'Bren', 'Cora', 'Dain', 'Edda', 'Finn', 'Gwen'];
const PREY = creatureId('grazer', 1);
const [FINE_BOOTS, GOOD_BOOTS, QUEST, DUNGEON] = [70_020, 70_021, 9001, 77];

const beside = (index) => ({ from: 'Alda', north: 1 + (index % 3), east: Math.floor(index / 3) });
const human = (more = {}) => ({
  name: 'Hal',
  class: 'priest',
  race: 'human',
  at: beside(7),
  steps: [],
  ...more,
});

/** Bots side by side, each a warrior unless it says otherwise. */
function company(bots, more = {}) {
  const [first, ...others] = bots.map((bot, index) => ({
    ...{ name: NAMES[index], class: 'warrior', race: 'human', ...(index > 0 && { at: beside(index) }) },
    ...bot,
  }));
  return scenario({ ...first, others, ...more });
}

/** With the test in the party actor's place. */
async function briefedCompany(count, more = {}) {
  const run = await company(Array(count).fill({}), more);
  const { parties } = run.simulation.fleet;
  parties.frame = () => {};
  const actorOf = (name) => parties.options.bots.get(name.toLowerCase());
  function brief(names, { to = names, leader = names[0], ...rest } = {}) {
    const members = names.map((name) => ({
      name,
      guid: run.stage.guidOf(name),
      role: 'melee',
      isBot: !!actorOf(name),
    }));
    const guid = run.stage.guidOf(leader);
    const briefing = { party: 1, members, leader: guid, guide: guid, phase: 'forming', ...rest };
    for (const name of to) actorOf(name)?.tell({ type: 'brief', briefing });
  }
  return { ...run, actorOf, brief, groupOf: (name) => run.stage.groupOf(name) };
}

const doneBy = (deeds, detail) => Object.fromEntries(deeds.map((deed) => [deed.bot, deed[detail]]));

await landmarksOf(1);

describe('forming a group', () => {
  test('seven become a raid, hand on the lead, lose one who is no longer listed, and part', async () => {
    const { run, brief, groupOf, violations } = await briefedCompany(7);
    brief(NAMES);
    await run(10);
    expect(groupOf('Gwen').toSorted()).toEqual(NAMES);
    const rest = NAMES.slice(0, -1);
    brief(rest, { leader: 'Cora' });
    await run(10);
    expect([groupOf('Alda')[0], groupOf('Alda').toSorted()]).toEqual(['Cora', rest]);
    brief(rest, { phase: 'over' });
    await run(2);
    expect([...NAMES.flatMap(groupOf), ...violations]).toEqual([]);
  });

  test('P15 invitations that cross, and a group that has split, end as one group', async () => {
    const { run, stage, brief, groupOf } = await briefedCompany(5);
    const all = NAMES.slice(0, 5);
    stage.group(['Dain', 'Edda']);
    brief(all, { to: ['Alda', 'Cora', 'Dain', 'Edda'] });
    brief(all, { to: ['Bren'], leader: 'Bren' });
    await run(3);
    brief(all);
    await run(30);
    expect([groupOf('Edda')[0], groupOf('Edda').toSorted()]).toEqual(['Alda', all]);
  });

  test.each(['Alda', 'Bren'])(
    '%s comes into the group, though it has lost an invitation with its connection',
    async (name) => {
      const { run, play, stage, brief, groupOf } = await briefedCompany(2, { humans: [human()] });
      invite(play.humans[0].client, name);
      await run(1);
      stage.disconnect(name);
      await run(20);
      brief(['Alda', 'Bren']);
      await run(5);
      expect(groupOf(name)).toEqual([]);
      await run(25);
      expect(groupOf(name)).toEqual(['Alda', 'Bren']);
    },
  );

  test('P14 a human leader who logs out is invited back and given the lead', async () => {
    const { run, play, brief, groupOf } = await briefedCompany(2, { humans: [human()], grouped: true });
    brief(['Hal', 'Alda', 'Bren'], { phase: 'running' });
    await follow(run, play, [{ do: 'log-out' }, { do: 'wait', for: 40 }], () =>
      expect(groupOf('Bren')).toEqual(['Alda', 'Bren']),
    );
    await follow(run, play, [{ do: 'log-in' }, { do: 'accept' }, { do: 'wait', for: 1 }]);
    expect(groupOf('Bren')).toEqual(['Hal', 'Alda', 'Bren']);
  });

  test('a human who declines is not asked again', async () => {
    const { run, play, brief, deeds } = await briefedCompany(1, { humans: [human()] });
    brief(['Alda', 'Hal']);
    await follow(run, play, [{ do: 'decline' }, { do: 'wait', for: 90 }]);
    expect(deeds('invited')).toHaveLength(1);
  });
});

/** Takes the first human through some steps. */
async function follow(run, play, steps, then = () => {}) {
  const script = (function* () {
    for (const { do: verb, ...values } of steps) yield* STEPS[verb].take(play, play.humans[0], values);
  })();
  expect(await run(300, () => script.next().done)).toBe(true);
  then();
}

describe('answering a player', () => {
  const overtures = ['invite', 'duel', 'guild-invite'].map((verb) => ({ do: verb, target: 'Alda' }));

  test.each([
    { who: 'stranger', masters: [], joined: [], guild: 'declined' },
    { who: 'named master', masters: ['Hal'], joined: ['Hal', 'Alda'], guild: 'accepted' },
  ])("a $who's invitations to a group, a duel and a guild", async ({ masters, joined, guild }) => {
    const { run, play, actorOf, groupOf, deeds } = await briefedCompany(1, { humans: [human()] });
    actorOf('Alda').mind.memory.allegiance = { masters };
    await follow(run, play, [...overtures, { do: 'wait', for: 3 }]);
    const answerTo = (what) =>
      ['accepted', 'declined'].filter((kind) => deeds(kind).some((deed) => deed.what === what));
    expect([groupOf('Alda'), answerTo('duel'), answerTo('guild')]).toEqual([joined, ['declined'], [guild]]);
  });

  test('the hurt and the dead are not ready', async () => {
    const { run, play, stage, deeds } = await briefedCompany(3, { humans: [human()], grouped: true });
    stage.setHealth('Bren', 0.1);
    stage.kill('Cora');
    await follow(run, play, [{ do: 'wait', for: 0.2 }, { do: 'ready-check' }, { do: 'wait', for: 1 }]);
    expect(doneBy(deeds('answeredReadyCheck'), 'ready')).toEqual({ Alda: true, Bren: false, Cora: false });
  });

  test("bots pass on a quest for their party's dungeon once, and keep others to themselves", async () => {
    const quest = (id, zone) => ({
      ...{ id, zone, name: `Errand ${id}`, level: 1, minLevel: 1, type: 81, flags: QuestFlag.sharable },
      ...{ givers: [], enders: [], objectives: [], reward: {} },
    });
    const alter = (atlas) => ({
      quests: [...atlas.table('quests'), quest(QUEST, 999), quest(QUEST + 1, 999), quest(QUEST + 2, 0)],
      areas: [
        ...atlas.table('areas'),
        { ...atlas.table('areas')[0], id: 999, exploreBit: 999, map: DUNGEON },
      ],
    });
    const { run, stage, brief, deeds } = await briefedCompany(3, { alter, grouped: true });
    for (const id of [QUEST, QUEST + 2]) stage.giveQuest('Alda', id);
    stage.giveQuest('Bren', QUEST + 1);
    brief(NAMES.slice(0, 3), { dungeon: DUNGEON });
    await run(90);
    const takenBy = (name) => deeds('questAccepted').flatMap(({ bot, quest }) => (bot === name ? quest : []));
    expect(takenBy('Cora').toSorted()).toEqual([QUEST, QUEST + 1]);
    expect(
      deeds('questShared')
        .map(({ bot }) => bot)
        .toSorted(),
    ).toEqual(['Alda', 'Bren']);
  });
});

describe('rolling for loot', () => {
  function alter(atlas) {
    const model = atlas
      .table('items')
      .find(({ inventoryType, subclass }) => inventoryType === 8 && subclass === 3);
    const boots = (id, strength) => ({
      ...model,
      id,
      quality: 2,
      requiredLevel: 1,
      attributes: { strength },
    });
    const drops = [
      { id: FINE_BOOTS, reference: false, percent: 100, group: 0, count: [1, 1], questOnly: false },
    ];
    return {
      items: [...atlas.table('items'), boots(FINE_BOOTS, 10), boots(GOOD_BOOTS, 6)],
      creatures: atlas
        .table('creatures')
        .map((each) => (each.id === PREY ? { ...each, loot: FINE_BOOTS } : each)),
      creatureLoot: [...atlas.table('creatureLoot'), { id: FINE_BOOTS, drops }],
    };
  }

  /** Mail boots, which are a small gain for Alda, a great one for Bren, and none for Cora. */
  async function dropBoots(more = {}) {
    const bots = [{ gear: [GOOD_BOOTS], activity: { type: 'grind' } }, {}, { class: 'mage' }];
    const run = await company(bots, { alter, grouped: true, ...more });
    run.assign({ type: 'grind' });
    run.stage.setOn(run.stage.spawn(PREY, run.beside(run.place(), 0, 4)), 'Alda');
    return run;
  }

  test('only the bot that gains most needs', async () => {
    const { run, deeds } = await dropBoots();
    await run(60, () => deeds('wonRoll').length > 0);
    expect(doneBy(deeds('rolled'), 'vote')).toEqual({ Alda: 'greed', Bren: 'need', Cora: 'greed' });
    expect(doneBy(deeds('looted'), 'item')).toEqual({ Bren: FINE_BOOTS });
  });

  test.each([
    { steps: [{ do: 'roll', vote: 'need', after: 30 }], bren: 'greed', winner: 'Hal' },
    { steps: [{ do: 'roll', vote: 'greed', after: 30 }], bren: 'need', winner: 'Bren' },
    { steps: [{ do: 'roll', vote: 'need', after: 58 }], bren: 'greed', winner: 'Hal' },
    { steps: [], bren: 'greed', winner: 'Bren' },
  ])('with a slow human who takes $steps, $winner wins', async ({ steps, bren, winner }) => {
    const { run, play, deeds } = await dropBoots({ humans: [human()] });
    await follow(run, play, steps);
    await run(120, () => deeds('wonRoll').length > 0);
    expect([doneBy(deeds('rolled'), 'vote').Bren, deeds('wonRoll')[0]?.bot]).toEqual([bren, winner]);
  });
});

test('a mage conjures for the members who lack water or food, a human too, and at their level', async () => {
  const bots = [
    { class: 'mage', level: 20, activity: { type: 'grind' } },
    { class: 'priest', level: 20, bags: [] },
    { level: 20, kit: 'usual' },
  ];
  const { run, play, stage, atlas, deeds } = await company(bots, { humans: [human({ level: 4 })] });
  stage.group(['Alda', 'Bren', 'Cora', 'Hal']);
  await follow(run, play, [{ do: 'accept-trade' }, { do: 'wait', for: 120 }]);
  const giftsTo = (name) =>
    deeds('traded')
      .filter(({ to }) => to === name)
      .map(({ item }) => atlas.find('items', item));
  for (const name of ['Bren', 'Hal']) {
    expect(giftsTo(name).map((item) => useOf(atlas, item))).toEqual(['drink', 'food']);
    expect(giftsTo(name).every(isConjured)).toBe(true);
  }
  expect(giftsTo('Hal').filter(({ requiredLevel }) => requiredLevel > 4)).toEqual([]);
  expect(giftsTo('Cora')).toEqual([]);
  await follow(run, play, [{ do: 'tell-group', text: 'need water' }, { do: 'accept-trade' }]);
  expect(giftsTo('Hal').map((item) => useOf(atlas, item))).toEqual(['drink', 'food', 'drink']);
});

test('a warlock hands on its healthstone, and makes another', async () => {
  const { run, stage, atlas, assign, book, deeds } = await company(
    [{ class: 'warlock', level: 20 }, { level: 20 }],
    {
      grouped: true,
    },
  );
  stage.give('Alda', [...shardsIn(atlas)][0], 6);
  assign({ type: 'grind' });
  await run(120);
  const [gift, ...more] = deeds('traded');
  expect([gift?.to, more]).toEqual(['Bren', []]);
  expect(book().inventory.map(({ entry }) => entry)).toContain(gift.item);
});

test('a member that is casting keeps the giver waiting, and then takes the gift', async () => {
  const { run, stage, atlas, assign, deeds, failures, simulation } = await company(
    [
      { class: 'warlock', level: 20 },
      { class: 'priest', level: 20, activity: { type: 'grind' } },
    ],
    { grouped: true },
  );
  const [giver, taker] = ['alda', 'bren'].map((name) => simulation.fleet.bots.get(name).client.view);
  stage.give('Alda', [...shardsIn(atlas)][0], 6);
  assign({ type: 'grind' });
  const isProposedInCast = () => {
    stage.setHealth('Bren', 0.4);
    stage.setPower('Bren', 1);
    return giver.dealings.trade && taker.cast;
  };
  expect(await run(120, isProposedInCast)).toBe(true);
  await run(20);
  expect([deeds('traded').map(({ to }) => to), failures]).toEqual([['Bren'], []]);
});

test('a member with full bags is offered nothing until it has room', async () => {
  const { run, stage, atlas, assign, deeds, failures } = await company(
    [
      { class: 'warlock', level: 20 },
      { level: 20, bags: [] },
    ],
    { grouped: true },
  );
  const junk = atlas.table('items').find(({ quality, stackSize }) => quality === 0 && stackSize > 1);
  stage.give('Bren', junk.id, 16 * junk.stackSize);
  stage.give('Alda', [...shardsIn(atlas)][0], 6);
  assign({ type: 'grind' });
  await run(90);
  expect([deeds('dealRefused'), failures]).toEqual([[], []]);
  stage.emptyBags('Bren');
  expect(await run(60, () => deeds('traded').length > 0)).toBe(true);
});
