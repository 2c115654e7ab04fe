import type { Client } from '../../client/client.ts';
import { questLogOf } from '../../client/quest-log.ts';
import { holdOn, isPassenger } from '../holds.ts';
import { wardOf } from '../quests/method.ts';

/** Whether something would be lost if the character turned to another Activity now. */
export const isEngaged = (client: Client): boolean =>
  holdOn(client) !== undefined ||
  isPassenger(client) ||
  questLogOf(client.view).some(({ quest: id, failed, complete }) => {
    const quest = client.atlas.find('quests', id);
    return quest && !failed && (quest.limitSeconds || (wardOf(quest) && !complete));
  });
