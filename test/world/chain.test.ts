import { beforeAll, describe, expect, test } from 'vitest';
import { Faction } from '../../harness/world/content/factions.ts';
import { STAGES } from '../../harness/world/content/stages.ts';
import { plotsOf } from '../../harness/world/plots.ts';
import { generateLayouts } from '../../harness/world/world.ts';
import { pointsBetween } from '../../harness/world/zone/open-ground.ts';
import { walkIn, zonesOf } from '../../harness/world/zones.ts';
import { ClassId, RaceId } from '../../src/atlas/classes.ts';
import { CreatureRank } from '../../src/atlas/content.ts';
import { distance, flatDistance, gridOf } from '../../src/atlas/space.ts';
import { startsAt } from '../../src/atlas/starts.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import { testWorld, uplandLayout, wholeWorld } from '../support/worlds.ts';
import { mishapOn } from './mishaps.ts';
import { SEEDS } from './seeds.ts';

/** Each seed costs three more bakes, so only the first is tried unless more are asked for. */
describe.each(process.env.WORLD_SEEDS ? SEEDS : [1])('the chain of world %i', (seed) => {
  let [atlas, navigation, spawns, zones] = [];
  beforeAll(async () => {
    atlas = await wholeWorld(seed);
    navigation = await Navigation.load(atlas);
    spawns = atlas
      .table('creatureSpawns')
      .map((spawn) => ({ ...atlas.find('creatures', spawn.entry), spawn }));
    zones = zonesOf(seed, plotsOf(1), generateLayouts(seed, plotsOf(1)));
    return () => atlas.close();
  });
  const startOf = (level, race = RaceId.orc) =>
    startsAt(atlas, atlas.origin(race, ClassId.warrior), level)[0];
  const livingNear = (place) =>
    spawns.filter(({ spawn }) => spawn.map === place.map && gridOf(spawn.x) === gridOf(place.x));
  const TEAMS = [
    ['alliance', RaceId.human, Faction.human],
    ['horde', RaceId.orc, Faction.orc],
  ];

  test('a character starts in the zone for its level: up to 21 in its own land, and later on either continent', () => {
    const placesOf = (race) =>
      [1, 9, 10, 15, 16, 30, 36, 50, 60].map((level) => {
        const { map, level: from, team = 'both' } = atlas.areaAt(startOf(level, race));
        return `${from} ${map} ${team}`;
      });
    const shared = ['28 0 both', '34 1 both', '46 0 both', '58 1 both'];
    expect(placesOf(RaceId.human)).toEqual([
      ...[0, 0, 10, 10, 16].map((from) => `${from} 0 alliance`),
      ...shared,
    ]);
    expect(placesOf(RaceId.orc)).toEqual([...[0, 0, 10, 10, 16].map((from) => `${from} 1 horde`), ...shared]);
  });

  test('a character can walk from each zone’s start to the next', async () => {
    const physics = await Physics.load(atlas);
    const legs = zones.flatMap(({ landmarks, neighbours: { north } }) =>
      north ? [[landmarks.start, north.landmarks.start]] : [],
    );
    const mishaps = legs.flatMap(
      ([from, goal]) => mishapOn(physics, from, navigation.findPath(from.map, from, goal).points, goal) ?? [],
    );
    expect([legs.length, mishaps]).toEqual([14, []]);
  });

  test.each(TEAMS)(
    'the %s keeps out of guards’ notice on the roads of its own and the shared zones',
    (team, _, own) => {
      const guards = spawns.filter(
        ({ factionTemplate, experienceRate }) =>
          experienceRate === 0 && atlas.attitude(factionTemplate, own) === 'hostile',
      );
      const [open, barred] = [true, false].map((isOpen) =>
        zones.filter((zone) => ((zone.team ?? team) === team) === isOpen),
      );
      const gapFrom = (places, map) =>
        Math.min(
          ...guards
            .filter(({ spawn }) => spawn.map === map)
            .flatMap(({ spawn }) => places.map((at) => flatDistance(at, spawn))),
        );
      for (const zone of open) {
        const { start, southPass, northPass, townSquare, graveyard } = zone.landmarks;
        const roads = [southPass, northPass, townSquare, graveyard].map((end) => walkIn(zone, start, end));
        const steps = roads.flatMap((road) =>
          road.slice(1).flatMap((corner, i) => pointsBetween(road[i], corner)),
        );
        expect(gapFrom([...steps, townSquare], zone.map), zone.name).toBeGreaterThan(30);
      }
      expect(barred.map(({ landmarks, map }) => gapFrom([landmarks.townSquare], map) < 20)).toEqual([
        true,
        true,
        true,
      ]);
    },
  );

  test('with no fitting zone, a character starts where its origin does', async () => {
    const small = await testWorld(seed);
    const origin = small.origin(RaceId.orc, ClassId.warrior);
    expect(startsAt(small, origin, 40)).toBe(origin.starts);
    small.close();
  });

  test('every spawn can be reached from its zone’s start, or from the top of its lift', () => {
    const reaches = (from, spawn) => {
      const { status, points } = navigation.findPath(from.map, from, spawn);
      return status === 'complete' && distance(points.at(-1), spawn) <= 0.8;
    };
    const unreached = zones.flatMap(({ landmarks: { start, liftTop } }) =>
      livingNear(start).filter(
        ({ spawn }) => !reaches(start, spawn) && !(liftTop && reaches(liftTop, spawn)),
      ),
    );
    expect(unreached.map(({ spawn }) => spawn)).toEqual([]);
  });

  test.each(TEAMS)(
    'prey from three levels below to one above returns fast enough for 25 bots of the %s to kill 60 an hour each',
    (team) => {
      const prey = spawns.filter(
        ({ experienceRate, rank, spawn }) =>
          experienceRate > 0 && rank === CreatureRank.normal && (atlas.areaAt(spawn).team ?? team) === team,
      );
      const killsAnHourAt = (own) =>
        prey
          .filter(({ level: [low] }) => low >= own - 3 && low <= own + 1)
          .reduce((sum, { spawn }) => sum + 3600 / spawn.respawnSeconds[1], 0);
      const levels = Array.from({ length: 60 }, (_, i) => i + 1);
      expect(levels.filter((level) => killsAnHourAt(level) < 25 * 60)).toEqual([]);
    },
  );

  test.each(STAGES.map(({ levels }) => levels[0]))(
    'the zone for level %i has all that a character needs',
    (level) => {
      const start = startOf(level);
      const local = livingNear(start);
      const flags = local.reduce((all, { npcFlags }) => all | npcFlags, 0);
      const services = [
        'vendor',
        'repairer',
        'innkeeper',
        'banker',
        'spiritHealer',
        'flightMaster',
        'auctioneer',
      ];
      expect(services.filter((service) => !(flags & NpcFlag[service]))).toEqual([]);
      const trainers = local.flatMap(({ id }) => atlas.find('trainers', id) ?? []);
      expect(trainers.filter(({ kind }) => kind === 'class')).toHaveLength(9);
      expect(trainers.some(({ kind }) => kind === 'riding')).toBe(level >= 40);
      expect(local.some(({ tameable, level: [low] }) => tameable && low <= level)).toBe(true);
      const link = atlas.table('graveyardLinks').find(({ id }) => id === atlas.areaAt(start).id);
      expect(flatDistance(atlas.find('graveyards', link.graveyard), start)).toBeLessThan(120);

      const hostile = local.filter(
        ({ aggroYards, factionTemplate }) =>
          aggroYards > 0 && atlas.attitude(factionTemplate, Faction.orc) === 'hostile',
      );
      const gaps = local
        // Those whom a quest sends one to find may stand in danger.
        .filter(({ npcFlags }) => npcFlags & ~(NpcFlag.gossip | NpcFlag.questGiver))
        .flatMap((friend) => hostile.map((foe) => flatDistance(friend.spawn, foe.spawn) - foe.aggroYards));
      expect(Math.min(...gaps)).toBeGreaterThan(5);
    },
  );

  test('the outposts are hostile to each team in turn', () => {
    const attitudes = [10, 16].map((level) => {
      const [sentry] = atlas.spawnsNear(uplandLayout(seed, level).outpost, 10);
      const { factionTemplate } = atlas.find('creatures', sentry.entry);
      return [Faction.human, Faction.orc].map((race) => atlas.attitude(factionTemplate, race));
    });
    expect(attitudes).toEqual([
      ['hostile', 'friendly'],
      ['friendly', 'hostile'],
    ]);
  });
});
