import { sized } from '../codec/collections.ts';
import { message } from '../codec/message.ts';
import { bool, guid, point, text, u8, u32 } from '../codec/primitives.ts';
import { struct, unless } from '../codec/struct.ts';

export const clientDeath = {
  CMSG_REPOP_REQUEST: message(346),
  MSG_CORPSE_QUERY: message(534),
  CMSG_RECLAIM_CORPSE: message(466, { guid }),
  CMSG_SPIRIT_HEALER_ACTIVATE: message(540, { guid }),
  CMSG_SELF_RES: message(691),
  CMSG_RESURRECT_RESPONSE: message(348, { caster: guid, accepted: bool }),
};

export const serverDeath = {
  MSG_CORPSE_QUERY: message(534, {
    found: u8,
    /** For a corpse in a dungeon, `map` and `position` are those of the entrance. */
    corpse: unless('found', 0, struct({ map: u32, position: point, corpseMap: u32 })),
  }),
  SMSG_CORPSE_RECLAIM_DELAY: message(617, { delayMs: u32 }),
  SMSG_DURABILITY_DAMAGE_DEATH: message(701),
  SMSG_SPIRIT_HEALER_CONFIRM: message(546, { guid }),
  SMSG_RESURRECT_REQUEST: message(347, {
    caster: guid,
    name: sized(u32, text),
    sickness: bool,
    delayed: bool,
  }),
};
