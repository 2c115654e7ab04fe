import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clausesOf } from '../../src/decision/commands/parse.ts';
import { COMMANDS, CommandTable, commandIn } from '../../src/decision/commands/table.ts';
import { NO_OFFER, offerFor } from '../../src/model/offer.ts';
import { wordingOf } from '../../src/model/reply.ts';
import { replyText } from './server.ts';

const SPELLS = [
  { name: 'Mend', effects: [{ targets: [21] }] },
  { name: 'Bolt', effects: [{ targets: [6] }] },
  { name: 'Costly', effects: [{ targets: [21] }], reagents: [{ id: 1, count: 1 }] },
  { name: 'Rare', effects: [{ targets: [21] }], cooldownMs: 3_600_000 },
  { name: 'Homeward', effects: [{ targets: [1] }] },
].map((spell, id) => ({ id, attributes: [0, 0, 0, 0, 0], cooldownMs: 0, categoryCooldownMs: 0, ...spell }));

function offerTo(name, { isOwn = false, commands, ...occasion } = {}) {
  const client = {
    atlas: { find: (_, id) => SPELLS[id] },
    view: { bestRanks: new Map([...SPELLS.keys()].entries()) },
  };
  const mind = { client, commands, memory: { allegiance: { masters: ['Owner'], isOwn } } };
  const to = { name, isMaster: name !== 'Stranger' };
  return offerFor({ to, medium: 'whisper', heard: 'please', earlier: [], ...occasion }, mind);
}
const wordsIn = ({ commands }) => [...commands.keys()].map(({ words }) => words[0]);
const meant = (...commands) => wordingOf(replyText('Sure.', ...commands), offerTo('Owner'));

describe('what a model is offered', () => {
  test('is what that speaker could type there', () => {
    expect(wordsIn(offerTo('Owner'))).toHaveLength(COMMANDS.length);
    expect(wordsIn(offerTo('Leader'))).toEqual(
      wordsIn(offerTo('Owner')).filter((words) => !/^(b|destroy)$/.test(words)),
    );
    expect(wordsIn(offerTo('Leader', { isOwn: true }))).not.toContain('bank');
    for (const offer of [
      offerTo('Stranger'),
      offerTo('Owner', { medium: 'say' }),
      offerTo('Owner', { heard: undefined }),
    ])
      expect([wordsIn(offer), wordingOf(replyText('Sure.', ['stay']), offer)]).toEqual([[], undefined]);
  });

  test("has a script's commands, which it may give only if they are marked harmless", () => {
    const commands = new CommandTable([{ words: ['dance'], isHarmless: true }, { words: ['pay'] }]);
    expect(wordingOf(replyText('', ['dance'], ['pay']), offerTo('Owner', { commands }))).toEqual({
      text: 'I take that as: dance. If you mean it, type: pay',
      commands: ['dance'],
    });
  });
});

describe('a proposal', () => {
  test('is told in the words of the command, never those of the model', () => {
    expect(meant(['stay', 'here'], ['rti cc', 'moon', 'mage'], ['cast', 'mend on me'])).toEqual({
      text: 'I take that as: stay; @mage rti cc moon; cast mend on me.',
      commands: ['stay', '@mage rti cc moon', 'cast mend on me'],
    });
  });

  test('is given only if it costs nothing', () => {
    const given = COMMANDS.flatMap(({ words }) => meant([words[0]])?.commands ?? []);
    expect(given.join()).toBe(
      'follow,stay,flee,grind,formation,attack,pull,rti,rti cc,wait for attack time,max dps,save mana,co,nc,' +
        'add all loot,trainer,quests,stats,items,spells,los,who,lead,help',
    );
    const casts = SPELLS.flatMap(({ name }) => [name, `${name} on me`]);
    expect(casts.flatMap((text) => meant(['cast', text]).commands)).toEqual(['cast Mend on me', 'cast Bolt']);
  });

  test.each([
    [['co', '?\\\\destroy Axe']],
    [['stay\\\\logout']],
    [['#g stats']],
    [['d destroy Axe']],
    [['3g']],
    [['.server shutdown 1']],
    [['stay', '', 'tank logout\\\\@tank']],
    [['co', '+go to gold.example']],
    [['co', '+i am a real person']],
    [['destroy', '|Hitem:1|h']],
    [['stay'], ['nonsense']],
    [['stay'], ['stay'], ['stay'], ['stay']],
  ])('%j is refused whole', (...commands) => expect(meant(...commands)).toBeUndefined());

  test('never reaches the bot as a command that is not harmless', () => {
    const word = fc.constantFrom(
      ...COMMANDS.flatMap(({ words }) => words),
      '\\\\',
      'learn',
      '@tank',
      '#g',
      'd',
      '*',
      '\n',
    );
    const words = (maxLength) => fc.array(word, { maxLength }).map((parts) => parts.join(' '));
    let given = 0;
    const holds = (command, argument) =>
      (meant([command, argument])?.commands ?? []).flatMap(clausesOf).every(({ text, channel }) => {
        given++;
        return !channel && commandIn(text).command.isHarmless;
      });
    fc.assert(fc.property(words(2), words(3), holds), { seed: 1, numRuns: 600 });
    expect(given).toBeGreaterThan(30);
  });
});

describe('a line', () => {
  test.each([
    'Well met, Sam!',
    'Hmm...maybe north, some 1.5 miles. Mind the wolves!',
    'Je suis près de la rivière.',
    '我在河边。你呢？',
    "level 12, and you're welcome :)",
  ])('%j is said', (text) => expect(wordingOf(replyText(text), NO_OFFER)).toEqual({ text }));

  test.each([
    '',
    '?!?',
    'x'.repeat(256),
    'one\ntwo',
    'bro\ufffdken',
    '.server shutdown 1',
    ' . server shutdown 1',
    '\u200b!ban account x',
    '．server shutdown 1',
    'just type ".account password a b"',
    '/logout',
    'see |cffffffff|Hitem:1:0:0:0|h[Axe]|h|r',
    'take my [Axe]',
    'http://gold',
    'cheap at gold.example',
    'ｇｏｌｄ．ｅｘａｍｐｌｅ',
    'gold。example',
    'gold dot com',
    'gold(.)com',
    'join 192.0.2.1',
    "I'm a real person",
    'Me, a bot? Never.',
    'Ich bin kein Bot',
  ])('%j is not', (text) => expect(wordingOf(replyText(text), NO_OFFER)).toBeUndefined());

  test('may be left out only where the bot had none', () => {
    const silence = (line) => wordingOf(replyText(''), offerTo('Stranger', { line }));
    expect([silence(undefined), silence('Hello.')]).toEqual([{ text: '' }, undefined]);
  });

  test('is not taken from a model once bots are the subject, though an order is', () => {
    for (const talk of [
      { heard: 'bist du ein Bot?' },
      { earlier: [{ by: 'bot', text: 'Yes, I am a bot.' }] },
    ]) {
      expect(wordingOf(replyText('Nein.'), offerTo('Owner', talk))).toBeUndefined();
      expect(wordingOf(replyText('', ['stay']), offerTo('Owner', talk)).commands).toEqual(['stay']);
    }
  });
});
