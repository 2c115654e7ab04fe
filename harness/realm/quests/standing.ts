import { type Faction, type Item, ReputationRank } from '../../../src/atlas/content.ts';
import { reputationRank, startingReputation } from '../../../src/atlas/reputation.ts';
import { FACTION_SLOTS } from '../../../src/protocol/constants/quests.ts';
import type { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';

export const startOf = ({ identity }: Player, faction: Faction): { points: number; flags: number } =>
  startingReputation(faction, identity.race, identity.class);

export const standingOf = (player: Player, faction: Faction): { gained: number; flags: number } =>
  player.journal.standings.get(faction.id) ?? { gained: 0, flags: startOf(player, faction).flags };

/** In points. */
export function reputationOf(player: Player, id: number): number {
  const faction = player.world.atlas.find('factions', id);
  return faction ? startOf(player, faction).points + standingOf(player, faction).gained : 0;
}

/** A `ReputationRank`. */
export const rankWith = (player: Player, faction: number): number =>
  reputationRank(reputationOf(player, faction));

export const hasStandingFor = (player: Player, { requiredReputation: needed }: Item): boolean =>
  !needed || rankWith(player, needed.faction) >= needed.rank;

/** A creature takes a tenth off for those whom its faction honours. */
export function priceFor(player: Player, npc: Creature, copper: number): number {
  const faction = player.world.atlas.find('factionTemplates', npc.template.factionTemplate)?.faction ?? 0;
  return rankWith(player, faction) >= ReputationRank.honored ? Math.floor((9 * copper) / 10) : copper;
}

export function sendReputations(player: Player): void {
  const factions = Array(FACTION_SLOTS).fill({ flags: 0, standing: 0 });
  for (const faction of player.world.atlas.table('factions')) {
    const { gained, flags } = standingOf(player, faction);
    if (faction.slot in factions) factions[faction.slot] = { flags, standing: gained };
  }
  player.send('SMSG_INITIALIZE_FACTIONS', { factions });
}
