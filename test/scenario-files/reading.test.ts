import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEEDS } from '../../harness/sim/scenario/deeds.ts';
import { EVENTS } from '../../harness/sim/scenario/events.ts';
import { EXPECTATIONS } from '../../harness/sim/scenario/expectations.ts';
import { Catalogue, hyphenated, landmarksOf } from '../../harness/sim/scenario/names.ts';
import { STEPS } from '../../harness/sim/scenario/steps.ts';
import { MAX_BYTES, ScenarioFile } from '../../src/cli/scenario-file.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { testWorld } from '../support/worlds.ts';
import { EXAMPLES, read, run, runFile } from './run.ts';

const ALDA = 'party: [{ name: Alda, class: mage }]\n';
const many = (count, entry) => `[${Array(count).fill(entry)}]`;

async function expectRefusal(attempt, message) {
  const error = await attempt.catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain('\n');
}

test.each([
  ['', /bug.yaml:1: party: Expected 1 to 100 bots/],
  ['- a\n- b', /:1: Expected a scenario/],
  [`${ALDA}expects: [alive]`, /:2: unknown key expects; did you mean expect/],
  [`${ALDA}atlas: a\nworldSeed: 2`, /:3: worldSeed: Cannot be used with atlas/],
  ['party:\n  - class: bard', /:2: party.class: Expected one of warrior/],
  ['party:\n  - mana: 40', /:2: party.mana: Expected a share/],
  ['party:\n  - { name: Alda, count: 2 }', /:2: party: Several bots/],
  ['party:\n  - at: { x: 1 }', /:2: party.at: Expected either from, or x and y/],
  ['party:\n  - at: { from: start, yards: 3 }', /:2: party.at: yards needs toward/],
  [`${ALDA}humans:\n  - name: ALDA`, /:3: humans.name: Alda is given twice/],
  [`${ALDA}events:\n  - do: dance`, /:3: events.do: Expected do: and one of assign/],
  [`${ALDA}events:\n  - do: constructor`, /:3: events.do: Expected do:/],
  [`${ALDA}events:\n  - do: give`, /:3: events.item: Missing/],
  [`${ALDA}events:\n  - do: evade`, /:3: events.who: Missing/],
  [`${ALDA}events:\n  - { do: give, item: 1, cont: 2 }`, /:3: unknown key cont; did you mean count/],
  [`${ALDA}events:\n  - { do: send-packet, opcode: 1, body: 0g }`, /:3: events.body: Expected up to/],
  [`${ALDA}for: 1m\nevents:\n  - { do: kill, when: 61s }`, /:4: events.when: The run ends before that/],
  [`${ALDA}expect:\n  - that: kills`, /:3: expect: Give is, atLeast or atMost/],
  [`${ALDA}expect:\n  - { that: kills, atLeast: 2, atMost: 1 }`, /:3: expect: atLeast is above atMost/],
  [`${ALDA}expect:\n  - { that: alive, who: [] }`, /:3: expect.who: Missing/],
  [`${ALDA}expect:\n  - { that: alive, when: 30s }`, /:3: expect.when: Expected end, always, never, or by/],
  [`${ALDA}expect:\n  - { that: did, deed: dyed }`, /:3: .*no deed named dyed; the nearest is died/],
  [`${ALDA}expect:\n  - { that: did, deed: died, spell: 133 }`, /:3: expect: That deed has no spell/],
  [`${ALDA}humans: { name: Hal, steps: { do: say, text: ${'é'.repeat(128)} } }`, /:2: .*up to 255 bytes/],
])('a file is refused without its world: %j', (text, message) => expectRefusal(read(text), message));

test.each([
  ['size', `${ALDA}#${'x'.repeat(MAX_BYTES)}`, /over the 256 KiB/],
  ['bots', 'party: [{ count: 60 }, { count: 41 }]', /Expected 1 to 100 bots/],
  ['duration', `${ALDA}for: 25h`, /at most 24h/],
  ['events', `${ALDA}events: ${many(1001, 'kill')}`, /at most 1000 entries/],
  ['expectations', `${ALDA}expect: ${many(201, 'alive')}`, /at most 200 entries/],
  ['humans', `${ALDA}humans: ${many(11, '{}')}`, /at most 10 entries/],
])('the limit on %s holds', (_, text, message) => expectRefusal(read(text), message));

test('a missing file and a folder are named', async () => {
  await expectRefusal(ScenarioFile.read('no-such.yaml'), /cannot read the scenario no-such.yaml/);
  await expectRefusal(ScenarioFile.read(EXAMPLES), /cannot read the scenario/);
});

test.each([
  ['party:\n  - bags: [Plan water]', /:2: .*no item Plan water; the nearest is plain water/],
  ['party:\n  - spells: 999999', /:2: .*no spell 999999/],
  ['party:\n  - at: gravyard', /:2: .*the nearest is graveyard/],
  ['party:\n  - at: { x: 9000, y: 9000 }', /:2: party.at: the atlas has no ground at x 9000.0/],
  ['party:\n  - { name: Al, at: Bo }\n  - { name: Bo, at: Al }', /:3: .*Al is measured from itself/],
  ['party:\n  - { class: mage, race: tauren }', /:2: party: this world has no tauren mage/],
  ['party:\n  - bags:\n    - 159\n    - { item: 25, count: 16 }', /:4: .*room for 15 of .* not 16/],
  [
    'party:\n  - professions: { herbalism: 1, mining: 1, alchemy: 1 }',
    /:2: .*already has 2 primary professions/,
  ],
  ['party:\n  - gear: Plain water', /:2: .*no slot to wear Plain water/],
  [`${ALDA}enemies: { creature: raider 1, at: start }`, /:2: .*no creature raider 1/],
  [`${ALDA}events: { do: evade, who: Alda }`, /:2: .*no enemy named Alda/],
  [`${ALDA}expect: { that: alive, who: Adla }`, /:2: .*the nearest is Alda/],
])('what the world cannot give is refused with its line: %j', (text, message) =>
  expectRefusal(run(text), message),
);

test('an imported world has no landmark but its start', async () => {
  const imported = { worldSeed: null };
  await expectRefusal(run('party: { at: graveyard }', imported), /no landmark or unit named graveyard/);
  const { expectations } = await run(`${ALDA}expect: { that: near, place: start }`, imported);
  expect(expectations).toMatchObject([{ met: true }]);
});

test('a shared name means the spell that a class learns, or else it is refused with the ids', async () => {
  const base = await testWorld(1);
  const [fireball, sword] = [base.find('spells', 133), base.find('items', 25)];
  const content = {
    spells: [{ ...fireball, id: 7, firstRank: 7 }, ...base.table('spells')],
    items: [sword, { ...sword, id: 7 }],
  };
  const catalogue = new Catalogue({ atlas: base.altered({ content }), worldSeed: null });
  expect(catalogue.idOf('spells', fireball.name.toUpperCase())).toBe(133);
  expect(() => catalogue.idOf('items', sword.name)).toThrow(/2 items are named .* 25, 7/);
});

test('an atlas is found beside the file', async () => {
  const file = await read(`${ALDA}atlas: realm.atlas`);
  expect(file.settings.atlas).toBe(join(file.path, '../realm.atlas'));
});

test('a file as people save it gives the same run', async () => {
  const clean = readFileSync(join(EXAMPLES, 'thirsty-mage.yaml'), 'utf8');
  const saved = `\ufeff${clean}`
    .replaceAll('\n', ' \r\n')
    .replace('class: mage', 'class: Mage')
    .replace('level: 3', 'level: "3"')
    .replace('5%', '0.05')
    .replace('refuse-items', 'Refuse Items')
    .replace('from: Alda', 'from: alda')
    .replaceAll('Plain water', 'PLAIN WATER');
  const [one, other] = [await runFile(await read(clean)), await runFile(await read(saved))];
  expect(other.digest).toBe(one.digest);
  expect(other.expectations).toEqual(one.expectations);
});

test('the manual has a row for every event, step and expectation, and names every deed and landmark', () => {
  const page = readFileSync(join(EXAMPLES, '../../docs/scenario-files.md'), 'utf8');
  for (const [name, { who, fields, description }] of [EVENTS, STEPS, EXPECTATIONS].flatMap(Object.entries)) {
    const keys = Object.entries(fields).map(([key, term]) =>
      term.endsWith('?') ? `[\`${key}\`]` : `\`${key}\``,
    );
    const cells = [`\`${name}\``, ...(who ? [who] : []), keys.join(' '), description];
    expect(page).toContain(`| ${cells.join(' | ')} |`.replace('  ', ' '));
  }
  for (const name of [...Object.keys(DEEDS).map(hyphenated), ...landmarksOf(1).keys()])
    expect(page).toContain(`\`${name}\``);
  expect(page).toContain(readFileSync(join(EXAMPLES, 'thirsty-mage.yaml'), 'utf8'));
});
