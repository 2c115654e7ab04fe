import type { Rules } from '../rules.ts';
import { crafting } from './crafting.ts';
import { fishing } from './fishing.ts';
import { progress } from './progress.ts';
import { skinning } from './skinning.ts';

/** Herbs and veins are chests, so the rules of objects open them. */
export const PROFESSIONS: Rules[] = [progress, crafting, skinning, fishing];
