import type { Quest } from '../../atlas/content.ts';
import type { Sheet } from '../../atlas/quest-rules.ts';
import { purseOf } from '../../client/inventory.ts';
import { inQuestLog } from '../../client/quest-log.ts';
import type { Mind } from '../memory.ts';
import type { Goal } from './method.ts';

/** How much of a step is still to do. */
export function leftOf({ client: { view } }: Mind, sheet: Sheet, quest: Quest, goal: Goal): number {
  const entry = inQuestLog(view, quest.id);
  switch (goal.kind) {
    case 'starter':
      return Number(!entry && sheet.itemCount(goal.id, 'carried') === 0);
    case 'take':
      return Number(!entry);
    case 'handIn':
      return Number(!sheet.wasRewarded(quest.id) || entry !== undefined);
    case 'creature':
    case 'gameObject':
      return Math.max(0, goal.count - (entry?.counts[goal.slot] ?? 0));
    case 'item': {
      const toCome = !entry && quest.givenItem?.id === goal.id ? quest.givenItem.count : 0;
      return Math.max(0, goal.count - toCome - sheet.itemCount(goal.id, 'carried'));
    }
    case 'copper':
      return Number(purseOf(view) < goal.count);
    case 'reputation':
      return Number(sheet.reputation(goal.faction) < goal.points);
    default:
      return Number(!entry || !(entry.complete || view.dialogue.reported.includes(quest.id)));
  }
}
