import type { Atlas } from '../../atlas/atlas.ts';
import {
  type CreatureSpawn,
  chanceOfDrop,
  entriesOf,
  GameObjectType,
  type LootTable,
  type Quest,
  type Spawn,
} from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { listsOf } from '../../runtime/lists.ts';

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

export const byEntry = (spawns: Spawn[]): Map<number, Spawn[]> =>
  listsOf((add) => {
    for (const spawn of spawns) for (const entry of entriesOf(spawn)) add(entry, spawn);
  });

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
  const yields = listsOf<number, Yield>((add) => {
    for (const { id, loot } of atlas.table('creatures')) {
      for (const [item, chance] of chancesIn(atlas.find('creatureLoot', loot), 0))
        add(item, { kind: 'creature', entry: id, chance });
    }
    for (const { id, loot = 0, type } of atlas.table('gameObjects')) {
      if (type !== GameObjectType.chest) continue;
      for (const [item, chance] of chancesIn(atlas.find('gameObjectLoot', loot), 0))
        add(item, { kind: 'gameObject', entry: id, chance });
    }
  });
  const sellers = listsOf<number, number>((add) => {
    for (const { id, wares } of atlas.table('vendors'))
      for (const { item } of wares) if (sought.has(item)) add(item, id);
  });
  return { yields, sellers };
});

export const yieldsOf = (atlas: Atlas, item: number): Yield[] => itemIndex(atlas).yields.get(item) ?? [];

export const sellersOf = (atlas: Atlas, item: number): number[] => itemIndex(atlas).sellers.get(item) ?? [];

const standIns = atlasIndex((atlas) =>
  listsOf<number, number>((add) => {
    for (const { id, credits } of atlas.table('creatures')) for (const other of credits ?? []) add(other, id);
  }),
);

/** The creatures whose death counts as this one's, itself among them. */
export const countedAs = (atlas: Atlas, entry: number): number[] => [
  entry,
  ...(standIns(atlas).get(entry) ?? []),
];

const foci = atlasIndex((atlas) =>
  listsOf<number, number>((add) => {
    for (const { id, type, data } of atlas.table('gameObjects'))
      if (type === GameObjectType.spellFocus) add(data[0], id);
  }),
);

export const objectsWithFocus = (atlas: Atlas, focus: number): number[] => foci(atlas).get(focus) ?? [];

const sequels = atlasIndex((atlas) =>
  listsOf<number, number>((add) => {
    for (const { id, after } of atlas.table('quests'))
      for (const earlier of new Set(after?.flat())) if (earlier > 0) add(earlier, id);
  }),
);

/** The quests that wait for this one to be handed in. */
export const sequelsOf = (atlas: Atlas, quest: number): number[] => sequels(atlas).get(quest) ?? [];

const offers = atlasIndex((atlas) => {
  const offersBy = (holder: Holder) =>
    listsOf<number, number>((add) => {
      for (const { id, givers, enders, instant } of atlas.table('quests'))
        for (const contact of instant ? enders : givers) if (contact.kind === holder) add(contact.id, id);
    });
  return { creature: offersBy('creature'), gameObject: offersBy('gameObject') };
});

/** The quests that begin with this creature or object. */
export const offersOf = (atlas: Atlas, kind: Holder, entry: number): number[] =>
  offers(atlas)[kind].get(entry) ?? [];

const namings = atlasIndex((atlas) =>
  listsOf<number, Quest>((add) => {
    for (const quest of atlas.table('quests')) {
      const asked = [...quest.objectives, ...quest.givers].flatMap((named) =>
        named.kind === 'item' ? named : [],
      );
      for (const item of [...asked, quest.givenItem, ...(quest.sourceItems ?? [])])
        if (item) add(item.id, quest);
    }
  }),
);

/** The quests that give an item, ask for it or are started by it. */
export const questsNaming = (atlas: Atlas, item: number): Quest[] => namings(atlas).get(item) ?? [];
