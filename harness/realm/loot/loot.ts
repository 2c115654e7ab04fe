import type { LootTable, Range } from '../../../src/atlas/content.ts';
import { integerBetween } from '../../../src/runtime/random.ts';
import { holds } from '../characters/conditions.ts';
import type { Player } from '../entities/player.ts';
import { needsItem } from '../quests/needs.ts';
import { rollLoot, type Stack } from './loot-roll.ts';

/** What is left on a corpse, or in a chest or an item. A taken stack leaves its slot empty. */
export interface Loot {
  copper: number;
  stacks: (Stack | undefined)[];
}

/** Rolls a table for the character who has the right to it. */
export function lootFor(player: Player, table: LootTable | undefined, copper: Range = [0, 0]): Loot {
  const { atlas, random } = player.world;
  return {
    copper: integerBetween(random, ...copper),
    stacks: rollLoot(atlas, random, table, (condition) => holds(player, condition)),
  };
}

function hasHad({ journal, world }: Player, quest: number): boolean {
  const isDone = journal.rewarded.has(quest) && !world.atlas.find('quests', quest)?.repeatable;
  return isDone || journal.log.has(quest);
}

/** A quest's drop shows only while it is needed, and an item that starts one only until that is taken. */
export function isShownTo(player: Player, stack: Stack | undefined): stack is Stack {
  if (!stack || (stack.questOnly && !needsItem(player, stack.item))) return false;
  return !stack.item.startsQuest || !hasHad(player, stack.item.startsQuest);
}

export const isEmptyFor = (player: Player, { copper, stacks }: Loot): boolean =>
  copper === 0 && !stacks.some((stack) => isShownTo(player, stack));
