import type { Scene } from '../party/briefing.ts';
import type { Duties } from '../party/duties.ts';

export const shareDuties = (_scene: Scene): Duties | undefined => undefined;
