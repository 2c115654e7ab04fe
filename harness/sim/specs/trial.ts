import { completeEntry, type RosterEntry } from '../../../actors/roster.ts';
import { BUILT_IN } from '../../../profiles/catalog.ts';
import { LISTS, type ProfileText } from '../../../profiles/profile.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { Deed } from '../../realm/books/deeds.ts';
import type { Breach } from '../checkers/checker.ts';
import { Simulation } from '../simulation.ts';
import type { LineTally } from './line-tally.ts';

interface TrialOptions {
  atlas: Atlas;
  level: number;
  seconds: number;
  seed: number;
  /** One bot plays each. */
  profiles?: readonly ProfileText[];
  tally?: LineTally;
  /** Runs the simulation, in place of `seconds` of plain frames. */
  play?(simulation: Simulation): Promise<void>;
}

/** How one spec did, by the realm's books. */
export interface Showing {
  class: string;
  spec: string;
  role: string;
  level: number;
  killsPerHour: number;
  /** From its first swing or spell at a creature to that creature's death. */
  secondsPerKill: number;
  /** Its prey's health over that time, which does not mind what prey it chose. */
  damagePerSecond: number;
  deathsPerHour: number;
  casts: number;
  /** By reason. */
  refusedCasts: Record<string, number>;
  stalledSeconds: number;
  violations: Breach[];
}

/** The same character, talents and gear included, with no line to follow and no pet. */
export const weaponAlone = (profile: ProfileText): ProfileText => ({
  ...profile,
  ...Object.fromEntries(LISTS.map((list) => [list, []])),
  pets: [],
});

const rosterOf = (atlas: Atlas, profiles: readonly ProfileText[]): RosterEntry[] =>
  profiles.map((profile, index) => {
    const account = `BOT${index + 1}`;
    const listed = { account, password: account, class: profile.class, spec: profile.spec };
    return completeEntry(listed, { atlas, activity: { type: 'grind' }, profiles: [profile] });
  });

class Score {
  casts = 0;
  readonly refusedCasts: Record<string, number> = {};
  fights = 0;
  fightSeconds = 0;
  preyHealth = 0;
  readonly #openedAtSeconds = new Map<Guid, number>();

  note(deed: Deed, atlas: Atlas): void {
    if (deed.kind === 'castRefused')
      this.refusedCasts[deed.reason] = (this.refusedCasts[deed.reason] ?? 0) + 1;
    if (deed.kind === 'cast') this.casts++;
    if ((deed.kind === 'cast' || deed.kind === 'attackStarted') && !this.#openedAtSeconds.has(deed.target))
      this.#openedAtSeconds.set(deed.target, deed.atSeconds);
    if (deed.kind === 'died') this.#openedAtSeconds.clear();
    if (deed.kind !== 'killed' || !this.#openedAtSeconds.has(deed.target)) return;
    const [least, most] = atlas.find('creatures', deed.entry)?.health ?? [0, 0];
    this.preyHealth += (least + most) / 2;
    this.fights++;
    this.fightSeconds += deed.atSeconds - (this.#openedAtSeconds.get(deed.target) as number);
    this.#openedAtSeconds.clear();
  }
}

/** Has one bot of each profile grind from a level. */
export async function runTrial(options: TrialOptions): Promise<Showing[]> {
  const { atlas, level, seconds, seed, profiles = BUILT_IN, tally } = options;
  const roster = rosterOf(atlas, profiles);
  const scores = new Map(roster.map(({ name }) => [name, new Score()]));
  const entryOf = (bot: string): RosterEntry => roster.find(({ name }) => name === bot) as RosterEntry;
  const simulation = await Simulation.start({
    atlas,
    roster,
    seed,
    startLevel: level,
    onFollowed: (bot, choice) => tally?.tried(entryOf(bot), choice),
    onDeed(deed) {
      scores.get(deed.bot)?.note(deed, atlas);
      tally?.saw(deed);
    },
  });
  try {
    await (options.play ? options.play(simulation) : simulation.run(seconds));
    const books = new Map(simulation.realm.books().map((book) => [book.name, book]));
    const hours = simulation.seconds / 3600;
    return roster.map(({ name }, index) => {
      const { kills = 0, deaths = 0, stalledSeconds = 0 } = books.get(name) ?? {};
      const { casts, refusedCasts, fights, fightSeconds, preyHealth } = scores.get(name) as Score;
      const { class: className, spec, role } = profiles[index];
      return {
        class: className,
        spec,
        role,
        level,
        killsPerHour: kills / hours,
        secondsPerKill: fightSeconds / (fights || 1),
        damagePerSecond: preyHealth / (fightSeconds || 1),
        deathsPerHour: deaths / hours,
        casts,
        refusedCasts,
        stalledSeconds,
        violations: simulation.violations.filter(({ bot }) => bot === name),
      };
    });
  } finally {
    simulation.close();
  }
}
