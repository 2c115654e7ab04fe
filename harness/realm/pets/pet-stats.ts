import { demonDamage, type PetLevel, type Range, TAMED_BEAST } from '../../../src/atlas/content.ts';
import { abilitiesOf } from '../../../src/atlas/pets.ts';
import { Aura, hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { HAPPINESS_STEP, trainingPointsField } from '../../../src/protocol/constants/pets.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { ATTRIBUTES } from '../characters/attributes.ts';
import { refreshResistances } from '../characters/stats.ts';
import { setPassives } from '../spells/passives.ts';
import type { Pet } from './pet.ts';

const ALL_ATTRIBUTES = -1;
const HEALTH_PER_STAMINA = 10;
const MANA_PER_INTELLECT = 15;
const LOYALTY_BYTE = 1;
/** A beast's swing of two seconds, for each of its levels, on vMaNGOS. */
const BEAST_DAMAGE = [1.2075, 1.5225];
const USUAL_SWING_MS = 2000;
/** Unhappy, content and happy. */
const DAMAGE_BY_MOOD = [0.75, 1, 1.25];
const SHARE_OF_EXPERIENCE = 1 / 4;
const DEMON_EXPERIENCE = 1000;

/** 0 unhappy, 1 content, 2 happy. */
export const moodOf = (pet: Pet): number => Math.min(2, Math.floor(pet.happiness / HAPPINESS_STEP));

export const experienceToNext = ({ world, stored }: Pet): number =>
  stored.isBeast
    ? Math.floor((world.atlas.table('realm').experienceToNext[stored.level - 1] ?? 0) * SHARE_OF_EXPERIENCE)
    : DEMON_EXPERIENCE;

/** One that the atlas has no figures for keeps its template's. */
function figuresOf({ world, stored, template }: Pet): PetLevel {
  const levels = world.atlas.find('petKinds', stored.isBeast ? TAMED_BEAST : template.id)?.levels ?? [];
  const attributes = { strength: 1, agility: 1, stamina: 1, intellect: 1, spirit: 1 };
  const { health, mana, armor } = template;
  return (
    levels[stored.level - 1] ?? levels.at(-1) ?? { ...attributes, health: health[0], mana: mana[0], armor }
  );
}

function damageOf(pet: Pet): Range {
  const { template, level } = pet;
  if (!pet.stored.isBeast) return demonDamage(template, level);
  const factor = (level * template.swingMs) / USUAL_SWING_MS;
  return [BEAST_DAMAGE[0] * factor, BEAST_DAMAGE[1] * factor];
}

/** Works out all that follows from its level, its mood and its auras. */
export function refreshPet(pet: Pet): void {
  const { isBeast, level, experience, loyalty, trainingPoints } = pet.stored;
  const base = figuresOf(pet);
  const percent = (kind: number, matches?: (misc: number) => boolean): number =>
    1 + pet.auraTotal(kind, matches) / 100;
  const [, agility, stamina, intellect] = ATTRIBUTES.map((name, index) => {
    const covers = (misc: number): boolean => misc === index || misc === ALL_ATTRIBUTES;
    const points =
      (base[name] + pet.auraTotal(Aura.attribute, covers)) * percent(Aura.totalAttributePercent, covers);
    pet.set(UnitField.stats + index, Math.max(0, Math.floor(points)));
    return pet.get(UnitField.stats + index);
  });
  const health = base.health + (stamina - base.stamina) * HEALTH_PER_STAMINA + pet.auraTotal(Aura.maxHealth);
  const mana = isBeast ? 0 : base.mana + (intellect - base.intellect) * MANA_PER_INTELLECT;
  pet.set(UnitField.level, level);
  pet.set(UnitField.baseHealth, base.health);
  pet.set(UnitField.baseMana, isBeast ? 0 : base.mana);
  pet.set(UnitField.maxHealth, Math.max(1, Math.floor(health * percent(Aura.maxHealthPercent))));
  pet.set(UnitField.maxPower + PowerType.mana, Math.max(0, Math.floor(mana * percent(Aura.maxPowerPercent))));
  pet.health = Math.min(pet.health, pet.maxHealth);
  pet.addPower(PowerType.mana, 0);
  pet.baseArmor = base.armor + agility * (isBeast ? 2 : 1);
  refreshResistances(pet);
  pet.damage = damageOf(pet);
  pet.damageRate = isBeast ? DAMAGE_BY_MOOD[moodOf(pet)] : 1;
  pet.setFloat(UnitField.minDamage, pet.damage[0] * pet.damageRate);
  pet.setFloat(UnitField.maxDamage, pet.damage[1] * pet.damageRate);
  pet.set(UnitField.petExperience, experience);
  pet.set(UnitField.petNextLevelExperience, experienceToNext(pet));
  if (!isBeast) return;
  pet.setPacked(UnitField.bytes1, LOYALTY_BYTE, loyalty);
  pet.set(UnitField.trainingPoints, trainingPointsField(trainingPoints));
}

export function restorePet(pet: Pet): void {
  pet.health = pet.maxHealth;
  pet.setPower(PowerType.mana, pet.maxPower(PowerType.mana));
}

/** Its family's passives, through which its owner's talents reach it, and those that it has learnt. */
export function passivesOf(pet: Pet): number[] {
  const { atlas } = pet.world;
  const inborn = [...abilitiesOf(atlas, pet.family).values()]
    .filter(({ comesWithSkill }) => comesWithSkill)
    .flatMap(({ spell }) => atlas.find('spells', spell) ?? []);
  return [...new Set([...inborn, ...pet.spells])]
    .filter((spell) => hasAttribute(spell, SpellAttribute.passive))
    .map(({ id }) => id);
}

export function renewPassives(pet: Pet): void {
  setPassives(pet, passivesOf(pet));
  refreshPet(pet);
}
