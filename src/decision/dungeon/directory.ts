import type { Atlas } from '../../atlas/atlas.ts';
import type { Instance, Range } from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import type { Place } from '../../atlas/space.ts';
import { PARTY_SIZE } from '../../protocol/constants/group.ts';
import { placeOf } from '../../travel/passages.ts';

/** Where the server names no levels, a dungeon suits those from a little under its last boss's. */
const LEVELS_ABOUT_BOSS: Range = [-2, 4];

export interface Dungeon {
  map: number;
  name: string;
  levels: Range;
  players: number;
  /** Outside, in the order of the instance's own list. */
  entrances: Place[];
}

function levelsOf(atlas: Atlas, { levels, bosses }: Instance): Range {
  const top = Math.max(1, ...bosses.map((id) => atlas.find('creatures', id)?.level[1] ?? 0));
  const least = levels?.[0] || Math.max(1, top + LEVELS_ABOUT_BOSS[0]);
  return [least, levels?.[1] || Math.max(least, top + LEVELS_ABOUT_BOSS[1])];
}

/** The dungeons that have a way in and a boss, the easiest first. Raids are not among them. */
export const dungeonsOf = atlasIndex((atlas): Dungeon[] =>
  (atlas.table('instances') ?? [])
    .flatMap((instance): Dungeon | [] => {
      const map = atlas.find('maps', instance.id);
      const entrances = instance.entrances.flatMap((id) => atlas.find('areaTriggers', id) ?? []).map(placeOf);
      if (map?.kind !== 'dungeon' || entrances.length === 0 || instance.bosses.length === 0) return [];
      const players = Math.min(instance.players || PARTY_SIZE, PARTY_SIZE);
      return { map: map.id, name: map.name, levels: levelsOf(atlas, instance), players, entrances };
    })
    .sort((a, b) => a.levels[0] - b.levels[0] || a.map - b.map),
);

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** By its map's id, its name, or a part of its name that no other has. Case and punctuation do not count. */
export function dungeonNamed(atlas: Atlas, name: string | number): Dungeon | undefined {
  const all = dungeonsOf(atlas);
  const wanted = lettersOf(String(name));
  const whole = all.find((dungeon) => wanted === String(dungeon.map) || wanted === lettersOf(dungeon.name));
  const partly = all.filter((dungeon) => lettersOf(dungeon.name).includes(wanted));
  return whole ?? (wanted && partly.length === 1 ? partly[0] : undefined);
}
