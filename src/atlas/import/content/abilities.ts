import { groupBy } from '../../../runtime/lists.ts';
import type { Content } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { byId, given, sparse } from '../rows.ts';

const ABILITY_COLUMNS =
  'id skill spell races classes skillNeeded nextRank learning yellowAt greyAt trainingPoints';
const TALENT_COLUMNS = 'id tab row column ranks:1-5 requiredTalent requiredRank requiredSpell';

export async function readAbilities({
  tables,
  leaveOut,
}: Sources): Promise<Pick<Content, 'skills' | 'abilities' | 'talents'>> {
  // The client's file gives a mage's first two trees the same place, so they are counted off instead.
  const inOrder = (await tables.rows('TalentTab', 'id classes tree')).sort(
    (a, b) => a.tree - b.tree || b.id - a.id,
  );
  const tabs = byId(
    [...groupBy(inOrder, (tab) => tab.classes).values()].flatMap((own) =>
      own.map((tab, tree) => ({ ...tab, tree })),
    ),
  );
  return {
    skills: await tables.rows('SkillLine', 'id name:text category'),
    abilities: (await tables.rows('SkillLineAbility', ABILITY_COLUMNS)).map(
      ({ id, learning, trainingPoints, ...ability }) => ({
        ...ability,
        comesWithSkill: learning !== 0,
        ...sparse({ trainingPoints }),
      }),
    ),
    talents: (await tables.rows('Talent', TALENT_COLUMNS)).flatMap(({ id, row, column, ...talent }) => {
      const tab = tabs.get(talent.tab);
      if (!tab) {
        leaveOut('talents of an unknown tree');
        return [];
      }
      const needs = sparse({
        // The file counts ranks from 0.
        requires: talent.requiredTalent && { talent: talent.requiredTalent, points: talent.requiredRank + 1 },
        requiredSpell: talent.requiredSpell,
      });
      return { id, classes: tab.classes, tree: tab.tree, row, column, ranks: given(talent.ranks), ...needs };
    }),
  };
}
