import { ChannelNotice, ChatType, LOOKING_FOR_GROUP } from '../../../src/protocol/constants/chat.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import type { World } from '../world.ts';

const ChannelFlag = { custom: 0x01, lookingForGroup: 0x50 } as const;

/** As many as the game's client can be in. The realm would otherwise keep any number for one that asks. */
const MAX_JOINED = 10;

interface Channel {
  name: string;
  isCustom: boolean;
  members: Set<Player>;
}

const channelsOf = remembered((_: World) => new Map<string, Channel>());

/** Each team has its own channel of a name, in any letter case. */
const keyOf = ({ team }: Player, name: string): string => `${team} ${name.toLowerCase()}`;

const channelsWith = (player: Player): Channel[] =>
  [...channelsOf(player.world).values()].filter(({ members }) => members.has(player));

function notify(player: Player, notice: number, channel: string, ...words: number[]): void {
  const details = new Uint8Array(Uint32Array.from(words).buffer);
  player.send('SMSG_CHANNEL_NOTIFY', { notice, channel, details });
}

/** Only a channel that players have made tells of those who come and go. */
function announce({ name, isCustom, members }: Channel, notice: number, { guid }: Player): void {
  if (isCustom) for (const member of members) notify(member, notice, name, guid, 0);
}

function joinedBy(player: Player, name: string): Channel | undefined {
  const channel = channelsOf(player.world).get(keyOf(player, name));
  if (channel?.members.has(player)) return channel;
  notify(player, ChannelNotice.notMember, name);
  return undefined;
}

function leave(player: Player, channel: Channel): void {
  channel.members.delete(player);
  announce(channel, ChannelNotice.left, player);
  if (channel.members.size === 0) channelsOf(player.world).delete(keyOf(player, channel.name));
}

export function tellChannel(player: Player, name: string, language: number, text: string): void {
  const channel = joinedBy(player, name);
  if (!channel) return;
  player.record({ kind: 'toldChannel', channel: channel.name, text });
  const line = { type: ChatType.channel, language, text, sender: player.guid, tag: 0 };
  for (const member of channel.members)
    member.send('SMSG_MESSAGECHAT', { channel: { name: channel.name, senderRank: 0 }, ...line });
}

/** Channels have no owners, passwords or bans here. */
export const channels: Rules = {
  requests: {
    CMSG_JOIN_CHANNEL(player, { channel: name }) {
      if (!/^\p{L}/u.test(name)) return;
      const all = channelsOf(player.world);
      const isCustom = name !== LOOKING_FOR_GROUP.name;
      const channel = all.get(keyOf(player, name)) ?? { name, isCustom, members: new Set() };
      const joined = channelsWith(player);
      if (joined.includes(channel) || joined.length >= MAX_JOINED) return;
      all.set(keyOf(player, name), channel);
      announce(channel, ChannelNotice.joined, player);
      channel.members.add(player);
      const flags = channel.isCustom ? ChannelFlag.custom : ChannelFlag.lookingForGroup;
      notify(player, ChannelNotice.youJoined, channel.name, flags, 0);
    },
    CMSG_LEAVE_CHANNEL(player, { channel: name }) {
      const channel = joinedBy(player, name);
      if (!channel) return;
      notify(player, ChannelNotice.youLeft, channel.name);
      leave(player, channel);
    },
  },
  events: {
    loggingOut(player) {
      for (const channel of channelsWith(player)) leave(player, channel);
    },
  },
};
