import { beastMastery } from './beast-mastery.ts';
import { marksmanship } from './marksmanship.ts';
import { survival } from './survival.ts';

export const hunterSpecs = [beastMastery, marksmanship, survival];
