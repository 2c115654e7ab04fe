import { ChatType } from '../../../src/protocol/constants/chat.ts';
import type { Rules } from '../rules.ts';

const SAY_YARDS = 25;
const MAX_TEXT_LENGTH = 255;

export const chat: Rules = {
  requests: {
    CMSG_MESSAGECHAT(player, { type, language, text }) {
      if (type !== ChatType.say || text === '' || text.length > MAX_TEXT_LENGTH || !player.alive) return;
      player.record({ kind: 'said', text });
      const speech = { type, language, text, bubbleOwner: player.guid, sender: player.guid, tag: 0 };
      for (const listener of player.watchers) {
        if (player.yardsTo(listener) <= SAY_YARDS) listener.send('SMSG_MESSAGECHAT', speech);
      }
    },
  },
};
