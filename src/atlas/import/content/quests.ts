import type { Content, Quest, QuestContact, QuestObjective, QuestReward } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { byId, counted, groupBy, keyBy, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';
import { classLimit, raceLimit } from './codes.ts';
import type { ConditionOf } from './conditions.ts';
import { CHAIN_COLUMNS, chainQuests } from './quest-chains.ts';

const COLUMNS =
  `${CHAIN_COLUMNS} Title:text Method ZoneOrSort MinLevel MaxLevel QuestLevel Type RequiredClasses
  RequiredRaces RequiredSkill RequiredSkillValue RequiredCondition RequiredMinRepFaction RequiredMinRepValue
  RequiredMaxRepFaction RequiredMaxRepValue SuggestedPlayers LimitTime QuestFlags SpecialFlags SrcItemId
  SrcItemCount SrcSpell ReqItemId:1-4 ReqItemCount:1-4 ReqSourceId:1-4 ReqSourceCount:1-4 ReqCreatureOrGOId:1-4
  ReqCreatureOrGOCount:1-4 ReqSpellCast:1-4 RepObjectiveFaction RepObjectiveValue RewChoiceItemId:1-6
  RewChoiceItemCount:1-6 RewItemId:1-4 RewItemCount:1-4 RewRepFaction:1-5 RewRepValue:1-5 RewOrReqMoney RewXP
  RewSpell RewSpellCast` as const;

type QuestRow = Row<typeof COLUMNS>;

const SpecialFlag = { repeatable: 0x1, needsEvent: 0x2 } as const;
/** CMaNGOS writes "no limit" so. */
const ANY_LEVEL = 255;

export async function readQuests(
  { tables, leaveOut }: Sources,
  known: Pick<Content, 'creatures' | 'gameObjects' | 'items' | 'areaTriggers'>,
  conditionOf: ConditionOf,
): Promise<Quest[]> {
  const holders = [
    { table: 'creature', kind: 'creature', templates: byId(known.creatures) },
    { table: 'gameobject', kind: 'gameObject', templates: byId(known.gameObjects) },
  ] as const;
  async function readContacts(relation: string): Promise<(quest: number) => QuestContact[]> {
    const contacts: (QuestContact & { quest: number })[] = [];
    for (const { table, kind, templates } of holders) {
      for (const row of await tables.rows(`${table}_${relation}`, 'id quest')) {
        if (templates.has(row.id)) contacts.push({ kind, ...row });
        else leaveOut('quest givers and enders with no template');
      }
    }
    const ofQuest = groupBy(contacts, (contact) => contact.quest);
    return (quest) => ofQuest.get(quest)?.map(({ kind, id }) => ({ kind, id })) ?? [];
  }
  const giversOf = await readContacts('questrelation');
  const endersOf = await readContacts('involvedrelation');
  const starters = groupBy(known.items, (item) => item.startsQuest ?? 0);
  const triggers = groupBy(known.areaTriggers, (trigger) => trigger.quest ?? 0);
  const events = keyBy(await tables.rows('game_event_quest', 'quest event'), (row) => row.quest);
  const rows = await tables.rows('quest_template', COLUMNS);
  const chainOf = chainQuests(rows);

  return rows.map((row) => ({
    id: row.entry,
    name: row.Title,
    level: row.QuestLevel,
    minLevel: row.MinLevel,
    zone: row.ZoneOrSort,
    givers: [
      ...giversOf(row.entry),
      ...(starters.get(row.entry) ?? []).map(({ id }): QuestContact => ({ kind: 'item', id })),
    ],
    enders: endersOf(row.entry),
    objectives: objectivesOf(
      row,
      triggers.get(row.entry)?.map(({ id }) => id),
    ),
    reward: rewardOf(row),
    ...chainOf(row),
    ...termsOf(row),
    ...sparse({ condition: conditionOf(row.RequiredCondition), event: events.get(row.entry)?.event }),
  }));
}

const termsOf = (row: QuestRow): Partial<Quest> =>
  sparse({
    maxLevel: row.MaxLevel < ANY_LEVEL && row.MaxLevel,
    type: row.Type,
    players: row.SuggestedPlayers,
    flags: row.QuestFlags,
    classes: classLimit(row.RequiredClasses),
    races: raceLimit(row.RequiredRaces),
    requiredSkill: row.RequiredSkill && { id: row.RequiredSkill, level: row.RequiredSkillValue },
    minReputation: row.RequiredMinRepFaction && {
      faction: row.RequiredMinRepFaction,
      points: row.RequiredMinRepValue,
    },
    maxReputation: row.RequiredMaxRepFaction && {
      faction: row.RequiredMaxRepFaction,
      points: row.RequiredMaxRepValue,
    },
    repeatable: (row.SpecialFlags & SpecialFlag.repeatable) !== 0,
    instant: row.Method === 0,
    limitSeconds: row.LimitTime,
    givenItem: row.SrcItemId && { id: row.SrcItemId, count: row.SrcItemCount || 1 },
    givenSpell: row.SrcSpell,
    sourceItems: row.ReqSourceId.map((id, i) => ({ id, count: row.ReqSourceCount[i] })).filter(
      ({ id }) => id > 0,
    ),
  });

function objectivesOf(row: QuestRow, triggers: number[] | undefined): QuestObjective[] {
  const objectives: QuestObjective[] = [];
  row.ReqCreatureOrGOId.forEach((id, slot) => {
    const count = row.ReqCreatureOrGOCount[slot];
    const spell = sparse({ spell: row.ReqSpellCast[slot] });
    if (id && count)
      objectives.push({ kind: id > 0 ? 'creature' : 'gameObject', id: Math.abs(id), count, slot, ...spell });
  });
  for (const item of counted(row.ReqItemId, row.ReqItemCount)) objectives.push({ kind: 'item', ...item });
  if (triggers) objectives.push({ kind: 'explore', triggers });
  else if (row.SpecialFlags & SpecialFlag.needsEvent) objectives.push({ kind: 'event' });
  if (row.RepObjectiveFaction) {
    objectives.push({ kind: 'reputation', faction: row.RepObjectiveFaction, points: row.RepObjectiveValue });
  }
  if (row.RewOrReqMoney < 0) objectives.push({ kind: 'copper', count: -row.RewOrReqMoney });
  return objectives;
}

const rewardOf = (row: QuestRow): QuestReward =>
  sparse({
    experience: row.RewXP,
    copper: Math.max(row.RewOrReqMoney, 0),
    items: counted(row.RewItemId, row.RewItemCount),
    choices: counted(row.RewChoiceItemId, row.RewChoiceItemCount),
    reputation: row.RewRepFaction.map((faction, i) => ({ faction, points: row.RewRepValue[i] })).filter(
      ({ faction, points }) => faction && points,
    ),
    spell: row.RewSpellCast || row.RewSpell,
  });
