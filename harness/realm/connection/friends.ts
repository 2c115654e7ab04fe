import { FriendResult, MAX_LISTED_FRIENDS } from '../../../src/protocol/constants/chat.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { type Player, properName } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { zoneOf } from '../sight/areas.ts';
import type { World } from '../world.ts';

const Status = { offline: 0, online: 1 } as const;

const presenceOf = (player: Player) => ({
  status: Status.online,
  whereabouts: { zone: zoneOf(player), level: player.level, class: player.identity.class },
});

export function sendFriendList(player: Player): void {
  const friends = [...player.friends].map((guid) => {
    const friend = player.world.characters.get(guid);
    return { guid, ...(friend?.session ? presenceOf(friend) : { status: Status.offline }) };
  });
  player.send('SMSG_FRIEND_LIST', { friends });
}

const report = (to: Player, result: number, guid: Guid, friend?: Player): void =>
  to.send('SMSG_FRIEND_STATUS', { result, guid, presence: friend && presenceOf(friend) });

function refusalOf(player: Player, friend: Player): number | undefined {
  if (friend === player) return FriendResult.self;
  if (friend.team !== player.team) return FriendResult.enemy;
  if (player.friends.has(friend.guid)) return FriendResult.already;
  return player.friends.size >= MAX_LISTED_FRIENDS ? FriendResult.listFull : undefined;
}

/** Who has listed each character, so that a login need not look through everybody. */
const admirersIn = remembered((_: World) => new Map<Guid, Set<Guid>>());

function admire({ world, guid }: Player, friend: Guid): void {
  const admirers = admirersIn(world);
  admirers.set(friend, (admirers.get(friend) ?? new Set<Guid>()).add(guid));
}

function tellAdmirers(friend: Player, result: number): void {
  const { world, guid } = friend;
  for (const admirer of admirersIn(world).get(guid) ?? []) {
    const player = world.characters.get(admirer);
    if (player?.session) report(player, result, guid, result === FriendResult.online ? friend : undefined);
  }
}

export const friends: Rules = {
  requests: {
    CMSG_ADD_FRIEND(player, { name }) {
      // CMaNGOS does not answer for a name that nobody has.
      const friend = player.world.characterNamed(properName(name));
      if (!friend) return;
      const refusal = refusalOf(player, friend);
      if (refusal !== undefined) return report(player, refusal, friend.guid);
      player.friends.add(friend.guid);
      admire(player, friend.guid);
      player.record({ kind: 'befriended', name: friend.name });
      if (friend.session) report(player, FriendResult.addedOnline, friend.guid, friend);
      else report(player, FriendResult.addedOffline, friend.guid);
    },
    CMSG_DEL_FRIEND(player, { guid }) {
      player.friends.delete(guid);
      admirersIn(player.world).get(guid)?.delete(player.guid);
      report(player, FriendResult.removed, guid);
    },
  },
  events: {
    loggedIn(player) {
      for (const friend of player.friends) admire(player, friend);
      tellAdmirers(player, FriendResult.online);
    },
    loggingOut: (player) => tellAdmirers(player, FriendResult.offline),
  },
};
