import type { RosterEntry } from '../../../actors/roster.ts';
import { profileOf } from '../../../profiles/catalog.ts';
import { type Choice, labelOf } from '../../../profiles/engine.ts';
import { type Line, type ListName, PARTY_LISTS, type ProfileText } from '../../../profiles/profile.ts';
import type { Deed } from '../../realm/books/deeds.ts';

const keyOf = (profile: Pick<RosterEntry, 'class' | 'spec'>, label: string): string =>
  `${profile.spec} ${profile.class}, ${label}`;

const isForOneAlone = ({ list }: Line): boolean => !PARTY_LISTS.includes(list);

/** Which lines have fired: a bot chose one, and the realm then saw its spell cast. */
export class LineTally {
  readonly #fired = new Set<string>();
  /** By bot, and spell or `item`. */
  readonly #awaited = new Map<string, string>();

  tried(bot: RosterEntry, { line, spell, by, item }: Choice): void {
    if (line === undefined) return;
    // A step, or a pet's spell, is no deed of the character's.
    if (by) this.#fired.add(keyOf(bot, line));
    else this.#awaited.set(`${bot.name} ${item ? 'item' : spell}`, keyOf(bot, line));
  }

  saw(deed: Deed): void {
    if (deed.kind !== 'cast' && deed.kind !== 'usedItem') return;
    const what = `${deed.bot} ${deed.kind === 'cast' ? deed.spell : 'item'}`;
    const key = this.#awaited.get(what);
    if (key) this.#fired.add(key);
    this.#awaited.delete(what);
  }

  awaits(profile: ProfileText, list: ListName): boolean {
    return this.report([profile]).unfired.some((key) => key.startsWith(keyOf(profile, list)));
  }

  hasAllOf(profile: ProfileText): boolean {
    return this.report([profile]).unfired.length === 0;
  }

  report(profiles: readonly ProfileText[]): { lines: number; unfired: string[] } {
    const keys = profiles.flatMap((text) =>
      Object.values(profileOf({ class: text.class, profile: text }).lists).flatMap((lines) =>
        lines.filter(isForOneAlone).map((line) => keyOf(text, labelOf(line))),
      ),
    );
    return { lines: keys.length, unfired: keys.filter((key) => !this.#fired.has(key)) };
  }
}
