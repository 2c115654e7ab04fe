import { list, remaining } from '../codec/collections.ts';
import { family, message } from '../codec/message.ts';
import { bool, bool32, f32, guid, i16, packedGuid, text, u8, u16, u32 } from '../codec/primitives.ts';
import { type Codec, ifFlag, optional, struct, unless } from '../codec/struct.ts';
import { LIST_MARKS, MemberStat } from '../constants/group.ts';

/** A mask of slots, then the spell in each. A spell of 0 is an aura that has gone. */
function auraSlots(mask: Codec<number>): Codec<{ slot: number; spell: number }[]> {
  return {
    read(reader) {
      const auras = [];
      for (let bits = mask.read(reader), slot = 0; bits !== 0; bits >>>= 1, slot++) {
        if (bits & 1) auras.push({ slot, spell: reader.u16() });
      }
      return auras;
    },
    write(writer, auras) {
      mask.write(
        writer,
        auras.reduce((bits, { slot }) => bits | (1 << slot), 0),
      );
      for (const { spell } of auras) writer.u16(spell);
    },
  };
}

const memberStats = {
  guid: packedGuid,
  mask: u32,
  status: ifFlag('mask', MemberStat.status, u8),
  health: ifFlag('mask', MemberStat.health, u16),
  maxHealth: ifFlag('mask', MemberStat.maxHealth, u16),
  powerType: ifFlag('mask', MemberStat.powerType, u8),
  power: ifFlag('mask', MemberStat.power, u16),
  maxPower: ifFlag('mask', MemberStat.maxPower, u16),
  level: ifFlag('mask', MemberStat.level, u16),
  zone: ifFlag('mask', MemberStat.zone, u16),
  position: ifFlag('mask', MemberStat.position, struct({ x: i16, y: i16 })),
  helpfulAuras: ifFlag('mask', 0x200, auraSlots(u32)),
  harmfulAuras: ifFlag('mask', 0x400, auraSlots(u16)),
  pet: ifFlag('mask', 0x800, guid),
  petName: ifFlag('mask', 0x1000, text),
  petDisplayId: ifFlag('mask', 0x2000, u16),
  petHealth: ifFlag('mask', 0x4000, u16),
  petMaxHealth: ifFlag('mask', 0x8000, u16),
  petPowerType: ifFlag('mask', 0x10000, u8),
  petPower: ifFlag('mask', 0x20000, u16),
  petMaxPower: ifFlag('mask', 0x40000, u16),
  petHelpfulAuras: ifFlag('mask', 0x80000, auraSlots(u32)),
  petHarmfulAuras: ifFlag('mask', 0x100000, auraSlots(u16)),
};

const mark = struct({ icon: u8, target: guid });

export const clientGroup = {
  CMSG_GROUP_INVITE: message(110, { name: text }),
  CMSG_GROUP_ACCEPT: message(114),
  CMSG_GROUP_DECLINE: message(115),
  CMSG_GROUP_UNINVITE: message(117, { name: text }),
  CMSG_GROUP_UNINVITE_GUID: message(118, { guid }),
  CMSG_GROUP_RAID_CONVERT: message(654),
  CMSG_GROUP_CHANGE_SUB_GROUP: message(638, { name: text, subgroup: u8 }),
  CMSG_GROUP_ASSISTANT_LEADER: message(655, { guid, on: bool }),
  CMSG_GROUP_SET_LEADER: message(120, { guid }),
  /** Leaves the group. */
  CMSG_GROUP_DISBAND: message(123),
  CMSG_LOOT_METHOD: message(122, { method: u32, master: guid, threshold: u32 }),
  CMSG_REQUEST_PARTY_MEMBER_STATS: message(639, { guid }),
  CMSG_RESET_INSTANCES: message(797),
  MSG_MINIMAP_PING: message(469, { x: f32, y: f32 }),
  MSG_RANDOM_ROLL: message(507, { min: u32, max: u32 }),
  MSG_RAID_TARGET_UPDATE: message(801, { icon: u8, target: unless('icon', LIST_MARKS, guid) }),
  /** Empty, it starts a check. */
  MSG_RAID_READY_CHECK: message(802, { ready: optional(bool) }),
};

export const serverGroup = {
  ...family({ SMSG_GROUP_INVITE: 111, SMSG_GROUP_DECLINE: 116, SMSG_GROUP_SET_LEADER: 121 }, { name: text }),
  SMSG_GROUP_UNINVITE: message(119),
  SMSG_GROUP_DESTROYED: message(124),
  SMSG_GROUP_LIST: message(125, {
    raid: bool,
    ownFlags: u8,
    /** Everyone but the receiver. */
    members: list(u32, struct({ name: text, guid, status: u8, flags: u8 })),
    /** 0 once the receiver is in no group. */
    leader: guid,
    loot: optional(struct({ method: u8, master: guid, threshold: u8 })),
    difficulty: optional(u8),
  }),
  SMSG_PARTY_COMMAND_RESULT: message(127, { operation: u32, name: text, result: u32 }),
  ...family({ SMSG_PARTY_MEMBER_STATS: 126, SMSG_PARTY_MEMBER_STATS_FULL: 754 }, memberStats),
  SMSG_INSTANCE_RESET: message(798, { map: u32 }),
  SMSG_INSTANCE_RESET_FAILED: message(799, { reason: u32, map: u32 }),
  /** How long until one who is in another's instance is sent home; 0 calls that off. */
  SMSG_RAID_GROUP_ONLY: message(646, { remainingMs: u32, error: u32 }),
  SMSG_UPDATE_INSTANCE_OWNERSHIP: message(811, { savedToRaid: bool32 }),
  MSG_MINIMAP_PING: message(469, { guid, x: f32, y: f32 }),
  MSG_RANDOM_ROLL: message(507, { min: u32, max: u32, roll: u32, guid }),
  /** One changed mark, or all that are in use. */
  MSG_RAID_TARGET_UPDATE: message(801, { complete: bool, marks: remaining(mark) }),
  MSG_RAID_READY_CHECK: message(802, { answer: optional(struct({ guid, ready: bool })) }),
};
