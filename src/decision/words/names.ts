import type { Atlas } from '../../atlas/atlas.ts';
import { PROFESSION_NAMES, ProfessionSkill } from '../../atlas/professions.ts';

const KINDS = {
  creatures: 'creature',
  gameObjects: 'object',
  items: 'item',
  spells: 'spell',
  quests: 'quest',
  areas: 'zone',
} as const;

/** A server may send an id that the atlas lacks. */
export const nameIn = (atlas: Atlas, table: keyof typeof KINDS, id: number): string =>
  atlas.find(table, id)?.name || `${KINDS[table]} ${id}`;

export const professionNamed = (skill: number): string =>
  PROFESSION_NAMES.find((name) => ProfessionSkill[name] === skill) ?? `skill ${skill}`;
