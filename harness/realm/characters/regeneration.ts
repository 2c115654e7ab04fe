import { Aura } from '../../../src/atlas/spells.ts';
import { PowerType, StandState } from '../../../src/protocol/constants/objects.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { attributeOf } from './attributes.ts';
import { fromSpirit } from './class-rates.ts';

const TICK_MS = 2000;
/** Spirit brings back no mana for this long after some was spent. Drink still does. */
const MANA_PAUSE_MS = 5000;
/** Food, drink and the like state what they give in this time. */
const STATED_PERIOD_MS = 5000;
const SEATED_FACTOR = 1.5;
/** CMaNGOS's figure; vMaNGOS takes 20. */
const RAGE_LOST_PER_TICK = 25;
const ENERGY_PER_TICK = 20;
const CHOSEN_STATES: number[] = [StandState.stand, StandState.sit, StandState.sleep, StandState.kneel];

const isMana = (type: number): boolean => type === PowerType.mana;
const isEnergy = (type: number): boolean => type === PowerType.energy;

/** As on vMaNGOS. CMaNGOS gives twice as much for spirit. */
function healthPerTick(player: Player): number {
  const always = (player.auraTotal(Aura.healthInCombat) * TICK_MS) / STATED_PERIOD_MS;
  if (player.inCombat) return always;
  let points = fromSpirit(player.rates.health, attributeOf(player, 'spirit'));
  points *= player.auraFactor(Aura.healthRegenPercent) * (player.isStanding ? 1 : SEATED_FACTOR);
  for (const food of player.partsOf(Aura.healthRegeneration))
    points += (food.points * TICK_MS) / (food.effect.periodMs || STATED_PERIOD_MS);
  return always + points;
}

function manaPerTick(player: Player): number {
  const isPaused = player.world.nowMs - player.spentManaAtMs < MANA_PAUSE_MS;
  const share = isPaused ? Math.min(1, player.auraTotal(Aura.manaWhileCasting) / 100) : 1;
  const natural =
    fromSpirit(player.rates.mana, attributeOf(player, 'spirit')) *
    player.auraFactor(Aura.powerRegenerationPercent, isMana);
  return share * natural + (player.auraTotal(Aura.powerRegeneration, isMana) * TICK_MS) / STATED_PERIOD_MS;
}

const lacks = (player: Player, type: number): boolean => player.power(type) < player.maxPower(type);

function regenerate(player: Player): void {
  if (player.health < player.maxHealth) {
    const points = Math.max(0, healthPerTick(player)) + player.healthCarried;
    player.health += Math.floor(points);
    player.healthCarried = points % 1;
  }
  if (!player.inCombat && !player.hasAura(Aura.interruptRegen))
    player.addPower(PowerType.rage, -RAGE_LOST_PER_TICK);
  if (lacks(player, PowerType.mana)) player.addPower(PowerType.mana, Math.floor(manaPerTick(player)));
  if (lacks(player, PowerType.energy)) {
    const factor = player.auraFactor(Aura.powerRegenerationPercent, isEnergy);
    player.addPower(PowerType.energy, Math.floor(ENERGY_PER_TICK * factor));
  }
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
      player.regenerateAtMs = nowMs + TICK_MS;
      if (player.alive) regenerate(player);
    },
  },
};
