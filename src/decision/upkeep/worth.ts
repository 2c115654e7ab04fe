import type { Stat } from '../../../profiles/profile.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { type Item, ItemClass } from '../../atlas/content.ts';
import { isPole, wornSlotsOf } from '../../atlas/item-rules.ts';
import { Aura, type SpellEffect } from '../../atlas/spells.ts';
import { EquipmentSlot } from '../../protocol/constants/items.ts';
import { PowerType } from '../../protocol/constants/objects.ts';
import { remembered } from '../../runtime/remembered.ts';
import type { Owner } from './owner.ts';

const ATTRIBUTES = ['strength', 'agility', 'stamina', 'intellect', 'spirit'] as const;
const PHYSICAL = 1;
const ALL_MAGIC = 0x7e;
const HEALTH_PER_STAMINA = 10;
const MANA_PER_INTELLECT = 15;
/** A profile does not say which school it casts. */
const ONE_SCHOOL_SHARE = 0.3;
/** Abilities strike for a whole swing's damage, so each second of a main hand's swing adds this share. */
const SLOWNESS_BONUS = 0.06;
const USUAL_SWING_SECONDS = 2.4;
const OFF_HAND_SHARE = 0.5;
/** Between things that no weight tells apart, anything beats nothing, and the higher level wins. */
const WORTH_PER_ITEM_LEVEL = 0.002;

type Stats = Partial<Record<Stat, number>>;

const STAT_OF_AURA: Partial<Record<number, Stat>> = {
  [Aura.attackPower]: 'attackPower',
  [Aura.critical]: 'critical',
  [Aura.spellCritical]: 'spellCritical',
  [Aura.schoolCritical]: 'spellCritical',
  [Aura.hit]: 'hit',
  [Aura.healingDone]: 'healing',
};

function statsOfEffect({ aura, misc, points: [points] }: SpellEffect): Stats {
  if (aura === Aura.damageDone && misc & ALL_MAGIC)
    return { spellDamage: points * ((misc & ALL_MAGIC) === ALL_MAGIC ? 1 : ONE_SCHOOL_SHARE) };
  if (aura === Aura.powerRegeneration && misc === PowerType.mana) return { manaPer5: points };
  if (aura === Aura.resistance && misc & PHYSICAL) return { armor: points };
  if (aura === Aura.attribute)
    return Object.fromEntries(
      ATTRIBUTES.filter((_, i) => misc < 0 || misc === i).map((name) => [name, points]),
    );
  const stat = STAT_OF_AURA[aura];
  return stat ? { [stat]: points } : {};
}

/** All that an item gives but its damage. */
const statsIn = remembered((atlas: Atlas) =>
  remembered((item: Item): [Stat, number][] =>
    [
      item.attributes,
      { armor: item.armor, stamina: (item.health ?? 0) / HEALTH_PER_STAMINA },
      { intellect: (item.mana ?? 0) / MANA_PER_INTELLECT },
      ...(item.equipSpells ?? []).flatMap((id) => atlas.find('spells', id)?.effects.map(statsOfEffect) ?? []),
    ]
      .flatMap((stats) => Object.entries(stats) as [Stat, number][])
      .filter(([, amount]) => amount !== 0),
  ),
);

function damageWorth({ profile: { weights }, autoFires }: Owner, item: Item, slot: number): number {
  if (item.class !== ItemClass.weapon || item.swingMs === 0) return 0;
  const seconds = item.swingMs / 1000;
  let doubled = item.damage[0] + item.damage[1];
  for (const { damage } of item.extraDamage ?? []) doubled += damage[0] + damage[1];
  const perSecond = doubled / 2 / seconds;
  if (slot === EquipmentSlot.ranged)
    return autoFires === 0 || autoFires & (1 << item.subclass) ? perSecond * (weights.rangedDps ?? 0) : 0;
  const share =
    slot === EquipmentSlot.offHand ? OFF_HAND_SHARE : 1 + SLOWNESS_BONUS * (seconds - USUAL_SWING_SECONDS);
  return perSecond * share * (weights.meleeDps ?? 0);
}

/** What a piece of gear is worth to a character, by its profile's weights: the one measure for all that it does with gear. */
export function worthOf(owner: Owner, item: Item, slot = wornSlotsOf(item, false)[0]): number {
  if (isPole(item)) return 0;
  const { atlas, profile } = owner;
  let worth = damageWorth(owner, item, slot) + (item.level + 1) * WORTH_PER_ITEM_LEVEL;
  for (const [stat, amount] of statsIn(atlas)(item)) worth += amount * (profile.weights[stat] ?? 0);
  return worth;
}
