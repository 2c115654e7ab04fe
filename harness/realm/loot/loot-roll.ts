import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Condition, Drop, Item, LootTable } from '../../../src/atlas/content.ts';
import { between, chance, integerBetween, pick, type Random } from '../../../src/runtime/random.ts';
import type { Player } from '../entities/player.ts';

const MAX_LOOT_SLOTS = 16;
/** An imported table may refer to itself. */
const MAX_REFERENCE_DEPTH = 4;

export interface Stack {
  item: Item;
  count: number;
  /** Shown only to those whose quests need it. */
  questOnly?: boolean;
  /** In a group: whose it is, if not the member's whose turn it was. */
  claim?: 'toBeRolled' | 'beingRolled' | 'anybody' | Player;
  /** Of an item that each member may take a copy of. */
  takenBy?: Player[];
}

/** One roll decides among a group's drops with a chance; if it passes them all, the rest share equally. */
function pickFromGroup(random: Random, group: Drop[]): Drop | undefined {
  let roll = between(random, 0, 100);
  for (const drop of group) {
    roll -= drop.percent;
    if (roll < 0) return drop;
  }
  const equals = group.filter((drop) => drop.percent === 0);
  return equals.length > 0 ? pick(random, equals) : undefined;
}

function fallenDrops(random: Random, drops: Drop[]): Drop[] {
  const fallen = drops.filter((drop) => drop.group === 0 && chance(random, drop.percent / 100));
  for (const group of new Set(drops.map((drop) => drop.group))) {
    const members = group === 0 ? [] : drops.filter((drop) => drop.group === group);
    const drop = members.length > 0 && pickFromGroup(random, members);
    if (drop) fallen.push(drop);
  }
  return fallen;
}

export function rollLoot(
  atlas: Atlas,
  random: Random,
  table: LootTable | undefined,
  holds: (condition: Condition) => boolean,
): Stack[] {
  const stacks: Stack[] = [];
  const roll = (drops: Drop[], depth: number): void => {
    for (const { id, reference, count, questOnly, condition } of fallenDrops(random, drops)) {
      if (condition && !holds(condition)) continue;
      if (reference) {
        const inner = depth < MAX_REFERENCE_DEPTH ? atlas.find('referenceLoot', id) : undefined;
        for (let i = 0; inner && i < count[1]; i++) roll(inner.drops, depth + 1);
        continue;
      }
      const item = atlas.find('items', id);
      if (item && stacks.length < MAX_LOOT_SLOTS) {
        stacks.push({ item, count: Math.min(item.stackSize, integerBetween(random, ...count)), questOnly });
      }
    }
  };
  if (table) roll(table.drops, 0);
  return stacks;
}
