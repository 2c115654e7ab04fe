import type { Atlas } from '../../atlas/atlas.ts';
import { ProfessionSkill } from '../../atlas/professions.ts';
import { carriedSlots, purseOf, type Slot, wornSlots } from '../../client/inventory.ts';
import { type QuestInLog, questLogOf } from '../../client/quest-log.ts';
import type { OwnedItem } from '../../client/world-view.ts';
import { EquipmentSlot, OWN_SLOTS_BAG } from '../../protocol/constants/items.ts';
import { FIRST_HARMFUL_AURA_SLOT } from '../../protocol/update-fields.ts';
import { moneyOf } from '../commands/links.ts';
import type { Mind } from '../memory.ts';
import { type PersonaInWords, personaInWords } from '../persona/words.ts';
import { leftOf } from '../quests/progress.ts';
import { sheetOf } from '../sheet.ts';
import { skillIn } from '../upkeep/owner.ts';
import { countOfGoal, goalInWords } from './agenda.ts';
import { nameIn } from './names.ts';

export interface Belonging {
  id: number;
  name: string;
  count: number;
  /** 0 is poor, 1 common, 2 uncommon, and so on. */
  quality: number;
  level: number;
  /** Such as `12 armor` and `+3 stamina`. */
  figures: string[];
  /** In percent. */
  durability?: number;
}

/** What a character wears, carries, has undertaken and is under. */
export interface Character {
  money: string;
  /** By slot, in the game's order. */
  gear: Record<string, Belonging>;
  bags: { name: string; slots: number; items: Belonging[] }[];
  quests: {
    id: number;
    name: string;
    level?: number;
    state: 'under way' | 'ready' | 'failed';
    goals: { what: string; done: number; count: number }[];
  }[];
  auras: { id: number; name: string; rank?: number; isHarmful: boolean }[];
  professions: Record<string, number>;
  persona: PersonaInWords | null;
}

function belongingOf(atlas: Atlas, { entry, count, durability }: OwnedItem): Belonging {
  const item = atlas.find('items', entry);
  const figures = [
    item?.damage[1] && item.swingMs && `${item.damage.map(Math.round).join('–')} in ${item.swingMs / 1000} s`,
    item?.armor && `${item.armor} armor`,
    ...Object.entries(item?.attributes ?? {}).map(([name, by]) => by && `${by > 0 ? '+' : ''}${by} ${name}`),
  ];
  return {
    id: entry,
    name: nameIn(atlas, 'items', entry),
    count,
    quality: item?.quality ?? 1,
    level: item?.level ?? 0,
    figures: figures.filter((figure) => typeof figure === 'string'),
    durability: item?.durability ? Math.round((100 * durability) / item.durability) : undefined,
  };
}

function bagsOf({ client: { atlas, view } }: Mind, worn: Slot[]): Character['bags'] {
  const bags = new Map<number, Character['bags'][number]>();
  for (const { bag, item } of carriedSlots(view)) {
    const name = bag === OWN_SLOTS_BAG ? 'Backpack' : nameIn(atlas, 'items', worn[bag].item?.entry ?? 0);
    const found = bags.get(bag) ?? { name, slots: 0, items: [] };
    bags.set(bag, found);
    found.slots++;
    if (item) found.items.push(belongingOf(atlas, item));
  }
  return [...bags.values()];
}

function questsOf(mind: Mind, log: QuestInLog[]): Character['quests'] {
  if (log.length === 0) return [];
  const { atlas } = mind.client;
  const sheet = sheetOf(mind);
  return log.map(({ quest: id, failed }) => {
    const quest = atlas.find('quests', id);
    const goals =
      quest?.objectives.map((goal) => {
        const count = countOfGoal(goal);
        return { what: goalInWords(atlas, goal), done: count - leftOf(mind, sheet, quest, goal), count };
      }) ?? [];
    const isReady = quest !== undefined && goals.every(({ done, count }) => done >= count);
    const state = failed ? 'failed' : isReady ? 'ready' : 'under way';
    return { id, name: nameIn(atlas, 'quests', id), level: quest?.level, state, goals };
  });
}

export function characterOf(mind: Mind): Character {
  const { atlas, view } = mind.client;
  const worn = wornSlots(view);
  const gear: Character['gear'] = {};
  for (const [name, slot] of Object.entries(EquipmentSlot)) {
    const { item } = worn[slot];
    if (item) gear[name] = belongingOf(atlas, item);
  }
  return {
    persona: personaInWords(mind),
    money: moneyOf(purseOf(view)),
    gear,
    bags: bagsOf(mind, worn),
    quests: questsOf(mind, questLogOf(view)),
    auras: view.self.auras.map(({ slot, spell: id }) => ({
      id,
      name: nameIn(atlas, 'spells', id),
      rank: atlas.find('spells', id)?.rank || undefined,
      isHarmful: slot >= FIRST_HARMFUL_AURA_SLOT,
    })),
    professions: Object.fromEntries(
      Object.entries(ProfessionSkill).flatMap(([name, skill]) => {
        const points = skillIn(view, skill);
        return points ? [[name, points]] : [];
      }),
    ),
  };
}
