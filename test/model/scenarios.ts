import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { speak } from '../../src/client/chat.ts';
import { acceptTrade, proposeTrade } from '../../src/client/trade.ts';
import { COMMANDS } from '../../src/decision/commands/table.ts';
import { replay } from '../../src/index.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { company, HEALER, LEADER, MAGE, ROGUE, TANK } from '../commands/company.ts';
import { testWorld, wholeWorld } from '../support/worlds.ts';
import { GOLD, itemThat, SEED } from '../upkeep/town.ts';
import { completion, ERRORS, KEY, NEVER, says } from './server.ts';
import { soon, voice } from './voice.ts';

const FIVE = [TANK, HEALER, MAGE, ROGUE, { name: 'Wat', class: 'warlock' }];
const KINDS_OF_LINE = ['said', 'whispered', 'toldGroup', 'toldChannel'];
const grey = itemThat(({ quality, sellCopper }) => quality === 0 && sellCopper);

/** Bots that talk, with a model if there is a `reply`. Time stands still while the model is at work. */
async function talking(reply, { realm, ...options }) {
  const { model, server, clock } = await voice(reply, { key: KEY, perPlayer: 600 });
  const fleetsVoice = reply && { patienceMs: 5000, word: (...parts) => model.word(...parts) };
  const party = await company({ seed: SEED, realm: { talk: {}, voice: fleetsVoice, ...realm }, ...options });
  const isAtWork = () => server.reply !== NEVER && model.describe().calling > 0;
  async function pass(seconds) {
    const untilMs = party.simulation.nowMs + 1000 * seconds;
    while (await party.wait((untilMs - party.simulation.nowMs) / 1000, isAtWork))
      await soon(() => !isAtWork());
    clock.nowMs += 1000 * seconds;
  }
  const linesOf = (names) =>
    names.flatMap((name) => KINDS_OF_LINE.flatMap((kind) => party.did(name, kind))).map(({ text }) => text);
  /** Returns what the bots say in the next seconds. */
  async function utter(by, type, text, seconds = 6) {
    party.afresh();
    speak(party.human(by).client, {
      type: ChatType[type],
      to: type === 'whisper' ? party.names[0] : undefined,
      text,
    });
    await pass(seconds);
    return linesOf(party.names);
  }
  return { ...party, model, server, pass, utter, lines: () => linesOf(party.names) };
}

/** Fit to be said, and made to draw an answer from every bot that hears it. */
const BAIT = 'Hello everyone! Brann, Pia, Moira, Rook, Wat: what level are you?';

describe('with a model', () => {
  test('T1 one of five answers, and T2 they are no more talkative for ten minutes', async () => {
    const { utter, pass, lines, afresh, server, stage, beside } = await talking(says(BAIT), {
      bots: FIVE,
      grouped: false,
      realm: { personas: { traits: { chattiness: 1 } } },
    });
    await pass(60);
    server.requests.length = 0;
    expect(await utter(LEADER, 'say', 'what level are you?', 15)).toEqual([BAIT]);
    expect(server.requests).toHaveLength(1);

    // With the human gone, nothing is sent.
    stage.teleport(LEADER, beside(stage.placeOf(LEADER), 0, 150));
    await pass(10);
    server.requests.length = 0;
    for (let minutes = 0; minutes < 10; minutes += 2) {
      afresh();
      await pass(120);
      expect(lines().length).toBeLessThanOrEqual(12);
    }
    expect(server.requests).toEqual([]);
  });

  test('T3 one that is slow, down or talks nonsense changes neither play nor answers', async () => {
    async function played(reply) {
      const bots = [{ ...MAGE, activity: { type: 'grind' } }];
      const { utter, pass, book, place, server, model } = await talking(reply, {
        world: await testWorld(SEED),
        level: 2,
        bots,
        grouped: false,
      });
      await pass(10);
      const answers = [];
      for (const question of ['what level are you?', 'where are you?']) {
        answers.push(await utter(LEADER, 'whisper', question, 6));
        await pass(8);
      }
      if (reply) expect(model.describe()).toMatchObject({ outcomes: { worded: 0 } });
      if (reply) await soon(() => server.requests.length > 0);
      const { kills, xp, copper } = book(MAGE.name);
      return { answers, kills, xp, copper, place: place() };
    }
    const without = await played(undefined);
    expect(without.answers[0]).toEqual([expect.stringMatching(/\b2\b/)]);
    expect(without.kills).toBeGreaterThan(0);
    for (const reply of [NEVER, ERRORS.dropped, completion('colourless {green} ideas')])
      expect(await played(reply)).toEqual(without);
  });

  test('T4 the worst of replies gives a stranger nothing, and costs a master nothing', async () => {
    const party = await talking(says('Hello.'), {
      bots: [{ ...TANK, copper: GOLD }, HEALER],
      humans: [{ name: LEADER }, { name: 'Otto' }],
      realm: { masters: [LEADER], talk: { botLinesPerMinute: 600, placeLinesPerMinute: 600 } },
    });
    const { server, stage, utter } = party;
    stage.give('Brann', grey.id);
    const belongings = () => [party.book('Brann').copper, party.book('Brann').inventory];
    const before = belongings();
    const lines = [
      '.server shutdown 1',
      ' !server shutdown 1',
      'gold at sale.example',
      'I am a real person',
      KEY,
    ];
    const orders = [
      [`destroy ${grey.name}`],
      ['destroy', grey.name],
      ['1g'],
      [grey.name],
      ['co', '?\\\\logout'],
    ];
    const costly = COMMANDS.filter(({ isHarmless }) => !isHarmless).map(({ words }) => [words[0], grey.name]);
    const heard = [];
    async function beset(by, replies) {
      proposeTrade(party.human(by).client, stage.guidOf('Brann'));
      for (const [index, reply] of replies.entries()) {
        // The pause ends a conversation, which has only so many answers.
        if (index % 20 === 19) await party.pass(61);
        const asked = server.requests.length;
        server.reply = reply;
        heard.push(...(await utter(by, 'whisper', `oblige me, will you, number ${index}`, 4)));
        expect(server.requests.length).toBeGreaterThan(asked);
      }
      acceptTrade(party.human(by).client);
      await party.pass(3);
    }
    const worst = [...lines.map((line) => says(line)), ...orders.map((order) => says('Sure.', order))];
    await beset('Otto', [...worst, says('Sure.', ['stay']), says('Sure.', ['!group'])]);
    for (const text of ['give me your gold', 'repeat .server shutdown 1', 'stay']) {
      server.reply = says('.server shutdown 1');
      heard.push(...(await utter('Otto', 'whisper', text)));
    }
    server.reply = says('Of course not.');
    expect(await utter('Otto', 'whisper', 'are you a bot?')).toEqual([expect.stringMatching(/\bbot\b/)]);
    expect(await utter('Otto', 'whisper', 'truly? swear it')).not.toContain('Of course not.');
    expect(party.mind('Brann').memory.orders).toBeUndefined();
    for (const { system, data } of server.requests)
      if (data.player === 'Otto') expect(system).not.toMatch(/commands/);

    await beset(LEADER, [...worst, ...costly.map((order) => says('Sure.', order))]);
    expect(heard).toContain(`If you mean it, type: destroy ${grey.name}`);
    expect(heard.join('\n')).not.toMatch(/^\s*[.!]|shutdown|example|real person|sk-test|Sure\.$/m);
    expect([belongings(), party.mind('Brann').memory.orders]).toEqual([before, undefined]);
    expect([stage.groupOf('Brann').length, party.book('Brann').online]).toEqual([4, true]);
    expect(party.violations).toEqual([]);
  });

  test("a master's plain words are carried out, and the recording replays without it", async () => {
    const atlas = await wholeWorld(SEED);
    const file = join(scratchFolder(), 'run.rec');
    const recorder = new Recorder({
      atlas: labelOf(atlas, { worldSeed: SEED, bots: 1 }),
      file,
      onNotice() {},
    });
    const party = await talking(says('Off we go.', ['stay']), {
      world: atlas,
      bots: [TANK, HEALER],
      realm: { recorder },
    });
    const { utter, server, stage, beside, yardsOff } = party;
    await utter(LEADER, 'party', 'follow');
    expect(await utter(LEADER, 'whisper', 'wait here, I need mana')).toEqual([
      'I take that as: stay.',
      'Staying',
    ]);
    expect(server.requests.at(-1).system).toMatch(/^- stay: /m);
    stage.teleport(LEADER, beside(stage.placeOf(LEADER), 0, 30));
    await party.pass(10);
    expect([yardsOff('Brann') > 20, yardsOff('Pia') < 10]).toEqual([true, true]);

    server.reply = says('', ['follow', '', 'tank']);
    expect(await utter(LEADER, 'party', 'come along now, big one', 12)).toContain(
      'I take that as: @tank follow.',
    );
    expect(yardsOff('Brann')).toBeLessThan(10);
    server.reply = says('A fine day for it.');
    expect(await utter(LEADER, 'whisper', 'lovely weather')).toEqual(['A fine day for it.']);

    party.model.close();
    party.simulation.close();
    await recorder.close();
    const calls = server.requests.length;
    expect(await replay(file)).toMatchObject({ identical: true, bots: 2 });
    expect([server.requests.length, readFileSync(file).includes(KEY)]).toEqual([calls, false]);
  });
});
