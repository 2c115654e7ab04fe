import { isDeepStrictEqual } from 'node:util';
import type { RosterEntry } from '../../../actors/roster.ts';
import { withOwn } from '../../../profiles/catalog.ts';
import type { ProfileText } from '../../../profiles/profile.ts';
import type { Traits } from '../../gateway/operations.ts';
import type { Shelf } from '../../store/shelf.ts';

export type Shelves = <Value>(name: string) => Shelf<Value>;

type Character = Pick<RosterEntry, 'name' | 'race' | 'class'>;

interface Spawned extends Pick<RosterEntry, 'account' | 'spec' | 'level'>, Pick<Traits, 'activity'> {
  /** A shelf keeps no order. */
  turn: number;
}

/** The servers ignore an account's letter case. */
export const keyOf = ({ account }: { account: string }): string => account.toUpperCase();

/** What the store knows of one realm's accounts: the character of each, and which were spawned. */
export class Register {
  readonly #characters: Shelf<Character>;
  readonly #spawned: Shelf<Spawned>;
  #turn = 0;

  constructor(shelves: Shelves) {
    this.#characters = shelves('roster');
    this.#spawned = shelves('spawned');
    for (const { turn } of this.#spawned.values()) this.#turn = Math.max(this.#turn, turn);
  }

  characterOf(account: string): Character | undefined {
    return this.#characters.get(keyOf({ account }));
  }

  names(): Set<string> {
    return new Set(Array.from(this.#characters.values(), ({ name }) => name));
  }

  note({ account, name, race, class: className }: RosterEntry): void {
    const character = { name, race, class: className };
    if (!isDeepStrictEqual(character, this.characterOf(account)))
      this.#characters.set(keyOf({ account }), character);
  }

  /** The oldest first. One whose spec has lost its profile is dealt another. */
  spawned(profiles: ProfileText[]): Omit<Spawned, 'turn'>[] {
    const specs = new Set(withOwn(profiles).map((text) => `${text.class} ${text.spec}`));
    return [...this.#spawned.values()]
      .sort((a, b) => a.turn - b.turn)
      .map(({ turn: _, spec, ...rest }) =>
        specs.has(`${this.characterOf(rest.account)?.class} ${spec}`) ? { spec, ...rest } : rest,
      );
  }

  spawnedAs(account: string): Spawned | undefined {
    return this.#spawned.get(keyOf({ account }));
  }

  /** With no Activity of its own, it has the config's. */
  noteSpawned(entry: RosterEntry, activity: Traits['activity']): void {
    const { account, spec, level } = entry;
    this.note(entry);
    this.#spawned.set(keyOf({ account }), {
      account,
      turn: ++this.#turn,
      spec,
      ...(level && { level }),
      ...(activity && { activity }),
    });
  }

  /** Its character is remembered, so that nobody is given its account or its name. Returns the way to undo it. */
  forgetSpawned(account: string): () => void {
    const spawned = this.spawnedAs(account) as Spawned;
    this.#spawned.delete(keyOf({ account }));
    return () => this.#spawned.set(keyOf({ account }), spawned);
  }
}
