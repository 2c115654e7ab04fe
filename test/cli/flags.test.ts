import { expect, test } from 'vitest';
import * as flags from '../../src/cli/flags.ts';
import { botsys, expectBadInput } from './botsys.ts';

const parsers = { ...flags };

test.each([
  ['durationSeconds', '90s', 90],
  ['durationSeconds', '20M', 1200],
  ['durationSeconds', '1.5h', 5400],
  ['durationSeconds', '1h30m', 5400],
  ['className', 'Mage', 'mage'],
  ['kebabCase', 'Beast Mastery', 'beast-mastery'],
  ['port', '0', 0],
  ['yesOrNo', 'Yes', true],
  ['yesOrNo', 'FALSE', false],
  ['speed', '.5', 0.5],
  ['host', '::1', '::1'],
  ['realmAddress', 'wow.lan', { host: 'wow.lan', port: 3724 }],
  ['realmAddress', '[::1]:4000', { host: '::1', port: 4000 }],
])('%s reads %s', (parser, text, value) => {
  expect(parsers[parser](text)).toEqual(value);
});

test.each([
  ['durationSeconds', ['', '90', '0s', '-5m', '500ms', '1d', '1,5h']],
  ['botCount', ['', '0', '-1', '2.5', '1e3', '0x10', '20 bots', '100001']],
  ['yesOrNo', ['', 'maybe', '2']],
  ['port', ['65536', 'http']],
  ['speed', ['0', 'Infinity', 'NaN', '2x']],
  ['className', ['wizard', 'constructor']],
  ['host', ['', 'localhost:80', 'http://localhost']],
  ['realmAddress', ['host:0', 'host:99999', 'http://host']],
])('%s refuses %j', (parser, texts) => {
  for (const text of texts) expect(() => parsers[parser](text), text).toThrow(/^Expected /);
});

test.each([
  ['strat', /unknown command 'strat'.*start/],
  ['start --prot 1', /unknown option '--prot'.*--port/],
  ['start --bots many', /--bots.*'many'.*whole number/],
  ['start --bots', /--bots.*missing/],
  ['start --atlas a --world-seed 2', /--world-seed.*--atlas/],
  ['start --port 0 --atlas none.atlas', /none\.atlas/],
  ['start --config none.yaml', /none\.yaml/],
  ['start --realm 127.0.0.1', /--realm needs --atlas/],
  ['realm --level 61', /--level.*1 to 60/],
  ['import --db x', /--server-data/],
  ['import --server-data . --db x', /database URL/],
])('botsys %s is refused in one line', async (line, cause) => {
  expectBadInput(await botsys(line.split(' ')), cause);
});

test('--version and --help succeed', async () => {
  expect(await botsys(['--version'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+/),
  });
  expect(await botsys(['start', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--realm <HOST:PORT>'),
  });
});
