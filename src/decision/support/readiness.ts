import type { Scene } from '../party/briefing.ts';

export interface Unready {
  name: string;
  why: 'dead' | 'health' | 'mana' | 'buffs';
}

export const unreadyOf = (_scene: Scene): Unready[] => [];
