import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { harmlessLines } from '../../src/decision/commands/harmless-lines.ts';
import { copperIn, linkTo } from '../../src/decision/commands/links.ts';
import { clausesOf } from '../../src/decision/commands/parse.ts';
import { COMMANDS, usageOf } from '../../src/decision/commands/table.ts';
import { atlas } from '../upkeep/town.ts';
import { link } from './company.ts';

const [item] = atlas.table('items');

test('T4 whatever a bot is given to say, no line is a server command, a broken link or too long', () => {
  const pieces = [
    '.',
    '!',
    ' ',
    '\n',
    '\0',
    '\u200b',
    '|',
    '|cff',
    '|Hitem:1|h',
    '.server shutdown 1',
    link(item),
  ];
  const piece = fc.oneof(fc.constantFrom(...pieces, 'é'.repeat(120)), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (parts) => {
      for (const line of harmlessLines(atlas, parts.join(''))) {
        expect(Buffer.byteLength(line)).toBeLessThanOrEqual(255);
        expect(line).toMatch(/^[^.!\s]/);
        expect(line.replaceAll(linkTo(item), '')).not.toMatch(/[|\p{C}]/u);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a long text is cut between words, and a link is written afresh', () => {
  const text = `${'word '.repeat(45)}${link(item)}, and more`;
  expect(harmlessLines(atlas, text)).toEqual(['word '.repeat(45).trim(), `${linkTo(item)}, and more`]);
});

test('a chain has at most ten commands, and a command six prefixes', () => {
  expect(clausesOf('stay\\\\'.repeat(40))).toHaveLength(10);
  expect(clausesOf(`${'d '.repeat(7)}stay`)[0].text).toBe('d stay');
  expect(clausesOf(' #P  @Tank  co   ?')).toEqual([{ selectors: ['tank'], channel: 'party', text: 'co ?' }]);
});

test.each([
  ['3g7s5c', 30_705],
  ['2G 5C', 20_005],
  ['150s', 15_000],
  ['', undefined],
  ['5', undefined],
  ['-1g', undefined],
  ['9999999g', undefined],
])('the sum %j', (text, copper) => expect(copperIn(text)).toBe(copper));

test('the manual says of each command what help does', () => {
  const manual = readFileSync(new URL('../../docs/chat-commands.md', import.meta.url), 'utf8');
  for (const command of COMMANDS)
    expect(manual).toContain(`| \`${usageOf(command).replaceAll('|', '\\|')}\` | ${command.does}`);
});
