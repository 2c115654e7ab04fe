import type { Point } from '../../../src/atlas/space.ts';
import { Effect, hasAttribute, SpellAttribute, type SpellEffect } from '../../../src/atlas/spells.ts';
import { ObjectType } from '../../../src/protocol/constants/objects.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { DynamicObjectField } from '../../../src/protocol/update-fields.ts';
import { addThreat } from '../combat/threat.ts';
import { Body } from '../entities/body.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { conceal, reveal } from '../sight/visibility.ts';
import { removeAuras } from '../spells/auras.ts';
import { applyEffects, type Impact } from '../spells/effects.ts';
import { durationOf, radiusOf } from '../spells/points.ts';
import { enemiesNear } from '../spells/targets.ts';

const SWEEP_MS = 250;
const AREA_SPELL = 1;

const liesOnGround = ({ kind }: SpellEffect): boolean => kind === Effect.groundAura;

/** A spell's hold on a patch of ground. Enemies bear its auras for as long as they stand there. */
interface Patch {
  impact: Impact;
  body: Body;
  yards: number;
  endsAtMs: number;
  caught: Unit[];
}

function dynamicObjectAt({ caster, spell }: Impact, { x, y, z }: Point, yards: number): Body {
  const { world, map } = caster;
  const body = new Body(world, makeGuid('dynamicObject', world.nextId()), ObjectType.dynamicObject, spell.id);
  body.putAt({ map, x, y, z, facing: 0 });
  body.instance = caster.instance;
  body.setGuid(DynamicObjectField.caster, caster.guid);
  body.set(DynamicObjectField.kind, AREA_SPELL);
  body.set(DynamicObjectField.spell, spell.id);
  body.setFloat(DynamicObjectField.radius, yards);
  for (const [index, value] of [x, y, z].entries()) body.setFloat(DynamicObjectField.position + index, value);
  return body;
}

function isKeptUp({ impact: { caster, spell, intent }, body }: Patch): boolean {
  if (!caster.alive || !caster.cell || !caster.isWith(body)) return false;
  return !hasAttribute(spell, SpellAttribute.channelled) || caster.cast?.intent === intent;
}

function catchEnemies(patch: Patch, enemies: Unit[]): void {
  const { impact, caught, endsAtMs } = patch;
  const { caster, spell } = impact;
  patch.caught = enemies;
  for (const unit of caught) {
    if (!enemies.includes(unit)) removeAuras(unit, (aura) => aura.spell === spell && aura.caster === caster);
  }
  for (const target of enemies) {
    if (caught.includes(target)) continue;
    addThreat(target, caster, 0);
    applyEffects({ ...impact, target }, endsAtMs - caster.world.nowMs);
  }
}

const enemiesOn = ({ impact: { caster, spell }, body, yards }: Patch): Unit[] =>
  enemiesNear(caster, body, yards).filter((unit) => !unit.evades && !unit.isImmuneTo(spell));

function sweepSoon(patch: Patch): void {
  const { clock } = patch.body.world;
  clock.after(Math.min(SWEEP_MS, patch.endsAtMs - clock.nowMs), () => {
    // At its full time the auras end by themselves, after their last tick.
    const isOver = clock.nowMs >= patch.endsAtMs;
    const goesOn = !isOver && isKeptUp(patch);
    if (!isOver) catchEnemies(patch, goesOn ? enemiesOn(patch) : []);
    if (goesOn) sweepSoon(patch);
    else conceal(patch.body);
  });
}

export const groundAuras: Rules = {
  spells: {
    effects: {
      [Effect.groundAura](impact, _, effect) {
        const { caster, target, spell, intent } = impact;
        const effects = spell.effects.filter(liesOnGround);
        const durationMs = durationOf(caster, spell);
        if (effect !== effects[0] || durationMs <= 0) return;
        const yards = radiusOf(caster, spell, effect);
        const patch: Patch = {
          impact: { ...impact, effects, factor: 1 },
          body: dynamicObjectAt(impact, intent?.at ?? intent?.target ?? target, yards),
          yards,
          endsAtMs: caster.world.nowMs + durationMs,
          caught: [],
        };
        reveal(patch.body);
        catchEnemies(patch, enemiesOn(patch));
        sweepSoon(patch);
      },
    },
  },
};
