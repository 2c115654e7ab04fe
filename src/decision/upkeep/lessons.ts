import { ClassId } from '../../atlas/classes.ts';
import { ItemClass, type Trainer, type TrainerOffer } from '../../atlas/content.ts';
import { abilitiesOf } from '../../atlas/skill-spells.ts';
import { Effect, hasAttribute, type Spell, SpellAttribute } from '../../atlas/spells.ts';
import { remembered } from '../../runtime/remembered.ts';
import { firstRanksOf, hasSkill, isMeantFor, knows, type Owner } from './owner.ts';

/** `needed` is what its profile casts, or what works by itself; `spare` is the rest of its class's spells. */
export type Subject = 'needed' | 'weapon' | 'riding' | 'pet' | 'spare';

const isWeaponSkill = ({ effects, equipment }: Spell): boolean =>
  equipment?.class === ItemClass.weapon && effects.some(({ kind }) => kind === Effect.proficiency);

export const takesAsPupil = (owner: Owner, trainer: Trainer): boolean =>
  (!trainer.class || trainer.class === ClassId[owner.profile.class]) &&
  (!trainer.race || trainer.race === owner.race) &&
  (!trainer.requiredSpell || owner.spells.has(trainer.requiredSpell));

/** Undefined for what is of no interest, such as a trade. */
export function subjectOf(
  { atlas, profile }: Owner,
  { kind }: Trainer,
  teaches: number,
): Subject | undefined {
  const spell = atlas.find('spells', teaches);
  if (!spell) return undefined;
  if (isWeaponSkill(spell)) return 'weapon';
  if (kind !== 'class') return kind === 'profession' ? undefined : kind;
  const isNeeded =
    firstRanksOf(atlas)(profile).has(spell.firstRank) ||
    hasAttribute(spell, SpellAttribute.passive) ||
    spell.effects.some((effect) => effect.kind === Effect.learnSpell);
  return isNeeded ? 'needed' : 'spare';
}

const openTo = remembered((owner: Owner) =>
  remembered((trainer: Trainer): TrainerOffer[] => {
    const { atlas, level, ranks } = owner;
    const coming = new Set<number>();
    const comingRanks = new Map<number, number>();
    const willKnow = (spell: number): boolean => coming.has(spell) || knows(owner, spell);
    return trainer.offers
      .filter(
        ({ level: asked, teaches }) =>
          asked <= level && !knows(owner, teaches) && subjectOf(owner, trainer, teaches),
      )
      .sort((a, b) => a.level - b.level)
      .filter(({ teaches, requiredSpells = [] }) => {
        const { firstRank = teaches, rank = 0 } = atlas.find('spells', teaches) ?? {};
        const reached = comingRanks.get(firstRank) ?? ranks.get(firstRank)?.rank;
        const isNext = firstRank === teaches || (reached !== undefined && Math.max(reached, 1) >= rank - 1);
        const abilities = abilitiesOf(atlas, teaches);
        const isOwn = abilities.length === 0 || abilities.some((ability) => isMeantFor(owner, ability));
        if (!isNext || !isOwn || !requiredSpells.every(willKnow)) return false;
        coming.add(teaches);
        comingRanks.set(firstRank, rank);
        return true;
      });
  }),
);

/** What of interest a trainer could teach a character now, counting on each lesson to open the next. */
export const lessonsFrom = (owner: Owner, trainer: Trainer): TrainerOffer[] =>
  takesAsPupil(owner, trainer) ? openTo(owner)(trainer).filter(({ skill }) => hasSkill(owner, skill)) : [];
