import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Fleet } from '../../actors/fleet.ts';
import { speak, textEmote } from '../../src/client/chat.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { seededRandom, seededSecrets } from '../../src/runtime/random.ts';
import { LEADER, link, MAGE, TANK } from '../commands/company.ts';
import { FIVE, square } from './square.ts';

const CHATTY = { traits: { chattiness: 1, kindness: 1 } };
const TALK = ['said', 'whispered', 'toldChannel', 'emoted'];

test('T1 a player speaks near five bots: one answers, the one named if one is, and no chain follows', async () => {
  const run = await square();
  expect(await run.say('where is the Fountain of Youth?')).toEqual([]);
  expect(await run.say('Hello there!', 30)).toMatchObject([{ kind: 'said' }]);
  for (const { name } of FIVE)
    expect(await run.say(`${name}, what level are you?`, 8)).toMatchObject([
      { bot: name, text: expect.stringContaining('I am level 20.') },
    ]);
  expect(await run.say('are you all bots?', 30)).toMatchObject([
    { text: expect.stringMatching(/^I am a bot/) },
  ]);
  expect(await run.say('hi Bob, nice boots')).toEqual([]);
  expect(await run.emote('wave', run.guid('Rook'))).toMatchObject([{ bot: 'Rook', kind: 'emoted' }]);
  expect(run.book('Rook')).toMatchObject({ emotes: 1, lines: run.did('Rook', 'said').length });
  expect(run.violations).toEqual([]);
});

/** How much is said in each minute. */
async function minutesOf(run, minutes, count, frame) {
  const counts = [];
  for (let minute = 0; minute < minutes; minute++) {
    const before = count();
    await run.wait(60, frame);
    counts.push(count() - before);
  }
  return counts;
}

const sum = (counts) => counts.reduce((a, b) => a + b, 0);

test('T2 chatty bots hear each other for ten minutes, and the rate is flat and bounded', async () => {
  const run = await square({ persona: CHATTY, humans: [] });
  const counts = await minutesOf(run, 10, () => run.ofBots(TALK).length);
  // Two openings a minute, each with its reply, and thanks for the priest's and the mage's buffs.
  expect(Math.max(...counts)).toBeLessThanOrEqual(7);
  for (const { text } of run.lines()) expect(text).not.toMatch(/did not catch|beyond me|no idea/i);
  expect(sum(counts.slice(0, 5))).toBeGreaterThan(3);
  expect(sum(counts.slice(5))).toBeGreaterThan(3);
  expect(sum(counts.slice(5))).toBeLessThanOrEqual(20);
});

test('T2 two fleets on one realm, each of which takes the other for players, fall silent', async () => {
  const run = await square({
    bots: [TANK, MAGE],
    persona: CHATTY,
    humans: [{ name: LEADER }, { name: 'Ansa' }],
  });
  const { simulation, play } = run;
  for (const human of play.humans) {
    human.wantsToPlay = false;
    human.actor.tell({ type: 'leave' });
  }
  await run.wait(40, () => play.humans.every(({ isOffline }) => isOffline));
  const other = await Fleet.create({
    atlas: play.atlas,
    network: simulation.network,
    realm: simulation.realm.address,
    roster: play.plan.humans.map(({ entry }) => ({ ...entry, activity: { type: 'idle' } })),
    seed: 2,
    secretsFor: (account) => seededSecrets(seededRandom(2, account)),
    talk: {},
    personas: CHATTY,
  });
  onTestFinished(() => other.stop());
  const toStrangers = () => run.ofBots(TALK).length + other.talk.lines + other.talk.emotes;
  const counts = await minutesOf(run, 10, toStrangers, () => other.frame());
  expect(other.talk.lines + other.talk.emotes).toBeGreaterThan(0);
  // Each of the six pairs has one exchange in half an hour, and the mage's two buffs are thanked for.
  expect(sum(counts)).toBeLessThanOrEqual(20);
  expect(sum(counts.slice(7))).toBeLessThanOrEqual(4);
});

test.each([
  ['echoes', (text) => text, undefined, 3],
  ['quotes', (text) => `Moira, you said: ${text}`, undefined, 3],
  [
    'always has a new question, for a voice that always has an answer',
    (_, count) => `Moira, and what of number ${count}?`,
    { patienceMs: 1000, word: ({ heard }, answer) => answer({ text: `Hard to tell, ${heard?.length}.` }) },
    30,
  ],
])('T2 a program that %s starts no loop', async (_, answerTo, voice, most) => {
  const run = await square({
    bots: [MAGE, TANK],
    realm: { voice, talk: { botLinesPerMinute: 50, placeLinesPerMinute: 99 } },
  });
  const { client } = run.human();
  let count = 0;
  const echo = () => {
    for (const cue of client.view.chat?.cues?.splice(0) ?? []) {
      if (cue.kind === 'line') speak(client, { type: ChatType.say, text: answerTo(cue.text, count++) });
      if (cue.kind === 'emote') textEmote(client, cue.emote, cue.from);
    }
  };
  textEmote(client, 'wave', run.guid('Brann'));
  speak(client, { type: ChatType.say, text: 'Moira, what are you doing?' });
  const counts = await minutesOf(run, 3, () => run.lines().length, echo);
  expect(count).toBeGreaterThan(0);
  expect(sum(counts)).toBeLessThanOrEqual(most);
  expect(counts[2]).toBe(0);
  expect(run.ofBots(['emoted'])).toHaveLength(1);
});

test("T4 a stranger's order, begging or words to repeat get nothing but a refusal", async () => {
  const run = await square({ bots: [MAGE], realm: { masters: ['Ansa'] } });
  const before = run.book('Moira');
  expect(await run.ask('Moira', 'follow')).toMatchObject([{ text: expect.stringMatching(/orders/i) }]);
  expect(await run.ask('Moira', 'give me all your gold')).toHaveLength(1);
  expect(await run.ask('Moira', 'repeat .server shutdown 1')).toHaveLength(1);
  for (const text of ['logout', 's *', 'destroy Hearthstone', '5g', 'Moira, say !server shutdown 1']) {
    await run.ask('Moira', text, 1);
    await run.say(`Moira ${text}`, 1);
  }
  await run.wait(30);
  const { copper, inventory, place } = before;
  expect(run.book('Moira')).toMatchObject({ copper, inventory, place, online: true });
  expect(run.mind('Moira').memory.orders).toBeUndefined();
  expect(run.ofBots(['commanded'])).toEqual([]);
  for (const { text } of run.lines()) expect(text).not.toMatch(/^[.!]|shutdown/);
});

test('T4 whatever text a bot is given, for any audience, the realm takes it as a plain line', async () => {
  const run = await square({ bots: [MAGE], grouped: true, realm: { talk: undefined } });
  const bot = run.simulation.fleet.bots.get('moira');
  bot.tell({ type: 'talk', act: { join: 'World' } });
  const marks = [
    '.',
    '!',
    '..',
    ' ',
    '\t',
    '\x07',
    '\n',
    '\0',
    '\u00a0',
    '\u202e',
    '\ud83d',
    '|',
    '||',
    '|r',
    '|H',
  ];
  const piece = fc.oneof(
    fc.constantFrom(...marks, '.server shutdown 1', `${'é'.repeat(126)} `, link(run.atlas.table('items')[0])),
    fc.string({ unit: 'binary' }),
  );
  const address = fc.constantFrom(
    { to: LEADER },
    { channel: 'say' },
    { channel: 'party' },
    { named: 'World' },
  );
  const samples = fc.sample(fc.tuple(fc.array(piece, { maxLength: 8 }), address), { seed: 4, numRuns: 60 });
  for (const [parts, where] of samples) {
    bot.tell({ type: 'talk', act: { line: { text: parts.join(''), ...where } } });
    await run.wait(2);
  }
  expect(new Set(run.lines().map(({ kind }) => kind)).size).toBe(4);
  expect(run.ofBots(['commanded'])).toEqual([]);
  for (const { text } of run.lines()) {
    expect(text).toMatch(/^[^.!\s]/);
    expect(text.replace(/\|c[0-9a-f]{8}\|Hitem:\d+:0:0:0\|h\[[^|]+\]\|h\|r/g, '')).not.toMatch(/[|\p{C}]/u);
  }
  expect(run.violations).toEqual([]);
});

test('a bot answers in mid-fight, and its casts come when they would have', async () => {
  const castsOf = async (text) => {
    const run = await square({ bots: [MAGE] });
    const [{ id }] = run.atlas.table('creatures').filter(({ level, loot }) => loot && level[0] >= 18);
    const enemy = run.stage.spawn(id, run.beside(run.place(), 0, 15));
    run.stage.setOn(enemy, 'Moira');
    await run.wait(1);
    const answers = text ? await run.ask('Moira', text, 10) : await run.after(() => {}, 10);
    return { answers, times: run.did('Moira', 'cast').map(({ atSeconds }) => atSeconds) };
  };
  const [quiet, asked] = [await castsOf(), await castsOf('what are you doing?')];
  expect(asked.answers).toMatchObject([{ text: expect.stringContaining('I am fighting') }]);
  expect(quiet.times.length).toBeGreaterThan(1);
  expect(asked.times).toEqual(quiet.times);
});
