import { healthShare, isInCombat, yardsTo } from '../../client/units.ts';
import type { Mind } from '../memory.ts';
import { sumOf } from '../upkeep/scores.ts';
import { foesOf } from './foes.ts';

/** Nearer than this, it is in the fight whether it likes or not. */
const CLEAR_YARDS = 30;

/**
 * Whether a fight that the character has no part in has killed most of a human's party. Those who came back to it
 * one at a time would die one at a time.
 */
export function keepsOutOfFight({ client, memory }: Mind): boolean {
  const { self, group } = client.view;
  if (!group || isInCombat(self) || !memory.party?.members.some(({ isBot }) => !isBot)) return false;
  const fallen = group.members.filter(({ life }) => life !== 'alive').length;
  if (2 * fallen <= group.members.length + 1) return false;
  const foes = foesOf(client);
  return sumOf(foes, healthShare) > 1 && foes.every((foe) => yardsTo(client, foe) > CLEAR_YARDS);
}
