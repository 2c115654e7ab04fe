import { Fact } from '../../client/facts.ts';
import {
  answerGuildInvitation,
  answerReadyCheck,
  askAfterMember,
  askForMarks,
  declineDuel,
} from '../../client/group-actions.ts';
import { isInCombat, lifeOf } from '../../client/units.ts';
import { isNamedMaster } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { needsRest } from '../recovery.ts';
import { type Attentive, type Gesture, inDueCourse } from './etiquette.ts';
import { answerToInvitation, nextGrouping } from './grouping.ts';
import { nextVote } from './rolls.ts';
import { answerToSharedQuest, nextQuestToShare } from './shared-quests.ts';

export const MANNERS_FACTS = Fact.courtesy | Fact.group;

/** An answer that came at once would look like a block. */
const REPLY_MS = 1500;
const INQUIRING = { afterMs: 1000, againMs: 30_000 };

function isReady(mind: Mind): boolean {
  const { view } = mind.client;
  const isWithLeader = view.units.has(view.group?.leader ?? 0);
  return lifeOf(view) === 'alive' && isWithLeader && !isInCombat(view.self) && !needsRest(mind);
}

function answerToOverture(mind: Attentive): Gesture | undefined {
  const { client } = mind;
  const { readyCheck, duel, guildInvitation } = client.view.courtesies;
  if (readyCheck && !readyCheck.answers.has(client.view.self.guid))
    return () => answerReadyCheck(client, isReady(mind));
  if (duel && mind.reached(duel.atMs + REPLY_MS)) return () => declineDuel(client);
  if (guildInvitation && mind.reached(guildInvitation.atMs + REPLY_MS))
    return () => answerGuildInvitation(client, isNamedMaster(mind, guildInvitation.from));
  return undefined;
}

/** After a login the servers say nothing of the marks, nor of a member out of sight that stands still. */
function nextInquiry(mind: Attentive): Gesture | undefined {
  const { client } = mind;
  const { group, courtesies } = client.view;
  if (!group) return undefined;
  if (!courtesies.hasAskedForMarks) return () => askForMarks(client);
  const isUnknown = ({ isOnline, maxHealth }: (typeof group.members)[number]): boolean =>
    isOnline && maxHealth === 0;
  const inquire = (): void => {
    for (const { guid } of group.members.filter(isUnknown)) askAfterMember(client, guid);
  };
  return inDueCourse(mind, 'inquiry', INQUIRING, group.members.some(isUnknown) && inquire);
}

/** What a bot owes other players now, under any Activity. A scripted human has no allegiance, and answers for itself. */
export function nextGesture(mind: Attentive): Gesture | undefined {
  if (!mind.memory.allegiance) return undefined;
  return (
    answerToInvitation(mind) ??
    answerToOverture(mind) ??
    answerToSharedQuest(mind) ??
    nextVote(mind) ??
    nextGrouping(mind) ??
    nextInquiry(mind) ??
    nextQuestToShare(mind)
  );
}
