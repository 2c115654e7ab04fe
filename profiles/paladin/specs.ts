import { holy } from './holy.ts';
import { protection } from './protection.ts';
import { retribution } from './retribution.ts';

export const paladinSpecs = [retribution, holy, protection];
