import type { Content } from '../../../src/atlas/content.ts';
import type { Dungeon } from '../dungeon/dungeon.ts';
import { gateZonesFor } from '../dungeon/gates.ts';
import type { Zone } from '../zones.ts';
import { KNEELING_LOCK, TOOL_SPELLS } from './chores.ts';
import { Desk } from './desk.ts';
import { ESCORTED } from './escorts.ts';
import { STRAY_ITEM } from './ids.ts';
import { Library, questItem } from './library.ts';
import { publishZone } from './zone-quests.ts';

/** The world with every zone's quests, and all who and that take part in them. */
export function withQuests(content: Content, zones: Zone[], worldSeed: number, dungeons: Dungeon[]): Content {
  const library = new Library(content, worldSeed);
  const { added } = library;
  added.spells.push(...Object.values(TOOL_SPELLS));
  added.locks.push(KNEELING_LOCK);
  added.factionTemplates.push(ESCORTED);
  added.items.push(questItem(STRAY_ITEM, 'Thing that nobody wants'));
  for (const zone of zones) {
    const near = dungeons.filter(({ level }) => gateZonesFor(level, zones).includes(zone));
    publishZone(new Desk(zone, library), zones, near);
  }
  return library.merged();
}
