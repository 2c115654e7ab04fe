/** Figures known at some levels, joined by straight lines and level beyond both ends. */
export function curve(known: Record<number, number>): (level: number) => number {
  const levels = Object.keys(known).map(Number);
  return (level) => {
    const above = levels.findIndex((each) => each > level);
    if (above <= 0) return known[levels.at(above) as number];
    const [low, high] = [levels[above - 1], levels[above]];
    return known[low] + ((known[high] - known[low]) * (level - low)) / (high - low);
  };
}
