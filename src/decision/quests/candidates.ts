import type { Atlas } from '../../atlas/atlas.ts';
import { allows, type Quest, type QuestContact, type Spawn } from '../../atlas/content.ts';
import { greyLevel } from '../../atlas/levels.ts';
import type { Sheet } from '../../atlas/quest-rules.ts';
import type { Client } from '../../client/client.ts';
import { remembered } from '../../runtime/remembered.ts';
import { type Reach, reachOf } from '../../travel/reach.ts';
import { zoneAt } from '../../travel/zones.ts';
import { isLesson } from './method.ts';
import { sequelsOf, spawnsOf } from './whereabouts.ts';

/** How far down a chain it looks for what makes a grey quest worth doing. */
export const LINKS_AHEAD = 3;

const anyStands = (atlas: Atlas, contacts: QuestContact[], isThere: (spawn: Spawn) => boolean): boolean =>
  contacts.some(({ kind, id }) => kind !== 'item' && spawnsOf(atlas, kind, id).some(isThere));

export const isStartedByItem = ({ instant, givers }: Quest): boolean =>
  !instant && givers.some(({ kind }) => kind === 'item');

/** One that an item starts may begin anywhere. */
const mayBeginIn = (atlas: Atlas, quest: Quest, zone: number): boolean =>
  isStartedByItem(quest) ||
  anyStands(
    atlas,
    quest.instant ? quest.enders : quest.givers,
    (spawn) => (zoneAt(atlas, spawn)?.id ?? 0) === zone,
  );

const questsBy = remembered((atlas: Atlas) =>
  remembered((reach: Reach) => ({
    all: atlas.table('quests').filter(({ enders }) => anyStands(atlas, enders, reach.has)),
    byZone: new Map<number, Quest[]>(),
  })),
);

/** The quests whose end the character could get to; with `zone`, only those that may begin there. */
export function questsInReach(client: Client, zone?: number): readonly Quest[] {
  const { atlas } = client;
  const { all, byZone } = questsBy(atlas)(reachOf(client));
  if (zone === undefined) return all;
  const local = byZone.get(zone) ?? all.filter((quest) => mayBeginIn(atlas, quest, zone));
  byZone.set(zone, local);
  return local;
}

function isWorthDoing(atlas: Atlas, sheet: Sheet, quest: Quest, links: number): boolean {
  if (!allows(quest.races, sheet.race) || !allows(quest.classes, sheet.class)) return false;
  if (isLesson(quest) || quest.level <= 0 || quest.level > greyLevel(sheet.level)) return true;
  return (
    links > 0 &&
    sequelsOf(atlas, quest.id).some((id) =>
      isWorthDoing(atlas, sheet, atlas.find('quests', id) as Quest, links - 1),
    )
  );
}

/** Whether a character of this race, class and level should think about a quest at all. */
export const isCandidate = (atlas: Atlas, sheet: Sheet, quest: Quest): boolean =>
  quest.minLevel <= sheet.level && isWorthDoing(atlas, sheet, quest, LINKS_AHEAD);
