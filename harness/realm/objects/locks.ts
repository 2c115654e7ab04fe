import type { Lock } from '../../../src/atlas/content.ts';
import { SKILL_OF_LOCK } from '../../../src/atlas/professions.ts';
import { Effect, type SpellEffect } from '../../../src/atlas/spells.ts';
import { LockType } from '../../../src/protocol/constants/game-objects.ts';
import { spellsOf } from '../characters/learning.ts';
import { skillOf } from '../combat/skills.ts';
import type { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import type { Intent } from '../spells/cast.ts';
import { pointsOf } from '../spells/points.ts';

const LOCKPICKING = 633;

/** How a cast measures up to a lock. A key, and a lock that anyone may open, take no `skill`. */
export interface Attempt {
  skill?: number;
  level: number;
  needed: number;
}

const EFFORTLESS: Attempt = { level: 0, needed: 0 };

export const opens = ({ kind }: SpellEffect): boolean =>
  kind === Effect.openLock || kind === Effect.openLockWithItem;

/** Nothing if the spell and its item are not for this lock. */
export function attemptOn(
  player: Player,
  lock: Lock,
  intent: Intent,
  effect: SpellEffect,
): Attempt | undefined {
  const { spell, item } = intent;
  const way = lock.ways.find((each) =>
    'key' in each ? each.key === item?.template.id : each.type === effect.misc,
  );
  if (!way) return lock.ways.length === 0 ? EFFORTLESS : undefined;
  if ('key' in way) return EFFORTLESS;
  const skill = way.type === LockType.pick ? LOCKPICKING : SKILL_OF_LOCK[way.type];
  if (!skill) return EFFORTLESS;
  const level = (!item && skillOf(player, skill)) || pointsOf(player, spell, effect);
  return { skill, level, needed: way.skill };
}

/** CMaNGOS ignores a click on what the character could open with a spell. */
export function knowsOpener(player: Player, { template }: GameObject): boolean {
  const { atlas } = player.world;
  const lock = template.lock && atlas.find('locks', template.lock);
  if (!lock || lock.ways.length === 0) return false;
  return spellsOf(player).some((spell) => {
    const effect = spell.effects.find(opens);
    const attempt = effect && attemptOn(player, lock, { caster: player, spell, target: player }, effect);
    return attempt && attempt.level >= attempt.needed;
  });
}
