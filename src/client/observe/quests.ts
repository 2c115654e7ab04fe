import { type Guid, guidKind } from '../../protocol/guid.ts';
import { Fact } from '../facts.ts';
import type { WorldView } from '../world-view.ts';
import { noteCourtesy } from './courtesies.ts';
import { hearRefusal } from './dealings.ts';
import type { Observations } from './witness.ts';

/** A menu, or one of a quest's three pages: before it is taken, before it is handed in, and its reward. */
export type Page =
  | { kind: 'menu'; quests: number[]; options: { option: number; text: string }[] }
  | { kind: 'details' | 'progress' | 'reward'; quest: number; mayGoOn: boolean };

/** What quest givers and gossips have told the character since it logged in. */
export interface Dialogue {
  page?: Page;
  /** How many pages it has been shown, or seen shut. */
  turns: number;
  /** Whom it has greeted; and, once that one has answered, all the quests that it would talk about. */
  greeted?: { npc: Guid; quests?: number[] };
  /** The `GiverStatus` of those that it last asked about. */
  marks: Map<Guid, number>;
  rewarded: number[];
  /** The quests whose place it has explored, or whose event is over. */
  reported: number[];
  /** What it has gained with each `Faction`, by slot. */
  standings: number[];
}

export const createDialogue = (): Dialogue => ({
  turns: 0,
  marks: new Map(),
  rewarded: [],
  reported: [],
  standings: [],
});

function show(view: WorldView, npc: Guid, page: Page | undefined): void {
  const { dialogue } = view;
  dialogue.page = page;
  dialogue.turns++;
  // A giver with a single quest opens that in place of a list.
  if (page && dialogue.greeted?.npc === npc)
    dialogue.greeted.quests ??= page.kind === 'menu' ? page.quests : [page.quest];
  view.changed |= Fact.dealings;
}

const idsOf = (listings: { quest: number }[]): number[] => listings.map(({ quest }) => quest);

function note(view: WorldView, list: 'rewarded' | 'reported', quest: number): void {
  if (!view.dialogue[list].includes(quest)) view.dialogue[list].push(quest);
  view.changed |= Fact.dealings;
}

export const questObservations: Observations = {
  SMSG_GOSSIP_MESSAGE: ({ view }, { npc, options, quests }) =>
    show(view, npc, {
      kind: 'menu',
      quests: idsOf(quests),
      options: options.map(({ option, text }) => ({ option, text })),
    }),
  SMSG_QUESTGIVER_QUEST_LIST: ({ view }, { giver, quests }) =>
    show(view, giver, { kind: 'menu', quests: idsOf(quests), options: [] }),
  SMSG_QUESTGIVER_QUEST_DETAILS({ view }, { giver, quest }) {
    if (guidKind(giver) === 'player')
      noteCourtesy(view, { sharedQuest: { from: giver, quest, kind: 'quest' } });
    else show(view, giver, { kind: 'details', quest, mayGoOn: true });
  },
  SMSG_QUESTGIVER_REQUEST_ITEMS: ({ view }, { giver, quest, conditions }) =>
    show(view, giver, { kind: 'progress', quest, mayGoOn: !conditions.includes(0) }),
  SMSG_QUESTGIVER_OFFER_REWARD: ({ view }, { giver, quest }) =>
    show(view, giver, { kind: 'reward', quest, mayGoOn: true }),
  SMSG_GOSSIP_COMPLETE: ({ view }) => show(view, 0, undefined),
  SMSG_QUESTGIVER_STATUS({ view }, { giver, status }) {
    view.dialogue.marks.set(giver, status);
    view.changed |= Fact.dealings;
  },
  SMSG_QUESTGIVER_QUEST_COMPLETE: ({ view }, { quest }) => note(view, 'rewarded', quest),
  SMSG_QUESTUPDATE_COMPLETE: ({ view }, { quest }) => note(view, 'reported', quest),
  SMSG_QUESTGIVER_QUEST_INVALID: hearRefusal,
  SMSG_QUESTGIVER_QUEST_FAILED: hearRefusal,
  SMSG_QUESTLOG_FULL: hearRefusal,
  SMSG_INITIALIZE_FACTIONS({ view }, { factions }) {
    view.dialogue.standings = factions.map(({ standing }) => standing);
  },
  SMSG_SET_FACTION_STANDING({ view: { dialogue } }, { factions }) {
    for (const { index, standing } of factions)
      if (index < dialogue.standings.length) dialogue.standings[index] = standing;
  },
};
