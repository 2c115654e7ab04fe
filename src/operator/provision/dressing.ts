import type { Item } from '../../atlas/content.ts';
import { InventoryType, proficiencyOf } from '../../atlas/item-rules.ts';
import { countOf, purseOf } from '../../client/inventory.ts';
import { Belongings } from '../../decision/upkeep/belongings.ts';
import type { Kit } from '../../decision/upkeep/kit.ts';
import { bestOutfit, type Piece } from '../../decision/upkeep/outfit.ts';
import { skillIn } from '../../decision/upkeep/owner.ts';
import { counted } from '../../gateway/counting.ts';
import { EquipmentSlot } from '../../protocol/constants/items.ts';
import { commands } from '../console/commands.ts';
import type { Visit } from '../visit.ts';
import { type Subject, tidyUp } from './journeys.ts';
import { Mailbox } from './mailbox.ts';
import { Setback } from './setback.ts';

const SKILL_PER_LEVEL = 5;

/** What one letter holds. */
interface Parcel {
  item: Item;
  count: number;
}

/** The gear of a kit that beats what the character owns, and the supplies that it is short of. Bags come first. */
function lackingOf({ bot, client: { atlas, view } }: Visit, kit: Kit): Parcel[] {
  const { owner, ideal } = new Belongings(bot);
  const owned = ideal.map((piece) => piece?.item.id);
  const offered = kit.worn.flatMap((id) => {
    const [item, slot] = [atlas.find('items', id), owned.indexOf(id)];
    if (slot >= 0) owned[slot] = undefined;
    return item && slot < 0 ? { item } : [];
  });
  const gear = bestOutfit<Piece>(owner, ideal, offered).flatMap((piece) =>
    piece && offered.includes(piece) ? { item: piece.item, count: piece.item.stackSize } : [],
  );
  const supplies = kit.carried.flatMap(({ id, count }) => {
    const item = atlas.find('items', id);
    const parcels: Parcel[] = [];
    for (let short = count - countOf(view, id); item && short > 0; short -= item.stackSize)
      parcels.push({ item, count: Math.min(short, item.stackSize) });
    return parcels;
  });
  const isBag = ({ item }: Parcel): boolean => item.inventoryType === InventoryType.bag;
  return [...gear.filter(isBag), ...gear.filter((parcel) => !isBag(parcel)), ...supplies];
}

/** No console can raise it. */
function remarkOnSkill({ bot, client: { view } }: Visit): string[] {
  const weapon = new Belongings(bot).worn[EquipmentSlot.mainHand];
  const [skill, most] = [
    weapon && skillIn(view, proficiencyOf(weapon.item)),
    SKILL_PER_LEVEL * view.self.level,
  ];
  return skill !== undefined && skill < most / 2 && view.self.level > 1
    ? [`weapon skill ${skill} of ${most} (see AlwaysMaxSkillForLevel)`]
    : [];
}

/**
 * No console can equip an item, so each is mailed, taken and put on. What it replaces goes into the bags.
 * What an earlier run left in the bags or the mailbox is not sent again.
 */
export async function dress(subject: Subject, kit: Kit): Promise<string> {
  const { visit, name } = subject;
  const { view } = visit.client;
  await tidyUp(visit);
  const parcels = lackingOf(visit, kit);
  if (parcels.length === 0 && purseOf(view) >= kit.copper) return 'has its kit';

  const mailbox = await Mailbox.reach(subject);
  const waiting = await mailbox.letters();
  const claim = (letters: typeof waiting, { item }: Parcel) => {
    const index = letters.findIndex((letter) => letter.item === item.id);
    return index < 0 ? undefined : letters.splice(index, 1)[0];
  };
  const unsent = parcels.filter((parcel) => !claim(waiting, parcel));
  await mailbox.order(unsent.map(({ item, count }) => commands.sendItem(name, item.id, count)));
  const letters = await mailbox.letters();
  const [taken, unsendable, left]: Item[][] = [[], [], []];
  for (const parcel of parcels) {
    const letter = claim(letters, parcel);
    (!letter ? unsendable : (await mailbox.take(letter)) ? taken : left).push(parcel.item);
    if (taken.at(-1) !== parcel.item || parcel.item.inventoryType !== InventoryType.bag) continue;
    await visit.until(() => countOf(view, parcel.item.id) > 0);
    await tidyUp(visit);
  }
  await mailbox.fillPurse(kit.copper);
  await tidyUp(visit);
  const { ideal, worn } = new Belongings(visit.bot);
  const unworn = ideal.flatMap((piece) => (piece && !worn.includes(piece) ? piece.item : []));
  const done = [`took ${counted(taken.length, 'item')}`, ...remarkOnSkill(visit)].join(', ');
  const faults = Object.entries({
    'no letter came with': unsendable,
    'could not take from the mail': left,
    'could not put on': unworn,
  })
    .filter(([, items]) => items.length > 0)
    .map(([fault, items]) => `${fault} ${[...new Set(items)].map((item) => item.name).join(', ')}`);
  if (faults.length > 0) throw new Setback([done, ...faults].join('; '));
  return done;
}
