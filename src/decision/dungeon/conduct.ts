import type { Client } from '../../client/client.ts';
import type { Scene } from '../party/briefing.ts';
import type { Plan } from './plan.ts';

export interface Expedition {
  map: number;
}

export interface Conduct {
  plan?: Plan;
  ending?: { cleared: boolean; reason: string };
}

export const beginExpedition = (_client: Client, map: number): Expedition => ({ map });

export const conduct = (_scene: Scene, _expedition: Expedition): Conduct => ({});
