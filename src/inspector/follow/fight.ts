import { distance, type Point } from '../../atlas/space.ts';
import type { Surroundings } from '../../gateway/topics/surroundings.ts';

const FIGHT_YARDS = 45;

/** The bot, a member of its group, or a pet of either. */
export const isOurs = ({ units }: Surroundings, key = ''): boolean =>
  units[units[key]?.owner ?? key]?.isMember === true;

/** The middle of those that fight the bot or its group, and of what it is casting at. */
export function interestOf(seen: Surroundings): Point | undefined {
  const bot = seen.units[seen.self ?? ''];
  const foes = Object.entries(seen.units).flatMap(([key, unit]) => {
    const isFoe = (unit.inCombat && isOurs(seen, unit.target)) || key === bot.cast?.target;
    return isFoe && !isOurs(seen, key) && unit.health > 0 && distance(unit, bot) < FIGHT_YARDS ? unit : [];
  });
  const mean = (axis: keyof Point): number => foes.reduce((sum, foe) => sum + foe[axis], 0) / foes.length;
  return foes.length > 0 ? { x: mean('x'), y: mean('y'), z: mean('z') } : undefined;
}
