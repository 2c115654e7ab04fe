import type { Range } from '../../../src/atlas/content.ts';
import { Aura, AuraInterrupt, Effect, EffectTarget, type Spell } from '../../../src/atlas/spells.ts';
import {
  aura,
  DamageClass,
  damage,
  ENEMY,
  effect,
  flags,
  MELEE_YARDS,
  Mechanic,
  MINUTE_MS,
  magic,
  School,
  SELF,
  spell,
} from './spell-parts.ts';

export const ATTACK = 6603;
export const COMMON_TONGUE = 668;
const LANGUAGE_EFFECT = 39;
const COMMON_LANGUAGE = 7;
const SWIM_SPEED_AURA = 58;
const DAMAGE_PERCENT_AURA = 79;
const ATTRIBUTE_PERCENT_AURA = 80;

/** Above every id that the game uses, and within the 16 bits that some packets give a spell. */
export const CreatureSpell = { ember: 40001, chill: 40002, web: 40003, butt: 40004, venom: 40005 } as const;

/** `points` come back every five seconds, for as long as the character stays seated. */
const meal = (id: number, name: string, type: number, points: number, seconds: number): Spell =>
  spell(id, name, {
    attributes: flags(0x18000100),
    durationMs: seconds * 1000,
    auraInterruptFlags: AuraInterrupt.standing,
    effects: [aura(type, SELF, points)],
  });

const potion = (id: number, points: Range): Spell =>
  spell(id, 'Healing draught', { effects: [effect(Effect.heal, SELF, points)] });

const blow: Partial<Spell> = { damageClass: DamageClass.melee, maxRangeYards: MELEE_YARDS };

/** The spells of every character, of items and of creatures. */
export const WORLD_SPELLS = [
  spell(ATTACK, 'Attack', { attributes: flags(0x10), effects: [effect(Effect.attack, [0, 0])] }),
  spell(COMMON_TONGUE, 'Common tongue', {
    attributes: flags(0xc0),
    effects: [effect(LANGUAGE_EFFECT, [0, 0], 0, { misc: COMMON_LANGUAGE })],
  }),
  spell(8326, 'Ghost', {
    attributes: flags(0xac800100),
    durationMs: -1,
    effects: [aura(Aura.ghost, SELF), aura(Aura.increaseSpeed, SELF, 25), aura(SWIM_SPEED_AURA, SELF, 25)],
  }),
  spell(15007, 'Weak from death', {
    attributes: flags(0xa4800100),
    durationMs: 10 * MINUTE_MS,
    effects: [
      aura(ATTRIBUTE_PERCENT_AURA, [EffectTarget.any, 0], -75, { misc: -1 }),
      aura(DAMAGE_PERCENT_AURA, [EffectTarget.any, 0], -75, { misc: 127 }),
    ],
  }),

  meal(433, 'Eating', Aura.healthRegeneration, 17, 18),
  meal(434, 'Eating', Aura.healthRegeneration, 58, 21),
  meal(430, 'Drinking', Aura.powerRegeneration, 42, 18),
  meal(431, 'Drinking', Aura.powerRegeneration, 104, 21),
  potion(439, [70, 90]),

  spell(CreatureSpell.ember, 'Thrown ember', {
    ...magic(School.fire, 30),
    level: 4,
    cost: 25,
    castMs: 3000,
    speed: 24,
    effects: [damage([8, 12], 2)],
  }),
  spell(CreatureSpell.chill, 'Numbing wind', {
    ...magic(School.frost, 30),
    level: 4,
    cost: 25,
    castMs: 2500,
    cooldownMs: 10_000,
    durationMs: 5000,
    effects: [aura(Aura.decreaseSpeed, ENEMY, -50), damage([6, 9], 1.5)],
  }),
  spell(CreatureSpell.web, 'Sticky thread', {
    school: School.nature,
    damageClass: DamageClass.magic,
    mechanic: Mechanic.root,
    maxRangeYards: 20,
    cooldownMs: 25_000,
    durationMs: 5000,
    effects: [aura(Aura.root, ENEMY)],
  }),
  // Points are the upward speed and misc the horizontal one, in tenths of a yard a second.
  spell(CreatureSpell.butt, 'Head butt', {
    ...blow,
    cooldownMs: 20_000,
    effects: [effect(Effect.knockBack, ENEMY, 60, { misc: 90 })],
  }),
  spell(CreatureSpell.venom, 'Foul bite', {
    ...blow,
    school: School.nature,
    level: 4,
    cooldownMs: 20_000,
    durationMs: 12_000,
    effects: [aura(Aura.periodicDamage, ENEMY, 2, { periodMs: 3000, pointsPerLevel: 0.4 })],
  }),
];
