import type { RosterEntry } from '../../../actors/roster.ts';
import { type Choice, labelOf } from '../../../profiles/engine.ts';
import type { ProfileText } from '../../../profiles/profile.ts';
import { readProfile } from '../../../profiles/read-profile.ts';
import type { Deed } from '../../realm/books/deeds.ts';

const keyOf = (profile: Pick<RosterEntry, 'class' | 'spec'>, label: string): string =>
  `${profile.spec} ${profile.class}, ${label}`;

/** Which lines have fired: a bot chose one, and the realm then saw its spell cast. */
export class LineTally {
  readonly #fired = new Set<string>();
  /** By bot and spell. */
  readonly #awaited = new Map<string, string>();

  tried(bot: RosterEntry, { line, spell, by }: Choice): void {
    if (line === undefined) return;
    // A step, or a pet's spell, is no deed of the character's.
    if (by) this.#fired.add(keyOf(bot, line));
    else this.#awaited.set(`${bot.name} ${spell}`, keyOf(bot, line));
  }

  saw(deed: Deed): void {
    const key = deed.kind === 'cast' && this.#awaited.get(`${deed.bot} ${deed.spell}`);
    if (key) this.#fired.add(key);
  }

  report(profiles: readonly ProfileText[]): { lines: number; unfired: string[] } {
    const keys = profiles.flatMap((text) =>
      Object.values(readProfile(text).lists).flatMap((lines) =>
        lines.map((line) => keyOf(text, labelOf(line))),
      ),
    );
    return { lines: keys.length, unfired: keys.filter((key) => !this.#fired.has(key)) };
  }
}
