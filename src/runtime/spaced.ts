/** An identifier in lower-case words: `too_dangerous` and `inWorld` become `too dangerous` and `in world`. */
export const spaced = (identifier: string): string =>
  identifier
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
