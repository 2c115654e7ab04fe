import { describe, expect, test } from 'vitest';
import { BUILT_IN, profileFor } from '../../profiles/catalog.ts';
import { ClassId } from '../../src/atlas/classes.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { InventoryType } from '../../src/atlas/item-rules.ts';
import { useOf } from '../../src/decision/upkeep/goods.ts';
import { usualKit } from '../../src/decision/upkeep/kit.ts';
import { bestOutfit } from '../../src/decision/upkeep/outfit.ts';
import { nextTalent, talentsAt } from '../../src/decision/upkeep/talents.ts';
import { EquipmentSlot, InventorySlot } from '../../src/protocol/constants/items.ts';
import { atlas, itemThat } from './town.ts';

const { mainHand, offHand, chest, finger1, finger2 } = EquipmentSlot;
const [RING, CHEST, SWORD, DAGGER, PLATE] = [11, 5, 7, 15, 4];

const piece = (inventoryType, more) => ({
  item: {
    class: ItemClass.armor,
    subclass: 0,
    level: 40,
    requiredLevel: 35,
    armor: 0,
    swingMs: 0,
    damage: [0, 0],
    attributes: {},
    inventoryType,
    ...more,
  },
});
const weapon = (inventoryType, perSecond, { seconds = 2.4, ...more } = {}) =>
  piece(inventoryType, {
    class: ItemClass.weapon,
    subclass: SWORD,
    swingMs: 1000 * seconds,
    damage: [perSecond * seconds, perSecond * seconds],
    ...more,
  });

const ownerWith = (build, more) => ({
  atlas,
  profile: {
    ...profileFor('warrior'),
    wields: 'any',
    weights: { meleeDps: 7, strength: 1, armor: 0.02, attackPower: 0.5 },
    ...build,
  },
  race: 1,
  level: 40,
  spells: new Set(),
  proficiencies: new Map([
    [ItemClass.weapon, (1 << SWORD) | (1 << DAGGER)],
    [ItemClass.armor, 1 << 6],
  ]),
  dualWields: false,
  autoFires: 0,
  skillOf: () => 0,
  ...more,
});
const handsOf = (owner, pieces) => {
  const outfit = bestOutfit(owner, [], pieces);
  return [outfit[mainHand], outfit[offHand]];
};

describe('an outfit', () => {
  const [great, sword, second] = [
    weapon(InventoryType.twoHand, 26),
    weapon(InventoryType.oneHand, 20),
    weapon(InventoryType.oneHand, 19),
  ];
  const dagger = weapon(InventoryType.oneHand, 16, { subclass: DAGGER });
  const shield = piece(InventoryType.shield, { subclass: 6, armor: 900 });
  const all = [great, sword, second, dagger, shield];

  test('weighs a two-hander against both hands, and heeds what the profile wields', () => {
    expect(handsOf(ownerWith(), all)).toEqual([great, undefined]);
    expect(handsOf(ownerWith({}, { dualWields: true }), all)).toEqual([sword, second]);
    expect(handsOf(ownerWith({ wields: 'twoHander' }, { dualWields: true }), all)).toEqual([
      great,
      undefined,
    ]);
    expect(handsOf(ownerWith({ wields: 'shield' }), all)).toEqual([sword, shield]);
    expect(handsOf(ownerWith({ wields: 'daggers' }, { dualWields: true }), all)).toEqual([dagger, sword]);
    expect(handsOf(ownerWith({ wields: 'twoWeapons' }), [sword, second])).toEqual([sword, undefined]);
  });

  test('takes the slower of two weapons with the same damage a second', () => {
    const slow = weapon(InventoryType.oneHand, 20, { seconds: 2.9 });
    expect(handsOf(ownerWith(), [sword, slow])[0]).toBe(slow);
  });

  test('replaces the worse ring, keeps what is as good, and wears one of a unique kind', () => {
    const ring = (strength, more) => piece(RING, { attributes: { strength }, ...more });
    const [good, poor, unique] = [ring(5), ring(1), ring(9, { maxCount: 1 })];
    const worn = Object.assign([], { [finger1]: poor, [finger2]: good });
    const outfit = bestOutfit(ownerWith(), worn, [ring(5), unique, { ...unique }]);
    expect(outfit[finger1]).toBe(unique);
    expect(outfit[finger2]).toBe(good);
  });

  test('counts equip spells, and leaves out what the character cannot use', () => {
    const { equipSpells } = itemThat((item) =>
      item.equipSpells?.some((id) => atlas.find('spells', id).effects[0].aura === 99),
    );
    const [plain, gifted] = [piece(CHEST, { armor: 10 }), piece(CHEST, { equipSpells })];
    const bars = [
      { subclass: PLATE },
      { requiredLevel: 41 },
      { classes: 2 },
      { races: 2 },
      { requiredSpell: 1 },
      { requiredSkill: { id: 202, level: 1 } },
      { requiredHonorRank: 5 },
    ];
    const barred = bars.map((bar) => piece(CHEST, { attributes: { strength: 99 }, ...bar }));
    expect(bestOutfit(ownerWith(), [], [plain, gifted, ...barred])[chest]).toBe(gifted);
  });

  test('fills an empty bag slot before it gives up a bag', () => {
    const bag = (bagSlots) => piece(InventoryType.bag, { class: ItemClass.container, bagSlots });
    const [small, big] = [bag(6), bag(10)];
    const outfit = bestOutfit(ownerWith(), Object.assign([], { [InventorySlot.firstBag]: small }), [big]);
    expect(outfit.slice(InventorySlot.firstBag, InventorySlot.firstBag + 2)).toEqual([small, big]);
  });
});

describe('talents', () => {
  const profile = profileFor('mage', 'frost');
  const talentOf = (spell) => atlas.table('talents').find(({ ranks }) => ranks.includes(spell));
  const pointsIn = (spells) =>
    spells.reduce((sum, spell) => sum + talentOf(spell).ranks.indexOf(spell) + 1, 0);

  test("follow every profile's order to its end", () => {
    for (const text of BUILT_IN) {
      const each = profileFor(text.class, text.spec);
      const taken = talentsAt(atlas, each, 60).flatMap((spell) =>
        Array(pointsIn([spell])).fill(talentOf(spell).ranks[0]),
      );
      expect([text.spec, taken.sort()]).toEqual([text.spec, each.talents.toSorted()]);
    }
  });

  test('are all spent, and reach the last of the tree, though the atlas lacks the first', () => {
    const talents = atlas.table('talents').filter(({ ranks }) => ranks[0] !== profile.talents[0]);
    const taken = talentsAt(atlas.altered({ content: { talents } }), profile, 60);
    expect(pointsIn(taken)).toBe(51);
    expect(Math.max(...taken.map((spell) => talentOf(spell).row))).toBe(6);
  });

  test('go on from points that were spent otherwise', () => {
    const first = talentOf(profile.talents[0]);
    const foreign = atlas
      .table('talents')
      .find(({ classes, tree }) => classes === first.classes && tree !== first.tree);
    expect(nextTalent(atlas, profile, new Set([foreign.ranks[1], first.ranks[1]]))).toEqual({
      talent: first,
      rank: 2,
    });
  });
});

test.each([12, 30, 60])('the usual kit of level %i suits every spec', (level) => {
  for (const text of BUILT_IN) {
    const { race, levels } = atlas.table('origins').find((origin) => origin.class === ClassId[text.class]);
    const kit = usualKit(atlas, profileFor(text.class, text.spec), race, level);
    const [worn, carried] = [kit.worn, kit.carried.map(({ id }) => id)].map((ids) =>
      ids.map((id) => atlas.find('items', id)),
    );
    const uses = carried.map((item) => useOf(atlas, item));
    const has = (test) => worn.some(test);
    expect({
      spec: text.spec,
      qualities: [
        has(({ quality }) => quality === 1),
        has(({ quality }) => quality === 2),
        has(({ quality }) => quality > 2),
      ],
      usable: [...worn, ...carried].every(({ requiredLevel }) => requiredLevel <= level),
      armed: has((item) => item.class === ItemClass.weapon && item.requiredLevel > level - 10),
      bags: has(({ bagSlots }) => bagSlots > 0),
      food: uses.includes('food'),
      drink: uses.includes('drink'),
      ammunition:
        text.class !== 'hunter' ||
        carried.some(
          (shot) =>
            shot.class === ItemClass.ammunition && has(({ ammunition }) => ammunition === shot.subclass),
        ),
      mount: uses.includes('mount'),
    }).toEqual({
      spec: text.spec,
      qualities: [true, true, false],
      usable: true,
      armed: true,
      bags: true,
      food: text.class !== 'mage',
      drink: text.class !== 'mage' && levels[0].mana > 0,
      ammunition: true,
      mount: level >= 40 && !['paladin', 'warlock'].includes(text.class),
    });
  }
});
