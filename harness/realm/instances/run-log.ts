import type { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';

export interface Wipe {
  /** By the realm's clock. */
  atSeconds: number;
  cause: string;
}

/** The realm's account of one instance, from the first entry. */
export interface Run {
  id: number;
  name: string;
  map: number;
  /** All who have been inside, in the order of their coming. */
  members: string[];
  cleared: boolean;
  /** How many of `Instance.bosses` stand in this copy, and how many of those have died. */
  bosses: number;
  bossesKilled: number;
  wipes: Wipe[];
  /** Until it was cleared; or else until somebody was last inside. */
  seconds: number;
  startedAtSeconds: number;
  /** Of creatures, and of members. */
  kills: number;
  deaths: number;
  /** The name of the boss that is being fought now. */
  bossFight: string | undefined;
}

/** From a first blow until nobody inside is in combat. */
export interface Melee {
  startMs: number;
  /** When each joined. */
  foes: Map<Creature, number>;
  /** In order. `manaShare` is 1 for one that has no use for mana. */
  fallen: { player: Player; manaShare: number; hazard: Hazard | undefined }[];
}

export type Hazard = 'lava' | 'fall' | 'drowning';

export interface RunLog {
  id: number;
  name: string;
  map: number;
  /** The healing that each has given others, and the damage that it has taken, by which its role is told. */
  members: Map<Player, { healed: number; suffered: number }>;
  /** By `Creature`. */
  bosses: Set<number>;
  bossesKilled: Set<number>;
  wipes: Wipe[];
  startMs: number;
  clearedAtMs: number | undefined;
  /** While nobody is inside. */
  leftAtMs: number | undefined;
  kills: number;
  deaths: number;
  melee: Melee | undefined;
}

export const bossIn = ({ melee, bosses }: RunLog): Creature | undefined =>
  [...(melee?.foes.keys() ?? [])].find((foe) => foe.fight && bosses.has(foe.template.id));

export const runOf = (log: RunLog, nowMs: number): Run => ({
  id: log.id,
  name: log.name,
  map: log.map,
  members: Array.from(log.members.keys(), ({ name }) => name),
  cleared: log.clearedAtMs !== undefined,
  bosses: log.bosses.size,
  bossesKilled: log.bossesKilled.size,
  wipes: [...log.wipes],
  seconds: ((log.clearedAtMs ?? log.leftAtMs ?? nowMs) - log.startMs) / 1000,
  startedAtSeconds: log.startMs / 1000,
  kills: log.kills,
  deaths: log.deaths,
  bossFight: bossIn(log)?.template.name,
});
