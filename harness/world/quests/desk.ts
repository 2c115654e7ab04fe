import {
  type Creature,
  type CreatureSpawn,
  CreatureType,
  type GameObject,
  type Item,
  type Quest,
  type QuestContact,
  type Range,
} from '../../../src/atlas/content.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { pick, type Random, seededRandom } from '../../../src/runtime/random.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { creature, type Might } from '../content/creature-figures.ts';
import { Faction } from '../content/factions.ts';
import { dataOf } from '../content/game-objects.ts';
import { placeName } from '../content/names.ts';
import { type Lot, lotOf, type Wish } from '../lots.ts';
import { movedFrom, placeIn } from '../plots.ts';
import type { Zone } from '../zones.ts';
import type { Size } from './figures.ts';
import { idIn, type Numbered } from './ids.ts';
import { type Library, questItem } from './library.ts';
import { FORENAMES, TITLES } from './words.ts';

/** A quest before it has a giver, a place in a chain and its pay. */
export interface Draft extends Partial<Quest> {
  name: string;
  objectives: Quest['objectives'];
  size: Size;
  /** How many it takes, on average. */
  kills?: number;
  /** It may fail or keep a character waiting, so no chain goes on from it. */
  isChancy?: true;
  /** Offered by its ender. */
  sequel?: Draft;
  /** Another that comes of the same things. */
  offshoot?: Draft;
}

/** `id` is the one that the quest will have. */
export type Recipe = (desk: Desk, level: number, id: number) => Draft;

const OBJECT_DISPLAY = 1;

export const contact = (id: number, kind: QuestContact['kind'] = 'creature'): QuestContact[] => [
  { kind, id },
];

/** By the zones that are alike: the first of them, and what each of its searches for ground found. */
const surveysOf = remembered((_: Library) => new Map<string, { first: Zone; finds: Place[][] }>());

/**
 * Where one zone's quests are written: its ids, its ground and its streams of chance. Zones of one layout, stage and
 * continent get the same quests in the same places under other names, so ground is searched only once for them.
 */
export class Desk {
  /** Decides what the quests are. */
  readonly random: Random;
  readonly lot: Lot;
  readonly #words: Random;
  readonly #likeness: string;
  readonly #counts = new Map<Numbered, number>();
  #searches = 0;

  constructor(
    readonly zone: Zone,
    readonly library: Library,
  ) {
    this.#likeness = `${zone.layout} ${zone.stage.index} ${zone.map}`;
    this.random = seededRandom(library.worldSeed, 'quests', this.#likeness);
    this.#words = seededRandom(library.worldSeed, 'quest words', zone.id);
    this.lot = lotOf(zone, 'quests');
  }

  nextId(kind: Numbered): number {
    const count = this.#counts.get(kind) ?? 0;
    this.#counts.set(kind, count + 1);
    return idIn(this.zone, kind, count);
  }

  word<Word>(choices: readonly Word[]): Word {
    return pick(this.#words, choices);
  }

  placeName(): string {
    return placeName(this.#words);
  }

  personName(): string {
    return `${this.word(FORENAMES)} ${this.placeName()}`;
  }

  title(kind: keyof typeof TITLES, subject: string): string {
    return this.word(TITLES[kind]).replace(
      '*',
      subject.replace(/(?<= )(?!of |the )[a-z]/g, (first) => first.toUpperCase()),
    );
  }

  /** `find` is run only for the first of the zones that are alike, so it must draw on no other chance than it is given. */
  search(find: (random: Random) => Place[]): Place[] {
    const surveys = surveysOf(this.library);
    const survey = surveys.get(this.#likeness) ?? { first: this.zone, finds: [] };
    surveys.set(this.#likeness, survey);
    const turn = this.#searches++;
    if (survey.first !== this.zone)
      return survey.finds[turn].map((place) => placeIn(this.zone, movedFrom(survey.first, place)));
    survey.finds.push(find(seededRandom(this.library.worldSeed, 'ground', this.#likeness, turn)));
    return survey.finds[turn];
  }

  spot(wish: Wish): Place {
    return this.search(() => [this.lot.wildSpot(wish)])[0];
  }

  item(name: string, more: Partial<Item> = {}): number {
    const made = questItem(this.nextId('item'), name, more);
    this.library.added.items.push(made);
    return made.id;
  }

  /** Somebody who is no prey, standing at each of `places`. */
  person(name: string, level: number, places: Place[], more: Partial<Creature> = {}, might?: Might): number {
    const traits = {
      type: CreatureType.humanoid,
      experienceRate: 0,
      factionTemplate: Faction.friendly,
      ...more,
    };
    return this.settle(creature(this.nextId('creature'), name, [level, level], traits, might), places);
  }

  settle(made: Creature, places: Place[], more?: Partial<CreatureSpawn>): number {
    const { creatures, creatureSpawns } = this.library.added;
    creatures.push(made);
    creatureSpawns.push(...places.map((place) => this.lot.creature(made.id, place, more)));
    return made.id;
  }

  /** `describe` is given the object's id. */
  object(
    places: Place[],
    describe: (id: number) => Pick<GameObject, 'name' | 'type'> & Partial<GameObject>,
    respawnSeconds?: Range,
  ): number {
    const id = this.nextId('object');
    const { data = [], ...traits } = describe(id);
    const { gameObjects, gameObjectSpawns } = this.library.added;
    gameObjects.push({ id, displayId: OBJECT_DISPLAY, data: dataOf(...data), ...traits });
    gameObjectSpawns.push(...places.map((place) => this.lot.object(id, place, respawnSeconds)));
    return id;
  }
}
