import { describe, expect, test } from 'vitest';
import { EVENTS } from '../../harness/sim/scenario/events.ts';
import { scenario } from '../support/scenario.ts';
import { testWorld, wholeWorld } from '../support/worlds.ts';
import { expectMet, failuresOf, read, run, runFile } from './run.ts';

const MAGE = 'party: { name: Alda, class: mage, level: 4 }';
const PREY = 'enemies: { name: prey, creature: grazer 1, at: { from: Alda, north: 15 } }';
const GRIND = '{ do: assign, activity: grind }';
const atlas = await testWorld(1);
const HUNTS = atlas.table('quests').filter(({ objectives }) => objectives[0]?.kind === 'creature');

describe('the set-up', () => {
  test('gives professions, whose skills can be expected and are reported', async () => {
    const report = await run(`
party: { name: Alda, professions: { mining: 80, cooking: 1 } }
expect:
  - { that: skill, profession: mining, is: 80 }
  - { that: skill, profession: fishing }`);
    expect(failuresOf(report)).toEqual(['at the end, Alda has fishing at least 1: 0']);
    expect(report.bots[0].skills).toEqual({ mining: 80, cooking: 1 });
  });

  test('is in place at second 0', async () => {
    const report = await run(`
party:
  - name: Alda
    class: mage
    race: troll
    level: 6
    health: 40%
    mana: 10%
    at: upper-floor
    gear: [Nicked sword, Slim satchel]
    bags: [{ item: Dented mace, count: 20 }]
  - { name: Brann, at: { from: prey, east: 30 } }
enemies:
  - { name: prey, creature: grazer 1, at: { from: graveyard, north: 10 } }
expect:
  - { who: Alda, that: level, is: 6, when: always }
  - { who: Alda, that: health, atLeast: 38%, atMost: 42%, when: by 0.05s }
  - { who: Alda, that: mana, atMost: 12%, when: by 0.05s }
  - { who: Alda, that: near, place: upper-floor, yards: 0.5, when: always }
  - { who: Alda, that: has, item: Dented mace, is: 20 }
  - { who: Alda, that: has, item: Nicked sword }
  - { who: Alda, that: has, item: Hazel staff, is: 0 }
  - { who: Alda, that: has, item: Plain water, is: 0 }
  - { who: Brann, that: near, place: { from: graveyard, north: 10, east: 30 }, yards: 0.5 }`);
    expectMet(report);
    expect(report.simulatedSeconds).toBe(1);
  });

  test('quests are in the log, and objects are there', async () => {
    const [first, second] = HUNTS;
    const report = await run(`
party: { name: Alda, class: warrior, quests: ${first.id} }
objects: { object: ${atlas.table('gameObjects')[0].id}, at: { from: Alda, north: 3 } }
events:
  - { when: 0.5s, do: give-quest, quest: ${second.id} }
expect:
  - { that: quest, quest: ${first.id}, is: unfinished, when: always }
  - { that: quest, quest: ${second.id}, is: none, when: by 0.1s }
  - { that: did, deed: quest-accepted, quest: ${second.id}, is: 1 }
  - { that: quests-done, is: 0 }
  - { that: quest, quest: ${first.id} }`);
    expect(failuresOf(report)).toEqual([expect.stringMatching(/ done: unfinished$/)]);
  });

  test('a kit is worn and carried, and money and wear are as given', async () => {
    const bookOf = async (keys) => (await scenario({ level: 10, ...keys })).book();
    const [plain, kitted] = [await bookOf({}), await bookOf({ kit: 'usual' })];
    expect(kitted.inventory.length).toBeGreaterThan(plain.inventory.length + 5);
    expect(kitted.health).toBe(kitted.maxHealth);
    expect((await bookOf({ kit: 'usual', durability: 0.5 })).durability).toBeCloseTo(0.5, 1);

    const errands = (keys) =>
      read(`for: 3m
party: { name: Alda, class: warrior, level: 6, kit: usual, at: town-square, activity: errands, ${keys} }
expect:
  - { that: copper, is: 54321, when: by 0.05s }
  - { that: did, deed: repaired }`).then(runFile);
    expectMet(await errands('copper: 54321, durability: 10%'));
    expect(failuresOf(await errands(''))).toHaveLength(2);
  });

  test('an offset stays on its storey, and a bot put in the air falls', async () => {
    expectMet(
      await run(`
for: 3s
party:
  - { name: Alda, at: { from: ground-floor, north: 1 } }
  - { name: Brann, at: { from: start, up: 20 } }
expect:
  - { who: Alda, that: near, place: ground-floor, yards: 1.1 }
  - { who: Brann, that: did, deed: fall-damage }`),
    );
  });

  test('gives and takes spells', async () => {
    expectMet(
      await run(`
for: 20s
party: { name: Alda, class: mage, spells: Ice dart, missingSpells: Ball of flame, activity: grind }
${PREY}
expect:
  - { that: did, deed: cast, spell: Ice dart }
  - { that: did, deed: cast, spell: Ball of flame, is: 0 }`),
    );
  });

  test('an enemy can come late, attack, and come back', async () => {
    expectMet(
      await run(`
for: 60s
${MAGE}
enemies: { name: prey, creature: grazer 1, at: { from: Alda, north: 5 }, when: 10s, attacks: Alda, health: 1%, respawn: 5s }
expect:
  - { that: kills, is: 1, when: by 15s }
  - { that: alive, who: prey }`),
    );
  });

  test('an obstacle is in the way', async () => {
    const walk = `for: 5s\n${MAGE}\nevents: { do: send, to: { from: start, north: 20 } }
expect: { that: near, place: { from: start, north: 20 } }`;
    expectMet(await run(walk));
    expect(
      failuresOf(await run(`${walk}\nobstacles: { at: { from: start, north: 8 }, width: 30 }`)),
    ).toHaveLength(1);
  });
});

/** Each event: the expectation that it alone brings about, its own keys, and the other events that it needs. */
const EFFECTS = {
  assign: ['that: kills, is: 1', 'activity: grind'],
  send: ['that: near, place: mailbox, yards: 2', 'to: mailbox'],
  cancel: ['that: kills, is: 0', '', GRIND],
  disconnect: ['that: online, is: no, when: by 1s'],
  'send-packet': ['that: online, is: no, when: by 1s', 'opcode: 77'],
  'set-health': ['that: health, is: 50%, when: by 1s', 'to: 50%'],
  'set-mana': ['that: mana, is: 0%, when: by 1s', 'to: 0%'],
  'set-level': ['that: level, is: 9', 'to: 9'],
  kill: ['that: alive, who: prey, is: false', 'who: prey'],
  revive: ['that: alive, when: by 1s', '', 'kill'],
  teleport: ['that: near, place: mesa-top', 'to: mesa-top'],
  'knock-back': ['that: near, place: { from: start, west: 8 }, yards: 4', 'facing: west'],
  'apply-spell': ['that: near, place: start', 'spell: Sticky thread, for: 1m', '{ do: send, to: prey }'],
  teach: ['that: did, deed: cast, spell: Burst of flame', 'spell: Burst of flame', GRIND],
  unteach: ['that: did, deed: cast, spell: Ice dart, is: 0', 'spell: 205', GRIND],
  give: ['that: has, item: Fresh meat, is: 25', 'item: Fresh meat, count: 25'],
  equip: ['that: has, item: Hazel staff, is: 0', 'item: Dented mace'],
  mail: [
    'that: did, deed: took-mail, item: Fresh meat',
    'item: Fresh meat, count: 2',
    '{ do: teleport, to: mailbox }, { do: assign, activity: errands, when: 1s }',
  ],
  'give-quest': [`that: quest, quest: ${HUNTS[0].id}, is: unfinished`, `quest: ${HUNTS[0].id}`],
  'empty-bags': ['that: has, item: Plain water, is: 0'],
  'refuse-items': ['that: did, deed: item-refused, is: 2', 'count: 2', `{ do: set-mana, to: 0% }, ${GRIND}`],
  'refuse-spell': ['that: did, deed: cast-refused, spell: 116, reason: try-again', 'spell: 116', GRIND],
  attack: ['that: kills, is: 1', 'who: prey, target: Alda'],
  evade: ['that: did, deed: evaded-blow, target: prey', 'who: prey', GRIND],
  tap: ['that: alive, who: prey', 'who: prey', GRIND],
  'make-immune': [
    'that: did, deed: cast, spell: 133, atLeast: 2',
    'who: prey, spell: 133',
    `{ do: unteach, spell: Ice dart }, { do: set-health, who: prey, to: 0% }, ${GRIND}`,
  ],
};

test.each(Object.keys(EVENTS))('the event %s makes the difference', async (name) => {
  const [expectation, keys = '', others] = EFFECTS[name];
  const withEvents = (events) =>
    run(`for: 25s\n${MAGE}\n${PREY}\nevents: [${events.filter(Boolean)}]\nexpect: { ${expectation} }`);
  expectMet(await withEvents([others, `{ do: ${name}, ${keys} }`]));
  expect(failuresOf(await withEvents([others]))).toHaveLength(1);
});

describe('a verdict', () => {
  test('is settled at its time, and says what was found', async () => {
    const { expectations } = await run(`
for: 10s
${MAGE}
events: { when: 4s, do: kill }
expect:
  - { that: deaths, is: 1, when: by 5s }
  - { that: deaths, is: 1, when: by 3s }
  - { that: deaths, atLeast: 1, when: never }
  - { that: deaths, atLeast: 2, when: never }
  - { that: alive, when: always }
  - { that: has, item: 25 }`);
    expect(
      expectations.map(({ expected, met, found, atSeconds }) => [expected, met, found, atSeconds]),
    ).toEqual([
      ['by 5 s, Alda has deaths 1', true, '1', 4],
      ['by 3 s, Alda has deaths 1', false, '0', 3],
      ['never, Alda has deaths at least 1', false, '1', 4],
      ['never, Alda has deaths at least 2', true, '1', 10],
      ['always, Alda is alive', false, 'it dead', 4],
      ['at the end, Alda has at least 1 of Nicked sword (25)', false, '0', 10],
    ]);
  });

  test('is given for each bot when nobody is named', async () => {
    const report = await run(
      `party: [{ name: Alda, level: 2 }, { count: 2 }]\nexpect: { that: level, is: 1 }`,
    );
    expect(report.expectations.map(({ met }) => met)).toEqual([false, true, true]);
  });

  test('fails an event that cannot happen, and does not count an enemy that never came as dead', async () => {
    const report = await run(`
${MAGE}
enemies: { name: prey, creature: elite, at: Alda, when: 5s }
events: [{ do: kill, who: prey }, cancel, { do: kill, when: 5s }]
expect: { that: alive, who: prey, is: false, when: by 1s }`);
    expect(failuresOf(report)).toEqual([
      'at 0 s, the event kill happens: that prey has not appeared yet',
      'at 0 s, the event cancel happens: that the order to Alda was rejected: nothing_to_cancel',
      'at 5 s, the event kill happens: that the run ended',
      'by 1 s, prey is dead: that prey has not appeared yet',
    ]);
  });
});

describe('a human', () => {
  const hal = (steps, more = '') =>
    `for: 60s\n${MAGE}\nhumans: { name: Hal, class: priest, race: undead, level: 4, steps: [${steps}] }\n${more}`;

  test('does nothing unasked, and is not among the bots', async () => {
    const report = await run(
      hal(
        '{ do: wait, for: 1s }',
        `enemies: { creature: grazer 1, at: Hal, attacks: Hal }
expect: [{ that: did, who: Hal, deed: attack-started, is: 0 }, { that: health, who: Hal, atMost: 90% }]`,
      ),
    );
    expectMet(report);
    expect(report.bots.map(({ name }) => name)).toEqual(['Alda']);
  });

  test('walks on after a dropped connection, logs out and in, and casts on itself', async () => {
    const steps =
      '{ do: walk, to: { from: start, north: 25 } }, log-out, log-in, { do: cast, spell: Word of vigour }';
    const more = `events: { when: 1s, do: disconnect, who: Hal }
expect:
  - { who: Hal, that: near, place: { from: start, north: 25 }, yards: 2 }
  - { who: Hal, that: did, deed: cast, spell: Word of vigour, target: Hal }`;
    expectMet(await run(hal(steps, more)));
  });

  test('marks, provokes, kills and loots in a group, keeps its seat over a lost connection, and releases', async () => {
    const steps = `{ do: select, target: prey }, { do: mark, target: prey, with: cross }, { do: provoke, target: prey },
      { do: attack, target: prey }, { do: loot, target: prey }, relog, { do: give-lead, to: Alda }, release`;
    const more = `grouped: yes
enemies: { name: prey, creature: raider 4, at: { from: start, north: 24 } }
events: { when: 55s, do: kill, who: Hal }
expect:
  - { who: Hal, that: did, deed: marked, target: prey }
  - { who: Alda, that: did, deed: killed, target: prey }
  - { who: Alda, that: did, deed: took-lead }
  - { who: Hal, that: did, deed: released }`;
    expectMet(await run(hal(steps, more)));
  });

  test.each([
    ['perch', '{ do: fly, to: pier-head }', 'landed'],
    ['portal', 'take-portal', 'took-portal'],
  ])('from the %s it takes the step %s', async (at, step, deed) => {
    const text = `for: 4m\n${MAGE}
humans: { name: Hal, class: priest, race: human, level: 60, copper: 5000, at: { from: ${at}, south: 8 }, steps: [${step}] }
expect: { who: Hal, that: did, deed: ${deed} }`;
    expectMet(await runFile(await read(text), { world: await wholeWorld(1) }));
  });

  test.each([
    ['{ do: walk, to: mesa-top }', /step 1, walk, it failed: unreachable/],
    ['{ do: walk, to: far-pier-head }', /step 1, walk, it is not on map 1/],
    ['{ do: take-portal, at: far-pier-head }', /step 1, take-portal, it is not on map 1/],
    ['{ do: walk, to: { from: start, toward: far-pier-head, yards: 5 } }', /far-pier-head is not on map 0/],
    ['{ do: say, text: hi }, { do: cast, spell: 133 }', /step 2, cast, it does not know Ball of flame/],
    ['log-out, { do: say, text: hi }', /step 2, say, it is logged out/],
    ['{ do: wait, for: 2m }', /step 1, wait, the run ended/],
  ])('fails the run if it cannot take its steps: %s', async (steps, found) => {
    expect(failuresOf(await run(hal(steps)))).toEqual([expect.stringMatching(found)]);
  });
});
