import type { Talent } from '../../../../src/atlas/content.ts';
import type { Mapping } from '../rows.ts';

const TREES = 3;
const EVERY_RACE = 0xff;

/** Numbered by its class and its place. */
const tabOf = ({ classes, tree }: Talent): number => TREES * Math.log2(classes) + tree + 1;

export const talents: Mapping = ({ talents: all }) => ({
  'TalentTab.dbc': [...new Map(all.map((talent) => [tabOf(talent), talent]))].map(
    ([id, { classes, tree }]) => ({
      id,
      races: EVERY_RACE,
      classes,
      tree,
    }),
  ),
  'Talent.dbc': all.map((talent) => ({
    id: talent.id,
    tab: tabOf(talent),
    row: talent.row,
    column: talent.column,
    ranks: talent.ranks,
    requiredTalent: talent.requires?.talent ?? 0,
    // The file counts ranks from 0.
    requiredRank: (talent.requires?.points ?? 1) - 1,
    requiredSpell: talent.requiredSpell ?? 0,
  })),
});
