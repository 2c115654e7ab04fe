import type { FaultyNetwork } from '../faults/faulty-network.ts';
import type { Checker } from './checker.ts';

/** However often bots are replaced, each has one body and at most one link, and the loader counts them right. */
export const nothingLeftBehind =
  (network: Pick<FaultyNetwork, 'openLinks'>): Checker =>
  ({ fleet, isBotsysUp }) => {
    const bots = isBotsysUp ? [...fleet.bots.values()] : [];
    const linked = bots.filter(({ client }) => client.link).length;
    const counts = [
      { what: 'bodies', count: fleet.surroundings.physics.bodyCount, most: bots.length },
      { what: 'open links', count: network.openLinks, most: linked },
      { what: 'linked bots unknown to the loader', count: linked - fleet.loader.connected, most: 0 },
    ];
    return counts.flatMap(({ what, count, most }) =>
      count > most ? { bot: '', rule: 'left_behind', detail: `${count} ${what}, not ${most}` } : [],
    );
  };
