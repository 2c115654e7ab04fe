import { type Choice, choose, knownSpells } from '../../profiles/engine.ts';
import { Aura, appliesAura } from '../atlas/spells.ts';
import type { Client } from '../client/client.ts';
import { findConsumable } from '../client/inventory.ts';
import { readyAtMs } from '../client/spellbook.ts';
import { aurasOf, healthShare, isInCombat, manaShare } from '../client/units.ts';
import { situationOf } from './footwork.ts';
import { fallenFriend } from './friends.ts';
import { avoid, type Mind } from './memory.ts';

const REST_BELOW = { health: 0.85, mana: 0.5 };
const OFFER_MS = 360_000;
const EAT_BELOW = 0.6;
const RESTED_AT = { health: 0.95, mana: 0.88 };

export const needsRest = ({ view: { self } }: Client): boolean =>
  healthShare(self) < REST_BELOW.health || manaShare(self) < REST_BELOW.mana;

export const isRested = ({ view: { self } }: Client): boolean =>
  healthShare(self) >= RESTED_AT.health && manaShare(self) >= RESTED_AT.mana;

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

function refreshment(client: Client, aura: number): Choice | undefined {
  const { self } = client.view;
  if (aurasOf(client, self).some((spell) => appliesAura(spell, aura))) return undefined;
  const found = findConsumable(client, aura);
  return (
    found && {
      spell: found.spell.id,
      target: self.guid,
      item: found.guid,
      readyAtMs: readyAtMs(client, found.spell),
    }
  );
}

/** Drink or food that would shorten a rest. */
export function nextRefreshment(client: Client): Choice | undefined {
  const { self } = client.view;
  if (isInCombat(self) || client.mover.isSwimming) return undefined;
  return (
    (manaShare(self) < REST_BELOW.mana ? refreshment(client, Aura.powerRegeneration) : undefined) ??
    (healthShare(self) < EAT_BELOW ? refreshment(client, Aura.healthRegeneration) : undefined)
  );
}
