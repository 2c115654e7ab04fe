import type { CreatureSpawn, Range, Spawn } from '../../src/atlas/content.ts';
import { bearing, flatDistance, type Place, type Point } from '../../src/atlas/space.ts';
import { facingOf, movedFrom, placeIn } from './plots.ts';
import { type WildSpot, wildSpotsOf } from './zone/free-spots.ts';
import { toWorld } from './zone/shapes.ts';
import { TOWN } from './zone/town-plan.ts';
import { firstSpawnOf, SPAWN_IDS_PER_ZONE, type Stand, type Zone } from './zones.ts';

const TENANTS = ['quests', 'professions'] as const;
type Tenant = (typeof TENANTS)[number];

const SPAWN_IDS = SPAWN_IDS_PER_ZONE / 2 / TENANTS.length;
const RESPAWN_SECONDS: Range = [300, 300];

export interface Wish {
  /** Among camps as close to this level as there are. */
  level?: number;
  /** Where nothing hostile comes, or where something does. */
  safe?: boolean;
  /** As close to this as is free. */
  near?: Point;
}

/** A tenant's share of a zone's free ground and spawn ids. No spot or id is given out twice. */
export class Lot {
  readonly #zone: Zone;
  readonly #tenant: number;
  #wild?: WildSpot[];
  #stalls = 0;
  #spawns = 0;

  constructor(zone: Zone, tenant: Tenant) {
    this.#zone = zone;
    this.#tenant = TENANTS.indexOf(tenant);
  }

  /** Facing the middle of the town. Spots that are taken one after another are neighbours. */
  townSpot(): Stand {
    const { town } = this.#zone.land;
    const corner = TOWN.spareSpots[this.#tenant][this.#stalls++];
    if (!corner) throw new Error(`the town of ${this.#zone.name} is full`);
    const point = toWorld(town, corner);
    return { ...placeIn(this.#zone, point), facing: facingOf(bearing(point, town)) };
  }

  /** Open ground that can be walked to, out of the way of sentries and elites. A harbour has only safe ground. */
  wildSpot({ level, safe, near }: Wish = {}): Place {
    const { land, population } = this.#zone;
    this.#wild ??= wildSpotsOf(land, population).filter((_, i) => i % TENANTS.length === this.#tenant);
    const from = near && movedFrom(this.#zone, near);
    const misfitOf = (spot: WildSpot): number =>
      (safe === undefined || safe === spot.safe ? 0 : 1e6) +
      (level === undefined ? 0 : 1e3 * Math.abs(spot.level - level)) +
      (from ? flatDistance(spot, from) : 0);
    const misfits = this.#wild.map(misfitOf);
    const [spot] = this.#wild.splice(misfits.indexOf(Math.min(...misfits)), 1);
    if (!spot) throw new Error(`the open ground of ${this.#zone.name} is full`);
    return placeIn(this.#zone, { x: spot.x, y: spot.y, z: spot.z });
  }

  object(entry: number, at: Place & { facing?: number }, respawnSeconds = RESPAWN_SECONDS): Spawn {
    if (this.#spawns === SPAWN_IDS) throw new Error(`${this.#zone.name} has no more spawn ids`);
    const id = firstSpawnOf(this.#zone) + SPAWN_IDS_PER_ZONE / 2 + this.#tenant * SPAWN_IDS + this.#spawns++;
    const { map, x, y, z, facing = 0 } = at;
    return { id, entry, map, x, y, z, facing, respawnSeconds };
  }

  creature(entry: number, at: Place & { facing?: number }, more: Partial<CreatureSpawn> = {}): CreatureSpawn {
    return { ...this.object(entry, at), wanderYards: 0, patrol: [], ...more };
  }
}

/** A new one each time, so a tenant asks once for each zone. */
export const lotOf = (zone: Zone, tenant: Tenant): Lot => new Lot(zone, tenant);
