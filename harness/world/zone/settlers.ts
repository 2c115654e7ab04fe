import type { CreatureSpawn, Range, Waypoint } from '../../../src/atlas/content.ts';
import { bearing, flatDistance, type Point, pointOf } from '../../../src/atlas/space.ts';
import { chance, integerBetween, pick, type Random } from '../../../src/runtime/random.ts';
import { creatureId, type Kind } from '../content/creature-ids.ts';
import { NATURES } from '../content/natures.ts';
import { TOP_CAMP_LEVEL } from '../content/stages.ts';
import { scatter } from './open-ground.ts';
import { anyFacing } from './sites.ts';
import type { Layout } from './zone.ts';

export interface Camp extends Point {
  /** Its creatures are of this level or the next. */
  level: number;
  hostile: boolean;
  radiusYards: number;
  setting: 'field' | 'cave' | 'building';
}

export type Inhabitant = Omit<CreatureSpawn, 'id' | 'map'>;

const HERD = { count: 15, gapYards: 9 };
/** Far enough apart to be fought one at a time. */
const LONERS = { count: 6, gapYards: 22 };
/** The emulators' creatures call for help within 10 yards. */
const LINK_YARDS = 7;
const ROUND = { stops: 4, candidates: 12, gapYards: 12, longestWaitSeconds: 5 };

const HERDS: Kind[] = ['grazer', 'scavenger'];
const BEASTS: Kind[] = ['prowler', 'weaver', 'butter', 'howler', 'bruin'];
const HAUNTS: Kind[] = ['ghoul', 'cinder', 'rime'];
const SPELLBINDERS: Kind[] = ['caster', 'mender', 'hexer', 'kindler'];

const respawnSecondsAt = (level: number): Range =>
  level <= 3 ? [120, 180] : level <= 6 ? [180, 240] : [240, 300];

const foundAt = (level: number, kinds: Kind[]): Kind[] =>
  kinds.filter((kind) => level >= NATURES[kind].from && level <= (NATURES[kind].to ?? TOP_CAMP_LEVEL));

/** Fills camps with creatures, keeping the hostile ones off the ground that is to be safe. */
export class Settlers {
  readonly inhabitants: Inhabitant[] = [];
  readonly #random: Random;
  readonly #layout: Layout;
  readonly #shunned: { at: Point; yards: number }[] = [];

  constructor(random: Random, layout: Layout) {
    this.#random = random;
    this.#layout = layout;
  }

  add(entry: number, level: number, at: Point, more: Partial<Inhabitant> = {}): void {
    const [facing, respawnSeconds] = [anyFacing(this.#random), respawnSecondsAt(level)];
    this.inhabitants.push({ ...at, entry, facing, respawnSeconds, wanderYards: 0, patrol: [], ...more });
  }

  /** No camp that comes later puts anything here. */
  shun(at: Point, yards: number): void {
    this.#shunned.push({ at, yards });
  }

  herd(camp: Camp, count = HERD.count): void {
    const kind = this.#oneOf(HERDS, camp.level);
    for (const spot of this.#vacancies(camp, { ...HERD, count })) this.#stroller(kind, camp, spot, 6);
  }

  prowlers(camp: Camp): void {
    this.#loners(this.#oneOf(BEASTS, camp.level), camp);
  }

  /** The undead or elementals, where the level has any. */
  haunt(camp: Camp): void {
    this.#loners(this.#oneOf(foundAt(camp.level, HAUNTS).length > 0 ? HAUNTS : BEASTS, camp.level), camp);
  }

  /** Lookouts, a pair that stand close enough to link, and one who walks a round. */
  gang(camp: Camp): void {
    const [hearth, beat, ...lookouts] = this.#vacancies(camp, LONERS);
    if (!hearth) return;
    const spellbinder = (): Kind => this.#oneOf(SPELLBINDERS, camp.level);
    this.add(creatureId(spellbinder(), camp.level), camp.level, hearth);
    const beside = this.#spotsIn({ ...camp, ...hearth, radiusYards: LINK_YARDS });
    for (const spot of scatter(this.#random, beside, 1, 1, [hearth])) {
      this.add(creatureId('raider', camp.level), camp.level, spot, { facing: bearing(spot, hearth) });
    }
    if (beat)
      this.add(creatureId('raider', camp.level), camp.level, beat, { patrol: this.#round(camp, beat) });
    for (const spot of lookouts)
      this.#stroller(chance(this.#random, 0.3) ? spellbinder() : 'raider', camp, spot, 3);
  }

  garrison(posts: Point[], level: number, setting: Camp['setting']): Camp {
    for (const [i, post] of posts.entries())
      this.add(creatureId(i % 3 === 2 ? 'caster' : 'raider', level), level, post);
    const radiusYards = Math.max(...posts.map((post) => flatDistance(post, posts[0])));
    return { ...posts[0], level, hostile: true, radiusYards, setting };
  }

  elite(entry: number, camp: Camp): void {
    const lair = pointOf(camp);
    this.add(entry, camp.level, lair, { patrol: this.#round(camp, lair) });
  }

  #oneOf(kinds: Kind[], level: number): Kind {
    return pick(this.#random, foundAt(level, kinds));
  }

  #loners(kind: Kind, camp: Camp): void {
    for (const spot of this.#vacancies(camp, LONERS)) this.#stroller(kind, camp, spot, 5);
  }

  #stroller(kind: Kind, camp: Camp, spot: Point, yards: number): void {
    const wanderYards = chance(this.#random, 0.75) ? yards : 0;
    this.add(creatureId(kind, camp.level), camp.level, spot, { wanderYards });
  }

  #spotsIn(camp: Camp): Point[] {
    const { ground, safe } = this.#layout;
    return ground
      .near(camp, camp.radiusYards)
      .filter((spot) => !(camp.hostile && safe.has(spot)))
      .filter((spot) => this.#shunned.every(({ at, yards }) => flatDistance(spot, at) > yards));
  }

  #vacancies(camp: Camp, { count, gapYards }: typeof HERD): Point[] {
    const neighbours = this.inhabitants.filter(
      (other) => flatDistance(other, camp) < camp.radiusYards + gapYards,
    );
    return scatter(this.#random, this.#spotsIn(camp), count, gapYards, neighbours);
  }

  /** There and back, by legs that can be walked in a straight line. */
  #round(camp: Camp, from: Point): Waypoint[] {
    const stops = [from];
    for (const stop of scatter(this.#random, this.#spotsIn(camp), ROUND.candidates, ROUND.gapYards, [from])) {
      if (stops.length < ROUND.stops && this.#layout.ground.isOpenBetween(stops[stops.length - 1], stop))
        stops.push(stop);
    }
    if (stops.length === 1) return [];
    return [...stops, ...stops.slice(1, -1).reverse()].map((stop) => ({
      ...stop,
      waitMs: 1000 * integerBetween(this.#random, 0, ROUND.longestWaitSeconds),
    }));
  }
}
