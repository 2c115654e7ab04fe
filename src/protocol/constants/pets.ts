/** The top byte of a button on the pet's bar. The last three are the states of a spell. */
export const PetButton = {
  stance: 0x06,
  command: 0x07,
  passive: 0x01,
  manual: 0x81,
  automatic: 0xc1,
} as const;

export const PetStance = { passive: 0, defensive: 1, aggressive: 2 } as const;
export const PetCommand = { stay: 0, follow: 1, attack: 2, dismiss: 3 } as const;

export const petButton = (kind: number, action: number): number => ((kind << 24) | action) >>> 0;
export const buttonKind = (button: number): number => button >>> 24;
export const buttonAction = (button: number): number => button & 0xffffff;

/** A hunter's pet is unhappy below one of these, content below two and happy above. */
export const HAPPINESS_STEP = 333_000;
export const MAX_HAPPINESS = 1_050_000;

/** In SMSG_PET_TAME_FAILURE. */
export const TameFailure = {
  invalidCreature: 1,
  tooMany: 2,
  alreadyOwned: 3,
  notTameable: 4,
  anotherSummonActive: 5,
  cannotTame: 6,
  noPet: 7,
  tooHighLevel: 9,
  dead: 10,
  notDead: 11,
} as const;

/** In SMSG_PET_ACTION_FEEDBACK. */
export const PetFeedback = { dead: 1, nothingToAttack: 2, cannotAttack: 3 } as const;

/** A pet's unspent training points are sent as −(n + 1), and a debt of n as n. */
export const trainingPointsField = (points: number): number => (points < 0 ? -points : -(points + 1));
export const trainingPointsIn = (field: number): number => ((field | 0) < 0 ? -(field | 0) - 1 : -field);
