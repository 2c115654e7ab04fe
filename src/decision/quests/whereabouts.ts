import type { Atlas } from '../../atlas/atlas.ts';
import {
  type CreatureSpawn,
  chanceOfDrop,
  GameObjectType,
  type LootTable,
  type Quest,
  type Spawn,
} from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';

// The atlas read backwards: from what a quest names to where it is found.

export type Holder = 'creature' | 'gameObject';

/** Something that holds an item, and how many it yields on average. */
export interface Yield {
  kind: Holder;
  entry: number;
  chance: number;
}

/** Reference tables name each other, and bad rows can do so in a ring. */
const DEEPEST = 4;

function add<Value>(lists: Map<number, Value[]>, key: number, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function byEntry(spawns: Spawn[]): Map<number, Spawn[]> {
  const lists = new Map<number, Spawn[]>();
  for (const spawn of spawns) {
    for (const entry of [spawn.entry, ...(spawn.otherEntries ?? [])]) add(lists, entry, spawn);
  }
  return lists;
}

const spawnsByEntry = atlasIndex((atlas) => ({
  creature: byEntry(atlas.table('creatureSpawns')),
  gameObject: byEntry(atlas.table('gameObjectSpawns')),
}));

export const spawnsOf = (atlas: Atlas, kind: Holder, entry: number): (Spawn | CreatureSpawn)[] =>
  spawnsByEntry(atlas)[kind].get(entry) ?? [];

/** The items that some quest asks for or is started by. No others are indexed. */
const soughtItems = (atlas: Atlas): Set<number> =>
  new Set(
    atlas
      .table('quests')
      .flatMap(({ objectives, givers }) => [...objectives, ...givers])
      .flatMap((named) => (named.kind === 'item' ? named.id : [])),
  );

const itemIndex = atlasIndex((atlas) => {
  const sought = soughtItems(atlas);
  const known = new Map<LootTable, Map<number, number>>();
  function chancesIn(table: LootTable | undefined, depth: number): Map<number, number> {
    const chances = (table && known.get(table)) ?? new Map<number, number>();
    if (!table || known.has(table) || depth > DEEPEST) return chances;
    const count = (item: number, chance: number) =>
      chances.set(item, Math.min(1, (chances.get(item) ?? 0) + chance));
    for (const drop of table.drops) {
      if (drop.reference) {
        for (const [item, chance] of chancesIn(atlas.find('referenceLoot', drop.id), depth + 1))
          count(item, chance * chanceOfDrop(drop, table));
      } else if (sought.has(drop.id)) count(drop.id, chanceOfDrop(drop, table));
    }
    known.set(table, chances);
    return chances;
  }
  const yields = new Map<number, Yield[]>();
  for (const { id, loot } of atlas.table('creatures')) {
    for (const [item, chance] of chancesIn(atlas.find('creatureLoot', loot), 0))
      add(yields, item, { kind: 'creature', entry: id, chance });
  }
  for (const { id, loot = 0, type } of atlas.table('gameObjects')) {
    if (type !== GameObjectType.chest) continue;
    for (const [item, chance] of chancesIn(atlas.find('gameObjectLoot', loot), 0))
      add(yields, item, { kind: 'gameObject', entry: id, chance });
  }
  const sellers = new Map<number, number[]>();
  for (const { id, wares } of atlas.table('vendors')) {
    for (const { item } of wares) if (sought.has(item)) add(sellers, item, id);
  }
  return { yields, sellers };
});

export const yieldsOf = (atlas: Atlas, item: number): Yield[] => itemIndex(atlas).yields.get(item) ?? [];

export const sellersOf = (atlas: Atlas, item: number): number[] => itemIndex(atlas).sellers.get(item) ?? [];

const standIns = atlasIndex((atlas) => {
  const lists = new Map<number, number[]>();
  for (const { id, credits } of atlas.table('creatures'))
    for (const other of credits ?? []) add(lists, other, id);
  return lists;
});

/** The creatures whose death counts as this one's, itself among them. */
export const countedAs = (atlas: Atlas, entry: number): number[] => [
  entry,
  ...(standIns(atlas).get(entry) ?? []),
];

const foci = atlasIndex((atlas) => {
  const lists = new Map<number, number[]>();
  for (const { id, type, data } of atlas.table('gameObjects'))
    if (type === GameObjectType.spellFocus) add(lists, data[0], id);
  return lists;
});

export const objectsWithFocus = (atlas: Atlas, focus: number): number[] => foci(atlas).get(focus) ?? [];

const sequels = atlasIndex((atlas) => {
  const lists = new Map<number, number[]>();
  for (const { id, after } of atlas.table('quests'))
    for (const earlier of new Set(after?.flat())) if (earlier > 0) add(lists, earlier, id);
  return lists;
});

/** The quests that wait for this one to be handed in. */
export const sequelsOf = (atlas: Atlas, quest: number): number[] => sequels(atlas).get(quest) ?? [];

const offers = atlasIndex((atlas) => {
  const lists = { creature: new Map<number, number[]>(), gameObject: new Map(), item: new Map() };
  for (const { id, givers, enders, instant } of atlas.table('quests'))
    for (const contact of instant ? enders : givers) add(lists[contact.kind], contact.id, id);
  return lists;
});

/** The quests that begin with this creature, object or item. */
export const offersOf = (atlas: Atlas, kind: Holder | 'item', entry: number): number[] =>
  offers(atlas)[kind].get(entry) ?? [];

const namings = atlasIndex((atlas) => {
  const lists = new Map<number, Quest[]>();
  for (const quest of atlas.table('quests')) {
    const asked = [...quest.objectives, ...quest.givers].flatMap((named) =>
      named.kind === 'item' ? named : [],
    );
    for (const item of [...asked, quest.givenItem, ...(quest.sourceItems ?? [])])
      if (item) add(lists, item.id, quest);
  }
  return lists;
});

/** The quests that give an item, ask for it or are started by it. */
export const questsNaming = (atlas: Atlas, item: number): Quest[] => namings(atlas).get(item) ?? [];
