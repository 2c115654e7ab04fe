import { NpcFlag } from '../protocol/constants/objects.ts';
import { remembered } from '../runtime/remembered.ts';
import type { Atlas } from './atlas.ts';
import type { CreatureSpawn, Origin } from './content.ts';

interface Inn {
  keeper: CreatureSpawn;
  factionTemplate: number;
  /** Of its area; 0 if that has none. */
  level: number;
}

const innsOf = remembered((atlas: Atlas): Inn[] =>
  atlas.table('creatureSpawns').flatMap((keeper) => {
    const { npcFlags = 0, factionTemplate = 0 } = atlas.find('creatures', keeper.entry) ?? {};
    if (!(npcFlags & NpcFlag.innkeeper)) return [];
    return [{ keeper, factionTemplate, level: atlas.areaAt(keeper)?.level ?? 0 }];
  }),
);

/**
 * Where a character that is created at `level` may start: at the inns of the highest area that is not above it,
 * and whose keepers would not attack it. With no such inn, where its origin starts.
 */
export function startsAt(atlas: Atlas, origin: Origin, level: number): Origin['starts'] {
  if (level <= 1) return origin.starts;
  const own = atlas.find('races', origin.race)?.factionTemplate ?? 0;
  const open = innsOf(atlas).filter(
    (inn) => inn.level > 0 && inn.level <= level && atlas.attitude(inn.factionTemplate, own) !== 'hostile',
  );
  if (open.length === 0) return origin.starts;
  const highest = Math.max(...open.map((inn) => inn.level));
  return open
    .filter((inn) => inn.level === highest)
    .map(({ keeper: { map, x, y, z, facing } }) => ({ map, x, y, z, facing }));
}
