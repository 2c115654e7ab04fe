import { discipline } from './discipline.ts';
import { holy } from './holy.ts';
import { shadow } from './shadow.ts';

export const priestSpecs = [shadow, discipline, holy];
