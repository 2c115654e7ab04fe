import type { Atlas } from '../../atlas/atlas.ts';
import type { ServerMessageHandlers } from '../../protocol/dispatch.ts';
import type { WorldView } from '../world-view.ts';

/** Whoever keeps a world view: a bot's client, or the reader of a capture, which has no atlas. */
export interface Witness {
  readonly view: WorldView;
  readonly nowMs: number;
  readonly atlas: Atlas | undefined;
}

export type Observations = ServerMessageHandlers<Witness>;
