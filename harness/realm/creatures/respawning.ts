import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { between } from '../../../src/runtime/random.ts';
import { leaveCombat } from '../combat/threat.ts';
import { Creature } from '../entities/creature.ts';
import { closeLoot, lootersOf } from '../loot/looting.ts';
import type { Rules } from '../rules.ts';
import { conceal, reveal } from '../sight/visibility.ts';
import { removeAuras } from '../spells/auras.ts';
import { halt, thinkIn } from './steering.ts';

const CORPSE_MS = 300_000;
/** A corpse is gone before its creature is due back. */
const CORPSE_SHARE = 0.9;
const RESPAWN_CALM_MS = 5000;

function respawn(creature: Creature): void {
  creature.renew();
  creature.calmUntilMs = creature.world.nowMs + RESPAWN_CALM_MS;
  if (creature.round) creature.round.next = 0;
  reveal(creature);
}

function decay(creature: Creature): void {
  for (const looter of lootersOf(creature)) closeLoot(looter);
  creature.loot = undefined;
  conceal(creature);
}

/** Brings a dead one back before its time. */
export function respawnNow(creature: Creature): void {
  decay(creature);
  thinkIn(creature, 0, respawn);
}

const respawnMsOf = ({ world, spawn }: Creature): number =>
  1000 * between(world.random, ...spawn.respawnSeconds);

function comeToRest(creature: Creature): void {
  halt(creature);
  creature.fight = creature.panic = undefined;
  creature.returning = false;
  creature.setFlag(UnitField.flags, UnitFlag.fleeing, false);
}

/** Takes a creature out of its fight and out of the world, with no death. */
export function withdraw(creature: Creature): void {
  comeToRest(creature);
  creature.world.events.emit('evaded', creature);
  leaveCombat(creature);
  creature.alive = false;
  removeAuras(creature, () => true);
  creature.timer?.cancel();
  conceal(creature);
}

/** Leaves its spawn empty for a time, with no corpse. */
export function layToRest(creature: Creature, forMs: number): void {
  withdraw(creature);
  creature.backAtMs = creature.world.nowMs + forMs;
  thinkIn(creature, forMs, respawn);
}

/** Its spawn is filled again as after a death. */
export const despawn = (creature: Creature): void => layToRest(creature, respawnMsOf(creature));

export const respawning: Rules = {
  events: {
    died(creature) {
      if (!(creature instanceof Creature) || creature.owner) return;
      comeToRest(creature);
      const respawnMs = respawnMsOf(creature);
      creature.backAtMs = creature.world.nowMs + respawnMs;
      const corpseMs = Math.min(CORPSE_MS, CORPSE_SHARE * respawnMs);
      thinkIn(creature, corpseMs, () => {
        decay(creature);
        if (creature.respawns) thinkIn(creature, respawnMs - corpseMs, respawn);
        else creature.world.creatures.delete(creature.guid);
      });
    },
  },
};
