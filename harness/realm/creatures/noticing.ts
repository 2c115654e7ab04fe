import { isHiddenFrom } from '../classes/detection.ts';
import type { Creature } from '../entities/creature.ts';
import type { Unit } from '../entities/unit.ts';

/** Whether a creature is aware of prey that is within its reach and sight. */
export const isNoticedBy = (creature: Creature, prey: Unit): boolean => !isHiddenFrom(creature, prey);
