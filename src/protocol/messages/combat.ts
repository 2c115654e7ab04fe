import { list } from '../codec/collections.ts';
import { message } from '../codec/message.ts';
import { bool, bool32, f32, guid, i32, packedGuid, u8, u32 } from '../codec/primitives.ts';
import { filler, optional, struct } from '../codec/struct.ts';

const damagePart = struct({ school: u32, exactDamage: f32, damage: u32, absorbed: u32, resisted: i32 });

export const clientCombat = {
  CMSG_SET_SELECTION: message(317, { target: guid }),
  CMSG_ATTACKSWING: message(321, { target: guid }),
  CMSG_ATTACKSTOP: message(322),
  /** Without a value it turns the wish over. */
  CMSG_TOGGLE_PVP: message(595, { on: optional(bool) }),
};

export const serverCombat = {
  SMSG_ATTACKSTART: message(323, { attacker: guid, victim: guid }),
  SMSG_ATTACKSTOP: message(324, { attacker: packedGuid, victim: packedGuid, attackerDead: bool32 }),
  SMSG_ATTACKERSTATEUPDATE: message(330, {
    hitInfo: u32,
    attacker: packedGuid,
    victim: packedGuid,
    damage: u32,
    parts: list(u8, damagePart),
    victimState: u32,
    unused: filler(u32),
    spell: u32,
    blocked: u32,
  }),
  /** CMaNGOS never sends it. */
  SMSG_ATTACKSWING_NOTINRANGE: message(325),
  SMSG_ATTACKSWING_BADFACING: message(326),
  SMSG_ATTACKSWING_NOTSTANDING: message(327),
  SMSG_ATTACKSWING_DEADTARGET: message(328),
  SMSG_ATTACKSWING_CANT_ATTACK: message(329),
  SMSG_CANCEL_COMBAT: message(334),
  SMSG_FEIGN_DEATH_RESISTED: message(692),
  SMSG_AI_REACTION: message(316, { guid, reaction: u32 }),
  SMSG_PARTYKILLLOG: message(501, { killer: guid, victim: guid }),
  SMSG_ENVIRONMENTAL_DAMAGE_LOG: message(508, {
    victim: guid,
    type: u8,
    damage: u32,
    absorbed: u32,
    resisted: i32,
  }),
};
