export const ChatType = {
  say: 0,
  party: 1,
  raid: 2,
  guild: 3,
  yell: 5,
  whisper: 6,
  whisperSent: 7,
  emote: 8,
  system: 10,
  monsterSay: 11,
  monsterYell: 12,
  monsterEmote: 13,
  channel: 14,
  monsterWhisper: 26,
  raidLeader: 87,
  raidWarning: 88,
  bossWhisper: 89,
  bossEmote: 90,
} as const;

/** The ids of `EmotesText.dbc` that bots make or understand. */
export const TextEmote = {
  applaud: 5,
  beg: 8,
  blush: 12,
  bow: 17,
  bye: 19,
  cheer: 21,
  chicken: 22,
  clap: 24,
  congratulate: 26,
  cry: 31,
  curtsey: 33,
  dance: 34,
  flex: 41,
  frown: 42,
  greet: 48,
  hail: 53,
  hello: 55,
  hug: 56,
  kiss: 58,
  laugh: 60,
  no: 66,
  nod: 67,
  poke: 73,
  rude: 77,
  salute: 78,
  shrug: 83,
  spit: 89,
  thank: 97,
  wave: 101,
  yawn: 106,
  comfort: 110,
  smile: 163,
} as const;
export type TextEmote = keyof typeof TextEmote;

export const textEmoteOf = (id: number): TextEmote | undefined =>
  (Object.keys(TextEmote) as TextEmote[]).find((name) => TextEmote[name] === id);

/** The ids of `Emotes.dbc` that some of them play. */
export const ANIMATIONS: Partial<Record<TextEmote, number>> = {
  bow: 2,
  wave: 3,
  hello: 3,
  bye: 3,
  cheer: 4,
  laugh: 11,
  applaud: 21,
  salute: 66,
};

/** The one channel of `ChatChannels.dbc` that spans the world and is open to all. */
export const LOOKING_FOR_GROUP = { id: 26, name: 'LookingForGroup', flags: 0x40000 } as const;

export const ChannelNotice = {
  joined: 0,
  left: 1,
  youJoined: 2,
  youLeft: 3,
  notMember: 5,
} as const;

export const MAX_LISTED_FRIENDS = 50;

export const FriendResult = {
  listFull: 1,
  online: 2,
  offline: 3,
  removed: 5,
  addedOnline: 6,
  addedOffline: 7,
  already: 8,
  self: 9,
  enemy: 10,
} as const;
