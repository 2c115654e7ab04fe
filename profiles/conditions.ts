import { Aura } from '../src/atlas/spells.ts';
import { findConsumable } from '../src/client/inventory.ts';
import { hasAura, healthShare, isWithinMelee, manaShare, yardsTo } from '../src/client/units.ts';
import type { Condition } from './profile.ts';

const RAGE_ON_THE_WIRE = 10;

export const all =
  (...conditions: Condition[]): Condition =>
  (client, enemy) =>
    conditions.every((condition) => condition(client, enemy));

export const not =
  (condition: Condition): Condition =>
  (client, enemy) =>
    !condition(client, enemy);

export const healthBelow =
  (share: number): Condition =>
  ({ view }) =>
    healthShare(view.self) < share;

export const manaAbove =
  (share: number): Condition =>
  ({ view }) =>
    manaShare(view.self) > share;

export const rageAbove =
  (rage: number): Condition =>
  ({ view }) =>
    view.self.rage > rage * RAGE_ON_THE_WIRE;

export const under =
  (firstRank: number): Condition =>
  (client) =>
    hasAura(client, client.view.self, firstRank);

export const attackedBy =
  (count: number): Condition =>
  ({ view }) =>
    view.attackers.size >= count;

export const lacksFood: Condition = (client) => !findConsumable(client, Aura.healthRegeneration);
export const lacksDrink: Condition = (client) => !findConsumable(client, Aura.powerRegeneration);

export const target = {
  healthAbove:
    (share: number): Condition =>
    (_, enemy) =>
      enemy !== undefined && healthShare(enemy) > share,
  within:
    (yards: number): Condition =>
    (client, enemy) =>
      enemy !== undefined && yardsTo(client, enemy) <= yards,
  inMelee: ((client, enemy) => enemy !== undefined && isWithinMelee(client, enemy)) as Condition,
};
