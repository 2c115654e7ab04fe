import type { Quest } from '../../../atlas/content.ts';
import { distance } from '../../../atlas/space.ts';
import type { Client } from '../../../client/client.ts';
import { questLogOf } from '../../../client/quest-log.ts';
import type { Guid } from '../../../protocol/guid.ts';
import { bestOf } from '../../upkeep/scores.ts';
import { type Call, type Command, notUnderstood, selectionOf, sendOnErrand } from '../command.ts';
import { type Giver, giversNear, questsDueAt, questsOnOffer } from '../givers.ts';
import { meantBy } from '../links.ts';
import { NEAR_YARDS } from './neighbours.ts';

const rowOf = (quest: Quest): Quest => quest;
const idsOf = (quests: Quest[]): number[] => quests.map(({ id }) => id);

const takenBy = ({ atlas, view }: Client): Quest[] =>
  questLogOf(view).flatMap(({ quest }) => atlas.find('quests', quest) ?? []);

/** Whom the speaker has selected, or else the nearest giver with whom there is any business. */
function business(
  call: Call,
  questsAt: (giver: Giver) => Quest[],
): { npc: Guid; quests: Quest[] } | undefined {
  const { client } = call.mind;
  const { self, units } = client.view;
  const near = giversNear(client, self, NEAR_YARDS);
  const selected = near.filter(({ guid }) => guid === selectionOf(call)?.guid);
  const busy = (selected.length > 0 ? selected : near).filter((giver) => questsAt(giver).length > 0);
  const giver = bestOf(busy, ({ at }) => -distance(at, units.get(call.by.guid) ?? self));
  return giver && { npc: giver.guid, quests: questsAt(giver) };
}

export const QUESTS: Command[] = [
  {
    words: ['quests'],
    takes: '[all]',
    does: 'Lists its quests',
    isHarmless: true,
    run({ mind: { client } }) {
      const lines = questLogOf(client.view).map(({ quest, complete, failed }) => {
        const state = failed ? ' (failed)' : complete ? ' (complete)' : '';
        return `[${client.atlas.find('quests', quest)?.name ?? quest}]${state}`;
      });
      return `Quests: ${lines.join(', ') || 'none'}`;
    },
  },
  {
    words: ['accept'],
    takes: 'QUEST|*',
    does: 'Takes that quest from a giver near it, or all that the giver has',
    run(call) {
      const { client } = call.mind;
      const found = business(call, (giver) => {
        const offers = questsOnOffer(client, giver);
        return call.text === '*' ? offers : meantBy(call.text, 'quest', offers, rowOf);
      });
      if (!found) return notUnderstood(call, 'Nobody near me has such a quest for me.');
      return sendOnErrand(call, { kind: 'accept', npc: found.npc, quests: idsOf(found.quests) });
    },
  },
  {
    words: ['drop'],
    takes: 'QUEST',
    does: 'Abandons it',
    isFor: 'owner',
    run(call) {
      const quests = idsOf(meantBy(call.text, 'quest', takenBy(call.mind.client), rowOf));
      return quests.length > 0
        ? sendOnErrand(call, { kind: 'drop', quests })
        : notUnderstood(call, 'I have no such quest.');
    },
  },
  {
    words: ['talk'],
    does: 'Hands in what it has finished to a giver near it, and asks you which reward to take',
    run(call) {
      const found = business(call, (giver) => questsDueAt(call.mind.client, giver));
      if (!found) return 'I have nothing to hand in here.';
      return sendOnErrand(call, { kind: 'handIn', npc: found.npc, quests: idsOf(found.quests) });
    },
  },
  {
    words: ['r', 'reward'],
    takes: 'ITEM',
    does: 'Hands in a quest for that reward',
    isFor: 'owner',
    run(call) {
      const { client } = call.mind;
      const rewardOf = ({ reward: { choices = [] } }: Quest) => {
        const items = choices.flatMap(({ id }) => client.atlas.find('items', id) ?? []);
        return meantBy(call.text, 'item', items, (item) => item).at(0)?.id;
      };
      const found = business(call, (giver) => questsDueAt(client, giver).filter(rewardOf));
      if (!found) return notUnderstood(call, 'Nobody near me offers me that.');
      const [quest] = found.quests;
      return sendOnErrand(call, {
        kind: 'handIn',
        npc: found.npc,
        quests: [quest.id],
        reward: rewardOf(quest),
      });
    },
  },
];
