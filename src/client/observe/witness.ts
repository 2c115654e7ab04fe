import type { Atlas } from '../../atlas/atlas.ts';
import type { ServerMessageHandlers } from '../../protocol/dispatch.ts';
import type { WorldView } from '../world-view.ts';

/** Hears what befalls a character, for those who keep count. It changes nothing. */
export interface Fortunes {
  gained(experience: number): void;
  died(view: WorldView): void;
}

/** Whoever keeps a world view: a bot's client, or the reader of a capture, which has no atlas. */
export interface Witness {
  readonly view: WorldView;
  readonly nowMs: number;
  readonly atlas: Atlas | undefined;
  readonly fortunes?: Fortunes;
}

export type Observations = ServerMessageHandlers<Witness>;
