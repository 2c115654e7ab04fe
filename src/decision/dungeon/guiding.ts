import { bearerOf, mayDirectGroup, setMark } from '../../client/group-actions.ts';
import { MARKS } from '../../protocol/constants/group.ts';
import { say } from '../commands/speech.ts';
import { killMarkOf } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';

/** What the plan wants marked or said by this member, if it has yet to be. */
export function nextSignal(mind: Mind): (() => void) | undefined {
  const { client, memory } = mind;
  const { view } = client;
  const { plan, guide } = memory.party ?? {};
  const first = plan?.step === 'pull' && plan.pull?.foes[0];
  const mark = MARKS[killMarkOf(mind)];
  if (first && mayDirectGroup(view) && bearerOf(view, mark) !== first)
    return () => setMark(client, mark, first);
  const remark = plan?.remark;
  // A wait that is taken up again is announced again only after a fight.
  const isNews = remark ? remark !== memory.remarked : plan?.step === 'pull' && memory.remarked !== undefined;
  if (!isNews || guide !== view.self.guid) return undefined;
  return () => {
    memory.remarked = remark;
    if (remark) say(mind, { text: remark });
  };
}
