import type { Spawn } from '../../../src/atlas/content.ts';
import type { Place } from '../../../src/atlas/space.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { Timer } from '../clock.ts';
import { vacantSpawns } from '../creatures/pools.ts';
import type { Creature } from '../entities/creature.ts';
import type { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import type { Cell } from '../sight/grid.ts';
import type { World } from '../world.ts';
import type { RunLog } from './run-log.ts';

/** A place, and the copy of its map that is meant; none on a continent. Every body is one. */
export interface Site extends Place {
  instance: Instance | undefined;
}

/** What has come of the atlas's spawns: on the continents, or in one instance. */
export type Population = Pick<World, 'spawned' | 'vacant' | 'creatures'>;

/** One copy of a dungeon or raid. A spawn has the same guid in every copy, as on the emulators. */
export class Instance implements Population {
  readonly world: World;
  readonly id: number;
  readonly map: number;
  /** The group or lone character that is bound to it. One that the stage has opened goes to the first comer. */
  owner: Player | Player['group'];
  readonly spawned = new Set<Spawn>();
  readonly vacant: World['vacant'];
  readonly creatures = new Map<Guid, Creature>();
  /** Its part of the grid. */
  readonly cells = new Map<number, Cell>();
  /** By spawn. */
  readonly doors = new Map<number, GameObject>();
  /** Those who are in it, or on their way in. */
  readonly players = new Set<Player>();
  /** From the first entry. */
  log: RunLog | undefined;
  /** Runs while it is empty. */
  resetTimer: Timer | undefined;
  isClosed = false;

  constructor(world: World, id: number, map: number) {
    this.world = world;
    this.id = id;
    this.map = map;
    this.vacant = vacantSpawns(world.atlas.table('spawnPools'), world.random);
  }
}
