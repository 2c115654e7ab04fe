import { LiquidKind } from '../../../src/atlas/geometry.ts';
import { EnvironmentalDamage, MirrorTimer } from '../../../src/protocol/constants/combat.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import { integerBetween } from '../../../src/runtime/random.ts';
import { goToGraveyard, release } from '../characters/death.ts';
import { harm } from '../combat/damage.ts';
import { fallDamage } from '../combat/formulas.ts';
import { absorb, isImmuneToSchool } from '../combat/mitigation.ts';
import type { Player } from '../entities/player.ts';
import type { Hazard } from '../instances/run-log.ts';
import { PULSE_MS, type Rules } from '../rules.ts';
import { BREATH_MS, type Mover } from './mover.ts';

const AIRBORNE = MovementFlag.jumping | MovementFlag.fallingFar;
/** How far the surface must be above the feet to cover the head. */
const HEAD_YARDS = 2;
/** Below this a character has fallen out of the world. */
const VOID_Z = -500;
const REFILL_RATE = 10;
const DROWNING_PERIOD_MS = 2000;
const DROWNING_SHARE = 0.2;
const LAVA = { firstMs: 1000, periodMs: 2000, damage: [605, 610], school: 2 } as const;
/** The servers count one as in lava from this far above its surface, down to this far under the ground. */
const OVER_LAVA_YARDS = 1;
const UNDER_GROUND_YARDS = 2;

function suffer(player: Player, cause: Hazard, damage: number, absorbed = 0): void {
  if (damage + absorbed === 0) return;
  player.lastHazard = { kind: cause, atMs: player.world.nowMs };
  player.record({ kind: `${cause}Damage`, damage });
  const log = { victim: player.guid, type: EnvironmentalDamage[cause], damage, absorbed, resisted: 0 };
  player.broadcast('SMSG_ENVIRONMENTAL_DAMAGE_LOG', log);
  harm(player, damage);
}

function isSubmerged(player: Player, mover: Mover): boolean {
  if (!player.alive || !(mover.report.flags & MovementFlag.swimming)) return false;
  const liquid = player.world.physics.liquidAt(player.map, player.x, player.y);
  return liquid !== undefined && liquid.level > player.z + HEAD_YARDS;
}

function breathe(player: Player, mover: Mover): void {
  const submerged = isSubmerged(player, mover);
  const rate = submerged ? -1 : REFILL_RATE;
  if (submerged !== mover.submerged) {
    mover.submerged = submerged;
    mover.breathMs = Math.max(0, Math.min(mover.breathMs, BREATH_MS - (submerged ? 0 : 1)));
    player.send('SMSG_START_MIRROR_TIMER', {
      timer: MirrorTimer.breath,
      remainingMs: mover.breathMs,
      durationMs: BREATH_MS,
      rate,
      paused: false,
      spell: 0,
    });
  } else if (submerged || mover.breathMs < BREATH_MS) {
    mover.breathMs = Math.min(BREATH_MS, mover.breathMs + rate * PULSE_MS);
    if (mover.breathMs === BREATH_MS) player.send('SMSG_STOP_MIRROR_TIMER', { timer: MirrorTimer.breath });
    if (mover.breathMs > 0 || mover.breathMs % DROWNING_PERIOD_MS !== 0) return;
    const extra = integerBetween(player.world.random, 0, player.level - 1);
    suffer(player, 'drowning', Math.floor(player.maxHealth * DROWNING_SHARE) + extra);
  }
}

function isInLava({ world, map, x, y, z, alive, flight }: Player, mover: Mover): boolean {
  if (!alive || flight || mover.report === mover.clearOfLava) return false;
  const liquid = world.physics.liquidAt(map, x, y);
  if (!liquid || !(liquid.kind & LiquidKind.magma)) {
    mover.clearOfLava = mover.report;
    return false;
  }
  if (z >= liquid.level + OVER_LAVA_YARDS) return false;
  return !(z < world.solids.terrainHeight(map, x, y) - UNDER_GROUND_YARDS);
}

function burn(player: Player, mover: Mover): void {
  mover.lavaMs = isInLava(player, mover) ? mover.lavaMs + PULSE_MS : 0;
  if (mover.lavaMs % LAVA.periodMs !== LAVA.firstMs || isImmuneToSchool(player, LAVA.school)) return;
  const damage = integerBetween(player.world.random, ...LAVA.damage);
  const absorbed = absorb(player, player, damage, LAVA.school);
  suffer(player, 'lava', damage - absorbed, absorbed);
}

/** CMaNGOS kills and releases; vMaNGOS takes half the health. Both then go to the graveyard. */
function fallIntoVoid(player: Player): void {
  if (player.alive) suffer(player, 'fall', player.maxHealth);
  if (player.isGhost) goToGraveyard(player);
  else release(player);
}

export const hazards: Rules = {
  events: {
    moved(player, name) {
      const { mover, z } = player;
      if (!mover) return;
      if (z < VOID_Z) {
        fallIntoVoid(player);
        return;
      }
      const { featherFall, hover } = mover.states;
      if (name === 'MSG_MOVE_FALL_LAND' && player.alive && !featherFall && !hover) {
        suffer(player, 'fall', fallDamage(mover.fallFromZ - z, player.maxHealth));
      }
      mover.fallFromZ = mover.report.flags & AIRBORNE ? Math.max(mover.fallFromZ, z) : z;
    },
    pulse(player) {
      if (!player.mover) return;
      breathe(player, player.mover);
      burn(player, player.mover);
    },
  },
};
