import { remembered } from '../runtime/remembered.ts';
import type { Atlas } from './atlas.ts';

/** One team's view of an atlas. What depends on no more than that is shared by its bots. */
export interface Side {
  atlas: Atlas;
  /** Of one of its races. */
  factionTemplate: number;
}

const sidesOf = remembered((atlas: Atlas) => {
  const byTemplate = new Map<number, Side>();
  const byStanding = new Map<string, Side>();
  return (factionTemplate: number): Side => {
    const known = byTemplate.get(factionTemplate);
    if (known) return known;
    const standing = atlas
      .table('factionTemplates')
      .map(({ id }) => `${atlas.attitude(factionTemplate, id)} ${atlas.attitude(id, factionTemplate)}`)
      .join();
    const side = byStanding.get(standing) ?? { atlas, factionTemplate };
    byStanding.set(standing, side);
    byTemplate.set(factionTemplate, side);
    return side;
  };
});

/** The same object for all races that have the same friends and enemies, so it can be a key to `remembered`. */
export const sideOf = (atlas: Atlas, factionTemplate: number): Side => sidesOf(atlas)(factionTemplate);
