import { array, list } from '../codec/collections.ts';
import { message } from '../codec/message.ts';
import { bool, guid, remainingBytes, text, u8, u32 } from '../codec/primitives.ts';
import { filler, optional, struct } from '../codec/struct.ts';

const petMode = { stance: u8, command: u8, unused: filler(u8), flags: u8 };

const petBar = struct({
  durationMs: u32,
  ...petMode,
  /** A button or a spell is an id in the low three bytes and its state in the top one. */
  buttons: array(10, u32),
  spells: list(u8, u32),
  /** Left as bytes: CMaNGOS counts the list in one byte and vMaNGOS in two. */
  cooldowns: remainingBytes,
});

export const clientPets = {
  CMSG_PET_ACTION: message(373, { pet: guid, button: u32, target: guid }),
  CMSG_PET_SPELL_AUTOCAST: message(755, { pet: guid, spell: u32, on: bool }),
  CMSG_PET_STOP_ATTACK: message(746, { pet: guid }),
  CMSG_PET_ABANDON: message(374, { pet: guid }),
  CMSG_PET_NAME_QUERY: message(82, { petNumber: u32, pet: guid }),
};

export const serverPets = {
  /** A pet of 0, with no bar, means that it has gone. */
  SMSG_PET_SPELLS: message(377, { pet: guid, bar: optional(petBar) }),
  SMSG_PET_MODE: message(378, { pet: guid, ...petMode }),
  SMSG_PET_TAME_FAILURE: message(371, { reason: u8 }),
  /** The last byte is a `CastFailure`; vMaNGOS puts a `CastStatus` before it. */
  SMSG_PET_CAST_FAILED: message(312, { spell: u32, result: remainingBytes }),
  SMSG_PET_ACTION_FEEDBACK: message(710, { reason: u8 }),
  /** A demon's word as it attacks or casts. */
  SMSG_PET_ACTION_SOUND: message(804, { pet: guid, sound: u32 }),
  /** The pet has run away for want of loyalty. */
  SMSG_PET_BROKEN: message(687, {}),
  SMSG_PET_NAME_QUERY_RESPONSE: message(83, { petNumber: u32, name: text, namedAt: u32 }),
};
