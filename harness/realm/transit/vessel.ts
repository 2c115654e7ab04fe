import { GameObjectType } from '../../../src/atlas/content.ts';
import { type Line, linesOf } from '../../../src/atlas/lines.ts';
import { type Point, pointOf } from '../../../src/atlas/space.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { GameObjectState } from '../../../src/protocol/constants/game-objects.ts';
import { ObjectType, UpdateFlag } from '../../../src/protocol/constants/objects.ts';
import { type Guid, makeGuid } from '../../../src/protocol/guid.ts';
import { GameObjectField } from '../../../src/protocol/update-fields.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import type { Timer } from '../clock.ts';
import { Entity, type Placement } from '../entities/entity.ts';
import type { Player } from '../entities/player.ts';
import type { Deck } from '../referee/decks.ts';
import type { World } from '../world.ts';

/** Where a character stands on a vessel, in that one's coordinates. It lasts through a logout. */
export interface Passage {
  vessel: Vessel;
  position: Point;
  facing: number;
}

/** A ship or a lift. Clients are told its clock once and work out where it is, so it goes on while the realm lags. */
export class Vessel extends Entity implements Deck {
  readonly line: Line;
  /** Those of its passengers that are in the world. */
  readonly passengers = new Set<Player>();
  /** Where it was when it last moved its passengers. */
  lastPose: ReturnType<Line['poseAt']>;
  timer: Timer | undefined;

  constructor(world: World, line: Line) {
    const { kind, entry, spawn } = line;
    super(
      world,
      kind === 'ship' ? makeGuid('ship', entry) : makeGuid('transport', spawn, entry),
      ObjectType.gameObject,
      entry,
    );
    this.line = line;
    this.lastPose = this.pose;
    this.set(GameObjectField.displayId, world.atlas.find('gameObjects', entry)?.displayId ?? 0);
    this.set(GameObjectField.type, GameObjectType[kind]);
    this.set(GameObjectField.state, GameObjectState.ready);
  }

  get pose(): ReturnType<Line['poseAt']> {
    return this.line.poseAt(this.world.clock.wallMs);
  }

  /** As on the emulators, a lift is described at its spawn and a ship at no place at all. */
  placementFor(): Placement {
    const home: Omit<Pose, 'map'> = this.world.atlas.find('gameObjectSpawns', this.line.spawn) ?? {
      x: 0,
      y: 0,
      z: 0,
      facing: 0,
    };
    const { wallMs } = this.world.clock;
    return {
      updateFlags: UpdateFlag.transport | UpdateFlag.all | UpdateFlag.hasPosition,
      stationary: { position: pointOf(home), facing: home.facing },
      all: 1,
      transportTimeMs: (this.line.kind === 'ship' ? wallMs : wallMs % this.line.periodMs) >>> 0,
    };
  }
}

export const vesselsOf = remembered(
  (world: World): Map<Guid, Vessel> =>
    new Map(
      linesOf(world.atlas)
        .map((line) => new Vessel(world, line))
        .map((vessel) => [vessel.guid, vessel]),
    ),
);
