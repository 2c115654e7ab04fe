import type { Build } from '../../../profiles/profile.ts';
import { type Item, ItemClass } from '../../atlas/content.ts';
import { holdsAnything, InventoryType, wornSlotsOf } from '../../atlas/item-rules.ts';
import { BAG_SLOTS, EquipmentSlot, InventorySlot } from '../../protocol/constants/items.ts';
import { listsOf } from '../../runtime/lists.ts';
import { canUse, type Owner } from './owner.ts';
import { bestOf, sumOf } from './scores.ts';
import { worthOf } from './worth.ts';

const { mainHand, offHand, ranged } = EquipmentSlot;
const DAGGER = 15;
/** The subclasses of arrows and bullets, which their quivers share. */
const AMMUNITION = [2, 3];
/** What a profile likes in its hands has to be this much worse before it takes something else. */
const LIKING = 1.6;
/** In bag slots: it also speeds up the weapon. */
const QUIVER_BONUS = 40;
/** More than one, since the best for each hand may be the same piece. */
const PER_HAND = 3;

/** Something that could be worn: an item that the character owns, or one that it only thinks of. */
export interface Piece {
  item: Item;
}

/** By the character's own slots: gear, then bags. */
export type Outfit<Worn extends Piece = Piece> = (Worn | undefined)[];

type Hands<Worn> = [main: Worn | undefined, off: Worn | undefined];

const LIKES: Record<Build['wields'], (main: Item | undefined, off: Item | undefined) => boolean> = {
  any: () => false,
  twoHander: (main) => main?.inventoryType === InventoryType.twoHand,
  shield: (main, off) => main !== undefined && off?.inventoryType === InventoryType.shield,
  twoWeapons: (main, off) => main !== undefined && off?.class === ItemClass.weapon,
  daggers: (main) => main?.subclass === DAGGER,
};

/** The subclass of the ammunition that a weapon uses up, if any. */
export const ammunitionOf = (weapon: Item | undefined): number | undefined =>
  AMMUNITION.find((subclass) => subclass === weapon?.ammunition);

export const livesByShooting = ({ weights }: Build): boolean =>
  (weights.rangedDps ?? 0) > (weights.meleeDps ?? 0);

function handsWorth(owner: Owner, [main, off]: Hands<Piece>): number {
  const worth =
    (main ? worthOf(owner, main.item, mainHand) : 0) + (off ? worthOf(owner, off.item, offHand) : 0);
  return LIKES[owner.profile.wields](main?.item, off?.item) ? worth * LIKING : worth;
}

/** The sort keeps the order of equals, so what is worn, being first, stays on. */
const ranked = <Worn extends Piece>(pieces: Worn[], worth: (item: Item) => number): Worn[] =>
  pieces.toSorted((a, b) => worth(b.item) - worth(a.item));

const mayGoTogether = (a: Piece | undefined, b: Piece): boolean =>
  a !== b && !(a?.item === b.item && b.item.maxCount === 1);

function bestHands<Worn extends Piece>(owner: Owner, worn: Hands<Worn>, pieces: Worn[]): Hands<Worn> {
  const shortlist = (slot: number): Worn[] => {
    const fitting = pieces.filter(
      ({ item }) =>
        wornSlotsOf(item, owner.dualWields).includes(slot) &&
        (slot === mainHand || item.class !== ItemClass.weapon || owner.dualWields),
    );
    const seen = new Map<number, number>();
    return ranked(fitting, (item) => worthOf(owner, item, slot)).filter(({ item }) => {
      const sort = 2 * item.inventoryType + Number(item.subclass === DAGGER);
      seen.set(sort, (seen.get(sort) ?? 0) + 1);
      return (seen.get(sort) as number) <= PER_HAND;
    });
  };
  const offs = shortlist(offHand);
  const choices = [undefined, ...shortlist(mainHand)].flatMap((main): Hands<Worn>[] => [
    [main, undefined],
    ...offs
      .filter((off) => main?.item.inventoryType !== InventoryType.twoHand && mayGoTogether(main, off))
      .map((off): Hands<Worn> => [main, off]),
  ]);
  return bestOf([worn, ...choices], (hands) => handsWorth(owner, hands)) ?? worn;
}

/** In bag slots. Only a character that lives by its bow or gun gives up a bag for a quiver. */
function bagWorth({ profile }: Owner, outfit: Outfit, bag: Item): number {
  if (holdsAnything(bag)) return bag.bagSlots;
  const suits = bag.class === ItemClass.quiver && bag.subclass === ammunitionOf(outfit[ranged]?.item);
  return suits && livesByShooting(profile) ? bag.bagSlots + QUIVER_BONUS : 0;
}

/** Fills slots that are all alike, such as the fingers, and moves nothing that stays on. */
function fill<Worn extends Piece>(outfit: Outfit<Worn>, slots: number[], best: Worn[]): void {
  const chosen: Worn[] = [];
  for (const piece of best) {
    const clashes = (other: Worn): boolean =>
      !mayGoTogether(other, piece) || [other, piece].every(({ item }) => item.class === ItemClass.quiver);
    if (chosen.length < slots.length && !chosen.some(clashes)) chosen.push(piece);
  }
  const newcomers = chosen.filter((piece) => !slots.some((slot) => outfit[slot] === piece));
  // A server allows one quiver, so a new one has to take the old one's slot.
  for (const slot of slots) {
    const quiver = newcomers.findIndex(({ item }) => item.class === ItemClass.quiver);
    if (quiver >= 0 && outfit[slot]?.item.class === ItemClass.quiver)
      [outfit[slot]] = newcomers.splice(quiver, 1);
  }
  const open = slots.filter((slot) => !chosen.includes(outfit[slot] as Worn));
  for (const slot of [...open.filter((each) => !outfit[each]), ...open.filter((each) => outfit[each])])
    outfit[slot] = newcomers.shift() ?? outfit[slot];
}

/** The best that a character can put together from what it wears and what else it could, at its level or another. */
export function bestOutfit<Worn extends Piece>(
  owner: Owner,
  worn: Outfit<Worn>,
  spares: Worn[],
  level = owner.level,
): Outfit<Worn> {
  const outfit = [...worn];
  const byFirstSlot = listsOf<number, Worn>((add) => {
    for (const piece of spares) {
      const [slot] = wornSlotsOf(piece.item, false);
      if (slot !== undefined && canUse(owner, piece.item, level))
        add(slot === offHand ? mainHand : slot, piece);
    }
  });
  // Bags come last, since the quiver depends on the weapon.
  for (const [first, pieces] of [...byFirstSlot].sort(([a], [b]) => a - b)) {
    const slots = first === mainHand ? [mainHand, offHand] : wornSlotsOf(pieces[0].item, false);
    const all = [...slots.flatMap((slot) => worn[slot] ?? []), ...pieces];
    if (first === mainHand)
      [outfit[mainHand], outfit[offHand]] = bestHands(owner, [worn[mainHand], worn[offHand]], all);
    else if (first === InventorySlot.firstBag) {
      const worth = (bag: Item): number => bagWorth(owner, outfit, bag);
      fill(
        outfit,
        slots,
        ranked(
          all.filter(({ item }) => worth(item) > 0),
          worth,
        ),
      );
    } else
      fill(
        outfit,
        slots,
        ranked(all, (item) => worthOf(owner, item)),
      );
  }
  return outfit;
}

/** Of the gear in an outfit. */
export function outfitWorth(owner: Owner, outfit: Outfit): number {
  let worth = handsWorth(owner, [outfit[mainHand], outfit[offHand]]);
  for (let slot = 0; slot < InventorySlot.firstBag; slot++) {
    const piece = outfit[slot];
    if (piece && slot !== mainHand && slot !== offHand) worth += worthOf(owner, piece.item, slot);
  }
  return worth;
}

const bagsWorth = (owner: Owner, outfit: Outfit): number =>
  sumOf(outfit.slice(InventorySlot.firstBag, InventorySlot.firstBag + BAG_SLOTS), (bag) =>
    bag ? bagWorth(owner, outfit, bag.item) : 0,
  );

/** How much better an outfit would be with one more item: in worth, or for a bag in slots. */
export function gainFrom(owner: Owner, outfit: Outfit, item: Item, level = owner.level): number {
  if (wornSlotsOf(item, false).length === 0 || !canUse(owner, item, level)) return 0;
  const measure = item.inventoryType === InventoryType.bag ? bagsWorth : outfitWorth;
  return measure(owner, bestOutfit(owner, outfit, [{ item }], level)) - measure(owner, outfit);
}
