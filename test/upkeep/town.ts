import { expect } from 'vitest';
import { Townsfolk } from '../../harness/world/content/creature-ids.ts';
import { InventorySlot, OWN_SLOTS_BAG } from '../../src/protocol/constants/items.ts';
import { scenario } from '../support/scenario.ts';
import { testWorld } from '../support/worlds.ts';

export const SEED = Number(process.env.SCENARIO_SEEDS?.split(',')[0] ?? 1);
export const HEARTHSTONE = 6948;
export const GOLD = 10_000;

export const atlas = await testWorld(SEED);

/** The first item that passes a test. */
export function itemThat(test) {
  const item = atlas.table('items').find(test);
  if (!item) throw new Error(`the world has no item that ${test}`);
  return item;
}

export const hasFinished = (simulation, name) =>
  simulation.fleet.receiptsOf(name).at(-1).status === 'finished';

/** A scenario in which the town's people are there, but no wild creature. `alter` is given the tables so far. */
export async function inTown({ alter, copper = 0, ...bot } = {}) {
  const creatureSpawns = atlas
    .table('creatureSpawns')
    .filter(({ entry }) => atlas.find('creatures', entry).npcFlags !== 0);
  const tables = { creatureSpawns, vendors: structuredClone(atlas.table('vendors')) };
  const run = await scenario({ seed: SEED, alter: () => ({ ...tables, ...alter?.(tables) }), ...bot });
  run.stage.setMoney(run.name, copper);
  const isWorn = ({ bag, slot }) => bag === OWN_SLOTS_BAG && slot < InventorySlot.firstBackpack;
  return {
    ...run,
    give: (item, count = 1) => run.stage.give(run.name, item.id ?? item, count),
    wornIn: (slot) => run.book().inventory.find((held) => isWorn(held) && held.slot === slot)?.entry,
    count: (item) =>
      run
        .book()
        .inventory.reduce((sum, { entry, count }) => sum + (entry === (item.id ?? item) ? count : 0), 0),
    bought: () => run.deeds('bought').map(({ item }) => run.atlas.find('items', item)),
    /** To their end, which must come in time, with no rule broken. */
    async doErrands(seconds = 400) {
      await run.run(0.5);
      run.assign({ type: 'errands' });
      await run.run(0.5);
      expect(await run.run(seconds, () => hasFinished(run.simulation, run.name))).toBe(true);
      expect(run.violations).toEqual([]);
    },
  };
}

/** The stable that only later towns have, beside the weapon master. */
export function withStable({ creatureSpawns }) {
  const master = creatureSpawns.find(({ entry }) => entry === Townsfolk.weaponMaster);
  const stable = [Townsfolk.ridingTrainer, Townsfolk.mountSeller].map((entry, i) => ({
    ...master,
    entry,
    id: 900_000 + i,
  }));
  return { creatureSpawns: [...creatureSpawns, ...stable] };
}
