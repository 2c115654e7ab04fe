import { groupBy } from '../../../runtime/lists.ts';
import type { Content, Item, Quest, QuestContact, QuestObjective, QuestReward } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { byId, counted, keyBy, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';
import { classLimit, raceLimit } from './codes.ts';
import type { ConditionOf } from './conditions.ts';
import type { Talks } from './gossip.ts';
import { CHAIN_COLUMNS, chainQuests } from './quest-chains.ts';
import type { EventOf } from './quest-events.ts';

const COLUMNS =
  `${CHAIN_COLUMNS} Title:text Method ZoneOrSort MinLevel MaxLevel QuestLevel Type RequiredClasses
  RequiredRaces RequiredSkill RequiredSkillValue RequiredCondition RequiredMinRepFaction RequiredMinRepValue
  RequiredMaxRepFaction RequiredMaxRepValue SuggestedPlayers LimitTime QuestFlags SpecialFlags SrcItemId
  SrcItemCount SrcSpell ReqItemId:1-4 ReqItemCount:1-4 ReqSourceId:1-4 ReqSourceCount:1-4 ReqCreatureOrGOId:1-4
  ReqCreatureOrGOCount:1-4 ReqSpellCast:1-4 RepObjectiveFaction RepObjectiveValue RewChoiceItemId:1-6
  RewChoiceItemCount:1-6 RewItemId:1-4 RewItemCount:1-4 RewRepFaction:1-5 RewRepValue:1-5 RewOrReqMoney RewXP
  RewSpell RewSpellCast StartScript` as const;

type QuestRow = Row<typeof COLUMNS>;

const SpecialFlag = { repeatable: 0x1, needsEvent: 0x2 } as const;
/** CMaNGOS writes "no limit" so. */
const ANY_LEVEL = 255;

export async function readQuests(
  { tables, leaveOut }: Sources,
  known: Pick<Content, 'creatures' | 'gameObjects' | 'items' | 'areaTriggers'>,
  { conditionOf, talks, eventOf }: { conditionOf: ConditionOf; talks: Talks; eventOf: EventOf },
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
  const tools = { byId: byId(known.items), bySpell: keyBy(known.items, (item) => item.use?.spell ?? 0) };

  function flagOf({ entry, SpecialFlags, StartScript }: QuestRow): QuestObjective[] {
    const places = triggers.get(entry);
    if (places) return [{ kind: 'explore', triggers: places.map(({ id }) => id) }];
    // The servers set the flag themselves where a script gives the credit.
    const talk = talks.completes.get(entry);
    if (talk) return [{ kind: 'talk', ...talk }];
    if (!(SpecialFlags & SpecialFlag.needsEvent)) return [];
    const givers = giversOf(entry).flatMap(({ kind, id }) => (kind === 'creature' ? [id] : []));
    return [eventOf(entry, StartScript, givers)];
  }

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
    objectives: [...countersOf(row, tools, talks), ...goodsOf(row, talks), ...flagOf(row), ...duesOf(row)],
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

type Tools = Record<'byId' | 'bySpell', Map<number, Item>>;

function countersOf(row: QuestRow, tools: Tools, talks: Talks): QuestObjective[] {
  const given = tools.byId.get(row.SrcItemId);
  return row.ReqCreatureOrGOId.flatMap((signedId, slot): QuestObjective[] => {
    const [id, count] = [Math.abs(signedId), row.ReqCreatureOrGOCount[slot]];
    if (!id || !count) return [];
    // Where the quest's own item may be used only on this creature, a script gives the credit for that.
    const isItsTarget = given?.targets?.some(({ creature }) => creature === signedId);
    const spell = row.ReqSpellCast[slot] || (isItsTarget && given?.use?.spell);
    const tool = spell ? (given?.use?.spell === spell ? given : tools.bySpell.get(spell)) : undefined;
    const how = sparse({ spell, item: tool?.id, talk: !spell && talks.credits.get(signedId) });
    return [{ kind: signedId > 0 ? 'creature' : 'gameObject', id, count, slot, ...how }];
  });
}

const goodsOf = (row: QuestRow, talks: Talks): QuestObjective[] =>
  counted(row.ReqItemId, row.ReqItemCount).map((item) => ({
    kind: 'item',
    ...item,
    ...sparse({ talk: talks.gives.get(item.id) }),
  }));

function duesOf(row: QuestRow): QuestObjective[] {
  const objectives: QuestObjective[] = [];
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
