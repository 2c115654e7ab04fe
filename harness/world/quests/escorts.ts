import { type Ambush, CreatureRank, type FactionTemplate, type Range } from '../../../src/atlas/content.ts';
import {
  bearing,
  flatDistance,
  interpolate,
  type Place,
  pointOf,
  stepFrom,
} from '../../../src/atlas/space.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { integerBetween, pick, type Random } from '../../../src/runtime/random.ts';
import { MIGHTS } from '../content/creature-figures.ts';
import { creatureId } from '../content/creature-ids.ts';
import { Group } from '../content/factions.ts';
import { movedFrom, placeIn } from '../plots.ts';
import { walkIn, type Zone } from '../zones.ts';
import { contact, type Desk, type Recipe } from './desk.ts';

/** Monsters attack it as they do a player, and no player can. */
export const ESCORTED: FactionTemplate = {
  id: 250,
  faction: 31,
  groups: Group.players,
  friendlyGroups: Group.players,
  hostileGroups: Group.monsters,
  enemies: [],
  friends: [],
};

const WALK_YARDS: Range = [110, 260];
const LEG_YARDS = 20;
const CANDIDATES = 6;
/** In creatures of the quest's level on the way. */
const CLOSE_ENOUGH = 3;
const NOTICE_YARDS = 28;
const WITHIN_YARDS = 80;
const AMBUSH_YARDS: Range = [7, 13];
const PAUSE_MS = 3000;
const RESPAWN_SECONDS: Range = [120, 120];
const STURDY = { ...MIGHTS.warrior(), health: 3, damage: 0.7 };

/** With a point at least every `LEG_YARDS`, each on the ground. */
function stepsOf(zone: Zone, corners: Place[]): Place[] {
  return corners.slice(1).flatMap((to, i) => {
    const legs = Math.ceil(flatDistance(corners[i], to) / LEG_YARDS);
    return Array.from({ length: legs }, (_, leg) => {
      const spot = zone.land.ground.at(movedFrom(zone, interpolate(corners[i], to, (leg + 1) / legs)));
      return spot ? [placeIn(zone, spot)] : [];
    }).flat();
  });
}

/** Where the giver stands, and then its path: from the wild towards town, by the quietest of a few ways. */
function findWay({ zone, lot, library }: Desk, level: number): Place[] {
  const threats = zone.spawns.flatMap((spawn) => {
    const { aggroYards = 0, rank, level: [, own] = [0, 0] } = library.creatures.get(spawn.entry) ?? {};
    return aggroYards > 0 ? [{ spawn, weight: rank === CreatureRank.elite ? 100 : 2 ** (own - level) }] : [];
  });
  function judged(way: Place[]): { way: Place[]; cost: number } {
    const yards = way.slice(1).reduce((sum, to, i) => sum + flatDistance(way[i], to), 0);
    const met = threats.filter(({ spawn }) => way.some((step) => flatDistance(step, spawn) < NOTICE_YARDS));
    const misfit = Math.max(0, WALK_YARDS[0] - yards, yards - WALK_YARDS[1]);
    return { way, cost: misfit + met.reduce((sum, { weight }) => sum + weight, 0) };
  }
  // Searching the ground is slow, so the ways are tried in the order of their straight lines.
  const lines = Array.from({ length: CANDIDATES }, () => {
    const from = lot.wildSpot({ level: level - 1, safe: false });
    const homeward = stepFrom(from, bearing(from, zone.landmarks.townSquare), WALK_YARDS[0] + 2 * LEG_YARDS);
    const to = lot.wildSpot({ safe: true, near: homeward });
    return { from, to, ...judged([from, ...stepsOf(zone, [from, to])]) };
  }).sort((a, b) => a.cost - b.cost);
  let best = { way: [] as Place[], cost: Infinity };
  for (const { from, to, cost } of lines) {
    if (best.cost <= cost + CLOSE_ENOUGH) break;
    const walked = judged([from, ...stepsOf(zone, walkIn(zone, from, to))]);
    if (walked.cost < best.cost) best = walked;
  }
  return best.way;
}

function spotsAround(zone: Zone, random: Random, at: Place, count: number): Place[] {
  const middle = movedFrom(zone, at);
  const { ground } = zone.land;
  const spots = ground
    .near(middle, AMBUSH_YARDS[1])
    .filter((spot) => flatDistance(spot, middle) > AMBUSH_YARDS[0]);
  return Array.from({ length: count }, () => placeIn(zone, pick(random, spots) ?? middle));
}

export const escort: Recipe = (desk, level) => {
  const [home, ...way] = desk.search(() => findWay(desk, level));
  const entry = creatureId(pick(desk.random, ['raider', 'prowler'] as const), level - 2);
  const ambushes = [1, 2].map((third): Ambush => {
    const point = Math.floor((third * (way.length - 1)) / 3);
    const count = integerBetween(desk.random, 1, third);
    const spots = desk.search((random) => spotsAround(desk.zone, random, way[point], count));
    return { point, attackers: spots.map((spot) => ({ ...pointOf(spot), entry })) };
  });
  const name = desk.personName();
  const id = desk.person(name, level, [], { npcFlags: NpcFlag.questGiver }, STURDY);
  desk.library.added.creatureSpawns.push(desk.lot.creature(id, home, { respawnSeconds: RESPAWN_SECONDS }));
  const path = way.map((step, i) => ({
    ...pointOf(step),
    // CMaNGOS wants a wait wherever a script removes the creature.
    waitMs: i === way.length - 1 || ambushes.some(({ point }) => point === i) ? PAUSE_MS : 0,
  }));
  return {
    name: desk.title('escort', name),
    givers: contact(id),
    objectives: [
      {
        kind: 'escort',
        creature: id,
        path,
        ambushes,
        withinYards: WITHIN_YARDS,
        factionTemplate: ESCORTED.id,
      },
    ],
    size: 'hard',
    kills: 2 * ambushes.length,
    isChancy: true,
  };
};
