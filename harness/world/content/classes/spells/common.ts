import { Aura, Effect } from '../../../../../src/atlas/spells.ts';
import { aura, DamageClass, ENEMY, effect, flags, SELF } from '../../spell-parts.ts';
import {
  ANYONE, armour, cast, Family, family, look, MELEE_WEAPON, magical, NOBODY, Prevention, passive, proc,
  single, strike, variants, weapons,
} from '../notation.ts';

/** Shooting and defending, which several classes share. */
export const COMMON_SPELLS = [
  single(107, 'Blocking', {
    ...magical, level: 1, attributes: flags(0x40050), equipment: armour(0x60), ...look(28),
    effects: [effect(Effect.block, NOBODY, [0, 6], { misc: 90, multiplier: 1 })],
  }),
  single(81, 'Dodging', {
    ...magical, level: 1, attributes: flags(0x50), ...look(30),
    effects: [effect(Effect.dodge, NOBODY, [0, 6], { misc: 90, multiplier: 1 })],
  }),
  single(7918, 'Fire a gun', {
    level: 1, damageClass: DamageClass.ranged, castMs: 1500, category: 76, speed: 40, interruptFlags: 0xf,
    prevention: Prevention.pacify, minRangeYards: 8, maxRangeYards: 30,
    attributes: flags(0x400012, 0, 0, 0x8000), equipment: weapons(8), ...family(Family.hunter, 1),
    ...look(126), effects: [effect(Effect.weaponDamage, ENEMY)],
  }),
  single(2764, 'Hurl', {
    ...strike, level: 1, damageClass: DamageClass.ranged, castMs: 500, category: 76, speed: 20,
    interruptFlags: 0xf, globalCooldownMs: 0, minRangeYards: 8, maxRangeYards: 30,
    attributes: flags(0x410012, 0, 0, 0x8000), equipment: weapons(0x10000), ...family(Family.rogue, 1),
    ...look(251), effects: [effect(Effect.weaponDamage, ENEMY)],
  }),
  single(7919, 'Loose a bolt', {
    level: 1, damageClass: DamageClass.ranged, castMs: 1500, category: 76, speed: 40, interruptFlags: 0xf,
    prevention: Prevention.pacify, minRangeYards: 8, maxRangeYards: 30,
    attributes: flags(0x400012, 0, 0, 0x8000), equipment: weapons(0x40000), ...family(Family.hunter, 1),
    ...look(126), effects: [effect(Effect.weaponDamage, ENEMY)],
  }),
  single(2480, 'Loose an arrow', {
    level: 1, damageClass: DamageClass.ranged, castMs: 1500, category: 76, speed: 40, interruptFlags: 0xf,
    prevention: Prevention.pacify, minRangeYards: 8, maxRangeYards: 30,
    attributes: flags(0x400012, 0, 0, 0x8000), equipment: weapons(4), ...family(Family.hunter, 1),
    ...look(126), effects: [effect(Effect.weaponDamage, ENEMY)],
  }),
  variants('Opening', (events, outcomes, triggered) => ({
    ...passive, proc: proc(events, 100, 0, { outcomes }), ...look(28),
    effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
  }), [
    [5301, 0x2a8, 0x70, 5302], [13358, 0x28, 0x10, 5302], [16092, 0x28, 0x20, 5302],
    [24949, 0x28, 0x20, 24948],
  ]),
  variants('Opening', (attributes) => ({
    durationMs: 5000, attributes: flags(attributes, 0x400), ...look(28), effects: [aura(Aura.dummy, SELF)],
  }), [[5302, 0x20000190], [24948, 0x190]]),
  single(3127, 'Parrying', {
    ...magical, level: 1, attributes: flags(0x50), equipment: MELEE_WEAPON, ...look(558),
    effects: [effect(Effect.parry, NOBODY, [0, 6], { misc: 90, multiplier: 1 })],
  }),
  single(14867, 'Unlearning', {
    maxRangeYards: 100, attributes: flags(0x100, 0, 4), ...look(1499, 3359),
    effects: [effect(Effect.dummy, ANYONE, 1)],
  }),
  single(5019, 'Use wand', {
    ...cast, level: 1, category: 351, speed: 20, channelInterruptFlags: 0x2ac0c,
    prevention: Prevention.pacify, globalCooldownMs: 0, maxRangeYards: 30,
    attributes: flags(0x12, 0, 0x20, 0x408000), equipment: weapons(0x80000), facesTarget: true, ...look(677),
    effects: [effect(Effect.weaponDamageNoSchool, ENEMY)],
  }),
].flat();
