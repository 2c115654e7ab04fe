const MOST_BANDS = 12;
const LEAST_BANDS = 8;
const WIDTHS = [1, 2, 5, 10, 25];

/** Even bands, as `[least, most]`, that hold every level from the lowest to the highest. */
export function levelBands(lowest: number, highest: number): [number, number][] {
  const indexOf = (level: number, width: number): number => Math.floor((level - 1) / width);
  const width = WIDTHS.find((each) => indexOf(highest, each) - indexOf(lowest, each) < MOST_BANDS) ?? highest;
  const last = Math.max(indexOf(highest, width), LEAST_BANDS - 1);
  const first = Math.min(indexOf(lowest, width), last - LEAST_BANDS + 1);
  return Array.from({ length: last - first + 1 }, (_, at) => [
    (first + at) * width + 1,
    (first + at + 1) * width,
  ]);
}
