import { LootAccess, LootError, LootType } from '../../../src/protocol/constants/items.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { integerBetween } from '../../../src/runtime/random.ts';
import { holds } from '../characters/conditions.ts';
import { earn, refuseItem, store, storeError } from '../characters/inventory.ts';
import { isWithinReach } from '../characters/reach.ts';
import { breakAurasOn } from '../classes/breaking.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { rollLoot, type Stack } from './loot-roll.ts';

/** What is left on a corpse. A taken stack leaves its slot empty. */
export interface Loot {
  copper: number;
  stacks: (Stack | undefined)[];
}

const isEmpty = ({ copper, stacks }: Loot): boolean => copper === 0 && stacks.every((stack) => !stack);

function dropLoot(creature: Creature): void {
  const { atlas, random } = creature.world;
  const { copper, loot: table } = creature.template;
  const tapper = creature.world.characters.get(creature.tapper);
  const loot = {
    copper: integerBetween(random, ...copper),
    stacks: rollLoot(
      atlas,
      random,
      atlas.find('creatureLoot', table),
      (condition) => !!tapper && holds(tapper, condition),
    ),
  };
  creature.loot = isEmpty(loot) ? undefined : loot;
  creature.touch(UnitField.dynamicFlags);
}

export function closeLoot(player: Player): void {
  const { looting } = player;
  if (!looting) return;
  player.looting = undefined;
  player.setFlag(UnitField.flags, UnitFlag.looting, false);
  player.send('SMSG_LOOT_RELEASE_RESPONSE', { guid: looting.guid });
}

/** Like CMaNGOS, the realm closes an emptied window itself. */
function closeIfEmpty(player: Player, corpse: Creature, loot: Loot): void {
  if (!isEmpty(loot)) return;
  corpse.loot = undefined;
  corpse.touch(UnitField.dynamicFlags);
  closeLoot(player);
}

function refuse(player: Player, guid: Guid, error: keyof typeof LootError): void {
  player.record({ kind: 'lootRefused', target: guid });
  player.send('SMSG_LOOT_RESPONSE', { guid, lootType: LootType.error, error: LootError[error] });
}

function open(player: Player, corpse: Creature, { copper, stacks }: Loot): void {
  closeLoot(player);
  breakAurasOn(player, 'looting');
  player.looting = corpse;
  player.setFlag(UnitField.flags, UnitFlag.looting, true);
  const items = stacks.flatMap((stack, slot) => {
    if (!stack) return [];
    const { item, count } = stack;
    return {
      slot,
      item: item.id,
      count,
      displayId: item.displayId,
      randomProperty: 0,
      access: LootAccess.take,
    };
  });
  player.send('SMSG_LOOT_RESPONSE', {
    guid: corpse.guid,
    lootType: LootType.corpse,
    loot: { money: copper, items },
  });
}

export const looting: Rules = {
  requests: {
    CMSG_LOOT(player, { guid }) {
      const corpse = player.unitNamed(guid);
      if (corpse && !isWithinReach(player, corpse)) refuse(player, guid, 'tooFar');
      else if (!(corpse instanceof Creature && corpse.loot && corpse.favours(player) && player.alive)) {
        refuse(player, guid, 'didNotKill');
      } else if (!player.isStanding) refuse(player, guid, 'notStanding');
      else if (player.isStunned) refuse(player, guid, 'stunned');
      else open(player, corpse, corpse.loot);
    },
    CMSG_LOOT_MONEY(player) {
      const corpse = player.looting;
      const loot = corpse?.loot;
      if (!corpse || !loot || loot.copper === 0) return;
      earn(player, loot.copper);
      player.record({ kind: 'lootedMoney', copper: loot.copper });
      loot.copper = 0;
      player.send('SMSG_LOOT_CLEAR_MONEY', {});
      closeIfEmpty(player, corpse, loot);
    },
    CMSG_AUTOSTORE_LOOT_ITEM(player, { slot }) {
      const corpse = player.looting;
      const loot = corpse?.loot;
      const stack = loot?.stacks[slot];
      const error = stack ? storeError(player, stack.item, stack.count) : 'alreadyLooted';
      if (!corpse || !loot || !stack || error) {
        player.record({ kind: 'lootRefused', target: corpse?.guid ?? 0 });
        refuseItem(player, error ?? 'alreadyLooted');
        return;
      }
      loot.stacks[slot] = undefined;
      player.record({ kind: 'looted', item: stack.item.id, count: stack.count });
      player.send('SMSG_LOOT_REMOVED', { slot });
      store(player, stack.item, stack.count, 'looted');
      closeIfEmpty(player, corpse, loot);
    },
    CMSG_LOOT_RELEASE: closeLoot,
  },
  events: {
    departing: closeLoot,
    moved(player) {
      if (player.isMoving) closeLoot(player);
    },
    died(unit) {
      if (unit instanceof Player) closeLoot(unit);
      else if (unit instanceof Creature && unit.tapper !== 0) dropLoot(unit);
    },
  },
};
