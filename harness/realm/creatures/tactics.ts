import type { CreatureCast } from '../../../src/atlas/content.ts';
import { isAimedAtEnemy } from '../../../src/atlas/spells.ts';
import { between } from '../../../src/runtime/random.ts';
import type { Creature } from '../entities/creature.ts';
import type { Unit } from '../entities/unit.ts';
import type { Intent } from '../spells/cast.ts';
import { refusalOf } from '../spells/cast-checks.ts';

type Habit = Pick<CreatureCast, 'spell' | 'firstMs' | 'repeatMs' | 'healthPercent'>;

/** For a creature whose spells come with no timers. */
const USUAL_TIMERS: Omit<Habit, 'spell'> = { firstMs: [0, 3000], repeatMs: [6000, 11_000] };
const IN_A_FIGHT: CreatureCast['when'][] = ['fighting', 'aggro', 'hurt'];

export type PlannedCast = Habit & { dueAtMs: number };

/** What a creature will cast in a fight that begins now, in the order of its preference. */
export function planCasts({ template, world }: Creature): PlannedCast[] {
  const habits: Habit[] =
    world.atlas.find('creatureTactics', template.id)?.casts.filter(({ when }) => IN_A_FIGHT.includes(when)) ??
    template.spells.map((spell) => ({ spell, ...USUAL_TIMERS }));
  return habits.map((habit) => ({
    ...habit,
    dueAtMs: world.nowMs + between(world.random, ...habit.firstMs),
  }));
}

/** The first that is due and possible. Its timer starts again, unless it is cast only once. */
export function takeDueCast(caster: Creature, plan: PlannedCast[], victim: Unit): Intent | undefined {
  const { atlas, random, nowMs } = caster.world;
  for (const planned of plan) {
    const { dueAtMs, repeatMs, healthPercent = 100 } = planned;
    if (nowMs < dueAtMs || 100 * caster.health > healthPercent * caster.maxHealth) continue;
    const spell = atlas.find('spells', planned.spell);
    const intent = spell && { caster, spell, target: isAimedAtEnemy(spell) ? victim : caster };
    if (!intent || refusalOf(intent)) continue;
    planned.dueAtMs = repeatMs[1] > 0 ? nowMs + between(random, ...repeatMs) : Number.POSITIVE_INFINITY;
    return intent;
  }
  return undefined;
}
