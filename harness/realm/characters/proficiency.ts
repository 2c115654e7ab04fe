import { Effect } from '../../../src/atlas/spells.ts';
import type { Player } from '../entities/player.ts';
import { Curriculum } from './curriculum.ts';
import { spellsOf } from './learning.ts';

const POINTS_PER_STEP = 75;

/** As far as items and lessons ask: 1 for any spell of the skill, or the top of the step that a spell gives. */
export function skillLevelOf(player: Player, skill: number): number {
  const { abilities } = Curriculum.of(player.world.atlas);
  let level = 0;
  for (const { id, effects } of spellsOf(player)) {
    if (abilities.get(id)?.some((ability) => ability.skill === skill)) level = Math.max(level, 1);
    for (const { kind, misc, points } of effects) {
      if (kind === Effect.skill && misc === skill) level = Math.max(level, points[0] * POINTS_PER_STEP);
    }
  }
  return level;
}
