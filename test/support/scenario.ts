import { afterEach, describe } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { Bystander } from '../../harness/world/content/creatures.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { distance, stepFrom } from '../../src/atlas/space.ts';
import { Physics } from '../../wasm/physics.ts';
import { worldSource, zoneLayout } from './worlds.ts';

const SEEDS = (process.env.SCENARIO_SEEDS ?? '1,2,3').split(',').map(Number);
const worlds = new Map();
const running = [];

afterEach(() => {
  for (const simulation of running.splice(0)) simulation.close();
});

/** Runs a group of scenarios in several worlds. */
export const onEachSeed = (title, scenarios) => describe.each(SEEDS)(`${title}, seed %i`, scenarios);

export async function landmarksOf(seed) {
  if (!worlds.has(seed)) worlds.set(seed, { source: await worldSource(seed), at: zoneLayout(seed) });
  return worlds.get(seed).at;
}

/**
 * One idle bot, logged in, in a generated zone that is empty but for its spirit healer. Everything that it
 * offers for checking comes from the realm, except `failures`, which is what the bot reports to an operator.
 */
export async function scenario({ seed = 1, class: className = 'warrior', level = 1, alter, startAt } = {}) {
  const at = await landmarksOf(seed);
  const world = structuredClone(worlds.get(seed).source);
  world.content.creatureSpawns = world.content.creatureSpawns.filter(
    ({ entry }) => entry === Bystander.spiritHealer,
  );
  if (startAt)
    for (const origin of world.content.origins) origin.starts = [{ map: 0, facing: 0, ...startAt }];
  alter?.(world);
  const atlas = Atlas.inMemory(world);
  const physics = await Physics.load(atlas);
  const roster = generateRoster({ bots: 1, seed, atlas, class: className, activity: { type: 'idle' } });
  const { name } = roster[0];
  const deeds = [];
  const failures = [];
  const notices = [];
  const simulation = await Simulation.start({
    atlas,
    roster,
    seed,
    startLevel: level,
    onDeed: (deed) => deeds.push(deed),
    onFailure: (_, failure) => failures.push(failure),
    onNotice: (notice) => notices.push(notice),
  });
  running.push(simulation);
  const { realm, fleet } = simulation;
  await simulation.run(10, () => realm.books()[0]?.online);
  await simulation.run(1);
  const place = () => realm.stage.placeOf(name);
  return {
    name,
    at,
    atlas,
    simulation,
    stage: realm.stage,
    violations: realm.violations,
    failures,
    notices,
    place,
    run: (seconds, isDone) => simulation.run(seconds, isDone),
    book: () => realm.books()[0],
    deeds: (kind) => deeds.filter((deed) => deed.kind === kind),
    assign: (activity) => fleet.control({ command: 'replace', bot: name, activity }),
    sendTo: ({ x, y, z }) =>
      fleet.control({ command: 'replace', bot: name, activity: { type: 'idle', at: { x, y, z } } }),
    yardsFrom: (point) => distance(place(), point),
    /** On the ground, that far from a point. */
    beside(point, facing, yards) {
      const spot = stepFrom(point, facing, yards);
      return { ...spot, map: 0, z: physics.floorAt(0, { ...spot, z: spot.z + 15 }) };
    },
  };
}
