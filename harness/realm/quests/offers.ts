import type { Quest } from '../../../src/atlas/content.ts';
import { questBar } from '../../../src/atlas/quest-rules.ts';
import { GiverStatus } from '../../../src/protocol/constants/quests.ts';
import type { ServerMessage } from '../../../src/protocol/messages.ts';
import { sheetOf } from '../characters/conditions.ts';
import { Creature } from '../entities/creature.ts';
import { GameObject } from '../entities/game-object.ts';
import type { Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { type Business, businessOf } from './contacts.ts';
import { reviewLog } from './log.ts';
import { showDetails, showProgress } from './pages.ts';
import { barTo } from './taking.ts';

export type Giver = Creature | GameObject | Item;
type Listing = ServerMessage<'SMSG_QUESTGIVER_QUEST_LIST'>['quests'];

/** CMaNGOS's defaults: how far below and above a character a quest may be and still be marked. */
const GREY_LEVELS = 5;
const FORETOLD_LEVELS = 7;

export function businessWith(giver: Giver): Business {
  const kind = giver instanceof Creature ? 'creature' : giver instanceof GameObject ? 'gameObject' : 'item';
  return businessOf(giver.world.atlas, { kind, id: giver.template.id });
}

function enderStatus(player: Player, quest: Quest): number {
  const state = player.journal.log.get(quest.id)?.state;
  if (state === 'finished') return GiverStatus.reward;
  if (quest.instant && !barTo(player, quest))
    return quest.repeatable ? GiverStatus.handIn : GiverStatus.available;
  return state === 'unfinished' ? GiverStatus.incomplete : GiverStatus.none;
}

function giverStatus(player: Player, quest: Quest): number {
  const { level, world } = player;
  if (level + FORETOLD_LEVELS < quest.minLevel) return GiverStatus.none;
  const bar = questBar(world.atlas, quest, { ...sheetOf(player), level: Math.max(level, quest.minLevel) });
  if (bar && bar !== 'timed') return GiverStatus.none;
  if (level < quest.minLevel) return GiverStatus.unavailable;
  if (quest.instant) return GiverStatus.handIn;
  return quest.level > 0 && level > quest.level + GREY_LEVELS ? GiverStatus.chat : GiverStatus.available;
}

/** The mark over a giver's head. */
export function statusOf(player: Player, giver: Giver): number {
  const { gives, takes } = businessWith(giver);
  return Math.max(
    GiverStatus.none,
    ...takes.map((quest) => enderStatus(player, quest)),
    ...gives.map((quest) => giverStatus(player, quest)),
  );
}

/** Those in the log that it takes, and then those that it gives now. */
export function listingOf(player: Player, giver: Giver): Listing {
  reviewLog(player);
  const { gives, takes } = businessWith(giver);
  const line = ({ id, level, name }: Quest, icon: number) => ({ quest: id, icon, level, title: name });
  const taken = takes.flatMap((quest) => {
    const state = player.journal.log.get(quest.id)?.state ?? 'failed';
    return state === 'failed'
      ? []
      : line(quest, state === 'finished' ? GiverStatus.handIn : GiverStatus.incomplete);
  });
  const open = gives.filter((quest) => !barTo(player, quest));
  return [
    ...taken,
    ...open.map((quest) => line(quest, quest.instant ? GiverStatus.handIn : GiverStatus.available)),
  ];
}

/** A giver with one quest shows that quest in place of a list. */
export function showListing(player: Player, { guid }: Giver, quests: Listing): void {
  const only = quests.length === 1 && player.world.atlas.find('quests', quests[0].quest);
  if (!only)
    player.send('SMSG_QUESTGIVER_QUEST_LIST', {
      giver: guid,
      greeting: '',
      emoteDelayMs: 0,
      emote: 0,
      quests,
    });
  else if (quests[0].icon === GiverStatus.available) showDetails(player, guid, only);
  else showProgress(player, guid, only, true);
}
