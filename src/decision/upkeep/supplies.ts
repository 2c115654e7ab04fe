import { ClassId } from '../../atlas/classes.ts';
import { type Item, ItemClass } from '../../atlas/content.ts';
import { isConjured } from '../../atlas/item-rules.ts';
import { Effect, hasAttribute, SpellAttribute } from '../../atlas/spells.ts';
import { remembered } from '../../runtime/remembered.ts';
import { isShard, type Use, useOf } from './goods.ts';
import { ammunitionOf, livesByShooting } from './outfit.ts';
import { canUse, type Owner, spellsInUse } from './owner.ts';

/** Shards do not stack, so any more than this are thrown away. */
export const MOST_SHARDS = 12;
const REAGENT_CASTS = 10;
/** For a spell with such a cooldown, two casts are a full stock. */
const RARE_CAST_MS = 1_800_000;

/** Something that a character uses up, or has to have with it. */
export interface Supply {
  kind: Exclude<Use, 'hearthstone' | 'mount'> | 'ammunition' | 'reagent' | 'petFood';
  fits(item: Item): boolean;
  /** How many it likes to set out with, and how many it buys even when money is short. */
  full: number;
  ration: number;
  /** How far it would walk for more, once it has all but run out. */
  yards: number;
}

function refreshments(owner: Owner): Supply[] {
  const { atlas, level, profile, race } = owner;
  const hasMana = (atlas.origin(race, ClassId[profile.class])?.levels[0].mana ?? 0) > 0;
  const conjured = spellsInUse(owner)
    .flatMap(({ effects }) => effects.filter(({ kind }) => kind === Effect.createItem))
    .flatMap(({ item }) => atlas.find('items', item) ?? [])
    .map((item) => useOf(atlas, item));
  const supply = (kind: Supply['kind'] & Use, full: number, ration: number, yards: number): Supply => ({
    kind,
    fits: (item) => useOf(atlas, item) === kind && canUse(owner, item),
    ...(conjured.includes(kind) ? { full: 0, ration: 0, yards: 0 } : { full, ration, yards }),
  });
  const meals = level < 10 ? 20 : level < 30 ? 40 : 60;
  return [
    ...(hasMana ? [supply('drink', meals, 5, 1000), supply('manaPotion', 2, 0, 0)] : []),
    hasMana ? supply('food', 20, 5, 300) : supply('food', meals, 5, 1000),
    supply('healingPotion', 3, 0, 0),
    supply('bandage', 0, 0, 0),
  ];
}

function ammunition(owner: Owner, weapon: Item | undefined): Supply[] {
  const subclass = ammunitionOf(weapon);
  if (subclass === undefined) return [];
  const isMainstay = livesByShooting(owner.profile);
  if (!isMainstay && !spellsInUse(owner).some((spell) => hasAttribute(spell, SpellAttribute.ranged)))
    return [];
  return [
    {
      kind: 'ammunition',
      fits: (item) =>
        item.class === ItemClass.ammunition && item.subclass === subclass && canUse(owner, item),
      ...(isMainstay
        ? { full: 200 * Math.min(6 + Math.floor(owner.level / 5), 14), ration: 600, yards: 6000 }
        : { full: 200, ration: 0, yards: 0 }),
    },
  ];
}

function reagents(owner: Owner): Supply[] {
  const counts = new Map<number, { full: number; ration: number }>();
  for (const spell of spellsInUse(owner)) {
    const isRare = Math.max(spell.cooldownMs, spell.categoryCooldownMs) >= RARE_CAST_MS;
    for (const { id, count } of spell.reagents ?? [])
      counts.set(
        id,
        isRare ? { full: 2 * count, ration: 0 } : { full: count * REAGENT_CASTS, ration: 2 * count },
      );
    for (const id of spell.tools ?? []) counts.set(id, { full: 1, ration: 1 });
  }
  return [...counts].flatMap(([id, { full, ration }]): Supply[] => {
    const item = owner.atlas.find('items', id);
    if (!item || isConjured(item)) return [];
    const most = isShard(owner.atlas, item) ? MOST_SHARDS / 2 : item.stackSize;
    return [
      { kind: 'reagent', fits: (other) => other === item, full: Math.min(full, most), ration, yards: 600 },
    ];
  });
}

const staplesOf = remembered((owner: Owner) => [...reagents(owner), ...refreshments(owner)]);

/** What a character with this ranged weapon keeps in stock, the most needed first. */
export const suppliesOf = (owner: Owner, rangedWeapon: Item | undefined): Supply[] => [
  ...ammunition(owner, rangedWeapon),
  ...staplesOf(owner),
];

/** Of two things that fill one need, the higher is the stronger. */
export const gradeOf = ({ requiredLevel, level }: Item): number => 100 * Math.max(requiredLevel, 1) + level;
