import { closest, distance } from 'fastest-levenshtein';

export const DID_YOU_MEAN = 'did you mean';

const bare = (word: string): string => word.toLowerCase().replace(/[\W_]/g, '');
const lettersOf = (word: string): string => [...word].sort().join('');

/** A question that names the word that was probably meant, if one is near enough. */
export function suggest(typed: string, words: readonly string[]): string | undefined {
  if (words.length === 0) return undefined;
  // Two letters swapped count as two edits, but are the likelier slip.
  const swapped = words.map(bare).find((word) => lettersOf(word) === lettersOf(bare(typed)));
  const nearest = swapped ?? closest(bare(typed), words.map(bare));
  const isNear = distance(bare(typed), nearest) <= Math.max(2, nearest.length / 3);
  return isNear ? `${DID_YOU_MEAN} ${words.find((word) => bare(word) === nearest)}?` : undefined;
}
