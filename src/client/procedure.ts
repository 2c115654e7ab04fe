import type { Client } from './client.ts';
import type { WorldView } from './world-view.ts';

/** How one kind of deal is made. */
export interface Procedure<Asked> {
  ask(client: Client, deal: Asked): void;
  /** Whatever changes once the server has done it. */
  gauge(view: WorldView, deal: Asked): number | boolean;
}

export type Procedures<Terms> = { [Kind in keyof Terms]: Procedure<Terms[Kind]> };
