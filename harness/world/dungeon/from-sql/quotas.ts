import type { CreatureSpawn } from '../../../../src/atlas/content.ts';
import { GroupType, limitOf, type SpawnGroup } from '../../../../src/atlas/import/content/spawn-groups.ts';
import type { Sources } from '../../../../src/atlas/import/emulator.ts';
import { byId, sparse } from '../../../../src/atlas/import/rows.ts';
import { groupBy } from '../../../../src/runtime/lists.ts';
import { integerBetween, seededRandom } from '../../../../src/runtime/random.ts';

/**
 * A spawn group may want so many of a creature and no more, such as one boss among his guards. The realm draws each
 * spawn's creature by itself, so those are dealt out here, once.
 */
export async function withQuotas(
  { tables }: Sources,
  spawns: CreatureSpawn[],
  groups: SpawnGroup[],
): Promise<CreatureSpawn[]> {
  const rows = await tables.rows('spawn_group_entry', 'Id Entry MinCount MaxCount');
  const quotasOf = groupBy(rows, (row) => row.Id);
  const dealt = byId(spawns);
  for (const group of groups) {
    if (group.Type !== GroupType.creature || group.squads.length > 0 || limitOf(group) < group.members.length)
      continue;
    const quotas = quotasOf.get(group.Id) ?? [];
    const isOwn = (entry: number): boolean => quotas.some((row) => row.Entry === entry);
    const open = group.members
      .flatMap((row) => dealt.get(row.Guid) ?? [])
      .filter(({ entry, otherEntries }) => otherEntries && [entry, ...otherEntries].every(isOwn));
    const wanted = quotas.flatMap((row): number[] =>
      Array(Math.min(row.MinCount, open.length)).fill(row.Entry),
    );
    const random = seededRandom('quotas', group.Id);
    for (let turn = 0; open.length > 0; turn++) {
      const [{ otherEntries: others = [], ...spawn }] = open.splice(
        integerBetween(random, 0, open.length - 1),
        1,
      );
      const isDue = (entry: number): boolean =>
        turn < wanted.length
          ? entry === wanted[turn]
          : quotas.some(
              (row) =>
                row.Entry === entry && (!row.MaxCount || turn - wanted.length < row.MaxCount - row.MinCount),
            );
      const [entry, ...otherEntries] = [spawn.entry, ...others].filter(isDue);
      if (entry) dealt.set(spawn.id, { ...spawn, entry, ...sparse({ otherEntries }) });
    }
  }
  return [...dealt.values()];
}
