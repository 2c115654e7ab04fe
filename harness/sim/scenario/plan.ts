import { completeEntry, type RosterEntry } from '../../../actors/roster.ts';
import { UNASSIGNED } from '../../../machines/activities/catalog.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import { ClassId, RaceId } from '../../../src/atlas/classes.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { zoneTastesIn } from '../../../src/decision/persona/sketch.ts';
import { RAID_SIZE } from '../../../src/protocol/constants/group.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import { Physics } from '../../../wasm/physics.ts';
import { landmarksOf, type ScenarioWorld } from './names.ts';
import { findSpot, type Spot, type Where } from './places.ts';
import {
  blaming,
  type Character,
  type Enemy,
  type Fixture,
  type Member,
  type Person,
  ScenarioError,
  type SetUp,
} from './scenario.ts';
import { emptied, sharing, walled } from './scenery.ts';

/** One character, with all that the scenario left open filled in. */
export interface Part<Wanted extends Character = Character> {
  entry: RosterEntry;
  wanted: Wanted;
  start: Spot;
  path: [string, number];
}

/** What can be worked out before the realm starts. */
export interface Plan {
  /** Shared, emptied and walled. */
  atlas: Atlas;
  bots: Part<Member>[];
  humans: Part<Person>[];
  /** Those who start in a group, its leader first. */
  group: string[];
  enemies: Map<string, Enemy & { start: Spot }>;
  objects: (Fixture & { start: Spot })[];
  /** Finds a place. `placeOf` gives a unit's, and nothing for a landmark. */
  locate(where: Where, placeOf: (name: string) => Place | undefined): Spot;
}

function partFor<Wanted extends Character>(
  { atlas, profiles }: ScenarioWorld,
  wanted: Wanted,
  account: string,
  path: Part['path'],
): Part<Wanted> {
  const listed = { account, password: account, name: wanted.name, spec: wanted.spec };
  const entry = blaming(path, () =>
    completeEntry(
      { ...listed, class: wanted.class, race: wanted.race },
      { atlas, profiles, activity: UNASSIGNED },
    ),
  );
  const [start] = atlas.origin(RaceId[entry.race], ClassId[entry.class])?.starts ?? [];
  return { entry, wanted, start, path };
}

/** A generated world's landmarks are in its first start zone, so everybody starts there, whatever their team. */
function gather(parts: Part[], { atlas, worldSeed }: ScenarioWorld): Atlas {
  if (worldSeed === null) return atlas;
  const [first] = atlas.origin(RaceId.human, ClassId.warrior)?.starts ?? [];
  if (parts.every(({ start }) => start.map === first.map)) return atlas;
  for (const part of parts) part.start = first;
  return sharing(atlas, first);
}

export async function planFor(setUp: SetUp, world: ScenarioWorld): Promise<Plan> {
  const { atlas, worldSeed } = world;
  const bots = setUp.party
    .flatMap((member, index) => Array.from({ length: member.count ?? 1 }, () => ({ member, index })))
    .map(({ member, index }, turn) => partFor(world, member, `BOT${turn + 1}`, ['party', index]));
  for (const { entry, wanted, path } of bots) {
    const { persona } = wanted;
    if (!persona) continue;
    blaming([...path, 'persona'], () => zoneTastesIn(atlas, persona));
    entry.persona = persona;
  }
  const humans = (setUp.humans ?? []).map((person, index) =>
    partFor(world, person, `HUMAN${index + 1}`, ['humans', index]),
  );
  const enemies = (setUp.enemies ?? []).map((enemy, index) => ({
    ...enemy,
    name: enemy.name ?? `enemy ${index + 1}`,
  }));

  const parts = [...bots, ...humans];
  const group = setUp.grouped ? [...humans, ...bots] : [];
  if (group.length > RAID_SIZE) throw new ScenarioError(`a raid holds ${RAID_SIZE} at most`, ['grouped']);
  const shared = gather(parts, world);
  const home = bots[0].start;
  const landmarks = new Map([['start', home], ...landmarksOf(worldSeed)]);
  const ground = { physics: await Physics.load(atlas), ownMap: home.map };
  const locate: Plan['locate'] = (where, placeOf) =>
    findSpot(where, ground, (name) => {
      const place = placeOf(name) ?? landmarks.get(name);
      if (!place) throw new InputError(`nothing is named ${name}`);
      return place;
    });

  const finders = new Map<string, () => Spot>();
  const atFirst = (where: Where): Spot => locate(where, (name) => finders.get(name)?.());
  const findOnce = (name: string, path: Part['path'], find: () => Spot): void => {
    if (finders.has(name)) throw new ScenarioError(`the name ${name} is given twice`, [...path, 'name']);
    finders.set(name, () => {
      finders.set(name, () => {
        throw new InputError(`the place of ${name} is measured from itself`);
      });
      const spot = blaming([...path, 'at'], find);
      finders.set(name, () => spot);
      return spot;
    });
  };
  for (const { entry, wanted, start, path } of parts)
    findOnce(entry.name, path, () => (wanted.at ? atFirst(wanted.at) : start));
  for (const [index, { name, at }] of enemies.entries())
    findOnce(name, ['enemies', index], () => atFirst(at));
  const startOf = (name: string): Spot => (finders.get(name) as () => Spot)();
  for (const part of parts) part.start = startOf(part.entry.name);
  const placed = new Map(enemies.map((enemy) => [enemy.name, { ...enemy, start: startOf(enemy.name) }]));

  const walls = (setUp.obstacles ?? []).map((wall, index) => ({
    ...wall,
    at: blaming(['obstacles', index, 'at'], () => atFirst(wall.at)),
  }));
  const peopled = setUp.creatures === 'none' ? emptied(shared) : shared;
  return {
    atlas: walls.length > 0 ? walled(peopled, walls) : peopled,
    bots,
    humans,
    group: group.map(({ entry }) => entry.name),
    enemies: placed,
    objects: (setUp.objects ?? []).map((fixture, index) => ({
      ...fixture,
      start: blaming(['objects', index, 'at'], () => atFirst(fixture.at)),
    })),
    locate,
  };
}
