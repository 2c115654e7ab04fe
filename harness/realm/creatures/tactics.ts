import type { CreatureCast } from '../../../src/atlas/content.ts';
import { pointOf } from '../../../src/atlas/space.ts';
import { Aura, Effect, EffectTarget, isAimedAtEnemy, type Spell } from '../../../src/atlas/spells.ts';
import { between, pick } from '../../../src/runtime/random.ts';
import { attitudeOf } from '../combat/sides.ts';
import { Creature } from '../entities/creature.ts';
import type { Unit } from '../entities/unit.ts';
import type { Intent } from '../spells/cast.ts';
import { refusalOf } from '../spells/cast-checks.ts';

type Habit = Pick<CreatureCast, 'spell' | 'firstMs' | 'repeatMs' | 'healthPercent' | 'keepsRange'> &
  Partial<Pick<CreatureCast, 'target'>>;

/** For a creature whose spells come with no timers. */
const USUAL_TIMERS: Omit<Habit, 'spell'> = { firstMs: [0, 3000], repeatMs: [6000, 11_000] };
const IN_A_FIGHT: CreatureCast['when'][] = ['fighting', 'aggro', 'hurt', 'friendHurt'];
/** A friend is worth healing once it lacks this share of the healer's own health. */
const HURT_SHARE = 0.5;
const FRIEND_YARDS = 30;
const ON_A_SPOT: number[] = [
  EffectTarget.enemiesAroundDestination,
  EffectTarget.enemiesOnGround,
  EffectTarget.targetAsDestination,
];

export type PlannedCast = Habit & { dueAtMs: number; wasLastCast: boolean };

/** What a creature will cast in a fight that begins now, in the order of its preference. */
export function planCasts({ template, world }: Creature): PlannedCast[] {
  const habits: Habit[] =
    world.atlas.find('creatureTactics', template.id)?.casts.filter(({ when }) => IN_A_FIGHT.includes(when)) ??
    template.spells.map((spell) => ({ spell, ...USUAL_TIMERS }));
  return habits.map((habit) => ({
    dueAtMs: world.nowMs + between(world.random, ...habit.firstMs),
    wasLastCast: false,
    ...habit,
  }));
}

/** Itself or one of its kind in a fight: the worst hurt for a heal, and otherwise one that lacks the spell. */
function friendFor(caster: Creature, spell: Spell): Unit | undefined {
  const lacking = (unit: Unit): number => unit.maxHealth - unit.health;
  const friends = caster.world.grid
    .near(caster, FRIEND_YARDS)
    .filter((body) => body instanceof Creature)
    .filter((other) => other.fight && (other === caster || attitudeOf(caster, other) === 'friendly'))
    .filter((other) => !other.auras.some((aura) => aura.spell === spell));
  if (!spell.effects.some(({ kind, aura }) => kind === Effect.heal || aura === Aura.periodicHeal))
    return friends[0];
  const [worst] = friends.sort((a, b) => lacking(b) - lacking(a));
  return worst && lacking(worst) >= HURT_SHARE * caster.maxHealth ? worst : undefined;
}

const fallsOnASpot = ({ effects, maxRangeYards }: Spell): boolean =>
  maxRangeYards > 0 && effects.some(({ targets }) => ON_A_SPOT.includes(targets[0]));

function intentFor(caster: Creature, habit: Habit, spell: Spell, victim: Unit): Intent | undefined {
  if (habit.target === 'friend') {
    const target = friendFor(caster, spell);
    return target && { caster, spell, target };
  }
  const isAimed = isAimedAtEnemy(spell);
  if (!isAimed && (habit.target === 'self' || !fallsOnASpot(spell))) return { caster, spell, target: caster };
  const target = habit.target === 'enemy' ? pick(caster.world.random, [...caster.foes.keys()]) : victim;
  if (isAimed) return { caster, spell, target };
  const isInReach = caster.yardsTo(target) <= spell.maxRangeYards && caster.hasLineOfSightTo(target);
  return isInReach ? { caster, spell, target: caster, at: pointOf(target) } : undefined;
}

/** A caster stays where it is until its main spell is due and fails it, for want of mana, voice, range or sight. */
export const holdsGround = (plan: PlannedCast[]): boolean =>
  plan.some(({ keepsRange, wasLastCast }) => keepsRange && wasLastCast);

/** The first that is due and possible. Its timer starts again, unless it is cast only once. */
export function takeDueCast(caster: Creature, plan: PlannedCast[], victim: Unit): Intent | undefined {
  const { atlas, random, nowMs } = caster.world;
  for (const planned of plan) {
    const { dueAtMs, repeatMs, healthPercent = 100 } = planned;
    if (nowMs < dueAtMs || 100 * caster.health > healthPercent * caster.maxHealth) continue;
    const spell = atlas.find('spells', planned.spell);
    const intent = spell && intentFor(caster, planned, spell, victim);
    planned.wasLastCast = intent !== undefined && !refusalOf(intent);
    if (!planned.wasLastCast) continue;
    planned.dueAtMs = repeatMs[1] > 0 ? nowMs + between(random, ...repeatMs) : Number.POSITIVE_INFINITY;
    return intent;
  }
  return undefined;
}
