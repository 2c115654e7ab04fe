import { expect, test } from 'vitest';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { readPacket } from '../../src/protocol/describe.ts';
import { running } from './running.ts';

test('say goes through the gate, and tells what was cut or not said', async () => {
  const { type, play, bots, untilOnline } = await running('bots: 1\nactivity: idle');
  const [bot] = bots();
  const say = (rest) => type(`say ${bot.name} ${rest}`);
  const sent = [];
  bot.observe({ sent: (packet) => sent.push(readPacket('C', packet)) });
  expect(await say('Hello')).toMatchObject({
    failed: true,
    data: { silent: { 'not in the world': [bot.name] } },
  });
  await untilOnline();

  expect((await say("It's  a fine day")).data).toMatchObject({ isCut: false, speakers: [bot.name] });
  expect((await say('channel=yell  . .server shutdown 1')).text).toMatch('It was cut');
  expect((await say('to=Maren !gm |Hon')).data).toMatchObject({ isCut: true, lines: ['gm Hon'] });
  expect((await say('channel=party Ready?')).text).toMatch('in no group');
  expect((await say('...')).message).toMatch('nothing of that can be said');
  expect((await say('channel=whisper Hello')).message).toMatch('needs to=NAME');
  expect((await say('to=../x Hello')).message).toMatch('2 to 12 letters');
  expect((await say('A secret to=Maren')).message).toMatch('must stand before the text');
  await play(1);
  expect(sent.flatMap(({ name, fields }) => (name === 'CMSG_MESSAGECHAT' ? fields : []))).toMatchObject([
    { type: ChatType.say, text: "It's a fine day" },
    { type: ChatType.yell, text: 'server shutdown 1' },
    { type: ChatType.whisper, to: 'Maren', text: 'gm Hon' },
  ]);
});
