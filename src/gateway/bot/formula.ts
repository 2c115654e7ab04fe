// The page imports this file, so it imports nothing.

/** How `auto` scored an option: `(level 1 + gear 0.28) × travel 0.9` */
export function formulaOf(worth: object, factors: object): string {
  const [gains, scales] = [worth, factors].map((figures) =>
    Object.entries(figures).map(([name, figure]) => `${name} ${figure}`),
  );
  const sum = gains.length > 1 && scales.length > 0 ? `(${gains.join(' + ')})` : gains.join(' + ');
  return [sum, ...scales].filter(Boolean).join(' × ');
}
