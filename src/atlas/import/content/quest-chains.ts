import { groupBy } from '../../../runtime/lists.ts';
import type { Quest } from '../../content.ts';
import { keyBy, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';

export const CHAIN_COLUMNS =
  'entry PrevQuestId NextQuestId ExclusiveGroup NextQuestInChain BreadcrumbForQuestId';

type Link = Row<typeof CHAIN_COLUMNS>;

/**
 * A quest follows the one that it names, or any that names it; a negative id means "while that is in the log".
 * Quests of one positive group shut each other out, and those of one negative group count only all together.
 */
export function chainQuests(
  rows: Link[],
): (row: Link) => Pick<Quest, 'after' | 'excludes' | 'next' | 'leadsTo'> {
  const quests = keyBy(rows, (row) => row.entry);
  const namedBy = groupBy(rows, (row) => Math.abs(row.NextQuestId));
  const groups = groupBy(rows, (row) => row.ExclusiveGroup);
  const idsIn = (group: number): number[] => groups.get(group)?.map((row) => row.entry) ?? [];

  return (row) => {
    const previous = [
      row.PrevQuestId,
      ...(namedBy.get(row.entry) ?? []).map((other) => other.entry * Math.sign(other.NextQuestId)),
    ];
    const ways = previous.flatMap((id) => {
      const quest = quests.get(Math.abs(id));
      if (!quest) return [];
      // One that names a member of the group itself branches off there.
      const branches = row.PrevQuestId !== 0 && quest.NextQuestId !== Math.abs(row.PrevQuestId);
      const needed = quest.ExclusiveGroup < 0 && !branches ? idsIn(quest.ExclusiveGroup) : [quest.entry];
      return [needed.map((other) => other * Math.sign(id))];
    });
    return sparse({
      after: [...new Map(ways.map((way) => [way.join(), way])).values()],
      excludes: row.ExclusiveGroup > 0 && idsIn(row.ExclusiveGroup).filter((id) => id !== row.entry),
      next: quests.get(row.NextQuestInChain)?.entry,
      leadsTo: quests.get(row.BreadcrumbForQuestId)?.entry,
    });
  };
}
