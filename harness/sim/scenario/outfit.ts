import { profileOf } from '../../../profiles/catalog.ts';
import { RaceId } from '../../../src/atlas/classes.ts';
import { PROFESSION_NAMES } from '../../../src/atlas/professions.ts';
import { usualKit } from '../../../src/decision/upkeep/kit.ts';
import { InventorySlot, OWN_SLOTS_BAG } from '../../../src/protocol/constants/items.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import type { Book } from '../../realm/books/books.ts';
import { firstRankOf, nameOf } from './names.ts';
import type { Part } from './plan.ts';
import type { Play } from './play.ts';
import { blaming } from './scenario.ts';

// The stage does what it can and says nothing. These check, so that no scenario runs on half a set-up.

export const countOf = (slots: Book['inventory'], item: number): number =>
  slots.reduce((sum, { entry, count }) => sum + (entry === item ? count : 0), 0);

export function give(play: Play, name: string, item: number, count: number): void {
  const owned = (): number => countOf(play.reread().book(name).inventory, item);
  const before = owned();
  play.stage.give(name, item, count);
  const given = owned() - before;
  if (given < count)
    throw new InputError(
      `${name} has room for ${given} of ${nameOf(play.atlas, 'items', item)}, not ${count}`,
    );
}

export function equip(play: Play, name: string, item: number): void {
  play.stage.equip(name, item);
  const worn = play
    .reread()
    .book(name)
    .inventory.filter(({ bag, slot }) => bag === OWN_SLOTS_BAG && slot < InventorySlot.firstBackpack);
  if (countOf(worn, item) === 0)
    throw new InputError(`${name} has no slot to wear ${nameOf(play.atlas, 'items', item)} in`);
}

export function giveQuest(play: Play, name: string, quest: number): void {
  const taken = (): number => play.reread().book(name).quests.accepted.length;
  const before = taken();
  play.stage.giveQuest(name, quest);
  if (taken() === before)
    throw new InputError(`${name} already has ${nameOf(play.atlas, 'quests', quest)}, or a full log`);
}

/** Once all stand in their places, since an escort sets off at once. */
export function giveQuests(play: Play, { entry: { name }, wanted, path }: Part): void {
  for (const quest of wanted.questsDone ?? []) play.stage.passQuest(name, quest);
  for (const [index, quest] of (wanted.quests ?? []).entries())
    blaming([...path, 'quests', index], () => giveQuest(play, name, quest));
}

export function setLevel(play: Play, name: string, level: number): void {
  play.stage.setLevel(name, level);
  const reached = play.reread().book(name).level;
  if (reached !== level) throw new InputError(`this world's levels end at ${reached}`);
}

/** Every rank. */
export function unteach({ atlas, stage }: Play, name: string, spell: number): void {
  const firstRank = firstRankOf(atlas, spell);
  for (const rank of atlas.table('spells')) if (rank.firstRank === firstRank) stage.unteach(name, rank.id);
}

export function outfit(play: Play, { entry, wanted, path }: Part): void {
  const { name } = entry;
  const { level = 1, gear = [], bags, spells = [], missingSpells = [] } = wanted;
  blaming([...path, 'level'], () => setLevel(play, name, level));
  if (wanted.kit) play.stage.giveKit(name, usualKit(play.atlas, profileOf(entry), RaceId[entry.race], level));
  for (const [index, item] of gear.entries())
    blaming([...path, 'gear', index], () => equip(play, name, item));
  if (wanted.copper !== undefined) play.stage.setMoney(name, wanted.copper);
  if (wanted.durability !== undefined) play.stage.setDurability(name, wanted.durability);
  // Again, to fill the health and mana that its gear has added.
  play.stage.setLevel(name, level);
  if (bags) play.stage.emptyBags(name);
  for (const [index, { id, count }] of (bags ?? []).entries())
    blaming([...path, 'bags', index], () => give(play, name, id, count));
  for (const profession of PROFESSION_NAMES) {
    const skill = wanted.professions?.[profession];
    if (skill)
      blaming([...path, 'professions', profession], () => play.stage.giveProfession(name, profession, skill));
  }
  for (const spell of missingSpells) unteach(play, name, spell);
  for (const spell of spells) play.stage.teach(name, spell);
}

/** Apart from the rest, and last, since they regenerate. */
export function setVitals({ stage }: Play, { entry: { name }, wanted: { health, mana } }: Part): void {
  if (health !== undefined) stage.setHealth(name, health);
  if (mana !== undefined) stage.setPower(name, mana);
}
