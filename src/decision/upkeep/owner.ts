import type { Profile } from '../../../profiles/profile.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { ClassId } from '../../atlas/classes.ts';
import { allows, type Item, ItemClass, type SkillLevel } from '../../atlas/content.ts';
import { proficiencyOf } from '../../atlas/item-rules.ts';
import { Effect, hasAttribute, type Spell, SpellAttribute } from '../../atlas/spells.ts';
import type { WorldView } from '../../client/world-view.ts';
import { PlayerField, UnitField } from '../../protocol/update-fields.ts';
import { remembered } from '../../runtime/remembered.ts';
import type { Mind } from '../memory.ts';

/** A spell grants a skill in steps. */
export const POINTS_PER_STEP = 75;
const SKILL_SLOTS = 128;

/** A character, real or supposed, as far as that bears on what it can use and what it wants. */
export interface Owner {
  atlas: Atlas;
  profile: Profile;
  race: number;
  level: number;
  spells: ReadonlySet<number>;
  /** The best known rank of each spell, by its first. */
  ranks: ReadonlyMap<number, Spell>;
  /** By item class, a mask of the subclasses that it can wield or wear. */
  proficiencies: ReadonlyMap<number, number>;
  dualWields: boolean;
  /** A mask of the weapons that it can keep firing by themselves, as a hunter does a bow but not a knife. */
  autoFires: number;
  skillOf(skill: number): number;
}

export function skillGrantedBy({ effects }: Spell): SkillLevel | undefined {
  const effect = effects.find(({ kind }) => kind === Effect.skill);
  return effect && { id: effect.misc, level: effect.points[0] * POINTS_PER_STEP };
}

/** It goes by spells: CMaNGOS does not repeat SMSG_SET_PROFICIENCY to a character that was still in the world. */
export function supposedOwner(
  who: Pick<Owner, 'atlas' | 'profile' | 'race' | 'level'>,
  spells: ReadonlySet<number>,
): Owner {
  const ranks = new Map<number, Spell>();
  const proficiencies = new Map<number, number>();
  const skills = new Map<number, number>();
  let dualWields = false;
  let autoFires = 0;
  for (const spell of [...spells].flatMap((id) => who.atlas.find('spells', id) ?? [])) {
    const { firstRank, equipment, effects } = spell;
    if (spell.rank >= (ranks.get(firstRank)?.rank ?? 0)) ranks.set(firstRank, spell);
    if (equipment && effects.some(({ kind }) => kind === Effect.proficiency))
      proficiencies.set(equipment.class, (proficiencies.get(equipment.class) ?? 0) | equipment.subclasses);
    dualWields ||= effects.some(({ kind }) => kind === Effect.dualWield);
    if (hasAttribute(spell, SpellAttribute.autoRepeat)) autoFires |= equipment?.subclasses ?? 0;
    const skill = skillGrantedBy(spell);
    if (skill) skills.set(skill.id, Math.max(skill.level, skills.get(skill.id) ?? 0));
  }
  return {
    spells,
    ranks,
    proficiencies,
    dualWields,
    autoFires,
    skillOf: (id) => skills.get(id) ?? 0,
    ...who,
  };
}

export function skillIn({ fields }: WorldView, skill: number): number | undefined {
  for (let word = PlayerField.skills; word < PlayerField.skills + 3 * SKILL_SLOTS; word += 3) {
    if ((fields[word] & 0xffff) === skill) return fields[word + 1] & 0xffff;
  }
  return undefined;
}

/** The view makes a new map of best ranks whenever its spells change, so that is what an owner is kept by. */
const owners = new WeakMap<WorldView['bestRanks'], Owner>();

export function ownerOf({ client: { atlas, view }, profile }: Mind): Owner {
  const { level } = view.self;
  const known = owners.get(view.bestRanks);
  if (known?.level === level && known.profile === profile) return known;
  const race = view.fields[UnitField.bytes0] & 0xff;
  const owner = supposedOwner({ atlas, profile, race, level }, view.spells);
  const bySpells = owner.skillOf;
  owner.skillOf = (id) => skillIn(view, id) ?? bySpells(id);
  owners.set(view.bestRanks, owner);
  return owner;
}

export const isMeantFor = (
  { profile, race }: Owner,
  { classes, races }: Pick<Item, 'classes' | 'races'>,
): boolean => allows(classes, ClassId[profile.class]) && allows(races, race);

export const hasSkill = (owner: Owner, skill: SkillLevel | undefined): boolean =>
  !skill || owner.skillOf(skill.id) >= skill.level;

/** Whether it can wear or use an item, now or at another level. Honour and reputation are taken to be lacking. */
export function canUse(owner: Owner, item: Item, level = owner.level): boolean {
  const needsProficiency = item.class === ItemClass.weapon || proficiencyOf(item) !== 0;
  return (
    item.requiredLevel <= level &&
    (!needsProficiency || ((owner.proficiencies.get(item.class) ?? 0) & (1 << item.subclass)) !== 0) &&
    isMeantFor(owner, item) &&
    hasSkill(owner, item.requiredSkill) &&
    (!item.requiredSpell || owner.spells.has(item.requiredSpell)) &&
    !item.requiredHonorRank &&
    !item.requiredReputation
  );
}

/** This rank or a better one, since a server may take away the rank that another replaces. */
export function knows({ atlas, spells, ranks }: Owner, id: number): boolean {
  if (spells.has(id)) return true;
  const spell = atlas.find('spells', id);
  return spell !== undefined && (ranks.get(spell.firstRank)?.rank ?? -1) > spell.rank;
}

/** A profile may name any rank, and the emulators differ in which spells they chain. */
export const firstRanksOf = remembered((atlas: Atlas) =>
  remembered(({ spells }: Profile) => new Set(spells.map((id) => atlas.find('spells', id)?.firstRank ?? id))),
);

/** The best known rank of each spell that its profile casts. */
export const spellsInUse = ({ atlas, profile, ranks }: Owner): Spell[] =>
  [...firstRanksOf(atlas)(profile)].flatMap((firstRank) => ranks.get(firstRank) ?? []);
