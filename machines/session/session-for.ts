import { isBuiltIn } from '../activities/catalog.ts';
import type { Repertoire } from '../repertoire.ts';
import { inWorldWith } from './in-world.ts';
import { session } from './session.ts';
import { sessionChart } from './session-chart.ts';

const sessions = new WeakMap<Repertoire, typeof session>();

function extended({ activities }: Repertoire): typeof session {
  const added = Object.values(activities).filter(({ id }) => !isBuiltIn(id));
  if (added.length === 0) return session;
  const states = { ...session.config.states, inWorld: inWorldWith(Object.keys(activities)) };
  const actors = Object.fromEntries(added.map(({ id, machine }) => [id, machine]));
  return sessionChart.createMachine({ ...session.config, states } as never).provide({ actors }) as never;
}

/** The session chart, with a state for each Activity that scripts have added. */
export function sessionFor(repertoire: Repertoire): typeof session {
  if (!sessions.has(repertoire)) sessions.set(repertoire, extended(repertoire));
  return sessions.get(repertoire) as typeof session;
}
