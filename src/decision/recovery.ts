import { type Choice, choose, knownSpells } from '../../profiles/engine.ts';
import { isMeal } from '../atlas/spell-traits.ts';
import { Aura, appliesAura } from '../atlas/spells.ts';
import { findConsumable } from '../client/inventory.ts';
import { readyAtMs } from '../client/spellbook.ts';
import { aurasOf, healthShare, isInCombat, manaShare } from '../client/units.ts';
import { findBandage } from './bandages.ts';
import { wants } from './commands/standing-orders.ts';
import { situationOf } from './footwork.ts';
import { fallenFriend } from './friends.ts';
import { avoid, type Mind } from './memory.ts';
import { nerveOf } from './persona/leanings.ts';
import { nextPartyPreparation } from './support/preparations.ts';
import { corpseToReach } from './support/raising.ts';
import { hasUseFor, isAnotherShort, mayLinger, type Pool, wantedInParty } from './support/readiness.ts';

/** A bot accepts at once, so if it is still dead the cast has failed. */
const OFFER_MS = { stranger: 360_000, member: 90_000, bot: 13_000 };
const REFUSED_MS = 3000;
/** What a fight is begun with: so many times its usual toll, and a reserve for an add. */
const TOLLS_IN_HAND = 1.2;
const RESERVE = { health: 0.3, mana: 0.08 };
/** The share of that reserve which the boldest does without, and which the most cautious adds. */
const NERVE = { bold: 0.35, cautious: 1 };
const MOST_WANTED = { health: 0.85, mana: 0.75 };
/** A rest goes on this far past what a fight needs, and while a meal lasts until the pool is full. */
const MARGIN = 0.1;
/** Four others wait with it, so it takes a meal for a smaller gap. */
const PARTY_MARGIN = 0.02;
/** Below this it takes one while the party waits for another. */
const JOINS_A_MEAL = 0.6;
const FULL = 0.95;
/** A meal is not spent on less of a gap than this. */
const WORTH_A_MEAL = 0.3;

const POOLS = {
  health: { shareOf: healthShare, meal: Aura.healthRegeneration },
  mana: { shareOf: manaShare, meal: Aura.powerRegeneration },
} as const;
const BOTH: Pool[] = ['mana', 'health'];

const shareOf = ({ client }: Mind, pool: Pool): number => POOLS[pool].shareOf(client.view.self);

const isInParty = ({ client }: Mind): boolean => client.view.group !== undefined;

function reserveOf(mind: Mind, pool: Pool): number {
  const nerve = nerveOf(mind);
  return RESERVE[pool] * (1 - nerve * NERVE[nerve > 0 ? 'bold' : 'cautious']);
}

function wanted(mind: Mind, pool: Pool): number {
  const { memory, client } = mind;
  if (isInParty(mind)) return wantedInParty(mind, pool);
  return client.nowMs < memory.waryUntilMs
    ? MOST_WANTED[pool]
    : Math.min(reserveOf(mind, pool) + TOLLS_IN_HAND * memory.toll[pool], MOST_WANTED[pool]);
}

const isAtMeal = ({ client }: Mind, pool: Pool): boolean =>
  aurasOf(client, client.view.self).some((spell) => appliesAura(spell, POOLS[pool].meal) && isMeal(spell));

/** A member also eats and drinks while the party waits for another, which saves it a wait of its own later. */
export const needsRest = (mind: Mind): boolean =>
  BOTH.some((pool) => shareOf(mind, pool) < wanted(mind, pool)) ||
  (isInParty(mind) && isAnotherShort(mind) && nextRefreshment(mind) !== undefined);

export function isRested(mind: Mind): boolean {
  if (!isInParty(mind))
    return BOTH.every(
      (pool) => shareOf(mind, pool) >= (isAtMeal(mind, pool) ? FULL : wanted(mind, pool) + MARGIN),
    );
  if (needsRest(mind)) return false;
  return !BOTH.some((pool) => isAtMeal(mind, pool) && shareOf(mind, pool) < FULL) || !mayLinger(mind);
}

/** A spell to cast between fights. It comes before a rest, which then pays for it too. */
export function nextPreparation(mind: Mind): Choice | undefined {
  const { profile, client } = mind;
  if (isInParty(mind)) return nextPartyPreparation(mind);
  const situation = situationOf(client);
  const friend = knownSpells(profile, 'raises', client).length > 0 && fallenFriend(mind);
  return (
    choose(profile, ['dispels', 'heals', 'rest', 'buffs'], situation) ??
    (friend ? choose(profile, ['raises'], { ...situation, friend }) : undefined)
  );
}

/** Whether the Objective `recover` has anything to do. */
export const needsRecovery = (mind: Mind): boolean =>
  needsRest(mind) || !!nextPreparation(mind) || !!corpseToReach(mind);

/** Someone who has been offered a resurrection is left to think it over. */
export function spareFromAsking(mind: Mind, { target }: Choice): void {
  if (mind.client.view.units.get(target)?.health !== 0) return;
  const member = mind.memory.party?.members.find(({ guid }) => guid === target);
  avoid(mind, 'recover', target, OFFER_MS[member ? (member.isBot ? 'bot' : 'member') : 'stranger']);
}

/** A bandage, drink or food that would shorten a rest. */
export function nextRefreshment(mind: Mind): Choice | undefined {
  const { client } = mind;
  const { self } = client.view;
  if (isInCombat(self) || client.mover.isSwimming || !wants(mind, 'food')) return undefined;
  const isShort = (pool: Pool): boolean =>
    isInParty(mind)
      ? shareOf(mind, pool) < Math.max(JOINS_A_MEAL, wanted(mind, pool) - PARTY_MARGIN) &&
        hasUseFor(mind, pool)
      : shareOf(mind, pool) < Math.max(1 - WORTH_A_MEAL, wanted(mind, pool) - MARGIN);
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
