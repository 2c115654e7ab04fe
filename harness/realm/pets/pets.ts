import type { Rules } from '../rules.ts';
import { bonds } from './bonds.ts';
import { commands } from './commands.ts';
import { keeping } from './keeping.ts';
import { rearing } from './rearing.ts';
import { summoning } from './summoning.ts';

export const PETS: Rules[] = [keeping, summoning, rearing, commands, bonds];
