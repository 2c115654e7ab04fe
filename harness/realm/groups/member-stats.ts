import { MemberStat, MemberStatus } from '../../../src/protocol/constants/group.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { zoneOf } from '../sight/areas.ts';

export function statusOf(player: Player): number {
  if (!player.mover) return 0;
  return (
    MemberStatus.online |
    (player.isFlaggedForPvp ? MemberStatus.pvp : 0) |
    (player.alive ? 0 : MemberStatus.dead) |
    (player.isGhost ? MemberStatus.ghost : 0) |
    (player.cell ? 0 : MemberStatus.betweenMaps)
  );
}

function statsOf(player: Player) {
  const { health, maxHealth, powerType, level } = player;
  return {
    status: statusOf(player),
    health,
    maxHealth,
    powerType,
    power: player.power(powerType),
    maxPower: player.maxPower(powerType),
    level,
    zone: zoneOf(player),
    position: { x: Math.trunc(player.x), y: Math.trunc(player.y) },
  };
}

export type MemberStats = ReturnType<typeof statsOf>;

const STATS = Object.keys(MemberStat) as (keyof MemberStats)[];

function changesBetween(old: MemberStats | undefined, stats: MemberStats): number {
  const differs = (name: keyof MemberStats): boolean =>
    name === 'position'
      ? old?.position.x !== stats.position.x || old.position.y !== stats.position.y
      : old?.[name] !== stats[name];
  return STATS.reduce((mask, name) => (differs(name) ? mask | MemberStat[name] : mask), 0);
}

/** What has changed goes to the members who cannot see it. */
function reportChanges(player: Player): void {
  const afar = player.group?.members.filter((member) => member.mover && !player.watchers.includes(member));
  const old = player.reportedStats;
  player.reportedStats = undefined;
  if (!afar?.length) return;
  const stats = statsOf(player);
  const mask = changesBetween(old, stats);
  player.reportedStats = stats;
  if (mask === 0) return;
  for (const member of afar) member.send('SMSG_PARTY_MEMBER_STATS', { guid: player.guid, mask, ...stats });
}

/** Of one who has joined, or come online. */
export function announceStats(player: Player): void {
  player.reportedStats = undefined;
  if (player.cell) reportChanges(player);
}

export const memberStats: Rules = {
  requests: {
    CMSG_REQUEST_PARTY_MEMBER_STATS(player, { guid }) {
      const member = player.group?.online.find((each) => each.guid === guid);
      const stats = member && statsOf(member);
      const mask = stats ? changesBetween(undefined, stats) : MemberStat.status;
      player.send('SMSG_PARTY_MEMBER_STATS_FULL', { guid, mask, status: 0, ...stats });
    },
  },
  events: {
    pulse(player) {
      if (player.group) reportChanges(player);
    },
  },
};
