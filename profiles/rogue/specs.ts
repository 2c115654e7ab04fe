import { assassination } from './assassination.ts';
import { combat } from './combat.ts';
import { subtlety } from './subtlety.ts';

export const rogueSpecs = [combat, assassination, subtlety];
