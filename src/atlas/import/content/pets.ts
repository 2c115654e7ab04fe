import { groupBy } from '../../../runtime/lists.ts';
import type { Content, PetLevel } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { distinct, given, keyBy, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';
import { atLevel } from './origins.ts';

const LEVEL_COLUMNS = 'creature_entry level hp mana armor str agi sta inte spi';

function levelsOf(rows: Row<typeof LEVEL_COLUMNS>[]): PetLevel[] {
  return Array.from({ length: rows[rows.length - 1].level }, (_, i) => {
    const { hp, mana, armor, str, agi, sta, inte, spi } = atLevel(rows, i + 1);
    return {
      health: hp,
      mana,
      armor,
      strength: str,
      agility: agi,
      stamina: sta,
      intellect: inte,
      spirit: spi,
    };
  });
}

export async function readPets({ tables }: Sources): Promise<Pick<Content, 'petFamilies' | 'petKinds'>> {
  const families = await tables.rows('CreatureFamily', 'id name:text skills:1-2 diet');
  const levels = groupBy(await tables.rows('pet_levelstats', LEVEL_COLUMNS), (row) => row.creature_entry);
  const spells = keyBy(await tables.rows('petcreateinfo_spell', 'entry Spell:1-4'), (row) => row.entry);
  const names = groupBy(await tables.rows('pet_name_generation', 'entry half word:text'), (row) => row.entry);
  return {
    petFamilies: families.map((family) => ({ ...family, skills: given(family.skills) })),
    petKinds: distinct([...levels.keys(), ...spells.keys(), ...names.keys()]).map((id) => {
      const [ownLevels, words] = [levels.get(id), names.get(id)];
      const half = (which: number): string[] =>
        words?.filter((row) => row.half === which).map(({ word }) => word) ?? [];
      return {
        id,
        ...sparse({
          spells: given(spells.get(id)?.Spell ?? []),
          levels: ownLevels && levelsOf(ownLevels),
          nameParts: words && ([half(0), half(1)] as [string[], string[]]),
        }),
      };
    }),
  };
}
