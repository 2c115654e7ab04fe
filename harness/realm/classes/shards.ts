import { greyLevel } from '../../../src/atlas/levels.ts';
import { Aura } from '../../../src/atlas/spells.ts';
import { refuseItem, store, storeError } from '../characters/inventory.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';

const isWorthy = (victim: Unit, player: Player): boolean =>
  victim.level > greyLevel(player.level) &&
  (!(victim instanceof Creature) || (victim.favours(player) && victim.template.experienceRate > 0));

/** A soul shard, from a victim that dies under Drain Soul or Shadowburn. The two together give only one. */
export const shards: Rules = {
  events: {
    died(victim) {
      const claims = new Map(
        victim.partsOf(Aura.itemOnDeath).map(({ aura, effect }) => [aura.caster, effect.item]),
      );
      for (const [caster, entry] of claims) {
        const item = victim.world.atlas.find('items', entry);
        if (!item || !(caster instanceof Player) || !isWorthy(victim, caster)) continue;
        const error = storeError(caster, item, 1);
        if (error) refuseItem(caster, error);
        else store(caster, item, 1, 'created');
      }
    },
  },
};
