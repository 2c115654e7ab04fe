import { AuraInterrupt, hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { SpellMiss } from '../../../src/protocol/constants/spells.ts';
import { mayAttack } from '../combat/sides.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { removeAuras } from '../spells/auras.ts';
import type { Intent } from '../spells/cast.ts';

/** The rest of `auraInterruptFlags`: what a unit does or suffers that ends an aura such as stealth. */
const CAUSES = {
  hostileSpell: 0x1,
  casting: 0x4,
  turning: AuraInterrupt.turning,
  talking: 0x400,
  looting: 0x800,
  swinging: 0x1000,
  usingItem: 0x2000,
  shifting: 0x8000,
};
const STEALTH_DISPEL = 5;
const NOT_AN_ACTION = [2, 0x10000000] as const;
const NO_THREAT = [1, 0x400] as const;

export function breakAurasOn(unit: Unit, cause: keyof typeof CAUSES): void {
  const flag = CAUSES[cause];
  removeAuras(unit, ({ spell }) => (spell.auraInterruptFlags & flag) !== 0, 'broken');
}

function breakByCasting({ caster, spell, item }: Intent): void {
  const flags = (item ? CAUSES.usingItem : 0) | (hasAttribute(spell, NOT_AN_ACTION) ? 0 : CAUSES.casting);
  const keepsStealth = hasAttribute(spell, SpellAttribute.keepsStealth);
  removeAuras(
    caster,
    ({ spell: other }) =>
      (other.auraInterruptFlags & flags) !== 0 &&
      other !== spell &&
      !(keepsStealth && other.dispel === STEALTH_DISPEL),
    'broken',
  );
}

export const breaking: Rules = {
  events: {
    castBegan: breakByCasting,
    struck({ attacker, spell }) {
      if (!spell) breakAurasOn(attacker, 'swinging');
    },
    spellLanded({ caster, target, spell }, miss) {
      if (!target.isPlayer || miss !== SpellMiss.none || !mayAttack(caster, target)) return;
      if (!hasAttribute(spell, NO_THREAT) && !hasAttribute(spell, NOT_AN_ACTION)) {
        breakAurasOn(target, 'hostileSpell');
      }
    },
    moved(player, name) {
      if (name === 'MSG_MOVE_SET_FACING') breakAurasOn(player, 'turning');
    },
  },
};
