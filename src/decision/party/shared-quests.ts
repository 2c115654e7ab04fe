import type { Atlas } from '../../atlas/atlas.ts';
import type { Quest } from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { answerSharedQuest, shareQuest } from '../../client/group-actions.ts';
import { memberOf } from '../../client/observe/group.ts';
import { questLogOf } from '../../client/quest-log.ts';
import { lifeOf, yardsTo } from '../../client/units.ts';
import type { WorldView } from '../../client/world-view.ts';
import { SHARE_QUEST_YARDS } from '../../protocol/constants/group.ts';
import { QuestFlag } from '../../protocol/constants/quests.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import { Prospects } from '../quests/prospects.ts';
import { type Attentive, etiquetteOf, type Gesture } from './etiquette.ts';

/** The servers tell a member that has a page open nothing of a second quest, so bots share in turn. */
const TURN_MS = { amongBots: 1000, withHumans: 5000 };
/** A member may be a step further than it seems. */
const NEAR_YARDS = SHARE_QUEST_YARDS - 2;

/** With nothing left to share, it looks again only after so many rounds. */
const IDLE_ROUNDS = 12;

/** The kinds of creature in each instance. */
const denizensIn = atlasIndex((atlas) => {
  const denizens = new Map(atlas.table('instances').map(({ id }) => [id, new Set<number>()]));
  for (const { map, entry } of atlas.table('creatureSpawns')) denizens.get(map)?.add(entry);
  return denizens;
});

function isFor(atlas: Atlas, { zone, objectives }: Quest, dungeon = -1): boolean {
  const denizens = denizensIn(atlas).get(dungeon);
  return (
    atlas.find('areas', zone)?.map === dungeon ||
    objectives.some((goal) => goal.kind === 'creature' && denizens?.has(goal.id))
  );
}

const membersOf = ({ group }: WorldView): Guid[] => group?.members.map(({ guid }) => guid) ?? [];

/** With its party's human it does whatever that one does. */
function wouldShareIn(mind: Mind, from: Guid, quest: Quest): boolean {
  const { client, memory } = mind;
  if (lifeOf(client.view) !== 'alive' || !memberOf(client.view, from)) return false;
  const isFromHuman = memory.party?.members.some(({ guid, isBot }) => guid === from && !isBot);
  return (
    isFromHuman || isFor(client.atlas, quest, memory.party?.dungeon) || new Prospects(mind).wouldTake(quest)
  );
}

export function answerToSharedQuest(mind: Mind): Gesture | undefined {
  const { client } = mind;
  const offer = client.view.courtesies.sharedQuest;
  if (!offer) return undefined;
  const quest = client.atlas.find('quests', offer.quest);
  return () => {
    const accepts = quest !== undefined && wouldShareIn(mind, offer.from, quest);
    // Whoever has offered it offers it to the others too.
    if (accepts) etiquetteOf(mind).shared.set(quest.id, membersOf(client.view));
    answerSharedQuest(client, accepts);
  };
}

/** Its quests for the party's dungeon, each with the members to whom it has yet to offer it. */
function unsharedOf(mind: Mind): { id: number; untold: Guid[] }[] {
  const { client, memory } = mind;
  const { atlas, view } = client;
  return questLogOf(view).flatMap(({ quest: id, failed }) => {
    const quest = atlas.find('quests', id);
    if (failed || !quest || !((quest.flags ?? 0) & QuestFlag.sharable)) return [];
    const untold = membersOf(view).filter((guid) => !etiquetteOf(mind).shared.get(id)?.includes(guid));
    return untold.length > 0 && isFor(atlas, quest, memory.party?.dungeon) ? { id, untold } : [];
  });
}

function shareWithThoseNear(mind: Mind, quests: ReturnType<typeof unsharedOf>): void {
  const { client } = mind;
  const { shared } = etiquetteOf(mind);
  const isNear = (guid: Guid): boolean => {
    const unit = memberOf(client.view, guid)?.life === 'alive' && client.view.units.get(guid);
    return !!unit && yardsTo(client, unit) <= NEAR_YARDS;
  };
  const quest = quests.find(({ untold }) => untold.some(isNear));
  if (!quest) return;
  shared.set(quest.id, [...(shared.get(quest.id) ?? []), ...quest.untold.filter(isNear)]);
  shareQuest(client, quest.id);
}

/** Offers each of its quests for the party's dungeon once to each member that comes near, between fights. */
export function nextQuestToShare(mind: Attentive): Gesture | undefined {
  const { client, memory } = mind;
  const { party } = memory;
  if (party?.dungeon === undefined || party.phase === 'over' || !client.view.group) return undefined;
  const { dueAtMs } = etiquetteOf(mind);
  const isFighting = party.plan?.step === 'pull' || party.plan?.step === 'fight';
  if (isFighting || !mind.reached(dueAtMs.sharing ?? 0)) return undefined;
  return () => {
    const turnMs = party.members.every(({ isBot }) => isBot) ? TURN_MS.amongBots : TURN_MS.withHumans;
    const roundMs = turnMs * party.members.length;
    const ownTurnMs = turnMs * party.members.findIndex(({ guid }) => guid === client.view.self.guid);
    const sinceMs = (client.nowMs + roundMs - ownTurnMs) % roundMs;
    const quests = unsharedOf(mind);
    dueAtMs.sharing = client.nowMs - sinceMs + roundMs * (quests.length > 0 ? 1 : IDLE_ROUNDS);
    if (sinceMs < turnMs / 2) shareWithThoseNear(mind, quests);
  };
}
