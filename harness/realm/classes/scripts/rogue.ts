import { Aura, Effect } from '../../../../src/atlas/spells.ts';
import { attackPowerOf } from '../../combat/weapons.ts';
import type { Rules } from '../../rules.ts';
import { Family } from '../../spells/traits.ts';
import { cleaveWith } from '../cleaving.ts';
import { comboBonus, resetCooldowns } from '../scripting.ts';

const EVISCERATE = 2098;
const RUPTURE = 1943;
const GARROTE = 703;
const PREPARATION = 14185;
const BLADE_FLURRY = { aura: 13877, blow: 22482 };

export const rogue: Rules = {
  spells: {
    scripts: {
      [EVISCERATE]: {
        points: (impact, points, { kind }) =>
          points + (kind === Effect.schoolDamage ? comboBonus(impact, 0.03) : 0),
      },
      [RUPTURE]: {
        points: (impact, points, { aura }) =>
          points + (aura === Aura.periodicDamage ? comboBonus(impact, 0.01, 3) : 0),
      },
      [GARROTE]: {
        points: ({ caster }, points, { aura }) =>
          points + (aura === Aura.periodicDamage ? Math.floor(0.03 * attackPowerOf(caster)) : 0),
      },
      [PREPARATION]: {
        effects: {
          [Effect.dummy]: ({ caster }) =>
            resetCooldowns(caster, ({ family, id }) => family === Family.rogue && id !== PREPARATION),
        },
      },
      [BLADE_FLURRY.aura]: cleaveWith(BLADE_FLURRY.blow),
    },
  },
};
