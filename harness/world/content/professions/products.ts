import { type Attributes, type Item, ItemClass, type Range } from '../../../../src/atlas/content.ts';
import { BagFamily } from '../../../../src/atlas/item-rules.ts';
import { ProfessionSkill } from '../../../../src/atlas/professions.ts';
import {
  Aura,
  Effect,
  EffectTarget,
  EnchantmentEffect,
  type SpellEffect,
} from '../../../../src/atlas/spells.ts';
import { TargetFlag } from '../../../../src/protocol/constants/spells.ts';
import { curve } from '../curve.ts';
import { handmade } from '../goods/gear.ts';
import { GOODS } from '../goods/goods.ts';
import { Ammunition, Category, item, priced, Quality, Slot, use } from '../goods/item-parts.ts';
import { FOODS } from '../goods/provisions.ts';
import { BUNDLE, QUIVERS } from '../goods/supplies.ts';
import {
  aura,
  effect,
  FRIEND,
  flags,
  Mechanic,
  MINUTE_MS,
  magic,
  School,
  SELF,
  spell,
} from '../spell-parts.ts';
import { idOf, MATERIALS, type Material } from './materials.ts';
import type { Yield } from './recipe-parts.ts';

// What recipes make, with the game's ids and figures. Gear follows the curves of the world's other gear.

type Maker = (skillNeeded: number) => Yield;

const ARMOR = 1;

const made = (product: Item, more: Partial<Yield> = {}): Yield => ({
  name: product.name,
  item: product,
  ...more,
});

/** A material, or by its id one of the goods that are also sold or dropped. */
export function more(what: Material | number, count = 1): Maker {
  const id = typeof what === 'number' ? what : idOf(what);
  const product = [...MATERIALS, ...GOODS].find((each) => each.id === id);
  if (!product) throw new Error(`a recipe makes item ${id}, which the world lacks`);
  return () => made(product, { count });
}

const WEARER_LEVEL = curve({ 1: 2, 40: 7, 100: 15, 300: 55 });
/** As in the game, a beginner's work is common. */
const UNCOMMON_FROM_SKILL = 20;
const FINISHES = 'Prentice Hasty Tidy Even Neat Fitted Lined Chased Inlaid Gilded Ornate Perfect'.split(' ');

export const gear =
  (id: number, noun: string): Maker =>
  (skill) => {
    const name = `${FINISHES[Math.floor(skill / 25)]} ${noun}`;
    const quality = skill < UNCOMMON_FROM_SKILL ? Quality.common : Quality.uncommon;
    return made(handmade(id, name, noun, Math.round(WEARER_LEVEL(skill)), quality));
  };

export const bag =
  (id: number, name: string, bagSlots: number, sellCopper: number): Maker =>
  () =>
    made(item(id, name, ItemClass.container, { inventoryType: Slot.bag, bagSlots, ...priced(sellCopper) }));

export const quiver =
  (id: number, name: string, kind: 'arrows' | 'bullets', bagSlots: number, sellCopper: number): Maker =>
  () =>
    made({ ...QUIVERS[0], id, name, subclass: Ammunition[kind], bagSlots, ...priced(sellCopper) });

export const shot =
  (id: number, name: string, requiredLevel: number, damage: Range): Maker =>
  () =>
    made(
      item(id, name, ItemClass.ammunition, {
        subclass: Ammunition.bullets,
        inventoryType: Slot.ammunition,
        bagFamily: BagFamily.bullets,
        level: requiredLevel + 5,
        requiredLevel,
        damage,
        swingMs: 3000,
        stackSize: BUNDLE,
      }),
      { count: BUNDLE },
    );

/** It feeds as well as the grocer's food of this grade. */
export const dish =
  (id: number, name: string, kind: 'meat' | 'fish', grade: number, sellCopper: number): Maker =>
  () =>
    made({ ...FOODS[kind][grade], id, name, lot: undefined, ...priced(sellCopper) });

const ATTRIBUTES: (keyof Attributes)[] = ['strength', 'agility', 'stamina', 'intellect', 'spirit'];
type Boon = keyof Attributes | 'health' | 'mana' | 'armor';

function boonOf(boon: Boon, points: number): SpellEffect {
  if (boon === 'health') return aura(Aura.maxHealth, SELF, points);
  if (boon === 'mana') return aura(Aura.maxPower, SELF, points);
  if (boon === 'armor') return aura(Aura.resistance, SELF, points, { misc: ARMOR });
  return aura(Aura.attribute, SELF, points, { misc: ATTRIBUTES.indexOf(boon) });
}

export const elixir =
  (id: number, spellId: number, points: number, ...boons: Boon[]): Maker =>
  (skill) => {
    const name = `Tonic of ${boons.join(' and ')} ${points}`;
    const requiredLevel = Math.max(1, Math.round(skill / 5) - 8);
    const tonic = item(id, name, ItemClass.consumable, {
      level: requiredLevel + 10,
      requiredLevel,
      stackSize: 5,
      ...priced(Math.round(curve({ 1: 15, 90: 100, 185: 200, 240: 600, 275: 1250 })(skill))),
      ...use(spellId, true, Category.elixir, 3000),
    });
    const effects = boons.map((boon) => boonOf(boon, points));
    return made(tonic, {
      spells: [spell(spellId, name, { attributes: flags(0x28000000), durationMs: 60 * MINUTE_MS, effects })],
    });
  };

export function bandage(
  id: number,
  name: string,
  skill: number,
  sellCopper: number,
  [spellId, seconds, points]: number[],
): Maker {
  const dressing = item(id, name, ItemClass.consumable, {
    stackSize: 20,
    requiredSkill: { id: ProfessionSkill['first-aid'], level: skill },
    ...priced(sellCopper),
    ...use(spellId, true, Category.bandage, 0),
  });
  const binding = spell(spellId, 'Binding a wound', {
    attributes: flags(0x10, 0x4044),
    mechanic: Mechanic.bandage,
    durationMs: 1000 * seconds,
    maxRangeYards: 15,
    auraInterruptFlags: 0x2,
    channelInterruptFlags: 0x3c0e,
    effects: [aura(Aura.periodicHeal, FRIEND, points, { periodMs: 1000 })],
  });
  return () => made(dressing, { spells: [binding] });
}

export const bomb =
  (id: number, name: string, sellCopper: number, spellId: number, points: Range, count = 1): Maker =>
  (skill) => {
    const thrown = item(id, name, ItemClass.tradeGoods, {
      level: Math.max(5, Math.round(skill / 5)),
      stackSize: 20,
      requiredSkill: { id: ProfessionSkill.engineering, level: skill },
      ...priced(sellCopper),
      ...use(spellId, true, Category.bomb, MINUTE_MS),
    });
    const blast = spell(spellId, name, {
      ...magic(School.fire, 30),
      globalCooldownMs: 0,
      castMs: 1000,
      targetFlags: TargetFlag.destination,
      effects: [
        effect(Effect.schoolDamage, [EffectTarget.enemiesAroundDestination, 0], points, { radiusYards: 5 }),
      ],
    });
    return made(thrown, { count, spells: [blast] });
  };

const ANY_ARMOR = 0x1f;
const SHIELDS = 0x40;
const PIECES = {
  cuffs: [ANY_ARMOR, 1 << Slot.wrists],
  tunic: [ANY_ARMOR, (1 << Slot.chest) | (1 << Slot.robe)],
  boots: [ANY_ARMOR, 1 << Slot.feet],
  gloves: [ANY_ARMOR, 1 << Slot.hands],
  shield: [SHIELDS, 0],
};

export function charm(
  piece: keyof typeof PIECES,
  id: number,
  spellId: number,
  points: number,
  boon: Boon,
): Maker {
  const [subclasses, inventoryTypes] = PIECES[piece];
  const worn = { attributes: flags(0xc0), durationMs: -1, effects: [boonOf(boon, points)] };
  return () => ({
    name: `Charm of ${boon} ${points} for ${piece}`,
    enchantment: { id, effects: [{ kind: EnchantmentEffect.aura, amount: 0, spell: spellId }] },
    equipment: { class: ItemClass.armor, subclasses, inventoryTypes },
    spells: [spell(spellId, `Charm of ${boon} ${points}`, worn)],
  });
}
