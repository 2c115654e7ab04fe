import {
  Aura,
  AuraInterrupt,
  appliesAura,
  Dispel,
  Effect,
  isAimedAtEnemy,
  type Spell,
} from '../../../src/atlas/spells.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { areOpposed } from '../combat/sides.ts';
import type { Unit } from '../entities/unit.ts';
import type { AppliedAura } from './auras.ts';
import { Family, fitsFamily, hasEffect } from './traits.ts';

const Mechanic = { fear: 5, root: 7, sleep: 10, polymorph: 17, banish: 18, shackle: 20, turn: 23, sap: 30 };
/** The servers know these by an icon that the atlas does not hold. */
const ASPECTS = [5118, 13_159, 13_161, 13_163, 13_165, 20_043];
const DEMON_ARMORS = [687, 706];
const TICKING: number[] = [Aura.periodicDamage, Aura.periodicLeech, Aura.periodicManaLeech];

const isConsumed = (spell: Spell, aura: number): boolean =>
  (spell.auraInterruptFlags & AuraInterrupt.standing) !== 0 && appliesAura(spell, aura);

/** A unit bears one aura of each group: in all, or from each caster. */
const GROUPS: { eachCaster?: true; has(spell: Spell): boolean }[] = [
  { has: (spell) => appliesAura(spell, Aura.shapeshift) },
  { has: (spell) => isConsumed(spell, Aura.healthRegeneration) },
  { has: (spell) => isConsumed(spell, Aura.powerRegeneration) },
  { has: (spell) => fitsFamily(spell, Family.mage, 0x12000000) },
  { has: ({ firstRank }) => DEMON_ARMORS.includes(firstRank) },
  { has: ({ mechanic }) => mechanic === Mechanic.polymorph },
  { eachCaster: true, has: ({ firstRank }) => ASPECTS.includes(firstRank) },
  { eachCaster: true, has: ({ family, dispel }) => family === Family.warlock && dispel === Dispel.curse },
  { eachCaster: true, has: ({ family, dispel }) => family === Family.hunter && dispel === Dispel.poison },
  // Seals, blessings, judgements and a paladin's auras.
  { eachCaster: true, has: (spell) => fitsFamily(spell, Family.paladin, 0x0a000200) },
  { eachCaster: true, has: (spell) => fitsFamily(spell, Family.paladin, 0x10000100) },
  {
    eachCaster: true,
    has: (spell) => fitsFamily(spell, Family.paladin, 0x20180400) && isAimedAtEnemy(spell),
  },
  {
    eachCaster: true,
    has: (spell) => spell.family === Family.paladin && hasEffect(spell, Effect.partyAura),
  },
];

const groupOf = remembered((spell: Spell) => GROUPS.find(({ has }) => has(spell)));

/** Whether a new aura pushes an old one off. Any rank does so to its own spell, but each caster's ticks are its own. */
export function displaces(spell: Spell, caster: Unit, old: AppliedAura): boolean {
  if (old.spell.firstRank === spell.firstRank)
    return old.caster === caster || !old.parts.some(({ effect }) => TICKING.includes(effect.aura));
  const group = groupOf(spell);
  return group !== undefined && group === groupOf(old.spell) && (!group.eachCaster || old.caster === caster);
}

export const isOutranked = (spell: Spell, caster: Unit, bearer: Unit): boolean =>
  bearer.auras.some(
    (old) =>
      old.spell.firstRank === spell.firstRank && old.spell.rank > spell.rank && displaces(spell, caster, old),
  );

/** A player's mark, and what takes one enemy out of a fight, lie on one target at a time. */
export const hasOneTarget = (spell: Spell): boolean =>
  appliesAura(spell, Aura.rangedAttackPowerAgainst) ||
  (Object.values(Mechanic).includes(spell.mechanic) && isAimedAtEnemy(spell));

export const hasMechanic = ({ spell, parts }: AppliedAura, mechanic: number): boolean =>
  spell.mechanic === mechanic || parts.some(({ effect }) => effect.mechanic === mechanic);

/** A dispel takes what harms a friend, and what helps an enemy. */
export const dispellableOn = (target: Unit, caster: Unit, kind: number): AppliedAura[] =>
  target.auras.filter(
    ({ spell, harmful }) => spell.dispel === kind && harmful !== areOpposed(caster, target),
  );
