import { type Item, ItemClass, type Range } from '../../../../src/atlas/content.ts';
import { BagFamily } from '../../../../src/atlas/item-rules.ts';
import { Aura, Effect, EffectTarget } from '../../../../src/atlas/spells.ts';
import { aura, effect, flags, MINUTE_MS, SELF, spell } from '../spell-parts.ts';
import { Ammunition, item, Slot, soldFor, use } from './item-parts.ts';

// Ammunition, bags and the hearthstone, with the game's ids and figures.

export const BUNDLE = 200;
const THROWN = 16;
const QUIVER_HASTE = 14824;
const HOMECOMING = { spell: 8690, category: 89, cooldownMs: 60 * MINUTE_MS };
const BINDING = 3286;

const bundled = (requiredLevel: number, copper: number, damage: Range): Partial<Item> => ({
  level: requiredLevel + 5,
  requiredLevel,
  damage,
  stackSize: BUNDLE,
  ...soldFor(copper, BUNDLE),
});

const SHOT: [word: string, figures: Partial<Item>][] = [
  ['Blunt', bundled(1, 10, [1, 2])],
  ['True', bundled(10, 50, [3, 4])],
  ['Tempered', bundled(25, 300, [7, 8])],
  ['Piercing', bundled(40, 1000, [13, 13])],
];

const shot = (noun: string, kind: 'arrows' | 'bullets', ids: number[]): Item[] =>
  SHOT.map(([word, figures], i) =>
    item(ids[i], `${word} ${noun}`, ItemClass.ammunition, {
      subclass: Ammunition[kind],
      inventoryType: Slot.ammunition,
      swingMs: 3000,
      bagFamily: BagFamily[kind],
      ...figures,
    }),
  );

export const ARROWS = shot('arrow', 'arrows', [2512, 2515, 3030, 11285]);
export const BULLETS = shot('bullet', 'bullets', [2516, 2519, 3033, 11284]);

const MISSILES: [word: string, figures: Partial<Item>, swingMs: number][] = [
  ['Blunt', bundled(1, 15, [1, 3]), 2000],
  ['Light', bundled(3, 30, [4, 9]), 2200],
  ['True', bundled(11, 75, [8, 16]), 1900],
  ['Tempered', bundled(22, 200, [17, 32]), 2100],
  ['Piercing', bundled(35, 800, [23, 43]), 1800],
];

const thrown = (noun: string, ids: number[]): Item[] =>
  MISSILES.map(([word, figures, swingMs], i) =>
    item(ids[i], `${word} ${noun}`, ItemClass.weapon, {
      subclass: THROWN,
      inventoryType: Slot.thrown,
      ammunition: Ammunition.thrown,
      swingMs,
      ...figures,
    }),
  );

export const DARTS = thrown('dart', [2947, 2946, 3107, 3108, 15327]);
export const HATCHETS = thrown('hurling hatchet', [3111, 3131, 3135, 3137, 15326]);

const SIZES = ['Slim', 'Handy', 'Roomy', 'Great'];

const holders = (
  noun: string,
  itemClass: number,
  copper: number[],
  more: Partial<Item>,
  ids: number[],
): Item[] =>
  ids.map((id, i) =>
    item(id, `${SIZES[i]} ${noun}`, itemClass, {
      inventoryType: Slot.bag,
      bagSlots: 6 + 2 * i,
      ...soldFor(copper[i]),
      ...more,
    }),
  );

const quivers = (noun: string, subclass: number, ids: number[]): Item[] =>
  holders(noun, ItemClass.quiver, [4, 100, 1000], { subclass, equipSpells: [QUIVER_HASTE] }, ids);

export const BAGS = holders(
  'satchel',
  ItemClass.container,
  [500, 2500, 20_000, 100_000],
  {},
  [4496, 4498, 4497, 4499],
);

export const QUIVERS = [
  ...quivers('quiver', Ammunition.arrows, [2101, 5439, 11362]),
  ...quivers('bullet pouch', Ammunition.bullets, [2102, 5441, 11363]),
];

export const HEARTHSTONE = item(6948, 'Homing stone', ItemClass.junk, {
  maxCount: 1,
  binds: 'onPickup',
  ...use(HOMECOMING.spell, false, HOMECOMING.category, HOMECOMING.cooldownMs),
});

export const SUPPLY_SPELLS = [
  spell(QUIVER_HASTE, 'Ready to hand', {
    attributes: flags(0x100c0),
    durationMs: -1,
    effects: [aura(Aura.quiverHaste, SELF, 10)],
  }),
  spell(HOMECOMING.spell, 'Homecoming', {
    attributes: flags(0x8010000),
    castMs: 10_000,
    category: HOMECOMING.category,
    categoryCooldownMs: HOMECOMING.cooldownMs,
    globalCooldownMs: 1500,
    interruptFlags: 0x1f,
    effects: [effect(Effect.teleport, [EffectTarget.caster, EffectTarget.home])],
  }),
  // An innkeeper casts it. The servers ask for it by this id.
  spell(BINDING, 'Lodging', {
    attributes: flags(0x100),
    maxRangeYards: 20,
    effects: [effect(Effect.bind, [0, 0]), effect(Effect.createItem, [0, 0], 1, { item: HEARTHSTONE.id })],
  }),
];
