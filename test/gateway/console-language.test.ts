import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { completePairs, readPairs } from '../../src/gateway/console/pairs.ts';
import { fitsPattern, parseSelector } from '../../src/gateway/console/selector.ts';
import { commonStart, quoted, splitWords } from '../../src/gateway/console/words.ts';

const textsOf = (line) => splitWords(line).map(({ text }) => text);
const stringOf = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 8 });

test.each([
  ['  a   b ', ['a', 'b']],
  [`zone="Amber Vale" 'two words'`, ['zone=Amber Vale', 'two words']],
  [`say Ma don't go`, ['say', 'Ma', "don't", 'go']],
  [`zone="A b",'C d'`, ['zone=A b,C d']],
  ['to={"map": 0, "in": ["a b}"]} x', ['to={"map": 0, "in": ["a b}"]}', 'x']],
  ['"a \\"b\\" \\\\" C:\\dir', ['a "b" \\', 'C:\\dir']],
])('%s is split into its words', (line, words) => {
  expect(textsOf(line)).toEqual(words);
});

test('any value that is quoted is read back as it was', () => {
  const survives = (text) => {
    expect(textsOf(`key=${quoted(text)} next`)).toEqual([`key=${text}`, 'next']);
  };
  fc.assert(fc.property(stringOf(`ab "'\\=,:{[}`), survives), { seed: 1, numRuns: 2000 });
});

test('a pattern fits what the same regular expression does', () => {
  const agrees = (pattern, text) =>
    fitsPattern(pattern, text) ===
    RegExp(`^${pattern.replaceAll('*', '.*').replaceAll('?', '.')}$`).test(text);
  fc.assert(fc.property(stringOf('ab*?'), stringOf('ab'), agrees), { seed: 1, numRuns: 2000 });
});

const bot = { spec: 'frost', session: 'inWorld', activity: 'grind' };
const BOTS = [
  { ...bot, name: 'Maren', class: 'mage', level: 10, zone: 'Amber Vale', party: 3, isAuto: true },
  { ...bot, name: 'Malk', class: 'priest', level: 20, zone: 'Ash Vale', activity: 'idle' },
  { ...bot, name: 'All', class: 'rogue', level: 9, session: 'offline' },
];

test.each([
  ['ALL', 'Maren Malk All'],
  ['"all"', 'All'],
  ['maren,all', 'Maren All'],
  ['malk maren', 'Maren Malk'],
  ['MA*', 'Maren Malk'],
  ['ma?k', 'Malk'],
  ['mar', ''],
  ['Ma* Class:MAGE,rogue', 'Maren'],
  ['name!=ma*', 'All'],
  ['level=10-20', 'Maren Malk'],
  ['level=9,20', 'Malk All'],
  ['level>10', 'Malk'],
  ['level>=10 level<20', 'Maren'],
  ['level:<=10', 'Maren All'],
  ['zone="amber vale"', 'Maren'],
  ['zone=*vale class!=mage', 'Malk'],
  ['zone=*', 'Maren Malk'],
  ['zone=none', 'All'],
  ['party=*', 'Maren'],
  ['party=none session=inworld', 'Malk'],
  ['activity=grind', 'Maren All'],
  ['activity=auto', 'Maren'],
  ['activity!=auto', 'Malk All'],
])('%s selects "%s"', (text, names) => {
  expect(
    BOTS.filter(parseSelector(text).matches)
      .map(({ name }) => name)
      .join(' '),
  ).toBe(names);
});

test('a bot that has never been in the world is neither low nor dead', () => {
  const unseen = { ...bot, name: 'Ysa', session: 'offline', level: 0, health: 0, life: 'dead' };
  for (const text of ['level<10', 'health<30', 'life=dead'])
    expect(parseSelector(text).matches(unseen)).toBe(false);
});

test.each([
  ['levle=3', 'did you mean level?'],
  ['level=ten', 'level takes a number'],
  ['level=20-10', 'runs backwards'],
  ['class>mage', 'not a number'],
  ['class=', 'needs a value'],
  ['""', 'a name is empty'],
  [',', 'a name is empty'],
])('the selector %s is refused', (text, cause) => {
  expect(() => parseSelector(text)).toThrow(cause);
});

const place = z.strictObject({ x: z.number(), y: z.number() });
const schema = z
  .strictObject({
    untilLevel: z.int().max(60),
    daring: z.boolean(),
    trade: z.enum(['first-aid', 'mining']),
    name: z.string(),
    to: z.union([z.string(), place]),
    ids: z.array(z.int()),
  })
  .partial();
const read = (line) => readPairs(splitWords(line), schema, 'go');

test.each([
  ['until-level=10 DARING trade=FirstAid', { untilLevel: 10, daring: true, trade: 'first-aid' }],
  ['daring=no name=007 ids=1,2', { daring: false, name: '007', ids: [1, 2] }],
  ['to="Ash Vale"', { to: 'Ash Vale' }],
  ['to=1.5,-2', { to: { x: 1.5, y: -2 } }],
  ['to.x=1 to.y=2', { to: { x: 1, y: 2 } }],
  ['to={"x": 1, "y": 2}', { to: { x: 1, y: 2 } }],
])('%s is read by the schema', (line, values) => {
  expect(read(line)).toEqual(values);
});

test.each([
  ['untillevl=3', 'go takes no untillevl; did you mean untilLevel?'],
  ['untilLevel=61', 'go untilLevel: Too big'],
  ['untilLevel', 'untilLevel needs a value'],
  ['untilLevel=2 untilLevel=3', 'given twice'],
  ['trade=minign', 'did you mean mining?'],
  ['to=1,2,3', '1,2,3 should be X,Y'],
  ['to.x=1', 'go to.y is missing'],
  ['to={x}', 'is not JSON'],
  ['__proto__.x=1', 'go takes no __proto__.x'],
])('%s is refused', (line, cause) => {
  expect(() => read(line)).toThrow(cause);
});

test('a key that is given already is not offered again', () => {
  const offered = completePairs(splitWords('daring trade=mining to=a ids=1 x'), schema);
  expect(offered.map(({ text }) => text)).toEqual(['untilLevel=', 'name=']);
});

test('what completions share is found in any letter case', () => {
  expect(commonStart(['Party ', 'party=', 'parts'])).toBe('Part');
  expect(commonStart([])).toBe('');
});
