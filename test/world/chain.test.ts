import { beforeAll, describe, expect, test } from 'vitest';
import { Faction } from '../../harness/world/content/factions.ts';
import { STAGES } from '../../harness/world/content/stages.ts';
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

/** Each seed costs two more bakes, so only the first is tried unless more are asked for. */
describe.each(process.env.WORLD_SEEDS ? SEEDS : [1])('the chain of world %i', (seed) => {
  let [atlas, navigation, spawns] = [];
  beforeAll(async () => {
    atlas = await wholeWorld(seed);
    navigation = await Navigation.load(atlas);
    spawns = atlas
      .table('creatureSpawns')
      .map((spawn) => ({ ...atlas.find('creatures', spawn.entry), spawn }));
    return () => atlas.close();
  });
  const startOf = (level) => startsAt(atlas, atlas.origin(RaceId.orc, ClassId.warrior), level)[0];
  const livingNear = (place) => spawns.filter(({ spawn }) => gridOf(spawn.x) === gridOf(place.x));

  test('a character starts in the zone for its level, and can walk from each start to the next', async () => {
    const levels = [1, 9, 10, 15, 16, 30, 60];
    expect(levels.map((level) => atlas.areaAt(startOf(level)).level)).toEqual([0, 0, 10, 10, 16, 28, 58]);
    const physics = await Physics.load(atlas);
    const starts = STAGES.map((stage) => startOf(stage.levels[0]));
    const mishaps = starts
      .slice(1)
      .flatMap(
        (goal, i) => mishapOn(physics, starts[i], navigation.findPath(0, starts[i], goal).points, goal) ?? [],
      );
    expect(mishaps).toEqual([]);
  });

  test('with no fitting zone, a character starts where its origin does', async () => {
    const small = await testWorld(seed);
    const origin = small.origin(RaceId.orc, ClassId.warrior);
    expect(startsAt(small, origin, 40)).toBe(origin.starts);
    small.close();
  });

  test('every spawn can be reached from its zone’s start', () => {
    const unreached = atlas.table('teleports').flatMap((start) =>
      livingNear(start).filter(({ spawn }) => {
        const { status, points } = navigation.findPath(0, start, spawn);
        return status !== 'complete' || distance(points.at(-1), spawn) > 0.8;
      }),
    );
    expect(unreached.map(({ spawn }) => spawn)).toEqual([]);
  });

  test('prey from three levels below to one above returns fast enough for 25 bots to kill 60 an hour each', () => {
    const prey = spawns.filter(
      ({ experienceRate, rank }) => experienceRate > 0 && rank === CreatureRank.normal,
    );
    const killsAnHourAt = (own) =>
      prey
        .filter(({ level: [low] }) => low >= own - 3 && low <= own + 1)
        .reduce((sum, { spawn }) => sum + 3600 / spawn.respawnSeconds[1], 0);
    const levels = Array.from({ length: 60 }, (_, i) => i + 1);
    expect(levels.filter((level) => killsAnHourAt(level) < 25 * 60)).toEqual([]);
  });

  test.each(STAGES.map(({ levels }) => levels[0]))(
    'the zone for level %i has all that a character needs',
    (level) => {
      const start = startOf(level);
      const local = livingNear(start);
      const flags = local.reduce((all, { npcFlags }) => all | npcFlags, 0);
      const services = ['vendor', 'repairer', 'innkeeper', 'banker', 'spiritHealer'];
      expect(services.filter((service) => !(flags & NpcFlag[service]))).toEqual([]);
      const trainers = local.flatMap(({ id }) => atlas.find('trainers', id) ?? []);
      expect(trainers.filter(({ kind }) => kind === 'class')).toHaveLength(9);
      expect(trainers.some(({ kind }) => kind === 'riding')).toBe(level >= 40);
      expect(local.some(({ tameable, level: [low] }) => tameable && low <= level)).toBe(true);
      const link = atlas.table('graveyardLinks').find(({ id }) => id === atlas.areaAt(start).id);
      expect(flatDistance(atlas.find('graveyards', link.graveyard), start)).toBeLessThan(120);

      const hostile = local.filter(({ aggroYards }) => aggroYards > 0);
      const gaps = local
        .filter(({ npcFlags }) => npcFlags)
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
