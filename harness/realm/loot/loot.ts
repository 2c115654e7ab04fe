import type { LootTable, Range } from '../../../src/atlas/content.ts';
import { ItemFlag, LootAccess } from '../../../src/protocol/constants/items.ts';
import { integerBetween } from '../../../src/runtime/random.ts';
import { holds } from '../characters/conditions.ts';
import type { Player } from '../entities/player.ts';
import { needsItem } from '../quests/needs.ts';
import { rollLoot, type Stack } from './loot-roll.ts';

/** A group's rights to a corpse. */
export interface Share {
  /** Those who were near when it died. They split its money. */
  owners: Player[];
  /** Whose turn it is, until that one has looked and left the rest to all. */
  looter: Player | undefined;
  /** Shows each owner afresh whether there is anything for it. */
  changed(): void;
}

/** What is left on a corpse, or in a chest or an item. A taken stack leaves its slot empty. */
export interface Loot {
  copper: number;
  stacks: (Stack | undefined)[];
  share?: Share;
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

export const isForEach = ({ item }: Stack): boolean => ((item.flags ?? 0) & ItemFlag.oneForEachLooter) !== 0;

/** A `LootAccess`; nothing for a stack that the character is not shown. */
export function accessTo(player: Player, { share }: Loot, stack: Stack | undefined): number | undefined {
  if (!isShownTo(player, stack)) return undefined;
  if (!share) return LootAccess.take;
  if (isForEach(stack)) return stack.takenBy?.includes(player) ? undefined : LootAccess.take;
  if (stack.claim === 'toBeRolled' || stack.claim === 'beingRolled') return LootAccess.viewOnly;
  const claim = stack.claim ?? (share.looter && isShownTo(share.looter, stack) ? share.looter : 'anybody');
  return claim === 'anybody' || claim === player ? LootAccess.take : undefined;
}

export const isEmptyFor = (player: Player, loot: Loot): boolean =>
  loot.copper === 0 && loot.stacks.every((stack) => accessTo(player, loot, stack) === undefined);

/** As on CMaNGOS, money lets every owner open a corpse. vMaNGOS keeps it for the one whose turn it is. */
export const mayLoot = (player: Player, loot: Loot): boolean =>
  !loot.share || (loot.share.owners.includes(player) && !isEmptyFor(player, loot));
