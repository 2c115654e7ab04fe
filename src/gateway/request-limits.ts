// The most that one request may name. The page keeps to these, so this file imports nothing.

export const MOST_MODELS = 32;
export const MOST_LOOKOUTS = 40;
