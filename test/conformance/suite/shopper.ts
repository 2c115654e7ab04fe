import { distance } from '../../../src/atlas/space.ts';
import { carriedSlots, purseOf } from '../../../src/client/inventory.ts';
import { InventoryError, OWN_SLOTS_BAG } from '../../../src/protocol/constants/items.ts';
import { guidFromWords } from '../../../src/protocol/guid.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';

export const own = (slot) => ({ bag: OWN_SLOTS_BAG, slot });

export const guidIn = ({ view: { fields } }, slot) =>
  guidFromWords(fields[PlayerField.inventory + 2 * slot], fields[PlayerField.inventory + 2 * slot + 1]);

/** A field of an object, as the last update that had it said. */
export function fieldOf({ heard }, guid, field) {
  const blocks = heard.flatMap(({ blocks = [] }) => blocks.filter((block) => block.guid === guid));
  const values = blocks.flatMap(({ values = [] }) => values);
  return values.findLast((_, index) => index % 2 === 1 && values[index - 1] === field) ?? 0;
}

export const stackOf = ({ view }, entry) => carriedSlots(view).findLast(({ item }) => item?.entry === entry);

/** Gives the slot that it came in. */
export async function receive({ director, until }, probe, { id }, count = 1) {
  const before = new Set(carriedSlots(probe.view).map(({ guid }) => guid));
  await director.give(probe, id, count);
  return until(`item ${id}`, () =>
    carriedSlots(probe.view).find(({ guid, item }) => item?.entry === id && !before.has(guid)),
  );
}

export const purseIs = ({ until }, probe, copper) =>
  until(`a purse of ${copper}`, () => purseOf(probe.view) === copper);

export async function fund(scene, probe, copper) {
  const total = purseOf(probe.view) + copper;
  await scene.director.fund(probe, copper);
  await purseIs(scene, probe, total);
}

/** Puts a character beside a resident, and gives that one's guid. */
export async function callOn({ put, until }, probe, { spawn }) {
  await put(probe, spawn);
  const isThere = (unit) => unit.entry === spawn.entry && distance(unit, spawn) < 2;
  return (await until(`creature ${spawn.entry}`, () => [...probe.view.units.values()].find(isThere))).guid;
}

/** Sends, and gives the name of the `InventoryError` that answers. */
export async function refusalOf(probe, packet, message) {
  const { error } = await probe.ask(packet, message, 'SMSG_INVENTORY_CHANGE_FAILURE');
  return Object.keys(InventoryError).find((name) => InventoryError[name] === error) ?? error;
}

export const swapOf = (from, to) => ({ bag: from.bag, slot: from.slot, toBag: to.bag, toSlot: to.slot });
