/** The content patches of vMaNGOS. Its `WowPatch` setting is a place in this list. */
export const PATCHES = [
  '1.2',
  '1.3',
  '1.4',
  '1.5',
  '1.6',
  '1.7',
  '1.8',
  '1.9',
  '1.10',
  '1.11',
  '1.12',
] as const;

export type Patch = (typeof PATCHES)[number];

export const LAST_PATCH: Patch = '1.12';
