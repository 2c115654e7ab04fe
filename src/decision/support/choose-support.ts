import { type Choice, choose } from '../../../profiles/engine.ts';
import type { Unit } from '../../client/world-view.ts';
import { situationOf } from '../footwork.ts';
import type { Mind } from '../memory.ts';

export const chooseSupport = (mind: Mind): Choice | undefined =>
  choose(mind.profile, ['heals'], situationOf(mind.client));

export const mayAttack = (_mind: Mind): boolean => true;

export const isSpared = ({ memory }: Mind, foe: Unit): boolean =>
  memory.party?.duties?.controls.some((control) => control.foe === foe.guid) ?? false;

export const isCastWasted = (_mind: Mind): boolean => false;

export const keepsNear = (_mind: Mind): { unit: Unit; yards: number } | undefined => undefined;
