import { repairCopper } from '../../../src/atlas/item-rules.ts';
import { InventorySlot } from '../../../src/protocol/constants/items.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { chance, integerBetween } from '../../../src/runtime/random.ts';
import { copperOf, gearOf, itemNamed, spend, storedItemsOf } from '../characters/inventory.ts';
import { isWorn } from '../characters/slots.ts';
import type { Creature } from '../entities/creature.ts';
import type { Item } from '../entities/item.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import { priceFor } from '../quests/standing.ts';
import type { Rules } from '../rules.ts';
import { npcFor, refuseDeal } from './dealings.ts';

/** The servers' default `DurabilityLossChance.Damage`. */
const WEAR_CHANCE = 0.005;
const DEATH_SHARE = 0.1;

export function setDurability(player: Player, item: Item, points: number): void {
  const wasBroken = item.isBroken;
  item.durability = points;
  if (item.isBroken === wasBroken || !item.slot || !isWorn(item.slot)) return;
  if (item.isBroken) player.record({ kind: 'broke', item: item.template.id });
  player.world.events.emit('gearChanged', player);
}

const carriedBy = (player: Player): Item[] => [...gearOf(player), ...storedItemsOf(player)];

/** Each item loses a share of its most, and at least a point. */
export function wearOut(player: Player, share: number, which: 'worn' | 'carried'): void {
  for (const item of which === 'worn' ? gearOf(player) : carriedBy(player)) {
    setDurability(player, item, item.durability - Math.max(1, Math.floor(item.maxDurability * share)));
  }
}

/** A blow that does damage may take a point from a slot of the equipment, drawn whether or not it is filled. */
function scuff(unit: Unit): void {
  const { random } = unit.world;
  if (!(unit instanceof Player) || !chance(random, WEAR_CHANCE)) return;
  const { item } = unit.slots[integerBetween(random, 0, InventorySlot.firstBag - 1)];
  if (item) setDurability(unit, item, item.durability - 1);
}

/** As on the servers, what it cannot pay for is passed over in silence. */
function repair(player: Player, smith: Creature, item: Item): void {
  const points = item.maxDurability - item.durability;
  if (points === 0) return;
  const listed = repairCopper(player.world.atlas, item.template, points);
  const copper = listed && priceFor(player, smith, listed);
  if (copper === undefined || copper > copperOf(player)) {
    refuseDeal(player, 'repair', copper === undefined ? 'noRate' : 'notEnoughMoney');
    return;
  }
  spend(player, copper);
  setDurability(player, item, item.maxDurability);
  player.record({ kind: 'repaired', item: item.template.id, points, copper });
}

export const durability: Rules = {
  requests: {
    CMSG_REPAIR_ITEM(player, { npc, itemGuid }) {
      const smith = npcFor(player, npc, NpcFlag.repairer);
      if (!smith) {
        refuseDeal(player, 'repair', 'noRepairer');
        return;
      }
      for (const item of itemGuid === 0 ? carriedBy(player) : [itemNamed(player, itemGuid)]) {
        if (item) repair(player, smith, item);
      }
    },
  },
  events: {
    struck({ attacker, victim, amount, helpful }) {
      if (amount === 0 || helpful || !victim.alive) return;
      scuff(attacker);
      scuff(victim);
    },
    died(unit, killer) {
      if (!(unit instanceof Player) || (killer && killer !== unit && (killer.isPlayer || killer.owner)))
        return;
      wearOut(unit, DEATH_SHARE, 'worn');
      unit.send('SMSG_DURABILITY_DAMAGE_DEATH', {});
    },
  },
};
