import { type Attributes, type Item, ItemClass } from '../../../src/atlas/content.ts';
import { aurasOf } from '../../../src/atlas/spells.ts';
import { EquipmentSlot, InventorySlot } from '../../../src/protocol/constants/items.ts';
import { ammunitionFor } from '../combat/ammunition.ts';
import type { Hand } from '../combat/blows.ts';
import type { Weapon } from '../combat/weapons.ts';
import type { Player } from '../entities/player.ts';
import { ATTRIBUTES } from './attributes.ts';
import { itemsIn, wornIn } from './inventory.ts';

/** Their places in `Resistances`. */
const MAGIC_SCHOOLS = [0, 1, 2, 3, 4, 5];
const SHIELD = 6;

/** What a character's unbroken equipment and bags add up to. */
export interface Gear {
  items: Item[];
  /** The spells that they and their enchantments give, once for each. */
  spells: number[];
  attributes: Partial<Attributes>;
  health: number;
  mana: number;
  /** By school: armour comes first. */
  resistances: number[];
  shield?: Item;
  weapons: Partial<Record<Hand, Weapon>>;
}

export const resistancesOf = (armor: number, resistances: Item['resistances']): number[] => [
  armor,
  ...MAGIC_SCHOOLS.map((school) => resistances?.[school] ?? 0),
];

function weaponIn(player: Player, hand: Hand): Weapon | undefined {
  const item = wornIn(player, EquipmentSlot[hand])?.template;
  if (item?.class !== ItemClass.weapon || item.swingMs === 0) return undefined;
  // Ammunition lists what it adds to each second.
  const [low, high] = (hand === 'ranged' && ammunitionFor(player, item)?.damage) || [0, 0];
  const added = ((low + high) / 2) * (item.swingMs / 1000);
  return { item, swingMs: item.swingMs, damage: [item.damage[0] + added, item.damage[1] + added] };
}

export function sumOfGear(player: Player): Gear {
  const worn = itemsIn(player.slots.slice(0, InventorySlot.firstBackpack)).filter(
    ({ isBroken }) => !isBroken,
  );
  const items = worn.map(({ template }) => template);
  const sum = (of: (item: Item) => number | undefined): number =>
    items.reduce((total, item) => total + (of(item) ?? 0), 0);
  return {
    items,
    spells: worn.flatMap(({ template, enchantment }) => [
      ...(template.equipSpells ?? []),
      ...aurasOf(player.world.atlas.find('enchantments', enchantment)),
    ]),
    attributes: Object.fromEntries(
      ATTRIBUTES.map((name) => [name, sum(({ attributes }) => attributes[name])]),
    ),
    health: sum(({ health }) => health),
    mana: sum(({ mana }) => mana),
    resistances: [
      sum(({ armor }) => armor),
      ...MAGIC_SCHOOLS.map((school) => sum(({ resistances }) => resistances?.[school])),
    ],
    shield: items.find((item) => item.class === ItemClass.armor && item.subclass === SHIELD),
    weapons: {
      mainHand: weaponIn(player, 'mainHand'),
      offHand: weaponIn(player, 'offHand'),
      ranged: weaponIn(player, 'ranged'),
    },
  };
}
