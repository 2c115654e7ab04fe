import { expect } from 'vitest';
import { ClassId } from '../../../src/atlas/classes.ts';
import { ChatType } from '../../../src/protocol/constants/chat.ts';

const DEMONIC = 8;
const EVERY = 0xffffffff;
/** The emulators mute whoever says ten things less than a second apart. */
const PAUSE_MS = 1500;

export const chat = {
  // Speech carries 25 yards on CMaNGOS and 40 on vMaNGOS.
  async 'speech carries 20 yards and not 50, and a yell further'({ scout, join, wait }) {
    const at = scout.clearing(52);
    const [speaker, near, far] = await Promise.all(
      [2, 22, 52].map((yards) => join('priest', { at: at(yards) })),
    );
    const tapes = [speaker, near, far].map((probe) => probe.listen());
    speaker.say('Héllo there');
    await wait(PAUSE_MS);
    speaker.say('Over here', ChatType.yell);
    await wait(PAUSE_MS);
    const said = [ChatType.say, 'Héllo there'];
    const yelled = [ChatType.yell, 'Over here'];
    const heard = tapes.map((tape) =>
      tape.all('SMSG_MESSAGECHAT', { sender: speaker.guid }).map(({ type, text }) => [type, text]),
    );
    expect(heard).toEqual([[said, yelled], [said, yelled], [yelled]]);
  },

  async 'a whisper is delivered and confirmed, or its addressee is not found'({ join }) {
    const [sender, friend] = await Promise.all([join('mage'), join('priest')]);
    const [sent, received] = [sender.listen(), friend.listen()];
    sender.say('Follow me', ChatType.whisper, friend.name.toLowerCase());
    expect(await received.first('SMSG_MESSAGECHAT', { type: ChatType.whisper })).toMatchObject({
      sender: sender.guid,
      text: 'Follow me',
      language: 0,
    });
    expect(await sent.first('SMSG_MESSAGECHAT', { type: ChatType.whisperSent })).toMatchObject({
      sender: friend.guid,
      text: 'Follow me',
    });
    sender.say('Anyone?', ChatType.whisper, 'Conformqzzz');
    expect((await sent.first('SMSG_CHAT_PLAYER_NOT_FOUND')).name).toBe('Conformqzzz');
  },

  async 'a language that the character has not learnt is refused'({ join, wait }) {
    const speaker = await join('mage');
    const tape = speaker.listen();
    await speaker.ask(
      'CMSG_MESSAGECHAT',
      { type: ChatType.say, language: DEMONIC, text: 'Hello' },
      'SMSG_NOTIFICATION',
    );
    await wait(PAUSE_MS);
    expect(tape.all('SMSG_MESSAGECHAT', { sender: speaker.guid })).toEqual([]);
  },

  async 'the list of who is online finds a player by name, and not at the wrong level'({
    scout,
    join,
    wait,
  }) {
    const [asker, other] = await Promise.all([join('mage'), join('priest')]);
    const search = {
      minLevel: 0,
      maxLevel: 100,
      name: other.name,
      guild: '',
      raceMask: EVERY,
      classMask: EVERY,
      zones: [],
      words: [],
    };
    const { players } = await asker.ask('CMSG_WHO', search, 'SMSG_WHO');
    expect(players).toMatchObject([{ name: other.name, level: 1, class: ClassId.priest, race: scout.race }]);
    // CMaNGOS drops a second search within five seconds.
    await wait(6000);
    expect(await asker.ask('CMSG_WHO', { ...search, minLevel: 2 }, 'SMSG_WHO')).toMatchObject({ listed: 0 });
  },
};
