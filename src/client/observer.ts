import { createPacketCounts, serverMessageSink } from '../protocol/dispatch.ts';
import { describeView } from './describe-view.ts';
import { observations } from './observe/observations.ts';
import type { Witness } from './observe/witness.ts';
import { createWorldView } from './world-view.ts';

const sink = serverMessageSink<Observer>({
  ...observations,
  // The character screen comes before each login, and nothing of the last one holds.
  SMSG_CHAR_ENUM(observer) {
    observer.view = createWorldView();
  },
});

/** Builds the world view that a bot would have from packets sent to someone else. */
export class Observer implements Witness {
  view = createWorldView();
  nowMs = 0;
  readonly atlas = undefined;
  readonly packetCounts = createPacketCounts();

  observe(opcode: number, body: Uint8Array, atMs: number): void {
    this.nowMs = atMs;
    sink(this, opcode, body, 0, body.length);
  }

  describe(): Record<string, unknown> {
    return describeView(this);
  }
}
