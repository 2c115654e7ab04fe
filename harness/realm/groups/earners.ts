import { distance } from '../../../src/atlas/space.ts';
import type { Body } from '../entities/body.ts';
import type { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';

/** The emulators' `MaxGroupXPDistance`. */
const REWARD_YARDS = 74;

const kindOfMap = ({ world, map }: Body) => world.atlas.find('maps', map)?.kind ?? 'continent';

export const isInDungeon = (body: Body): boolean => kindOfMap(body) !== 'continent';

/** As on vMaNGOS. To CMaNGOS, anywhere in a dungeon is near enough too. */
export const isNearEnough = (player: Player, place: Body): boolean =>
  player.cell !== undefined &&
  player.isWith(place) &&
  (distance(player, place) <= REWARD_YARDS || kindOfMap(place) === 'raid');

/** Who has a share in a kill, dead or alive: its tapper, and those near of the group that the tapper was in then. */
export function earnersOf(victim: Creature): Player[] {
  const tapper = victim.world.characters.get(victim.tapper);
  const members = victim.tappersGroup?.members ?? [];
  if (members.length === 0) return tapper?.mover ? [tapper] : [];
  const all = !tapper || members.includes(tapper) ? members : [...members, tapper];
  return all.filter((player) => isNearEnough(player, victim));
}
