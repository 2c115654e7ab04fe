import { Aura, Dispel, Effect, Form, SpellModifier } from '../../../../../src/atlas/spells.ts';
import {
  aura, DamageClass, ENEMIES_AROUND, ENEMY, effect, flags, Mechanic, School, SELF,
} from '../../spell-parts.ts';
import {
  cast, Family, family, flat, forms, instant, look, magical, NOBODY, Power, passive, proc, ranks, scale,
  shared, single, trait, weapons,
} from '../notation.ts';
import { talent, trees } from '../talent-trees.ts';

export const MAGE_TALENTS = trees(
  [
    talent(74, 0, 0, ranks('Quiet sparks', (points, points2) => ({
      ...passive, level: 1, school: School.arcane, ...family(Family.mage), ...look(74),
      effects: [
        aura(Aura.threat, SELF, points, { misc: 64 }),
        aura(Aura.targetResistance, SELF, points2, { misc: 126 }),
      ],
    }), [[11210, -20, -5], [12592, -40, -10]])),
    talent(76, 0, 1, ranks('Sure sparks', (points) => ({
      ...passive, level: 1, school: School.arcane, ...family(Family.mage), ...look(52),
      effects: [flat(SpellModifier.hit, points, [0x240000, 0])],
    }), [[11222, 2], [12839, 4], [12840, 6], [12841, 8], [12842, 10]])),
    talent(80, 0, 2, ranks('Better stream of sparks', (points) => ({
      ...trait, level: 1, ...family(Family.mage), ...look(225),
      effects: [scale(SpellModifier.pushBack, points, [0x800, 0])],
    }), [[11237, 20], [12463, 40], [12464, 60], [16769, 80], [16770, 100]])),
    talent(78, 1, 0, ranks('Knack with wands', (points) => ({
      ...passive, attributes: flags(0x400d0), equipment: weapons(0x80000), ...look(294),
      effects: [aura(Aura.damagePercent, SELF, points, { misc: 126 })],
    }), [[6057, 13], [6085, 25]])),
    talent(1650, 1, 1, ranks('Soak up spells', (points, points2) => ({
      ...passive, level: 1, school: School.arcane, attributes: flags(0x1d0, 0, 0, 0x4000000),
      proc: proc(0x20000, 100, 0, { cooldownMs: 1000, outcomes: 8 }), ...family(Family.mage), ...look(459),
      effects: [aura(Aura.dummy, SELF, points), aura(Aura.resistance, SELF, points2, { misc: 124 })],
    }), [[29441, 1, 2], [29444, 2, 4], [29445, 3, 6], [29446, 4, 8], [29447, 5, 10]])),
    talent(75, 1, 2, ranks('Lucky thought', (percent, points, misc) => ({
      ...passive, level: 1, school: School.arcane, attributes: flags(0x1d0, 0, 0x800000),
      proc: proc(0x15550, percent), ...family(Family.mage), ...look(212),
      effects: [
        aura(Aura.procSpell, SELF, 0, { triggerSpell: 12536 }),
        aura(Aura.classScript, SELF, points, { misc, item: 128 }),
      ],
    }), [
      [11213, 2, 0, 1388], [12574, 4, 0, 1389], [12575, 6, 0, 1390], [12576, 8, 4, 1391],
      [12577, 10, 0, 1392],
    ])),
    talent(82, 2, 0, ranks('Finer tuning', (points) => ({
      ...passive, level: 1, attributes: flags(0x400d0), ...family(Family.mage), ...look(263),
      effects: [scale(SpellModifier.points, points, [0x2000, 0])],
    }), [[11247, 25], [12606, 50]])),
    talent(81, 2, 1, ranks('Better ring of force', (points) => ({
      ...passive, level: 1, ...family(Family.mage), ...look(122),
      effects: [flat(SpellModifier.critical, points, [0x1000, 0])],
    }), [[11242, 2], [12467, 4], [12469, 6]])),
    talent(85, 2, 2, single(28574, 'Armour of wit', {
      ...passive, attributes: flags(0x1c0), ...look(1918),
      effects: [aura(Aura.resistanceOfStatPercent, SELF, 50, { misc: 1 })],
    })),
    talent(83, 3, 0, ranks('Better screen of mana', (points) => ({
      ...passive, level: 1, attributes: flags(0x400d0), ...family(Family.mage), ...look(209),
      effects: [scale(SpellModifier.multiplier, points, [0x8000, 0])],
    }), [[11252, -10], [12605, -20]])),
    talent(88, 3, 1, ranks('Better cut short', (percent) => ({
      ...passive, level: 1, attributes: flags(0x1d0, 0, 0, 0x80000),
      proc: proc(0x15550, percent, 0, { family: Family.mage, familyBits: [0x4000, 0] }),
      ...family(Family.mage), ...look(17), effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 18469 })],
    }), [[11255, 50], [12598, 100]])),
    talent(1142, 3, 3, ranks('Calm thought', (points) => ({
      ...passive, ...look(548), effects: [aura(Aura.manaWhileCasting, SELF, points)],
    }), [[18462, 5], [18463, 10], [18464, 15]])),
    talent(86, 4, 1, single(12043, 'Quick thought', {
      ...magical, level: 1, durationMs: -1, interruptFlags: 0xc, dispel: Dispel.magic,
      attributes: flags(0x2050000), proc: proc(0x15550, 100, 1), ...family(Family.mage),
      ...shared(1151, 180_000), ...look(139, 4600),
      effects: [scale(SpellModifier.castTime, -100, [0x405a0035, 0])],
    })),
    talent(77, 4, 2, ranks('Deep thought', (points) => ({
      ...passive, level: 1, school: School.arcane, ...look(71),
      effects: [aura(Aura.maxPowerPercent, SELF, points)],
    }), [
      [11232, 2], [12500, 4], [12501, 6], [12502, 8], [12503, 10],
    ]), { requires: { talent: 85, points: 1 } }),
    talent(421, 5, 1, ranks('Wild sparks', (points) => ({
      ...passive, ...family(Family.mage), ...look(87),
      effects: [
        scale(SpellModifier.damage, points, [0x2212e0, 0]),
        scale(SpellModifier.periodicPoints, points, [0x400085, 0]),
        flat(SpellModifier.critical, points, [0xe01af7, 0]),
      ],
    }), [[15058, 1], [15059, 2], [15060, 3]]), { requires: { talent: 86, points: 1 } }),
    talent(87, 6, 1, single(12042, 'Surge', {
      ...magical, level: 1, school: School.arcane, durationMs: 15_000, cooldownMs: 180_000,
      dispel: Dispel.magic, attributes: flags(0x50000), ...family(Family.mage), ...look(62, 4370),
      effects: [
        scale(SpellModifier.damage, 30, [0x20e01af7, 0]),
        scale(SpellModifier.cost, 30, [0x20e01af7, 0]),
        scale(SpellModifier.periodicPoints, 30, [0x20e01af7, 0]),
      ],
    }), { requires: { talent: 421, points: 3 } }),
  ],
  [
    talent(26, 0, 1, ranks('Better ball of flame', (points) => ({
      level: 1, school: School.fire, attributes: flags(0x401d0), ...family(Family.mage), ...look(185),
      effects: [flat(SpellModifier.castTime, points, [1, 0])],
    }), [[11069, -100], [12338, -200], [12339, -300], [12340, -400], [12341, -500]])),
    talent(30, 0, 2, ranks('Stunning flames', (percent) => ({
      ...passive, level: 1, school: School.fire, attributes: flags(0x1d0, 0x88),
      proc: proc(0x15550, percent, 0, { schools: 4 }), ...family(Family.mage), ...look(45),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 12355 })],
    }), [[11103, 2], [12357, 4], [12358, 6], [12359, 8], [12360, 10]])),
    talent(34, 1, 0, ranks('Smoulder', (points) => ({
      ...passive, level: 1, proc: proc(0x10000, 100, 0, { outcomes: 2, schools: 4 }), ...family(Family.mage),
      ...look(937), effects: [aura(Aura.dummy, SELF, points)],
    }), [[11119, 1], [11120, 0], [12846, 0], [12847, 0], [12848, 0]])),
    talent(28, 1, 1, ranks('Far flames', (points) => ({
      ...trait, level: 1, school: School.fire, ...family(Family.mage), ...look(136),
      effects: [flat(SpellModifier.range, points, [0x400017, 0])],
    }), [[11100, 3], [12353, 6]])),
    talent(27, 1, 2, ranks('Better burst of flame', (points) => ({
      ...passive, level: 1, ...family(Family.mage), ...look(12),
      effects: [flat(SpellModifier.cooldown, points, [2, 0])],
    }), [[11078, -500], [11080, -1000], [12342, -1500]])),
    talent(1141, 2, 0, ranks('Keen singeing', (points) => ({
      ...passive, ...family(Family.mage), ...look(678),
      effects: [flat(SpellModifier.critical, points, [0x12, 0])],
    }), [[18459, 2], [18460, 4]])),
    talent(31, 2, 1, ranks('Better pillar of flame', (points) => ({
      ...passive, level: 1, attributes: flags(0x400d0), ...family(Family.mage), ...look(37),
      effects: [flat(SpellModifier.critical, points, [4, 0])],
    }), [[11108, 5], [12349, 10], [12350, 15]])),
    talent(29, 2, 2, ranks('Boulder of flame', (level, maxLevel, cost, low, high, perLevel, points) => ({
      ...cast, level, maxLevel, school: School.fire, cost, castMs: 6000, durationMs: 12_000, speed: 24,
      maxRangeYards: 35, facesTarget: true, ...family(Family.mage, 0x40400000), ...look(184, 2253),
      effects: [
        effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel }),
        aura(Aura.periodicDamage, ENEMY, points, { periodMs: 3000 }),
      ],
    }), [
      [11366, 20, 24, 125, 141, 187, 1.9, 14], [12505, 24, 30, 150, 180, 236, 2.2, 18],
      [12522, 30, 36, 195, 255, 327, 2.6, 24], [12523, 36, 42, 240, 329, 419, 3, 31],
      [12524, 42, 48, 285, 407, 515, 3.4, 39], [12525, 48, 54, 335, 503, 631, 3.8, 47],
      [12526, 54, 60, 385, 600, 750, 4.2, 57], [18809, 60, 66, 440, 716, 890, 4.6, 67],
    ]), { points: 1 }),
    talent(23, 2, 3, ranks('Steady flames', (points, points2) => ({
      ...passive, level: 1, school: School.fire, attributes: flags(0x400d0), ...family(Family.mage),
      ...look(11),
      effects: [
        scale(SpellModifier.pushBack, points, [0xc20017, 0]),
        aura(Aura.threat, SELF, points2, { misc: 4 }),
      ],
    }), [[11083, 35, -15], [12351, 70, -30]])),
    talent(25, 3, 0, ranks('Better singe', (points) => ({
      ...passive, attributes: flags(0x1c0), ...family(Family.mage), ...look(816),
      effects: [aura(Aura.targetTrigger, ENEMY, points, { triggerSpell: 22959, affects: [0x10, 0] })],
    }), [[11095, 33], [12872, 66], [12873, 100]])),
    talent(24, 3, 1, ranks('Better screen against fire', (points) => ({
      level: 1, attributes: flags(0x400d0), ...family(Family.mage), ...look(16),
      effects: [effect(Effect.dummy, SELF, points)],
    }), [[11094, 10], [13043, 20]])),
    talent(1639, 3, 3, ranks('Mana reclaimed', (points) => ({
      ...passive, level: 1, school: School.fire, attributes: flags(0x400d0),
      proc: proc(0x10000, 100, 0, { outcomes: 2, schools: 0x14 }), ...family(Family.mage), ...look(1920),
      effects: [aura(Aura.dummy, SELF, points)],
    }), [[29074, 10], [29075, 20], [29076, 30]])),
    talent(33, 4, 1, ranks('Keen flames', (level, points) => ({
      ...passive, level, school: School.fire, ...family(Family.mage), ...look(117),
      effects: [flat(SpellModifier.critical, points, [0x8c20017, 0])],
    }), [[11115, 1, 2], [11367, 2, 4], [11368, 2, 6]])),
    talent(32, 4, 2, ranks('Ring of flame', (level, maxLevel, cost, low, high, perLevel) => ({
      ...instant, level, maxLevel, school: School.fire, cost, durationMs: 6000,
      attributes: flags(0x10000, 0x88), ...family(Family.mage, 0x800000), ...shared(250, 45_000),
      ...look(292, 963),
      effects: [
        effect(Effect.schoolDamage, ENEMIES_AROUND, [low, high], {
          pointsPerLevel: perLevel, radiusYards: 10, bonus: 0.1357,
        }),
        aura(Aura.decreaseSpeed, ENEMIES_AROUND, -50, { radiusYards: 10, mechanic: Mechanic.snare }),
      ],
    }), [
      [11113, 30, 36, 215, 154, 186, 1], [13018, 36, 42, 270, 201, 241, 1.2],
      [13019, 44, 50, 355, 277, 329, 1.4], [13020, 52, 58, 450, 365, 433, 1.6],
      [13021, 60, 66, 545, 462, 544, 1.9],
    ]), { points: 1, requires: { talent: 29, points: 1 } }),
    talent(35, 5, 2, ranks('Hotter flames', (points) => ({
      ...passive, level: 1, school: School.fire, ...family(Family.mage), ...look(31),
      effects: [
        scale(SpellModifier.damage, points, [0x8c20017, 0]),
        scale(SpellModifier.periodicPoints, points, [0x400005, 0]),
      ],
    }), [[11124, 2], [12378, 4], [12398, 6], [12399, 8], [12400, 10]])),
    talent(36, 6, 1, single(11129, 'Kindling', {
      ...magical, level: 40, school: School.fire, durationMs: -1, interruptFlags: 8, dispel: Dispel.magic,
      attributes: flags(0x2040100, 0x10000000), proc: proc(0x10000, 100, 3, { schools: 4 }),
      ...family(Family.mage), ...shared(1151, 180_000), ...look(33, 7634),
      effects: [aura(Aura.dummy, SELF), effect(Effect.trigger, SELF, 0, { triggerSpell: 28682 })],
    }), { requires: { talent: 33, points: 3 } }),
  ],
  [
    talent(70, 0, 0, ranks('Thicker coats', (points, points2) => ({
      ...passive, level: 1, attributes: flags(0xd0), ...family(Family.mage), ...look(501),
      effects: [scale(SpellModifier.points, points, [0x2000000, 0]), effect(Effect.dummy, NOBODY, points2)],
    }), [[11189, 15, 10], [28332, 30, 20]])),
    talent(37, 0, 1, ranks('Better ice dart', (points) => ({
      ...passive, level: 1, ...family(Family.mage), ...look(188),
      effects: [flat(SpellModifier.castTime, points, [0x20, 0])],
    }), [[11070, -100], [12473, -200], [16763, -300], [16765, -400], [16766, -500]])),
    talent(1649, 0, 2, ranks('Sure elements', (points) => ({
      ...passive, level: 1, school: School.arcane, ...family(Family.mage), ...look(172),
      effects: [flat(SpellModifier.hit, points, [0x4002f7, 0])],
    }), [[29438, 2], [29439, 4], [29440, 6]])),
    talent(73, 1, 0, ranks('Splinters', (attributes, points) => ({
      ...passive, level: 1, school: School.frost, attributes: flags(attributes), ...family(Family.mage),
      ...look(1236), effects: [scale(SpellModifier.criticalBonus, points, [0x2e0, 0])],
    }), [
      [11207, 0x1d0, 20], [12672, 0x1d0, 40], [15047, 0x400d0, 60], [15052, 0x400d0, 80],
      [15053, 0x400d0, 100],
    ])),
    talent(38, 1, 1, ranks('Frozen feet', (points) => ({
      ...passive, level: 1, school: School.frost, ...family(Family.mage), ...look(119),
      effects: [aura(Aura.targetTrigger, SELF, points, { triggerSpell: 12494, affects: [0x100000, 0] })],
    }), [[11071, 5], [12496, 10], [12497, 15]])),
    talent(62, 1, 2, ranks('Better ring of ice', (points) => ({
      ...passive, level: 1, ...family(Family.mage), ...look(56),
      effects: [flat(SpellModifier.cooldown, points, [0x40, 0])],
    }), [[11165, -2000], [12475, -4000]])),
    talent(65, 1, 3, ranks('Long chill', (points, points2) => ({
      ...passive, level: 1, attributes: flags(0x400d0), ...family(Family.mage), ...look(143),
      effects: [
        flat(SpellModifier.duration, points, [0x100000, 0]),
        flat(SpellModifier.speed, points2, [0x100000, 0]),
      ],
    }), [[11175, 1000, -4], [12569, 2000, -7], [12571, 3000, -10]])),
    talent(61, 2, 0, ranks('Colder ice', (points) => ({
      ...passive, level: 1, school: School.frost, ...family(Family.mage), ...look(176),
      effects: [
        scale(SpellModifier.damage, points, [0x2e0, 0]),
        scale(SpellModifier.periodicPoints, points, [0x80, 0]),
      ],
    }), [[11151, 2], [12952, 4], [12953, 6]])),
    talent(69, 2, 1, single(12472, 'Fresh frost', {
      ...magical, level: 1, cooldownMs: 600_000, interruptFlags: 0xc, attributes: flags(0x50000),
      ...family(Family.mage), ...look(133, 2760), effects: [effect(Effect.dummy, SELF)],
    })),
    talent(63, 2, 3, ranks('Better hailstorm', (misc) => ({
      ...passive, level: 1, proc: proc(0x50000, 101, 0, { family: Family.mage, familyBits: [0x80, 0] }),
      ...family(Family.mage), ...look(285), effects: [aura(Aura.classScript, SELF, 1, { misc, item: 128 })],
    }), [[11185, 836], [12487, 988], [12488, 989]])),
    talent(741, 3, 0, ranks('Far frost', (points) => ({
      ...passive, ...family(Family.mage), ...look(154),
      effects: [
        scale(SpellModifier.range, points, [0xa0, 0]),
        scale(SpellModifier.radius, points, [0x240, 0]),
      ],
    }), [[16757, 10], [16758, 20]])),
    talent(66, 3, 1, ranks('Thrifty frost', (points, points2) => ({
      ...passive, level: 1, school: School.frost, attributes: flags(0x1c0), ...family(Family.mage),
      ...look(15),
      effects: [
        scale(SpellModifier.cost, points, [0x80000, 0]),
        aura(Aura.threat, SELF, points2, { misc: 16 }),
      ],
    }), [[11160, -5, -10], [12518, -10, -20], [12519, -15, -30]])),
    talent(67, 3, 2, ranks('Brittle foes', (misc) => ({
      ...passive, level: 1, ...family(Family.mage), ...look(976),
      effects: [aura(Aura.classScript, SELF, 1, { misc })],
    }), [
      [11170, 849], [12982, 910], [12983, 911], [12984, 912], [12985, 913],
    ]), { requires: { talent: 62, points: 2 } }),
    talent(72, 4, 1, single(11958, 'Frozen solid', {
      ...instant, level: 4, school: School.frost, mechanic: Mechanic.freeze, cost: 15, durationMs: 10_000,
      attributes: flags(0x50000, 0x8000, 0x200000), ...family(Family.mage, 0x80000), ...shared(37, 300_000),
      ...look(14, 4325),
      effects: [
        aura(Aura.stun, SELF),
        aura(Aura.schoolImmunity, SELF, 0, { misc: 1 }),
        aura(Aura.schoolImmunity, SELF, 0, { misc: 126 }),
      ],
    })),
    talent(64, 4, 2, ranks('Better icy breath', (points) => ({
      level: 1, attributes: flags(0x400d0), ...family(Family.mage), ...look(35),
      effects: [scale(SpellModifier.damage, points, [0x200, 0])],
    }), [[11190, 15], [12489, 25], [12490, 35]])),
    talent(68, 5, 2, ranks('Open to frost', (percent) => ({
      ...passive, level: 1, attributes: flags(0x400d0), proc: proc(0x10000, percent, 0, { schools: 0x10 }),
      ...family(Family.mage), ...look(187), effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 12579 })],
    }), [[11180, 20], [28592, 40], [28593, 60], [28594, 80], [28595, 100]])),
    talent(71, 6, 1, ranks('Screen of ice', (level, maxLevel, cost, points, perLevel) => ({
      ...cast, level, maxLevel, school: School.frost, cost, durationMs: 60_000, interruptFlags: 0xe,
      dispel: Dispel.magic, attributes: flags(0x50000), ...family(Family.mage, 0x80000),
      ...shared(471, 30_000), ...look(32, 4302),
      effects: [aura(Aura.absorb, SELF, points, { pointsPerLevel: perLevel, misc: 127 })],
    }), [
      [11426, 40, 46, 305, 438, 2.8], [13031, 46, 52, 360, 549, 3.2], [13032, 52, 58, 420, 678, 3.6],
      [13033, 58, 64, 480, 818, 4],
    ]), { points: 1, requires: { talent: 72, points: 1 } }),
  ],
);

/** What the talents set off. */
export const MAGE_TALENT_EFFECTS = [
  single(18469, 'Cut short', {
    ...magical, school: School.arcane, mechanic: Mechanic.silence, forms: forms(Form.shadow),
    powerType: Power.energy, durationMs: 4000, dispel: Dispel.magic, maxRangeYards: 50000,
    attributes: flags(0, 0x88), ...family(Family.rogue), ...look(17), effects: [aura(Aura.silence, ENEMY, 1)],
  }),
  single(12536, 'Free spell', {
    ...magical, level: 10, school: School.arcane, durationMs: 15_000, dispel: Dispel.magic,
    maxRangeYards: 100, attributes: flags(0x50000), proc: proc(0x15550, 100, 1), ...family(Family.mage),
    ...look(212, 2736), effects: [scale(SpellModifier.cost, -1000, [0x20c01af7, 0])],
  }),
  single(12494, 'Frozen feet', {
    ...magical, level: 10, school: School.frost, mechanic: Mechanic.root, durationMs: 5000,
    dispel: Dispel.magic, maxRangeYards: 100, attributes: flags(0x800000, 0x88), proc: proc(0xa22a8, 100),
    ...look(119, 2837), effects: [aura(Aura.root, ENEMY)],
  }),
  single(28682, 'Kindling', {
    ...magical, level: 40, school: School.fire, durationMs: -1, dispel: Dispel.magic, maxStacks: 10,
    attributes: flags(0x40000), ...family(Family.mage), ...look(33),
    effects: [flat(SpellModifier.critical, 10, [0x400017, 0])],
  }),
  single(22959, 'Open to fire', {
    school: School.fire, damageClass: DamageClass.magic, durationMs: 30_000, dispel: Dispel.magic,
    maxStacks: 5, maxRangeYards: 100, ...family(Family.mage, 0x80000000), ...look(816),
    effects: [aura(Aura.damageTakenPercent, ENEMY, 3, { misc: 4 })],
  }),
  single(12579, 'Open to frost', {
    level: 1, school: School.frost, damageClass: DamageClass.magic, durationMs: 15_000, dispel: Dispel.magic,
    maxStacks: 5, maxRangeYards: 100, attributes: flags(0x800000), ...family(Family.mage), ...look(187),
    effects: [aura(Aura.attackerSpellCritChance, ENEMY, 2, { misc: 16 })],
  }),
  single(12355, 'Stunning flames', {
    ...magical, level: 10, school: School.fire, mechanic: Mechanic.stun, durationMs: 2000, maxRangeYards: 100,
    attributes: flags(0x800000, 0x88), ...look(45, 4119), effects: [aura(Aura.stun, ENEMY, 100)],
  }),
].flat();
