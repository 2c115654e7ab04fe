import { z } from 'zod';
import { updateSelf } from '../client/observe/unit-fields.ts';
import { createUnit, createWorldView, type WorldView } from '../client/world-view.ts';
import { guidToHex } from '../protocol/guid.ts';
import { PlayerField, UnitField } from '../protocol/update-fields.ts';

const numbers = z.array(z.number());
const ITEM_WORDS = 3;
const UNIT_WORDS = 4;
const PLACE_WORDS = 3;

/**
 * The part of a world view that follows from the packets alone, in the protocol's own terms. Unlike a
 * snapshot it means the same to every version of botsys.
 */
export const portraitSchema = z.object({
  map: z.number(),
  guid: z.number(),
  /** Field and value, for each update field of the character that is not 0. */
  fields: numbers,
  spells: numbers,
  /** Guid, entry and count, for each. */
  items: numbers,
  /** Guid, level, health and maximum, for each but the character. */
  units: numbers,
  /** To the yard: x, y and z of the character, then of each unit. They are estimates, and are not compared. */
  places: numbers,
});

export type Portrait = z.output<typeof portraitSchema>;

export function portraitOf(view: WorldView): Portrait {
  const { map, self, fields: words } = view;
  const portrait: Portrait = {
    map,
    guid: self.guid,
    fields: [],
    spells: [...view.spells],
    items: [],
    units: [],
    places: [self.x, self.y, self.z].map(Math.round),
  };
  for (let field = 0; field < words.length; field++) {
    // A client knows of its own sitting down before the server tells it.
    if (words[field] !== 0 && field !== UnitField.bytes1) portrait.fields.push(field, words[field]);
  }
  for (const [guid, { entry, count }] of view.items) portrait.items.push(guid, entry, count);
  for (const unit of view.units.values()) {
    if (unit === self) continue;
    portrait.units.push(unit.guid, unit.level, unit.health, unit.maxHealth);
    portrait.places.push(Math.round(unit.x), Math.round(unit.y), Math.round(unit.z));
  }
  return portrait;
}

const rowsOf = (words: number[], width: number): number[][] =>
  Array.from({ length: Math.floor(words.length / width) }, (_, row) =>
    words.slice(row * width, (row + 1) * width),
  );

/** A view to go on from, for a recording that begins after the login. */
export function viewFrom({ map, guid, fields, spells, items, units, places }: Portrait): WorldView {
  const [ownPlace, ...otherPlaces] = rowsOf(places, PLACE_WORDS).map(([x, y, z]) => ({ x, y, z }));
  const self = Object.assign(createUnit(guid), ownPlace);
  const view = { ...createWorldView(), map, self, spells: new Set(spells) };
  updateSelf(view, fields);
  if (guid !== 0) view.units.add(self);
  for (const [item, entry, count] of rowsOf(items, ITEM_WORDS))
    view.items.set(item, { entry, count, durability: 0, imbue: 0, slotWords: undefined });
  for (const [index, [unit, level, health, maxHealth]] of rowsOf(units, UNIT_WORDS).entries())
    view.units.add(Object.assign(createUnit(unit), { level, health, maxHealth }, otherPlaces[index]));
  return view;
}

const FIELD_NAMES = new Map<number, string>(
  [...Object.entries(UnitField), ...Object.entries(PlayerField)].map(([name, field]) => [field, name]),
);

const factsOf = ({ map, fields, spells, items, units }: Portrait): Map<string, string> =>
  new Map([
    ['the map', `${map}`],
    ...rowsOf(fields, 2).map(
      ([field, value]) => [`its ${FIELD_NAMES.get(field) ?? `field ${field}`}`, `${value}`] as const,
    ),
    ...spells.map((spell) => [`spell ${spell}`, 'known'] as const),
    ...rowsOf(items, ITEM_WORDS).map(
      ([guid, entry, count]) => [`item ${guidToHex(guid)}`, `${count} of ${entry}`] as const,
    ),
    ...rowsOf(units, UNIT_WORDS).map(
      ([guid, level, health, most]) =>
        [`unit ${guidToHex(guid)}`, `level ${level} with ${health}/${most} health`] as const,
    ),
  ]);

/** The first thing on which two portraits disagree, in words for each. */
export function contrast(
  recorded: Portrait,
  replayed: Portrait,
): { recorded: string; replayed: string } | undefined {
  const [before, after] = [factsOf(recorded), factsOf(replayed)];
  const subject = [...before.keys(), ...after.keys()].find((key) => before.get(key) !== after.get(key));
  if (subject === undefined) return undefined;
  const told = (facts: Map<string, string>): string => `${subject}: ${facts.get(subject) ?? 'none'}`;
  return { recorded: told(before), replayed: told(after) };
}
