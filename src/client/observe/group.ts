import { ASSISTANT_FLAG, LootMethod, MARKS, MemberStatus } from '../../protocol/constants/group.ts';
import { PlayerFlag, PowerType } from '../../protocol/constants/objects.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import { PlayerField, QUEST_LOG_SLOT_WORDS, QUEST_LOG_SLOTS } from '../../protocol/update-fields.ts';
import { Fact } from '../facts.ts';
import type { Unit, WorldView } from '../world-view.ts';
import type { Observations, Witness } from './witness.ts';

/** Its figures are the latest, whether seen or reported from afar; 0 until there are any. */
export interface GroupMember {
  guid: Guid;
  name: string;
  /** From 0. */
  subgroup: number;
  /** One whose connection has dropped counts as online until the server logs it out. */
  isOnline: boolean;
  /** A member's ghost is in sight, and has 1 health. */
  life: 'alive' | 'dead' | 'ghost';
  level: number;
  health: number;
  maxHealth: number;
  mana: number;
  maxMana: number;
  /** The `PowerType` that its reports speak of. */
  powerType: number;
  /** Where it was last reported while out of sight. The server names no map and no height. */
  zone: number;
  position: { x: number; y: number } | undefined;
  /** Its quest log by slot, as far as it has been seen, and how many quests have been seen to leave it. */
  quests?: number[];
  questsClosed?: number;
}

export interface Group {
  leader: Guid;
  isRaid: boolean;
  /** The character's own. An assistant may invite, remove and mark, as the leader may. */
  subgroup: number;
  isAssistant: boolean;
  /** A `LootMethod`. */
  lootMethod: number;
  /** Without the character itself. */
  members: GroupMember[];
}

export const noMarks = (): Guid[] => MARKS.map(() => 0);

export const memberOf = ({ group }: WorldView, guid: Guid): GroupMember | undefined =>
  group?.members.find((member) => member.guid === guid);

const newMember = (guid: Guid, name: string): GroupMember => ({
  guid,
  name,
  subgroup: 0,
  isOnline: false,
  life: 'alive',
  level: 0,
  health: 0,
  maxHealth: 0,
  mana: 0,
  maxMana: 0,
  powerType: PowerType.mana,
  zone: 0,
  position: undefined,
});

function setStatus(member: GroupMember, status: number): void {
  member.isOnline = (status & MemberStatus.online) !== 0;
  if (!member.isOnline) return;
  if (status & MemberStatus.ghost) member.life = 'ghost';
  else member.life = status & MemberStatus.dead ? 'dead' : 'alive';
}

function setHealth(member: GroupMember, health: number): void {
  member.health = health;
  // The status that says so may come later, or never.
  if (member.life === 'ghost' && health <= 1) return;
  member.life = health > 0 ? 'alive' : 'dead';
}

function copyFigures(member: GroupMember, unit: Unit): void {
  setHealth(member, unit.health);
  member.maxHealth = unit.maxHealth;
  member.mana = unit.mana;
  member.maxMana = unit.maxMana;
  member.level = unit.level;
}

function noteQuests(member: GroupMember, values: number[]): void {
  for (let i = 0; i < values.length; i += 2) {
    const slot = (values[i] - PlayerField.questLog) / QUEST_LOG_SLOT_WORDS;
    if (slot < 0 || slot >= QUEST_LOG_SLOTS || !Number.isInteger(slot)) continue;
    member.quests ??= new Array(QUEST_LOG_SLOTS).fill(0);
    member.quests[slot] = values[i + 1];
    if (values[i + 1] === 0) member.questsClosed = (member.questsClosed ?? 0) + 1;
  }
}

/** Follows a change in the fields of a player in sight, if it is a member. */
export function noteMember(view: WorldView, unit: Unit, values: number[]): void {
  const member = memberOf(view, unit.guid);
  if (!member) return;
  for (let i = 0; i < values.length; i += 2)
    if (values[i] === PlayerField.flags) member.life = values[i + 1] & PlayerFlag.ghost ? 'ghost' : 'alive';
  noteQuests(member, values);
  copyFigures(member, unit);
  view.changed |= Fact.group;
}

function hearStats({ view }: Witness, stats: ServerMessage<'SMSG_PARTY_MEMBER_STATS'>): void {
  const member = memberOf(view, stats.guid);
  if (!member) return;
  if (stats.status !== undefined) setStatus(member, stats.status);
  if (stats.health !== undefined) setHealth(member, stats.health);
  member.maxHealth = stats.maxHealth ?? member.maxHealth;
  member.powerType = stats.powerType ?? member.powerType;
  if (member.powerType === PowerType.mana && (member.maxMana > 0 || stats.powerType !== undefined)) {
    member.mana = stats.power ?? member.mana;
    member.maxMana = stats.maxPower ?? member.maxMana;
  }
  member.level = stats.level ?? member.level;
  member.zone = stats.zone ?? member.zone;
  member.position = stats.position ?? member.position;
  view.changed |= Fact.group;
}

function loseGroup({ view }: Witness): void {
  view.group = undefined;
  view.marks = noMarks();
  view.changed |= Fact.group;
}

function hearRoster(witness: Witness, roster: ServerMessage<'SMSG_GROUP_LIST'>): void {
  const { view } = witness;
  if (roster.members.length === 0) {
    // A group that is being founded is first listed with its leader alone.
    loseGroup(witness);
    return;
  }
  // CMaNGOS wipes a party's marks when somebody joins, and does not say so. vMaNGOS lists them after each roster.
  if (!roster.raid && roster.members.some(({ guid }) => !memberOf(view, guid))) view.marks = noMarks();
  const members = roster.members.map(({ guid, name, status, flags }) => {
    const member = memberOf(view, guid) ?? newMember(guid, name);
    const unit = view.units.get(guid);
    member.subgroup = flags & ~ASSISTANT_FLAG;
    setStatus(member, status);
    if (unit) copyFigures(member, unit);
    view.courtesies.invitees.delete(name);
    return member;
  });
  view.group = {
    leader: roster.leader,
    isRaid: roster.raid,
    subgroup: roster.ownFlags & ~ASSISTANT_FLAG,
    isAssistant: (roster.ownFlags & ASSISTANT_FLAG) !== 0,
    lootMethod: roster.loot?.method ?? LootMethod.group,
    members,
  };
  view.invitation = undefined;
  view.changed |= Fact.group;
}

export const groupObservations: Observations = {
  SMSG_GROUP_LIST: hearRoster,
  SMSG_GROUP_DESTROYED: loseGroup,
  SMSG_PARTY_MEMBER_STATS: hearStats,
  SMSG_PARTY_MEMBER_STATS_FULL: hearStats,
  MSG_RAID_TARGET_UPDATE({ view }, { complete, marks }) {
    if (complete) view.marks = noMarks();
    for (const { icon, target } of marks) if (icon < MARKS.length) view.marks[icon] = target;
    view.changed |= Fact.group;
  },
};
