export const MovementFlag = {
  forward: 0x1,
  backward: 0x2,
  strafeLeft: 0x4,
  strafeRight: 0x8,
  turnLeft: 0x10,
  turnRight: 0x20,
  pitchUp: 0x40,
  pitchDown: 0x80,
  walking: 0x100,
  levitating: 0x400,
  /** vMaNGOS's value. CMaNGOS accepts it, but itself sends `rootedOnCmangos`. */
  rooted: 0x1000,
  /** In the air, whether from a jump or a fall. */
  jumping: 0x2000,
  fallingFar: 0x4000,
  swimming: 0x200000,
  onSpline: 0x400000,
  flying: 0x1000000,
  onTransport: 0x2000000,
  splineElevation: 0x4000000,
  rootedOnCmangos: 0x8000000,
  waterWalking: 0x10000000,
  slowFalling: 0x20000000,
  hovering: 0x40000000,
} as const;

export const SplineFlag = {
  done: 0x1,
  falling: 0x2,
  /** vMaNGOS sets it on every path, walked or run. */
  running: 0x100,
  flying: 0x200,
  finalPoint: 0x10000,
  finalTarget: 0x20000,
  finalAngle: 0x40000,
  cyclic: 0x100000,
} as const;

/** In SMSG_ACTIVATETAXIREPLY. */
export const TaxiReply = {
  ok: 0,
  serverError: 1,
  noSuchPath: 2,
  notEnoughMoney: 3,
  tooFarAway: 4,
  notVisited: 6,
  busy: 7,
  mounted: 8,
  shapeshifted: 9,
} as const;

/** In SMSG_MONSTER_MOVE. */
export const MoveType = { normal: 0, stop: 1, faceSpot: 2, faceTarget: 3, faceAngle: 4 } as const;
