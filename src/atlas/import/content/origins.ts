import { allows, type Content, type Item, ItemClass, type Origin } from '../../content.ts';
import type { Spell } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { given } from '../rows.ts';
import { POSITION_COLUMNS, positionOf } from './codes.ts';

const FOOD_SUBCLASS = 5;
/** By the category of its spell: how much food, and how much drink, an outfit holds. */
const RATIONS: Partial<Record<number, number>> = { 11: 4, 59: 2 };
const MISSING_LEVEL_EXPERIENCE = 100;

export async function readOrigins(
  { tables, leaveOut }: Sources,
  { races, abilities }: Pick<Content, 'races' | 'abilities'>,
  spells: Map<number, Spell>,
  items: Map<number, Item>,
): Promise<Origin[]> {
  const starts = await tables.rows('playercreateinfo', `race class ${POSITION_COLUMNS}`);
  const givenSpells = await tables.rows('playercreateinfo_spell', 'race class Spell');
  const givenSkills = await tables.rows('playercreateinfo_skills', 'skill raceMask classMask');
  const givenItems = await tables.rows('playercreateinfo_item', 'race class itemid amount');
  const classLevels = await tables.rows('player_classlevelstats', 'class level basehp basemana');
  const raceLevels = await tables.rows('player_levelstats', 'level race class str agi sta inte spi');
  const outfits = (await tables.rows('CharStartOutfit', 'id wearer items:1-12')).map(({ wearer, items }) => ({
    race: wearer & 0xff,
    class: (wearer >> 8) & 0xff,
    items: given(items),
  }));

  const outfitCount = (id: number): number => {
    const item = items.get(id);
    const isFood = item?.class === ItemClass.consumable && item.subclass === FOOD_SUBCLASS;
    const ration = isFood ? RATIONS[item.use?.category ?? 0] : undefined;
    return item && ration && item.stackSize > ration ? ration : (item?.lot ?? 1);
  };

  return starts.flatMap((start): Origin[] => {
    const isOwn = (row: { race: number; class: number }): boolean =>
      row.race === start.race && row.class === start.class;
    const isFor = (races: number, classes: number): boolean =>
      allows(races, start.race) && allows(classes, start.class);
    const attributeRows = raceLevels.filter(isOwn);
    const poolRows = classLevels.filter((row) => row.class === start.class);
    if (
      !races.some((race) => race.id === start.race) ||
      attributeRows[0]?.level !== 1 ||
      poolRows[0]?.level !== 1
    ) {
      leaveOut('pairs of race and class with no first level');
      return [];
    }

    // Most starting spells are not listed: they come with the starting skills.
    const skills = new Set(
      givenSkills.filter((row) => isFor(row.raceMask, row.classMask)).map((row) => row.skill),
    );
    const known = new Set(givenSpells.filter(isOwn).map((row) => row.Spell));
    for (const { skill, spell, races, classes, comesWithSkill, skillNeeded } of abilities) {
      if (comesWithSkill && skillNeeded <= 1 && skills.has(skill) && isFor(races, classes)) known.add(spell);
    }

    return [
      {
        race: start.race,
        class: start.class,
        starts: [positionOf(start)],
        spells: [...known].filter((id) => spells.has(id)),
        items: [
          ...(outfits.find(isOwn)?.items ?? []).map((id) => ({ id, count: outfitCount(id) })),
          ...givenItems.filter(isOwn).map((row) => ({ id: row.itemid, count: row.amount })),
        ].filter(({ id, count }) => items.has(id) && count > 0),
        levels: Array.from({ length: attributeRows[attributeRows.length - 1].level }, (_, i) => {
          const { str, agi, sta, inte, spi } = atLevel(attributeRows, i + 1);
          const { basehp, basemana } = atLevel(poolRows, i + 1);
          return {
            strength: str,
            agility: agi,
            stamina: sta,
            intellect: inte,
            spirit: spi,
            health: basehp,
            mana: basemana,
          };
        }),
      },
    ];
  });
}

/** As on the servers, a level with no row is as the level before it. */
export const atLevel = <T extends { level: number }>(rows: T[], level: number): T =>
  rows.findLast((row) => row.level <= level) ?? rows[0];

export async function readExperienceToNext({ tables }: Sources): Promise<number[]> {
  const steps: number[] = [];
  for (const row of await tables.rows('player_xp_for_level', 'lvl xp_for_next_level')) {
    while (steps.length < row.lvl - 1) steps.push((steps.at(-1) ?? 0) + MISSING_LEVEL_EXPERIENCE);
    if (row.lvl > 0) steps.push(row.xp_for_next_level);
  }
  return steps;
}
