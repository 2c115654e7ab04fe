import type { Condition } from '../../../src/atlas/content.ts';
import { judge, type Sheet } from '../../../src/atlas/quest-rules.ts';
import type { Player } from '../entities/player.ts';
import { reputationOf } from '../quests/standing.ts';
import { areaOf } from '../sight/areas.ts';
import { countOf, gearOf } from './inventory.ts';
import { knows } from './learning.ts';
import { skillLevelOf } from './proficiency.ts';

export const sheetOf = (player: Player): Sheet => ({
  level: player.level,
  race: player.identity.race,
  class: player.identity.class,
  team: player.team,
  questState: (quest) => player.journal.log.get(quest)?.state,
  wasRewarded: (quest) => player.journal.rewarded.has(quest),
  skill: (id) => skillLevelOf(player, id),
  reputation: (faction) => reputationOf(player, faction),
  itemCount: (id, where) =>
    where === 'worn'
      ? gearOf(player).filter(({ template }) => template.id === id).length
      : countOf(player, id, where === 'carriedOrBanked'),
  hasAura: (id) => player.auras.some(({ spell }) => spell.id === id),
  knows: (spell) => knows(player, spell),
  isIn(id) {
    const area = areaOf(player);
    return area?.id === id || area?.zone === id;
  },
});

/** The realm has no events, and what only a script could tell never holds. */
export const holds = (player: Player, condition: Condition | undefined): boolean =>
  !condition || judge(player.world.atlas, condition, sheetOf(player)) === true;
