import { type Creature, CreatureRank, type CreatureSpawn, CreatureType } from '../atlas/content.ts';
import { atlasIndex } from '../atlas/indexes.ts';
import { greyLevel } from '../atlas/levels.ts';
import { type Place, pointOf } from '../atlas/space.ts';
import { secondsTo } from '../travel/estimate.ts';
import { reachOf } from '../travel/reach.ts';
import { zoneAt } from '../travel/zones.ts';
import { isFairGame } from './appraisal.ts';
import { isAvoided, type Mind } from './memory.ts';
import { spotOf } from './objective.ts';
import { nerveOf } from './persona/leanings.ts';
import { bestOf, sumOf } from './upkeep/scores.ts';

/** Prey this far below the character gives the most for the time: it dies fast, and is still worth killing. */
const BEST_LEVELS_BELOW = 2;
const MOST_LEVELS_BELOW = 4;
const LEAST_PREY = 6;

/** A zone in which a character could grind. */
export interface Ground {
  zone: number;
  /** One of its camps. */
  place: Place;
  /** How many creatures there suit the character. */
  prey: number;
  seconds: number;
}

interface Herd {
  creature: Creature;
  /** The first of its spawns. */
  camp: CreatureSpawn;
  spawns: number;
}

/** The ordinary creatures of each zone of the open world, by their highest level. */
export const herdsOf = atlasIndex((atlas) => {
  const byLevel = new Map<number, Map<number, Map<number, Herd>>>();
  for (const spawn of atlas.table('creatureSpawns')) {
    const creature = atlas.find('creatures', spawn.entry);
    if (creature?.rank !== CreatureRank.normal || creature.type === CreatureType.critter) continue;
    if (creature.npcFlags !== 0 || creature.experienceRate === 0) continue;
    const zone = atlas.find('maps', spawn.map)?.kind === 'continent' ? zoneAt(atlas, spawn) : undefined;
    if (!zone) continue;
    const zones = byLevel.get(creature.level[1]) ?? new Map<number, Map<number, Herd>>();
    const herds = zones.get(zone.id) ?? new Map<number, Herd>();
    const herd = herds.get(creature.id) ?? { creature, camp: spawn, spawns: 0 };
    herd.spawns++;
    byLevel.set(creature.level[1], zones.set(zone.id, herds.set(creature.id, herd)));
  }
  return byLevel;
});

function herdsFor({ client }: Mind): Map<number, Herd[]> {
  const { atlas, view } = client;
  const reach = reachOf(client);
  const { level, factionTemplate } = view.self;
  const byZone = new Map<number, Herd[]>();
  for (let each = Math.max(greyLevel(level) + 1, level - MOST_LEVELS_BELOW); each <= level; each++) {
    for (const [zone, herds] of herdsOf(atlas).get(each) ?? []) {
      const fair = [...herds.values()].filter(
        ({ creature, camp }) => reach.has(camp) && isFairGame(atlas, factionTemplate, creature),
      );
      byZone.set(zone, [...(byZone.get(zone) ?? []), ...fair]);
    }
  }
  return byZone;
}

/** The zones that the character can get to and that have prey for its level; or only the one named. */
export function groundsFor(mind: Mind, only?: number): Ground[] {
  const bestLevel = mind.client.view.self.level - BEST_LEVELS_BELOW * (1 - nerveOf(mind));
  return [...herdsFor(mind)].flatMap(([zone, herds]) => {
    const prey = sumOf(herds, ({ spawns }) => spawns);
    if (prey < LEAST_PREY || zone !== (only ?? zone)) return [];
    const camps = herds.filter(({ camp }) => !isAvoided(mind, 'voyage', spotOf(camp)));
    const camp = bestOf(camps, ({ creature }) => -Math.abs(creature.level[1] - bestLevel))?.camp;
    const seconds = camp ? secondsTo(mind, camp) : Number.POSITIVE_INFINITY;
    return camp && Number.isFinite(seconds)
      ? { zone, place: { map: camp.map, ...pointOf(camp) }, prey, seconds }
      : [];
  });
}
