import type { Quest } from '../../atlas/content.ts';
import { distance, type Point } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { inQuestLog, questLogOf } from '../../client/quest-log.ts';
import { placeNow } from '../../client/units.ts';
import { NpcFlag, ObjectType } from '../../protocol/constants/objects.ts';
import type { Guid } from '../../protocol/guid.ts';
import { offersOf } from '../quests/whereabouts.ts';

/** A creature or a game object that may give or take quests. */
export interface Giver {
  guid: Guid;
  kind: 'creature' | 'gameObject';
  entry: number;
  at: Point;
}

export function giversNear(client: Client, point: Point, yards: number): Giver[] {
  const givers: Giver[] = [];
  for (const unit of client.view.units.values()) {
    if (unit.npcFlags & NpcFlag.questGiver && unit.health > 0)
      givers.push({ guid: unit.guid, kind: 'creature', entry: unit.entry, at: placeNow(client, unit) });
  }
  for (const at of client.view.objects.values())
    if (at.type === ObjectType.gameObject)
      givers.push({ guid: at.guid, kind: 'gameObject', entry: at.entry, at });
  return givers.filter(({ at }) => distance(at, point) <= yards);
}

/** By the atlas. Only the giver knows which of them the character may take. */
export const questsOnOffer = ({ atlas, view }: Client, { kind, entry }: Giver): Quest[] =>
  offersOf(atlas, kind, entry).flatMap((id) => {
    const quest = atlas.find('quests', id);
    return quest && !quest.instant && !inQuestLog(view, id) ? quest : [];
  });

export const questsDueAt = ({ atlas, view }: Client, { kind, entry }: Giver): Quest[] =>
  questLogOf(view).flatMap(({ quest: id, complete }) => {
    const quest = atlas.find('quests', id);
    return complete && quest?.enders.some((ender) => ender.kind === kind && ender.id === entry) ? quest : [];
  });
