import { encode, type MessageType } from './codec/message.ts';
import type { ValueOf } from './codec/struct.ts';
import { clientAuctions, serverAuctions } from './messages/auctions.ts';
import { clientCharacter, serverCharacter } from './messages/character.ts';
import { clientChat, serverChat } from './messages/chat.ts';
import { clientCombat, serverCombat } from './messages/combat.ts';
import { clientDeath, serverDeath } from './messages/death.ts';
import { clientGameObjects, serverGameObjects } from './messages/game-objects.ts';
import { clientGroup, serverGroup } from './messages/group.ts';
import { clientInvitations, serverInvitations } from './messages/invitations.ts';
import { clientItems, serverItems } from './messages/items.ts';
import { clientLoot, serverLoot } from './messages/loot.ts';
import { clientMail, serverMail } from './messages/mail.ts';
import { clientMovement, serverMovement } from './messages/movement.ts';
import { clientNpcs, serverNpcs } from './messages/npcs.ts';
import { clientPets, serverPets } from './messages/pets.ts';
import { clientQueries, serverQueries } from './messages/queries.ts';
import { clientQuests, serverQuests } from './messages/quests.ts';
import { clientSession, serverSession } from './messages/session.ts';
import { clientSpells, serverSpells } from './messages/spells.ts';
import { serverSplines } from './messages/splines.ts';
import { clientTrade, serverTrade } from './messages/trade.ts';
import { serverUpdates } from './messages/updates.ts';
import type { Packet } from './world-stream.ts';

/** What a server sends, by opcode name. */
export const serverMessages = {
  ...serverSession,
  ...serverCharacter,
  ...serverMovement,
  ...serverSplines,
  ...serverUpdates,
  ...serverCombat,
  ...serverSpells,
  ...serverLoot,
  ...serverGameObjects,
  ...serverItems,
  ...serverDeath,
  ...serverGroup,
  ...serverInvitations,
  ...serverChat,
  ...serverQuests,
  ...serverNpcs,
  ...serverTrade,
  ...serverMail,
  ...serverAuctions,
  ...serverPets,
  ...serverQueries,
};

/** What a client sends, by opcode name. An `MSG_` name may be in both tables, with different layouts. */
export const clientMessages = {
  ...clientSession,
  ...clientCharacter,
  ...clientMovement,
  ...clientCombat,
  ...clientSpells,
  ...clientLoot,
  ...clientGameObjects,
  ...clientItems,
  ...clientDeath,
  ...clientGroup,
  ...clientInvitations,
  ...clientChat,
  ...clientQuests,
  ...clientNpcs,
  ...clientTrade,
  ...clientMail,
  ...clientAuctions,
  ...clientPets,
  ...clientQueries,
};

export type ServerMessageName = keyof typeof serverMessages;
export type ClientMessageName = keyof typeof clientMessages;
export type ServerMessage<Name extends ServerMessageName> = ValueOf<(typeof serverMessages)[Name]['codec']>;
export type ClientMessage<Name extends ClientMessageName> = ValueOf<(typeof clientMessages)[Name]['codec']>;

export interface NamedMessageType<Name extends string = string> extends MessageType {
  readonly name: Name;
}

function byOpcode<Name extends string>(
  table: Record<Name, MessageType>,
): ReadonlyMap<number, NamedMessageType<Name>> {
  const names = Object.keys(table) as Name[];
  return new Map(names.map((name) => [table[name].opcode, { name, ...table[name] }]));
}

export const serverMessagesByOpcode = byOpcode(serverMessages);
export const clientMessagesByOpcode = byOpcode(clientMessages);

function toPacket({ opcode, codec }: MessageType, message: unknown): Packet {
  return { opcode, body: encode(codec, message) };
}

/** @example queuePacket(stream, serverPacket('SMSG_PONG', { sequence })); */
export function serverPacket<Name extends ServerMessageName>(
  name: Name,
  message: ServerMessage<Name>,
): Packet {
  return toPacket(serverMessages[name], message);
}

/** @example queuePacket(stream, clientPacket('CMSG_ATTACKSWING', { target })); */
export function clientPacket<Name extends ClientMessageName>(
  name: Name,
  message: ClientMessage<Name>,
): Packet {
  return toPacket(clientMessages[name], message);
}
