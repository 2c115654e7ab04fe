import { DecodeError } from './codec/decode-error.ts';
import { tryDecode } from './codec/message.ts';
import {
  type ClientMessage,
  type ClientMessageName,
  clientMessagesByOpcode,
  type NamedMessageType,
  type ServerMessage,
  type ServerMessageName,
  serverMessagesByOpcode,
} from './messages.ts';
import type { PacketSink } from './world-stream.ts';

/** What one connection has received. Only packets that have a handler are decoded. */
export interface PacketCounts {
  received: number;
  /** Packets whose opcode has no layout. */
  unknown: number;
  /** Packets longer than their layout. They are handled all the same. */
  trailing: number;
  /** Packets that did not fit their layout, and were dropped. */
  malformed: number;
}

export function createPacketCounts(): PacketCounts {
  return { received: 0, unknown: 0, trailing: 0, malformed: 0 };
}

type Counted = { packetCounts: PacketCounts };
type Handler<Context, Message, Name> = (context: Context, message: Message, name: Name) => void;
type OnMalformed<Context> = (context: Context, name: string, error: DecodeError) => void;
type Envelope = 'SMSG_COMPRESSED_UPDATE_OBJECT' | 'SMSG_COMPRESSED_MOVES';

export type ServerMessageHandlers<Context> = {
  [Name in Exclude<ServerMessageName, Envelope>]?: Handler<Context, ServerMessage<Name>, Name>;
};
export type ClientMessageHandlers<Context> = {
  [Name in ClientMessageName]?: Handler<Context, ClientMessage<Name>, Name>;
};

function dispatcher<Context extends Counted>(
  types: ReadonlyMap<number, NamedMessageType>,
  handlers: Record<string, Handler<Context, never, never> | undefined>,
  onMalformed?: OnMalformed<Context>,
): PacketSink<Context> {
  const routes = Array.from({ length: Math.max(...types.keys()) + 1 }, (_, opcode) => {
    const type = types.get(opcode);
    return type && { name: type.name, codec: type.codec, handle: handlers[type.name] };
  });
  return (context, opcode, bytes, start, end) => {
    const counts = context.packetCounts;
    counts.received++;
    const route = opcode < routes.length ? routes[opcode] : undefined;
    if (!route) counts.unknown++;
    if (!route?.handle) return;
    const decoded = tryDecode(route.codec, bytes, start, end);
    if (decoded instanceof DecodeError) {
      counts.malformed++;
      onMalformed?.(context, route.name, decoded);
      return;
    }
    if (decoded.trailingBytes > 0) counts.trailing++;
    route.handle(context, decoded.message as never, route.name as never);
  };
}

/**
 * The sink with which a client receives. Build it once and share it between connections. Compressed
 * updates and moves reach the handlers of their plain forms.
 *
 * @example
 * const sink = serverMessageSink<Bot>({ SMSG_PONG: (bot, { sequence }) => bot.ponged(sequence) });
 * receive(bot.stream, chunk, sink, bot);
 */
export function serverMessageSink<Context extends Counted>(
  handlers: ServerMessageHandlers<Context>,
  onMalformed?: OnMalformed<Context>,
): PacketSink<Context> {
  const envelopes = {
    SMSG_COMPRESSED_UPDATE_OBJECT: handlers.SMSG_UPDATE_OBJECT,
    SMSG_COMPRESSED_MOVES(context: Context, { packets }: ServerMessage<'SMSG_COMPRESSED_MOVES'>): void {
      for (const { opcode, body } of packets) sink(context, opcode, body, 0, body.length);
    },
  };
  const sink = dispatcher(serverMessagesByOpcode, { ...handlers, ...envelopes }, onMalformed);
  return sink;
}

/** The sink with which a server receives. */
export function clientMessageSink<Context extends Counted>(
  handlers: ClientMessageHandlers<Context>,
  onMalformed?: OnMalformed<Context>,
): PacketSink<Context> {
  return dispatcher(clientMessagesByOpcode, handlers, onMalformed);
}
