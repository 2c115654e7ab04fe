import type { Rules } from '../rules.ts';
import { credit } from './credit.ts';
import { dialogue } from './dialogue.ts';
import { escorts } from './escorts.ts';
import { exploring } from './exploring.ts';
import { reputation } from './reputation.ts';
import { rewards } from './rewards.ts';

export const QUESTS: Rules[] = [dialogue, credit, escorts, rewards, reputation, exploring];
