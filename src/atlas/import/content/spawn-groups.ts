import { groupBy } from '../../../runtime/lists.ts';
import type { Sources } from '../emulator.ts';
import { keyBy } from '../rows.ts';
import type { Row } from '../tables/columns.ts';

const COLUMNS =
  'Id Type MaxCount Flags WorldState WorldStateExpression RespawnOverrideMin RespawnOverrideMax';
const ENTRY_COLUMNS = 'Id Entry MaxCount Chance';

export const GroupType = { creature: 0, gameobject: 1 } as const;

/** CMaNGOS's one table for what the others say with pools and links, and more. */
export interface SpawnGroup extends Row<typeof COLUMNS> {
  /** Those with a place in its formation come first, in that order. */
  members: Row<'Guid SlotId'>[];
  /** What may stand at a spawn that names nothing, likeliest first. */
  entries: Row<typeof ENTRY_COLUMNS>[];
  squads: Row<'Guid Entry'>[];
  formation?: Row<'PathId MovementType'>;
}

export async function readSpawnGroups({ tables }: Sources): Promise<SpawnGroup[]> {
  const idOf = (row: { Id: number }): number => row.Id;
  const members = groupBy(await tables.rows('spawn_group_spawn', 'Id SlotId Guid'), idOf);
  const entries = groupBy(await tables.rows('spawn_group_entry', ENTRY_COLUMNS), idOf);
  const squads = groupBy(await tables.rows('spawn_group_squad', 'Id SquadId Guid Entry'), idOf);
  const formations = keyBy(await tables.rows('spawn_group_formation', 'Id PathId MovementType'), idOf);
  return (await tables.rows('spawn_group', COLUMNS)).map((row) => ({
    ...row,
    members: (members.get(row.Id) ?? []).toSorted((a, b) => Number(a.SlotId < 0) - Number(b.SlotId < 0)),
    entries: likeliestFirst(entries.get(row.Id) ?? []),
    squads: squads.get(row.Id) ?? [],
    formation: formations.get(row.Id),
  }));
}

/** Entries with no chance of their own share what the others leave. */
function likeliestFirst(entries: SpawnGroup['entries']): SpawnGroup['entries'] {
  const left = entries.reduce((percent, row) => percent - row.Chance, 100);
  const share = left / entries.filter((row) => row.Chance === 0).length;
  return entries.toSorted((a, b) => (b.Chance || share) - (a.Chance || share));
}

/** How many of its spawns are filled at a time. With no limit of its own, that of its entries may bind. */
export function limitOf({ MaxCount, entries, members }: SpawnGroup): number {
  const hasFiller = entries.length === 0 || entries.some((row) => row.Chance === 0);
  return MaxCount || (hasFiller ? members.length : entries.reduce((sum, row) => sum + row.MaxCount, 0));
}
