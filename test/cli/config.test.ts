import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readConfig } from '../../src/cli/config.ts';
import { settle } from '../../src/cli/settings.ts';
import { scratchFolder } from './botsys.ts';

const CLEAN = `realm: wow.lan:3724
atlas: /srv/realm.atlas
bots: 2
accounts:
  - { account: one, password: 007, name: Maren, class: mage, race: night-elf }
  - account: two
    password: 1e3
    activity: { type: idle }
`;

const read = (text) => readConfig(join(scratchFolder({ 'botsys.yaml': text }), 'botsys.yaml'));

test('passwords that look like numbers are read as typed', () => {
  expect(read(CLEAN)).toEqual({
    realm: { host: 'wow.lan', port: 3724 },
    atlas: '/srv/realm.atlas',
    bots: 2,
    accounts: [
      { account: 'one', password: '007', name: 'Maren', class: 'mage', race: 'night-elf' },
      { account: 'two', password: '1e3', activity: { type: 'idle' } },
    ],
  });
});

test.each([
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR alone', `# mine\n${CLEAN}`.replaceAll('\n', '\r')],
  ['quoted numbers', CLEAN.replace('bots: 2', 'bots: "2"').replace('007', "'007'")],
  [
    'other letter cases',
    CLEAN.replace('mage', 'Mage').replace('night-elf', 'Night Elf').replace('Maren', 'MAREN'),
  ],
  ['an Activity by name', CLEAN.replace('{ type: idle }', 'Idle')],
])('a file with %s reads the same', (_, text) => {
  expect(read(text)).toEqual(read(CLEAN));
});

test.each(['', '# nothing yet\n', '---\n'])('%j holds no settings', (text) => {
  expect(read(text)).toEqual({});
});

test('a tab that the parser does not blame is named all the same', () => {
  expect(() => read('- a: b\n\tc: d\n')).toThrow(/:2: .*indented with a tab/);
});

test('paths are relative to the file', () => {
  const folder = scratchFolder({ 'a.yaml': 'atlas: realm.atlas' });
  expect(readConfig(join(folder, 'a.yaml')).atlas).toBe(join(folder, 'realm.atlas'));
});

test.each([
  ['bots: 2', 'bost: 2', ':3: unknown key bost; did you mean bots?'],
  ['bots: 2', 'player_limit: 2', ':3: unknown key player_limit; did you mean playerLimit?'],
  ['bots: 2', 'provision: { levle: 2 }', ':3: unknown key levle; did you mean level?'],
  ['bots: 2', 'console: { account: a, password: b }', ':3: console: Expected either soap'],
  ['bots: 2', 'accountPrefix: "a b"', ':3: accountPrefix: Expected'],
  ['bots: 2', 'bots: two', ':3: bots: Expected a whole number'],
  ['bots: 2', 'bots:', ':3: bots: Expected'],
  ['bots: 2', 'worldSeed: 2', ':3: worldSeed: Cannot be used with atlas'],
  ['bots: 2', 'atlas: other', ':3: this key is given twice'],
  [
    'bots: 2',
    'bots:\u00a02',
    ':3: not valid YAML; check the indents, colons and quotes (the line has a no-break',
  ],
  ['mage', 'wizard', ':5: accounts.class: Expected one of warrior'],
  ['password: 1e3', 'pasword: 1e3', ':7: unknown key pasword; did you mean password?'],
  ['two\n    password: 1e3', '2nd', ':6: accounts.password: Missing'],
  ['1e3', '"a\\nb"', ':7: accounts.password: Expected a password'],
  ['account: two', 'account: ONE', ':6: accounts.account: ONE is listed twice'],
  ['activity: { type: idle }', 'name: maren', ':8: accounts.name: Maren is listed twice'],
  ['type: idle', 'type: dance', ':8: accounts.activity.type: '],
  ['    password: 1e3', '\tpassword: 1e3', ':7: indent with spaces'],
])('%j written as %j names its line and cause', (from, to, message) => {
  expect(() => read(CLEAN.replace(from, to))).toThrow(`botsys.yaml${message}`);
});

test.each([
  '*hunter2',
  '!hunter2',
  '&hunter2',
  '@hunter2',
  '"hunter2',
  '[hunter2]',
  'a,hunter2',
  '"\\hunter2"',
])('the error for the password %s does not show it', (password) => {
  const attempt = () => read(CLEAN.replace('007', password));
  expect(attempt).toThrow(/botsys\.yaml:\d+: /);
  expect(attempt).not.toThrow(/unter2/);
});

test('a key that is like no other gets no suggestion', () => {
  expect(() => read('weather: fine')).toThrow(/unknown key weather$/);
});

test('a password may name an environment variable, and a console has its usual port', () => {
  expect(read('console: { ra: wow.lan, account: admin, password: { env: SECRET } }').console).toEqual({
    ra: { host: 'wow.lan', port: 3443 },
    account: 'admin',
    password: { env: 'SECRET' },
  });
});

test('aliases work, but not on themselves or without end', () => {
  expect(read('port: &n 7\nseed: *n')).toEqual({ port: 7, seed: 7 });
  expect(() => read('activity: &a { type: *a }')).toThrow(':1: an alias cannot stand inside what it names');
  const levels = Array.from({ length: 12 }, (_, n) => `- &a${n + 1} [${`*a${n},`.repeat(9)}]`);
  expect(() => read(['- &a0 x', ...levels].join('\n'))).toThrow('its aliases repeat too much');
  expect(() => read(`[&a x, ${'*a, '.repeat(201)}]`)).toThrow('more than 200 aliases');
});

test('UTF-16 is refused by name', () => {
  expect(() => read(Buffer.from(`\ufeff${CLEAN}`, 'utf16le'))).toThrow('save it as UTF-8');
});

describe('settling', () => {
  test('a flag overrides the file, and the file the default', () => {
    expect(settle({ port: 0 }, { port: 1, seed: 5 })).toMatchObject({ port: 0, seed: 5, bots: 20 });
    expect(settle({ worldSeed: 3 }, { atlas: 'a' })).toMatchObject({ worldSeed: 3, atlas: undefined });
  });

  test('a real realm plays every listed account unless told fewer', () => {
    const file = read(CLEAN.replace('bots: 2\n', ''));
    expect(settle({}, file).botsAskedFor).toBeUndefined();
    expect(settle({ bots: 1 }, file).botsAskedFor).toBe(1);
    expect(() => settle({ speed: 2 }, file)).toThrow('only on the embedded realm');
    expect(() => settle({}, { ...file, playerLimit: 10 })).toThrow('leaves bots none');
  });
});

test('the market takes caps of 0 and names in any case, and nothing else', () => {
  expect(
    read('market: { listings: 0, goldPerDay: 0, friends: [mAREN], mailTo: { horde: grok } }').market,
  ).toEqual({
    listings: 0,
    goldPerDay: 0,
    friends: ['Maren'],
    mailTo: { horde: 'Grok' },
  });
  for (const bad of ['listings: -1', 'goldPerDay: lots', 'friends: [a b]', 'mailTo: Grok', 'listing: 1'])
    expect(() => read(`market: { ${bad} }`)).toThrow(/botsys\.yaml:1: /);
});

test('masters are names, for the fleet or an account, and a teleport needs a console', () => {
  const config = read('masters: [mAREN]\naccounts: [{ account: one, masters: [grok] }]');
  expect([config.masters, config.accounts[0].masters]).toEqual([['Maren'], ['Grok']]);
  expect(() => read('masters: Maren')).toThrow(/Expected a list of names/);
  expect(() => read('summonTeleports: true')).toThrow(/Needs the key console/);
});

test('talk is a switch or a budget, with a channel that the servers would take', () => {
  expect(read('talk: off').talk).toBe(false);
  expect(read('talk: { channel: World, channelLinesPerHour: 0 }').talk).toEqual({
    channel: 'World',
    channelLinesPerHour: 0,
  });
  expect(() => read('talk: { channel: 1st }')).toThrow(/talk\.channel.*a letter/);
  expect(() => read('talk: { botLinesPerMinute: 51 }')).toThrow(/talk\.botLinesPerMinute/);
});
