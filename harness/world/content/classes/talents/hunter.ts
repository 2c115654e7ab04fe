import { Aura, AuraState, Dispel, Effect, SpellModifier } from '../../../../../src/atlas/spells.ts';
import { aura, DamageClass, ENEMY, effect, flags, Mechanic, School, SELF } from '../../spell-parts.ts';
import {
  ability, cast, chain, Family, family, flat, instant, look, magical, PET, Prevention, passive, proc,
  RANGED_WEAPON, ranks, scale, shared, single, strike, variants, weapons,
} from '../notation.ts';
import { talent, trees } from '../talent-trees.ts';

export const HUNTER_TALENTS = trees(
  [
    talent(1382, 0, 1, ranks('Better way of shooting', (points) => ({
      ...passive, proc: proc(0x40, 101), ...family(Family.hunter), ...look(112),
      effects: [flat(SpellModifier.chance, points, [0x100000, 0])],
    }), [[19552, 1], [19553, 2], [19554, 3], [19555, 4], [19556, 5]])),
    talent(1389, 0, 2, ranks('Hardy pet', (points) => ({
      ...passive, ...family(Family.hunter), ...look(24),
      effects: [flat(SpellModifier.points, points, [0x8000000, 0])],
    }), [[19583, 3], [19584, 6], [19585, 9], [19586, 12], [19587, 15]])),
    talent(1624, 1, 0, ranks('Better borrowed eyes', (points) => ({
      ...passive, ...family(Family.hunter), ...look(49),
      effects: [flat(SpellModifier.duration, points, [0x400000, 0])],
    }), [[19557, 30000], [19558, 60000]])),
    talent(1381, 1, 1, ranks('Better way of dodging', (points) => ({
      ...passive, ...family(Family.hunter), ...look(1549),
      effects: [flat(SpellModifier.points, points, [0x80000, 0])],
    }), [[19549, 1], [19550, 2], [19551, 3], [24386, 4], [24387, 5]])),
    talent(1395, 1, 2, ranks('Tough skin', (points) => ({
      ...passive, ...family(Family.hunter), ...look(1558),
      effects: [flat(SpellModifier.points, points, [0x4000000, 0])],
    }), [[19609, 10], [19610, 20], [19612, 30]])),
    talent(1625, 1, 3, ranks('Better rouse pet', (points, points2, points3) => ({
      ...passive, ...family(Family.hunter), ...look(454),
      effects: [
        flat(SpellModifier.castTime, points, [0x1000000, 0]),
        scale(SpellModifier.cost, points2, [0x1000000, 0]),
        flat(SpellModifier.points, points3, [0x1000000, 0]),
      ],
    }), [[24443, -3000, -20, 15], [19575, -6000, -40, 30]])),
    talent(1384, 2, 0, ranks('Trail sense', (points) => ({
      ...passive, ...family(Family.hunter), ...look(1181),
      effects: [flat(SpellModifier.speed, points, [0x200000, 0])],
    }), [[19559, 3], [19560, 6]])),
    talent(1391, 2, 1, single(19596, 'Fleet pet', {
      ...passive, attributes: flags(0x81d0), ...family(Family.hunter), ...look(959),
      effects: [flat(SpellModifier.points, 30, [0x10000000, 0])],
    })),
    talent(1396, 2, 2, ranks('Fierce pet', (points) => ({
      ...passive, ...family(Family.hunter), ...look(50),
      effects: [flat(SpellModifier.points, points, [0x2000000, 0])],
    }), [[19616, 4], [19617, 8], [19618, 12], [19619, 16], [19620, 20]])),
    talent(1385, 3, 1, ranks('Better tend pet', (points, misc) => ({
      ...passive, proc: proc(0x4000, 101, 0, { family: Family.hunter, familyBits: [0x800000, 0] }),
      ...family(Family.hunter), ...look(267),
      effects: [aura(Aura.classScript, SELF, points, { misc, item: 8388608 })],
    }), [[19572, 15, 4086], [19573, 50, 4087]])),
    talent(1393, 3, 2, ranks('Keen fangs', (points) => ({
      ...passive, ...family(Family.hunter), ...look(1561),
      effects: [flat(SpellModifier.points, points, [0x40000000, 0])],
    }), [[19598, 3], [19599, 6], [19600, 9], [19601, 12], [19602, 15]])),
    talent(1388, 4, 0, ranks('Shared vigour', (attributes, petAura) => ({
      ...passive, school: School.nature, attributes: flags(attributes), petAuras: [{ pet: 0, aura: petAura }],
      ...look(960), effects: [aura(Aura.dummy, SELF)],
    }), [[19578, 0x501c0, 19579], [20895, 0x501d0, 24529]])),
    talent(1387, 4, 1, single(19577, 'Cowing lunge', {
      ...instant, level: 30, school: School.nature, costPercent: 8, durationMs: 15_000, cooldownMs: 60_000,
      category: 1132, targetTypes: 1, maxRangeYards: 100, attributes: flags(0x50800),
      proc: proc(0x14, 100, 1), ...look(166, 152),
      effects: [aura(Aura.procSpell, PET, 0, { triggerSpell: 24394 })],
    })),
    talent(1390, 4, 3, ranks('Eager pet', (points) => ({
      ...passive, ...family(Family.hunter), ...look(263),
      effects: [flat(SpellModifier.points, points, [0x20000000, 0])],
    }), [[19590, 10], [19592, 20]])),
    talent(1397, 5, 2, ranks('Blood up', (points) => ({
      ...passive, ...family(Family.hunter), ...look(1562),
      effects: [flat(SpellModifier.chance, points, [0x80000000, 0])],
    }), [
      [19621, 20], [19622, 40], [19623, 60], [19624, 80], [19625, 100],
    ]), { requires: { talent: 1393, points: 5 } }),
    talent(1386, 6, 1, single(19574, 'Off the leash', {
      level: 40, costPercent: 12, durationMs: 18_000, cooldownMs: 120_000, targetTypes: 1, maxRangeYards: 100,
      attributes: flags(0x10000, 0x8400), ...family(Family.hunter), globalCooldownCategory: 133,
      ...look(1680, 7278),
      effects: [
        aura(Aura.scale, PET, 50),
        aura(Aura.damagePercent, PET, 50, { misc: 127 }),
        aura(Aura.mechanicImmunity, PET, 0, { misc: 12 }),
      ],
    }), { requires: { talent: 1387, points: 1 } }),
  ],
  [
    talent(1341, 0, 1, ranks('Better blunt shot', (percent) => ({
      ...passive, proc: proc(0x15550, percent, 0, { familyBits: [0x200, 0] }), ...family(Family.hunter),
      ...look(15), effects: [aura(Aura.procSpell, SELF, 0, { triggerSpell: 19410 })],
    }), [[19407, 4], [19412, 8], [19413, 12], [19414, 16], [19415, 20]])),
    talent(1342, 0, 2, ranks('Thrifty shots', (points) => ({
      ...passive, ...family(Family.hunter), ...look(133),
      effects: [scale(SpellModifier.cost, points, [0x7fa00, 0])],
    }), [[19416, -2], [19417, -4], [19418, -6], [19419, -8], [19420, -10]])),
    talent(1343, 1, 1, ranks('Better quarry', (points) => ({
      ...passive, ...family(Family.hunter), ...look(538),
      effects: [scale(SpellModifier.points, points, [0x400, 0])],
    }), [[19421, 3], [19422, 6], [19423, 9], [19424, 12], [19425, 15]])),
    talent(1344, 1, 2, ranks('Keen shots', (points) => ({
      ...passive, equipment: weapons(0x5000c), ...look(105), effects: [aura(Aura.critical, SELF, points)],
    }), [[19426, 1], [19427, 2], [19429, 3], [19430, 4], [19431, 5]])),
    talent(1345, 2, 0, ranks('Careful shot', (level, cost, points) => ({
      ...strike, level, damageClass: DamageClass.ranged, cost, castMs: 3500, speed: 40, interruptFlags: 0xf,
      minRangeYards: 8, maxRangeYards: 35, attributes: flags(0x410012, 0, 0x20000), equipment: RANGED_WEAPON,
      ...family(Family.hunter, 0x20000), ...shared(2, 6000), ...look(1629, 3180),
      effects: [effect(Effect.normalisedWeaponDamage, ENEMY, points)],
    }), [
      [19434, 20, 75, 70], [20900, 28, 115, 125], [20901, 36, 160, 200], [20902, 44, 210, 330],
      [20903, 52, 260, 460], [20904, 60, 310, 600],
    ]), { points: 1 }),
    talent(1346, 2, 1, ranks('Better charmed shot', (points) => ({
      ...passive, ...family(Family.hunter), ...look(218),
      effects: [flat(SpellModifier.cooldown, points, [0x800, 0])],
    }), [[19454, -200], [19455, -400], [19456, -600], [19457, -800], [19458, -1000]])),
    talent(1352, 2, 3, ranks('Long shots', (points) => ({
      ...passive, ...family(Family.hunter), ...look(161),
      effects: [flat(SpellModifier.range, points, [0x7fa01, 0])],
    }), [[19498, 2], [19499, 4], [19500, 6]])),
    talent(1348, 3, 1, ranks('Better venom dart', (points) => ({
      ...passive, ...family(Family.hunter), ...look(536),
      effects: [scale(SpellModifier.periodicPoints, points, [0x4000, 0])],
    }), [[19464, 2], [19465, 4], [19466, 6], [19467, 8], [19468, 10]])),
    talent(1349, 3, 2, ranks('Deep shots', (points) => ({
      ...passive, ...family(Family.hunter), ...look(219),
      effects: [scale(SpellModifier.criticalBonus, points, [0x63a01, 0])],
    }), [
      [19485, 6], [19487, 12], [19488, 18], [19489, 24], [19490, 30],
    ]), { requires: { talent: 1344, points: 5 } }),
    talent(1353, 4, 0, single(19503, 'Dizzying shot', {
      ...strike, level: 30, mechanic: Mechanic.confusion, damageClass: DamageClass.ranged, costPercent: 8,
      durationMs: 4000, cooldownMs: 30_000, auraInterruptFlags: 2, maxRangeYards: 15,
      attributes: flags(0x110002, 0, 0x20000), equipment: RANGED_WEAPON, ...family(Family.hunter, 0x40000),
      ...look(132, 361),
      effects: [
        effect(Effect.weaponPercent, ENEMY, 50),
        aura(Aura.confuse, ENEMY, 0, { mechanic: Mechanic.confusion }),
      ],
    })),
    talent(1347, 4, 1, ranks('Heavy spread', (points) => ({
      ...passive, ...family(Family.hunter), ...look(85),
      effects: [
        scale(SpellModifier.damage, points, [0x1000, 0]),
        scale(SpellModifier.periodicPoints, points, [0x2000, 0]),
      ],
    }), [[19461, 5], [19462, 10], [24691, 15]])),
    talent(1351, 4, 2, ranks('Better weakening dart', (misc) => ({
      ...passive, ...family(Family.hunter), ...look(256),
      effects: [aura(Aura.classScript, SELF, 0, { misc, item: 32768 })],
    }), [[19491, 2388], [19493, 2389], [19494, 2390]])),
    talent(1362, 5, 2, chain(
      variants('Knack with ranged weapons', (points) => ({
        ...passive, equipment: RANGED_WEAPON, ...look(1632),
        effects: [aura(Aura.damagePercent, SELF, points, { misc: 127 })],
      }), [[19507, 1], [19508, 2], [19509, 3], [19510, 4]]),
      single(19511, 'Knack with ranged weapons', {
        ...passive, equipment: RANGED_WEAPON, ...family(Family.hunter), ...look(1632),
        effects: [aura(Aura.damagePercent, SELF, 5, { misc: 127 })],
      }),
    )),
    talent(1361, 6, 1, ranks("Marksman's company", (level, cost, points) => ({
      ...cast, level, school: School.arcane, damageClass: DamageClass.none, cost, durationMs: 1_800_000,
      interruptFlags: 8, ...look(128, 5839),
      effects: [
        effect(Effect.partyAura, SELF, points, { aura: Aura.rangedAttackPower, radiusYards: 45 }),
        effect(Effect.partyAura, SELF, points, { aura: Aura.attackPower, radiusYards: 45 }),
      ],
    }), [
      [19506, 40, 325, 50], [20905, 50, 425, 75], [20906, 60, 525, 100],
    ]), { points: 1, requires: { talent: 1347, points: 3 } }),
  ],
  [
    talent(1623, 0, 0, ranks('Big game', (points) => ({
      ...passive, ...look(1699),
      effects: [
        aura(Aura.damageDoneVersus, SELF, points, { misc: 19 }),
        aura(Aura.critPercentVersus, SELF, points, { misc: 19 }),
      ],
    }), [[24293, 1], [24294, 2], [24295, 3]])),
    talent(1301, 0, 1, ranks('Manhunt', (points) => ({
      ...passive, ...look(316),
      effects: [
        aura(Aura.damageDoneVersus, SELF, points, { misc: 64 }),
        aura(Aura.critPercentVersus, SELF, points, { misc: 64 }),
      ],
    }), [[19151, 1], [19152, 2], [19153, 3]])),
    talent(1311, 0, 2, ranks('Turning blade', (points) => ({
      ...passive, ...look(558), effects: [aura(Aura.parry, SELF, points)],
    }), [[19295, 1], [19297, 2], [19298, 3], [19301, 4], [19300, 5]])),
    talent(1304, 1, 0, ranks('Holding snares', (events, percent) => ({
      ...passive, proc: proc(events, percent), ...family(Family.hunter), ...look(20),
      effects: [aura(Aura.procSpell, ENEMY, 0, { triggerSpell: 19185 })],
    }), [
      [19184, 0x200000, 5], [19387, 0x200000, 10], [19388, 0x200000, 15], [19389, 0x200000, 20],
      [19390, 0x251000, 25],
    ])),
    talent(1621, 1, 1, ranks('Close work', (points) => ({
      ...passive, ...family(Family.hunter), ...look(86),
      effects: [flat(SpellModifier.critical, points, [2, 0])],
    }), [[19159, 10], [19160, 20]])),
    talent(1305, 1, 2, ranks('Better laming cut', (percent) => ({
      ...passive, proc: proc(0x15550, percent, 0, { familyBits: [0x40, 0] }), ...family(Family.hunter),
      ...look(517), effects: [aura(Aura.procSpell, ENEMY, 0, { triggerSpell: 19229 })],
    }), [[19228, 4], [19232, 8], [19233, 12], [19234, 16], [19235, 20]])),
    talent(1306, 2, 0, ranks('Cunning snares', (points) => ({
      ...passive, ...family(Family.hunter), ...look(58),
      effects: [
        scale(SpellModifier.duration, points, [0x18, 0]),
        scale(SpellModifier.points, points, [4, 0]),
      ],
    }), [[19239, 15], [19245, 30]])),
    talent(1622, 2, 1, ranks('Weathered', (points) => ({
      ...passive, ...family(Family.hunter), ...look(164),
      effects: [aura(Aura.maxHealthPercent, SELF, points)],
    }), [[19255, 2], [19256, 4], [19257, 6], [19258, 8], [19259, 10]])),
    talent(1308, 2, 2, single(19263, 'Fend off', {
      level: 20, durationMs: 10_000, cooldownMs: 300_000, attributes: flags(0x50010),
      ...family(Family.hunter, 0x80), ...look(83, 5739),
      effects: [aura(Aura.parry, SELF, 25), aura(Aura.dodge, SELF, 25)],
    })),
    talent(1322, 3, 0, ranks('Sure snares', (points) => ({
      ...passive, ...family(Family.hunter), ...look(69),
      effects: [flat(SpellModifier.hit, points, [0x1c, 0])],
    }), [[19376, 5], [19377, 10]])),
    talent(1310, 3, 1, ranks('Steady feet', (points, points2) => ({
      ...passive, ...family(Family.hunter), ...look(246),
      effects: [
        aura(Aura.mechanicResistance, SELF, points, { misc: 11 }),
        aura(Aura.mechanicResistance, SELF, points, { misc: 7 }),
        aura(Aura.hit, SELF, points2),
      ],
    }), [[19290, 5, 1], [19294, 10, 2], [24283, 15, 3]])),
    talent(1309, 3, 3, ranks('Better play dead', (points) => ({
      ...passive, ...family(Family.hunter), ...look(857),
      effects: [flat(SpellModifier.hit, points, [0x100, 0])],
    }), [[19286, 2], [19287, 4]])),
    talent(1321, 4, 1, ranks('Eye for weakness', (points) => ({
      ...passive, ...look(238), effects: [aura(Aura.critical, SELF, points)],
    }), [[19370, 1], [19371, 2], [19373, 3]])),
    talent(1312, 4, 2, ranks('Pinning reply', (level, cost, points) => ({
      ...ability, level, damageClass: DamageClass.melee, cost, durationMs: 5000,
      casterState: AuraState.parried, maxRangeYards: 5, attributes: [0x250010, 0x200, 0, 0, 0x200],
      facesTarget: true, ...family(Family.hunter), ...shared(1135, 5000), ...look(278, 5287),
      effects: [
        effect(Effect.schoolDamage, ENEMY, points),
        aura(Aura.root, ENEMY, 0, { mechanic: Mechanic.root }),
      ],
    }), [
      [19306, 30, 45, 40], [20909, 42, 65, 70], [20910, 54, 85, 110],
    ]), { points: 1, requires: { talent: 1308, points: 1 } }),
    talent(1303, 5, 2, ranks('Nimbleness', (points) => ({
      ...passive, ...look(30), effects: [aura(Aura.totalAttributePercent, SELF, points, { misc: 1 })],
    }), [[19168, 3], [19180, 6], [19181, 9], [24296, 12], [24297, 15]])),
    talent(1325, 6, 1, ranks('Sleeping dart', (level, cost) => ({
      ...strike, level, school: School.nature, mechanic: Mechanic.sleep, damageClass: DamageClass.ranged,
      cost, castMs: 500, durationMs: 12_000, speed: 40, auraInterruptFlags: 2, dispel: Dispel.poison,
      minRangeYards: 8, maxRangeYards: 35, attributes: flags(0x10110002, 0, 0x20000),
      equipment: RANGED_WEAPON, proc: proc(0x100000, 100), ...family(Family.hunter, 0x10000),
      ...shared(1111, 120_000), ...look(1721, 7205), effects: [aura(Aura.stun, ENEMY)],
    }), [
      [19386, 40, 115], [24132, 50, 155], [24133, 60, 205],
    ]), { points: 1, requires: { talent: 1321, points: 3 } }),
  ],
);

/** What the talents set off. */
export const HUNTER_TALENT_EFFECTS = [
  single(19410, 'Better blunt shot', {
    mechanic: Mechanic.stun, damageClass: DamageClass.magic, durationMs: 3000, attributes: flags(0x800000),
    ...look(15, 2816), effects: [aura(Aura.stun, ENEMY)],
  }),
  single(19229, 'Better laming cut', {
    mechanic: Mechanic.root, durationMs: 5000, prevention: Prevention.pacify, maxRangeYards: 50000,
    ...look(517, 5288), effects: [aura(Aura.root, ENEMY)],
  }),
  single(24394, 'Cowing lunge', {
    ...magical, level: 40, mechanic: Mechanic.stun, durationMs: 3000, maxRangeYards: 5, threat: 580,
    ...look(166, 2816),
    effects: [effect(Effect.threat, ENEMY, 580, { pointsPerLevel: 21 }), aura(Aura.stun, ENEMY)],
  }),
  single(19185, 'Holding snares', {
    mechanic: Mechanic.root, damageClass: DamageClass.magic, durationMs: 5000, dispel: Dispel.magic,
    maxRangeYards: 50000, attributes: flags(0, 0x88), ...look(20, 7484), effects: [aura(Aura.root, ENEMY)],
  }),
  variants('Shared vigour', (points) => ({
    ...passive, school: School.nature, maxRangeYards: 100,
    attributes: flags(0x50100, 0, 0x400000, 0x10000000), ...look(960),
    effects: [
      effect(Effect.petAura, SELF, points, {
        aura: Aura.periodicHealPercent, radiusYards: 100, periodMs: 10_000,
      }),
    ],
  }), [[19579, 1], [24529, 2]]),
].flat();
