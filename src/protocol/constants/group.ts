export const PARTY_SIZE = 5;
export const RAID_SIZE = 40;

/** In the order of their numbers on the wire. */
export const MARKS = ['star', 'circle', 'diamond', 'triangle', 'moon', 'square', 'cross', 'skull'] as const;
export type Mark = (typeof MARKS)[number];

/** The icon with which a client asks for all the marks. */
export const LIST_MARKS = 255;

/** A ghost has `dead` too. */
export const MemberStatus = { online: 0x1, pvp: 0x2, dead: 0x4, ghost: 0x8, betweenMaps: 0x20 } as const;

/** The rest of a member's flags is its subgroup, from 0. */
export const ASSISTANT_FLAG = 0x80;

/** Which of a member's stats a message holds. */
export const MemberStat = {
  status: 0x1,
  health: 0x2,
  maxHealth: 0x4,
  powerType: 0x8,
  power: 0x10,
  maxPower: 0x20,
  level: 0x40,
  zone: 0x80,
  position: 0x100,
} as const;

export const PartyOperation = { invite: 0, leave: 2 } as const;

export const PartyResult = {
  ok: 0,
  notFound: 1,
  notInYourGroup: 2,
  groupFull: 3,
  /** Also of one who has an invitation to answer, or is waiting for an answer to its own. */
  alreadyInGroup: 4,
  notInGroup: 5,
  notLeader: 6,
  otherTeam: 7,
  ignoringYou: 8,
} as const;

export const LootMethod = { freeForAll: 0, roundRobin: 1, master: 2, group: 3, needBeforeGreed: 4 } as const;

/** In the order of their numbers on the wire. */
export const VOTES = ['pass', 'need', 'greed'] as const;
export type Vote = (typeof VOTES)[number];

/** How `SMSG_LOOT_ROLL` tells of a choice, before any dice are shown. */
export const VOTE_NOTICES: Record<Vote, { roll: number; vote: number }> = {
  pass: { roll: 128, vote: 128 },
  need: { roll: 0, vote: 0 },
  greed: { roll: 128, vote: 2 },
};

export const ShareResult = {
  sharing: 0,
  cannotTake: 1,
  accepted: 2,
  declined: 3,
  tooFar: 4,
  busy: 5,
  logFull: 6,
  hasQuest: 7,
  hasFinished: 8,
} as const;

/** A quest is shared with the members who are this near. */
export const SHARE_QUEST_YARDS = 10;

export const GuildCommand = { create: 0, invite: 1 } as const;

export const GuildResult = {
  alreadyInGuild: 3,
  alreadyInvited: 5,
  notInGuild: 9,
  notFound: 11,
  otherTeam: 12,
} as const;
