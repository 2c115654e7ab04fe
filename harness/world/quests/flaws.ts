import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { GossipOption, Quest } from '../../../src/atlas/content.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { placeFromLast, STRAY_ITEM } from './ids.ts';

/** The atlas shows these. */
export const PLAIN_FLAWS = ['noSpawn', 'noEnder', 'noDrop'] as const;
/** These show only in play: the atlas has the quest as it should be. */
export const HIDDEN_FLAWS = ['barrenObject', 'lostCredit', 'absentEnder'] as const;
/** They have the last ids of each zone's quests, from the end. */
export const FLAWS = [...PLAIN_FLAWS, ...HIDDEN_FLAWS];
export type Flaw = (typeof FLAWS)[number];

/** How a quest of a generated world is broken on purpose; nothing if it is sound. No table of the atlas says so. */
export const flawOf = (quest: number): Flaw | undefined => FLAWS[placeFromLast(quest) ?? -1];

/**
 * The world as its server has it, which is what the embedded realm runs and the export writes. Bots are given the
 * atlas itself, and so meet the hidden flaws as they would a real realm's broken scripts.
 */
export const asPlayed = remembered((atlas: Atlas): Atlas => {
  if (atlas.table('realm').emulator) return atlas;
  const broken = atlas.table('quests').filter(({ id }) => flawOf(id));
  if (broken.length === 0) return atlas;
  const idsOf = (flaw: Flaw, ids: (quest: Quest) => number[]): Set<number | undefined> =>
    new Set(broken.filter(({ id }) => flawOf(id) === flaw).flatMap(ids));
  const unyielded = idsOf('barrenObject', ({ objectives }) =>
    objectives.flatMap((each) => (each.kind === 'item' ? [each.id] : [])),
  );
  const uncredited = idsOf('lostCredit', ({ id }) => [id]);
  const absent = idsOf('absentEnder', ({ enders }) => enders.map(({ id }) => id));
  const unscripted = ({ completes: _, scripted: __, ...option }: GossipOption): GossipOption => option;
  return atlas.altered({
    content: {
      gameObjectLoot: atlas.table('gameObjectLoot').map(({ id, drops }) => ({
        id,
        drops: drops.map((drop) => (unyielded.has(drop.id) ? { ...drop, id: STRAY_ITEM } : drop)),
      })),
      gossipMenus: atlas.table('gossipMenus').map(({ id, options }) => ({
        id,
        options: options.map((option) => (uncredited.has(option.completes) ? unscripted(option) : option)),
      })),
      quests: atlas
        .table('quests')
        .map((quest) => (uncredited.has(quest.id) ? { ...quest, objectives: [{ kind: 'event' }] } : quest)),
      creatureSpawns: atlas.table('creatureSpawns').filter(({ entry }) => !absent.has(entry)),
    },
  });
});
