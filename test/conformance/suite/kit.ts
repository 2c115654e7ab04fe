import { carriedSlots, countOf } from '../../../src/client/inventory.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';

export const isSturdy = ({ health }) => health[0] >= 70;

/** Class spells have the same ids on every realm. */
export const spellsOf = (scout, ...ids) =>
  ids.map((id) => scout.row('spells', `spell ${id}`, (row) => row.id === id));

export const hasAuraOf = (unit, { id }) => unit.auras.some(({ spell }) => spell === id);
export const powerTypeOf = ({ view }) => view.fields[UnitField.bytes0] >>> 24;
export const powerOf = ({ view }, type) => view.fields[UnitField.power + type];

/** Has the director hand over an item, and gives the slot that it lands in. */
export async function receive({ director, until }, probe, entry, count = 1) {
  const before = countOf(probe.view, entry);
  await director.give(probe, entry, count);
  await until(`item ${entry}`, () => countOf(probe.view, entry) === before + count);
  return carriedSlots(probe.view).find(({ item }) => item?.entry === entry);
}
