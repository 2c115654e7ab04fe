import type { Faction as FactionRow, FactionTemplate } from '../../../src/atlas/content.ts';

/** The game's faction templates. */
export const Faction = {
  human: 1,
  orc: 2,
  dwarf: 3,
  'night-elf': 4,
  undead: 5,
  tauren: 6,
  gnome: 115,
  troll: 116,
  neutral: 7,
  monster: 14,
  critter: 31,
  friendly: 35,
  allianceGuard: 11,
  hordeGuard: 85,
} as const;

export const Group = { players: 1, alliance: 2, horde: 4, monsters: 8 } as const;

type Stance = [groups: number, friendlyGroups: number, hostileGroups: number];

const ALLIANCE: Stance = [Group.players | Group.alliance, Group.alliance, Group.horde | Group.monsters];
const HORDE: Stance = [Group.players | Group.horde, Group.horde, Group.alliance | Group.monsters];

const STANCES: Record<keyof typeof Faction, [faction: number, ...Stance]> = {
  human: [1, ...ALLIANCE],
  orc: [2, ...HORDE],
  dwarf: [3, ...ALLIANCE],
  'night-elf': [4, ...ALLIANCE],
  undead: [5, ...HORDE],
  tauren: [6, ...HORDE],
  gnome: [8, ...ALLIANCE],
  troll: [9, ...HORDE],
  allianceGuard: [72, ...ALLIANCE],
  hordeGuard: [76, ...HORDE],
  neutral: [7, 0, 0, 0],
  // On CMaNGOS only friends help each other.
  monster: [14, Group.monsters, Group.monsters, Group.players],
  critter: [28, 0, 0, 0],
  friendly: [31, 0, Group.players, 0],
};

export const FACTION_TEMPLATES = Object.entries(STANCES).map(
  ([name, [faction, groups, friendlyGroups, hostileGroups]]): FactionTemplate => ({
    id: Faction[name as keyof typeof Faction],
    faction,
    groups,
    friendlyGroups,
    hostileGroups,
    enemies: [],
    friends: [],
  }),
);

/** The factions that keep a reputation, by the game's ids. No creature belongs to them; quests raise them. */
export const Renown = { alliance: 47, horde: 68, neutral: 21 } as const;

const RACES_OF = { alliance: 0b0100_1101, horde: 0b1011_0010 };
const StandingFlag = { visible: 0x1, atWar: 0x2, hidden: 0x4, atPeace: 0x10 } as const;
const [FRIENDLY_POINTS, HATED_POINTS] = [3100, -42_000];

const league = (id: number, name: string, slot: number, own: number, other: number): FactionRow => ({
  id,
  name,
  slot,
  parent: 0,
  starts: [
    { races: own, classes: 0, points: FRIENDLY_POINTS, flags: StandingFlag.visible | StandingFlag.atPeace },
    { races: other, classes: 0, points: HATED_POINTS, flags: StandingFlag.atWar | StandingFlag.hidden },
  ],
});

export const FACTIONS: FactionRow[] = [
  ...Object.entries(STANCES).map(([name, [id]]) => ({ id, name, slot: -1, parent: 0, starts: [] })),
  league(Renown.alliance, 'League of the East', 20, RACES_OF.alliance, RACES_OF.horde),
  league(Renown.horde, 'League of the West', 17, RACES_OF.horde, RACES_OF.alliance),
  {
    id: Renown.neutral,
    name: 'Free Towns',
    slot: 1,
    parent: 0,
    starts: [{ races: RACES_OF.alliance | RACES_OF.horde, classes: 0, points: 0, flags: 0 }],
  },
];
