import type { Mark } from '../../protocol/constants/group.ts';

export const MARK_SHAPES: Record<Mark, [colour: string, path: string]> = {
  star: ['#ffe14d', 'M8 0l2.2 5.8L16 8l-5.8 2.2L8 16l-2.2-5.8L0 8l5.8-2.2z'],
  circle: ['#ff9a2e', 'M1.5 8a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0'],
  diamond: ['#d56bff', 'M8 .5 14 8l-6 7.5L2 8z'],
  triangle: ['#5ce05c', 'M1 2h14L8 15z'],
  moon: ['#c4dcf0', 'M15 10A7 7 0 1 1 6 1a6.5 6.5 0 0 0 9 9z'],
  square: ['#45a8ff', 'M2 2h12v12H2z'],
  cross: ['#ff5546', 'M3.5 1 8 5.5 12.5 1 15 3.5 10.5 8l4.5 4.5-2.5 2.5L8 10.5 3.5 15 1 12.5 5.5 8 1 3.5z'],
  skull: ['#ffffff', 'M4.5 12a6.3 6.3 0 1 1 7 0v3.5h-7zM4 6v3h3V6zM9 6v3h3V6z'],
};
