import type { Atlas } from '../../atlas/atlas.ts';
import type { Profession } from '../../atlas/professions.ts';
import { distance, type Place } from '../../atlas/space.ts';
import { remembered } from '../../runtime/remembered.ts';
import { secondsTo } from '../../travel/estimate.ts';
import { type Reach, reachOf } from '../../travel/reach.ts';
import { threatsInAtlas } from '../danger.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { type ObjectiveType, spotOf } from '../objective.ts';
import { gaugeRisk, type RiskGauge } from '../strength.ts';
import { Belongings } from '../upkeep/belongings.ts';
import { hourlyCopper } from '../upkeep/budget.ts';
import { allowanceForTrades } from '../upkeep/errands.ts';
import { skillIn } from '../upkeep/owner.ts';
import { bestOf, cheapestOf } from '../upkeep/scores.ts';
import { roomForMaterials } from './room.ts';
import { scrapOf } from './yields.ts';

const SECONDS_PER_YARD = 1.3 / 7;
const SECONDS_TO_ANOTHER_MAP = 1200;
/** Of the places that look nearest as the crow flies, so many are asked about until enough can be got to. */
const PLACES_TRIED = 16;
const PLACES_COMPARED = 3;
const GUARDED_YARDS = 120;
const GUARDS_LEVELS_ABOVE = 15;

export const roughSeconds = (from: Place, to: Place): number =>
  from.map === to.map ? distance(from, to) * SECONDS_PER_YARD : SECONDS_TO_ANOTHER_MAP;

/** The highest that the character's skill can rise to with the ranks that it has. */
export const capOf = ({ client }: Mind, { ranks }: Profession): number =>
  ranks.findLast(({ spell }) => client.view.spells.has(spell.id))?.cap ?? 0;

/** The places that are asked about are the atlas's own, and so shared by all bots. */
const foesAt = remembered((_: Place) => new Map<number, number>());

function highestFoeAt({ client }: Mind, place: Place): number {
  const side = client.view.self.factionTemplate;
  const level =
    foesAt(place).get(side) ??
    Math.max(0, ...threatsInAtlas(client, place, GUARDED_YARDS).map((foe) => foe.level));
  foesAt(place).set(side, level);
  return level;
}

/** What a character has to work with. Good for one decision. */
export class Means {
  readonly mind: Mind;
  readonly atlas: Atlas;
  readonly here: Place;
  readonly reach: Reach;
  readonly level: number;
  /** It is asking what it could do at a higher level, and so minds neither danger nor what has gone wrong. */
  readonly isSupposing: boolean;
  /** By skill, the professions that it has or may take. */
  readonly professions: ReadonlyMap<number, Profession>;
  readonly belongings: Belongings;
  readonly secondsPerCopper: number;
  readonly risk: RiskGauge;
  readonly #stock = new Map<number, number>();
  #allowance: number | undefined;
  #room: number | undefined;

  constructor(mind: Mind, professions: Profession[], supposedLevel?: number) {
    const { atlas, mover, view } = mind.client;
    this.mind = mind;
    this.atlas = atlas;
    this.here = mover.place();
    this.reach = reachOf(mind.client);
    this.level = supposedLevel ?? view.self.level;
    this.isSupposing = supposedLevel !== undefined;
    this.professions = new Map(professions.map((profession) => [profession.skill, profession]));
    this.belongings = new Belongings(mind);
    this.risk = gaugeRisk(mind);
    this.secondsPerCopper = 3600 / hourlyCopper(this.level);
    const add = (id: number, count: number) => this.#stock.set(id, this.stockOf(id) + count);
    for (const thing of this.belongings.carried) {
      add(thing.item.id, thing.count);
      if (scrapOf(thing.item) && this.belongings.fateOf(thing) === 'sell')
        add(scrapOf(thing.item), thing.count);
    }
  }

  /** What it may spend on its professions. */
  get allowance(): number {
    this.#allowance ??= allowanceForTrades(this.mind, this.belongings).afterSelling;
    return this.#allowance;
  }

  /** In bag slots. */
  get room(): number {
    this.#room ??= roomForMaterials(this.mind, this.belongings);
    return this.#room;
  }

  /** A profession begins at 1. */
  skillOf(skill: number): number {
    return skillIn(this.mind.client.view, skill) ?? 1;
  }

  knows(spell: number): boolean {
    return this.mind.client.view.spells.has(spell);
  }

  stockOf(material: number): number {
    return this.#stock.get(material) ?? 0;
  }

  wears(item: number): boolean {
    return this.belongings.worn.some((thing) => thing?.item.id === item);
  }

  avoids(objective: ObjectiveType, subject: number): boolean {
    return !this.isSupposing && isAvoided(this.mind, objective, subject);
  }

  /** The other side's guards stand about it, as they do in a town whose tradesmen serve anyone. */
  #isGuarded(place: Place): boolean {
    return highestFoeAt(this.mind, place) >= this.level + GUARDS_LEVELS_ABOVE;
  }

  secondsTo(place: Place): number {
    return this.isSupposing ? roughSeconds(this.here, place) : secondsTo(this.mind, place);
  }

  /** The offer that takes least time, with the way there; one among guards only if there is no other. `isOpen` is asked of only a few. */
  nearest<Offer extends { place: Place; seconds?: number }>(
    offers: Offer[],
    isOpen: (offer: Offer) => boolean = () => true,
  ): { offer: Offer; travelSeconds: number } | undefined {
    const tried = cheapestOf(
      offers,
      PLACES_TRIED,
      ({ place, seconds = 0 }) => roughSeconds(this.here, place) + seconds,
      ({ place }) => !this.avoids('voyage', spotOf(place)),
    );
    const reachable: { offer: Offer; travelSeconds: number }[] = [];
    for (const isGuarded of [false, true]) {
      for (const offer of tried) {
        if (reachable.length === PLACES_COMPARED) break;
        if (this.#isGuarded(offer.place) !== isGuarded || !isOpen(offer)) continue;
        const travelSeconds = this.secondsTo(offer.place);
        if (Number.isFinite(travelSeconds)) reachable.push({ offer, travelSeconds });
      }
      if (reachable.length > 0) break;
    }
    return bestOf(reachable, ({ offer, travelSeconds }) => -travelSeconds - (offer.seconds ?? 0));
  }
}
