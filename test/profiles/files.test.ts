import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { completeEntry, generateRoster } from '../../actors/roster.ts';
import { BUILT_IN, profileOf } from '../../profiles/catalog.ts';
import { frost } from '../../profiles/mage/frost.ts';
import { readProfileFiles } from '../../src/cli/profile-file.ts';
import { checkProfiles } from '../../src/operator/doctor/check-profiles.ts';
import { testWorld } from '../support/worlds.ts';

const folder = mkdtempSync(join(tmpdir(), 'botsys-profiles-'));
afterAll(() => rmSync(folder, { recursive: true }));
const atlas = await testWorld();
const activity = { type: 'grind' };

function write(source, name = 'own.yaml') {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}
const read = (source) => readProfileFiles([write(source)])[0];

const FRUGAL = `class: mage
spec: frugal
extends: frost
wields: two-hander
weights: { spirit: 2 }
spells:
  FireWard: 543
rotation:
  - Wand if target.health < 25%
  - ...
buffs:
  - keep FireWard
area:
`;

test('a file inherits what it leaves out, and puts its lines around the inherited ones', () => {
  expect(read(FRUGAL)).toMatchObject({
    class: 'mage',
    spec: 'frugal',
    wields: 'twoHander',
    weights: { ...frost.weights, spirit: 2 },
    talents: frost.talents,
    rotation: ['Wand if target.health < 25%', ...frost.rotation],
    buffs: ['keep FireWard'],
    area: [],
  });
});

test('a byte-order mark, CRLF, blank rows and letter case change nothing', () => {
  const saved = `\ufeff${FRUGAL.replace('mage', 'Mage').replace('keep FireWard', 'KEEP  fireward\n  -\n')}`;
  const { lists, spells } = profileOf({ class: 'mage', profile: read(saved.replaceAll('\n', '\r\n')) });
  expect(lists.buffs).toMatchObject([{ verb: 'keep', spells: [543] }]);
  expect(spells).toEqual(profileOf({ class: 'mage', profile: read(FRUGAL) }).spells);
});

test.each([
  ['rotation: [Frostblot]', ':3: rotation: there is no spell Frostblot; did you mean Frostbolt?'],
  [
    'rotation:\n  - Frostbolt\n  - Wand if helth < 5%',
    ':5: rotation: there is no measure helth; did you mean health?',
  ],
  ['rotation: [Wand if mana < 5]', 'mana is compared with a percentage'],
  ['rotation: [Wand if combo > 5%]', 'combo is compared with a plain number'],
  ['rotation: [Wand if target.casting or hard]', 'is not one condition'],
  ['rotation: [Wand if constructor]', 'there is no condition constructor'],
  ['rotation: [Wand when hard]', 'expected [keep|pet|use] SPELL'],
  ['defence: [use bandage]', 'there is no kind of item bandage'],
  ['rotaton: [Wand]', 'unknown key rotaton; did you mean rotation?'],
  ['talents: [Shatter]', 'expected a talent and 1 to 5 points'],
  ['talents: [..., Shatter 1]', 'These are 52 points'],
  ['weights: { luck: 1 }', 'unknown key luck'],
  ['extends: arms', 'extends: Expected one of frost, fire, arcane.'],
  [`rotation: [${'Wand, '.repeat(101)}]`, 'More than 100 lines'],
  [`# ${'x'.repeat(70_000)}`, 'is over the 64 KiB'],
])('a fault is named: %#', (rest, message) => {
  expect(() => read(`class: mage\nspec: frost\n${rest}`)).toThrow(message);
});

test('a new spec must say what it extends, and no two files may be one profile', () => {
  expect(() => read('class: mage\nspec: mine')).toThrow('A new spec needs extends');
  expect(() => readProfileFiles([write(FRUGAL, 'a.yaml'), write(FRUGAL, 'b.yaml')])).toThrow(
    'are both the frugal mage',
  );
});

test('a replacement is played by all of its spec, and an addition only by those who name it', () => {
  const profiles = [read(FRUGAL), read('class: mage\nspec: fire\nbuffs: []')];
  const roster = generateRoster({ atlas, activity, profiles, seed: 1, bots: 3, class: 'mage' });
  expect(roster.map(({ spec, profile }) => [spec, profile])).toEqual([
    ['frost', undefined],
    ['fire', profiles[1]],
    ['arcane', undefined],
  ]);
  const named = completeEntry({ account: 'A', password: 'A', spec: 'frugal' }, { atlas, activity, profiles });
  expect(named).toMatchObject({ class: 'mage', profile: profiles[0] });
});

test('27 bots play the 27 specs', () => {
  const roster = generateRoster({ atlas, activity, seed: 1, bots: 27 });
  expect(new Set(roster.map((entry) => `${entry.class} ${entry.spec}`)).size).toBe(27);
});

test('every built-in profile has its spells in the generated world, and 51 points in a lawful order', () => {
  expect(checkProfiles(atlas)).toMatchObject([
    { status: 'ok', text: expect.stringContaining('27 profiles') },
  ]);
  for (const text of BUILT_IN) expect(profileOf(text).talents, text.spec).toHaveLength(51);
});

test('doctor lists the spells that an atlas lacks, and a talent that comes too early', () => {
  const without = atlas.altered({
    content: { spells: atlas.table('spells').filter(({ id }) => id !== 122) },
  });
  const own = read('class: mage\nspec: frost\ntalents: [Shatter 5]\nbuffs: [keep 999999]');
  expect(checkProfiles(without, [own]).map(({ text }) => text)).toEqual([
    'frost mage: Shatter (11170) needs 15 points in its tree first',
    'the atlas lacks these mage spells: FrostNova (122), 999999',
  ]);
});
