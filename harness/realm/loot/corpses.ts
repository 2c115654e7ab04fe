import { UnitField } from '../../../src/protocol/update-fields.ts';
import { isWithinReach } from '../characters/reach.ts';
import { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { isEmptyFor, type Loot, lootFor } from './loot.ts';
import { type LootWindow, openLoot, refuseLoot } from './looting.ts';

export function leaveOnCorpse(corpse: Creature, loot: Loot | undefined): void {
  corpse.loot = loot;
  corpse.touch(UnitField.dynamicFlags);
  if (!loot) corpse.world.events.emit('corpseEmptied', corpse);
}

function dropLoot(corpse: Creature): void {
  const { atlas, characters } = corpse.world;
  const { copper, loot: table } = corpse.template;
  const tapper = characters.get(corpse.tapper);
  const loot = tapper && lootFor(tapper, atlas.find('creatureLoot', table), copper);
  leaveOnCorpse(corpse, tapper && loot && !isEmptyFor(tapper, loot) ? loot : undefined);
}

export function searchCorpse(player: Player, corpse: Creature, loot: Loot, type: LootWindow['type']): void {
  const closed = (isEmptied: boolean): void => {
    if (isEmptied) leaveOnCorpse(corpse, undefined);
  };
  openLoot(player, { source: corpse, loot, type, closed });
}

export const corpses: Rules = {
  requests: {
    CMSG_LOOT(player, { guid }) {
      const corpse = player.unitNamed(guid);
      if (corpse && !isWithinReach(player, corpse)) refuseLoot(player, guid, 'tooFar');
      else if (!(corpse instanceof Creature && corpse.loot && corpse.favours(player) && player.alive)) {
        refuseLoot(player, guid, 'didNotKill');
      } else if (!player.isStanding) refuseLoot(player, guid, 'notStanding');
      else if (player.isStunned) refuseLoot(player, guid, 'stunned');
      else searchCorpse(player, corpse, corpse.loot, 'corpse');
    },
  },
  events: {
    died(unit) {
      if (unit instanceof Creature && unit.tapper !== 0) dropLoot(unit);
    },
  },
};
