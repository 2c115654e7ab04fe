import { family, message } from '../codec/message.ts';
import { bool, guid, text, u32 } from '../codec/primitives.ts';

export const clientInvitations = {
  ...family({ CMSG_DUEL_ACCEPTED: 364, CMSG_DUEL_CANCELLED: 365 }, { flag: guid }),
  CMSG_GUILD_INVITE: message(130, { name: text }),
  CMSG_GUILD_ACCEPT: message(132),
  CMSG_GUILD_DECLINE: message(133),
};

export const serverInvitations = {
  /** Sent to both. */
  SMSG_DUEL_REQUESTED: message(359, { flag: guid, challenger: guid }),
  SMSG_DUEL_COMPLETE: message(362, { wasFought: bool }),
  SMSG_GUILD_INVITE: message(131, { name: text, guild: text }),
  SMSG_GUILD_DECLINE: message(134, { name: text }),
  SMSG_GUILD_COMMAND_RESULT: message(147, { command: u32, name: text, result: u32 }),
};
