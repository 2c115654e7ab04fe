import { array, list } from '../codec/collections.ts';
import { family, message } from '../codec/message.ts';
import { bool, f32, guid, i32, point, u8, u32 } from '../codec/primitives.ts';
import { ifOneOf, struct } from '../codec/struct.ts';

export const clientCharacter = {
  CMSG_STANDSTATECHANGE: message(257, { state: u32 }),
  CMSG_LEARN_TALENT: message(593, { talent: u32, rank: u32 }),
  CMSG_PLAYED_TIME: message(460),
  /** `index` is a `Faction`'s `slot`, here and in the server's messages. */
  ...family({ CMSG_SET_FACTION_ATWAR: 293, CMSG_SET_FACTION_INACTIVE: 791 }, { index: u32, on: bool }),
};

export const serverCharacter = {
  SMSG_STANDSTATE_UPDATE: message(669, { state: u8 }),
  SMSG_LOG_XPGAIN: message(464, {
    victim: guid,
    experience: u32,
    /** 0 for a kill, 1 for anything else. */
    source: u8,
    kill: ifOneOf('source', [0], struct({ unrestedExperience: u32, groupFactor: f32 })),
  }),
  SMSG_EXPLORATION_EXPERIENCE: message(504, { area: u32, experience: u32 }),
  /** Apart from the level, each figure is a gain. */
  SMSG_LEVELUP_INFO: message(468, { level: u32, health: u32, powers: array(5, u32), stats: array(5, u32) }),
  SMSG_SET_REST_START: message(542, { time: u32 }),
  SMSG_BINDPOINTUPDATE: message(341, { position: point, map: u32, area: u32 }),
  SMSG_SET_PROFICIENCY: message(295, { itemClass: u8, subclassMask: u32 }),
  SMSG_ACTION_BUTTONS: message(297, { buttons: array(120, u32) }),
  SMSG_INITIALIZE_FACTIONS: message(290, { factions: list(u32, struct({ flags: u8, standing: i32 })) }),
  SMSG_SET_FACTION_VISIBLE: message(291, { index: u32 }),
  SMSG_SET_FORCED_REACTIONS: message(677, { reactions: list(u32, struct({ faction: u32, rank: u32 })) }),
  SMSG_SET_FACTION_STANDING: message(292, { factions: list(u32, struct({ index: u32, standing: i32 })) }),
  ...family({ SMSG_MOUNTRESULT: 366, SMSG_DISMOUNTRESULT: 367 }, { result: u32 }),
  SMSG_PLAYED_TIME: message(461, { totalSeconds: u32, levelSeconds: u32 }),
  SMSG_START_MIRROR_TIMER: message(473, {
    timer: u32,
    remainingMs: u32,
    durationMs: u32,
    /** -1 while it runs down, positive while it refills. */
    rate: i32,
    paused: bool,
    spell: u32,
  }),
  SMSG_PAUSE_MIRROR_TIMER: message(474, { timer: u32, paused: bool }),
  SMSG_STOP_MIRROR_TIMER: message(475, { timer: u32 }),
};
