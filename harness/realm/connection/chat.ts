import { Effect } from '../../../src/atlas/spells.ts';
import { ANIMATIONS, ChatType, textEmoteOf } from '../../../src/protocol/constants/chat.ts';
import type { ClientMessage } from '../../../src/protocol/messages.ts';
import { spellsOf } from '../characters/learning.ts';
import { STUCK_SPELL } from '../characters/unstuck.ts';
import { Player, properName } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { requestCast } from '../spells/casting.ts';
import { tellChannel } from './channels.ts';

type Line = ClientMessage<'CMSG_MESSAGECHAT'>;

/** CMaNGOS's; on the others a line or an emote carries 40 yards. */
const EARSHOT_YARDS = 25;
const CARRIES_YARDS: Partial<Record<number, number>> = {
  [ChatType.say]: EARSHOT_YARDS,
  [ChatType.yell]: 300,
};
const UNIVERSAL = 0;
const ADDON = 0xffffffff;
const MAX_TEXT_BYTES = 255;

/** A line that begins so is for the server, and nobody hears it. With `PlayerCommands` on, `!` would be too. */
const COMMAND = /^\.[^.!]/;

/** Of the emulators' commands for players, the realm knows only the one that casts Stuck. */
function obey(player: Player, command: string): void {
  player.record({ kind: 'commanded', text: command });
  const spell = player.world.atlas.find('spells', STUCK_SPELL);
  if (command.slice(1) === 'start' && spell && !player.inCombat)
    requestCast({ caster: player, spell, target: player });
}

const speaks = (player: Player, language: number): boolean =>
  language === UNIVERSAL ||
  spellsOf(player).some(({ effects }) =>
    effects.some(({ kind, misc }) => kind === Effect.language && misc === language),
  );

const listenersOf = (player: Player, yards: number): Player[] =>
  player.world.grid
    .near(player, yards)
    .filter(
      (listener): listener is Player => listener instanceof Player && player.yardsTo(listener) <= yards,
    );

/** The other team gets the words too, in a language that its client would garble. */
function speak(player: Player, { type, language, text }: Line): void {
  const yards = CARRIES_YARDS[type];
  if (yards === undefined || !player.alive) return;
  player.record({ kind: 'said', text });
  const speech = { type, language, text, bubbleOwner: player.guid, sender: player.guid, tag: 0 };
  for (const listener of listenersOf(player, yards)) listener.send('SMSG_MESSAGECHAT', speech);
}

function emote(player: Player, { textEmote, variant, target }: ClientMessage<'CMSG_TEXT_EMOTE'>): void {
  const name = textEmoteOf(textEmote);
  if (!name || !player.alive) return;
  player.record({ kind: 'emoted', emote: textEmote, target });
  const { guid, world } = player;
  const animation = ANIMATIONS[name];
  const targetName = world.characters.get(target)?.name ?? '';
  for (const listener of listenersOf(player, EARSHOT_YARDS)) {
    if (animation) listener.send('SMSG_EMOTE', { emote: animation, guid });
    listener.send('SMSG_TEXT_EMOTE', { guid, textEmote, variant, targetName });
  }
}

/** Whatever its language, it arrives in the one that all understand. The other team cannot be reached. */
function whisper(player: Player, { to = '', text }: Line): void {
  const name = properName(to);
  const listener = player.world.characterNamed(name);
  if (!listener?.cell) player.send('SMSG_CHAT_PLAYER_NOT_FOUND', { name });
  else if (listener.team === player.team) {
    player.record({ kind: 'whispered', to: name, text });
    const line = { language: UNIVERSAL, text, tag: 0 };
    listener.send('SMSG_MESSAGECHAT', { ...line, type: ChatType.whisper, sender: player.guid });
    player.send('SMSG_MESSAGECHAT', { ...line, type: ChatType.whisperSent, sender: listener.guid });
  }
}

const GROUP_CHAT: number[] = [ChatType.party, ChatType.raid, ChatType.raidLeader, ChatType.raidWarning];

/** In a raid, party chat stays within the subgroup. The dead may speak here. */
function tellGroup(player: Player, { type, language, text }: Line): void {
  const { group, guid, subgroup } = player;
  if (!group || (type !== ChatType.party && !group.isRaid)) return;
  if (type === ChatType.raidLeader && group.leader !== player) return;
  if (type === ChatType.raidWarning && !group.isDirectedBy(player)) return;
  player.record({ kind: 'toldGroup', text });
  for (const member of group.members) {
    if (type !== ChatType.party || member.subgroup === subgroup)
      member.send('SMSG_MESSAGECHAT', { type, language, text, bubbleOwner: guid, sender: guid, tag: 0 });
  }
}

export const chat: Rules = {
  requests: {
    CMSG_MESSAGECHAT(player, line) {
      const { type, language, text } = line;
      if (text === '' || Buffer.byteLength(text) > MAX_TEXT_BYTES) return;
      if (language !== ADDON && !speaks(player, language))
        player.send('SMSG_NOTIFICATION', { text: 'That language is not yours.' });
      else if (COMMAND.test(text)) obey(player, text);
      else if (type === ChatType.whisper) whisper(player, line);
      else if (type === ChatType.channel) tellChannel(player, line.to ?? '', language, text);
      else if (GROUP_CHAT.includes(type)) tellGroup(player, line);
      else speak(player, line);
    },
    CMSG_TEXT_EMOTE: emote,
  },
};
