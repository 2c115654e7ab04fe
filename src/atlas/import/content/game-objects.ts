import { type GameObject, GameObjectType, type Lock } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { rangeOf, sparse } from '../rows.ts';

/** By type, the place in `data` of its lock. Types 12, 13, 24 and 26 are hazards, cameras and flags. */
const LOCK_AT: Partial<Record<number, number>> = {
  0: 1,
  1: 1,
  2: 0,
  3: 0,
  6: 0,
  10: 0,
  12: 0,
  13: 0,
  24: 0,
  25: 4,
  26: 0,
};
const HOLDS_LOOT: number[] = [GameObjectType.chest, GameObjectType.fishingHole];
const LOOT_AT = 1;
const LockKind = { key: 1, skill: 2 } as const;

export async function readGameObjects({ tables }: Sources): Promise<GameObject[]> {
  const rows = await tables.rows(
    'gameobject_template',
    'entry type name:text displayId data:0-23 faction flags size mingold maxgold',
  );
  return rows.map(({ entry, type, name, displayId, data, ...row }) => ({
    id: entry,
    name,
    displayId,
    type,
    data,
    ...sparse({
      factionTemplate: row.faction,
      flags: row.flags,
      scale: row.size !== 1 && row.size,
      lock: data[LOCK_AT[type] ?? -1],
      loot: HOLDS_LOOT.includes(type) && data[LOOT_AT],
      copper: rangeOf(row.mingold, row.maxgold),
    }),
  }));
}

export async function readLocks({ tables }: Sources): Promise<Lock[]> {
  const rows = await tables.rows('Lock', 'id kinds:1-8 subjects:1-8 skills:1-8');
  return rows.map(({ id, kinds, subjects, skills }) => ({
    id,
    ways: kinds.flatMap((kind, i): Lock['ways'] => {
      if (kind === LockKind.key) return [{ key: subjects[i] }];
      return kind === LockKind.skill ? [{ type: subjects[i], skill: skills[i] }] : [];
    }),
  }));
}
