import type { Point } from '../../atlas/space.ts';
import { EnvironmentalDamage } from '../../protocol/constants/combat.ts';
import { ItemState } from '../../protocol/constants/items.ts';
import { MovementFlag } from '../../protocol/constants/movement.ts';
import { ObjectType, UpdateFlag } from '../../protocol/constants/objects.ts';
import type { Guid } from '../../protocol/guid.ts';
import { MOVE_NAMES, type MovementInfo } from '../../protocol/messages/movement.ts';
import type { UpdateBlock } from '../../protocol/messages/updates.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import { ContainerField, GameObjectField, ItemField, ObjectField } from '../../protocol/update-fields.ts';
import { Fact } from '../facts.ts';
import { forgetHazard, noteHazard, noteLava } from '../hazards.ts';
import { pathThrough } from '../spline.ts';
import { healthShare, lifeOf } from '../units.ts';
import { createUnit, type OwnedItem, type Unit, type WorldObject, type WorldView } from '../world-view.ts';
import { forgetFoe } from './foes.ts';
import { memberOf } from './group.ts';
import { noteTransport } from './transit.ts';
import { setAttacking, updateSelf, updateUnit } from './unit-fields.ts';
import type { Observations, Witness } from './witness.ts';
import { noteWound } from './wounds.ts';

type Creation = Extract<UpdateBlock, { kind: 'create' | 'spawn' }>;

function setPosition(view: WorldView, unit: Unit, { x, y, z }: Point, facing: number): void {
  unit.x = x;
  unit.y = y;
  unit.z = z;
  unit.facing = facing;
  unit.spline = undefined;
  if (unit.guid === view.selection) view.changed |= Fact.target;
}

function updateItem(view: WorldView, item: OwnedItem, values: number[]): void {
  for (let i = 0; i < values.length; i += 2) {
    const field = values[i];
    const value = values[i + 1];
    if (field === ObjectField.entry) item.entry = value;
    else if (field === ItemField.stackCount) item.count = value;
    else if (field === ItemField.durability) item.durability = value;
    else if (field === ItemField.flags) item.isBound = (value & ItemState.bound) !== 0;
    else if (field === ItemField.enchantments) item.enchantment = value;
    else if (field === ItemField.temporaryEnchantment) item.imbue = value;
    else if (field === ContainerField.slotCount)
      item.slotWords ??= new Array(2 * Math.min(value, 36)).fill(0);
    else if (field >= ContainerField.slots && field - ContainerField.slots < (item.slotWords?.length ?? 0)) {
      (item.slotWords as number[])[field - ContainerField.slots] = value;
    }
  }
  view.changed |= Fact.bags;
}

function updateObject(view: WorldView, object: WorldObject, values: number[]): void {
  const { state, flags } = object;
  for (let i = 0; i < values.length; i += 2) {
    if (values[i] === ObjectField.entry) object.entry = values[i + 1];
    else if (object.type !== ObjectType.gameObject) continue;
    else if (values[i] === GameObjectField.state) object.state = values[i + 1];
    else if (values[i] === GameObjectField.flags) object.flags = values[i + 1];
    // A character's guid has no high word.
    else if (values[i] === GameObjectField.createdBy) object.creator = values[i + 1] >>> 0;
  }
  if (object.state !== state || object.flags !== flags) object.changes++;
  view.changed |= Fact.objects;
}

function stir({ view }: Witness, { guid }: { guid: Guid }): void {
  const object = view.objects.get(guid);
  if (!object) return;
  object.hasStirred = true;
  object.changes++;
  view.changed |= Fact.objects;
}

function createLiving(witness: Witness, block: Creation, living: NonNullable<Creation['living']>): void {
  const { view, nowMs } = witness;
  const unit = createUnit(block.guid);
  setPosition(view, unit, living.position, living.facing);
  unit.transport = living.transport?.guid ?? 0;
  const { spline } = living;
  if (spline && spline.points.length > 3) {
    const { splineId: id, durationMs, elapsedMs } = spline;
    unit.spline = {
      id,
      path: pathThrough(spline.points[1], spline.points.slice(2, -1)),
      startMs: nowMs - elapsedMs,
      durationMs,
    };
  }
  view.units.add(unit);
  if ((block.updateFlags & UpdateFlag.self) === 0) {
    updateUnit(witness, unit, block.values);
    return;
  }
  view.self = unit;
  view.fields.fill(0);
  updateSelf(view, block.values);
  view.inWorld = true;
  view.changed |= Fact.session;
}

function create(witness: Witness, block: Creation): void {
  const { view } = witness;
  const { guid, objectType: type, values } = block;
  if (block.living) createLiving(witness, block, block.living);
  else if (type === ObjectType.item || type === ObjectType.container) {
    const item = { entry: 0, count: 0, durability: 0, imbue: 0, slotWords: undefined };
    view.items.set(guid, item);
    updateItem(view, item, values);
  } else if (block.stationary) {
    const { x, y, z } = block.stationary.position;
    const object = {
      guid,
      type,
      entry: 0,
      state: 0,
      flags: 0,
      creator: 0,
      changes: 0,
      hasStirred: false,
      x,
      y,
      z,
    };
    view.objects.set(guid, object);
    updateObject(view, object, values);
    if (block.transportTimeMs !== undefined)
      noteTransport(witness, guid, object.entry, object, block.transportTimeMs);
    if (type === ObjectType.dynamicObject) noteHazard(witness, guid, object, values);
  }
}

function update(witness: Witness, guid: Guid, values: number[]): void {
  const { view } = witness;
  const unit = view.units.get(guid);
  if (unit) {
    const share = view.group ? healthShare(unit) : 0;
    const wasAlive = unit === view.self && lifeOf(view) === 'alive';
    if (unit === view.self) updateSelf(view, values);
    else updateUnit(witness, unit, values);
    if (wasAlive && lifeOf(view) !== 'alive') witness.fortunes?.died(view);
    if (share > 0) noteWound(witness, unit, share);
  } else {
    const item = view.items.get(guid);
    const object = view.objects.get(guid);
    if (item) updateItem(view, item, values);
    else if (object) updateObject(view, object, values);
  }
}

function forget(view: WorldView, guid: Guid): void {
  if (guid === view.self.guid) return;
  const unit = view.units.delete(guid);
  // A transport stays: its timetable holds out of sight too.
  if (unit) {
    setAttacking(view, unit, false);
    forgetFoe(view, guid);
    view.summons.delete(guid);
    if (unit.entry === 0 && memberOf(view, guid)) view.changed |= Fact.group;
    if (guid === view.selection) view.changed |= Fact.target;
  } else if (view.items.delete(guid)) view.changed |= Fact.bags;
  else if (view.objects.delete(guid)) {
    forgetHazard(view, guid);
    view.changed |= Fact.objects;
  }
}

function enterMap({ view }: Witness, { map }: { map: number }): void {
  view.map = map;
}

/** The server sends everything anew on another map. */
function leaveMap(witness: Witness, destination: { map: number }): void {
  const { view } = witness;
  enterMap(witness, destination);
  for (const table of [view.units, view.objects, view.items, view.attackers, view.summons]) table.clear();
  view.hazards = [];
  view.foes = undefined;
  view.transports.clear();
  view.cast = view.queuedSwing = view.shooting = view.loot = view.breath = undefined;
  view.selection = view.swingingAt = 0;
  view.inWorld = false;
  view.changed |= Fact.session;
}

function follow({ view, nowMs }: Witness, message: ServerMessage<'SMSG_MONSTER_MOVE'>): void {
  const { guid, start, path, faceAngle } = message;
  const spline = {
    id: message.splineId,
    path: pathThrough(start, path?.points ?? []),
    startMs: nowMs,
    durationMs: path?.durationMs ?? 0,
  };
  if (view.units.move(guid, spline, faceAngle) && guid === view.selection) view.changed |= Fact.target;
}

export function relayed({ view }: Witness, { guid, movement }: { guid: Guid; movement: MovementInfo }): void {
  const unit = view.units.get(guid);
  if (!unit || unit === view.self) return;
  setPosition(view, unit, movement.position, movement.facing);
  unit.isAdvancing = (movement.flags & MovementFlag.forward) !== 0;
  unit.transport = movement.transport?.guid ?? 0;
  if (unit.entry !== 0) view.units.refile(unit);
}

export const objectObservations: Observations = {
  SMSG_UPDATE_OBJECT(witness, { blocks }) {
    for (const block of blocks) {
      if (block.kind === 'values') update(witness, block.guid, block.values);
      else if (block.kind === 'create' || block.kind === 'spawn') create(witness, block);
      else if (block.kind === 'outOfRange') for (const guid of block.guids) forget(witness.view, guid);
    }
  },
  SMSG_DESTROY_OBJECT: ({ view }, { guid }) => forget(view, guid),
  SMSG_GAMEOBJECT_CUSTOM_ANIM: stir,
  SMSG_ENVIRONMENTAL_DAMAGE_LOG({ view }, { victim, type }) {
    if (victim === view.self.guid && type === EnvironmentalDamage.lava) noteLava(view);
  },
  SMSG_LOGIN_VERIFY_WORLD: enterMap,
  SMSG_NEW_WORLD: leaveMap,
  SMSG_MONSTER_MOVE: follow,
  ...Object.fromEntries(MOVE_NAMES.map((name) => [name, relayed])),
  MSG_MOVE_TELEPORT: relayed,
  MSG_MOVE_KNOCK_BACK: relayed,
  MSG_MOVE_ROOT: relayed,
};
