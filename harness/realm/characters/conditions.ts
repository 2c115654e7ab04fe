import type { Condition } from '../../../src/atlas/content.ts';
import { allows } from '../../../src/atlas/content.ts';
import type { Player } from '../entities/player.ts';
import { NEUTRAL_RANK } from './equipping.ts';
import { countOf, gearOf } from './inventory.ts';
import { knows } from './learning.ts';
import { skillLevelOf } from './proficiency.ts';

const within = (value: number, [low, high]: [number, number]): boolean => value >= low && value <= high;

/** The realm has no events and no quests, and what only a script could tell never holds. */
export function holds(player: Player, condition: Condition | undefined): boolean {
  switch (condition?.kind) {
    case undefined:
      return true;
    case 'all':
      return condition.of.every((part) => holds(player, part));
    case 'any':
      return condition.of.some((part) => holds(player, part));
    case 'not':
      return !holds(player, condition.of);
    case 'level':
      return within(player.level, condition.range);
    case 'team':
      return player.team === condition.team;
    case 'raceAndClass':
      return (
        allows(condition.races, player.identity.race) && allows(condition.classes, player.identity.class)
      );
    case 'item':
      return condition.where === 'worn'
        ? gearOf(player).some(({ template }) => template.id === condition.id)
        : countOf(player, condition.id, condition.where === 'carriedOrBanked') >= condition.count;
    case 'aura':
      return player.auras.some(({ spell }) => spell.id === condition.id);
    case 'spell':
      return knows(player, condition.id);
    case 'skill':
      return skillLevelOf(player, condition.id) >= Math.max(1, condition.level);
    case 'reputation':
      return within(NEUTRAL_RANK, condition.ranks);
    case 'quest':
      return condition.state === 'untouched';
    default:
      return false;
  }
}
