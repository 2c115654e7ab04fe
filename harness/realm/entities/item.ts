import type { Item as Template } from '../../../src/atlas/content.ts';
import { InventorySlot, ItemState, OWN_SLOTS_BAG } from '../../../src/protocol/constants/items.ts';
import { ObjectType, UpdateFlag } from '../../../src/protocol/constants/objects.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { ContainerField, ItemField, PlayerField } from '../../../src/protocol/update-fields.ts';
import type { Loot } from '../loot/loot.ts';
import { Entity, type Placement } from './entity.ts';
import type { Player } from './player.ts';

/** A place for one stack: `bag` and `index` name it on the wire, and `holder`'s `field` has its guid. */
export interface Slot {
  bag: number;
  readonly index: number;
  readonly holder: Entity;
  readonly field: number;
  item: Item | undefined;
}

/** A stack as plain data, for a store or a letter. What is left out is as it is on a new one. */
export interface Stack {
  entry: number;
  count: number;
  durability?: number;
  charges?: number;
  bound?: boolean;
  /** The permanent one. */
  enchantment?: number;
}

const slotsOf = (holder: Entity, firstField: number, length: number): Slot[] =>
  Array.from({ length }, (_, index) => ({
    bag: OWN_SLOTS_BAG,
    index,
    holder,
    field: firstField + 2 * index,
    item: undefined,
  }));

/** Equipment, bags, the backpack, the bank and its bags, each at its own index. */
export const ownSlots = (player: Entity): Slot[] =>
  slotsOf(player, PlayerField.inventory, InventorySlot.firstBuyback);

/** How many uses a new one has; 0 if they never run out. */
export const fullChargesOf = ({ use }: Template): number => use?.charges ?? (use?.consumed ? 1 : 0);

/** Of a stack in a letter, a trade or an auction. Only those of an item's first spell are shown. */
export function chargesShownOf(template: Template | undefined, stack: Stack | undefined): number {
  const charges = template?.use?.slot === 0 ? (stack?.charges ?? fullChargesOf(template)) : 0;
  return template?.use?.consumed ? -charges : charges;
}

export class Item extends Entity {
  readonly template: Template;
  /** A bag's slots. */
  readonly contents: Slot[];
  slot: Slot | undefined;
  /** What is left in one that has been opened. */
  loot: Loot | undefined;
  readonly #owner: Player;

  constructor(
    owner: Player,
    template: Template,
    { count, durability, charges, bound, enchantment = 0 }: Omit<Stack, 'entry'>,
  ) {
    const { world } = owner;
    const objectType = template.bagSlots > 0 ? ObjectType.container : ObjectType.item;
    super(world, makeGuid('item', world.nextId()), objectType, template.id);
    this.template = template;
    this.#owner = owner;
    this.contents = slotsOf(this, ContainerField.slots, template.bagSlots);
    this.count = count;
    this.setGuid(ItemField.owner, owner.guid);
    this.set(ItemField.maxDurability, template.durability ?? 0);
    this.durability = durability ?? this.maxDurability;
    this.charges = charges ?? fullChargesOf(template);
    this.enchantment = enchantment;
    if (bound) this.bind();
    if (this.isBag) this.set(ContainerField.slotCount, template.bagSlots);
  }

  get count(): number {
    return this.fields[ItemField.stackCount];
  }

  set count(count: number) {
    this.set(ItemField.stackCount, count);
    this.#owner.journal.isReviewed = false;
  }

  get maxDurability(): number {
    return this.fields[ItemField.maxDurability];
  }

  get durability(): number {
    return this.fields[ItemField.durability];
  }

  set durability(points: number) {
    this.set(ItemField.durability, Math.max(0, Math.min(points, this.maxDurability)));
  }

  get isBroken(): boolean {
    return this.maxDurability > 0 && this.durability === 0;
  }

  get charges(): number {
    return Math.abs(this.fields[ItemField.spellCharges + (this.template.use?.slot ?? 0)] | 0);
  }

  /** They are negative on the wire if the last takes the item with it. */
  set charges(uses: number) {
    const { use } = this.template;
    if (use) this.set(ItemField.spellCharges + use.slot, use.consumed ? -uses : uses);
  }

  get enchantment(): number {
    return this.fields[ItemField.enchantments];
  }

  set enchantment(id: number) {
    this.set(ItemField.enchantments, id);
  }

  get isBound(): boolean {
    return (this.fields[ItemField.flags] & ItemState.bound) !== 0;
  }

  bind(): void {
    this.setFlag(ItemField.flags, ItemState.bound, true);
  }

  get isBag(): boolean {
    return this.contents.length > 0;
  }

  get holdsItems(): boolean {
    return this.contents.some(({ item }) => item);
  }

  get stack(): Stack {
    const { template, count, durability, charges, enchantment } = this;
    return {
      entry: template.id,
      count,
      ...(durability < this.maxDurability && { durability }),
      ...(charges < fullChargesOf(template) && { charges }),
      ...(this.isBound && { bound: true }),
      ...(enchantment !== 0 && { enchantment }),
    };
  }

  override favours(viewer: Player): boolean {
    return viewer === this.#owner;
  }

  placementFor(): Placement {
    return { updateFlags: UpdateFlag.all, all: 1 };
  }
}
