import { floatToBits } from '../../../src/protocol/codec/float-bits.ts';
import { ObjectType, TypeMask } from '../../../src/protocol/constants/objects.ts';
import { type Guid, guidHighWord, guidLowWord } from '../../../src/protocol/guid.ts';
import type { UpdateBlock } from '../../../src/protocol/messages/updates.ts';
import { FIELD_COUNTS, ObjectField } from '../../../src/protocol/update-fields.ts';
import type { World } from '../world.ts';
import type { Player } from './player.ts';

const TYPE_MASKS: Record<number, number> = {
  [ObjectType.item]: TypeMask.item,
  [ObjectType.container]: TypeMask.item | TypeMask.container,
  [ObjectType.unit]: TypeMask.unit,
  [ObjectType.player]: TypeMask.unit | TypeMask.player,
  [ObjectType.gameObject]: TypeMask.gameObject,
  [ObjectType.dynamicObject]: TypeMask.dynamicObject,
  [ObjectType.corpse]: TypeMask.corpse,
};

/** The part of a create block that says where an object is and how it moves. */
export type Placement = Pick<
  Extract<UpdateBlock, { kind: 'create' }>,
  'updateFlags' | 'living' | 'stationary' | 'all' | 'victim' | 'transportTimeMs'
>;

/** Anything with update fields. They are its state, so what a client is told cannot drift from it. */
export abstract class Entity {
  readonly world: World;
  readonly guid: Guid;
  readonly objectType: number;
  readonly fields: Uint32Array;
  /** The fields set in this frame, in ascending order, if anyone is watching. */
  changes: number[] | undefined;
  /** Its fields as they are told to one whom it does not favour, kept until one changes. */
  description: number[] | undefined;
  /** The players whose clients know of it. A player watches itself and its items. */
  readonly watchers: Player[] = [];

  constructor(world: World, guid: Guid, objectType: number, entry = 0) {
    this.world = world;
    this.guid = guid;
    this.objectType = objectType;
    this.fields = new Uint32Array(FIELD_COUNTS[objectType]);
    this.setGuid(ObjectField.guid, guid);
    this.set(ObjectField.typeMask, TypeMask.object | TYPE_MASKS[objectType]);
    this.set(ObjectField.entry, entry);
    this.setFloat(ObjectField.scale, 1);
  }

  abstract placementFor(viewer: Player): Placement;

  /** What a viewer is told of a field, if anything. */
  valueFor(field: number, _viewer: Player): number | undefined {
    return this.fields[field];
  }

  /** Whether this viewer is told something other than everyone else. */
  favours(_viewer: Player): boolean {
    return false;
  }

  get(field: number): number {
    return this.fields[field];
  }

  set(field: number, value: number): void {
    if (this.fields[field] === value >>> 0) return;
    this.fields[field] = value;
    this.touch(field);
  }

  /** Has a field sent again, for when its value depends on the viewer. */
  touch(field: number): void {
    this.description = undefined;
    if (this.watchers.length === 0) return;
    const { changes } = this;
    if (!changes) {
      this.changes = [field];
      this.world.changed.push(this);
    } else if (!changes.includes(field)) {
      let at = changes.length;
      for (; at > 0 && changes[at - 1] > field; at--) changes[at] = changes[at - 1];
      changes[at] = field;
    }
  }

  setFloat(field: number, value: number): void {
    this.set(field, floatToBits(value));
  }

  setGuid(field: number, guid: Guid): void {
    this.set(field, guidLowWord(guid));
    this.set(field + 1, guidHighWord(guid));
  }

  setFlag(field: number, flag: number, on: boolean): void {
    this.set(field, on ? this.fields[field] | flag : this.fields[field] & ~flag);
  }

  /** One of a run of values of `bits` each, packed from the low end of `field` upward. */
  setPacked(field: number, index: number, value: number, bits = 8): void {
    const word = field + ((index * bits) >> 5);
    const shift = (index * bits) & 31;
    this.set(word, (this.fields[word] & ~(((1 << bits) - 1) << shift)) | (value << shift));
  }

  byte(field: number, index: number): number {
    return (this.fields[field] >>> (index * 8)) & 0xff;
  }
}
