import type { ClientMessage } from '../../../src/protocol/messages.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { zoneOf } from '../sight/areas.ts';

/** CMaNGOS drops a request that comes sooner after the last, and both drop one with longer lists. */
const PAUSE_MS = 5000;
const MAX_ZONES = 10;
const MAX_WORDS = 4;
/** By default the count of matches is cut to this too, so it cannot tell how full a realm is. */
const MAX_LISTED = 49;

function matches(player: Player, wanted: ClientMessage<'CMSG_WHO'>): boolean {
  const { identity, level, guild = '' } = player;
  const isNamed = (part: string): boolean => identity.name.toLowerCase().includes(part.toLowerCase());
  const words = wanted.words.filter((word) => word !== '');
  return (
    level >= wanted.minLevel &&
    level <= wanted.maxLevel &&
    (wanted.classMask & (1 << identity.class)) !== 0 &&
    (wanted.raceMask & (1 << identity.race)) !== 0 &&
    (wanted.zones.length === 0 || wanted.zones.includes(zoneOf(player))) &&
    guild.toLowerCase().includes(wanted.guild.toLowerCase()) &&
    isNamed(wanted.name) &&
    (words.length === 0 || words.some(isNamed))
  );
}

export const who: Rules = {
  requests: {
    CMSG_WHO(asker, wanted) {
      const { session, world } = asker;
      if (!session || world.nowMs - session.askedWhoAtMs < PAUSE_MS) return;
      session.askedWhoAtMs = world.nowMs;
      if (wanted.zones.length > MAX_ZONES || wanted.words.length > MAX_WORDS) return;
      const players = [...world.characters.values()]
        .filter((other) => other.cell && other.team === asker.team && matches(other, wanted))
        .slice(0, MAX_LISTED)
        .map((each) => ({
          level: each.level,
          guild: each.guild ?? '',
          zone: zoneOf(each),
          ...each.identity,
        }));
      asker.send('SMSG_WHO', { listed: players.length, matching: players.length, players });
    },
  },
};
