import { sumOf } from '../../../src/decision/upkeep/scores.ts';
import type { Book } from '../../realm/books/books.ts';
import type { Deed } from '../../realm/books/deeds.ts';
import type { Stage } from '../../realm/stage.ts';

/** An enemy that was left behind has given up by then. */
const LONGEST_FIGHT_SECONDS = 60;

/** How some bots have behaved, by the realm's books. Counts are for one bot in one hour. */
export interface Conduct {
  /** Shares of their time. This alone is the fleet's word, since a realm cannot know what a character intends. */
  activities: Record<string, number>;
  levels: number;
  quests: number;
  kills: number;
  skillPoints: number;
  groups: number;
  /** The mean level of what they killed alone, less their own. */
  preyLevel: number;
  /** The mean share of their health with which they began a fight alone. */
  healthAtOutset: number;
  deaths: number;
  lines: number;
  emotes: number;
  /** A share of their time. */
  stalled: number;
}

class Mean {
  #total = 0;
  #count = 0;

  add(value: number): void {
    this.#total += value;
    this.#count++;
  }

  get value(): number {
    return this.#count && this.#total / this.#count;
  }
}

/** Adds up the conduct of some bots, which all began at one level. */
export class ConductTally {
  readonly names: ReadonlySet<string>;
  readonly #startLevel: number;
  readonly #looks = new Map<string, number>();
  readonly #foughtAtSeconds = new Map<string, number>();
  readonly #preyLevel = new Mean();
  readonly #health = new Mean();
  #skillPoints = 0;
  #groups = 0;

  constructor(names: string[], startLevel: number) {
    this.names = new Set(names);
    this.#startLevel = startLevel;
  }

  noteActivity(type: string): void {
    this.#looks.set(type, (this.#looks.get(type) ?? 0) + 1);
  }

  /** Call it as the deed is done, since it asks the realm how things stand. */
  noteDeed(deed: Deed, stage: Stage): void {
    const { bot, kind, atSeconds } = deed;
    if (!this.names.has(bot)) return;
    if (kind === 'skillRose') this.#skillPoints++;
    if (kind === 'joinedGroup') this.#groups++;
    if (kind === 'killed' || kind === 'died') this.#foughtAtSeconds.delete(bot);
    if (
      (kind !== 'killed' && kind !== 'drewAggro' && kind !== 'petDrewAggro') ||
      stage.groupOf(bot).length > 1
    )
      return;
    const own = stage.vitalsOf(bot);
    if (kind === 'killed') this.#preyLevel.add(stage.vitalsOf(deed.target).level - own.level);
    else if (
      atSeconds - (this.#foughtAtSeconds.get(bot) ?? Number.NEGATIVE_INFINITY) >
      LONGEST_FIGHT_SECONDS
    ) {
      this.#foughtAtSeconds.set(bot, atSeconds);
      this.#health.add(own.health);
    }
  }

  conduct(everyBook: Book[], seconds: number): Conduct {
    const books = everyBook.filter(({ name }) => this.names.has(name));
    const hours = (this.names.size * seconds) / 3600;
    const hourly = (count: (book: Book) => number): number => sumOf(books, count) / hours;
    const looks = sumOf([...this.#looks], ([, count]) => count);
    return {
      activities: Object.fromEntries([...this.#looks].map(([type, count]) => [type, count / looks])),
      levels: hourly(({ level }) => level - this.#startLevel),
      quests: hourly(({ questsDone }) => questsDone),
      kills: hourly(({ kills }) => kills),
      skillPoints: this.#skillPoints / hours,
      groups: this.#groups / hours,
      preyLevel: this.#preyLevel.value,
      healthAtOutset: this.#health.value,
      deaths: hourly(({ deaths }) => deaths),
      lines: hourly(({ lines }) => lines),
      emotes: hourly(({ emotes }) => emotes),
      stalled: hourly(({ stalledSeconds }) => stalledSeconds) / 3600,
    };
  }
}
