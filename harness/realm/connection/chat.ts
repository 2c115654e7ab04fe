import { ChatType } from '../../../src/protocol/constants/chat.ts';
import { STUCK_SPELL } from '../characters/unstuck.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { requestCast } from '../spells/casting.ts';

const SAY_YARDS = 25;
const MAX_TEXT_LENGTH = 255;

/** A line that begins so is for the server, and nobody hears it. */
const COMMAND = /^[.!][^.!]/;

/** Of the emulators' commands for players, the realm knows only the one that casts Stuck. */
function obey(player: Player, command: string): void {
  const spell = player.world.atlas.find('spells', STUCK_SPELL);
  if (command.slice(1) === 'start' && spell && !player.inCombat)
    requestCast({ caster: player, spell, target: player });
}

export const chat: Rules = {
  requests: {
    CMSG_MESSAGECHAT(player, { type, language, text }) {
      if (COMMAND.test(text)) {
        obey(player, text);
        return;
      }
      if (type !== ChatType.say || text === '' || text.length > MAX_TEXT_LENGTH || !player.alive) return;
      player.record({ kind: 'said', text });
      const speech = { type, language, text, bubbleOwner: player.guid, sender: player.guid, tag: 0 };
      for (const listener of player.watchers) {
        if (player.yardsTo(listener) <= SAY_YARDS) listener.send('SMSG_MESSAGECHAT', speech);
      }
    },
  },
};
