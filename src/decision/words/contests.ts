import type { Atlas } from '../../atlas/atlas.ts';
import type { Candidate, Contest, Reasoning } from '../reasoning.ts';
import { nameIn, professionNamed } from './names.ts';

/** What one choice compared, the winner first. */
export interface Comparison {
  title: string;
  /** What `price` is in. */
  measure: string;
  /** One with no `price` was ruled out. */
  candidates: { name: string; price?: number; isAtLeast?: boolean }[];
}

const AS_A_WALK = 'yards, with danger, company and low level priced as more';

const creature = (atlas: Atlas, { id, level }: Candidate): string =>
  `${nameIn(atlas, 'creatures', id)}${level ? ` (level ${level})` : ''}`;

const WORDING: Record<Contest, [title: string, measure: string, nameOf: typeof creature]> = {
  prey: ['Prey in view', AS_A_WALK, creature],
  huntingGround: ['Prey in the atlas', AS_A_WALK, creature],
  zone: ['Zones with prey', 'seconds away', (atlas, { id }) => nameIn(atlas, 'areas', id)],
  profession: ['Professions', 'seconds for a point', (_, { id }) => professionNamed(id)],
};

export const comparisonsOf = (atlas: Atlas, weighed: NonNullable<Reasoning['weighed']>): Comparison[] =>
  Object.entries(weighed).map(([contest, candidates]) => {
    const [title, measure, nameOf] = WORDING[contest as Contest];
    return {
      title,
      measure,
      candidates: candidates.map((candidate) => ({
        name: nameOf(atlas, candidate),
        ...(Number.isFinite(candidate.price) && { price: Math.round(candidate.price) }),
        ...(candidate.isAtLeast && { isAtLeast: true }),
      })),
    };
  });
