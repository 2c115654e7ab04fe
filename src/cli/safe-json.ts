/** What could steer a terminal or reorder a line, and JSON leaves as it is. */
const UNSAFE = /[\x7f-\x9f\p{Cf}\p{Zl}\p{Zp}]/gu;

const escaped = (character: string): string =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** JSON text that means the same, and is safe to show. */
export const safeJson = (json: string): string => json.replace(UNSAFE, escaped);
