import { teamOf } from '../atlas/classes.ts';
import { TextEmote } from '../protocol/constants/chat.ts';
import type { Guid } from '../protocol/guid.ts';
import { UnitField } from '../protocol/update-fields.ts';
import type { Client } from './client.ts';
import type { WorldView } from './world-view.ts';

/** The servers take no line in the universal tongue from a player. */
const LANGUAGE = { alliance: 7, horde: 1 };
const UNIVERSAL = 0;
/** CMaNGOS drops the connection of whoever sends more. */
export const MAX_LINE_BYTES = 255;

export type Channel = 'say' | 'yell' | 'whisper' | 'party' | 'raid' | 'guild';

export const ownTeam = ({ fields }: WorldView) => teamOf(fields[UnitField.bytes0] & 0xff);

/** Sends a line as it is; `type` is a `ChatType`. A bot speaks through `say`, which makes a line safe first. */
export function speak(client: Client, line: { type: number; text: string; to?: string }): void {
  client.send('CMSG_MESSAGECHAT', { language: LANGUAGE[ownTeam(client.view)], ...line });
}

/** The client garbles a line in any other. */
export const understands = (view: WorldView, language: number): boolean =>
  language === UNIVERSAL || language === LANGUAGE[ownTeam(view)];

export const textEmote = (client: Client, emote: TextEmote, target: Guid): void =>
  client.send('CMSG_TEXT_EMOTE', { textEmote: TextEmote[emote], variant: 0, target });

export const joinChannel = (client: Client, channel: string): void =>
  client.send('CMSG_JOIN_CHANNEL', { channel, password: '' });

export const leaveChannel = (client: Client, channel: string): void =>
  client.send('CMSG_LEAVE_CHANNEL', { channel });

export const addFriend = (client: Client, name: string): void => client.send('CMSG_ADD_FRIEND', { name });

export const removeFriend = (client: Client, guid: Guid): void => client.send('CMSG_DEL_FRIEND', { guid });
