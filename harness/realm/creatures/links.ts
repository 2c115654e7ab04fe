import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { CreatureLink } from '../../../src/atlas/content.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { groupBy } from '../../../src/runtime/lists.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { addThreat } from '../combat/threat.ts';
import type { Creature } from '../entities/creature.ts';
import type { Rules } from '../rules.ts';
import { respawnNow } from './respawning.ts';

type Tie = Exclude<keyof CreatureLink, 'spawn' | 'leader'>;

const linksOf = remembered((atlas: Atlas) => ({
  bySpawn: groupBy(atlas.table('creatureLinks'), ({ spawn }) => spawn),
  byLeader: groupBy(atlas.table('creatureLinks'), ({ leader }) => leader),
}));

/** Those at the far end of its links of one kind, alive or dead, in its own copy of the map. */
function across(creature: Creature, end: 'spawn' | 'leader', tie: Tie): Creature[] {
  const { world, spawn, population } = creature;
  const links = linksOf(world.atlas)[end === 'spawn' ? 'byLeader' : 'bySpawn'].get(spawn.id);
  const found: Creature[] = [];
  for (const link of links ?? []) {
    const other = link[tie] && world.atlas.find('creatureSpawns', link[end]);
    const linked = other && population.creatures.get(makeGuid('creature', other.id, other.entry));
    if (linked) found.push(linked);
  }
  return found;
}

export const followersOf = (leader: Creature): Creature[] => across(leader, 'spawn', 'follows');
export const leaderOf = (follower: Creature): Creature | undefined =>
  across(follower, 'leader', 'follows')[0];

/** Those that its links bring straight into its fights. */
export const linkedWith = (creature: Creature): Creature[] => [
  ...across(creature, 'spawn', 'helps'),
  ...across(creature, 'leader', 'calls'),
];

export const links: Rules = {
  events: {
    engaged(creature, foe) {
      if (creature.owner) return;
      for (const other of linkedWith(creature)) if (!other.inCombat) addThreat(other, foe, 0);
      if (!creature.template.rousesInstance) return;
      for (const player of creature.instance?.players ?? []) addThreat(creature, player, 0);
    },
    evaded(creature) {
      if (!creature.returning) return;
      for (const other of across(creature, 'spawn', 'revives')) if (!other.alive) respawnNow(other);
    },
  },
};
