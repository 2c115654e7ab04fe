import { type Faction, ReputationRank } from '../../../src/atlas/content.ts';
import { greyLevel } from '../../../src/atlas/levels.ts';
import { LEAST_REPUTATION, MOST_REPUTATION, reputationRank } from '../../../src/atlas/reputation.ts';
import { Aura } from '../../../src/atlas/spells.ts';
import { FactionFlag } from '../../../src/protocol/constants/quests.ts';
import type { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { reviewLog } from './log.ts';
import { rankWith, reputationOf, standingOf, startOf } from './standing.ts';

const UNSHOWN = FactionFlag.hidden | FactionFlag.neverVisible;
/** What is left of a kill's worth, however far below the killer it is. */
const LEAST_SHARE = 0.2;

function keptFaction({ world }: Player, id: number): Faction | undefined {
  const faction = world.atlas.find('factions', id);
  return faction && faction.slot >= 0 ? faction : undefined;
}

function setFlag(player: Player, faction: Faction, flag: number, on: boolean): void {
  const { gained, flags } = standingOf(player, faction);
  player.journal.setStanding(faction.id, { gained, flags: on ? flags | flag : flags & ~flag });
}

/** Puts it in the client's list. */
export function showFaction(player: Player, id: number): void {
  const faction = keptFaction(player, id);
  if (!faction || standingOf(player, faction).flags & (UNSHOWN | FactionFlag.visible)) return;
  setFlag(player, faction, FactionFlag.visible, true);
  player.send('SMSG_SET_FACTION_VISIBLE', { index: faction.slot });
}

export function setReputation(player: Player, id: number, wanted: number): void {
  const faction = keptFaction(player, id);
  if (!faction) return;
  const points = Math.max(LEAST_REPUTATION, Math.min(MOST_REPUTATION, wanted));
  const [before, after] = [rankWith(player, id), reputationRank(points)];
  const gained = points - startOf(player, faction).points;
  player.journal.setStanding(id, { gained, flags: standingOf(player, faction).flags });
  showFaction(player, id);
  const { hostile, neutral } = ReputationRank;
  if (after <= hostile && before > hostile) setFlag(player, faction, FactionFlag.atWar, true);
  if (after >= neutral && before < neutral) setFlag(player, faction, FactionFlag.atWar, false);
  reviewLog(player);
  player.send('SMSG_SET_FACTION_STANDING', { factions: [{ index: faction.slot, standing: gained }] });
}

/** An aura makes a gain larger and a loss smaller. */
export function earnReputation(player: Player, faction: number, points: number): void {
  const percent = 100 + Math.sign(points) * player.auraTotal(Aura.reputationGain);
  setReputation(player, faction, reputationOf(player, faction) + Math.trunc((points * percent) / 100));
}

export function rewardKill(player: Player, { template, level }: Creature, share: number): void {
  for (const { faction, points, maxRank, team = player.team } of template.reputation ?? []) {
    if (team !== player.team || rankWith(player, faction) > maxRank) continue;
    const levelsGrey = Math.max(0, greyLevel(player.level) + 1 - level);
    earnReputation(player, faction, share * points * Math.max(LEAST_SHARE, (5 - levelsGrey) / 5));
  }
}

function factionAt(player: Player, slot: number): Faction | undefined {
  const faction = player.world.atlas.table('factions').find((each) => each.slot === slot);
  return faction && !(standingOf(player, faction).flags & UNSHOWN) ? faction : undefined;
}

export const reputation: Rules = {
  requests: {
    CMSG_SET_FACTION_ATWAR(player, { index, on }) {
      const faction = factionAt(player, index);
      if (faction && !(on && standingOf(player, faction).flags & FactionFlag.peaceForced))
        setFlag(player, faction, FactionFlag.atWar, on);
    },
    CMSG_SET_FACTION_INACTIVE(player, { index, on }) {
      const faction = factionAt(player, index);
      if (faction && standingOf(player, faction).flags & FactionFlag.visible)
        setFlag(player, faction, FactionFlag.inactive, on);
    },
  },
};
