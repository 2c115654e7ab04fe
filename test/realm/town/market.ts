import { ClassId } from '../../../src/atlas/classes.ts';
import { GameObjectType, ItemClass } from '../../../src/atlas/content.ts';
import { BagFamily, InventoryType } from '../../../src/atlas/item-rules.ts';
import { InventoryError, OWN_SLOTS_BAG } from '../../../src/protocol/constants/items.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { guidFromWords, makeGuid } from '../../../src/protocol/guid.ts';
import { ContainerField, PlayerField } from '../../../src/protocol/update-fields.ts';
import { Beast, item, openArena } from '../arena.ts';

const weapon = { class: ItemClass.weapon, subclass: 7, damage: [5, 5], swingMs: 2000, durability: 50 };
const armor = { class: ItemClass.armor, subclass: 1, inventoryType: 1 };
const bag = { class: ItemClass.container, inventoryType: InventoryType.bag };
const quiver = { ...bag, class: ItemClass.quiver, subclass: 2, bagSlots: 2 };
const use = { spell: 1243, slot: 0, consumed: true, cooldownMs: 0, category: 0, categoryCooldownMs: 0 };

const TRAITS = {
  sword: { ...weapon, inventoryType: InventoryType.oneHand, sellCopper: 500 },
  greatsword: { ...weapon, inventoryType: InventoryType.twoHand },
  leftBlade: { ...weapon, inventoryType: InventoryType.offHand },
  hood: { ...armor, armor: 40, durability: 40, binds: 'onEquip' },
  helm: { ...armor, subclass: 4 },
  crown: { ...armor, requiredLevel: 50 },
  mitre: { ...armor, classes: 1 << (ClassId.priest - 1) },
  pouch: { ...bag, bagSlots: 2, sellCopper: 1 },
  sack: { ...bag, bagSlots: 4 },
  quiver,
  arrow: { class: ItemClass.ammunition, stackSize: 200, bagFamily: BagFamily.arrows },
  bun: { stackSize: 20, lot: 5, buyCopper: 25, sellCopper: 1 },
  tonic: { stackSize: 5, buyCopper: 10 },
  keepsake: { maxCount: 1, binds: 'onPickup', buyCopper: 1 },
  mirage: { flags: 0x2 },
  wand: { use: { ...use, charges: 2 }, sellCopper: 100 },
  lamp: { use: { ...use, consumed: false, charges: 1 } },
};

/** Items whose figures the tests can count on. */
export const Goods = Object.fromEntries(Object.keys(TRAITS).map((name, index) => [name, 71_000 + index]));
export const CLERK = 5;
const MAILBOX = 6;

function addMarket({ content }) {
  const { vendor, repairer, trainer, banker, innkeeper } = NpcFlag;
  const model = content.creatures.find(({ id }) => id === Beast.dummy);
  content.items.push(...Object.entries(TRAITS).map(([name, traits]) => item({ id: Goods[name], ...traits })));
  content.creatures.push({ ...model, id: CLERK, npcFlags: vendor | repairer | trainer | banker | innkeeper });
  content.vendors.push({
    id: CLERK,
    wares: [
      { item: Goods.bun },
      { item: Goods.tonic, stock: 2, restockSeconds: 10 },
      { item: Goods.keepsake },
      { item: Goods.sack, condition: { kind: 'level', range: [50, 60] } },
    ],
  });
  content.trainers.push({
    ...content.trainers.find((each) => each.kind === 'class' && each.class === ClassId.warrior),
    id: CLERK,
  });
  content.realm.repair = { byLevel: [[], Array(29).fill(3)], byQuality: [0.6, 0.8] };
  content.realm.bankSlotCopper = [1000];
  content.gameObjects.push({
    id: MAILBOX,
    name: 'Box',
    displayId: 1,
    type: GameObjectType.mailbox,
    data: [],
  });
  for (const origin of content.origins) origin.starts = content.origins[0].starts.slice(0, 1);
  content.gameObjectSpawns = [
    { ...content.origins[0].starts[0], id: 1, entry: MAILBOX, respawnSeconds: [0, 0] },
  ];
}

export const mailbox = makeGuid('gameObject', 1, MAILBOX);
export const own = (slot) => ({ bag: OWN_SLOTS_BAG, slot });

/** A warrior with empty bags, at a mailbox, before a clerk who gives every service. */
export async function openMarket({ className = 'warrior', alter = (_world) => {}, ...options } = {}) {
  const arena = await openArena({
    ...options,
    alter(world) {
      addMarket(world);
      alter(world);
    },
  });
  const alda = arena.join(className);
  const npc = arena.spawn(CLERK, arena.ahead(alda, 2));
  arena.stage.emptyBags('Alda');
  arena.run(50);
  const slotOf = (entry) => arena.book().inventory.findLast((held) => held.entry === entry);
  const errorIn = (heard) => {
    const error = heard.find(({ name }) => name === 'SMSG_INVENTORY_CHANGE_FAILURE')?.error;
    return Object.keys(InventoryError).find((name) => InventoryError[name] === error);
  };
  return {
    arena,
    stage: arena.stage,
    alda,
    npc,
    slotOf,
    give(entry, count = 1) {
      arena.stage.give('Alda', entry, count);
      arena.run(50);
      return slotOf(entry);
    },
    /** As the client sees it. */
    guidAt({ bag, slot }) {
      const guidIn = (field, holder?) =>
        guidFromWords(alda.field(field, holder), alda.field(field + 1, holder));
      if (bag === OWN_SLOTS_BAG) return guidIn(PlayerField.inventory + 2 * slot);
      return guidIn(ContainerField.slots + 2 * slot, guidIn(PlayerField.inventory + 2 * bag));
    },
    /** Sends, and gives the name of the `InventoryError` that came back, if any. */
    attempt: (name, message) => errorIn(alda.ask(name, message)),
    swap: (from, to) => errorIn(alda.ask('CMSG_SWAP_ITEM', { ...from, toBag: to.bag, toSlot: to.slot })),
    use: (held) =>
      alda.ask('CMSG_USE_ITEM', {
        ...held,
        spellIndex: 0,
        targets: { flags: TargetFlag.unit, unit: alda.guid },
      }),
    refusals: () => arena.deeds('dealRefused').map(({ reason }) => reason),
  };
}
