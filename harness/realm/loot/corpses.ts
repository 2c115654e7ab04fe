import { LootMethod } from '../../../src/protocol/constants/group.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { isWithinReach } from '../characters/reach.ts';
import { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import { earnersOf } from '../groups/earners.ts';
import type { Group } from '../groups/group.ts';
import type { Rules } from '../rules.ts';
import { isEmptyFor, type Loot, lootFor, mayLoot } from './loot.ts';
import { type LootWindow, openLoot, refuseLoot } from './looting.ts';
import { isRolledFor, startRolls } from './rolling.ts';

export function leaveOnCorpse(corpse: Creature, loot: Loot | undefined): void {
  corpse.loot = loot;
  corpse.touch(UnitField.dynamicFlags);
  if (!loot) corpse.world.events.emit('corpseEmptied', corpse);
}

/** A member who is not there loses its turn. */
function takeTurn(group: Group, owners: Player[]): Player {
  const first = Math.max(0, group.members.indexOf(group.nextLooter));
  const queue = [...group.members.slice(first), ...group.members.slice(0, first)];
  const [looter = owners[0], next = looter] = queue.filter((member) => owners.includes(member));
  group.nextLooter = next;
  return looter;
}

function shareOut(corpse: Creature, loot: Loot, group: Group, owners: Player[]): void {
  const hasTurns = owners.length > 1 && group.lootMethod !== LootMethod.freeForAll;
  const changed = (): void => {
    if (corpse.loot === loot)
      leaveOnCorpse(corpse, owners.every((owner) => isEmptyFor(owner, loot)) ? undefined : loot);
  };
  loot.share = { owners, looter: hasTurns ? takeTurn(group, owners) : undefined, changed };
  for (const stack of hasTurns ? loot.stacks : [])
    if (stack && isRolledFor(stack, group.lootMethod, group.lootThreshold)) stack.claim = 'toBeRolled';
}

function dropLoot(corpse: Creature): void {
  const { atlas, characters } = corpse.world;
  const { copper, loot: table } = corpse.template;
  const group = corpse.tappersGroup?.members.length ? corpse.tappersGroup : undefined;
  const tapper = characters.get(corpse.tapper);
  const owners = group ? earnersOf(corpse) : tapper ? [tapper] : [];
  const loot = tapper && lootFor(tapper, atlas.find('creatureLoot', table), copper);
  if (loot && group) shareOut(corpse, loot, group, owners);
  leaveOnCorpse(corpse, loot && owners.some((owner) => !isEmptyFor(owner, loot)) ? loot : undefined);
}

export function searchCorpse(player: Player, corpse: Creature, loot: Loot, type: LootWindow['type']): void {
  const { share } = loot;
  const closed = (isEmptied: boolean): void => {
    if (share?.looter === player) share.looter = undefined;
    if (share) share.changed();
    else if (isEmptied) leaveOnCorpse(corpse, undefined);
  };
  startRolls(corpse, loot);
  openLoot(player, { source: corpse, loot, type, closed });
}

const isOpenTo = (player: Player, corpse: Creature, loot: Loot): boolean =>
  player.alive && corpse.favours(player) && mayLoot(player, loot);

export const corpses: Rules = {
  requests: {
    CMSG_LOOT(player, { guid }) {
      const corpse = player.unitNamed(guid);
      if (corpse && !isWithinReach(player, corpse)) refuseLoot(player, guid, 'tooFar');
      else if (!(corpse instanceof Creature && corpse.loot && isOpenTo(player, corpse, corpse.loot))) {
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
