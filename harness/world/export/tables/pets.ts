import { ClassId } from '../../../../src/atlas/classes.ts';
import { type Creature, CreatureType, demonDamage, type PetKind } from '../../../../src/atlas/content.ts';
import { TOP_CREATURE_LEVEL } from '../../content/creature-figures.ts';
import { EVERY_PATCH, type Mapping, type Row } from '../rows.ts';

/** CMaNGOS has no column for a demon's damage, but multiplies its class's. So demons have a class to themselves. */
const DEMON_CLASS = ClassId.paladin;

const isSummonedDemon = ({ type, family }: Creature): boolean => type === CreatureType.demon && !!family;

export const demonColumns = (creature: Creature): Row =>
  isSummonedDemon(creature)
    ? { 'UnitClass|': DEMON_CLASS, 'DamageVariance|': demonDamage(creature, 1)[0] }
    : {};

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
      creatures.find((creature) => creature.id === kind.id && isSummonedDemon(creature)),
    ),
  ),
  'creature_template_classlevelstats|': Array.from({ length: TOP_CREATURE_LEVEL }, (_, i) => ({
    class: DEMON_CLASS,
    level: i + 1,
    BaseHealthExp0: 1,
    BaseMana: 1,
    BaseDamageExp0: i + 1,
    BaseArmor: 1,
  })),
  petcreateinfo_spell: petKinds.flatMap(({ id, spells }) =>
    spells ? { entry: id, spell: spells, ...EVERY_PATCH } : [],
  ),
  pet_name_generation: petKinds.flatMap(({ id, nameParts = [] }) =>
    nameParts.flatMap((words, half) => words.map((word) => ({ word, entry: id, half }))),
  ),
});
