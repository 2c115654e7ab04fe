import { Aura, costOf, Effect } from '../../../../src/atlas/spells.ts';
import { PowerType } from '../../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../../src/protocol/update-fields.ts';
import type { Blow } from '../../combat/blows.ts';
import type { Rules } from '../../rules.ts';
import { hurt } from '../../spells/aura-ticks.ts';
import { removeAuras } from '../../spells/auras.ts';
import { trigger } from '../../spells/launching.ts';
import { Family } from '../../spells/traits.ts';
import { forEachOf, resetCooldowns, School, scriptRank } from '../scripting.ts';

const COLD_SNAP = 12472;
const IGNITE = { ranks: [11119, 11120, 12846, 12847, 12848], burn: 12654, tickSharePerRank: 0.04 };
const COMBUSTION = { aura: 11129, stack: 28682 };
const MASTER_OF_ELEMENTS = { ranks: [29074, 29075, 29076], refund: 29077 };
const MAGIC_ABSORPTION = { ranks: [29441, 29444, 29445, 29446, 29447], refund: 29442 };
const BLIZZARD = { aura: 10, talentScripts: [836, 988, 989], chills: [12484, 12485, 12486] };

const isFireCrit = ({ spell, outcome }: Blow): boolean =>
  outcome === 'critical' && spell?.school === School.fire;

export const mage: Rules = {
  events: {
    // Each fire spell that hits makes a critical one likelier, until Combustion's charges are spent.
    struck({ attacker, spell, amount, periodic }) {
      if (spell?.school !== School.fire || periodic || amount === 0) return;
      if (attacker.auras.some((aura) => aura.spell.id === COMBUSTION.aura)) {
        trigger(attacker, COMBUSTION.stack, attacker);
      }
    },
  },
  spells: {
    scripts: {
      [COLD_SNAP]: {
        effects: {
          [Effect.dummy]: ({ caster }) =>
            resetCooldowns(caster, ({ family, school }) => family === Family.mage && school === School.frost),
        },
      },
      ...forEachOf(IGNITE.ranks, {
        mayProc: (_, blow) => isFireCrit(blow),
        proc({ bearer, spell }, _, { victim, amount }) {
          const share = IGNITE.tickSharePerRank * (IGNITE.ranks.indexOf(spell.id) + 1);
          trigger(bearer, IGNITE.burn, victim, { points: [Math.floor(amount * share)] });
        },
      }),
      [COMBUSTION.aura]: {
        mayProc: (_, blow) => isFireCrit(blow),
        removed: ({ bearer }) => removeAuras(bearer, ({ spell }) => spell.id === COMBUSTION.stack),
      },
      ...forEachOf(MASTER_OF_ELEMENTS.ranks, {
        mayProc: (_, blow) =>
          isFireCrit(blow) || (blow.outcome === 'critical' && blow.spell?.school === School.frost),
        proc({ bearer }, { points: percent }, { spell }) {
          const mana = spell
            ? Math.floor((costOf(spell, bearer.get(UnitField.baseMana)) * percent) / 100)
            : 0;
          if (mana > 0) trigger(bearer, MASTER_OF_ELEMENTS.refund, bearer, { points: [mana] });
        },
      }),
      ...forEachOf(MAGIC_ABSORPTION.ranks, {
        proc({ bearer }, { points: percent, effect }) {
          if (effect.aura !== Aura.dummy) return;
          const mana = Math.floor((bearer.maxPower(PowerType.mana) * percent) / 100);
          trigger(bearer, MAGIC_ABSORPTION.refund, bearer, { points: [mana] });
        },
      }),
      [BLIZZARD.aura]: {
        tick(aura, part) {
          const { caster, bearer } = aura;
          hurt(aura, part);
          const rank = scriptRank(caster, BLIZZARD.talentScripts);
          if (rank > 0) trigger(caster, BLIZZARD.chills[rank - 1], bearer);
        },
      },
    },
  },
};
