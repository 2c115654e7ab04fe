/** The `reason` of `SMSG_TRANSFER_ABORTED`. */
export const TransferAbort = { full: 1, notFound: 2, tooMany: 3, inCombat: 5 } as const;

/** The `reason` of `SMSG_INSTANCE_RESET_FAILED`: somebody is inside, has logged out there, or is on the way in. */
export const InstanceResetFailure = { occupied: 0, offline: 1, entering: 2 } as const;
