import { isDeepStrictEqual } from 'node:util';
import type { Playbook } from '../machines/bot.ts';
import type { Terms } from '../machines/session/terms.ts';
import { profileOf } from '../profiles/catalog.ts';
import { shareOf } from '../src/decision/market/share.ts';
import type { BotOptions } from './bot-actor.ts';
import type { FleetOptions, Policy } from './fleet-options.ts';
import type { RosterEntry } from './roster.ts';

/** New terms wake a bot's charts, which takes about 0.1 ms. */
const DEALT_PER_FRAME = 25;

export interface MembershipOptions
  extends Pick<FleetOptions, 'realm' | 'realmName' | 'secretsFor' | 'tapsFor'> {
  policy: Readonly<Policy>;
  /** What joins a bot to the rest of the fleet. */
  wiringOf(
    bot: string,
    entry: RosterEntry,
  ): Pick<BotOptions, 'surroundings' | 'traffic' | 'fortunes' | 'reporter' | 'onStatus' | 'repertoire'>;
  personaOf(entry: RosterEntry): Terms['persona'];
  tell(bot: string, terms: Terms): void;
}

interface Member {
  seat: number;
  /** What the bot is made from, at first and after a crash. It holds the terms that the bot was last told. */
  options: BotOptions;
}

export const keyOf = ({ name }: RosterEntry): string => name.toLowerCase();

const playbookOf = ({ class: className, spec, profile }: RosterEntry): Playbook => ({
  class: className,
  spec,
  profile,
});

/** Who is on a fleet's roster, and on what terms. Bots are named in lower case. */
export class Membership {
  readonly #options: MembershipOptions;
  readonly #entries: RosterEntry[] = [];
  readonly #members = new Map<string, Member>();
  /** Those whose profile is no longer the one that they started with. */
  readonly #playbooks = new Map<string, Playbook>();
  readonly #names = new Set<string>();
  #nextSeat = 0;
  #undealt = 0;

  constructor(options: MembershipOptions) {
    this.#options = options;
  }

  get entries(): readonly RosterEntry[] {
    return this.#entries;
  }

  entryOf(bot: string): RosterEntry {
    return this.#entries[this.#member(bot).seat];
  }

  optionsOf(bot: string): BotOptions {
    return this.#member(bot).options;
  }

  add(entries: readonly RosterEntry[]): void {
    const { realm: logon, realmName, secretsFor, tapsFor, wiringOf } = this.#options;
    const first = this.#entries.length;
    // Before any is taken, since an entry with no member would fail in a later frame.
    const added = new Set<string>();
    for (const entry of entries) {
      const bot = keyOf(entry);
      if (this.#names.has(bot) || added.has(bot)) throw new Error(`the roster has ${entry.name} already`);
      added.add(bot);
    }
    for (const entry of entries) {
      this.#names.add(keyOf(entry));
      this.#entries.push(entry);
    }
    entries.forEach((entry, index) => {
      const seat = first + index;
      const options: BotOptions = {
        taps: tapsFor?.(entry),
        account: { ...entry, logon, realmName, secrets: secretsFor(entry.account) },
        profile: profileOf(entry),
        ...wiringOf(keyOf(entry), entry),
        ...this.#termsAt(seat),
      };
      this.#members.set(keyOf(entry), { seat, options });
    });
    // The market's caps are now shared among more.
    if (first > 0) this.redeal();
  }

  /** The same character, as the config now has it. A password counts from the next login. */
  amend(entry: RosterEntry): void {
    const { seat, options } = this.#member(keyOf(entry));
    if (!isDeepStrictEqual(playbookOf(entry), playbookOf(this.#entries[seat])))
      this.#playbooks.set(keyOf(entry), playbookOf(entry));
    this.#entries[seat] = entry;
    options.account.password = entry.password;
    this.redeal();
  }

  /** Over the next frames, each bot whose terms have changed is told so. */
  redeal(): void {
    this.#undealt = this.#entries.length;
  }

  frame(): void {
    for (let left = DEALT_PER_FRAME; left > 0 && this.#undealt > 0; left--, this.#undealt--) {
      this.#deal(this.#nextSeat);
      this.#nextSeat = (this.#nextSeat + 1) % this.#entries.length;
    }
  }

  #deal(seat: number): void {
    const bot = keyOf(this.#entries[seat]);
    const { options } = this.#member(bot);
    const changes = Object.entries(this.#termsAt(seat)).filter(
      ([term, value]) => !isDeepStrictEqual(value, options[term as keyof Terms]),
    );
    if (changes.length === 0) return;
    const terms: Terms = Object.fromEntries(changes);
    Object.assign(options, terms);
    this.#options.tell(bot, terms);
  }

  #termsAt(seat: number): Terms {
    const { market = {}, masters = [], onTeleport, tactics, talk } = this.#options.policy;
    const entry = this.#entries[seat];
    return {
      share: shareOf(market, this.#entries, seat),
      allegiance: {
        // No bot takes orders from another.
        masters: [...masters, ...(entry.masters ?? [])].filter(
          (name) => !this.#names.has(name.toLowerCase()),
        ),
        isOwn: entry.isOwn === true,
        mayTeleport: onTeleport !== undefined,
        isTalking: talk !== undefined,
      },
      persona: this.#options.personaOf(entry),
      playbook: this.#playbooks.get(keyOf(entry)),
      tactics,
    };
  }

  #member(bot: string): Member {
    return this.#members.get(bot) as Member;
  }
}
