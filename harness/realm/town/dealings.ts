import { isShifted } from '../../../src/atlas/spell-traits.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { Deal } from '../books/deeds.ts';
import { isWithinReach } from '../characters/reach.ts';
import { breakAurasOn } from '../classes/breaking.ts';
import { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';

const HELPLESS = UnitFlag.stunned | UnitFlag.confused | UnitFlag.fleeing;

export const canDeal = (player: Player): boolean =>
  player.alive && !player.isStunned && (player.get(UnitField.flags) & HELPLESS) === 0;

export function refuseDeal(player: Player, deal: Deal, reason: string): void {
  player.record({ kind: 'dealRefused', deal, reason });
}

/** Whether the two can deal with each other now. CMaNGOS's creatures do not talk to beasts. */
export function willDeal(player: Player, npc: Creature): boolean {
  if (!isWithinReach(player, npc) || !canDeal(player) || isShifted(player.world.atlas, player.form))
    return false;
  if (!npc.alive || npc.inCombat || npc.get(UnitField.flags) & UnitFlag.notSelectable) return false;
  const [own, other] = [npc, player].map((unit) => unit.get(UnitField.factionTemplate));
  return player.world.atlas.attitude(own, other) !== 'hostile';
}

/**
 * The creature that a packet names, if it gives a service, an `NpcFlag`, and will deal. A client is shown each
 * creature's services, so asking one for another is a violation.
 */
export function npcFor(player: Player, guid: Guid, service: number): Creature | undefined {
  breakAurasOn(player, 'talking');
  const npc = player.unitNamed(guid);
  if (!npc) return undefined;
  if (!(npc instanceof Creature) || (service !== 0 && (npc.get(UnitField.npcFlags) & service) === 0)) {
    player.violate('wrong_service');
    return undefined;
  }
  return willDeal(player, npc) ? npc : undefined;
}
