import { SpellMiss } from '../../../src/protocol/constants/spells.ts';
import type { Rules } from '../rules.ts';
import { bestow } from '../spells/effects.ts';

/** By mechanic: the spell that makes its target immune to the next bandage, shield or invulnerability. */
const AFTERMATHS: Partial<Record<number, number>> = { 16: 11196, 19: 6788, 25: 25771 };

export const aftermaths: Rules = {
  events: {
    spellLanded({ target, spell }, miss) {
      const aftermath = AFTERMATHS[spell.mechanic];
      if (aftermath && aftermath !== spell.id && miss === SpellMiss.none) bestow(target, aftermath);
    },
  },
};
