import { type Choice, choose, knownSpells } from '../../profiles/engine.ts';
import { isMeal } from '../atlas/spell-traits.ts';
import { Aura, appliesAura } from '../atlas/spells.ts';
import { findConsumable } from '../client/inventory.ts';
import { readyAtMs } from '../client/spellbook.ts';
import { aurasOf, healthShare, isInCombat, manaShare } from '../client/units.ts';
import { findBandage } from './bandages.ts';
import { situationOf } from './footwork.ts';
import { fallenFriend } from './friends.ts';
import { avoid, type Mind } from './memory.ts';

const OFFER_MS = 360_000;
const REFUSED_MS = 3000;
/** What a fight is begun with: so many times its usual toll, and a reserve for an add. */
const TOLLS_IN_HAND = 1.2;
const RESERVE = { health: 0.3, mana: 0.08 };
const MOST_WANTED = { health: 0.85, mana: 0.75 };
/** A rest goes on this far past what a fight needs, and while a meal lasts until the pool is full. */
const MARGIN = 0.1;
const FULL = 0.95;
/** A meal is not spent on less of a gap than this. */
const WORTH_A_MEAL = 0.3;

const POOLS = {
  health: { shareOf: healthShare, meal: Aura.healthRegeneration },
  mana: { shareOf: manaShare, meal: Aura.powerRegeneration },
} as const;
type Pool = keyof typeof POOLS;
const BOTH: Pool[] = ['mana', 'health'];

const shareOf = ({ client }: Mind, pool: Pool): number => POOLS[pool].shareOf(client.view.self);

const wanted = ({ memory, client }: Mind, pool: Pool): number =>
  client.nowMs < memory.waryUntilMs
    ? MOST_WANTED[pool]
    : Math.min(RESERVE[pool] + TOLLS_IN_HAND * memory.toll[pool], MOST_WANTED[pool]);

const isAtMeal = ({ client }: Mind, pool: Pool): boolean =>
  aurasOf(client, client.view.self).some((spell) => appliesAura(spell, POOLS[pool].meal) && isMeal(spell));

export const needsRest = (mind: Mind): boolean =>
  BOTH.some((pool) => shareOf(mind, pool) < wanted(mind, pool));

export const isRested = (mind: Mind): boolean =>
  BOTH.every((pool) => shareOf(mind, pool) >= (isAtMeal(mind, pool) ? FULL : wanted(mind, pool) + MARGIN));

/** A spell to cast between fights. It comes before a rest, which then pays for it too. */
export function nextPreparation(mind: Mind): Choice | undefined {
  const { profile, client } = mind;
  const situation = situationOf(client);
  const friend = knownSpells(profile, 'raises', client).length > 0 && fallenFriend(mind);
  return (
    choose(profile, ['dispels', 'heals', 'rest', 'buffs'], situation) ??
    (friend ? choose(profile, ['raises'], { ...situation, friend }) : undefined)
  );
}

/** Someone who has been offered a resurrection is left to think it over. */
export function spareFromAsking(mind: Mind, { target }: Choice): void {
  if (mind.client.view.units.get(target)?.health === 0) avoid(mind, 'recover', target, OFFER_MS);
}

/** A bandage, drink or food that would shorten a rest. */
export function nextRefreshment(mind: Mind): Choice | undefined {
  const { client } = mind;
  const { self } = client.view;
  if (isInCombat(self) || client.mover.isSwimming) return undefined;
  const isShort = (pool: Pool): boolean =>
    shareOf(mind, pool) < Math.max(1 - WORTH_A_MEAL, wanted(mind, pool) - MARGIN);
  // A bandage would end a meal, so it comes first or not at all.
  const bandage = isShort('health') && !BOTH.some((pool) => isAtMeal(mind, pool)) && findBandage(mind);
  const meals = BOTH.map(
    (pool) => isShort(pool) && !isAtMeal(mind, pool) && findConsumable(client, POOLS[pool].meal),
  );
  for (const found of [bandage, ...meals]) {
    if (!found) continue;
    const atMs = readyAtMs(client, found.spell);
    // What the realm keeps refusing must not hold up the other.
    if (atMs < client.nowMs + REFUSED_MS)
      return { spell: found.spell.id, target: self.guid, item: found.guid, readyAtMs: atMs };
  }
  return undefined;
}
