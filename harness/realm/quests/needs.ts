import type { Atlas } from '../../../src/atlas/atlas.ts';
import { type GameObject, GameObjectType, type Item } from '../../../src/atlas/content.ts';
import { questBar } from '../../../src/atlas/quest-rules.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { sheetOf } from '../characters/conditions.ts';
import { countOf } from '../characters/inventory.ts';
import type { Player } from '../entities/player.ts';
import { businessOf } from './contacts.ts';

/** By type, the place in an object's `data` of the quest that it is there for. */
const QUEST_AT: Partial<Record<number, number>> = {
  [GameObjectType.chest]: 8,
  [GameObjectType.scenery]: 5,
  [GameObjectType.spellFocus]: 4,
  [GameObjectType.usable]: 1,
};

export const questOfObject = ({ type, data }: GameObject): number => data[QUEST_AT[type] ?? -1] ?? 0;

/** Whether a quest still needs more of an item, to hand in or to make something of. */
export function needsItem(player: Player, { id, maxCount, stackSize }: Item): boolean {
  const lacks = (count: number): boolean => countOf(player, id, true) < count;
  return player.journal.unfinished.some(
    ({ quest: { objectives, sourceItems = [] } }) =>
      objectives.some((goal) => goal.kind === 'item' && goal.id === id && lacks(goal.count)) ||
      sourceItems.some((source) => source.id === id && lacks(Math.max(maxCount, source.count || stackSize))),
  );
}

function questDropsOf(atlas: Atlas, { loot = 0 }: GameObject): Item[] {
  const drops = atlas.find('gameObjectLoot', loot)?.drops ?? [];
  return drops
    .flatMap((drop) => (drop.reference ? (atlas.find('referenceLoot', drop.id)?.drops ?? []) : drop))
    .flatMap(({ id, questOnly }) => (questOnly && atlas.find('items', id)) || []);
}

/** By the id of each object that some quest has to do with, what it holds for quests. */
export const questObjects = remembered((atlas: Atlas) => {
  const objects = new Map<number, Item[]>();
  for (const { objectives, givers, enders } of atlas.table('quests')) {
    for (const part of [...objectives, ...givers, ...enders])
      if (part.kind === 'gameObject') objects.set(part.id, []);
  }
  for (const object of atlas.table('gameObjects')) {
    const drops = questDropsOf(atlas, object);
    if (drops.length > 0 || questOfObject(object) > 0) objects.set(object.id, drops);
  }
  return objects;
});

function hasBusinessWith(player: Player, id: number): boolean {
  const { atlas } = player.world;
  const { gives, takes } = businessOf(atlas, { kind: 'gameObject', id });
  return (
    gives.some((quest) => !questBar(atlas, quest, sheetOf(player))) ||
    takes.some((quest) => (player.journal.log.get(quest.id)?.state ?? 'failed') !== 'failed')
  );
}

/** Whether a character's quests make an object stand out to it. */
export function needsObject(player: Player, object: GameObject): boolean {
  const { journal, world } = player;
  const drops = questObjects(world.atlas).get(object.id);
  if (!drops) return false;
  const isTarget = journal.unfinished.some(({ quest, counters }) =>
    quest.objectives.some(
      (goal) => goal.kind === 'gameObject' && goal.id === object.id && counters[goal.slot] < goal.count,
    ),
  );
  if (isTarget || journal.isWorkingOn(questOfObject(object))) return true;
  return object.type === GameObjectType.questGiver
    ? hasBusinessWith(player, object.id)
    : drops.some((item) => needsItem(player, item));
}
