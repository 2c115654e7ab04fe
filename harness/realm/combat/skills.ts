import { ItemClass } from '../../../src/atlas/content.ts';
import { greyLevel } from '../../../src/atlas/levels.ts';
import { isProfession, SKILL_PER_RANK } from '../../../src/atlas/professions.ts';
import { Aura, Effect, type Spell } from '../../../src/atlas/spells.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { chance } from '../../../src/runtime/random.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { attributeOf } from '../characters/attributes.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Blow, Hand } from './blows.ts';
import { SKILL_PER_LEVEL } from './hit-tables.ts';
import { WeaponKind, weaponOf } from './weapons.ts';

const DEFENCE = 95;
const UNARMED = 162;
/** By a weapon's subclass. */
const WEAPON_SKILLS: Partial<Record<number, number>> = {
  0: 44,
  1: 172,
  2: 45,
  3: 46,
  4: 54,
  5: 160,
  6: 229,
  7: 43,
  8: 55,
  10: 136,
  [WeaponKind.fist]: UNARMED,
  [WeaponKind.dagger]: 173,
  [WeaponKind.thrown]: 176,
  18: 226,
  [WeaponKind.wand]: 228,
};
const ARMOR_SKILLS: typeof WEAPON_SKILLS = { 1: 415, 2: 414, 3: 413, 4: 293, 6: 433 };
const COMBAT_SKILLS = new Set([DEFENCE, ...Object.values(WEAPON_SKILLS)]);
const WORDS_PER_SKILL = 3;

const capOf = ({ level }: Unit): number => level * SKILL_PER_LEVEL;

/** Without what auras add; 0 if it lacks the skill. */
export function skillOf(player: Player, id: number): number {
  const field = player.skillFields.get(id);
  return field === undefined ? 0 : player.get(field + 1) & 0xffff;
}

export function skillLimitOf(player: Player, id: number): number {
  const field = player.skillFields.get(id);
  return field === undefined ? 0 : player.get(field + 1) >>> 16;
}

export function setSkill(player: Player, id: number, value: number, max: number): void {
  const field = player.skillFields.get(id) ?? PlayerField.skills + WORDS_PER_SKILL * player.skillFields.size;
  player.skillFields.set(id, field);
  player.set(field, id);
  player.set(field + 1, Math.min(value, max) | (max << 16));
}

export const skillsOf = (player: Player): { id: number; value: number; max: number }[] =>
  [...player.skillFields.keys()].map((id) => ({
    id,
    value: skillOf(player, id),
    max: skillLimitOf(player, id),
  }));

function skillsIn({ equipment, effects }: Spell, itemClass: number, skills: typeof WEAPON_SKILLS): number[] {
  if (equipment?.class !== itemClass || !effects.some(({ kind }) => kind === Effect.proficiency)) return [];
  return Object.entries(skills).flatMap(([subclass, id]) =>
    id && equipment.subclasses & (1 << Number(subclass)) ? id : [],
  );
}

const proficienciesIn = remembered((spell: Spell) => ({
  weapons: skillsIn(spell, ItemClass.weapon, WEAPON_SKILLS),
  armor: skillsIn(spell, ItemClass.armor, ARMOR_SKILLS),
}));

/** Opens the skills of its proficiencies at 1, and lets all its combat skills grow to its level's limit. */
export function refreshSkills(player: Player, known: Spell[]): void {
  const held = [...player.skillFields.keys()].filter((id) => COMBAT_SKILLS.has(id));
  const weapons: number[] = [];
  for (const spell of known) weapons.push(...proficienciesIn(spell).weapons);
  for (const id of [DEFENCE, UNARMED, ...weapons, ...held])
    setSkill(player, id, Math.max(1, skillOf(player, id)), capOf(player));
  for (const spell of known) {
    for (const id of proficienciesIn(spell).armor) setSkill(player, id, 1, 1);
    for (const { kind, misc, points } of spell.effects) {
      const limit = points[0] * SKILL_PER_RANK;
      if (kind !== Effect.skill || limit <= skillLimitOf(player, misc)) continue;
      // A profession's rank only raises the limit, where riding is bought whole.
      setSkill(player, misc, isProfession(misc) ? Math.max(1, skillOf(player, misc)) : limit, limit);
    }
  }
}

/** As if it had fought its way to its level with every weapon that it knows. */
export function masterSkills(player: Player): void {
  for (const id of player.skillFields.keys()) {
    if (COMBAT_SKILLS.has(id)) setSkill(player, id, capOf(player), capOf(player));
  }
  player.world.events.emit('spellsChanged', player);
}

/** The skill that a hand uses. Claws use none. */
function skillIdOf(player: Player, hand: Hand): number | undefined {
  if (player.fightsWithClaws) return undefined;
  const { item } = weaponOf(player, hand);
  return item ? WEAPON_SKILLS[item.subclass] : UNARMED;
}

function boosted(player: Player, id: number | undefined): number {
  if (id === undefined || !player.skillFields.has(id)) return capOf(player);
  const isIt = (misc: number): boolean => misc === id;
  return skillOf(player, id) + player.auraTotal(Aura.skill, isIt) + player.auraTotal(Aura.talentSkill, isIt);
}

export const weaponSkillOf = (unit: Unit, hand: Hand): number =>
  unit instanceof Player ? boosted(unit, skillIdOf(unit, hand)) : capOf(unit);

export const defenceOf = (unit: Unit): number =>
  unit instanceof Player ? boosted(unit, DEFENCE) : capOf(unit);

/** That one blow raises a weapon skill, in percent. It is quick up to nine tenths of the limit. */
export function weaponGainPercent(value: number, max: number, intellect: number): number {
  const room = max - value;
  const slow = (50 - (506.898 * value) / max + 456.207) * (room <= 3 ? 0.5 / (4 - room) : 1);
  return (value < 0.9 * max ? (45 * max) / value : slow) + Math.min(10, 0.02 * intellect);
}

export function defenceGainPercent(value: number, level: number, foeLevel: number): number {
  const challenge = Math.max(3, Math.min(foeLevel, level + 5) - greyLevel(level));
  return (3 * challenge * (level * SKILL_PER_LEVEL - value)) / level;
}

/** Gives the character whose skill a blow with a weapon has raised, if any. Only wild creatures teach. */
export function practise({ attacker, victim, hand, outcome }: Blow): Player | undefined {
  const player = attacker instanceof Player ? attacker : victim;
  const foe = player === attacker ? victim : attacker;
  if (!(player instanceof Player) || foe.player || !hand || outcome === 'evade') return undefined;
  const id = player === attacker ? skillIdOf(player, hand) : DEFENCE;
  if (id === undefined) return undefined;
  const [value, max] = [skillOf(player, id), capOf(player)];
  if (value === 0 || value >= max) return undefined;
  const percent =
    id === DEFENCE
      ? defenceGainPercent(value, player.level, foe.level)
      : weaponGainPercent(value, max, attributeOf(player, 'intellect'));
  if (!chance(player.world.random, percent / 100)) return undefined;
  setSkill(player, id, value + 1, max);
  return player;
}
