import type { Atlas } from '../../../src/atlas/atlas.ts';
import { zoneAt } from '../../../src/travel/zones.ts';
import type { Book } from '../../realm/books/books.ts';

/** How one character's life went. All but `hoursBy` is from the realm's books. */
export interface Life {
  name: string;
  class: string;
  level: number;
  /** Until it reached the wanted level, or the run ended. */
  hours: number;
  kills: number;
  deaths: number;
  stalledSeconds: number;
  skills: Book['skills'];
  /** Sound quests that it took, and how many of those it handed in. Those still in its log at the end count apart. */
  accepted: number;
  done: number;
  inLog: number;
  /** Sound quests that were ever open to it in the zones where it gained a level, and how many of those it handed in. */
  open: number;
  doneOfOpen: number;
  /** The ids of the sound ones that it took and dropped, and of the open ones that it left undone. */
  dropped: number[];
  missed: number[];
  /** By Activity, as the bot reports it. */
  hoursBy: Record<string, number>;
}

/** Follows one character, a look at a time. */
export class LifeTally {
  readonly #atlas: Atlas;
  readonly #isSound: (quest: number) => boolean;
  readonly #zones = new Set<number>();
  readonly #open = new Set<number>();
  readonly #hoursBy: Record<string, number> = {};
  #hours = 0;
  #level: number | undefined;

  constructor(atlas: Atlas, isSound: (quest: number) => boolean) {
    this.#atlas = atlas;
    this.#isSound = isSound;
  }

  look(book: Book, hours: number, activity: string, openQuests: number[]): void {
    const zone = book.level > (this.#level ?? book.level) ? zoneAt(this.#atlas, book.place) : undefined;
    if (zone) this.#zones.add(zone.id);
    for (const quest of openQuests) this.#open.add(quest);
    this.#hoursBy[activity] = (this.#hoursBy[activity] ?? 0) + hours - this.#hours;
    this.#level = book.level;
    this.#hours = hours;
  }

  close(book: Book): Life {
    const { name, level, kills, deaths, stalledSeconds, skills, quests, questLog } = book;
    const done = new Set(quests.done);
    const accepted = [...new Set([...quests.accepted, ...done])].filter(this.#isSound);
    const open = [...new Set([...this.#open, ...accepted])].filter(
      (id) => this.#isSound(id) && this.#zones.has(this.#atlas.find('quests', id)?.zone ?? 0),
    );
    const missed = open.filter((id) => !done.has(id));
    const undone = accepted.filter((id) => !done.has(id));
    const dropped = undone.filter((id) => !(id in questLog));
    return {
      name,
      class: book.class,
      level,
      hours: this.#hours,
      kills,
      deaths,
      stalledSeconds,
      skills,
      accepted: accepted.length,
      done: accepted.length - undone.length,
      inLog: undone.length - dropped.length,
      open: open.length,
      doneOfOpen: open.length - missed.length,
      dropped,
      missed,
      hoursBy: this.#hoursBy,
    };
  }
}
