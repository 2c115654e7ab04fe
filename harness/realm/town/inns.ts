import { pointOf } from '../../../src/atlas/space.ts';
import { Effect, EffectTarget } from '../../../src/atlas/spells.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import { teleport } from '../movement/orders.ts';
import type { Rules } from '../rules.ts';
import { bestow } from '../spells/effects.ts';
import { npcFor, refuseDeal } from './dealings.ts';

/** The servers have an innkeeper cast this one, which also hands out a hearthstone. */
const BIND_SPELL = 3286;

function bind(player: Player, binder: Unit): void {
  const { place, facing } = player;
  const area = player.world.atlas.areaAt(place)?.id ?? 0;
  player.home = { ...place, facing };
  player.record({ kind: 'bound', place });
  player.send('SMSG_BINDPOINTUPDATE', { position: pointOf(place), map: place.map, area });
  player.send('SMSG_PLAYERBOUND', { npc: binder.guid, area });
}

export const inns: Rules = {
  requests: {
    CMSG_BINDER_ACTIVATE(player, { npc }) {
      const innkeeper = npcFor(player, npc, NpcFlag.innkeeper);
      const isOutside = (player.world.atlas.find('maps', player.map)?.kind ?? 'continent') === 'continent';
      if (!innkeeper || !isOutside) {
        refuseDeal(player, 'bind', innkeeper ? 'inInstance' : 'noInnkeeper');
        return;
      }
      bestow(player, BIND_SPELL, undefined, innkeeper);
      player.send('SMSG_GOSSIP_COMPLETE', {});
    },
  },
  spells: {
    effects: {
      [Effect.bind]({ caster, target }) {
        if (target instanceof Player) bind(target, caster);
      },
      [Effect.teleport]({ target, spell }, _, { targets }) {
        if (!(target instanceof Player)) return;
        const to = targets.includes(EffectTarget.home) ? target.home : spell.destination;
        if (to) teleport(target, to);
      },
    },
  },
};
