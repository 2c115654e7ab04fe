import instantiate from '@recast-navigation/wasm';

export type { default as Raw } from '@recast-navigation/wasm';

/** One instance of recast-navigation's raw bindings. All that it allocates is collected with it. */
export type Detour = typeof instantiate;

export const loadDetour = (): Promise<Detour> => instantiate();

export const Status = { success: 1 << 30, bufferTooSmall: 1 << 4, outOfNodes: 1 << 5 } as const;
