import type { Item } from '../../../../src/atlas/content.ts';
import { Aura, type Spell, type SpellEffect } from '../../../../src/atlas/spells.ts';
import { curve } from '../curve.ts';
import { aura, flags, SELF, spell } from '../spell-parts.ts';
import { STAGES } from '../stages.ts';
import { type Bonus, MIXES, type Mix, PATTERNS, type Pattern } from './gear-patterns.ts';
import { FIRST_OWN_ID, item, Quality } from './item-parts.ts';

/** The gear of one quality and required level. */
export interface Tier {
  level: number;
  items: Item[];
}

/** What a vendor pays for an uncommon cloth tunic, by item level; and the share of that for each quality. */
const SELL_COPPER = curve({
  5: 17,
  10: 98,
  15: 280,
  20: 568,
  25: 1105,
  30: 1790,
  35: 2922,
  40: 4435,
  45: 6402,
  50: 9329,
  55: 12_479,
  60: 16_450,
  65: 20_670,
});
const PRICE_SHARE = [0.4, 0.6, 1, 1.2];
const MARKUP = 5;
const DURABILITY_SHARE = curve({ 5: 0.5, 30: 1 });

/** The points of one attribute that an uncommon tunic has, if it has no other. */
const budgetAt = (level: number): number => 0.48 * level - 3.4;
/** Each of two bonuses gets this much of the budget. */
const SHARE_OF_TWO = 2 ** (-1 / 1.7);
const MAGIC_SCHOOLS = { misc: 126 };

/** The bonuses that an equip spell gives. Its id is `firstId` plus its points; `cost` is a point's, of the budget. */
const GIFTS: Partial<
  Record<Bonus, { firstId: number; name: string; cost: number; auras: number[]; more?: Partial<SpellEffect> }>
> = {
  attackPower: {
    firstId: 47_000,
    name: 'Might',
    cost: 0.5,
    auras: [Aura.attackPower, Aura.rangedAttackPower],
  },
  spellDamage: {
    firstId: 47_100,
    name: 'Sorcery',
    cost: 0.86,
    auras: [Aura.damageDone, Aura.healingDone],
    more: MAGIC_SCHOOLS,
  },
  healing: { firstId: 47_200, name: 'Mercy', cost: 0.45, auras: [Aura.healingDone], more: MAGIC_SCHOOLS },
};

const gifts = new Map<number, Spell>();

function bonusesOf(mix: Mix, budget: number): Partial<Item> {
  const bonuses: Pick<Item, 'attributes' | 'equipSpells'> = { attributes: {} };
  for (const bonus of MIXES[mix]) {
    const gift = GIFTS[bonus];
    const points = Math.max(1, Math.round((budget * SHARE_OF_TWO) / (gift?.cost ?? 1)));
    if (!gift) {
      Object.assign(bonuses.attributes, { [bonus]: points });
      continue;
    }
    const id = gift.firstId + points;
    const effects = gift.auras.map((type) => aura(type, SELF, points, gift.more));
    gifts.set(id, spell(id, `${gift.name} ${points}`, { attributes: flags(0xc0), durationMs: -1, effects }));
    bonuses.equipSpells = [id];
  }
  return bonuses;
}

function piece(id: number, name: string, pattern: Pattern, requiredLevel: number, quality: number): Item {
  const level = requiredLevel === 1 ? 5 : requiredLevel + 5;
  const sellCopper = Math.round(SELL_COPPER(level) * PRICE_SHARE[quality] * pattern.price);
  const durability = 5 * Math.round((pattern.durability * DURABILITY_SHARE(level)) / 5);
  return item(id, name, pattern.class, {
    subclass: pattern.subclass,
    inventoryType: pattern.inventoryType,
    quality,
    level,
    requiredLevel,
    sellCopper,
    buyCopper: MARKUP * sellCopper,
    ...(durability > 0 && { durability }),
    ...pattern.figures?.(level, quality),
  });
}

/** `make` gives the pieces of one pattern. `turn` goes up with the tier and with the pattern. */
function tiers(
  firstId: number,
  levels: number[],
  words: string,
  make: (nextId: () => number, name: string, pattern: Pattern, level: number, turn: number) => Item[],
): Tier[] {
  let id = FIRST_OWN_ID + firstId;
  return levels.map((level, tier) => ({
    level,
    items: PATTERNS.flatMap((pattern, i) =>
      pattern.from > level
        ? []
        : make(() => id++, `${words.split(' ')[tier]} ${pattern.noun}`, pattern, level, tier + i),
    ),
  }));
}

const SHOP_LEVELS = [1, 5, ...STAGES.slice(1).map(({ levels }) => levels[0])];
const POOR_EVERY = 3;
const MIXES_PER_TIER = 2;

export const COMMON_GEAR = tiers(
  1000,
  SHOP_LEVELS,
  'Homely Plain Stout Sound Trusty Seasoned Hardy Proven Stalwart Masterly Peerless',
  (nextId, name, pattern, level) =>
    pattern.figures ? [piece(nextId(), name, pattern, level, Quality.common)] : [],
);

export const POOR_GEAR = tiers(
  2000,
  SHOP_LEVELS,
  'Shabby Tatty Scuffed Warped Mouldy Pitted Sagging Scorched Rotten Crumbling Ruined',
  (nextId, name, pattern, level, turn) =>
    pattern.figures && turn % POOR_EVERY === 0 ? [piece(nextId(), name, pattern, level, Quality.poor)] : [],
);

/** A tier has two of each pattern's mixes, and the next tier the next two. */
const withBonuses =
  (quality: number, binds: Item['binds'], budget: (level: number) => number): Parameters<typeof tiers>[3] =>
  (nextId, name, pattern, level, turn) =>
    Array.from({ length: MIXES_PER_TIER }, (_, i) => {
      const mix = pattern.mixes[(MIXES_PER_TIER * turn + i) % pattern.mixes.length];
      const plain = piece(nextId(), `${name} of the ${mix}`, pattern, level, quality);
      return { ...plain, binds, ...bonusesOf(mix, budget(plain.level) * pattern.budget) };
    });

export const UNCOMMON_GEAR = tiers(
  3000,
  Array.from({ length: 19 }, (_, tier) => 6 + 3 * tier),
  "Drover's Reeve's Warden's Pilgrim's Yeoman's Ferrier's Herald's Squire's Bailiff's Envoy's Ranger's Provost's " +
    "Knight's Steward's Marshal's Thane's Margrave's Regent's Monarch's",
  withBonuses(Quality.uncommon, 'onEquip', budgetAt),
);

/** What each dungeon's bosses drop. A piece has the bonuses of an uncommon one of a quarter more item levels. */
export const RARE_GEAR = tiers(
  6000,
  [15, 30, 55],
  "Delver's Vaultbreaker's Deeplord's",
  withBonuses(Quality.rare, 'onPickup', (level) => budgetAt(1.25 * level)),
);

/** What a profession makes. Its bonuses are plain attributes, and its id chooses among them. */
export function handmade(id: number, name: string, noun: string, level: number, quality: number): Item {
  const pattern = PATTERNS.find((each) => each.noun === noun);
  if (!pattern) throw new Error(`there is no pattern for a ${noun}`);
  const plain = piece(id, name, pattern, Math.max(level, pattern.from), quality);
  if (quality < Quality.uncommon) return plain;
  const mixes = pattern.mixes.filter((mix) => MIXES[mix].every((bonus) => !GIFTS[bonus]));
  const mix = mixes[id % mixes.length];
  const bonuses = bonusesOf(mix, budgetAt(plain.level) * pattern.budget);
  return { ...plain, name: `${name} of the ${mix}`, binds: 'onEquip', ...bonuses };
}

export const GEAR_SPELLS = [...gifts.values()];
