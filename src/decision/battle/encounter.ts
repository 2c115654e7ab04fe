import type { Encounter } from '../../atlas/encounter.ts';
import type { Client } from '../../client/client.ts';
import type { Unit } from '../../client/world-view.ts';
import { foesOf } from './foes.ts';

/** The first of the operator's tactics whose creature is in the fight. */
export function encounterOf(client: Client, foes?: readonly Unit[]): Encounter | undefined {
  const encounters = client.tactics;
  if (encounters.length === 0) return undefined;
  const present = foes ?? foesOf(client);
  return encounters.find(({ creature }) => present.some(({ entry }) => entry === creature));
}
