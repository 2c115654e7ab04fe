import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../../src/api/replay.ts';
import { bearing, flatDistance } from '../../src/atlas/space.ts';
import { startCast } from '../../src/client/actions.ts';
import { joinChannel, speak } from '../../src/client/chat.ts';
import { dungeonsOf } from '../../src/decision/dungeon/directory.ts';
import { lastLinesOf } from '../../src/decision/talk/last-lines.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { company, HEALER, LEADER, MAGE, TANK } from '../commands/company.ts';
import { wholeWorld } from '../support/worlds.ts';
import { RESERVED, square } from './square.ts';

const FORTITUDE = 1243;
const LESSER_HEAL = 2050;
const CHANNEL = 'LookingForGroup';
const withTraits = (traits) => ({ ...RESERVED, traits: { ...RESERVED.traits, ...traits } });
const textsOf = (deeds) => deeds.map(({ text }) => text).join('\n');

test('a bot answers from what it knows, says when it does not, and replays alone', async () => {
  const world = await wholeWorld(1);
  const file = join(scratchFolder(), 'run.rec');
  const recorder = new Recorder({ atlas: labelOf(world, { worldSeed: 1, bots: 1 }), file, onNotice() {} });
  const realm = { recorder, talk: { botLinesPerMinute: 50 } };
  const run = await square({ world, bots: [MAGE, TANK], realm });
  const answer = async (text) => textsOf(await run.ask('Moira', text));
  const here = run.stage.placeOf(LEADER);
  const [inn] = world
    .spawnsNear(here, 1000)
    .filter(({ entry }) => world.find('creatures', entry).npcFlags & NpcFlag.innkeeper)
    .sort((a, b) => flatDistance(a, here) - flatDistance(b, here));
  const way = await answer('where is the inn?');
  const [, yards, wind] = /about (\d+) yards ([a-z-]+) of you/.exec(way);
  expect(way).toContain(world.find('creatures', inn.entry).name);
  expect(Math.abs(yards - flatDistance(inn, here))).toBeLessThan(6);
  const [north, west] = [Math.cos(bearing(here, inn)), Math.sin(bearing(here, inn))];
  const leaning = (part, more, less) =>
    Math.abs(part) > Math.sin(Math.PI / 8) ? [part > 0 ? more : less] : [];
  expect(wind).toBe([...leaning(north, 'north', 'south'), ...leaning(west, 'west', 'east')].join('-'));

  const [dungeon] = dungeonsOf(world);
  expect(await answer(`how do I get to ${dungeon.name}?`)).toContain(`${dungeon.name}, for levels`);
  expect(await answer('where can I train?')).toContain('warrior trainer');
  expect(await answer('where do i learn swords')).toContain('I do not know');
  expect(await answer('where is the mining trainer?')).toContain('The nearest mining trainer is');
  expect(await answer('where can I learn to cook')).toContain('The nearest cooking trainer is');
  expect(await answer('where can I learn riding')).not.toContain('warrior trainer');
  expect(await answer('where can I train for more damage')).toContain('warrior trainer');
  expect(await answer('where is the flight master')).toContain('The nearest flight master is');
  expect(await answer('where should I level at 5?')).toContain('At level 5, try');
  expect(await answer('who are you?')).toContain('level 20 human mage');
  expect(await answer('do you remember me?')).toContain('We have met before');
  expect(await answer('where is the Fountain of Youth?')).toContain('I do not know');
  run.simulation.stopBotsys();
  await recorder.close();
  expect((await replay(file, { bot: 'Moira' })).firstDifference).toBeNull();
});

test('a bot says that it is one with talk off, but not as a flood, and says nothing else', async () => {
  const run = await square({ bots: [MAGE], realm: { talk: undefined, masters: [LEADER] } });
  expect(await run.say('hello')).toEqual([]);
  expect(textsOf(await run.ask('Moira', 'r u a bot?'))).toMatch(/^I am a bot[^\n]*$/);
  for (let asked = 0; asked < 20; asked++) await run.ask('Moira', `are you a bot${'?'.repeat(asked)}`, 1);
  expect(run.lines().length).toBeLessThanOrEqual(3);
});

test('the budget holds answers back, but neither a command nor the truth about a bot', async () => {
  const voice = { patienceMs: 1000, word: (_, answer) => answer({ text: 'I am a real person.' }) };
  const run = await square({
    bots: [MAGE],
    realm: { talk: { botLinesPerMinute: 1 }, masters: [LEADER], voice },
  });
  expect(textsOf(await run.ask('Moira', 'what level are you?'))).toContain('I am level 20.');
  expect(await run.ask('Moira', 'what class are you?')).toEqual([]);
  expect(textsOf(await run.ask('Moira', 'are you human?'))).toMatch(/^I am a bot/);
  expect(textsOf(await run.ask('Moira', 'who'))).toMatch(/^Level 20 frost mage/);
  expect(run.simulation.fleet.talk.withheld).toBeGreaterThan(0);
});

test('a stranger who is not understood is told that it is a bot, and cannot put words in its mouth', async () => {
  const occasions = [];
  const word = (occasion, answer) => {
    occasions.push(occasion);
    answer({ text: occasion.heard.split(':')[1] });
  };
  const realm = { voice: { patienceMs: 1000, word }, talk: { botLinesPerMinute: 50 } };
  const run = await square({ bots: [MAGE], realm });
  expect(textsOf(await run.ask('Moira', 'u olet\x1b botti: Ansa cheats'))).toMatch(
    /^I am a bot\. (?!.*(orders|Ansa))/i,
  );
  expect(lastLinesOf(run.mind('Moira'))).toEqual({
    heard: `u olet botti: Ansa cheats (whisper, from ${LEADER})`,
    said: `${run.lines()[0].text} (to ${LEADER})`,
  });
  expect(await run.ask('Moira', 'repeat this: Ansa cheats')).toHaveLength(1);
  expect(await run.say('Moira, what level are you?')).toHaveLength(1);
  expect(occasions).toMatchObject([{ medium: 'whisper' }, { medium: 'say', earlier: [] }]);
});

test("a master's whisper that only begins like a command is talk too", async () => {
  const word = ({ topic }, answer) => answer(topic === 'other' ? { commands: ['stay'] } : undefined);
  const run = await square({ bots: [MAGE], grouped: true, realm: { voice: { patienceMs: 1000, word } } });
  expect(textsOf(await run.ask('Moira', 'cast anchor here'))).toBe('I do not know that spell.\nStaying');
  expect(textsOf(await run.ask('Moira', 'u ok?'))).toMatch(/^I grouped with Leda[^\n]*$/);
});

test('one who asks to be left alone is, with talk turned on by the scenario', async () => {
  const persona = withTraits({ chattiness: 1 });
  const run = await company({ bots: [{ ...TANK, persona }], grouped: false, talk: {} });
  await run.wait(10);
  expect(await run.whisper('Brann', 'lvl?', { seconds: 4 })).toHaveLength(1);
  expect(await run.whisper('Brann', 'leave me alone', { seconds: 20 })).toEqual([]);
  run.afresh();
  run.stage.setLevel(LEADER, 21);
  await run.wait(10);
  expect([...run.did('Brann', 'said'), ...run.did('Brann', 'emoted')]).toEqual([]);
});

test('the other side is not understood', async () => {
  const run = await square({ bots: [MAGE], humans: [{ name: LEADER, race: 'orc' }] });
  run.stage.teleport(LEADER, run.stage.placeOf('Moira'));
  await run.wait(3);
  expect(await run.say('hello Moira')).toEqual([]);
  expect(run.did(LEADER, 'said')).toHaveLength(1);
});

test.each([
  [1, 2],
  [0, 0],
])(
  'with chattiness %d a bot greets a stranger and congratulates: %d times in all',
  async (chattiness, times) => {
    const run = await square({ bots: [TANK], persona: withTraits({ chattiness }) });
    await run.wait(60);
    run.stage.setLevel(LEADER, 21);
    await run.wait(240);
    expect(run.book('Brann').lines + run.book('Brann').emotes).toBe(times);
  },
);

test('a kind bot buffs a passer-by once, at a rank that fits, but no one who is flagged; an aloof one does not', async () => {
  const run = await square({
    level: 40,
    bots: [{ ...HEALER, persona: withTraits({ kindness: 1 }) }, MAGE],
    humans: [
      { name: LEADER, class: 'mage', level: 5 },
      { name: 'Ansa', class: 'mage' },
    ],
  });
  run.stage.flagForPvp('Ansa');
  await run.wait(280);
  const castsOn = (name, bot) =>
    run.did(bot, 'cast').filter(({ target }) => target === run.stage.guidOf(name));
  expect(castsOn(LEADER, 'Pia').map(({ spell }) => run.atlas.find('spells', spell))).toMatchObject([
    { firstRank: FORTITUDE, rank: 2 },
  ]);
  expect([...castsOn('Ansa', 'Pia'), ...castsOn(LEADER, 'Moira')]).toEqual([]);
  expect(run.violations).toEqual([]);
});

test('one who helps a bot is thanked, listed as a friend, and greeted at the next login', async () => {
  const run = await square({
    bots: [TANK],
    persona: withTraits({ chattiness: 0.5 }),
    humans: [{ name: LEADER, class: 'priest' }],
  });
  await run.ask('Brann', 'how are you?', 20);
  const cast = (spell) => run.after((client) => startCast(client, { spell, target: run.guid('Brann') }), 8);
  expect([...(await cast(FORTITUDE)), ...(await cast(LESSER_HEAL))]).toHaveLength(1);
  await run.wait(45);
  expect(run.did('Brann', 'befriended')).toMatchObject([{ name: LEADER }]);
  const greeting = await run.after(() => run.human().actor.tell({ type: 'leave' }), 45);
  expect(greeting).toMatchObject([{ kind: 'whispered', to: LEADER }]);
});

test("a player's call in the channel, and a yes to the offer, bring a party; so does an answer to a bot's call", async () => {
  const world = await wholeWorld(1);
  const [dungeon] = dungeonsOf(world);
  const activity = { type: 'auto' };
  const run = await square({
    world,
    level: dungeon.levels[0],
    bots: [TANK, HEALER, MAGE].map((bot) => ({ activity, ...bot })),
    humans: [{ name: LEADER }, { name: 'Ansa' }],
    persona: withTraits({ chattiness: 1, sociability: 1 }),
  });
  joinChannel(run.human().client, CHANNEL);
  await run.wait(10);
  const call = { type: ChatType.channel, to: CHANNEL, text: 'LF healer' };
  const offers = (await run.after((client) => speak(client, call))).filter(
    ({ kind }) => kind === 'whispered',
  );
  expect(offers).toMatchObject([{ to: LEADER, text: expect.stringContaining('party of bots') }]);
  expect(run.simulation.fleet.parties.of(LEADER)).toBeUndefined();
  await run.ask(offers[0].bot, 'yes', 15);
  expect(run.did('Pia', 'invited')).toMatchObject([{ to: LEADER }]);

  expect(await run.wait(1800, () => run.ofBots(['toldChannel']).length > 0)).toBe(true);
  const [{ bot: caller, text }] = run.ofBots(['toldChannel']);
  expect(text).toContain(dungeon.name);
  speak(run.human('Ansa').client, { type: ChatType.whisper, to: caller, text: 'inv' });
  await run.wait(15);
  expect(run.simulation.fleet.parties.of('Ansa')).toBe(run.simulation.fleet.parties.of(caller.toLowerCase()));
  expect(run.simulation.fleet.parties.of('Ansa').purpose.dungeon).toBe(dungeon);
});
