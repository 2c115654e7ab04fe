import { arms } from './arms.ts';
import { fury } from './fury.ts';
import { protection } from './protection.ts';

export const warriorSpecs = [arms, fury, protection];
