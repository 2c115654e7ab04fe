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

export const FACTIONS = Object.entries(STANCES).map(
  ([name, [id]]): FactionRow => ({ id, name, slot: -1, parent: 0, starts: [] }),
);
