import { describe, expect, test } from 'vitest';
import { hasMariaDb } from '../support/mariadb.ts';
import { creatures, useSmallRealms } from './small-world.ts';

describe.skipIf(!hasMariaDb)('pets (needs MariaDB)', () => {
  const { importRows } = useSmallRealms();

  test('only a beast of a family is tameable, by either flag, and gaps in its figures are filled', async () => {
    const beast = { CreatureType: 1, Family: 2 };
    const { atlas } = await importRows('cmangos', {
      ...creatures(
        { ...beast, Entry: 1, CreatureTypeFlags: 1 },
        { ...beast, Entry: 2, StaticFlags1: 0x10 },
        { ...beast, Entry: 3 },
        { ...beast, Entry: 4, Family: 0, CreatureTypeFlags: 1 },
      ),
      pet_levelstats: ['creature_entry level hp', [1, 1, 40], [1, 3, 70]],
    });
    expect(atlas.table('creatures').flatMap(({ id, tameable }) => (tameable ? id : []))).toEqual([1, 2]);
    expect(atlas.find('petKinds', 1).levels.map(({ health }) => health)).toEqual([40, 40, 70]);
    expect(atlas.table('petFamilies')).toEqual([{ id: 2, name: 'Mouser', skills: [209, 270], diet: 3 }]);
  });
});
