import { Aura, Effect, Form } from '../../../../src/atlas/spells.ts';
import { PowerType } from '../../../../src/protocol/constants/objects.ts';
import type { Unit } from '../../entities/unit.ts';
import type { Rules } from '../../rules.ts';
import { type AuraPart, removeAuras } from '../../spells/auras.ts';
import { trigger } from '../../spells/launching.ts';
import { dealSpellDamage, healWith } from '../../spells/spell-damage.ts';
import { Family, fitsFamily } from '../../spells/traits.ts';
import { comboBonus } from '../scripting.ts';

const RIP = 1079;
const FEROCIOUS_BITE = 22568;
const SWIFTMEND = 18562;
const REJUVENATION_OR_REGROWTH = 0x50;
const FRENZIED_REGENERATION = { aura: 22842, heal: 22845, maxRage: 100 };
const ENRAGE = { cast: 5229, aura: 25503, armorPercent: -27, direArmorPercent: -16 };

/** Of the heals over time that Swiftmend can use, the one that is nearest its end. */
const mendableOn = (unit: Unit): AuraPart | undefined =>
  unit
    .partsOf(Aura.periodicHeal)
    .filter(({ aura }) => fitsFamily(aura.spell, Family.druid, REJUVENATION_OR_REGROWTH))
    .sort((a, b) => a.aura.endsAtMs - b.aura.endsAtMs)[0];

export const druid: Rules = {
  spells: {
    scripts: {
      [RIP]: { points: (impact, points) => points + comboBonus(impact, 0.01, 4) },
      [FEROCIOUS_BITE]: {
        effects: {
          // `chainFactor` holds the damage for each point of energy that is left.
          [Effect.schoolDamage](impact, points, effect) {
            const fromEnergy = impact.caster.power(PowerType.energy) * (effect.chainFactor ?? 1);
            impact.caster.setPower(PowerType.energy, 0);
            dealSpellDamage(impact, points + fromEnergy + comboBonus(impact, 0.03), effect);
          },
        },
      },
      [SWIFTMEND]: {
        check: ({ target }) => (target && mendableOn(target) ? undefined : 'targetAuraState'),
        effects: {
          [Effect.heal](impact, points, effect) {
            const part = mendableOn(impact.target);
            if (!part) return;
            const ticks = Math.floor(part.aura.spell.durationMs / part.effect.periodMs);
            removeAuras(impact.target, (aura) => aura === part.aura, 'spent');
            healWith(impact, points + ticks * part.points, effect);
          },
        },
      },
      [FRENZIED_REGENERATION.aura]: {
        tick({ bearer }, { points: healthPerRage }) {
          const rage = Math.min(FRENZIED_REGENERATION.maxRage, bearer.power(PowerType.rage));
          bearer.addPower(PowerType.rage, -rage);
          trigger(bearer, FRENZIED_REGENERATION.heal, bearer, { points: [(rage * healthPerRage) / 10] });
        },
      },
      [ENRAGE.cast]: {
        effects: {
          [Effect.dummy]({ caster }) {
            const percent = caster.form === Form.direBear ? ENRAGE.direArmorPercent : ENRAGE.armorPercent;
            trigger(caster, ENRAGE.aura, caster, { points: [percent] });
          },
        },
      },
    },
  },
};
