import { between } from '../../../src/runtime/random.ts';
import { Creature } from '../entities/creature.ts';
import { closeLoot } from '../loot/looting.ts';
import type { Rules } from '../rules.ts';
import { conceal, reveal } from '../sight/visibility.ts';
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

export const respawning: Rules = {
  events: {
    died(creature) {
      if (!(creature instanceof Creature)) return;
      halt(creature);
      creature.fight = undefined;
      creature.returning = false;
      const respawnMs = 1000 * between(creature.world.random, ...creature.spawn.respawnSeconds);
      const corpseMs = Math.min(CORPSE_MS, CORPSE_SHARE * respawnMs);
      thinkIn(creature, corpseMs, () => {
        for (const watcher of creature.watchers) if (watcher.looting === creature) closeLoot(watcher);
        creature.loot = undefined;
        conceal(creature);
        thinkIn(creature, respawnMs - corpseMs, respawn);
      });
    },
  },
};
