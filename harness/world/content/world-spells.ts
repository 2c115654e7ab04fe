import { Aura, Effect, EffectTarget } from '../../../src/atlas/spells.ts';
import { LockType } from '../../../src/protocol/constants/game-objects.ts';
import { aura, ENEMY, effect, flags, MELEE_YARDS, MINUTE_MS, SELF, spell } from './spell-parts.ts';

export const ATTACK = 6603;
export const STUCK = 7355;
export const ARRIVAL = 836;
export const DAZE = 1604;
export const SICKNESS = 15007;

/** A client may name an object or an item that has a lock. */
export const AT_A_LOCK = 0x4000;
const AT_THE_DEAD = 0x1;
const OUTLASTS_DEATH = 0x100000;

export const OPENINGS = [
  [3365, LockType.open, 5000],
  [6247, LockType.quickOpen, 0],
  [6477, LockType.tinkering, 5000],
  [6478, LockType.kneeling, 5000],
].map(([id, misc, castMs]) =>
  spell(id, 'Opening', {
    attributes: flags(castMs ? 0x10190 : 0x190),
    targetFlags: AT_A_LOCK,
    castMs,
    interruptFlags: 0x1f,
    maxRangeYards: MELEE_YARDS,
    effects: [effect(Effect.openLock, [EffectTarget.gameObject, 0], 100, { misc })],
  }),
);

/** The spells of every character, and those that the servers cast by id. */
export const WORLD_SPELLS = [
  ...OPENINGS,
  spell(ATTACK, 'Attack', { attributes: flags(0x10), effects: [effect(Effect.attack, [0, 0])] }),
  spell(STUCK, 'Call for rescue', {
    attributes: flags(0x800180),
    castMs: 10_000,
    interruptFlags: 0xf,
    effects: [effect(Effect.stuck, SELF)],
  }),
  spell(ARRIVAL, 'Arrival', { attributes: flags(0x800080), effects: [effect(Effect.dummy, SELF)] }),
  spell(2479, 'Newly come', {
    attributes: flags(0x800000),
    durationMs: 30_000,
    effects: [aura(Aura.dummy, SELF)],
  }),
  spell(DAZE, 'Staggered', {
    maxRangeYards: MELEE_YARDS,
    durationMs: 4000,
    effects: [aura(Aura.decreaseSpeed, ENEMY, -50)],
  }),
  spell(8326, 'Ghost', {
    attributes: flags(0xac800100, 0, AT_THE_DEAD, OUTLASTS_DEATH),
    durationMs: -1,
    effects: [aura(Aura.ghost, SELF), aura(Aura.increaseSpeed, SELF, 25), aura(Aura.swimSpeed, SELF, 25)],
  }),
  // The servers give a night elf's ghost this one as well. Here it is no faster for it.
  spell(20584, 'Wisp', {
    attributes: flags(0xac800100, 0, AT_THE_DEAD, OUTLASTS_DEATH),
    durationMs: -1,
    effects: [aura(Aura.dummy, SELF)],
  }),
  spell(SICKNESS, 'Weak from death', {
    attributes: flags(0xa4800100, 0, 0, OUTLASTS_DEATH),
    durationMs: 10 * MINUTE_MS,
    effects: [
      aura(Aura.attributePercent, [EffectTarget.any, 0], -75, { misc: -1 }),
      aura(Aura.damagePercent, [EffectTarget.any, 0], -75, { misc: 127 }),
    ],
  }),
];
