import { GameObjectType, type GossipOption } from '../../../src/atlas/content.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { GossipAction } from '../../../src/protocol/constants/town.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { holds } from '../characters/conditions.ts';
import { isWithinReach } from '../characters/reach.ts';
import { Creature } from '../entities/creature.ts';
import { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import { greetBidder } from '../market/auctioneers.ts';
import { closeGossip } from '../quests/dialogue.ts';
import { listingOf, showListing } from '../quests/offers.ts';
import { creditGreeting, creditOption } from '../quests/talks.ts';
import type { Rules } from '../rules.ts';
import { showFlights } from '../transit/flights.ts';
import { showBank } from './bank.ts';
import { npcFor } from './dealings.ts';
import { listLessons, offersOf } from './trainers.ts';
import { listWares, waresOf } from './vendors.ts';

/** The menu of a creature that has none of its own. */
const USUAL_MENU = 0;
const USUAL_TEXT = 0xffffff;
/** Among the `data` of an object that gives quests. */
const OBJECT_MENU_AT = 3;

type Speaker = Creature | GameObject;

interface Service {
  icon: number;
  isOffered?(player: Player, npc: Creature): boolean;
  open(player: Player, npc: Creature, option: GossipOption): void;
}

const SERVICES: Partial<Record<number, Service>> = {
  [GossipAction.talk]: { icon: 0, open: say },
  [GossipAction.vendor]: {
    icon: 1,
    isOffered: (_, npc) => waresOf(npc).length > 0,
    open: (player, { guid }) => listWares(player, guid),
  },
  [GossipAction.trainer]: {
    icon: 3,
    isOffered: (player, npc) => offersOf(npc, player) !== undefined,
    open: (player, { guid }) => listLessons(player, guid),
  },
  [GossipAction.innkeeper]: {
    icon: 5,
    open(player, { guid }) {
      player.send('SMSG_GOSSIP_COMPLETE', {});
      player.send('SMSG_BINDER_CONFIRM', { npc: guid });
    },
  },
  [GossipAction.auctioneer]: { icon: 6, open: (player, { guid }) => greetBidder(player, { npc: guid }) },
  [GossipAction.flights]: { icon: 2, open: showFlights },
  [GossipAction.banker]: { icon: 6, open: (player, { guid }) => showBank(player, guid) },
};

function say(player: Player, speaker: Speaker, option: GossipOption): void {
  const { nextMenu, closes, completes, credits, gives } = option;
  if (nextMenu) showMenu(player, speaker, nextMenu);
  else if (closes || completes || credits || gives) closeGossip(player);
  creditOption(player, speaker, option);
}

const firstMenuOf = (speaker: Speaker): number =>
  (speaker instanceof Creature ? speaker.template.gossipMenu : speaker.template.data[OBJECT_MENU_AT]) ??
  USUAL_MENU;

function isOffered(
  player: Player,
  speaker: Speaker,
  { action, npcFlags = 0, condition }: GossipOption,
): boolean {
  const service = SERVICES[action];
  if (!service || !holds(player, condition)) return false;
  if (!(speaker instanceof Creature)) return action === GossipAction.talk;
  return (npcFlags & speaker.get(UnitField.npcFlags)) !== 0 && (service.isOffered?.(player, speaker) ?? true);
}

/** One that has quests and does not gossip shows only those. */
function showMenu(player: Player, speaker: Speaker, id: number): void {
  const { atlas } = player.world;
  const isFirst = id === firstMenuOf(speaker);
  const menu = atlas.find('gossipMenus', id) ?? (isFirst ? atlas.find('gossipMenus', USUAL_MENU) : undefined);
  const options = menu?.options ?? [];
  const flags =
    speaker instanceof Creature
      ? speaker.get(UnitField.npcFlags)
      : NpcFlag.questGiver | (id && NpcFlag.gossip);
  const hidesQuests = options.some(
    ({ action, condition }) => action === GossipAction.quests && !holds(player, condition),
  );
  const quests = isFirst && flags & NpcFlag.questGiver && !hidesQuests ? listingOf(player, speaker) : [];
  player.menu = options.filter((option) => isOffered(player, speaker, option));
  if (quests.length > 0 && !(flags & NpcFlag.gossip)) {
    showListing(player, speaker, quests);
    return;
  }
  player.send('SMSG_GOSSIP_MESSAGE', {
    npc: speaker.guid,
    textId: USUAL_TEXT,
    options: player.menu.map(({ action, text }, option) => ({
      option,
      icon: SERVICES[action]?.icon ?? 0,
      asksForCode: false,
      text,
    })),
    quests,
  });
}

function greet(player: Player, guid: Guid): void {
  const npc = npcFor(player, guid, 0);
  if (!npc) return;
  creditGreeting(player, npc);
  showMenu(player, npc, firstMenuOf(npc));
}

export const gossip: Rules = {
  requests: {
    CMSG_GOSSIP_HELLO: (player, { npc }) => greet(player, npc),
    CMSG_QUESTGIVER_HELLO: (player, { giver }) => greet(player, giver),
    CMSG_GOSSIP_SELECT_OPTION(player, { npc: guid, option: index }) {
      const [object, option] = [player.sight.find(guid), player.menu[index]];
      if (object instanceof GameObject) {
        if (option?.action === GossipAction.talk && isWithinReach(player, object))
          say(player, object, option);
        return;
      }
      const npc = npcFor(player, guid, 0);
      if (npc && option) SERVICES[option.action]?.open(player, npc, option);
    },
  },
  events: {
    objectUsed(player, object) {
      if (object.template.type === GameObjectType.questGiver) showMenu(player, object, firstMenuOf(object));
    },
  },
};
