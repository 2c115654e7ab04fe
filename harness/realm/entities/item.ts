import type { Item as Template } from '../../../src/atlas/content.ts';
import { InventorySlot, OWN_SLOTS_BAG } from '../../../src/protocol/constants/items.ts';
import { ObjectType, UpdateFlag } from '../../../src/protocol/constants/objects.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { ContainerField, ItemField, PlayerField } from '../../../src/protocol/update-fields.ts';
import { Entity, type Placement } from './entity.ts';

/** A place for one stack: `bag` and `index` name it on the wire, and `holder`'s `field` has its guid. */
export interface Slot {
  readonly bag: number;
  readonly index: number;
  readonly holder: Entity;
  readonly field: number;
  item: Item | undefined;
}

export const slotsOf = (holder: Entity, bag: number, firstField: number, length: number): Slot[] =>
  Array.from({ length }, (_, index) => ({
    bag,
    index,
    holder,
    field: firstField + 2 * index,
    item: undefined,
  }));

/** Equipment, bags and the backpack, each at its own index. */
export const ownSlots = (player: Entity): Slot[] =>
  slotsOf(player, OWN_SLOTS_BAG, PlayerField.inventory, InventorySlot.firstBank);

export class Item extends Entity {
  readonly template: Template;

  constructor(owner: Entity, template: Template, count: number) {
    const { world } = owner;
    const objectType = template.bagSlots > 0 ? ObjectType.container : ObjectType.item;
    super(world, makeGuid('item', world.nextId()), objectType, template.id);
    this.template = template;
    this.count = count;
    this.setGuid(ItemField.owner, owner.guid);
    if (template.bagSlots > 0) this.set(ContainerField.slotCount, template.bagSlots);
  }

  get count(): number {
    return this.fields[ItemField.stackCount];
  }

  set count(count: number) {
    this.set(ItemField.stackCount, count);
  }

  placementFor(): Placement {
    return { updateFlags: UpdateFlag.all, all: 1 };
  }
}
