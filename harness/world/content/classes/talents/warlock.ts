import { Aura, Dispel, Effect, SpellModifier } from '../../../../../src/atlas/spells.ts';
import { aura, DamageClass, ENEMY, effect, flags, Mechanic, School, SELF } from '../../spell-parts.ts';
import {
  cast, Family, family, flat, instant, look, magical, PET, passive, proc, ranks, scale, shared, single,
  variants,
} from '../notation.ts';
import { talent, trees } from '../talent-trees.ts';

export const WARLOCK_TALENTS = trees(
  [
    talent(1005, 0, 1, ranks('Sure hexes', (points) => ({
      ...passive, ...family(Family.warlock), ...look(150),
      effects: [flat(SpellModifier.hit, points, [0x804d841a, 1])],
    }), [[18174, 2], [18175, 4], [18176, 6], [18177, 8], [18178, 10]])),
    talent(1003, 0, 2, ranks('Better rot', (points) => ({
      ...passive, ...family(Family.warlock), ...look(313),
      effects: [flat(SpellModifier.castTime, points, [2, 0])],
    }), [[17810, -400], [17811, -800], [17812, -1200], [17813, -1600], [17814, -2000]])),
    talent(1006, 1, 0, ranks('Better hex of frailty', (points) => ({
      ...passive, ...family(Family.warlock), ...look(543),
      effects: [scale(SpellModifier.points, points, [0x8000, 0])],
    }), [[18179, 6], [18180, 13], [18181, 20]])),
    talent(1101, 1, 1, ranks('Better sip soul', (points) => ({
      ...passive, ...family(Family.warlock), ...look(113),
      effects: [flat(SpellModifier.chance, points, [0x4000, 0])],
    }), [[18213, 50], [18372, 100]])),
    talent(1007, 1, 2, ranks('Better blood for mana', (points) => ({
      ...passive, ...family(Family.warlock), ...look(208), effects: [aura(Aura.dummy, SELF, points)],
    }), [[18182, 10], [18183, 20]])),
    talent(1004, 1, 3, ranks('Better sip life', (points) => ({
      ...passive, ...family(Family.warlock), ...look(546),
      effects: [scale(SpellModifier.points, points, [8, 0])],
    }), [[17804, 2], [17805, 4], [17806, 6], [17807, 8], [17808, 10]])),
    talent(1284, 2, 0, ranks('Better hex of pain', (points) => ({
      ...passive, ...family(Family.warlock), ...look(544),
      effects: [scale(SpellModifier.points, points, [0x400, 0])],
    }), [[18827, 2], [18829, 4], [18830, 6]])),
    talent(1001, 2, 1, ranks('Steady sipping', (points) => ({
      ...passive, ...family(Family.warlock), ...look(76),
      effects: [scale(SpellModifier.pushBack, points, [0x4018, 0])],
    }), [[17783, 14], [17784, 28], [17785, 42], [17786, 56], [17787, 70]])),
    talent(1061, 2, 2, single(18288, 'Swell a hex', {
      school: School.shadow, durationMs: 30_000, cooldownMs: 180_000, dispel: Dispel.magic,
      attributes: flags(0x2010000), proc: proc(0x15550, 100, 1), ...family(Family.warlock),
      ...look(1494, 4600),
      effects: [scale(SpellModifier.points, 50, [0x8400, 0]), flat(SpellModifier.speed, -20, [0x400000, 0])],
    })),
    talent(1021, 3, 0, ranks('Far hexes', (points) => ({
      ...passive, ...family(Family.warlock), ...look(1614),
      effects: [scale(SpellModifier.range, points, [0x804d841a, 1])],
    }), [[18218, 10], [18219, 20]])),
    talent(1002, 3, 1, ranks('Sudden dark', (percent) => ({
      ...passive, level: 1, proc: proc(0x50000, percent, 0, { family: Family.warlock, familyBits: [0xa, 0] }),
      ...family(Family.warlock), ...look(164),
      effects: [aura(Aura.classScript, SELF, 1, { misc: 4309, item: 1 })],
    }), [[18094, 2], [18095, 4]])),
    talent(1121, 3, 3, ranks('Better sip mana', (misc) => ({
      ...passive, ...family(Family.warlock), ...look(548),
      effects: [aura(Aura.classScript, SELF, 1, { misc, item: 16 })],
    }), [[17864, 2028], [18393, 2029]])),
    talent(1041, 4, 1, ranks('Slow leech', (level, maxLevel, cost, points) => ({
      ...cast, level, maxLevel, school: School.shadow, cost, durationMs: 30_000, interruptFlags: 8,
      dispel: Dispel.magic, maxRangeYards: 30, ...family(Family.warlock, 0, 1), ...look(152, 381),
      effects: [aura(Aura.periodicLeech, ENEMY, points, { periodMs: 3000, multiplier: 1 })],
    }), [
      [18265, 30, 38, 150, 15], [18879, 38, 48, 205, 22], [18880, 48, 58, 285, 33], [18881, 58, 68, 365, 45],
    ]), { points: 1 }),
    talent(1081, 4, 2, single(18223, 'Hex of weariness', {
      ...cast, school: School.shadow, mechanic: Mechanic.snare, costPercent: 8, durationMs: 12_000,
      interruptFlags: 8, dispel: Dispel.curse, maxRangeYards: 30, ...family(Family.warlock, 0x400000),
      ...look(228, 185), effects: [aura(Aura.decreaseSpeed, ENEMY, -10)],
    }), { requires: { talent: 1061, points: 1 } }),
    talent(1082, 4, 3, ranks('Better hex of weariness', (points) => ({
      ...passive, ...family(Family.warlock), ...look(228),
      effects: [flat(SpellModifier.speed, points, [0x400000, 0])],
    }), [[18310, -5], [18311, -10], [18312, -15], [18313, -20]]), { requires: { talent: 1081, points: 1 } }),
    talent(1042, 5, 1, ranks('Deeper dark', (points) => ({
      ...passive, ...family(Family.warlock), ...look(22),
      effects: [
        scale(SpellModifier.damage, points, [0x16489, 3]),
        scale(SpellModifier.periodicPoints, points, [0x8040a, 1]),
        scale(SpellModifier.points, points, [0, 0]),
      ],
    }), [
      [18271, 2], [18272, 4], [18273, 6], [18274, 8], [18275, 10],
    ]), { requires: { talent: 1041, points: 1 } }),
    talent(1022, 6, 1, ranks("Demon's mana", (level, maxLevel, points) => ({
      ...cast, level, maxLevel, school: School.shadow, damageClass: DamageClass.none, interruptFlags: 8,
      maxRangeYards: 20, attributes: flags(0x10000, 0x20000, 0x2000000),
      ...family(Family.warlock, 0x80000000), ...look(154, 827),
      effects: [effect(Effect.powerDrain, PET, points, { multiplier: 1 })],
    }), [[18220, 40, 50, 150], [18937, 50, 60, 200], [18938, 60, 70, 250]]), { points: 1 }),
  ],
  [
    talent(1221, 0, 0, ranks('Better life pebble', (points) => ({
      ...passive, ...family(Family.warlock), ...look(284), effects: [aura(Aura.dummy, SELF, points)],
    }), [[18692, 10], [18693, 20]])),
    talent(1222, 0, 1, ranks('Better fire sprite', (points) => ({
      ...passive, ...family(Family.warlock), ...look(215),
      effects: [scale(SpellModifier.points, points, [0x801000, 0])],
    }), [[18694, 10], [18695, 20], [18696, 30]])),
    talent(1223, 0, 2, ranks("Fiend's vigour", (points, points2) => ({
      ...passive, ...look(90),
      effects: [
        aura(Aura.totalAttributePercent, SELF, points, { misc: 2 }),
        aura(Aura.totalAttributePercent, SELF, points2, { misc: 4 }),
      ],
    }), [[18697, 3, -1], [18698, 6, -2], [18699, 9, -3], [18700, 12, -4], [18701, 15, -5]])),
    talent(1224, 1, 0, ranks('Better blood for a demon', (points) => ({
      ...passive, ...family(Family.warlock), ...look(153),
      effects: [scale(SpellModifier.points, points, [0x1000000, 0])],
    }), [[18703, 10], [18704, 20]])),
    talent(1225, 1, 1, ranks('Better shade', (points) => ({
      ...passive, ...family(Family.warlock), ...look(217),
      effects: [scale(SpellModifier.points, points, [0x2000000, 0])],
    }), [[18705, 10], [18706, 20], [18707, 30]])),
    talent(1242, 1, 2, ranks('Clever demons', (points) => ({
      ...passive, ...family(Family.warlock), ...look(125),
      effects: [flat(SpellModifier.points, points, [0x10000000, 0])],
    }), [[18731, 3], [18743, 6], [18744, 9], [18745, 12], [18746, 15]])),
    talent(1243, 2, 0, ranks('Better temptress', (points) => ({
      ...passive, ...family(Family.warlock), ...look(216),
      effects: [
        scale(SpellModifier.points, points, [0x40002000, 0]),
        scale(SpellModifier.duration, points, [0x40000000, 0]),
      ],
    }), [[18754, 10], [18755, 20], [18756, 30]])),
    talent(1226, 2, 1, single(18708, 'Hasty call', {
      ...magical, school: School.shadow, durationMs: 15_000, cooldownMs: 900_000, dispel: Dispel.magic,
      attributes: flags(0x10000, 0x20000), proc: proc(0x15550, 100, 1), ...family(Family.warlock),
      ...look(195, 4600),
      effects: [
        flat(SpellModifier.castTime, -5500, [0x20000000, 0]),
        scale(SpellModifier.cost, -50, [0x20000000, 0]),
      ],
    })),
    talent(1241, 2, 2, ranks('Hardy demons', (points) => ({
      ...passive, ...family(Family.warlock), ...look(207),
      effects: [flat(SpellModifier.points, points, [0x8000000, 0])],
    }), [[18748, 3], [18749, 6], [18750, 9], [18751, 12], [18752, 15]])),
    talent(1227, 3, 1, ranks('Practised call', (points, points2) => ({
      ...passive, ...family(Family.warlock), ...look(211),
      effects: [
        flat(SpellModifier.castTime, points, [0x20000000, 0]),
        scale(SpellModifier.cost, points2, [0x20000000, 0]),
      ],
    }), [[18709, -2000, -20], [18710, -4000, -40]]), { requires: { talent: 1226, points: 1 } }),
    talent(1262, 3, 2, ranks('Strong demons', (points) => ({
      ...passive, ...family(Family.warlock), ...look(235),
      effects: [flat(SpellModifier.points, points, [0x4000000, 0])],
    }), [[18769, 4], [18770, 8], [18771, 12], [18772, 16], [18773, 20]])),
    talent(1283, 4, 0, ranks('Better bind a demon', (points) => ({
      ...passive, ...family(Family.warlock), ...look(1500),
      effects: [
        flat(SpellModifier.haste, points, [0x800, 0]),
        flat(SpellModifier.spellBonusDamage, points, [0x800, 0]),
        flat(SpellModifier.hit, points, [0x800, 0]),
      ],
    }), [[18821, 2], [18822, 4], [18823, 6], [18824, 8], [18825, 10]])),
    talent(1281, 4, 1, single(18788, 'Spend a demon', {
      school: School.shadow, interruptFlags: 8, maxRangeYards: 100, attributes: flags(0x20000000, 0x20000),
      ...look(1488, 1305), effects: [effect(Effect.instantKill, PET)],
    })),
    talent(1261, 4, 3, ranks('Better fire pebble', (points) => ({
      ...passive, ...family(Family.warlock), ...look(1506),
      effects: [scale(SpellModifier.points, points, [0x200000, 0])],
    }), [[18767, 15], [18768, 30]])),
    talent(1244, 5, 2, ranks('Demon lore', (petAura, petAura2, petAura3, petAura4) => ({
      ...passive, school: School.shadow, attributes: flags(0x200001c0),
      petAuras: [{ pet: 416, aura: petAura }, { pet: 417, aura: petAura2 }, { pet: 1860, aura: petAura3 }, { pet: 1863, aura: petAura4 }],
      ...look(114), effects: [aura(Aura.dummy, SELF)],
    }), [
      [23785, 23759, 23762, 23760, 23761], [23822, 23826, 23837, 23841, 23833],
      [23823, 23827, 23838, 23842, 23834], [23824, 23828, 23839, 23843, 23835],
      [23825, 23829, 23840, 23844, 23836],
    ]), { requires: { talent: 1262, points: 5 } }),
    talent(1282, 6, 1, single(19028, 'Shared pain', {
      ...instant, level: 40, school: School.shadow, costPercent: 20, dispel: Dispel.magic, targetTypes: 4,
      maxRangeYards: 100, attributes: flags(0x50000), petAuras: [{ pet: 0, aura: 25228 }], ...look(173, 969),
      effects: [effect(Effect.dummy, PET)],
    }), { requires: { talent: 1281, points: 1 } }),
    talent(1263, 6, 2, ranks('Better spell pebble', (points) => ({
      ...passive, ...family(Family.warlock), ...look(344),
      effects: [scale(SpellModifier.points, points, [0x20000, 0])],
    }), [[18774, 15], [18775, 30]])),
  ],
  [
    talent(944, 0, 1, ranks('Better dark dart', (triggered) => ({
      ...passive, proc: proc(0x15550, 100, 0, { outcomes: 2, family: Family.warlock, familyBits: [1, 0] }),
      ...family(Family.warlock), ...look(213),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: triggered })],
    }), [[17793, 17794], [17796, 17798], [17801, 17797], [17802, 17799], [17803, 17800]])),
    talent(941, 0, 2, ranks('Thrifty ruin', (points) => ({
      ...passive, ...family(Family.warlock), ...look(1197),
      effects: [scale(SpellModifier.cost, points, [0x3e5, 0])],
    }), [[17778, -1], [17779, -2], [17780, -3], [17781, -4], [17782, -5]])),
    talent(943, 1, 1, ranks('Brisk ruin', (points, points2) => ({
      ...passive, ...family(Family.warlock), ...look(169),
      effects: [
        flat(SpellModifier.castTime, points, [5, 0]),
        flat(SpellModifier.castTime, points2, [0x40, 0]),
      ],
    }), [
      [17788, -100, -400], [17789, -200, -800], [17790, -300, -1200], [17791, -400, -1600],
      [17792, -500, -2000],
    ])),
    talent(982, 1, 2, ranks('Left reeling', (percent) => ({
      ...passive, attributes: flags(0x1d0, 0, 0, 0x4000000),
      proc: proc(0x15550, percent, 0, { family: Family.warlock, familyBits: [0x23e5, 0] }),
      ...family(Family.warlock), ...look(11),
      effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 18118 })],
    }), [[18119, 2], [18120, 4], [18121, 6], [18122, 8], [18123, 10]])),
    talent(983, 2, 0, ranks('Better flicked fire', (points) => ({
      ...passive, ...family(Family.warlock), ...look(18),
      effects: [flat(SpellModifier.castTime, points, [0x1000, 0])],
    }), [[18126, -500], [18127, -1000]])),
    talent(984, 2, 1, ranks('Better whip', (points) => ({
      ...passive, ...family(Family.warlock), ...look(596),
      effects: [flat(SpellModifier.cooldown, points, [0x2000, 0])],
    }), [[18128, -3000], [18129, -6000]])),
    talent(981, 2, 2, ranks('Keen ruin', (points) => ({
      ...passive, ...family(Family.warlock), ...look(678),
      effects: [flat(SpellModifier.critical, points, [0x3e5, 0])],
    }), [[18130, 1], [18131, 2], [18132, 3], [18133, 4], [18134, 5]])),
    talent(963, 2, 3, ranks('Dark flash', (level, maxLevel, cost, low, high, perLevel) => ({
      ...cast, level, maxLevel, school: School.shadow, cost, durationMs: 5000, interruptFlags: 8,
      maxRangeYards: 20, reagents: [{ id: 6265, count: 1 }], facesTarget: true,
      ...family(Family.warlock, 0x80), ...shared(651, 15_000), ...look(1590, 3057),
      effects: [
        aura(Aura.itemOnDeath, ENEMY, 1, { item: 6265 }),
        effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel }),
      ],
    }), [
      [17877, 20, 24, 105, 87, 99, 1.2], [18867, 24, 30, 130, 115, 131, 1.4],
      [18868, 32, 38, 190, 186, 210, 1.8], [18869, 40, 46, 245, 261, 293, 2.2],
      [18870, 48, 54, 305, 350, 392, 2.6], [18871, 56, 62, 365, 450, 502, 3],
    ]), { points: 1 }),
    talent(985, 3, 0, ranks('Steady ruin', (points) => ({
      ...passive, ...family(Family.warlock), ...look(876),
      effects: [scale(SpellModifier.pushBack, points, [0x60, 0])],
    }), [[18135, 35], [18136, 70]])),
    talent(964, 3, 1, ranks('Far ruin', (points) => ({
      ...passive, ...family(Family.warlock), ...look(160),
      effects: [scale(SpellModifier.range, points, [0x3e5, 0])],
    }), [[17917, 10], [17918, 20]])),
    talent(965, 3, 3, ranks('Better scald', (points) => ({
      ...passive, ...family(Family.warlock), ...look(816),
      effects: [flat(SpellModifier.critical, points, [0x100, 0])],
    }), [[17927, 2], [17929, 4], [17930, 6], [17931, 8], [17932, 10]])),
    talent(986, 4, 0, ranks('Stunning embers', (misc) => ({
      ...passive, school: School.fire, proc: proc(0x40000, 100, 0, { familyBits: [0x60, 0x80] }),
      ...family(Family.warlock), ...look(1137),
      effects: [
        aura(Aura.classScript, SELF, 0, { misc, item: 64 }),
        aura(Aura.procSpell, SELF, 0, { triggerSpell: 18350 }),
      ],
    }), [[18096, 2188], [18073, 2189]]), { requires: { talent: 985, points: 2 } }),
    talent(961, 4, 1, ranks('Better set alight', (points) => ({
      ...passive, ...family(Family.warlock), ...look(31),
      effects: [scale(SpellModifier.damage, points, [4, 0])],
    }), [[17815, 5], [17833, 10], [17834, 15], [17835, 20], [17836, 25]])),
    talent(967, 4, 2, single(17959, 'Utter ruin', {
      ...passive, ...family(Family.warlock), ...look(234),
      effects: [scale(SpellModifier.criticalBonus, 100, [0x3e5, 0])],
    }), { requires: { talent: 981, points: 5 } }),
    talent(966, 5, 2, ranks('Hotter embers', (points) => ({
      ...passive, ...family(Family.warlock), ...look(37),
      effects: [
        scale(SpellModifier.damage, points, [0x364, 0]),
        scale(SpellModifier.periodicPoints, points, [0x1364, 0xc0]),
      ],
    }), [[17954, 2], [17955, 4], [17956, 6], [17957, 8], [17958, 10]])),
    talent(968, 6, 1, ranks('Flare up', (level, maxLevel, cost, low, high, perLevel) => ({
      ...cast, level, maxLevel, school: School.fire, cost, maxRangeYards: 30,
      attributes: flags(0x10000, 0x20000), facesTarget: true, ...family(Family.warlock, 0x200),
      ...shared(672, 10_000), ...look(12, 5199),
      effects: [effect(Effect.schoolDamage, ENEMY, [low, high], { pointsPerLevel: perLevel })],
    }), [
      [17962, 40, 46, 165, 240, 306, 1.6], [18930, 48, 54, 200, 316, 396, 1.8],
      [18931, 54, 60, 230, 383, 479, 2], [18932, 60, 66, 255, 447, 557, 2.2],
    ]), { points: 1, requires: { talent: 961, points: 5 } }),
  ],
);

/** What the talents set off. */
export const WARLOCK_TALENT_EFFECTS = [
  variants('Demon lore', (points) => ({
    ...passive, school: School.shadow, maxRangeYards: 50000, attributes: flags(0x20000000, 0, 4, 0x10000000),
    ...look(114),
    effects: [effect(Effect.petAura, SELF, points, { aura: Aura.threat, radiusYards: 100, misc: 127 })],
  }), [[23759, -4], [23826, -8], [23827, -12], [23828, -16], [23829, -20]]),
  variants('Demon lore', (perLevel) => ({
    ...passive, school: School.shadow, attributes: flags(0x20000000, 0, 0, 0x10000000), ...look(114),
    effects: [
      effect(Effect.petAura, SELF, 0, {
        aura: Aura.resistance, pointsPerLevel: perLevel, radiusYards: 100, misc: 126,
      }),
    ],
  }), [[23762, 0.2], [23837, 0.4], [23838, 0.6], [23839, 0.8], [23840, 1]]),
  variants('Demon lore', (points) => ({
    ...passive, school: School.shadow, attributes: flags(0x20000000, 0, 0, 0x10000000), ...look(114),
    effects: [
      effect(Effect.petAura, SELF, points, { aura: Aura.damageTakenPercent, radiusYards: 100, misc: 1 }),
    ],
  }), [[23760, -2], [23841, -4], [23842, -6], [23843, -8], [23844, -10]]),
  variants('Demon lore', (points) => ({
    ...passive, school: School.shadow, attributes: flags(0x20000000, 0, 0, 0x10000000), ...look(114),
    effects: [
      effect(Effect.petAura, SELF, points, { aura: Aura.damagePercent, radiusYards: 100, misc: 127 }),
    ],
  }), [[23761, 2], [23833, 4], [23834, 6], [23835, 8], [23836, 10]]),
  single(18118, 'Left reeling', {
    ...magical, school: School.fire, mechanic: Mechanic.snare, durationMs: 5000, dispel: Dispel.magic,
    maxRangeYards: 50000, attributes: flags(0x800000, 0x88), ...look(11, 4826),
    effects: [aura(Aura.decreaseSpeed, ENEMY, -50)],
  }),
  variants('Open to shadow', (points) => ({
    ...magical, school: School.shadow, durationMs: 12_000, dispel: Dispel.magic,
    attributes: flags(0x800000, 0x88), proc: proc(0x222a0, 100, 4, { schools: 0x20 }), ...look(213),
    effects: [aura(Aura.damageTakenPercent, ENEMY, points, { misc: 32 })],
  }), [[17794, 4], [17797, 12], [17798, 8], [17799, 16], [17800, 20]]),
  single(25228, 'Shared pain', {
    ...instant, level: 40, school: School.shadow, durationMs: -1, dispel: Dispel.magic,
    attributes: flags(0x20050000), ...look(173, 969),
    effects: [
      effect(Effect.petAura, SELF, 3, { aura: Aura.damagePercent, radiusYards: 100, misc: 127 }),
      effect(Effect.petAura, SELF, 30, {
        aura: Aura.splitDamagePercent, radiusYards: 100, misc: 127, multiplier: 1,
      }),
    ],
  }),
].flat();
