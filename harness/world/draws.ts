import { between, fraction, type Random } from '../../src/runtime/random.ts';

/** The index of one of the weights, each as likely as it is heavy. */
export function drawIndex(random: Random, weights: number[]): number {
  let left = between(
    random,
    0,
    weights.reduce((sum, weight) => sum + weight),
  );
  return weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}

export const shuffled = <T>(random: Random, items: readonly T[]): T[] =>
  items
    .map((item) => ({ item, rank: fraction(random) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
