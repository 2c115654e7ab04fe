import { AuraState } from '../../../src/atlas/spells.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';

/** How long an answer to an enemy's blow stays open. */
const OPENING_MS = 5000;

export const hasAuraState = (unit: Unit, state: number): boolean =>
  (unit.get(UnitField.auraState) & (1 << (state - 1))) !== 0;

export function setAuraState(unit: Unit, state: number, on: boolean): void {
  unit.setFlag(UnitField.auraState, 1 << (state - 1), on);
}

function open(player: Player, state: number): void {
  player.openings.get(state)?.cancel();
  setAuraState(player, state, true);
  player.openings.set(
    state,
    player.world.clock.after(OPENING_MS, () => setAuraState(player, state, false)),
  );
}

export const auraStates: Rules = {
  events: {
    // A rogue answers only a parry; a hunter answers a parry and a dodge with different attacks.
    struck({ victim, outcome }) {
      if (!(victim instanceof Player)) return;
      const { className } = victim;
      if (outcome === 'parry') open(victim, className === 'hunter' ? AuraState.parried : AuraState.defended);
      else if (outcome === 'block' || (outcome === 'dodge' && className !== 'rogue'))
        open(victim, AuraState.defended);
    },
  },
};
