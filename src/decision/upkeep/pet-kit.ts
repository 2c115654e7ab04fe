import type { Profile } from '../../../profiles/profile.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import type { ItemCount } from '../../atlas/content.ts';
import { abilitiesOf } from '../../atlas/pets.ts';
import { Effect } from '../../atlas/spells.ts';
import { isOfUse, isTaunt, petSpellTaughtBy } from '../pet-needs.ts';
import { soldItems } from './goods.ts';

/** The creature that the favourite of the `known` summonings brings; 0 for a tamed beast. */
function favouriteOf(atlas: Atlas, profile: Profile, known: number[]): number | undefined {
  const summoning = atlas.find('spells', profile.pets.find((id) => known.includes(id)) ?? 0);
  return summoning?.effects.find(({ kind }) => kind === Effect.summonPet)?.misc;
}

/** For the favourite demon, the best grimoire at a level of each spell that it has a use for. */
export function usualGrimoires(atlas: Atlas, profile: Profile, level: number, known: number[]): ItemCount[] {
  const demon = atlas.find('creatures', favouriteOf(atlas, profile, known) || -1);
  const abilities = abilitiesOf(atlas, atlas.find('petFamilies', demon?.family ?? 0));
  const best = new Map<number, { id: number; rank: number }>();
  for (const { id, use, requiredLevel } of demon ? soldItems(atlas) : []) {
    const spell = requiredLevel <= level && petSpellTaughtBy(atlas, use?.spell);
    if (!spell || !abilities.has(spell.id) || !isOfUse(spell, profile.spells)) continue;
    if (spell.rank > (best.get(spell.firstRank)?.rank ?? -1))
      best.set(spell.firstRank, { id, rank: spell.rank });
  }
  return [...best.values()].map(({ id }) => ({ id, count: 1 }));
}

/** The pet trainers' lessons in taunting up to a level, which even a beast that has just been tamed can take. */
export function usualPetLessons(atlas: Atlas, profile: Profile, level: number, known: number[]): number[] {
  if (favouriteOf(atlas, profile, known) !== 0) return [];
  const offers = atlas.table('trainers').flatMap((trainer) => (trainer.kind === 'pet' ? trainer.offers : []));
  const lessons = offers.flatMap((offer) => {
    const spell = offer.level <= level && petSpellTaughtBy(atlas, offer.teaches);
    return spell && isTaunt(spell) ? offer.teaches : [];
  });
  return [...new Set(lessons)];
}
