import { type ClientMessageHandlers, clientMessageSink } from '../../../src/protocol/dispatch.ts';
import { type ClientMessageName, clientMessages } from '../../../src/protocol/messages.ts';
import type { PacketSink } from '../../../src/protocol/world-stream.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { characterList } from './character-list.ts';
import { handshake } from './handshake.ts';
import type { Session } from './session.ts';

/** vMaNGOS's limits on the packets of one update. Every packet but a query counts as `any`. */
const BURST_LIMITS: Session['burst'] = { any: 300, slow: 8, verySlow: 2 };
const BURST_KINDS: Partial<Record<ClientMessageName, keyof Session['burst'] | 'query'>> = {
  CMSG_LOGOUT_REQUEST: 'slow',
  CMSG_ADD_FRIEND: 'slow',
  CMSG_DEL_FRIEND: 'slow',
  CMSG_BUY_ITEM: 'slow',
  CMSG_SELL_ITEM: 'slow',
  CMSG_SEND_MAIL: 'verySlow',
  CMSG_OPEN_ITEM: 'verySlow',
  CMSG_CHAR_ENUM: 'verySlow',
  CMSG_CHAR_CREATE: 'verySlow',
  CMSG_CHAR_DELETE: 'verySlow',
  CMSG_PLAYER_LOGIN: 'verySlow',
  CMSG_NAME_QUERY: 'query',
  CMSG_QUEST_QUERY: 'query',
  CMSG_CREATURE_QUERY: 'query',
  CMSG_GAMEOBJECT_QUERY: 'query',
  CMSG_ITEM_QUERY_SINGLE: 'query',
};
const KIND_BY_OPCODE = new Map(
  Object.entries(BURST_KINDS).map(([name, kind]) => [clientMessages[name as ClientMessageName].opcode, kind]),
);
/** CMaNGOS hangs up on a larger packet. */
const MAX_PACKET_BYTES = 10_240;
/** Packets sent just before a logout completed are still on their way for a moment. */
const AFTER_LOGOUT_MS = 2000;

type Request = (player: Player, message: never, name: never) => void;

/** Between two maps a character can only acknowledge. */
function inWorld(name: string, request: Request): (session: Session, message: never, name: never) => void {
  const isAck = name.endsWith('_ACK');
  return (session, message, named) => {
    const { player, world, hasPlayed, outsideSinceMs } = session;
    if (player) {
      if (player.cell || isAck) request(player, message, named);
    } else if (!hasPlayed || world.nowMs - outsideSinceMs > AFTER_LOGOUT_MS)
      session.violate('acted_before_login');
  };
}

function floods({ burst }: Session, opcode: number): boolean {
  const kind = KIND_BY_OPCODE.get(opcode);
  if (kind === 'query') return false;
  return ++burst.any > BURST_LIMITS.any || (kind !== undefined && ++burst[kind] > BURST_LIMITS[kind]);
}

/** Sends each packet of a session to the rule that answers it, if the session may send it at all. */
export function routerFor(rulebook: Rules[]): PacketSink<Session> {
  const requests = rulebook.flatMap(({ requests = {} }) => Object.entries<Request>(requests));
  const handlers: ClientMessageHandlers<Session> = {
    ...handshake,
    ...characterList,
    ...Object.fromEntries(requests.map(([name, request]) => [name, inWorld(name, request)])),
  };
  const sink = clientMessageSink(handlers, (session) => session.violate('malformed_packet'));
  return (session, opcode, bytes, start, end) => {
    if (session.ending) return;
    if (end - start > MAX_PACKET_BYTES) session.kick('malformed_packet');
    else if (session.account === undefined && opcode !== clientMessages.CMSG_AUTH_SESSION.opcode) {
      session.kick('acted_before_login');
    } else if (floods(session, opcode)) session.kick('flooded');
    else if (opcode === clientMessages.CMSG_PING.opcode || !session.server.queue.holds(session))
      sink(session, opcode, bytes, start, end);
  };
}
