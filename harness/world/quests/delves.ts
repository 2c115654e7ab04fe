import type { Creature, QuestObjective } from '../../../src/atlas/content.ts';
import { byId } from '../../../src/atlas/import/rows.ts';
import { QuestFlag } from '../../../src/protocol/constants/quests.ts';
import { groupBy } from '../../../src/runtime/lists.ts';
import type { Dungeon } from '../dungeon/dungeon.ts';
import type { Desk, Draft } from './desk.ts';
import { TOP_QUEST_LEVEL } from './figures.ts';
import { slay } from './hunts.ts';

const DUNGEON_QUEST = 81;
/** Few enough that the way to the bosses alone meets them. */
const KILLS = 8;

/** The two quests that a town near a dungeon has for it. A party's members can pass them on. */
export function delves(desk: Desk, { name, level, players, bosses, rows }: Dungeon): Draft[] {
  const creatures = byId(rows.creatures ?? []);
  const master = creatures.get(bosses.at(-1) ?? 0) as Creature;
  const commonest = [...groupBy(rows.creatureSpawns ?? [], ({ entry }) => entry)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 2);
  const draft = (title: string, size: Draft['size'], objectives: QuestObjective[]): Draft => ({
    name: title,
    size,
    objectives,
    level: Math.min(level + 1, TOP_QUEST_LEVEL),
    type: DUNGEON_QUEST,
    players,
    flags: QuestFlag.sharable,
  });
  return [
    draft(
      desk.title('sweep', `The ${name}`),
      'hard',
      commonest.map(([entry], slot) => slay(entry, KILLS, slot)),
    ),
    draft(desk.title('named', master.name), 'heroic', [slay(master.id, 1)]),
  ];
}
