import type { Content, ItemCount, Quest, QuestContact } from '../../../../src/atlas/content.ts';
import { byId } from '../../../../src/atlas/import/rows.ts';
import { questCopperAtTop } from '../../../../src/atlas/quest-rules.ts';
import { EVERY_PATCH, type Mapping, type Row, type Tables, unexportable } from '../rows.ts';

const TAKEN_FIRST = 2;
const NEEDS_EVENT = 0x2;
const COUNTERS = [0, 1, 2, 3];
const EVENTS = ['explore', 'escort', 'talk', 'event'];
const COUNTED = ['creature', 'gameObject', 'item'];

/** A quest names its one forerunner. Several name it instead, and form a group if all of them are needed. */
function chainColumns(quests: Quest[]): Map<number, Row> {
  const columns = new Map<number, Row>(quests.map(({ id }) => [id, {}]));
  function set(id: number, column: string, value: number): void {
    const row = columns.get(id);
    if (!row || column in row) unexportable(`the chain of quest ${id}`);
    row[column] = value;
  }
  for (const { id, after = [], excludes } of quests) {
    if (excludes) set(id, 'ExclusiveGroup', Math.min(id, ...excludes));
    if (after.flat().length === 1) set(id, 'PrevQuestId', after[0][0]);
    else {
      for (const way of after) {
        for (const earlier of way) {
          set(earlier, 'NextQuestId', id);
          if (way.length > 1) set(earlier, 'ExclusiveGroup', -Math.min(...way));
        }
      }
    }
  }
  return columns;
}

const itemColumns = (prefix: string, items: ItemCount[] = []): Row => ({
  [`${prefix}Id`]: items.map(({ id }) => id),
  [`${prefix}Count`]: items.map(({ count }) => count),
});

function objectiveColumns({ id: quest, objectives, givenItem }: Quest): Row {
  const counters = COUNTERS.map((slot) => {
    const counter = objectives.find((each) => 'slot' in each && each.slot === slot);
    if (counter?.kind !== 'creature' && counter?.kind !== 'gameObject') return { id: 0, count: 0, spell: 0 };
    const { kind, id, count, spell = 0, item } = counter;
    if (item && item !== givenItem?.id) unexportable(`quest ${quest}, whose tool it does not hand over`);
    return { id: kind === 'creature' ? id : -id, count, spell };
  });
  for (const { kind } of objectives)
    if (![...COUNTED, ...EVENTS].includes(kind)) unexportable(`the ${kind} that quest ${quest} asks for`);
  return {
    ReqCreatureOrGOId: counters.map(({ id }) => id),
    ReqCreatureOrGOCount: counters.map(({ count }) => count),
    ReqSpellCast: counters.map(({ spell }) => spell),
    ...itemColumns(
      'ReqItem',
      objectives.filter((each) => each.kind === 'item'),
    ),
    SpecialFlags: objectives.some(({ kind }) => EVENTS.includes(kind)) ? NEEDS_EVENT : 0,
    StartScript: objectives.some(({ kind }) => kind === 'escort') ? quest : 0,
  };
}

function rewardColumns(quest: Quest): Row {
  const { experience = 0, copper = 0, items, choices, reputation = [], spell = 0 } = quest.reward;
  return {
    // CMaNGOS works the experience out from this.
    RewMoneyMaxLevel: questCopperAtTop(quest),
    '|RewXP': experience,
    RewOrReqMoney: copper,
    ...itemColumns('RewItem', items),
    ...itemColumns('RewChoiceItem', choices),
    RewRepFaction: reputation.map(({ faction }) => faction),
    RewRepValue: reputation.map(({ points }) => points),
    RewSpellCast: spell,
  };
}

const questRow = (quest: Quest): Row => ({
  entry: quest.id,
  '|patch': 0,
  Title: quest.name,
  Method: TAKEN_FIRST,
  ZoneOrSort: quest.zone,
  QuestLevel: quest.level,
  MinLevel: quest.minLevel,
  Type: quest.type ?? 0,
  QuestFlags: quest.flags ?? 0,
  SuggestedPlayers: quest.players ?? 0,
  RequiredClasses: quest.classes ?? 0,
  RequiredRaces: quest.races ?? 0,
  RequiredMinRepFaction: quest.minReputation?.faction ?? 0,
  RequiredMinRepValue: quest.minReputation?.points ?? 0,
  LimitTime: quest.limitSeconds ?? 0,
  NextQuestInChain: quest.next ?? 0,
  BreadcrumbForQuestId: quest.leadsTo ?? 0,
  SrcItemId: quest.givenItem?.id ?? 0,
  SrcItemCount: quest.givenItem?.count ?? 0,
  ...objectiveColumns(quest),
  ...rewardColumns(quest),
});

/** An item that starts a quest says so itself. */
function relations({ quests, items }: Content): Tables {
  const starters = byId(items.filter(({ startsQuest }) => startsQuest));
  for (const { id: quest, givers } of quests) {
    if (givers.some(({ kind, id }) => kind === 'item' && starters.get(id)?.startsQuest !== quest))
      unexportable(`quest ${quest}, which its item does not start`);
  }
  const rows = (role: 'givers' | 'enders', wanted: QuestContact['kind']): Row[] =>
    quests.flatMap((quest) =>
      quest[role]
        .filter(({ kind }) => kind === wanted)
        .map(({ id }) => ({ id, quest: quest.id, ...EVERY_PATCH })),
    );
  return {
    creature_questrelation: rows('givers', 'creature'),
    creature_involvedrelation: rows('enders', 'creature'),
    gameobject_questrelation: rows('givers', 'gameObject'),
    gameobject_involvedrelation: rows('enders', 'gameObject'),
  };
}

function triggerRows({ quests, areaTriggers }: Content): Row[] {
  const triggers = byId(areaTriggers);
  return quests.flatMap(({ id: quest, objectives }) =>
    objectives
      .flatMap((each) => (each.kind === 'explore' ? each.triggers : []))
      .map((id) => (triggers.get(id)?.quest === quest ? { id, quest } : unexportable(`area trigger ${id}`))),
  );
}

export const quests: Mapping = (content) => {
  const chains = chainColumns(content.quests);
  const headings = new Set(content.quests.map(({ zone }) => -zone).filter((id) => id > 0));
  return {
    quest_template: content.quests.map((quest) => ({ ...questRow(quest), ...chains.get(quest.id) })),
    ...relations(content),
    areatrigger_involvedrelation: triggerRows(content),
    'QuestSort.dbc': [...headings].map((id) => ({ id })),
  };
};
