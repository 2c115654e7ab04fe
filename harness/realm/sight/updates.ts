import { Writer } from '../../../src/protocol/codec/writer.ts';
import type { UpdateBlock } from '../../../src/protocol/messages/updates.ts';
import { serverMessages } from '../../../src/protocol/messages.ts';
import { maskWordsFor, PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import type { Packet } from '../../../src/protocol/world-stream.ts';
import type { Entity } from '../entities/entity.ts';
import type { Player } from '../entities/player.ts';
import type { World } from '../world.ts';
import { deflate } from './deflate.ts';

const MAX_PLAIN_BYTES = 100;
/** Keeps a packet well inside its 16-bit size, however many things come into view at once. */
const MAX_BLOCKS = 64;
const { SMSG_UPDATE_OBJECT: PLAIN, SMSG_COMPRESSED_UPDATE_OBJECT: COMPRESSED } = serverMessages;

const writer = new Writer();

function describe(entity: Entity, viewer: Player): number[] {
  const { fields } = entity;
  // Most of a player's fields are for its own eyes, and nothing else has so many.
  const count = entity === viewer ? fields.length : Math.min(fields.length, PlayerField.inventory);
  const values: number[] = [];
  for (let field = 0; field < count; field++) {
    const value = (fields[field] !== 0 || field === UnitField.dynamicFlags) && entity.valueFor(field, viewer);
    if (value) values.push(field, value);
  }
  return values;
}

export function createBlock(entity: Entity, viewer: Player): UpdateBlock {
  const { guid, objectType } = entity;
  const isFavoured = entity.favours(viewer);
  if (!isFavoured) entity.description ??= describe(entity, viewer);
  const values = (!isFavoured && entity.description) || describe(entity, viewer);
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

function updatePackets(blocks: UpdateBlock[]): Packet[] {
  const packets: Packet[] = [];
  for (let first = 0; first < blocks.length; first += MAX_BLOCKS) {
    PLAIN.codec.write(writer.reset(), {
      hasTransport: false,
      blocks: blocks.slice(first, first + MAX_BLOCKS),
    });
    packets.push(
      writer.length <= MAX_PLAIN_BYTES
        ? { opcode: PLAIN.opcode, body: writer.copy() }
        : { opcode: COMPRESSED.opcode, body: deflate(writer) },
    );
  }
  return packets;
}

export function sendBlocks(viewer: Player, blocks: UpdateBlock[]): void {
  for (const packet of updatePackets(blocks)) viewer.session?.queue(packet);
}

/** The changes that some players are to be told of. Neighbours mostly see the same, and so share one encoding. */
export class News {
  readonly #earlier: News | undefined;
  readonly #block: UpdateBlock | undefined;
  #latestSequel: News | undefined;
  #packets: Packet[] | undefined;

  constructor(earlier?: News, block?: UpdateBlock) {
    this.#earlier = earlier;
    this.#block = block;
  }

  /** An entity is dealt to all its viewers before the next, so it is enough to keep the latest sequel. */
  with(block: UpdateBlock): News {
    const latest = this.#latestSequel;
    if (latest !== undefined && latest.#block === block) return latest;
    this.#latestSequel = new News(this, block);
    return this.#latestSequel;
  }

  get packets(): Packet[] {
    this.#packets ??= updatePackets(this.#blocks());
    return this.#packets;
  }

  #blocks(): UpdateBlock[] {
    const blocks: UpdateBlock[] = [];
    for (let news: News | undefined = this; news; news = news.#earlier)
      if (news.#block) blocks.push(news.#block);
    return blocks.reverse();
  }
}

/** Ends a frame: each player is told, in one packet, of every field that changed in its sight. */
export function sendChanges({ changed }: World): void {
  if (changed.length === 0) return;
  const viewers: Player[] = [];
  const nothing = new News();
  for (const entity of changed) {
    const { changes = [], watchers } = entity;
    entity.changes = undefined;
    let shared: UpdateBlock | undefined;
    let isSharedMade = false;
    for (const viewer of watchers) {
      const isFavoured = entity.favours(viewer);
      if (!isFavoured && !isSharedMade) {
        shared = valuesBlock(entity, changes, viewer);
        isSharedMade = true;
      }
      const block = isFavoured ? valuesBlock(entity, changes, viewer) : shared;
      if (!block) continue;
      if (!viewer.news) viewers.push(viewer);
      viewer.news = (viewer.news ?? nothing).with(block);
    }
  }
  changed.length = 0;
  for (const viewer of viewers) {
    for (const packet of viewer.news?.packets ?? []) viewer.session?.queue(packet);
    viewer.news = undefined;
  }
}
