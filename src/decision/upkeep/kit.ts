import type { Profile } from '../../../profiles/profile.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { ClassId } from '../../atlas/classes.ts';
import { type Item, ItemClass, type ItemCount } from '../../atlas/content.ts';
import { InventoryType, wornSlotsOf } from '../../atlas/item-rules.ts';
import { comingWithSkills } from '../../atlas/skill-spells.ts';
import { BAG_SLOTS, EquipmentSlot, InventorySlot } from '../../protocol/constants/items.ts';
import { remembered } from '../../runtime/remembered.ts';
import { mountSpeedOf, obtainableItems, Quality, soldItems, useOf } from './goods.ts';
import { lessonsFrom, subjectOf } from './lessons.ts';
import { bestOutfit, type Outfit, type Piece } from './outfit.ts';
import { canUse, type Owner, POINTS_PER_STEP, skillGrantedBy, supposedOwner } from './owner.ts';
import { usualGrimoires, usualPetLessons } from './pet-kit.ts';
import { bestOf } from './scores.ts';
import { gradeOf, suppliesOf } from './supplies.ts';
import { talentsAt } from './talents.ts';

/** Quest rewards ask no level, but an item is rarely more than this above the level that it is meant for. */
const ITEM_LEVELS_AHEAD = 5;
/** A player's finer pieces were found before this level. */
const FINE_LEVELS_BEHIND = 1;
const { chest, legs, hands, feet, waist, wrists, back, shoulders, head, neck } = EquipmentSlot;
const { mainHand, offHand, ranged, finger1, trinket1 } = EquipmentSlot;
/** The order in which slots get a piece that is better than common: one more for every so many levels. */
const FINE_ORDER: number[] = [
  mainHand,
  ranged,
  chest,
  legs,
  hands,
  finger1,
  feet,
  back,
  offHand,
  waist,
  shoulders,
  wrists,
  neck,
  head,
  trinket1,
];
const LEVELS_PER_FINE_SLOT = 4;
const LEVELS_PER_BAG = 4;
export const FIRST_WEAPON_LESSON_LEVEL = 10;
/** A plain mount; the swift ones cost a fortune. */
const USUAL_MOUNT_PERCENT = 60;

/** What a character of some level usually has. */
export interface Kit {
  /** Gear and bags, in the order of their slots. */
  worn: number[];
  carried: ItemCount[];
  /** The weapon skills and the riding that those need, and its pet's lessons, beyond its class's own. */
  spells: number[];
  copper: number;
}

const usualPurse = (level: number): number => 12 * (level - 1) ** 2;
const usualBagSlots = (level: number): number => 6 + 2 * Math.floor(level / 15);

function usualOutfit(owner: Owner, startsWith: Item[], bestQuality: number): Outfit {
  const { atlas, level } = owner;
  const fineSlots = FINE_ORDER.slice(0, Math.floor(level / LEVELS_PER_FINE_SLOT));
  const isUsual = (item: Item): boolean => {
    if (item.quality > bestQuality) return false;
    if (item.inventoryType === InventoryType.bag)
      return item.bagSlots <= usualBagSlots(level) + (item.class === ItemClass.quiver ? 2 : 0);
    if (item.level > level + ITEM_LEVELS_AHEAD) return false;
    if (item.quality < Quality.uncommon || bestQuality > Quality.uncommon) return true;
    return (
      fineSlots.includes(wornSlotsOf(item, false)[0]) && item.requiredLevel <= level - FINE_LEVELS_BEHIND
    );
  };
  const copies = (item: Item): Piece[] => {
    const count = item.inventoryType === InventoryType.bag ? BAG_SLOTS : wornSlotsOf(item, true).length;
    return Array.from({ length: count }, () => ({ item }));
  };
  const found = level > 1 ? obtainableItems(atlas).filter(isUsual).flatMap(copies) : [];
  const outfit = bestOutfit(owner, [], [...startsWith.map((item) => ({ item })), ...found]);
  return outfit.slice(0, InventorySlot.firstBag + Math.ceil(level / LEVELS_PER_BAG));
}

function usualSupplies(owner: Owner, weapon: Item | undefined): ItemCount[] {
  const { atlas } = owner;
  return suppliesOf(owner, weapon).flatMap(({ kind, fits, full }) => {
    // Some reagents and tools are only made or won, and on most realms potions are scarce in the shops.
    const sources = kind === 'reagent' ? [atlas.table('items')] : [soldItems(atlas), obtainableItems(atlas)];
    const fitting = sources.map((items) => items.filter(fits)).find((items) => items.length > 0) ?? [];
    const item = bestOf(fitting, (each) => gradeOf(each) - each.buyCopper / 1e7);
    return item && full > 0 ? { id: item.id, count: Math.min(full, item.maxCount || full) } : [];
  });
}

/** What its class's trainers and its talents give by its level, and what other trainers could add. */
function schooling(who: Parameters<typeof supposedOwner>[0]): { own: number[]; further: number[] } {
  const { atlas, profile, race, level } = who;
  const classId = ClassId[profile.class];
  const own = [
    ...(atlas.origin(race, classId)?.spells ?? []),
    ...atlas
      .table('lessons')
      .flatMap((lesson) => (lesson.class === classId && lesson.level <= level ? lesson.spell : [])),
    ...talentsAt(atlas, profile, level),
  ];
  const pupil = supposedOwner(who, new Set(own));
  const further = atlas.table('trainers').flatMap((trainer) =>
    lessonsFrom(pupil, trainer).flatMap(({ teaches }) => {
      const subject = subjectOf(pupil, trainer, teaches);
      return subject === 'riding' || (subject === 'weapon' && level >= FIRST_WEAPON_LESSON_LEVEL)
        ? teaches
        : [];
    }),
  );
  return { own, further: [...new Set(further)] };
}

function makeKit(atlas: Atlas, profile: Profile, race: number, level: number, bestQuality: number): Kit {
  const who = { atlas, profile, race, level };
  const { own, further } = schooling(who);
  const owner = supposedOwner(
    who,
    new Set([...own, ...further, ...comingWithSkills(atlas, race, ClassId[profile.class], further)]),
  );
  const startsWith = (atlas.origin(race, ClassId[profile.class])?.items ?? []).flatMap(
    ({ id }) => atlas.find('items', id) ?? [],
  );
  const outfit = usualOutfit(owner, startsWith, bestQuality);
  const worn = outfit.flatMap((piece) => piece?.item ?? []);
  const hasSteed = own.some((id) => mountSpeedOf(atlas.find('spells', id)) > 0);
  const mount = soldItems(atlas).find(
    (item) =>
      !hasSteed &&
      useOf(atlas, item) === 'mount' &&
      canUse(owner, item) &&
      mountSpeedOf(atlas.find('spells', item.use?.spell ?? 0)) <= USUAL_MOUNT_PERCENT,
  );
  const hearthstone = startsWith.find((item) => useOf(atlas, item) === 'hearthstone');
  const isNeeded = (id: number): boolean => {
    const spell = atlas.find('spells', id);
    const [skill, needed] = [spell && skillGrantedBy(spell), mount?.requiredSkill];
    const { class: itemClass, subclasses = 0 } = spell?.equipment ?? {};
    return (
      worn.some((item) => item.class === itemClass && (subclasses & (1 << item.subclass)) !== 0) ||
      (needed !== undefined && skill?.id === needed.id && skill.level < needed.level + POINTS_PER_STEP)
    );
  };
  return {
    worn: worn.map(({ id }) => id),
    carried: [
      ...[hearthstone, mount].flatMap((item) => (item ? { id: item.id, count: 1 } : [])),
      ...usualSupplies(owner, outfit[ranged]?.item),
      ...usualGrimoires(atlas, profile, level, own),
    ],
    spells: [...further.filter(isNeeded), ...usualPetLessons(atlas, profile, level, own)],
    copper: usualPurse(level),
  };
}

const kitsIn = remembered((_: Atlas) => remembered((_profile: Profile) => new Map<string, Kit>()));

/**
 * What a player of that spec, race and level would have: mostly common gear with some uncommon, bags, supplies,
 * a mount and a modest purse. A `bestQuality` above uncommon gives that in every slot.
 *
 * @example usualKit(atlas, profileFor('hunter'), RaceId.dwarf, 20).worn
 */
export function usualKit(
  atlas: Atlas,
  profile: Profile,
  race: number,
  level: number,
  bestQuality: number = Quality.uncommon,
): Kit {
  const kits = kitsIn(atlas)(profile);
  const key = `${race} ${level} ${bestQuality}`;
  if (!kits.has(key)) kits.set(key, makeKit(atlas, profile, race, level, bestQuality));
  return kits.get(key) as Kit;
}
