import { classNameOf } from '../../../src/atlas/classes.ts';
import type { Point } from '../../../src/atlas/space.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { startsAt } from '../../../src/atlas/starts.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { BATTLE_STANCE } from '../classes/forms.ts';
import { masterSkills } from '../combat/skills.ts';
import { type Identity, Player } from '../entities/player.ts';
import { save } from '../saving/saving.ts';
import { bestow } from '../spells/effects.ts';
import { hasEffect } from '../spells/traits.ts';
import { teachesTo } from '../town/trainers.ts';
import type { World } from '../world.ts';
import { curriculumOf } from './curriculum.ts';
import { setLevel } from './experience.ts';
import { giveKit, giveOutfit } from './kit.ts';
import { FIRST_TALENT_LEVEL, knows, learn, suits } from './learning.ts';
import { refreshStats, restore } from './stats.ts';

const GENDERS = 2;

/**
 * Teaches what its class can learn by its level, but for the higher ranks of talents that it lacks. From the
 * level of talents it has been to a weapon master too.
 */
export function learnLessons(player: Player): void {
  const { world, identity, level } = player;
  const { talents, previous } = curriculumOf(world.atlas);
  const needsTalent = (spell: number | undefined): boolean =>
    spell !== undefined && !knows(player, spell) && (talents.has(spell) || needsTalent(previous.get(spell)));
  const offers = world.atlas
    .table('trainers')
    .flatMap((trainer) => (teachesTo(trainer, player) ? trainer.offers : []));
  const barred = new Set(
    offers.filter(({ requiredSpells }) => requiredSpells?.some(needsTalent)).map(({ teaches }) => teaches),
  );
  const lessons = world.atlas
    .table('lessons')
    .filter((lesson) => lesson.class === identity.class && lesson.level <= level);
  const weapons = offers.filter((offer) => {
    const spell =
      level >= FIRST_TALENT_LEVEL && offer.level <= level && world.atlas.find('spells', offer.teaches);
    return spell && hasEffect(spell, Effect.proficiency);
  });
  const spells = [...lessons.map(({ spell }) => spell), ...weapons.map(({ teaches }) => teaches)];
  learn(
    player,
    ...spells.filter((spell) => suits(player, spell) && !needsTalent(spell) && !barred.has(spell)),
  );
}

const spotOf = ({ x, y }: Point): number => Math.round(x) * 2 ** 16 + Math.round(y);

/** The start that the fewest call home, so that a generated world's zones fill evenly whatever the races. */
function emptiestOf({ settlers }: World, starts: Pose[]): Pose {
  const crowdAt = (start: Pose): number => settlers.get(spotOf(start)) ?? 0;
  return starts.reduce((best, start) =>
    (crowdAt(start) - crowdAt(best) || spotOf(start) - spotOf(best)) < 0 ? start : best,
  );
}

/** A character with nothing yet, at a start that fits its level. Undefined if the atlas has no such race and class. */
export function enrolCharacter(
  world: World,
  guid: Guid,
  account: string,
  identity: Identity,
  level: number,
  givenHome?: Pose,
): Player | undefined {
  const origin = world.atlas.origin(identity.race, identity.class);
  const race = world.atlas.find('races', identity.race);
  const className = classNameOf(identity.class);
  if (!origin?.starts.length || !race || !className || identity.gender >= GENDERS) return undefined;
  const home = givenHome ?? emptiestOf(world, startsAt(world.atlas, origin, level));
  world.settlers.set(spotOf(home), (world.settlers.get(spotOf(home)) ?? 0) + 1);
  const player = new Player(world, guid, account, identity, { origin, race, className, home });
  world.enrol(player);
  return player;
}

export function createCharacter(world: World, account: string, identity: Identity): Player | undefined {
  const startLevel = world.levelFor?.(account) ?? world.startLevel;
  const home = world.homeFor?.(account);
  const player = enrolCharacter(world, world.lastCharacterId + 1, account, identity, startLevel ?? 1, home);
  if (!player) return undefined;
  learn(player, ...player.origin.spells);
  setLevel(player, startLevel ?? 1);
  if (startLevel !== undefined) learnLessons(player);
  const kit = world.kitFor?.({ account, race: identity.race, class: identity.class, level: player.level });
  if (kit) giveKit(player, kit);
  else giveOutfit(player);
  refreshStats(player);
  if (player.level > 1) masterSkills(player);
  restore(player, 1);
  if (player.spells.has(BATTLE_STANCE)) bestow(player, BATTLE_STANCE);
  save(player);
  return player;
}
