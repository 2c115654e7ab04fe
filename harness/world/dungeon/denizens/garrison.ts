import type { Content, CreatureSpawn } from '../../../../src/atlas/content.ts';
import { bearing, distance, interpolate, type Point, stepFrom } from '../../../../src/atlas/space.ts';
import { between, chance, pick, type Random } from '../../../../src/runtime/random.ts';
import { drawIndex, shuffled } from '../../draws.ts';
import type { FloorPlan, Room } from '../floor-plan.ts';
import type { Breeder, Role } from './breeds.ts';
import { type Crowding, crowdingAt } from './figures.ts';
import { Ground } from './ground.ts';
import type { NextId } from './ids.ts';
import { beatsOf } from './patrols.ts';

/** Who lives in one part of a dungeon, in the numbers that the game's first dungeon has of each. */
type Clan = Partial<Record<Role, number>>;
const WILDLIFE: Clan = { beast: 11, elemental: 13 };
const CLANS: Clan[] = [
  { fighter: 29, healer: 14 },
  { curser: 29, guard: 22, caster: 10 },
];
/** Wildlife has the way in, up to this share of the whole depth; the clans halve the rest. */
const WILD_DEPTH = 0.35;

/** How many walk behind each patrol's leader. */
const FOLLOWERS = [0, 0, 0, 0, 0, 0, 1, 1, 2];
const FOLLOWING_YARDS = 2.5;
/** A patrol turns before it would bring a boss. */
const BOSS_BERTH_YARDS = 22;
const RESPAWN_SECONDS = { creature: 7200, boss: 43_200 };
const WANDER_YARDS = { alone: [2, 5], inPack: [0, 2] };
const TRIES = 200;

/** Places the creatures of one dungeon. */
export class Garrison {
  readonly rows: Pick<Content, 'creatureSpawns' | 'creatureLinks'> = {
    creatureSpawns: [],
    creatureLinks: [],
  };
  readonly #plan: FloorPlan;
  readonly #random: Random;
  readonly #nextId: NextId;
  readonly #breeder: Breeder;
  readonly #ground: Ground;
  readonly #crowding: Crowding;
  readonly #clans: Clan[];
  readonly #thrones: Point[] = [];

  constructor(plan: FloorPlan, level: number, random: Random, nextId: NextId, breeder: Breeder) {
    this.#plan = plan;
    this.#random = random;
    this.#nextId = nextId;
    this.#breeder = breeder;
    this.#ground = new Ground(plan, random);
    this.#crowding = crowdingAt(level);
    this.#clans = shuffled(random, CLANS);
  }

  /** It stands halfway from the middle of its lair to `toward`, or to the rim if that is nearer. */
  addBoss(entry: number, lair: Room, guards: number, toward?: Point): void {
    const { middle, radiusYards } = lair;
    const wanted =
      toward && interpolate(middle, toward, Math.min(1, radiusYards / distance(middle, toward)) / 2);
    const at = this.#plan.floorAt(wanted ?? middle) ?? middle;
    const [throne, ...posts] = this.#ground.takeThrone(at, guards);
    const boss = this.#spawn(entry, throne, { respawnSeconds: [RESPAWN_SECONDS.boss, RESPAWN_SECONDS.boss] });
    for (const post of posts) this.#tie(this.#spawn(this.#dwellerOf(lair, true), post), boss, false);
    this.#thrones.push(throne);
  }

  /** One of a kind, with a companion. False if the room has no place for them. */
  addKeeper(room: Room): boolean {
    for (let tries = 0; tries < TRIES; tries++) {
      const points = this.#ground.takePack(this.#ground.siteIn(room).point, 2);
      if (!points) continue;
      const keeper = this.#spawn(this.#breeder.entryOf('keeper'), points[0]);
      this.#tie(this.#spawn(this.#dwellerOf(room, true), points[1]), keeper, false);
      return true;
    }
    return false;
  }

  addPatrols(): void {
    const mayWalk = (point: Point): boolean =>
      this.#ground.isClear(point) &&
      this.#thrones.every((throne) => distance(point, throne) >= BOSS_BERTH_YARDS);
    const followers = shuffled(this.#random, FOLLOWERS);
    beatsOf(this.#plan, FOLLOWERS.length, mayWalk, this.#random).forEach(({ patrol, room }, i) => {
      const leader = this.#spawn(this.#dwellerOf(room, followers[i] > 0), patrol[0], { patrol });
      for (let place = 1; place <= followers[i]; place++) {
        const behind = stepFrom(
          patrol[0],
          bearing(patrol[0], patrol.at(-1) as Point),
          place * FOLLOWING_YARDS,
        );
        const at = this.#plan.floorAt(behind) ?? patrol[0];
        this.#tie(this.#spawn(this.#dwellerOf(room, true), at, { patrol }), leader, true);
      }
    });
  }

  /** Adds packs until there are this many creatures, or there is no room. */
  fillTo(count: number): void {
    const { creatureSpawns } = this.rows;
    for (let misses = 0; creatureSpawns.length < count && misses < TRIES; ) {
      const size = 1 + drawIndex(this.#random, this.#crowding.packSizes);
      if (!this.#addPack(Math.min(size, count - creatureSpawns.length))) misses++;
    }
  }

  #addPack(size: number): boolean {
    for (let tries = 0; tries < TRIES; tries++) {
      const { point, room, isInRoom } = this.#ground.anySite();
      const points = this.#ground.takePack(point, size);
      if (!points) continue;
      const isLinked = size > 1 && chance(this.#random, this.#crowding.linkedShare);
      const [leader, ...others] = points.map((at, i) => {
        const entry =
          i < this.#crowding.mostElites ? this.#dwellerOf(room, isLinked) : this.#breeder.entryOf('lackey');
        const wanderYards = pick(
          this.#random,
          size === 1 && isInRoom ? WANDER_YARDS.alone : WANDER_YARDS.inPack,
        );
        return this.#spawn(entry, at, { wanderYards });
      });
      if (isLinked) for (const other of others) this.#tie(other, leader, false);
      return true;
    }
    return false;
  }

  #dwellerOf({ depthYards }: Room, isSociable: boolean): number {
    const depth = depthYards / Math.max(...this.#plan.rooms.map((room) => room.depthYards));
    const isWild = depth < WILD_DEPTH && !isSociable;
    const clan = isWild ? WILDLIFE : this.#clans[Number(depth > (1 + WILD_DEPTH) / 2)];
    return this.#breeder.entryOf(Object.keys(clan)[drawIndex(this.#random, Object.values(clan))] as Role);
  }

  #spawn(entry: number, { x, y, z }: Point, more: Partial<CreatureSpawn> = {}): CreatureSpawn {
    const spawn: CreatureSpawn = {
      id: this.#nextId('creatureSpawn'),
      entry,
      map: this.#plan.map,
      x,
      y,
      z,
      facing: Math.round(between(this.#random, 0, 2 * Math.PI) * 100) / 100,
      respawnSeconds: [RESPAWN_SECONDS.creature, RESPAWN_SECONDS.creature],
      wanderYards: 0,
      patrol: [],
      ...more,
    };
    this.rows.creatureSpawns.push(spawn);
    return spawn;
  }

  /** Where a pack stands, its dead come back if its leader is left alive: it cannot be worn down one by one. */
  #tie(spawn: CreatureSpawn, leader: CreatureSpawn, follows: boolean): void {
    this.rows.creatureLinks.push({
      spawn: spawn.id,
      leader: leader.id,
      helps: true,
      calls: true,
      follows,
      revives: !follows,
    });
  }
}
