import { type Place, type Point, pointOf } from '../../../src/atlas/space.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { UpdateFlag } from '../../../src/protocol/constants/objects.ts';
import { type ServerMessage, type ServerMessageName, serverPacket } from '../../../src/protocol/messages.ts';
import type { Instance, Population, Site } from '../instances/instance.ts';
import { type Cell, NO_PIN } from '../sight/grid.ts';
import { Entity, type Placement } from './entity.ts';
import type { Player } from './player.ts';

/** An entity with a place in the world. A corpse is no more than this. */
export class Body extends Entity implements Pose {
  map = 0;
  /** The copy of its map that it is in; none on a continent. */
  instance: Instance | undefined;
  x = Number.NaN;
  y = Number.NaN;
  z = Number.NaN;
  facing = Number.NaN;
  /** The grid cell that lists it, while it is in the world. */
  cell: Cell | undefined;
  pin = NO_PIN;

  /** How far off it might come to notice a player before that one next looks around; 0 if it notices nobody. */
  get heedYards(): number {
    return 0;
  }

  get place(): Place {
    return { map: this.map, x: this.x, y: this.y, z: this.z };
  }

  get population(): Population {
    return this.instance ?? this.world;
  }

  /** Whether the two are on one copy of one map. */
  isWith(other: Site): boolean {
    return this.map === other.map && this.instance === other.instance;
  }

  moveTo({ x, y, z }: Point): void {
    this.x = x;
    this.y = y;
    this.z = z;
    if (this.cell) this.world.grid.follow(this.pin, x, y);
  }

  putAt(pose: Pose): void {
    this.map = pose.map;
    this.facing = pose.facing;
    this.moveTo(pose);
  }

  /** Range aside. */
  isVisibleTo(_viewer: Player): boolean {
    return true;
  }

  placementFor(_viewer: Player): Placement {
    return {
      updateFlags: UpdateFlag.all | UpdateFlag.hasPosition,
      stationary: { position: pointOf(this), facing: this.facing },
      all: 1,
    };
  }

  /** Tells its watchers, encoding once. */
  broadcast<Name extends ServerMessageName>(name: Name, message: ServerMessage<Name>, except?: Body): void {
    const { watchers } = this;
    if (watchers.length === 0 || (watchers.length === 1 && watchers[0] === except)) return;
    const packet = serverPacket(name, message);
    for (const watcher of watchers) if (watcher !== except) watcher.session?.queue(packet);
  }
}
