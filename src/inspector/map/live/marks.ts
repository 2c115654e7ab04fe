import type { Mark } from '../../../protocol/constants/group.ts';
import type { Token } from '../things.ts';

/** The raid marks, as paths to fill on a grid of 16. */
export const MARK_SHAPES: Record<Mark, { path: string; token: Token }> = {
  star: { path: 'M8 0l2.2 5.8L16 8l-5.8 2.2L8 16l-2.2-5.8L0 8l5.8-2.2z', token: 'rogue' },
  circle: { path: 'M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8', token: 'druid' },
  diamond: { path: 'M8 0l6 8-6 8-6-8z', token: 'experience' },
  triangle: { path: 'M1 2h14L8 15z', token: 'good' },
  moon: { path: 'M15 10A7 7 0 1 1 6 1a7.2 7.2 0 0 0 9 9z', token: 'mage' },
  square: { path: 'M2 2h12v12H2z', token: 'mana' },
  cross: { path: 'M1 4l3-3 4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4z', token: 'bad' },
  skull: {
    path: 'M4.5 12a6.5 6.5 0 1 1 7 0v3.5h-7zM3.8 7a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0-3.2 0M9 7a1.6 1.6 0 1 0 3.2 0A1.6 1.6 0 1 0 9 7',
    token: 'text',
  },
};
