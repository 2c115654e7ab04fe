/** The levels at which the widest gap that still gives experience grows by one; it starts at 4. */
const GREEN_GAP_STEPS = [10, 20, 30, 40, 45, 50, 55, 60];

/** The highest level of creature that gives a character no experience. */
export function greyLevel(level: number): number {
  let gap = 4;
  for (const step of GREEN_GAP_STEPS) if (level >= step) gap++;
  return level - gap - 1;
}
