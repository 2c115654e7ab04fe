import { expect } from 'vitest';
import { ProfessionSkill, professionsOf } from '../../src/atlas/professions.ts';
import { bearing, stepFrom } from '../../src/atlas/space.ts';
import { Physics } from '../../wasm/physics.ts';
import { landmarksOf } from '../support/scenario.ts';
import { atlas, hasFinished, inTown, SEED } from '../upkeep/town.ts';

export { atlas, GOLD, itemThat } from '../upkeep/town.ts';

export const professionOf = (name) => professionsOf(atlas).get(ProfessionSkill[name]);

/** The first recipe of a profession that passes a test. */
export const recipeThat = (name, test) => professionOf(name).recipes.find(test);

export const HERB = professionOf('herbalism').nodes[0].object.id;
export const VEIN = professionOf('mining').nodes[0].object.id;

const { start, graveyard } = await landmarksOf(SEED);
const physics = await Physics.load(atlas);

/** On the ground, on the line from the start to the graveyard. */
export function fromStart(yards) {
  const { x, y, z } = stepFrom(start, bearing(start, graveyard), yards);
  return { map: 0, x, y, z: physics.floorAt(0, { x, y, z: z + 20 }) };
}

/** A town with no wild creature, and no herb or vein but `nodes`, each `[entry, yards from the start]`. */
export async function atWork({ nodes = [], alter, ...bot }) {
  const isNode = ({ entry }) =>
    ['herbalism', 'mining'].some((name) =>
      professionOf(name).nodes.some(({ object }) => object.id === entry),
    );
  const [model] = atlas.table('gameObjectSpawns').filter(isNode);
  const gameObjectSpawns = [
    ...atlas.table('gameObjectSpawns').filter((spawn) => !isNode(spawn)),
    ...nodes.map(([entry, yards], i) => ({ ...model, id: 900_000 + i, entry, ...fromStart(yards) })),
  ];
  const run = await inTown({
    alter: (tables) => ({ gameObjectSpawns, spawnPools: [], ...alter?.({ ...tables, gameObjectSpawns }) }),
    ...bot,
  });
  return {
    ...run,
    /** Plays an Activity to its end, and returns the reason that it gave. */
    async finish(activity, seconds = 900) {
      await run.run(0.5);
      run.assign(activity);
      await run.run(0.5);
      expect(await run.run(seconds, () => hasFinished(run.simulation, run.name))).toBe(true);
      expect(run.violations).toEqual([]);
      return run.notices.findLast(({ text }) => text.startsWith('finished ')).text;
    },
  };
}
