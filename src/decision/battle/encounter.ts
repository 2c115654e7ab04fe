import type { Point } from '../../atlas/space.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Mind } from '../memory.ts';
import { foesOf } from './foes.ts';

/** An operator's tactics for any fight that one kind of creature is in. Plain data; docs/party-combat.md has each key. */
export interface Encounter {
  creature: number;
  /** Kinds of creature. Those that are not named die last. */
  killOrder?: number[];
  /** Kinds of creature that damage dealers leave alone. */
  ignore?: number[];
  holdAt?: Point;
  faceAway?: boolean;
  /** From a foe that casts the spell or has its aura. */
  keepAway?: { spell: number; yards: number }[];
  /** From each other; with `spell`, only for whoever has its aura. */
  spread?: { spell?: number; yards: number }[];
  interrupt?: number[];
  dispel?: number[];
  /** Auras under which a foe is not struck. */
  holdDamage?: number[];
}

export function encounterOf({ memory, client }: Mind, foes?: readonly Unit[]): Encounter | undefined {
  if (!memory.tactics) return undefined;
  const present = foes ?? foesOf(client);
  return memory.tactics.find(({ creature }) => present.some(({ entry }) => entry === creature));
}
