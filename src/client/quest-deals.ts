import { NpcFlag } from '../protocol/constants/objects.ts';
import type { Guid } from '../protocol/guid.ts';
import { reportTrigger } from './area-triggers.ts';
import type { Procedures } from './procedure.ts';
import { inQuestLog } from './quest-log.ts';
import type { WorldView } from './world-view.ts';

/** `npc` may also be a game object, or an item that starts a quest. */
interface About {
  npc: Guid;
  quest: number;
}

/** The deals of questing, in the order that a player's client makes them. */
export interface QuestTerms {
  askMarks: { givers: Guid[] };
  greet: { npc: Guid };
  say: { npc: Guid; option: number };
  readQuest: About;
  acceptQuest: About;
  reportTrigger: { trigger: number; quest: number };
  presentQuest: About;
  askReward: About;
  takeReward: About & { choice: number };
  abandonQuest: { quest: number };
}

const turns = ({ dialogue }: WorldView): number => dialogue.turns;
const isInLog = (view: WorldView, { quest }: { quest: number }): boolean =>
  inQuestLog(view, quest) !== undefined;

/** What a giver offers changes with each quest that is taken, advanced or handed in. */
export function forgetOffers({ dialogue }: WorldView): void {
  dialogue.greeted = dialogue.page = undefined;
}

export const QUEST_PROCEDURES: Procedures<QuestTerms> = {
  askMarks: {
    ask(client, { givers }) {
      for (const giver of givers) client.send('CMSG_QUESTGIVER_STATUS_QUERY', { giver });
    },
    gauge: ({ dialogue }, { givers }) => givers.every((giver) => dialogue.marks.has(giver)),
  },
  greet: {
    ask(client, { npc }) {
      const unit = client.view.units.get(npc);
      client.view.dialogue.greeted = { npc };
      if (!unit) client.send('CMSG_GAMEOBJ_USE', { guid: npc });
      else if (unit.npcFlags & NpcFlag.gossip) client.send('CMSG_GOSSIP_HELLO', { npc });
      else client.send('CMSG_QUESTGIVER_HELLO', { giver: npc });
    },
    gauge: ({ dialogue: { greeted } }, { npc }) => greeted?.npc === npc && greeted.quests !== undefined,
  },
  say: {
    ask: (client, { npc, option }) => client.send('CMSG_GOSSIP_SELECT_OPTION', { npc, option }),
    gauge: turns,
  },
  readQuest: {
    ask: (client, { npc, quest }) => client.send('CMSG_QUESTGIVER_QUERY_QUEST', { giver: npc, quest }),
    gauge: turns,
  },
  acceptQuest: {
    ask(client, { npc, quest }) {
      const { dialogue } = client.view;
      dialogue.reported = dialogue.reported.filter((other) => other !== quest);
      forgetOffers(client.view);
      client.send('CMSG_QUESTGIVER_ACCEPT_QUEST', { giver: npc, quest });
    },
    gauge: (view, deal) => isInLog(view, deal) || view.dialogue.rewarded.includes(deal.quest),
  },
  reportTrigger: {
    ask: (client, { trigger }) => reportTrigger(client, trigger),
    gauge: (view, { quest }) => view.dialogue.reported.includes(quest) || !!inQuestLog(view, quest)?.complete,
  },
  presentQuest: {
    ask: (client, { npc, quest }) => client.send('CMSG_QUESTGIVER_COMPLETE_QUEST', { giver: npc, quest }),
    gauge: turns,
  },
  askReward: {
    ask: (client, { npc, quest }) => client.send('CMSG_QUESTGIVER_REQUEST_REWARD', { giver: npc, quest }),
    gauge: turns,
  },
  takeReward: {
    ask(client, { npc, quest, choice }) {
      forgetOffers(client.view);
      client.send('CMSG_QUESTGIVER_CHOOSE_REWARD', { giver: npc, quest, choice });
    },
    gauge: (view, deal) => view.dialogue.rewarded.includes(deal.quest) && !isInLog(view, deal),
  },
  abandonQuest: {
    ask(client, { quest }) {
      const entry = inQuestLog(client.view, quest);
      if (entry) client.send('CMSG_QUESTLOG_REMOVE_QUEST', { slot: entry.slot });
    },
    gauge: isInLog,
  },
};
