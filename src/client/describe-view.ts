import { classNameOf } from '../atlas/classes.ts';
import { pointOf } from '../atlas/space.ts';
import { InventorySlot, OWN_SLOTS_BAG } from '../protocol/constants/items.ts';
import { guidToHex } from '../protocol/guid.ts';
import { PlayerField } from '../protocol/update-fields.ts';
import { carriedSlots, ownSlots, type Slot } from './inventory.ts';
import type { Witness } from './observe/witness.ts';
import { questLogOf } from './quest-log.ts';
import { classOf, lifeOf, placeNow } from './units.ts';
import type { Unit } from './world-view.ts';

/** Equipment, bags, backpack, bank, bank bags, buy-back and keyring. */
const OWN_SLOTS = (PlayerField.comboTarget - 2 - PlayerField.inventory) / 2;

const describeSlots = (slots: Slot[]): object[] =>
  slots.flatMap(({ bag, slot, item }) =>
    item ? { ...(bag !== OWN_SLOTS_BAG && { bag }), slot, entry: item.entry, count: item.count } : [],
  );

function describeUnit(witness: Witness, unit: Unit): object {
  const { entry, level, health, maxHealth } = unit;
  return {
    guid: guidToHex(unit.guid),
    entry,
    level,
    health,
    maxHealth,
    // A copy, since looking must not change what the bot does.
    position: pointOf(placeNow(witness, { ...unit })),
    auras: unit.auras.map(({ spell }) => spell),
  };
}

/** A world view as JSON, for people. */
export function describeView(witness: Witness): Record<string, unknown> {
  const { view, nowMs } = witness;
  const { self, fields, group } = view;
  return {
    map: view.map,
    self: {
      ...describeUnit(witness, self),
      class: classNameOf(classOf(view)),
      life: lifeOf(view),
      mana: self.mana,
      maxMana: self.maxMana,
      xp: fields[PlayerField.experience],
      copper: fields[PlayerField.money],
      inventory: describeSlots([
        ...ownSlots(view, 0, InventorySlot.firstBuyback),
        ...ownSlots(view, InventorySlot.firstKey, OWN_SLOTS),
      ]),
      inBags: describeSlots(carriedSlots(view).filter(({ bag }) => bag !== OWN_SLOTS_BAG)),
      spells: [...view.spells],
      cooldowns: [...view.cooldowns].flatMap(([spell, readyAtMs]) =>
        readyAtMs > nowMs
          ? { ...(spell > 0 ? { spell } : { category: -spell }), remainingMs: readyAtMs - nowMs }
          : [],
      ),
      quests: questLogOf(view),
    },
    group: group ? { leader: guidToHex(group.leader), members: group.members.map(({ name }) => name) } : null,
    attackers: [...view.attackers].map(guidToHex),
    units: [...view.units.values()]
      .filter((unit) => unit !== self)
      .map((unit) => describeUnit(witness, unit)),
    objects: [...view.objects.values()].map((object) => ({
      guid: guidToHex(object.guid),
      entry: object.entry,
      position: pointOf(object),
    })),
  };
}
