export const CLIENT_BUILD = 5875;

/** The size of each side's seed in the world handshake. */
export const SEED_BYTES = 4;

/** From the logon server. The emulators answer a wrong password with `unknownAccount` too. */
export const LogonResult = {
  success: 0,
  banned: 3,
  unknownAccount: 4,
  incorrectPassword: 5,
  alreadyOnline: 6,
  noTime: 7,
  databaseBusy: 8,
  versionInvalid: 9,
  versionUpdate: 10,
  suspended: 12,
  noAccess: 13,
} as const;

export const RealmFlag = { invalid: 0x1, offline: 0x2 } as const;

/** In SMSG_AUTH_RESPONSE. */
export const AuthResult = {
  ok: 12,
  failed: 13,
  rejected: 14,
  unavailable: 16,
  systemError: 17,
  versionMismatch: 20,
  unknownAccount: 21,
  sessionExpired: 23,
  shuttingDown: 24,
  alreadyLoggingIn: 25,
  queued: 27,
  banned: 28,
  alreadyOnline: 29,
} as const;

/** In SMSG_CHAR_CREATE. Codes from 0x43 up refuse the name; the emulators number them differently. */
export const CharCreateResult = {
  success: 0x2e,
  error: 0x2f,
  failed: 0x30,
  nameInUse: 0x31,
  disabled: 0x32,
  otherFaction: 0x33,
  realmLimit: 0x34,
  accountLimit: 0x35,
} as const;

export const CharDeleteResult = { success: 0x39, failed: 0x3a } as const;

/** The `type` of SMSG_SERVER_MESSAGE. */
export const ServerNotice = {
  shutdownIn: 1,
  restartIn: 2,
  custom: 3,
  shutdownCancelled: 4,
  restartCancelled: 5,
} as const;
