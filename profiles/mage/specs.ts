import { arcane } from './arcane.ts';
import { fire } from './fire.ts';
import { frost } from './frost.ts';

export const mageSpecs = [frost, fire, arcane];
