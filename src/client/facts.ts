/** What can change in a world view. A waiting Task names the facts that it wants to be woken for. */
export const Fact = {
  /** Progress of logon and login, and the connection itself. */
  session: 1 << 0,
  /** Health, power, auras and flags of the bot's own character. */
  self: 1 << 1,
  /** Dying, releasing, reviving, and where the corpse is. */
  life: 1 << 2,
  breath: 1 << 3,
  /** Anything about the selected unit. */
  target: 1 << 4,
  attackers: 1 << 5,
  /** The bot's own casts and swings. */
  cast: 1 << 6,
  loot: 1 << 7,
  bags: 1 << 8,
  route: 1 << 9,
  /** A living creature came into view. */
  sighting: 1 << 10,
  /** The group: who is in it, its marks, and its members' health, power, auras and casts. */
  group: 1 << 11,
  /** The creatures that are fighting any of the group. */
  foes: 1 << 12,
  /** Something that wants an answer: an invitation, a ready check, a roll for loot, a shared quest. */
  courtesy: 1 << 13,
  /** A line of chat that may be an order. */
  chat: 1 << 14,
  /** A game object came into view, changed or went. */
  objects: 1 << 27,
  /** A flight master's answer, the start of a flight, and a ship or a lift that the server describes. */
  transit: 1 << 17,
  /** Ground that harms. */
  hazard: 1 << 19,
  /** A tradesman's or a mailbox's answer, a refusal, the character's home, and its mail. */
  dealings: 1 << 24,
  /** The character's pet: its coming and going, its fields, its bar and its cooldowns. */
  pet: 1 << 20,
  /** The trade that the character is in, or is invited to, and a plea for supplies. */
  trade: 1 << 28,
} as const;
