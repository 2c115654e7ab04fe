import { Aura, AuraState, Dispel, Effect, Form, SpellModifier } from '../../../../../src/atlas/spells.ts';
import { aura, DamageClass, ENEMY, effect, flags, Mechanic, SELF } from '../../spell-parts.ts';
import {
  chain, Family, family, flat, forms, look, MELEE_WEAPON, NOBODY, Power, Prevention, passive, proc, ranks,
  scale, shared, single, strike, trait, variants, weapons,
} from '../notation.ts';
import { talent, trees } from '../talent-trees.ts';

export const ROGUE_TALENTS = trees(
  [
    talent(276, 0, 0, ranks('Better gutting cut', (points) => ({
      ...passive, ...family(Family.rogue), ...look(514),
      effects: [scale(SpellModifier.damage, points, [0x20000, 0])],
    }), [[14162, 5], [14163, 10], [14164, 15]])),
    talent(272, 0, 1, ranks('On to the next', (triggered) => ({
      ...passive, proc: proc(2, 100), ...look(695),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[14144, 14143], [14148, 14149]])),
    talent(270, 0, 2, ranks('Spite', (points) => ({
      ...passive, ...look(86), effects: [aura(Aura.critical, SELF, points)],
    }), [[14138, 1], [14139, 2], [14140, 3], [14141, 4], [14142, 5]])),
    talent(273, 1, 0, chain(
      variants('Head start', (percent) => ({
        ...passive, proc: proc(0x15550, percent, 0, { familyBits: [0x3e0000, 0] }), ...family(Family.rogue),
        ...look(494), effects: [aura(Aura.procSpell, ENEMY, 0, { triggerSpell: 14157 })],
      }), [[14156, 20], [14160, 40]]),
      single(14161, 'Head start', {
        ...passive, proc: proc(0x15550, 60, 0, { familyBits: [0x3e0000, 0] }), ...family(Family.rogue),
        ...look(494), effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 14157 })],
      }),
    )),
    talent(274, 1, 1, ranks('Cold trade', (points) => ({
      ...passive, ...family(Family.rogue), ...look(134),
      effects: [aura(Aura.damageDoneVersus, SELF, points, { misc: 211 })],
    }), [[14158, 1], [14159, 2]])),
    talent(277, 1, 3, ranks('Better busy blades', (points) => ({
      ...passive, ...family(Family.rogue), ...look(515),
      effects: [scale(SpellModifier.duration, points, [0x40000, 0])],
    }), [[14165, 15], [14166, 30], [14167, 45]])),
    talent(281, 2, 0, single(14179, 'Tireless cuts', {
      ...passive, attributes: [0x1d0, 0x100000, 0, 0, 2], ...family(Family.rogue), ...look(559),
      effects: [
        aura(Aura.targetTrigger, SELF, 0, {
          triggerSpell: 14181, pointsPerCombo: 20, affects: [0x3e0000, 0],
        }),
      ],
    })),
    talent(278, 2, 1, ranks('Better cut straps', (points) => ({
      ...passive, attributes: flags(0x1c0), ...family(Family.rogue), ...look(563),
      effects: [scale(SpellModifier.points, points, [0x80000, 0])],
    }), [[14168, 25], [14169, 50]])),
    talent(269, 2, 2, ranks('Deep cuts', (points) => ({
      ...passive, ...family(Family.rogue), ...look(138),
      effects: [scale(SpellModifier.criticalBonus, points, [0x600000e, 0])],
    }), [
      [14128, 6], [14132, 12], [14135, 18], [14136, 24], [14137, 30],
    ]), { requires: { talent: 270, points: 5 } }),
    talent(682, 3, 1, ranks('Foul coatings', (points, points2) => ({
      ...passive, ...family(Family.rogue), ...look(857),
      effects: [
        scale(SpellModifier.damage, points, [0x1e000, 8]),
        scale(SpellModifier.periodicPoints, points, [0x1e000, 0]),
        flat(SpellModifier.resistDispelChance, points2, [0x1e000, 0]),
      ],
    }), [[16513, 4, 8], [16514, 8, 16], [16515, 12, 24], [16719, 16, 32], [16720, 20, 40]])),
    talent(268, 3, 2, ranks('Better coatings', (points) => ({
      ...passive, ...family(Family.rogue), ...look(247),
      effects: [flat(SpellModifier.chance, points, [0x1001e000, 0])],
    }), [[14113, 2], [14114, 4], [14115, 6], [14116, 8], [14117, 10]])),
    talent(280, 4, 1, single(14177, 'Sure cut', {
      ...passive, cooldownMs: 180_000, attributes: flags(0x2050010, 0x20), proc: proc(0x15550, 100, 1),
      ...family(Family.rogue, 0x40000000), ...look(32, 4371),
      effects: [flat(SpellModifier.critical, 100, [0x20206, 0])],
    })),
    talent(279, 4, 2, ranks('Better body blow', (points) => ({
      ...passive, ...family(Family.rogue), ...look(499),
      effects: [flat(SpellModifier.points, points, [0x200000, 0])],
    }), [[14174, 3], [14175, 6], [14176, 9]])),
    talent(283, 5, 1, ranks('Doubled opening', (percent) => ({
      ...passive, level: 1, attributes: flags(0x1d0, 0, 0, 0x80000),
      proc: proc(0x15550, percent, 0, { outcomes: 2, family: Family.rogue, familyBits: [0x40800508, 0] }),
      ...family(Family.rogue), ...look(55),
      effects: [aura(Aura.procSpell, ENEMY, 0, { triggerSpell: 14189 })],
    }), [
      [14186, 20], [14190, 40], [14193, 60], [14194, 80], [14195, 100],
    ]), { requires: { talent: 280, points: 1 } }),
    talent(382, 6, 1, single(14983, 'Deep reserves', {
      ...passive, ...look(691), effects: [aura(Aura.maxPower, SELF, 10, { misc: 3 })],
    })),
  ],
  [
    talent(203, 0, 0, ranks('Better eye poke', (points) => ({
      ...passive, ...family(Family.rogue), ...look(245),
      effects: [flat(SpellModifier.duration, points, [8, 0])],
    }), [[13741, 500], [13793, 1000], [13792, 1500]])),
    talent(201, 0, 1, ranks('Better sly cut', (points) => ({
      ...passive, powerType: Power.energy, ...family(Family.rogue), ...look(130),
      effects: [flat(SpellModifier.cost, points, [2, 0])],
    }), [[13732, -3], [13863, -5]])),
    talent(186, 0, 2, ranks('Nimbleness', (points) => ({
      ...passive, ...look(30), effects: [aura(Aura.dodge, SELF, points)],
    }), [[13712, 1], [13788, 2], [13789, 3], [13790, 4], [13791, 5]])),
    talent(202, 1, 0, ranks('Better knife in the back', (points) => ({
      ...passive, ...family(Family.rogue), ...look(243),
      effects: [flat(SpellModifier.critical, points, [4, 0])],
    }), [[13733, 10], [13865, 20], [13866, 30]])),
    talent(187, 1, 1, ranks('Turning blade', (points) => ({
      ...passive, ...look(558), effects: [aura(Aura.parry, SELF, points)],
    }), [[13713, 1], [13853, 2], [13854, 3], [13855, 4], [13856, 5]])),
    talent(181, 1, 2, ranks('True aim', (points) => ({
      ...passive, attributes: flags(0x1c0), equipment: MELEE_WEAPON, ...look(126),
      effects: [aura(Aura.hit, SELF, points)],
    }), [[13705, 1], [13832, 2], [13843, 3], [13844, 4], [13845, 5]])),
    talent(204, 2, 0, ranks('Long wind', (points) => ({
      ...passive, ...family(Family.rogue), ...look(178),
      effects: [flat(SpellModifier.cooldown, points, [0x60, 0])],
    }), [[13742, -45000], [13872, -90000]])),
    talent(301, 2, 1, single(14251, 'Answering cut', {
      damageClass: DamageClass.melee, powerType: Power.energy, cost: 10, durationMs: 6000, cooldownMs: 6000,
      prevention: Prevention.pacify, casterState: AuraState.defended, maxRangeYards: 5,
      attributes: [0x50010, 0x20200, 0, 0, 0x200], facesTarget: true, ...family(Family.rogue, 0x80000000),
      ...shared(133, 1000), ...look(278, 3799),
      effects: [
        effect(Effect.weaponPercent, ENEMY, 150),
        aura(Aura.disarm, ENEMY, 0, { mechanic: Mechanic.disarm }),
      ],
    }), { requires: { talent: 187, points: 5 } }),
    talent(222, 2, 3, ranks('Better bolt', (points) => ({
      ...passive, ...family(Family.rogue), ...look(516),
      effects: [aura(Aura.targetTrigger, SELF, points, { triggerSpell: 30918, affects: [0x40, 0] })],
    }), [[13743, 50], [13875, 100]])),
    talent(206, 3, 0, ranks('Better boot', (percent) => ({
      ...passive, attributes: flags(0x1d0, 0, 0, 0x80000),
      proc: proc(0x15550, percent, 0, { familyBits: [0x10, 0] }), ...family(Family.rogue), ...look(246),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 18425 })],
    }), [[13754, 50], [13867, 100]])),
    talent(182, 3, 1, ranks('Knack with daggers', (points) => ({
      ...passive, level: 1, equipment: weapons(0x8000), ...look(1504),
      effects: [aura(Aura.critical, SELF, points)],
    }), [[13706, 1], [13804, 2], [13805, 3], [13806, 4], [13807, 5]])),
    talent(221, 3, 2, ranks('Knack with two weapons', (points) => ({
      ...passive, ...family(Family.rogue), ...look(533), effects: [aura(Aura.offHandPercent, SELF, points)],
    }), [
      [13715, 10], [13848, 20], [13849, 30], [13851, 40], [13852, 50],
    ]), { requires: { talent: 181, points: 5 } }),
    talent(184, 4, 0, ranks('Knack with maces', (percent, points) => ({
      ...passive, level: 1, equipment: weapons(0x30), proc: proc(0x14, percent), ...look(367),
      effects: [
        aura(Aura.procSpell, SELF, 0, { triggerSpell: 5530 }),
        aura(Aura.talentSkill, SELF, points, { misc: 54 }),
      ],
    }), [[13709, 1, 1], [13800, 2, 2], [13801, 3, 3], [13802, 4, 4], [13803, 6, 5]])),
    talent(223, 4, 1, single(13877, 'Two at once', {
      level: 1, powerType: Power.energy, cost: 25, durationMs: 15_000, cooldownMs: 120_000,
      globalCooldownMs: 1000, attributes: flags(0x40010), proc: proc(0x14, 100),
      ...family(Family.rogue, 0x40000000), ...look(1477, 211), effects: [aura(Aura.meleeHaste, SELF, 20)],
    })),
    talent(242, 4, 2, ranks('Knack with swords', (percent, points) => ({
      ...passive, level: 1, attributes: flags(0x1d0, 0, 0, 0x80000), equipment: weapons(0x180),
      proc: proc(0x14, percent), ...look(1462),
      effects: [aura(Aura.procSpell, SELF, points, { triggerSpell: 16459 })],
    }), [[13960, 1, 1], [13961, 2, 2], [13962, 3, 3], [13963, 4, 4], [13964, 5, 5]])),
    talent(183, 4, 3, ranks('Knack with fist weapons', (points) => ({
      ...passive, level: 1, equipment: weapons(0x2000), ...look(756),
      effects: [aura(Aura.critical, SELF, points)],
    }), [[13707, 1], [13966, 2], [13967, 3], [13968, 4], [13969, 5]])),
    talent(1703, 5, 1, ranks('Practised blades', (points) => ({
      ...passive, attributes: flags(0x1c0), ...look(239),
      effects: [
        aura(Aura.skill, SELF, points, { misc: 43 }),
        aura(Aura.skill, SELF, points, { misc: 173 }),
        aura(Aura.skill, SELF, points, { misc: 162 }),
      ],
    }), [[30919, 3], [30920, 5]]), { requires: { talent: 223, points: 1 } }),
    talent(1122, 5, 2, ranks('Pushiness', (points) => ({
      ...passive, ...family(Family.rogue), ...look(84),
      effects: [scale(SpellModifier.damage, points, [0x20002, 0])],
    }), [[18427, 2], [18428, 4], [18429, 6]])),
    talent(205, 6, 1, single(13750, 'Racing heart', {
      powerType: Power.energy, durationMs: 15_000, cooldownMs: 300_000, globalCooldownMs: 1000,
      attributes: flags(0x10010), ...look(235, 3260),
      effects: [aura(Aura.powerRegenerationPercent, SELF, 100, { misc: 3 })],
    })),
  ],
  [
    talent(241, 0, 1, ranks('Soft tread', (points) => ({
      ...passive, ...look(71), effects: [aura(Aura.stealthLevel, SELF, points)],
    }), [[13958, 3], [13970, 6], [13971, 9], [13972, 12], [13973, 15]])),
    talent(261, 0, 2, ranks('From behind', (durationMs, points) => ({
      ...trait, durationMs, ...family(Family.rogue), ...look(282),
      effects: [
        scale(SpellModifier.damage, points, [0x204, 0]),
        scale(SpellModifier.periodicPoints, points, [0x100, 0]),
      ],
    }), [[14057, -1, 4], [14072, 0, 8], [14073, -1, 12], [14074, -1, 16], [14075, -1, 20]])),
    talent(1700, 1, 0, ranks('Deft feints', (points, points2) => ({
      ...passive, attributes: flags(0xc0), ...family(Family.rogue), ...look(539),
      effects: [
        scale(SpellModifier.points, points, [0x8000000, 0]),
        aura(Aura.attackerMeleeCritChance, SELF, points2),
        aura(Aura.attackerRangedCritChance, SELF, points2),
      ],
    }), [[30892, 10, -1], [30893, 20, -2]])),
    talent(247, 1, 1, ranks('Hard to hold', (points) => ({
      ...passive, ...family(Family.rogue), ...look(331),
      effects: [flat(SpellModifier.cooldown, points, [0x1000800, 0])],
    }), [[13981, -45000], [14066, -90000]])),
    talent(244, 1, 2, chain(
      variants('Quick sneak', (points, points2) => ({
        ...passive, ...family(Family.rogue), ...look(250),
        effects: [
          flat(SpellModifier.speed, points, [0x400000, 0]),
          flat(SpellModifier.cooldown, points2, [0x400000, 0]),
        ],
      }), [[13975, 3, -1000], [14062, 6, -2000]]),
      single(14063, 'Quick sneak', {
        ...passive, ...family(Family.rogue), ...look(250),
        effects: [
          flat(SpellModifier.speed, 9, [0x400000, 0]),
          aura(Aura.flatModifier, NOBODY, -3000, { misc: 11, affects: [0x400000, 0] }),
        ],
      }),
      variants('Quick sneak', (points, points2) => ({
        ...passive, ...family(Family.rogue), ...look(250),
        effects: [
          flat(SpellModifier.speed, points, [0x400000, 0]),
          flat(SpellModifier.cooldown, points2, [0x400000, 0]),
        ],
      }), [[14064, 12, -4000], [14065, 15, -5000]]),
    )),
    talent(245, 2, 0, ranks('First move', (points) => ({
      ...passive, ...family(Family.rogue), ...look(233),
      effects: [aura(Aura.targetTrigger, SELF, points, { triggerSpell: 13977, affects: [0x700, 0] })],
    }), [[13976, 25], [13979, 50], [13980, 75]])),
    talent(303, 2, 1, single(14278, 'Flitting cut', {
      ...strike, powerType: Power.energy, cost: 40, durationMs: 7000, cooldownMs: 20_000,
      globalCooldownMs: 1000, attributes: flags(0x50010, 0x8000200, 0, 0x400),
      ...family(Family.rogue, 0x44000000), ...look(596, 4159),
      effects: [
        effect(Effect.weaponPercent, ENEMY, 125),
        aura(Aura.dodge, SELF, 15),
        effect(Effect.comboPoints, ENEMY, 1),
      ],
    })),
    talent(263, 2, 2, ranks('Better waylay', (points) => ({
      ...passive, ...family(Family.rogue), ...look(856),
      effects: [flat(SpellModifier.critical, points, [0x200, 0])],
    }), [[14079, 15], [14080, 30], [14081, 45]])),
    talent(246, 3, 0, ranks('Dodge and open', (percent) => ({
      ...passive, attributes: flags(0x1c0, 0, 0, 0x4000000),
      proc: proc(0x20028, percent, 0, { outcomes: 0x18 }), ...look(229),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 15250 })],
    }), [[13983, 15], [14070, 30], [14071, 45]])),
    talent(262, 3, 1, ranks('Better cosh', (percent, points) => ({
      ...passive, proc: proc(0x11010, percent, 0, { family: Family.rogue, familyBits: [0x80, 0] }),
      ...family(Family.rogue), ...look(249),
      effects: [aura(Aura.procSpell, SELF, points, { triggerSpell: 14093 })],
    }), [[14076, 30, 30], [14094, 60, 60], [14095, 90, 90]])),
    talent(1123, 3, 2, ranks('Toothed edges', (points, perLevel) => ({
      ...passive, ...family(Family.rogue), ...look(2004),
      effects: [
        scale(SpellModifier.periodicPoints, points, [0x100000, 0]),
        aura(Aura.targetResistance, SELF, 0, { pointsPerLevel: perLevel, misc: 1 }),
      ],
    }), [[14171, 10, -1.67], [14172, 20, -3.34], [14173, 30, -5]])),
    talent(1701, 4, 0, ranks('Sharp ears', (points, points2) => ({
      ...passive, attributes: flags(0x1c0), ...look(103),
      effects: [
        aura(Aura.stealthDetection, SELF, points),
        aura(Aura.attackerRangedHitChance, SELF, points2),
        aura(Aura.attackerSpellHitChance, SELF, points2, { misc: 126 }),
      ],
    }), [[30894, 3, -2], [30895, 6, -4]])),
    talent(284, 4, 1, single(14185, 'Fresh tricks', {
      cooldownMs: 600_000, globalCooldownMs: 1000, attributes: flags(0x40010, 0x20), ...look(207, 3259),
      effects: [effect(Effect.dummy, SELF)],
    })),
    talent(265, 4, 2, ranks('Cheap tricks', (points) => ({
      ...passive, ...family(Family.rogue), ...look(216),
      effects: [flat(SpellModifier.cost, points, [0x500, 0])],
    }), [[14082, -10], [14083, -20]])),
    talent(681, 4, 3, ranks('Letting cut', (level, points) => ({
      ...strike, level, powerType: Power.energy, cost: 35, durationMs: 15_000, globalCooldownMs: 1000,
      attributes: flags(0x4050010, 0x8000200, 0, 0x402), proc: proc(0x222a8, 100, 30),
      ...family(Family.rogue, 0x2800000), ...look(153, 5119),
      effects: [
        effect(Effect.weaponDamageNoSchool, ENEMY),
        effect(Effect.comboPoints, ENEMY, 1),
        aura(Aura.damageTaken, ENEMY, points, { misc: 1 }),
      ],
    }), [
      [16511, 30, 3], [17347, 46, 5], [17348, 58, 7],
    ]), { points: 1, requires: { talent: 1123, points: 3 } }),
    talent(1702, 5, 2, ranks('Strong wrists', (points) => ({
      attributes: flags(0x1c0), ...look(1972), effects: [aura(Aura.attackPowerPercent, SELF, points)],
    }), [[30902, 2], [30903, 4], [30904, 6], [30905, 8], [30906, 10]])),
    talent(381, 6, 1, single(14183, 'Planned opening', {
      level: 20, forms: forms(Form.stealth), powerType: Power.energy, durationMs: 10_000, cooldownMs: 120_000,
      maxRangeYards: 20, attributes: flags(0x50010, 0x10020420), ...family(Family.rogue, 0x40000000),
      ...look(98), effects: [effect(Effect.comboPoints, ENEMY, 2), aura(Aura.retainComboPoints, SELF, 2)],
    }), { requires: { talent: 284, points: 1 } }),
  ],
);

/** What the talents set off. */
export const ROGUE_TALENT_EFFECTS = [
  single(30918, 'Better bolt', {
    durationMs: 1000, attributes: flags(0x40080, 0x8000), ...look(516),
    effects: [
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 11 }),
      aura(Aura.mechanicImmunity, SELF, 0, { misc: 7 }),
    ],
  }),
  single(18425, 'Boot', {
    mechanic: Mechanic.silence, forms: forms(Form.shadow), powerType: Power.energy, durationMs: 2000,
    dispel: Dispel.magic, prevention: Prevention.silence, maxRangeYards: 50000, ...family(Family.rogue),
    ...look(246), effects: [aura(Aura.silence, ENEMY, 1)],
  }),
  single(15250, 'Dodge and open', {
    maxRangeYards: 5, ...look(233), effects: [effect(Effect.comboPoints, ENEMY, 1)],
  }),
  single(14189, 'Doubled opening', {
    level: 1, maxStacks: 3, maxRangeYards: 50000, attributes: flags(0x10, 0, 4), ...look(55, 121),
    effects: [effect(Effect.comboPoints, ENEMY, 1)],
  }),
  single(13977, 'First move', {
    maxRangeYards: 5, attributes: flags(0x10), ...look(233), effects: [effect(Effect.comboPoints, ENEMY, 1)],
  }),
  single(14157, 'Head start', {
    maxRangeYards: 5, attributes: flags(0x10), ...look(1), effects: [effect(Effect.comboPoints, ENEMY, 1)],
  }),
  variants('On to the next', (points) => ({
    durationMs: 20_000, proc: proc(0x15550, 100, 1), ...family(Family.rogue), ...look(695),
    effects: [flat(SpellModifier.critical, points, [0x4000206, 0])],
  }), [[14143, 20], [14149, 40]]),
  single(14093, 'Slipped away', {
    attributes: flags(0x80, 0x20), ...look(252), effects: [effect(Effect.sanctuary, SELF)],
  }),
  single(14181, 'Tireless cuts', {
    ...look(559), effects: [effect(Effect.energize, SELF, 25, { misc: 3 })],
  }),
].flat();
