/** By default, to a share. */
export const clamp = (value: number, least = 0, most = 1): number => Math.min(most, Math.max(least, value));
