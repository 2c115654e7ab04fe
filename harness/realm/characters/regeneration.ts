import { Aura } from '../../../src/atlas/spells.ts';
import { PowerType, StandState } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { ATTRIBUTES } from './stats.ts';

const TICK_SECONDS = 2;
/** Spirit brings back no mana for this long after some was spent. Drink still does. */
const MANA_PAUSE_MS = 5000;
const DRINK_PERIOD_SECONDS = 5;
const SEATED_FACTOR = 1.5;
const RAGE_LOST_PER_TICK = 25;
const ENERGY_PER_TICK = 20;
const SPIRIT_FIELD = UnitField.stats + ATTRIBUTES.indexOf('spirit');
const CHOSEN_STATES: number[] = [StandState.stand, StandState.sit, StandState.sleep, StandState.kneel];

const isMana = (type: number): boolean => type === PowerType.mana;

function regenerate(player: Player): void {
  const { rates, world } = player;
  const spirit = player.get(SPIRIT_FIELD);
  if (!player.inCombat) {
    const perSecond = rates.healthPerSecond(spirit) * (player.isStanding ? 1 : SEATED_FACTOR);
    player.health += Math.floor(perSecond * TICK_SECONDS);
    player.addPower(PowerType.rage, -RAGE_LOST_PER_TICK);
  }
  const fromDrink = (player.auraTotal(Aura.powerRegeneration, isMana) * TICK_SECONDS) / DRINK_PERIOD_SECONDS;
  const fromSpirit = world.nowMs - player.spentManaAtMs >= MANA_PAUSE_MS ? rates.manaPerTick(spirit) : 0;
  player.addPower(PowerType.mana, Math.floor(fromDrink + fromSpirit));
  player.addPower(PowerType.energy, ENERGY_PER_TICK);
}

export const regeneration: Rules = {
  requests: {
    CMSG_STANDSTATECHANGE(player, { state }) {
      if (player.alive && CHOSEN_STATES.includes(state)) player.setStandState(state);
    },
  },
  events: {
    moved(player) {
      if (player.isMoving) player.setStandState(StandState.stand);
    },
    pulse(player) {
      const { nowMs } = player.world;
      if (nowMs < player.regenerateAtMs) return;
      player.regenerateAtMs = nowMs + 1000 * TICK_SECONDS;
      if (player.alive) regenerate(player);
    },
  },
};
