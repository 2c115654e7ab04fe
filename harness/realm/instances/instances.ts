import { InstanceResetFailure } from '../../../src/protocol/constants/instances.ts';
import type { Player } from '../entities/player.ts';
import { teleport } from '../movement/orders.ts';
import type { Rules } from '../rules.ts';
import { admit, boundInstance, closeInstance, entryRefusal, instancesOf, vacate } from './binding.ts';
import { wayInto, wayOutOf } from './entrances.ts';
import type { Instance } from './instance.ts';

const EVICTION_MS = 60_000;
/** CMaNGOS puts one who has been away for longer back at the entrance. */
const PLACE_KEPT_MS = 900_000;

function resetFailure(player: Player, instance: Instance): number | undefined {
  if (player.group?.members.some((member) => !member.mover && member.instance === instance))
    return InstanceResetFailure.offline;
  return instance.players.size > 0 ? InstanceResetFailure.occupied : undefined;
}

const belongsIn = (player: Player, instance: Instance): boolean =>
  instance.owner === player ||
  instance.owner === (player.group ?? player) ||
  boundInstance(player, instance.map) === instance;

/** One who has left the group is sent home after a minute, unless it is taken back. */
function checkWelcome(player: Player, instance: Instance): void {
  const isWelcome = belongsIn(player, instance);
  if (isWelcome === (player.evictionTimer === undefined)) return;
  player.send('SMSG_RAID_GROUP_ONLY', { remainingMs: isWelcome ? 0 : EVICTION_MS, error: 0 });
  player.evictionTimer?.cancel();
  player.evictionTimer = isWelcome
    ? undefined
    : player.world.clock.after(EVICTION_MS, () => {
        player.record({ kind: 'evicted', map: instance.map });
        teleport(player, player.home);
      });
}

/** Its place is kept only in the copy that it left, and not for long. */
function placeOnReturn(player: Player): void {
  const { instance, map, world, home } = player;
  if (instance?.players.has(player)) return;
  const hasLostIt = instance?.map === map && boundInstance(player, map) !== instance;
  if (hasLostIt || entryRefusal(player, map)) player.putAt(wayOutOf(world.atlas, map) ?? home);
  else if (instance?.map === map && world.nowMs - player.loggedOutAtMs > PLACE_KEPT_MS)
    player.putAt(wayInto(world.atlas, map) ?? player);
}

/** Who may stay in an instance, and its reset. */
export const instances: Rules = {
  requests: {
    CMSG_RESET_INSTANCES(player) {
      if (player.group && player.group.leader !== player) return;
      for (const instance of instancesOf(player)) {
        const { map } = instance;
        if (player.world.atlas.find('maps', map)?.kind === 'raid') continue;
        const reason = resetFailure(player, instance);
        if (reason !== undefined) {
          player.send('SMSG_INSTANCE_RESET_FAILED', { reason, map });
          continue;
        }
        closeInstance(instance);
        player.record({ kind: 'resetInstance', map });
        player.send('SMSG_INSTANCE_RESET', { map });
      }
    },
  },
  events: {
    loggingIn(player) {
      placeOnReturn(player);
      admit(player, player.map);
    },
    loggingOut(player) {
      const { instance } = player;
      player.loggedOutAtMs = player.world.nowMs;
      if (instance && player.evictionTimer) player.putAt(player.home);
      vacate(player);
    },
    pulse(player) {
      if (player.instance) checkWelcome(player, player.instance);
    },
  },
};
