import { speak, textEmote } from '../../src/client/chat.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { company, HEALER, LEADER, MAGE, ROGUE, TANK } from '../commands/company.ts';

export const FIVE = [TANK, HEALER, MAGE, ROGUE, { name: 'Wick', class: 'warlock' }];
/** They speak and buff only when spoken to. */
export const RESERVED = { traits: { chattiness: 0, kindness: 0 }, voice: { isCasual: false } };
const LINES = ['said', 'whispered', 'toldGroup', 'toldChannel'];

/** Idle bots with talk on, and a stranger among them. `realm` takes further options of the simulation. */
export async function square({ bots = FIVE, persona = RESERVED, realm, ...rest } = {}) {
  const deeds = [];
  const run = await company({
    bots: bots.map((bot) => ({ persona, ...bot })),
    grouped: false,
    realm: { talk: {}, ...realm },
    ...rest,
  });
  run.play.onDeed((deed) => deeds.push(deed));
  const ofBots = (kinds) => deeds.filter(({ kind, bot }) => kinds.includes(kind) && run.names.includes(bot));
  /** What the bots say and emote within some seconds of a step of the human's. */
  async function after(step, seconds = 4) {
    const before = ofBots([...LINES, 'emoted']).length;
    step(run.human().client);
    await run.wait(seconds);
    return ofBots([...LINES, 'emoted']).slice(before);
  }
  return {
    ...run,
    after,
    lines: () => ofBots(LINES),
    ofBots,
    guid: (name) => (name === LEADER ? run.human().client : run.mind(name).client).view.self.guid,
    say: (text, seconds) => after((client) => speak(client, { type: ChatType.say, text }), seconds),
    ask: (to, text, seconds) =>
      after((client) => speak(client, { type: ChatType.whisper, to, text }), seconds),
    emote: (name, at) => after((client) => textEmote(client, name, at)),
  };
}
