import { expect } from 'vitest';
import { ItemClass } from '../../../src/atlas/content.ts';
import { fitsIn, holdsAnything, InventoryType } from '../../../src/atlas/item-rules.ts';
import { carriedSlots } from '../../../src/client/inventory.ts';
import { EquipmentSlot, InventorySlot, ItemState } from '../../../src/protocol/constants/items.ts';
import { ItemField, UnitField } from '../../../src/protocol/update-fields.ts';
import { fieldOf, guidIn, own, receive, refusalOf, stackOf, swapOf } from '../suite/shopper.ts';

const [CLOTH, MAIL, TWO_HANDED_SWORD] = [1, 3, 8];
const HANDS = 10;
const { firstBag } = InventorySlot;

const stackable = (scout) =>
  scout.row(
    'items',
    'item that stacks',
    (item) => item.stackSize >= 10 && !item.maxCount && !item.bagFamily && !item.use,
  );
const armour = (scout, subclass, test) =>
  scout.row(
    'items',
    'such armour',
    (item) => item.class === ItemClass.armor && item.subclass === subclass && test(item),
  );

export const equipment = {
  async 'gear binds and gives its armour when it is put on, and is refused by level, skill and slot'(scene) {
    const { scout, join, until } = scene;
    const gloves = armour(
      scout,
      CLOTH,
      (item) => item.inventoryType === HANDS && item.binds === 'onEquip' && !item.attributes.agility,
    );
    const grand = armour(scout, CLOTH, (item) => item.requiredLevel > gloves.requiredLevel);
    const mail = armour(scout, MAIL, (item) => item.requiredLevel <= 1);
    const mage = await join('mage', { level: gloves.requiredLevel });
    const equip = async (item) => refusalOf(mage, 'CMSG_AUTOEQUIP_ITEM', await receive(scene, mage, item));
    // CMaNGOS finds no slot for what a character's level bars.
    expect(['levelTooLow', 'notEquippable']).toContain(await equip(grand));
    expect(await equip(mail)).toBe('noProficiency');
    const held = await receive(scene, mage, gloves);
    expect(await refusalOf(mage, 'CMSG_SWAP_ITEM', swapOf(held, own(EquipmentSlot.head)))).toBe(
      'notEquippable',
    );
    const armor = mage.view.fields[UnitField.armor] + gloves.armor;
    expect(fieldOf(mage, held.guid, ItemField.flags) & ItemState.bound).toBe(0);
    mage.send('CMSG_AUTOEQUIP_ITEM', held);
    await until('the armour', () => mage.view.fields[UnitField.armor] === armor);
    expect(guidIn(mage, EquipmentSlot.hands)).toBe(held.guid);
    await until('the binding', () => fieldOf(mage, held.guid, ItemField.flags) & ItemState.bound);
  },

  async 'a two-hander puts the shield in the bags, and keeps it off'(scene) {
    const { scout, join, until } = scene;
    const sword = scout.row(
      'items',
      'two-handed sword',
      (item) =>
        item.class === ItemClass.weapon && item.subclass === TWO_HANDED_SWORD && item.requiredLevel <= 1,
    );
    const warrior = await join('warrior', { spells: [{ id: 202 }] });
    const shield = await receive(
      scene,
      warrior,
      scout.row(
        'items',
        'shield',
        (item) => item.inventoryType === InventoryType.shield && item.requiredLevel <= 1,
      ),
    );
    warrior.send('CMSG_AUTOEQUIP_ITEM', shield);
    await until('the shield', () => guidIn(warrior, EquipmentSlot.offHand) === shield.guid);
    warrior.send('CMSG_AUTOEQUIP_ITEM', await receive(scene, warrior, sword));
    const stored = await until('the shield to come off', () =>
      carriedSlots(warrior.view).find(({ guid }) => guid === shield.guid),
    );
    expect(await refusalOf(warrior, 'CMSG_SWAP_ITEM', swapOf(stored, own(EquipmentSlot.offHand)))).toBe(
      'twoHanderWorn',
    );
  },

  async 'stacks split and merge, and a bag with things in it moves to another bag slot but not to the backpack'(
    scene,
  ) {
    const { scout, join, until } = scene;
    const bag = scout.row(
      'items',
      'bag',
      (item) => holdsAnything(item) && item.requiredLevel <= 1 && !item.maxCount,
    );
    const goods = stackable(scout);
    const owner = await join('warrior');
    const worn = await receive(scene, owner, bag);
    owner.send('CMSG_AUTOEQUIP_ITEM', worn);
    await until('the bag', () => guidIn(owner, firstBag) === worn.guid);
    const stack = await receive(scene, owner, goods, 9);
    const inBag = { bag: firstBag, slot: 2 };
    const split = (count) => ({ ...swapOf(stack, inBag), count });
    expect(await refusalOf(owner, 'CMSG_SPLIT_ITEM', split(10))).toBe('splitTooMany');
    owner.send('CMSG_SPLIT_ITEM', split(4));
    await until('the part', () => stackOf(owner, goods.id).item.count === 4);
    owner.send('CMSG_SWAP_ITEM', swapOf(stack, inBag));
    await until('the whole', () => stackOf(owner, goods.id).item.count === 9);
    expect(await refusalOf(owner, 'CMSG_SWAP_ITEM', swapOf(own(firstBag), stack))).toBe('bagNotEmpty');
    owner.send('CMSG_SWAP_ITEM', swapOf(own(firstBag), own(firstBag + 2)));
    await until('the bag to move', () => stackOf(owner, goods.id)?.bag === firstBag + 2);
  },

  async 'a quiver takes ammunition before the backpack does, and nothing else; only one is worn'(scene) {
    const { scout, join, until } = scene;
    const quiver = scout.row(
      'items',
      'quiver',
      (item) => item.class === ItemClass.quiver && item.subclass === 2 && item.requiredLevel <= 1,
    );
    const arrows = scout.row(
      'items',
      'arrows',
      (item) => item.class === ItemClass.ammunition && fitsIn(item, quiver),
    );
    const owner = await join('warrior');
    owner.send('CMSG_AUTOEQUIP_ITEM', await receive(scene, owner, quiver));
    await until('the quiver', () => guidIn(owner, firstBag));
    expect(await receive(scene, owner, arrows, 20)).toMatchObject({ bag: firstBag, slot: 0 });
    const other = await receive(scene, owner, stackable(scout));
    // The servers have two codes with one meaning.
    expect([15, 'wrongBag']).toContain(
      await refusalOf(owner, 'CMSG_SWAP_ITEM', swapOf(other, { bag: firstBag, slot: 1 })),
    );
    expect(await refusalOf(owner, 'CMSG_AUTOEQUIP_ITEM', await receive(scene, owner, quiver))).toBe(
      'oneQuiverOnly',
    );
  },
};
