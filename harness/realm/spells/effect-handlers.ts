import { bearing } from '../../../src/atlas/space.ts';
import {
  Effect,
  isAimedAtEnemy,
  Prevention,
  type SpellEffect,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { chance } from '../../../src/runtime/random.ts';
import { store } from '../characters/inventory.ts';
import { heal, kill } from '../combat/damage.ts';
import { addThreat, threatOf } from '../combat/threat.ts';
import { handOf, PHYSICAL, rollWeaponDamage } from '../combat/weapons.ts';
import { Player } from '../entities/player.ts';
import { knockBack } from '../movement/orders.ts';
import type { Rules } from '../rules.ts';
import { removeAura, removeAuras } from './auras.ts';
import { lockSchool } from './cooldowns.ts';
import { type Impact, pointsIn } from './effects.ts';
import { interruptCast } from './interrupting.ts';
import { trigger } from './launching.ts';
import { modified } from './modifiers.ts';
import { durationOf, multiplierOf } from './points.ts';
import { damageTaken, dealSpellDamage, drain, energize, healWith, inflict } from './spell-damage.ts';
import { dispellableOn, hasMechanic } from './stacking.ts';

const WEAPON_EFFECTS: number[] = [
  Effect.weaponDamage,
  Effect.weaponDamageNoSchool,
  Effect.normalisedWeaponDamage,
  Effect.weaponPercent,
];

/** All of a spell's weapon effects make one blow, at the last of them. The percentage counts for the bonus too. */
function strikeWithWeapon(impact: Impact, _points: number, effect: SpellEffect): void {
  const { caster, target, spell } = impact;
  const effects = impact.effects.filter(({ kind }) => WEAPON_EFFECTS.includes(kind));
  if (effect !== effects.at(-1)) return;
  const normalised = effects.some(({ kind }) => kind === Effect.normalisedWeaponDamage);
  let points = rollWeaponDamage(caster, target, handOf(spell) ?? 'mainHand', normalised);
  let factor = 1;
  for (const each of effects) {
    if (each.kind === Effect.weaponPercent) factor *= pointsIn(impact, each) / 100;
    else points += pointsIn(impact, each);
  }
  const gainsFromPower = spell.school !== PHYSICAL && effect.bonus !== undefined;
  dealSpellDamage(impact, points * factor, gainsFromPower ? effect : undefined);
}

function dispel({ caster, target }: Impact, count: number, { misc }: SpellEffect): void {
  const taken = dispellableOn(target, caster, misc)
    .slice(0, Math.max(1, count))
    .filter((aura) => {
      const percent = modified(aura.caster, aura.spell, SpellModifier.resistDispelChance, 0);
      return !(percent > 0 && chance(caster.world.random, percent / 100));
    });
  if (taken.length === 0) return;
  const spells = taken.map(({ spell }) => spell.id);
  target.broadcast('SMSG_SPELLDISPELLOG', { target: target.guid, caster: caster.guid, spells });
  for (const aura of taken) removeAura(aura, 'dispelled');
}

function interrupt({ caster, target, spell }: Impact): void {
  const stopped = target.cast?.intent.spell;
  if (stopped?.prevention !== Prevention.silence) return;
  lockSchool(target, stopped.school, Math.max(0, durationOf(caster, spell)));
  interruptCast(target);
  caster.record({ kind: 'interrupted', target: target.guid, spell: stopped.id });
}

export const effectHandlers: Rules = {
  spells: {
    effects: {
      ...Object.fromEntries(WEAPON_EFFECTS.map((kind) => [kind, strikeWithWeapon])),
      [Effect.instantKill]: ({ caster, target }) => kill(target, caster),
      [Effect.schoolDamage]: (impact, points, effect) => dealSpellDamage(impact, points, effect),
      [Effect.heal]: (impact, points, effect) => healWith(impact, points, effect),
      [Effect.healFully]: (impact) => healWith({ ...impact, factor: 1 }, impact.caster.maxHealth),
      [Effect.healthLeech](impact, points, effect) {
        const { caster, target, spell } = impact;
        const taken = Math.min(target.health, dealSpellDamage(impact, points, effect));
        heal(caster, Math.round(taken * multiplierOf(impact, effect)), caster, spell);
      },
      [Effect.energize]: ({ caster, target, spell }, amount, { misc }) =>
        energize(caster, target, spell, misc, amount),
      [Effect.powerDrain](impact, points, effect) {
        const { caster, target, spell } = impact;
        const gained = Math.round(drain(target, effect.misc, points) * multiplierOf(impact, effect));
        if (gained > 0 && caster !== target) energize(caster, caster, spell, effect.misc, gained);
      },
      [Effect.powerBurn](impact, points, effect) {
        const burnt = drain(impact.target, effect.misc, points) * multiplierOf(impact, effect);
        inflict(impact, damageTaken(impact, burnt));
      },
      [Effect.threat]: ({ caster, target, spell }, points) =>
        addThreat(target, caster, threatOf(caster, points, spell)),
      [Effect.taunt]({ caster, target }) {
        const held = (target.victim && target.foes.get(target.victim)) ?? 0;
        addThreat(target, caster, Math.max(0, held - (target.foes.get(caster) ?? 0)));
      },
      [Effect.trigger]({ caster, target, spell, intent }, _, { triggerSpell }) {
        const next = caster.world.atlas.find('spells', triggerSpell);
        const aim = next && isAimedAtEnemy(next) && target === caster ? intent?.target : target;
        trigger(caster, triggerSpell, aim, { triggeredBy: spell, at: intent?.at });
      },
      [Effect.interrupt]: interrupt,
      [Effect.dispel]: dispel,
      [Effect.dispelMechanic]: ({ target }, _, { misc }) =>
        removeAuras(target, (aura) => hasMechanic(aura, misc), 'dispelled'),
      [Effect.createItem]({ target }, count, effect) {
        const item = target.world.atlas.find('items', effect.item);
        if (!item || !(target instanceof Player)) return;
        store(target, item, Math.max(1, Math.min(count, item.stackSize)), 'created');
      },
      [Effect.stuck]({ caster }) {
        if (caster instanceof Player) caster.world.events.emit('stuck', caster);
      },
      // Both speeds are in tenths of a yard a second.
      [Effect.knockBack]({ caster, target }, points, { misc }) {
        if (target instanceof Player) knockBack(target, bearing(caster, target), misc / 10, points / 10);
      },
    },
  },
};
