import {
  type Content,
  type GameObject,
  type GameObjectSpawn,
  GameObjectType,
  ItemClass,
} from '../../../../src/atlas/content.ts';
import type { Point } from '../../../../src/atlas/space.ts';
import { Effect, EffectTarget } from '../../../../src/atlas/spells.ts';
import { GameObjectFlag } from '../../../../src/protocol/constants/game-objects.ts';
import { dataOf } from '../../content/game-objects.ts';
import { item, use } from '../../content/goods/item-parts.ts';
import { effect, MELEE_YARDS, spell } from '../../content/spell-parts.ts';
import { AT_A_LOCK } from '../../content/world-spells.ts';
import type { Doorway } from '../floor-plan.ts';
import type { NextId } from './ids.ts';

export const FASTENINGS = ['lever', 'key', 'death'] as const;

/** Longer than any instance lasts. */
const OPEN_SECONDS = 86_400;
const DisplayId = { door: 411, lever: 355 } as const;

type DoorRows = Pick<Content, 'gameObjects' | 'gameObjectSpawns' | 'locks' | 'items' | 'spells'>;

/** Hangs the doors of one dungeon. */
export class Joiner {
  readonly rows: DoorRows = { gameObjects: [], gameObjectSpawns: [], locks: [], items: [], spells: [] };
  readonly #map: number;
  readonly #nextId: NextId;

  constructor(map: number, nextId: NextId) {
    this.#map = map;
    this.#nextId = nextId;
  }

  withLever(doorway: Doorway): void {
    const lever = {
      name: 'Rusted lever',
      type: GameObjectType.button,
      displayId: DisplayId.lever,
      data: dataOf(),
    };
    const { id } = this.#place(lever, doorway.beside, doorway.facing);
    this.#door(doorway, 'Portcullis', GameObjectFlag.notUsable, 0).openers = [
      { by: 'use', id, openSeconds: OPEN_SECONDS },
    ];
  }

  /** Gives the key's `Item`. The door also opens by itself at the death of `boss`. */
  withKey(doorway: Doorway, boss?: number): number {
    const [key, lock, turning] = (['item', 'lock', 'spell'] as const).map((kind) => this.#nextId(kind));
    this.rows.spells.push(
      spell(turning, 'Turn the key', {
        targetFlags: AT_A_LOCK,
        castMs: 5000,
        interruptFlags: 0x1f,
        maxRangeYards: MELEE_YARDS,
        effects: [effect(Effect.openLockWithItem, [EffectTarget.gameObject, 0])],
      }),
    );
    this.rows.items.push(item(key, 'Blackened key', ItemClass.key, use(turning, false, 0, 0)));
    this.rows.locks.push({ id: lock, ways: [{ key }] });
    const door = this.#door(doorway, boss ? 'Sealed gate' : 'Locked door', GameObjectFlag.locked, lock);
    if (boss) door.openers = [{ by: 'death', id: boss, openSeconds: OPEN_SECONDS }];
    return key;
  }

  #door(doorway: Doorway, name: string, flag: number, lock: number): GameObjectSpawn {
    const door = {
      name,
      type: GameObjectType.door,
      displayId: DisplayId.door,
      data: dataOf(0, lock),
      flags: flag | GameObjectFlag.neverDespawns,
      ...(lock > 0 && { lock }),
    };
    return this.#place(door, doorway, doorway.facing);
  }

  #place(object: Omit<GameObject, 'id'>, { x, y, z }: Point, facing: number): GameObjectSpawn {
    const entry = this.#nextId('object');
    const spawn: GameObjectSpawn = {
      id: this.#nextId('objectSpawn'),
      entry,
      map: this.#map,
      x,
      y,
      z,
      facing,
      respawnSeconds: [OPEN_SECONDS, OPEN_SECONDS],
    };
    this.rows.gameObjects.push({ id: entry, ...object });
    this.rows.gameObjectSpawns.push(spawn);
    return spawn;
  }
}
