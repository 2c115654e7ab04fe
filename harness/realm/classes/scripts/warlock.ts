import type { Item } from '../../../../src/atlas/content.ts';
import { Effect, type Spell } from '../../../../src/atlas/spells.ts';
import { chance } from '../../../../src/runtime/random.ts';
import { countOf, roomFor, store } from '../../characters/inventory.ts';
import { Player } from '../../entities/player.ts';
import type { Unit } from '../../entities/unit.ts';
import type { Rules } from '../../rules.ts';
import { hurt } from '../../spells/aura-ticks.ts';
import { type AppliedAura, removeAuras } from '../../spells/auras.ts';
import { trigger } from '../../spells/launching.ts';
import { pointsOf } from '../../spells/points.ts';
import { dealSpellDamage } from '../../spells/spell-damage.ts';
import { Family, fitsFamily } from '../../spells/traits.ts';
import { forEachOf, talentPoints } from '../scripting.ts';

const LIFE_TAP = { cast: 1454, mana: 31818, talent: [18182, 18183] };
const CONFLAGRATE = 17962;
const CURSE_OF_AGONY = 980;
const NIGHTFALL = { ranks: [18094, 18095], trance: 17941 };
const PYROCLASM = { ranks: [18096, 18073], stun: 18093, chancePerRank: 0.13 };
const Bits = { immolate: 0x4, rainOfFire: 0x20, hellfire: 0x40 };
/** What each spell makes without the talent that improves it, and with each of its ranks. */
const HEALTHSTONES: Record<number, number[]> = {
  6201: [5512, 19004, 19005],
  6202: [5511, 19006, 19007],
  5699: [5509, 19008, 19009],
  11729: [5510, 19010, 19011],
  11730: [9421, 19012, 19013],
};
const IMPROVED_HEALTHSTONE = [18692, 18693];

const immolationBy =
  (warlock: Unit) =>
  ({ spell, caster }: AppliedAura): boolean =>
    caster === warlock && fitsFamily(spell, Family.warlock, Bits.immolate);

function healthstoneOf(player: Player, { id }: Spell): Item | undefined {
  const rank = 1 + IMPROVED_HEALTHSTONE.findLastIndex((talent) => player.spells.has(talent));
  const { atlas } = player.world;
  return atlas.find('items', HEALTHSTONES[id][rank]) ?? atlas.find('items', HEALTHSTONES[id][0]);
}

/** A channel's chance is shared out among its ticks. */
function ticksOf(spell: Spell): number {
  if (fitsFamily(spell, Family.warlock, Bits.hellfire)) return 15;
  return fitsFamily(spell, Family.warlock, Bits.rainOfFire) ? 4 : 1;
}

export const warlock: Rules = {
  spells: {
    scripts: {
      [LIFE_TAP.cast]: {
        check: ({ caster, spell }) =>
          pointsOf(caster, spell, spell.effects[0]) >= caster.health ? 'fizzled' : undefined,
        effects: {
          [Effect.dummy]({ caster }, health) {
            caster.health = Math.max(1, caster.health - health);
            const mana = Math.floor(health * (1 + talentPoints(caster, LIFE_TAP.talent) / 100));
            trigger(caster, LIFE_TAP.mana, caster, { points: [mana] });
          },
        },
      },
      [CONFLAGRATE]: {
        check: ({ caster, target }) =>
          target?.auras.some(immolationBy(caster)) ? undefined : 'targetAuraState',
        effects: {
          [Effect.schoolDamage](impact, points, effect) {
            removeAuras(impact.target, immolationBy(impact.caster), 'spent');
            dealSpellDamage(impact, points, effect);
          },
        },
      },
      // Four ticks at half, four in full, and the rest at one and a half.
      [CURSE_OF_AGONY]: {
        tick(aura, { effect, points }) {
          const tick = Math.round((aura.bearer.world.nowMs - aura.appliedAtMs) / effect.periodMs);
          const half = Math.floor(points / 2);
          hurt(aura, { effect, points: tick <= 4 ? half : tick <= 8 ? points : 2 * points - half });
        },
      },
      ...forEachOf(NIGHTFALL.ranks, { proc: ({ bearer }) => trigger(bearer, NIGHTFALL.trance, bearer) }),
      ...forEachOf(PYROCLASM.ranks, {
        proc({ bearer, spell: talent }, _, { victim, spell }) {
          const odds = PYROCLASM.chancePerRank * (PYROCLASM.ranks.indexOf(talent.id) + 1);
          if (spell && chance(bearer.world.random, odds / ticksOf(spell)))
            trigger(bearer, PYROCLASM.stun, victim);
        },
      }),
      ...forEachOf(Object.keys(HEALTHSTONES), {
        check({ caster, spell }) {
          const stone = caster instanceof Player && healthstoneOf(caster, spell);
          return stone && (countOf(caster, stone.id) > 0 || roomFor(caster, stone) === 0)
            ? 'tooManyOfItem'
            : undefined;
        },
        effects: {
          [Effect.script]({ caster, spell }) {
            const stone = caster instanceof Player && healthstoneOf(caster, spell);
            if (stone) store(caster, stone, 1, 'created');
          },
        },
      }),
    },
  },
};
