import { type Creature, demonDamage, type PetKind } from '../../../../src/atlas/content.ts';
import { EVERY_PATCH, type Mapping, type Row } from '../rows.ts';

const levelRows = ({ id, levels = [] }: PetKind, demon: Creature | undefined): Row[] =>
  levels.map((figures, i) => {
    const [weakest, strongest] = demon ? demonDamage(demon, i + 1) : [0, 0];
    return {
      'creature_entry|entry': id,
      level: i + 1,
      'hp|health': figures.health,
      mana: figures.mana,
      armor: figures.armor,
      '|dmg_min': weakest,
      '|dmg_max': strongest,
      'str|strength': figures.strength,
      'agi|agility': figures.agility,
      'sta|stamina': figures.stamina,
      'inte|intellect': figures.intellect,
      'spi|spirit': figures.spirit,
    };
  });

export const pets: Mapping = ({ petFamilies, petKinds, creatures }) => ({
  'CreatureFamily.dbc': petFamilies.map(({ id, skills, diet, name }) => ({ id, skills, diet, name })),
  pet_levelstats: petKinds.flatMap((kind) =>
    levelRows(
      kind,
      creatures.find(({ id }) => id === kind.id),
    ),
  ),
  petcreateinfo_spell: petKinds.flatMap(({ id, spells }) =>
    spells ? { entry: id, spell: spells, ...EVERY_PATCH } : [],
  ),
  pet_name_generation: petKinds.flatMap(({ id, nameParts = [] }) =>
    nameParts.flatMap((words, half) => words.map((word) => ({ word, entry: id, half }))),
  ),
});
