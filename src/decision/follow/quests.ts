import type { Quest } from '../../atlas/content.ts';
import { memberOf } from '../../client/observe/group.ts';
import { sendOnErrand } from '../commands/command.ts';
import { giversNear, questsDueAt, questsOnOffer } from '../commands/givers.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';

const GIVER_YARDS = 25;
/** Time to catch up after the guide has handed one in. */
const HAND_IN_MS = 60_000;
const TRY_AGAIN_MS = 600_000;

/**
 * Sets itself the errand of taking what its guide has taken from a giver nearby, or of handing in where its guide has.
 * The servers show a member's quest log to its group. Returns whether there is one.
 */
export function mirrorQuests(mind: Mind, guide: Player): boolean {
  const { client, memory } = mind;
  const log = memberOf(client.view, guide.guid)?.quests;
  if (!log) return false;
  const hasHandedIn = client.nowMs < (memory.trail?.closedAtMs ?? 0) + HAND_IN_MS;
  // A quest is tried once for each: its id to take it, and the negative to hand it in.
  const untried = (quests: Quest[], sign: number): number[] =>
    quests.map(({ id }) => id).filter((id) => !isAvoided(mind, 'obey', sign * id));
  for (const giver of giversNear(client, client.view.self, GIVER_YARDS)) {
    const due = hasHandedIn ? untried(questsDueAt(client, giver), -1).filter((id) => !log.includes(id)) : [];
    const quests =
      due.length > 0 ? due : untried(questsOnOffer(client, giver), 1).filter((id) => log.includes(id));
    if (quests.length === 0) continue;
    for (const id of quests) avoid(mind, 'obey', quests === due ? -id : id, TRY_AGAIN_MS);
    const about = { npc: giver.guid, quests };
    const job =
      quests === due
        ? ({ kind: 'handIn', reward: 'best', ...about } as const)
        : ({ kind: 'accept', ...about } as const);
    sendOnErrand({ mind, by: guide, replyTo: { to: guide.name } }, job, { isUnasked: true });
    return true;
  }
  return false;
}
