import { ClassId, type ClassName, raceNameOf } from '../../../../src/atlas/classes.ts';
import { CreatureType, type Origin } from '../../../../src/atlas/content.ts';
import { PowerType } from '../../../../src/protocol/constants/objects.ts';
import { Family } from '../../content/classes/notation.ts';
import { Group } from '../../content/factions.ts';
import { ARRIVAL, ATTACK, DAZE, SICKNESS } from '../../content/world-spells.ts';
import { EVERY_BUILD, type Mapping, type Row } from '../rows.ts';
import { position, zoneOf } from './places.ts';

/** The servers tell a race's team by its language. */
const Language = { alliance: 7, horde: 1 } as const;
const GENDERS = [0, 1];
/** Skin, face, facial hair, hair and underwear. A race has one look, numbered 0, of each. */
const SECTIONS = [0, 1, 2, 3, 4];

const POWER: Partial<Record<ClassName, number>> = { warrior: PowerType.rage, rogue: PowerType.energy };

export const characters: Mapping = ({ realm, races, origins, factionTemplates, areas }) => {
  const isHorde = (template: number): boolean =>
    factionTemplates.some(({ id, groups }) => id === template && groups & Group.horde);
  const looks = races.flatMap(({ id }) => GENDERS.map((gender) => ({ race: id, gender })));
  const perOrigin = (rowsOf: (origin: Origin) => Row[]): Row[] =>
    origins.flatMap((origin) =>
      rowsOf(origin).map((row) => ({ race: origin.race, class: origin.class, ...row })),
    );
  const oneOfEachClass = new Map(origins.map((origin) => [origin.class, origin]));
  // The servers refuse to start with a class that has no figures.
  const classNames = (Object.keys(ClassId) as ClassName[]).filter((name) =>
    oneOfEachClass.has(ClassId[name]),
  );
  return {
    'ChrRaces.dbc': races.map(({ id, factionTemplate, displayIds }) => ({
      id,
      name: raceNameOf(id) ?? '',
      factionTemplate,
      displayIds,
      language: isHorde(factionTemplate) ? Language.horde : Language.alliance,
      creatureType: CreatureType.humanoid,
      arrivalSpell: ARRIVAL,
      dazeSpell: DAZE,
      sicknessSpell: SICKNESS,
    })),
    'ChrClasses.dbc': classNames.map((name) => ({
      id: ClassId[name],
      name,
      power: POWER[name] ?? PowerType.mana,
      spellFamily: Family[name],
    })),
    'CharacterFacialHairStyles.dbc': looks,
    'CharSections.dbc': looks
      .flatMap((look) => SECTIONS.map((section) => ({ ...look, section })))
      .map((row, i) => ({ id: i + 1, ...row })),
    playercreateinfo: perOrigin(({ starts: [start] }) => [
      { ...position(start), orientation: start.facing, zone: zoneOf(areas, start.map) },
    ]),
    playercreateinfo_spell: perOrigin(({ spells }) => spells.map((spell) => ({ spell, ...EVERY_BUILD }))),
    playercreateinfo_action: perOrigin(() => [{ button: 0, action: ATTACK, type: 0 }]),
    playercreateinfo_item: perOrigin(({ items }) =>
      items.map(({ id, count }) => ({ itemid: id, amount: count })),
    ),
    player_levelstats: perOrigin(({ levels }) =>
      levels.map(({ strength, agility, stamina, intellect, spirit }, i) => ({
        level: i + 1,
        str: strength,
        agi: agility,
        sta: stamina,
        inte: intellect,
        spi: spirit,
      })),
    ),
    player_classlevelstats: [...oneOfEachClass.values()].flatMap((origin) =>
      origin.levels.map(({ health, mana }, i) => ({
        class: origin.class,
        level: i + 1,
        basehp: health,
        basemana: mana,
      })),
    ),
    player_xp_for_level: realm.experienceToNext.map((points, i) => ({
      lvl: i + 1,
      xp_for_next_level: points,
    })),
  };
};
