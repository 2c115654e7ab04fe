import { CreatureType } from '../src/atlas/content.ts';
import { bearing, distance, type Point, turnBetween } from '../src/atlas/space.ts';
import { traitsOf } from '../src/atlas/spell-traits.ts';
import {
  Aura,
  AuraState,
  appliesAura,
  Effect,
  hasAttribute,
  type Spell,
  SpellAttribute,
} from '../src/atlas/spells.ts';
import type { Client } from '../src/client/client.ts';
import { deadZoneOf, reachOf } from '../src/client/spellbook.ts';
import {
  aurasOf,
  canSee,
  comboPointsOn,
  hasAura,
  healthShare,
  isAttackable,
  isEnemy,
  isStunned,
  isSubdued,
  locate,
  placeNow,
  unitsAround,
  yardsTo,
} from '../src/client/units.ts';
import type { Unit } from '../src/client/world-view.ts';
import { FIRST_HARMFUL_AURA_SLOT } from '../src/protocol/update-fields.ts';
import type { Situation } from './vocabulary.ts';

/** Others' health comes in whole percents, and the server's mark of 20% follows it by a tick. */
const DYING_SHARE = 0.19;
/** Room for a bystander to stroll into a blast. */
const SPLASH_MARGIN_YARDS = 2;
/** A debuff that ends sooner by itself is not worth the mana. */
const LASTING_MS = 10_000;
/** How far a feared creature may run, and be noticed from there. */
const FLIGHT_YARDS = 65;

export const isBehind = (point: Point, unit: Unit): boolean =>
  turnBetween(unit.facing, bearing(unit, point)) > 0.6 * Math.PI;

/** Whether an enemy can be struck by a spell at all, from somewhere that the character may go. */
export function isOpenTo({ client, mayStep }: Situation, spell: Spell, unit: Unit): boolean {
  const { view, atlas } = client;
  const creature = atlas.find('creatures', unit.entry);
  const { targetTypes, targetState, mechanic, maxTargetLevel } = spell;
  if (targetTypes && (targetTypes & (1 << ((creature?.type ?? CreatureType.humanoid) - 1))) === 0)
    return false;
  if (targetState === AuraState.dying && healthShare(unit) > DYING_SHARE) return false;
  if (maxTargetLevel && unit.level > maxTargetLevel) return false;
  if ((creature?.immuneSchools ?? 0) & (1 << spell.school)) return false;
  if (mechanic && (creature?.immuneMechanics ?? 0) & (1 << (mechanic - 1))) return false;
  if (hasAttribute(spell, SpellAttribute.finisher) && comboPointsOn(view, unit.guid) === 0) return false;
  if (hasAttribute(spell, SpellAttribute.outdoorsOnly) && atlas.find('instances', view.map)) return false;
  if (yardsTo(client, unit) < deadZoneOf(spell)) return false;
  if (!spell.fromBehind) return true;
  const isTurning = unit.spline !== undefined || (unit.target === view.self.guid && !isStunned(unit));
  return !isTurning && (mayStep || isBehind(view.self, unit));
}

/** Whether a blast would strike something that is not in the fight, or wake what has been put out of it. */
export function wouldSplash(client: Client, spell: Spell, enemy: Unit): boolean {
  const { view, atlas } = client;
  const { aim, splashYards, onlyWeakens } = traitsOf(spell);
  if (splashYards === 0) return false;
  const centre = aim === 'around' ? view.self : enemy;
  for (const unit of unitsAround(view, centre, splashYards + SPLASH_MARGIN_YARDS)) {
    if (unit === enemy || unit.entry === 0 || unit.health === 0) continue;
    if (distance(placeNow(client, unit), centre) > splashYards + SPLASH_MARGIN_YARDS) continue;
    const isBystander = isEnemy(view, unit.guid)
      ? !onlyWeakens && isSubdued(client, unit)
      : isAttackable(unit.flags) &&
        atlas.attitude(view.self.factionTemplate, unit.factionTemplate) !== 'friendly';
    if (isBystander) return true;
  }
  return false;
}

/** Another attacker for a spell that holds one at a time, and that a wound over time would break. */
export function addFor(situation: Situation, spell: Spell): Unit | undefined {
  const { client, enemy } = situation;
  // In a group, control is a duty that the party shares out.
  if (client.view.attackers.size < 2 || client.view.group) return undefined;
  const others = [...client.view.attackers].flatMap(
    (guid) => (guid !== enemy?.guid && locate(client, guid)) || [],
  );
  if (others.some((unit) => hasAura(client, unit, spell.id))) return undefined;
  return others.find(
    (unit) =>
      !isStunned(unit) &&
      isOpenTo(situation, spell, unit) &&
      yardsTo(client, unit) <= reachOf(client, spell) &&
      !aurasOf(client, unit).some((aura) => appliesAura(aura, Aura.periodicDamage)) &&
      canSee(client, unit),
  );
}

/** In a group, whether a fear might send an enemy running into others that are not in the fight. */
export function wouldScatter(client: Client, spell: Spell, enemy: Unit): boolean {
  const { view, atlas } = client;
  if (!view.group || !appliesAura(spell, Aura.fear)) return false;
  for (const unit of view.units.values()) {
    if (unit.entry === 0 || unit.health === 0 || isEnemy(view, unit.guid) || unit.guid === enemy.guid)
      continue;
    const isHostile = atlas.attitude(unit.factionTemplate, view.self.factionTemplate) === 'hostile';
    if (isHostile && distance(unit, enemy) < FLIGHT_YARDS) return true;
  }
  return false;
}

/** The debuffs of a friend that a spell would remove. */
export function curableBy({ atlas }: Client, { effects }: Spell, friend: Unit): Spell[] {
  const debuffs: Spell[] = [];
  for (const { slot, spell: id } of friend.auras) {
    const debuff = slot >= FIRST_HARMFUL_AURA_SLOT ? atlas.find('spells', id) : undefined;
    if (debuff && effects.some(({ kind, misc }) => kind === Effect.dispel && misc === debuff.dispel))
      debuffs.push(debuff);
  }
  return debuffs;
}

/** False for a dispel that would find nothing to remove. In a party, its worth has been weighed already. */
export function hasWorkOn({ client, friendRole }: Situation, spell: Spell, friend: Unit): boolean {
  return (
    !spell.effects.some(({ kind }) => kind === Effect.dispel) ||
    curableBy(client, spell, friend).some(({ durationMs }) => !!friendRole || durationMs >= LASTING_MS)
  );
}
