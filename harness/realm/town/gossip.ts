import type { GossipOption } from '../../../src/atlas/content.ts';
import { GossipAction } from '../../../src/protocol/constants/town.ts';
import { holds } from '../characters/conditions.ts';
import type { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { showFlights } from '../transit/flights.ts';
import { showBank } from './bank.ts';
import { npcFor } from './dealings.ts';
import { listLessons, offersOf } from './trainers.ts';
import { listWares, waresOf } from './vendors.ts';

/** The menu of a creature that has none of its own. */
const USUAL_MENU = 0;
const USUAL_TEXT = 0xffffff;

interface Service {
  icon: number;
  isOffered?(player: Player, npc: Creature): boolean;
  open(player: Player, npc: Creature, option: GossipOption): void;
}

const SERVICES: Partial<Record<number, Service>> = {
  [GossipAction.talk]: {
    icon: 0,
    open(player, npc, { nextMenu }) {
      if (nextMenu) showMenu(player, npc, nextMenu);
    },
  },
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
  [GossipAction.flights]: { icon: 2, open: showFlights },
  [GossipAction.banker]: { icon: 6, open: (player, { guid }) => showBank(player, guid) },
};

function showMenu(player: Player, npc: Creature, id: number): void {
  const { atlas } = player.world;
  const isFirst = id === (npc.template.gossipMenu ?? USUAL_MENU);
  const menu = atlas.find('gossipMenus', id) ?? (isFirst ? atlas.find('gossipMenus', USUAL_MENU) : undefined);
  player.menu = (menu?.options ?? []).filter(({ action, npcFlags = 0, condition }) => {
    const service = SERVICES[action];
    const isOwn = (npcFlags & npc.template.npcFlags) !== 0 && holds(player, condition);
    return isOwn && service && (service.isOffered?.(player, npc) ?? true);
  });
  player.send('SMSG_GOSSIP_MESSAGE', {
    npc: npc.guid,
    textId: USUAL_TEXT,
    options: player.menu.map(({ action, text }, option) => ({
      option,
      icon: SERVICES[action]?.icon ?? 0,
      asksForCode: false,
      text,
    })),
    quests: [],
  });
}

export const gossip: Rules = {
  requests: {
    CMSG_GOSSIP_HELLO(player, { npc: guid }) {
      const npc = npcFor(player, guid, 0);
      if (npc) showMenu(player, npc, npc.template.gossipMenu ?? USUAL_MENU);
    },
    CMSG_GOSSIP_SELECT_OPTION(player, { npc: guid, option: index }) {
      const [npc, option] = [npcFor(player, guid, 0), player.menu[index]];
      if (npc && option) SERVICES[option.action]?.open(player, npc, option);
    },
  },
};
