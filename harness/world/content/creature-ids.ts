import type { Team } from '../../../src/atlas/content.ts';

const FIRST_ID = 90_000;
const IDS_PER_KIND = 100;
const FIRST_LOCAL_ID = FIRST_ID + 4000;
const IDS_PER_STAGE = 20;

export const KINDS = [
  'grazer',
  'scavenger',
  'prowler',
  'weaver',
  'butter',
  'raider',
  'caster',
  'howler',
  'bruin',
  'mender',
  'hexer',
  'kindler',
  'ghoul',
  'cinder',
  'rime',
  'brute',
] as const;
export type Kind = (typeof KINDS)[number];

export const creatureId = (kind: Kind, campLevel: number): number =>
  FIRST_ID + IDS_PER_KIND * (KINDS.indexOf(kind) + 1) + campLevel;

/** The start zone's. */
export const ELITE = FIRST_ID + 1;

export const Bystander = {
  spiritHealer: FIRST_ID + 2,
  villager: FIRST_ID + 3,
  critter: FIRST_ID + 4,
} as const;

export const trainerId = (classId: number): number => FIRST_ID + 10 + classId;

/** Those who are the same in every town. */
export const Townsfolk = {
  weaponMaster: FIRST_ID + 30,
  petTrainer: FIRST_ID + 31,
  demonTrainer: FIRST_ID + 32,
  ridingTrainer: FIRST_ID + 33,
  mountSeller: FIRST_ID + 34,
  banker: FIRST_ID + 35,
  reagentSeller: FIRST_ID + 36,
  bagSeller: FIRST_ID + 37,
} as const;

export const Sentry = { alliance: FIRST_ID + 50, horde: FIRST_ID + 51 } as const;
export const Steed = { slow: FIRST_ID + 60, swift: FIRST_ID + 61 } as const;
/** What a flight master lends. CMaNGOS cuts its entry to 16 bits, and refuses every flight if that is no creature. */
export const FLYING_MOUNT = 65_000;

/** Whom a town serves: both teams, or one. */
export const ALLEGIANCES = [undefined, 'alliance', 'horde'] as const;

const OFFICERS = { guard: FIRST_ID + 38, flightMaster: FIRST_ID + 41, auctioneer: FIRST_ID + 44 };
type Officer = keyof typeof OFFICERS;

export const officerId = (officer: Officer, team?: Team): number =>
  OFFICERS[officer] + ALLEGIANCES.indexOf(team);

const SHOPS = ['innkeeper', 'grocer', 'trader', 'weaponsmith', 'armourer'] as const;
/** Those whose wares go by the levels of their zone. */
export type Shop = (typeof SHOPS)[number];

export const shopId = (shop: Shop, stage: number, team?: Team): number =>
  FIRST_LOCAL_ID + IDS_PER_STAGE * stage + SHOPS.length * ALLEGIANCES.indexOf(team) + SHOPS.indexOf(shop);

/** For each guard, auctioneer and shopkeeper of a team's town, the one that serves both teams in its place. */
export const impartialIds = (stage: number, team: Team): Map<number, number> =>
  new Map([
    ...(['guard', 'auctioneer'] as const).map(
      (officer) => [officerId(officer, team), officerId(officer)] as const,
    ),
    ...SHOPS.map((shop) => [shopId(shop, stage, team), shopId(shop, stage)] as const),
  ]);
