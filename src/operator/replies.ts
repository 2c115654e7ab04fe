import type { Tap } from '../client/tap.ts';
import { createPacketCounts, serverMessageSink } from '../protocol/dispatch.ts';
import type { ServerMessage } from '../protocol/messages.ts';

type Template<Name extends `SMSG_${'CREATURE_QUERY' | 'ITEM_QUERY_SINGLE'}_RESPONSE`> =
  ServerMessage<Name>['template'];

/** An id that the server does not know comes back with its top bit set. */
const ENTRY_BITS = 0x7fff_ffff;

const sink = serverMessageSink<Replies>({
  SMSG_CREATURE_QUERY_RESPONSE: ({ creatures }, { entry, template }) =>
    creatures.set(entry & ENTRY_BITS, template),
  SMSG_ITEM_QUERY_SINGLE_RESPONSE: ({ items }, { entry, template }) =>
    items.set(entry & ENTRY_BITS, template),
});

/** What a server has told a visit that a world view does not keep. */
export class Replies implements Tap {
  readonly packetCounts = createPacketCounts();
  readonly creatures = new Map<number, Template<'SMSG_CREATURE_QUERY_RESPONSE'>>();
  readonly items = new Map<number, Template<'SMSG_ITEM_QUERY_SINGLE_RESPONSE'>>();
  /** A word to listen for in any packet. */
  awaited: { word: string; heard: boolean } | undefined;

  received(opcode: number, bytes: Uint8Array, start: number, end: number): void {
    sink(this, opcode, bytes, start, end);
    if (this.awaited)
      this.awaited.heard ||= Buffer.from(bytes.subarray(start, end)).includes(this.awaited.word);
  }
}
