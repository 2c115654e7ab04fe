import type { Atlas } from '../../atlas/atlas.ts';
import { CreatureRank } from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { Aura, Effect, EffectTarget, type Spell, type SpellEffect } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { aurasOf } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { BASE_SPEEDS, GRAVITY } from '../../protocol/movement-constants.ts';
import { FIRST_HARMFUL_AURA_SLOT } from '../../protocol/update-fields.ts';

/** What a creature's spells mean for those who fight it. A distance is 0 where it has no such spell. */
interface Abilities {
  /** How far in front of it its blows strike others than its victim. */
  frontYards: number;
  /** How far all round it it harms, stuns or frightens. */
  blastYards: number;
  /** How far it throws its victim. */
  throwYards: number;
  /** How far those whom it frightens run. */
  panicYards: number;
  heals: boolean;
}

const NONE: Abilities = { frontYards: 0, blastYards: 0, throwYards: 0, panicYards: 0, heals: false };
/** How far the servers let a chain jump. */
const CHAIN_YARDS = 10;
/** Nobody could heal or strike from outside a wider blast. */
const WIDEST_AVOIDABLE_YARDS = 25;
/** From there on, the frightened run about in no one direction. */
const LONGEST_PANIC_YARDS = 30;
const ALL_SCHOOLS = 127;

function addEffect(abilities: Abilities, spell: Spell, effect: SpellEffect): void {
  const { kind, aura, targets, radiusYards, chainTargets = 0 } = effect;
  const isAround =
    targets.includes(EffectTarget.enemiesAroundSource) ||
    (targets[0] === EffectTarget.casterAsDestination && targets[1] === EffectTarget.enemiesAroundDestination);
  const isCleave =
    chainTargets > 1 && targets[0] === EffectTarget.enemy && spell.maxRangeYards <= CHAIN_YARDS;
  if (targets.includes(EffectTarget.enemiesInCone) || isCleave)
    abilities.frontYards = Math.max(abilities.frontYards, isCleave ? CHAIN_YARDS : radiusYards);
  if (isAround && radiusYards <= WIDEST_AVOIDABLE_YARDS)
    abilities.blastYards = Math.max(abilities.blastYards, radiusYards);
  // Both speeds are in tenths of a yard a second.
  if (kind === Effect.knockBack)
    abilities.throwYards = Math.max(
      abilities.throwYards,
      (effect.misc * 2 * effect.points[1]) / 100 / GRAVITY,
    );
  if (aura === Aura.fear)
    abilities.panicYards = Math.min(LONGEST_PANIC_YARDS, (BASE_SPEEDS.run * spell.durationMs) / 1000);
  abilities.heals ||= kind === Effect.heal || kind === Effect.healFully || aura === Aura.periodicHeal;
}

function workOut(atlas: Atlas, known: Abilities, ids: readonly number[]): Abilities {
  const abilities = { ...known };
  const spells = ids.flatMap((id) => atlas.find('spells', id) ?? []);
  const triggered = spells.flatMap(({ effects }) =>
    effects.flatMap(({ triggerSpell }) => atlas.find('spells', triggerSpell) ?? []),
  );
  for (const spell of [...spells, ...triggered])
    for (const effect of spell.effects) addEffect(abilities, spell, effect);
  return abilities;
}

const listed = atlasIndex(() => new Map<number, Abilities>());
/** A foe's list of spells is replaced when it grows. */
const witnessed = new WeakMap<readonly number[], Abilities>();

function listedFor(atlas: Atlas, entry: number): Abilities {
  let abilities = listed(atlas).get(entry);
  if (abilities) return abilities;
  const casts = atlas.find('creatureTactics', entry)?.casts ?? [];
  abilities = workOut(atlas, NONE, [
    ...casts.map(({ spell }) => spell),
    ...(atlas.find('creatures', entry)?.spells ?? []),
  ]);
  listed(atlas).set(entry, abilities);
  return abilities;
}

/** By the atlas, and by what it has been seen to cast, since a script's spells are in no table. */
export function abilitiesOf({ atlas, view }: Client, { guid, entry }: Unit): Abilities {
  const seen = view.foes?.get(guid)?.spells;
  if (!seen) return listedFor(atlas, entry);
  if (!witnessed.has(seen)) witnessed.set(seen, workOut(atlas, listedFor(atlas, entry), seen));
  return witnessed.get(seen) as Abilities;
}

const bossesOf = atlasIndex((atlas) => new Set(atlas.table('instances').flatMap(({ bosses }) => bosses)));

export const isBoss = ({ atlas }: Client, { entry }: Unit): boolean =>
  bossesOf(atlas).has(entry) || atlas.find('creatures', entry)?.rank === CreatureRank.boss;

const RAGES: number[] = [Aura.meleeHaste, Aura.attackSpeed, Aura.damageDone, Aura.damagePercent];

export const isEnraged = ({ atlas }: Client, { auras }: Unit): boolean =>
  auras.some(
    ({ slot, spell }) =>
      slot < FIRST_HARMFUL_AURA_SLOT &&
      atlas.find('spells', spell)?.effects.some(({ aura, points }) => RAGES.includes(aura) && points[0] > 0),
  );

/** Blows at it are wasted for now. */
export const isInvulnerable = (client: Client, foe: Unit): boolean =>
  aurasOf(client, foe).some(({ effects }) =>
    effects.some(({ aura, misc }) => aura === Aura.schoolImmunity && misc === ALL_SCHOOLS),
  );
