import { ClassId } from '../../../src/atlas/classes.ts';
import { CreatureRank } from '../../../src/atlas/content.ts';
import { distance, flatDistance, pathLength, stepFrom } from '../../../src/atlas/space.ts';
import { isAttackable } from '../../../src/client/units.ts';

const CLASSES = ['warrior', 'mage', 'priest'];
const SURVEY_YARDS = 450;
const SURVEY_STEP_YARDS = 3;
const BEARINGS = Array.from({ length: 24 }, (_, index) => (index * Math.PI) / 12);
/** Keeps one case's creature out of another's area spells. */
const ELBOW_ROOM_YARDS = 12;
const SAFETY_YARDS = 4;
const EYE_YARDS = 2;

export class NotInAtlas extends Error {}

function found(thing, what) {
  if (!thing) throw new NotInAtlas(`the atlas has no ${what}`);
  return thing;
}

function firstOf(candidates, make) {
  for (const candidate of candidates) {
    const made = make(candidate);
    if (made) return made;
  }
  return undefined;
}

export const aggroYardsOf = ({ aggroYards }, creatureLevel, level) =>
  Math.max(5, aggroYards + Math.min(25, creatureLevel - level));
export const standsStill = ({ wanderYards, patrol }) => wanderYards === 0 && patrol.length === 0;

/**
 * Finds in the atlas what a case needs, near the start of one race. A case asks before its first `await`,
 * when no client is moving yet, since a search may stall a frame.
 */
export class Scout {
  #taken = [];

  constructor(atlas, navigation, physics) {
    Object.assign(this, { atlas, navigation, physics });
    const race = found(
      atlas.table('races').find(({ id }) => CLASSES.every((name) => atlas.origin(id, ClassId[name]))),
      'race with warriors, mages and priests',
    );
    this.race = race.id;
    this.start = this.origin('warrior').starts[0];
    this.residents = atlas
      .spawnsNear(this.start, SURVEY_YARDS)
      .map((spawn) => ({ spawn, template: atlas.find('creatures', spawn.entry) }))
      .filter(({ template }) => template)
      .map((resident) => ({
        ...resident,
        attitude: atlas.attitude(resident.template.factionTemplate, race.factionTemplate),
      }))
      .sort((a, b) => distance(a.spawn, this.start) - distance(b.spawn, this.start));
    this.hostiles = this.residents.filter(
      ({ attitude, template }) => attitude === 'hostile' && template.aggroYards > 0,
    );
  }

  /** The scout's own race, if it has the class. */
  raceFor(className) {
    const races = [this.race, ...this.atlas.table('races').map(({ id }) => id)];
    return found(
      races.find((race) => this.atlas.origin(race, ClassId[className])),
      className,
    );
  }

  origin(className) {
    return this.atlas.origin(this.raceFor(className), ClassId[className]);
  }

  /** The first that a class learns of those that pass the test. */
  spell(className, what, test) {
    const lessons = this.atlas.table('lessons').filter((lesson) => lesson.class === ClassId[className]);
    const ids = [
      ...this.origin(className).spells,
      ...lessons.sort((a, b) => a.level - b.level).map(({ spell }) => spell),
    ];
    return found(
      ids.flatMap((id) => this.atlas.find('spells', id) ?? []).find(test),
      `${className}'s spell that ${what}`,
    );
  }

  row(table, what, test) {
    return found(this.atlas.table(table).find(test), what);
  }

  resident(what, test) {
    return found(this.residents.find(test), what);
  }

  /**
   * A creature that stands still and is this case's alone, with `yards` of open, safe ground before it.
   * `at(yards)` is a place on that line. It is neutral unless the case asks for a hostile one.
   */
  quarry({
    what = 'creature',
    test = (_template, _spawn) => true,
    attitude = 'neutral',
    yards = 5,
    level = 1,
    friends = 0,
  }) {
    const isFree = ({ spawn }) => this.#taken.every((other) => distance(other, spawn) > ELBOW_ROOM_YARDS);
    const quarry = firstOf(this.residents, (resident) => {
      const { spawn, template } = resident;
      const isPlain =
        template.rank === CreatureRank.normal &&
        template.experienceRate > 0 &&
        isAttackable(template.unitFlags);
      if (
        resident.attitude !== attitude ||
        !isPlain ||
        !standsStill(spawn) ||
        !test(template, spawn) ||
        !isFree(resident)
      )
        return undefined;
      const allies = this.hostiles.filter(
        (other) => other !== resident && distance(other.spawn, spawn) < 12 + other.spawn.wanderYards,
      );
      const at = allies.length === friends && this.#openLine(spawn, yards, level, [resident, ...allies]);
      return at && { ...resident, allies, at };
    });
    this.#taken.push(found(quarry, `${attitude} ${what} with open ground before it`).spawn);
    return quarry;
  }

  /** Open, safe ground from the start outward. */
  clearing(yards) {
    return found(
      firstOf(this.#survey(), (spot) => this.#openLine(spot, yards, 1)),
      `${yards} yards of open ground`,
    );
  }

  /** A safe place within `yards` of a spawn from which something solid hides it, with room to spare. */
  hidingPlace(spawn, yards) {
    const spots = BEARINGS.flatMap((facing) =>
      [0.5, 0.75, 1].map((share) => this.#ground(stepFrom(spawn, facing, share * yards))),
    );
    // The servers see through hills, so the ground between must lie below the line.
    const isBehindModel = (spot) =>
      [0, ...BEARINGS.filter((_, index) => index % 6 === 0)].every(
        (facing, index) => !this.#sees(stepFrom(spot, facing, index && 1), spawn),
      ) &&
      Math.abs(spot.z - spawn.z) < 1 &&
      pathLength(this.navigation.findPath(spawn.map, spot, spawn).points) > distance(spot, spawn) + 1;
    return spots.find((spot) => spot && this.isSafe(spot, 1) && isBehindModel(spot));
  }

  /** The top of a drop that hurts and does not kill, and a point on the dry ground below. */
  ledge(level) {
    const ledge = firstOf(this.#survey(), (top) =>
      firstOf(
        BEARINGS.filter((_, index) => index % 3 === 0),
        (facing) => {
          const floorAt = (yards) =>
            this.physics.floorAt(top.map, stepFrom(top, facing, yards)) ?? Number.NaN;
          const isDrop = top.z - floorAt(2) < 1 && top.z - floorAt(9) > 18 && top.z - floorAt(16) < 30;
          const foot = isDrop && this.#ground({ ...stepFrom(top, facing, 18), z: floorAt(18) });
          return foot && this.isSafe(top, level) && this.isSafe(foot, level) && { top, foot };
        },
      ),
    );
    return found(ledge, 'cliff');
  }

  /** A dry place, and near it one well under water. */
  deepWater(level) {
    const lake = firstOf(this.#survey(), (shore) =>
      firstOf(
        BEARINGS.filter((_, index) => index % 3 === 0),
        (facing) => {
          const point = stepFrom(shore, facing, 25);
          const surface = this.physics.liquidAt(shore.map, point.x, point.y)?.level;
          const isDeep =
            surface !== undefined &&
            surface - this.physics.floorAt(shore.map, { ...point, z: surface + 20 }) > 7;
          return (
            isDeep &&
            shore.z - surface < 3 &&
            this.isSafe(shore, level) && { shore, depths: { ...point, z: surface - 5 } }
          );
        },
      ),
    );
    return found(lake, 'deep water');
  }

  /** Whether no creature but those `expected` would attack a character there, wherever it has strolled. */
  isSafe(point, level, expected = []) {
    return this.hostiles.every((hostile) => {
      const { spawn, template } = hostile;
      const yards = aggroYardsOf(template, template.level[1], level) + spawn.wanderYards + SAFETY_YARDS;
      return (
        expected.includes(hostile) ||
        [spawn, ...spawn.patrol].every(
          (post) => flatDistance(post, point) > yards + (spawn.patrol.length && 8),
        )
      );
    });
  }

  /** Dry, walkable places, in rings from the start outward. */
  *#survey() {
    for (let yards = 0; yards < SURVEY_YARDS; yards += SURVEY_STEP_YARDS) {
      for (let facing = 0; facing < 2 * Math.PI; facing += SURVEY_STEP_YARDS / yards) {
        const spot = this.#ground({ ...stepFrom(this.start, facing, yards), z: this.start.z + 200 }, 0);
        if (spot) yield spot;
      }
    }
  }

  #ground(point, headroomYards = 10) {
    const { map } = this.start;
    const z = this.physics.floorAt(map, { ...point, z: point.z + headroomYards });
    const spot = { map, x: point.x, y: point.y, z };
    const isDry = z > (this.physics.liquidAt(map, point.x, point.y)?.level ?? Number.NEGATIVE_INFINITY);
    return isDry && Math.abs(this.navigation.heightAt(map, spot) - z) < 1 ? spot : undefined;
  }

  #sees(from, to) {
    return this.physics.lineOfSight(
      this.start.map,
      { ...from, z: from.z + EYE_YARDS },
      { ...to, z: to.z + EYE_YARDS },
    );
  }

  #openLine(from, yards, level, expected = []) {
    return firstOf(BEARINGS, (facing) => {
      const at = (along) => this.#ground(stepFrom(from, facing, along));
      const spots = Array.from({ length: Math.ceil(yards / 2) + 1 }, (_, step) => at(2 * step + 2));
      const isOpen = (spot) =>
        spot &&
        Math.abs(spot.z - from.z) < Math.max(2.5, yards / 10) &&
        this.isSafe(spot, level, expected) &&
        this.#sees(spot, from);
      if (!spots.every(isOpen)) return undefined;
      const { status, points } = this.navigation.findPath(from.map, from, spots.at(-1));
      return status === 'complete' && points.length === 2 && at;
    });
  }
}
