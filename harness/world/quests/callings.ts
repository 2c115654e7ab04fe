import { type ClassId, RaceId } from '../../../src/atlas/classes.ts';
import { CLASSES } from '../content/classes.ts';
import { racesOf } from '../content/races.ts';
import { maskOf } from '../content/spell-parts.ts';
import { contact, type Desk } from './desk.ts';
import { hubsOf, questGiver } from './hubs.ts';
import { collect, kill } from './hunts.ts';

/** By class: its heading in the quest log, and the spells that the game's quests teach it. */
const CALLINGS: Record<keyof typeof ClassId, [heading: number, ...spells: number[]]> = {
  warrior: [81, 71, 2458],
  paladin: [141, 7328, 13_819],
  hunter: [261, 1515],
  rogue: [162],
  priest: [262],
  shaman: [82, 8071, 3599, 5394],
  mage: [161],
  warlock: [61, 697, 712, 691],
  druid: [263, 5487, 1066],
};
/** Each class has a trial at this level too, which pays in gear. */
const FIRST_TRIAL_LEVEL = 6;

/** The trials of the zone's levels, all from one mentor. Each can be taken from the level of what it teaches. */
export function publishClassQuests(desk: Desk): void {
  const [low, high] = desk.zone.stage.levels;
  const trials = CLASSES.flatMap(({ id, name, races, courses }) => {
    if (!races.some((race) => racesOf(desk.zone.team).includes(RaceId[race]))) return [];
    const [heading, ...spells] = CALLINGS[name];
    const lessons = courses.filter(([, spell]) => spells.includes(spell));
    return [[FIRST_TRIAL_LEVEL], ...lessons]
      .filter(([level]) => level >= low && level <= high)
      .map(([level, , teaching]) => ({ classId: id, name, heading, level, teaching }));
  });
  if (trials.length === 0) return;
  const mentor = contact(questGiver(desk, desk.lot.townSpot()));
  for (const [i, { classId, name, heading, level, teaching }] of trials.entries()) {
    const id = desk.nextId('quest');
    const draft = (i % 2 === 0 ? kill : collect)(desk, level, id);
    hubsOf(desk).town.publish(
      {
        ...draft,
        name: `${desk.title('plain', `The ${name}’s trial`)} at ${desk.placeName()}`,
        zone: -heading,
        minLevel: level,
        classes: maskOf([classId]),
        givers: mentor,
        enders: mentor,
        ...(teaching ? { reward: { spell: teaching } } : { size: 'hard' }),
      },
      id,
      level,
    );
  }
}
