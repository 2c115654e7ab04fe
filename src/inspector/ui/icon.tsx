import type { VNode } from 'preact';

const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Strokes on a grid of 16. */
export const PATHS = {
  search: `${ring(7, 7, 4.5)}M10.5 10.5 14 14`,
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3 8.5l3.5 3.5L13 4.5',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  up: 'M4 10l4-4 4 4',
  down: 'M4 6l4 4 4-4',
  right: 'M6 4l4 4-4 4',
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  step: 'M3.5 3.5 10 8l-6.5 4.5zM12.5 3.5v9',
  stepBack: 'M12.5 3.5 6 8l6.5 4.5zM3.5 3.5v9',
  breakpoint: 'M2 4.5h8.5L14 8l-3.5 3.5H2z',
  record: `${ring(8, 8, 6)}${ring(8, 8, 2)}${ring(8, 8, 0.7)}`,
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  swap: 'M2.5 5h11M10.5 2l3 3-3 3M13.5 11h-11M5.5 8l-3 3 3 3',
  target: `${ring(8, 8, 4.5)}M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5`,
  layers: 'M8 2l6 3.5L8 9 2 5.5zM2 9.5 8 13l6-3.5',
  map: 'M2 4l4-1.5 4 1.5 4-1.5V12l-4 1.5L6 12l-4 1.5zM6 2.5V12M10 4v9.5',
  pin: `M8 14.5S3.5 10.2 3.5 6.5a4.5 4.5 0 0 1 9 0c0 3.7-4.5 8-4.5 8z${ring(8, 6.5, 1.5)}`,
  table: 'M2 3h12v10H2zM2 6.5h12M6 6.5V13',
  chart: 'M2 2.5h5v4H2zM9 9.5h5v4H9zM4.5 6.5v5H9',
  cube: 'M8 1.5l5.5 3v7l-5.5 3-5.5-3v-7zM2.5 4.5l5.5 3 5.5-3M8 7.5v7',
  terminal: 'M3 4.5 6.5 8 3 11.5M8.5 12H13',
  party: `${ring(6, 5.5, 2.3)}M1.5 13.5a4.5 4 0 0 1 9 0M10.5 3.4a2.3 2.3 0 0 1 0 4.2M12.3 10a4 4 0 0 1 2.2 3.5`,
  shield: 'M8 2l5 1.8V8c0 3-2.2 5-5 6-2.8-1-5-3-5-6V3.8z',
  cross: 'M6.3 2.5h3.4v3.8h3.8v3.4H9.7v3.8H6.3V9.7H2.5V6.3h3.8z',
  sword: 'M13.5 2.5v3L7 11M13.5 2.5h-3L5 9M3.5 7.5l5 5M6 10l-3.5 3.5',
  skull: `M5 11a5.2 5.2 0 1 1 6 0v3H5zM8 12.5V14${ring(6, 7.3, 0.6)}${ring(10, 7.3, 0.6)}`,
  warning: 'M8 2.2 14.5 13.5h-13zM8 6.5v3M8 11.5v.1',
  barred: `${ring(8, 8, 5.5)}M4.1 11.9l7.8-7.8`,
  clock: `${ring(8, 8, 6)}M8 4.5V8l2.5 1.5`,
  filter: 'M2 4h12M4.5 8h7M6.5 12h3',
  download: 'M8 2.5v8M4.5 7.5 8 11l3.5-3.5M3 13.5h10',
  copy: 'M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1',
  external: 'M7 3.5H3V13h9.5V9M9.5 2.5h4v4M13.5 2.5l-6 6',
  help: `${ring(8, 8, 6.2)}M6.2 6.4a1.8 1.8 0 1 1 2.7 1.5c-.6.4-.9.7-.9 1.3M8 11.3v.1`,
  sun: `${ring(8, 8, 2.7)}M8 1.5v1.2M8 13.3v1.2M1.5 8h1.2M13.3 8h1.2M3.4 3.4l.9.9M11.7 11.7l.9.9M3.4 12.6l.9-.9M11.7 4.3l.9-.9`,
  moon: 'M13.5 9.5a5.8 5.8 0 1 1-7-7 5 5 0 0 0 7 7z',
  wing: 'M14 2 2 7l4.5 2.5L9 14zM14 2 6.5 9.5',
  anchor: `${ring(8, 3.5, 1.5)}M8 5v9M5.5 7.5h5M2.5 9.5a5.5 4.5 0 0 0 11 0`,
  portal: 'M3.5 13.5V7a4.5 4.5 0 0 1 9 0v6.5zM6.5 13.5V8a1.5 1.5 0 0 1 3 0v5.5',
  grave: 'M8 2.5v11M4.5 6h7M4.5 13.5h7',
  screen: 'M2 3h12v8H2zM5.5 13.5h5M8 11v2.5',
};

export type IconName = keyof typeof PATHS;

/** Decoration in the colour of the text: whatever holds it carries the label. */
export function Icon({ name, size = 14 }: { name: IconName; size?: number }): VNode {
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
