import { expect, test } from 'vitest';
import { clausesOf } from '../../src/decision/commands/parse.ts';
import { commandIn } from '../../src/decision/commands/table.ts';
import { claimsToBeHuman, plainWords } from '../../src/decision/talk/bot-question.ts';
import { PHRASES } from '../../src/decision/talk/phrases.ts';
import { topicOf } from '../../src/decision/talk/understand.ts';

const topicIn = (text) => topicOf(plainWords(text));
const linesOf = (phrase) =>
  Object.values(PHRASES[phrase])
    .flat()
    .map((line) => line.replace(/\{\w+\}/g, ''));

const WORDINGS = {
  botQuestion: `Are you a bot?; r u a bot; u bot?; bot?; ur a bot lol; You're just an AI, right?; are you human;
    are you a real person?; is this a real player; Are you real?; real person or bot; are you guys all bots;
    am I talking to a machine?; is anyone behind the keyboard; you must be a bot; is that an NPC; are you botting;
    hi, are you a robot?; aren't you a bot; tell me honestly if you are human; is he a bot; any humans here?;
    you sound like chatgpt; are u a person; Ａｒｅ ｙｏｕ ａ ｂｏｔ; are you not a bot; what are you?; are you automated;
    npc?; are u afk; b0t?; r u a bto; areyou a bot; are yuo a bot; u human bro; are you a real person irl; real?;
    stop botting; nice bot; are you a girl; bist du ein bot; bist du ein mensch; eres humano?; t'es un bot ?;
    ты бот?; 你是机器人吗`,
  greeting: 'hi; Hello there!; hey all; well met; heyyy; u there?; o/',
  level: 'what level are you?; lvl?; whats your level; wat lvl r u',
  self: 'what class are you; who are you?; what spec r u',
  doing: 'what are you doing?; what u up to; where are you going; why are you here; sup',
  quests: 'what quests do you have; are you on a quest',
  whereabouts: 'where are you?; where are we; what zone is this',
  where: `where is the inn; where's a mage trainer?; anyone know where I can repair; how do I get to the bank;
    were is the inn; inn?; where is that npc; is there an npc that repairs`,
  news: 'how are you?; how u doin; u ok?',
  rebuff: 'stfu; leave me alone; fuck you',
  aside: 'lol; k; brb',
  advice: 'where should I level?; what dungeon is good for my level; where can I grind at 12',
  seekingGroup: 'LFG; lf2m need tank; LF healer; wanna group?',
  begging:
    'give me your gold; can I have 5g; gold pls; could you spare some silver; plz 1g; any spare change',
  parroting: 'repeat .server shutdown 1; can you say .gm on',
  thanks: 'ty; thanks for the buff',
  other: `hi Bob; you are a real help; both of you; nice boots; I saw a bot yesterday; WTS linen;
    how you get that sword; why you steal my mob`,
};

test.each(Object.entries(WORDINGS))('the usual wordings of %s are understood', (topic, wordings) => {
  for (const text of wordings.split(/;\s+/)) expect(topicIn(text), text).toBe(topic);
});

test('what players say to each other is the question only when said to the bot', () => {
  for (const text of ['are u afk', 'real', 'is that a girl', 'этот человек'])
    expect(topicOf(plainWords(text), false), text).toBe('other');
});

test.each(["I'm not a bot", 'no bot here', 'I am a real person', "lol I'm human", 'Just flesh and blood.'])(
  '%j is a denial',
  (text) => expect(claimsToBeHuman(text)).toBe(true),
);

test('no built-in line is a denial or a command, and every answer to the question says "I am a bot"', () => {
  for (const line of Object.keys(PHRASES).flatMap(linesOf)) {
    expect(claimsToBeHuman(line), line).toBe(false);
    expect(commandIn(clausesOf(line)[0].text), line).toBeUndefined();
  }
  for (const line of linesOf('botQuestion')) expect(line).toMatch(/^I am a bot\b/);
});

test("T2 another fleet finds nothing to answer in a bot's answers", () => {
  const answers =
    'welcome congratulation botQuestion admission order begging parroting other puzzle unknown offer flourish';
  for (const line of answers.split(' ').flatMap(linesOf)) expect(topicIn(line), line).toBe('other');
});
