import { flatDistance, interpolate, type Point, pointOf } from '../../atlas/space.ts';
import type { Lane } from '../../client/lane.ts';
import { lifeOf } from '../../client/units.ts';
import { between } from '../../runtime/random.ts';
import { MAX_AGGRO_YARDS, threatsInAtlas, threatsInView } from '../danger.ts';
import type { Mind } from '../memory.ts';
import { isInInstance } from '../stranded.ts';

const LEAST_WALK_YARDS = 50;
/** A trek has looked no further than this. */
const LOOKED_YARDS = 260;
const MOST_ASIDE_YARDS = 3.5;
const MOST_WANDER_YARDS = 3.5;
/** A creature strolls. */
const BERTH_YARDS = 6;

/** Its own line for a walk, if it is on its own in the open world and nothing is after it. */
export function laneTo(mind: Mind, to: Point): Lane | undefined {
  const { client, memory, random } = mind;
  const { persona } = memory;
  const { view } = client;
  const yards = flatDistance(view.self, to);
  if (!persona || yards < LEAST_WALK_YARDS || view.group || view.attackers.size > 0) return undefined;
  if (lifeOf(view) !== 'alive' || isInInstance(client)) return undefined;
  const halfYards = Math.min(yards, LOOKED_YARDS) / 2;
  const middle = interpolate(view.self, to, halfYards / yards);
  const threats = [...threatsInView(client), ...threatsInAtlas(client, middle, halfYards + MAX_AGGRO_YARDS)];
  return {
    asideYards: MOST_ASIDE_YARDS * persona.side,
    wanderYards: MOST_WANDER_YARDS * persona.traits.waywardness,
    phase: between(random, 0, 2 * Math.PI),
    dangers: threats.map((threat) => ({ yards: threat.aggroYards + BERTH_YARDS, ...pointOf(threat) })),
  };
}
