import { traitsOf } from '../../atlas/spell-traits.ts';
import { ChannelNotice, FriendResult, textEmoteOf } from '../../protocol/constants/chat.ts';
import type { Guid } from '../../protocol/guid.ts';
import { chatOf, noteCue } from './chat.ts';
import type { Observations, Witness } from './witness.ts';

/** A spell that another has cast on the character. Within a group that is only a job. */
export function noteFavour({ view, atlas }: Witness, caster: Guid, id: number): void {
  const spell = view.group ? undefined : atlas?.find('spells', id);
  if (spell && traitsOf(spell).aim === 'friend') noteCue(view, { kind: 'favour', from: caster });
}

const LISTED: number[] = [FriendResult.addedOnline, FriendResult.addedOffline, FriendResult.already];

export const socialObservations: Observations = {
  SMSG_TEXT_EMOTE({ view }, { guid, textEmote, targetName }) {
    const emote = textEmoteOf(textEmote);
    if (emote) noteCue(view, { kind: 'emote', from: guid, emote, target: targetName });
  },
  SMSG_CHANNEL_NOTIFY({ view }, { notice, channel }) {
    if (notice === ChannelNotice.youJoined) chatOf(view).channel = channel;
    if (notice === ChannelNotice.youLeft && view.chat?.channel === channel) view.chat.channel = undefined;
  },
  SMSG_FRIEND_LIST({ view }, { friends }) {
    if (friends.length > 0) chatOf(view).friends = friends.map(({ guid }) => guid);
  },
  SMSG_FRIEND_STATUS({ view }, { result, guid }) {
    if (result === FriendResult.online) noteCue(view, { kind: 'loggedIn', from: guid });
    const chat = chatOf(view);
    const others = (chat.friends ?? []).filter((friend) => friend !== guid);
    if (LISTED.includes(result)) chat.friends = [...others, guid];
    if (result === FriendResult.removed) chat.friends = others;
  },
};
