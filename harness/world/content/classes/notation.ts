// The words in which the tables of `spells` and `talents` are written. Their ids, levels and figures are the
// game's, so that one profile serves here and on an emulator; their names are this world's own.

import { ItemClass } from '../../../../src/atlas/content.ts';
import {
  Aura,
  type Proc,
  type Spell,
  type SpellEffect,
  type WideMask,
} from '../../../../src/atlas/spells.ts';
import { PowerType } from '../../../../src/protocol/constants/objects.ts';
import { aura, DamageClass, flags, MELEE_YARDS, maskOf, SELF, spell } from '../spell-parts.ts';

export const Power = { health: -2, ...PowerType } as const;
export const Prevention = { silence: 1, pacify: 2 } as const;
export const Family = {
  mage: 3,
  warrior: 4,
  warlock: 5,
  priest: 6,
  druid: 7,
  rogue: 8,
  hunter: 9,
  paladin: 10,
  shaman: 11,
} as const;

type Traits = Partial<Spell>;

export const at = (first: number, second = 0): SpellEffect['targets'] => [first, second];
export const NOBODY = at(0);
export const PET = at(5);
export const ANYONE = at(25);

const gear =
  (itemClass: number) =>
  (subclasses: number, inventoryTypes = 0): Spell['equipment'] => ({
    class: itemClass,
    subclasses,
    inventoryTypes,
  });
export const weapons = gear(ItemClass.weapon);
export const armour = gear(ItemClass.armor);
export const MELEE_WEAPON = weapons(0x2a5f3);
export const RANGED_WEAPON = weapons(0x4000c);

export const magical: Traits = { damageClass: DamageClass.magic, prevention: Prevention.silence };
export const instant: Traits = { ...magical, globalCooldownMs: 1500, attributes: flags(0x10000) };
export const cast: Traits = { ...instant, interruptFlags: 0xf };
export const ability: Traits = {
  prevention: Prevention.pacify,
  globalCooldownMs: 1500,
  attributes: flags(0x50010),
};
export const strike: Traits = {
  ...ability,
  damageClass: DamageClass.melee,
  maxRangeYards: MELEE_YARDS,
  facesTarget: true,
  equipment: MELEE_WEAPON,
};
export const trait: Traits = { attributes: flags(0x1d0) };
export const passive: Traits = { ...trait, durationMs: -1 };

export const forms = (...allowed: number[]): number => maskOf(allowed) >>> 0;
export const family = (id: number, low = 0, high = 0): Traits => ({ family: id, familyBits: [low, high] });
export const look = (icon: number, visual = 0): Traits => ({ icon, visual });

/** A cooldown that the spells of one category have in common. */
export const shared = (category: number, categoryCooldownMs: number): Traits => ({
  category,
  categoryCooldownMs,
});

export const proc = (events: number, percent: number, charges = 0, more: Partial<Proc> = {}): Proc => ({
  flags: events,
  percent,
  charges,
  ...more,
});

const modifier =
  (type: number) =>
  (what: number, points: number, affects: WideMask, more: Partial<SpellEffect> = {}): SpellEffect =>
    aura(type, SELF, points, { misc: what, affects, ...more });
/** Adds to a figure of the spells that have one of the bits. */
export const flat = modifier(Aura.flatModifier);
/** Changes it by so many percent. */
export const scale = modifier(Aura.percentModifier);

/** Each row is a spell's id, and then the figures that `traitsOf` takes. */
type Table = (name: string, traitsOf: (...figures: number[]) => Traits, rows: number[][]) => Spell[];

export const single = (id: number, name: string, traits: Traits): Spell[] => [spell(id, name, traits)];

/** Spells that differ only in their figures, but that the servers do not count as ranks of one. */
export const variants: Table = (name, traitsOf, rows) =>
  rows.map(([id, ...figures]) => spell(id, name, traitsOf(...figures)));

/** Makes ranks of spells, where not all have the same effects. */
export const chain = (...parts: Spell[][]): Spell[] =>
  parts.flat().map((rank, i) => ({ ...rank, firstRank: parts[0][0].id, rank: i + 1 }));

/**
 * The ranks of one spell.
 *
 *     ranks('Heavy swing', (level, points) => ({ level, effects: [...] }), [[78, 1, 11], [284, 8, 21]])
 */
export const ranks: Table = (name, traitsOf, rows) => chain(variants(name, traitsOf, rows));
