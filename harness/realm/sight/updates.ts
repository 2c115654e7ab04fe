import type { UpdateBlock } from '../../../src/protocol/messages/updates.ts';
import { serverMessages, serverPacket } from '../../../src/protocol/messages.ts';
import { maskWordsFor, UnitField } from '../../../src/protocol/update-fields.ts';
import type { Packet } from '../../../src/protocol/world-stream.ts';
import type { Entity } from '../entities/entity.ts';
import type { Player } from '../entities/player.ts';
import type { World } from '../world.ts';
import { deflate } from './deflate.ts';

const MAX_PLAIN_BYTES = 100;
/** Keeps a packet well inside its 16-bit size, however many things come into view at once. */
const MAX_BLOCKS = 64;

export function createBlock(entity: Entity, viewer: Player): UpdateBlock {
  const { fields, guid, objectType } = entity;
  const values: number[] = [];
  for (let field = 0; field < fields.length; field++) {
    const value = (fields[field] !== 0 || field === UnitField.dynamicFlags) && entity.valueFor(field, viewer);
    if (value) values.push(field, value);
  }
  const maskWords = maskWordsFor(objectType);
  return { kind: 'create', guid, objectType, maskWords, values, ...entity.placementFor(viewer) };
}

function valuesBlock(entity: Entity, changes: number[], viewer: Player): UpdateBlock | undefined {
  const values: number[] = [];
  for (const field of changes) {
    const value = entity.valueFor(field, viewer);
    if (value !== undefined) values.push(field, value);
  }
  if (values.length === 0) return undefined;
  return { kind: 'values', guid: entity.guid, maskWords: maskWordsFor(entity.objectType), values };
}

function updatePacket(blocks: UpdateBlock[]): Packet {
  const plain = serverPacket('SMSG_UPDATE_OBJECT', { hasTransport: false, blocks });
  if (plain.body.length <= MAX_PLAIN_BYTES) return plain;
  return { opcode: serverMessages.SMSG_COMPRESSED_UPDATE_OBJECT.opcode, body: deflate(plain.body) };
}

export function sendBlocks(viewer: Player, blocks: UpdateBlock[]): void {
  for (let first = 0; first < blocks.length; first += MAX_BLOCKS) {
    viewer.session?.queue(updatePacket(blocks.slice(first, first + MAX_BLOCKS)));
  }
}

/** Hands each watcher of a changed entity its block. Those who are told the same share one. */
function dealBlocks(entity: Entity, viewers: Player[]): void {
  const changes = entity.changes?.sort((a, b) => a - b) ?? [];
  entity.changes = undefined;
  let shared: UpdateBlock | undefined;
  for (const viewer of entity.watchers) {
    const favoured = entity.favours(viewer);
    if (!favoured) shared ??= valuesBlock(entity, changes, viewer);
    const block = favoured ? valuesBlock(entity, changes, viewer) : shared;
    if (block && viewer.updates.push(block) === 1) viewers.push(viewer);
  }
}

/** Ends a frame: each player is told, in one packet, of every field that changed in its sight. */
export function sendChanges({ changed }: World): void {
  if (changed.length === 0) return;
  const viewers: Player[] = [];
  for (const entity of changed) dealBlocks(entity, viewers);
  changed.length = 0;
  const packets = new Map<UpdateBlock, Packet>();
  for (const viewer of viewers) {
    const { updates } = viewer;
    if (updates.length > 1) sendBlocks(viewer, updates);
    else {
      const packet = packets.get(updates[0]) ?? updatePacket(updates);
      packets.set(updates[0], packet);
      viewer.session?.queue(packet);
    }
    updates.length = 0;
  }
}
