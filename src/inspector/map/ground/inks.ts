export type Ink = readonly [red: number, green: number, blue: number];

const LIGHT = {
  /** From the lowlands to the peaks. */
  land: [
    [203, 217, 178],
    [218, 222, 184],
    [228, 220, 190],
    [222, 210, 194],
    [240, 239, 236],
  ] as Ink[],
  cliff: [204, 192, 174] as Ink,
  wood: [164, 192, 146] as Ink,
  shade: [84, 92, 120] as Ink,
  sun: [255, 252, 238] as Ink,
  contour: [120, 104, 72] as Ink,
  shallows: [182, 218, 226] as Ink,
  depths: [132, 178, 208] as Ink,
  lava: [240, 122, 62] as Ink,
  slime: [160, 196, 84] as Ink,
  canopy: [132, 172, 122] as Ink,
  stone: [226, 221, 211] as Ink,
  roof: [210, 166, 142] as Ink,
  floor: [253, 250, 243] as Ink,
  farFloor: [222, 215, 202] as Ink,
  rock: [205, 197, 182] as Ink,
  wall: [112, 102, 88] as Ink,
  mesh: [29, 95, 194] as Ink,
};

export type Inks = typeof LIGHT;

const DARK: Inks = {
  land: [
    [40, 60, 52],
    [52, 67, 54],
    [68, 72, 60],
    [76, 74, 72],
    [104, 110, 122],
  ],
  cliff: [66, 66, 70],
  wood: [28, 56, 44],
  shade: [6, 9, 20],
  sun: [156, 164, 150],
  contour: [170, 190, 170],
  shallows: [36, 78, 102],
  depths: [18, 40, 68],
  lava: [200, 78, 34],
  slime: [82, 120, 40],
  canopy: [50, 98, 70],
  stone: [104, 108, 116],
  roof: [132, 96, 84],
  floor: [54, 64, 82],
  farFloor: [30, 37, 51],
  rock: [24, 30, 42],
  wall: [132, 146, 172],
  mesh: [125, 180, 255],
};

export const inksFor = (isDark: boolean): Inks => (isDark ? DARK : LIGHT);

export const css = (ink: Ink, alpha = 1): string => `rgb(${ink.join(' ')} / ${alpha})`;

/** Moves a colour that share of the way to another, in place. */
export function tint(colour: number[], to: Ink, share: number): void {
  colour[0] += (to[0] - colour[0]) * share;
  colour[1] += (to[1] - colour[1]) * share;
  colour[2] += (to[2] - colour[2]) * share;
}

export function mixed(from: Ink, to: Ink, share: number): Ink {
  const colour: [number, number, number] = [...from];
  tint(colour, to, share);
  return colour;
}

/** Lights a slope from the north-west. It rises by `east` and `south` for each yard that way. */
export function light(colour: number[], inks: Inks, east: number, south: number): void {
  const facing =
    (0.5 * (east + south) + Math.SQRT1_2) / Math.sqrt(east * east + south * south + 1) - Math.SQRT1_2;
  if (facing > 0) tint(colour, inks.sun, 1.3 * facing);
  else tint(colour, inks.shade, (0.95 * -facing) / (1 - 0.8 * facing));
}
