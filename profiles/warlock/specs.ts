import { affliction } from './affliction.ts';
import { demonology } from './demonology.ts';
import { destruction } from './destruction.ts';

export const warlockSpecs = [affliction, demonology, destruction];
