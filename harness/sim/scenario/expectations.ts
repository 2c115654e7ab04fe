import { distance } from '../../../src/atlas/space.ts';
import type { Book } from '../../realm/books/books.ts';
import { DEEDS, DETAILS, describeDetails, matches } from './deeds.ts';
import { nameOf } from './names.ts';
import { countOf } from './outfit.ts';
import { describePlace, describeWhere } from './places.ts';
import type { Play } from './play.ts';
import type { Fields, Subject, Values, Verb } from './verb.ts';

/** One thing that is so or not in each frame. */
export interface Claim {
  /** Follows the subject's name: "has at least 2 kills". */
  text: string;
  holds(): boolean;
  /** What the realm has instead. */
  found(): string;
}

interface ExpectationVerb<Declared extends Fields = Fields> extends Verb<Declared> {
  who: Subject;
  /** Called at second 0 for each of `who`. It may read the realm, and never a bot. */
  claim(play: Play, who: string, values: Values<Declared>): Claim;
}

const expectation = <const Declared extends Fields>(verb: ExpectationVerb<Declared>): ExpectationVerb =>
  verb as never;

const NEAR_YARDS = 5;
const BOUNDS = { is: 'count?', atLeast: 'count?', atMost: 'count?' } as const;
type Bounds = Values<typeof BOUNDS>;

const isUnbounded = ({ is, atLeast, atMost }: Bounds): boolean => (is ?? atLeast ?? atMost) === undefined;

function objectToBounds({ is, atLeast, atMost }: Bounds): string | undefined {
  if (is !== undefined && (atLeast ?? atMost) !== undefined) return 'Give is, or atLeast and atMost.';
  return (atLeast ?? 0) > (atMost ?? Number.POSITIVE_INFINITY) ? 'atLeast is above atMost.' : undefined;
}

const demandBounds = (bounds: Bounds): string | undefined =>
  isUnbounded(bounds) ? 'Give is, atLeast or atMost.' : objectToBounds(bounds);

/** With no bounds, at least one. */
function bounded(bounds: Bounds, phrase: (amount: string) => string, measure: () => number): Claim {
  const { is, atLeast = isUnbounded(bounds) ? 1 : is, atMost = is } = bounds;
  const limits = [
    atLeast !== undefined && `at least ${atLeast}`,
    atMost !== undefined && `at most ${atMost}`,
  ];
  return {
    text: phrase(is?.toString() ?? limits.filter(Boolean).join(' and ')),
    holds() {
      const value = measure();
      return value >= (atLeast ?? value) && value <= (atMost ?? value);
    },
    found: () => String(measure()),
  };
}

const figure = (description: string, name: string, read: (book: Book) => number): ExpectationVerb =>
  expectation({
    description,
    who: 'character',
    fields: BOUNDS,
    objection: demandBounds,
    claim: (play, who, bounds) =>
      bounded(
        bounds,
        (amount) => `has ${name} ${amount}`,
        () => Math.round(read(play.book(who))),
      ),
  });

const percent = (share: number | undefined): number | undefined => share && Math.round(100 * share);

const gauge = (description: string, name: string, read: (book: Book) => number): ExpectationVerb =>
  expectation({
    description,
    who: 'character',
    fields: { is: 'share?', atLeast: 'share?', atMost: 'share?' },
    objection: demandBounds,
    claim: (play, who, { is, atLeast, atMost }) =>
      bounded(
        { is: percent(is), atLeast: percent(atLeast), atMost: percent(atMost) },
        (amount) => `has ${amount} percent of its ${name}`,
        () => percent(read(play.book(who))) ?? 0,
      ),
  });

const either = (wanted: boolean, [yes, no]: [string, string], isSo: () => boolean): Claim => ({
  text: `is ${wanted ? yes : no}`,
  holds: () => isSo() === wanted,
  found: () => `it ${isSo() ? yes : no}`,
});

/** What can be expected. */
export const EXPECTATIONS = {
  kills: figure('Creatures killed', 'kills', ({ kills }) => kills),
  deaths: figure('Times that it died', 'deaths', ({ deaths }) => deaths),
  level: figure('Its level', 'level', ({ level }) => level),
  copper: figure('Its money', 'copper', ({ copper }) => copper),
  'quests-done': figure('Quests handed in', 'quests done', ({ questsDone }) => questsDone),
  health: gauge('Its share of its health', 'health', ({ health, maxHealth }) => health / maxHealth),
  mana: gauge('Its share of its mana', 'mana', ({ mana, maxMana }) => mana / (maxMana || 1)),
  stalled: figure('Seconds without progress', 'stalled seconds', (book) => book.stalledSeconds),
  alive: expectation({
    description: 'It is alive; with `is: false`, dead or a ghost',
    who: 'unit',
    fields: { is: 'yesOrNo?' },
    claim: (play, who, { is = true }) =>
      either(is, ['alive', 'dead'], () => play.stage.isAlive(play.unit(who))),
  }),
  online: expectation({
    description: 'It is in the world; with `is: false`, it is not',
    who: 'character',
    fields: { is: 'yesOrNo?' },
    claim: (play, who, { is = true }) => either(is, ['online', 'offline'], () => play.book(who).online),
  }),
  attacks: expectation({
    description: 'A character is its victim; with `is: false`, is not',
    who: 'enemy',
    fields: { victim: 'character', is: 'yesOrNo?' },
    claim: (play, who, { victim, is = true }) =>
      either(
        is,
        [`attacking ${victim}`, `not attacking ${victim}`],
        () => play.hasAppeared(who) && play.stage.victimOf(play.guidOf(who)) === victim,
      ),
  }),
  near: expectation({
    description: 'It is within 5 yards of a place, or so many',
    who: 'unit',
    fields: { place: 'place', yards: 'yards?' },
    claim(play, who, { place, yards = NEAR_YARDS }) {
      const here = () => play.stage.placeOf(play.unit(who));
      const isFixed = ![place.from, place.toward].some((name) => name !== undefined && play.isUnit(name));
      const fixed = isFixed ? play.locate(place) : undefined;
      const gap = (): number => {
        const [own, other] = [here(), fixed ?? play.locate(place)];
        return own.map === other.map ? distance(own, other) : Number.POSITIVE_INFINITY;
      };
      return {
        text: `is within ${yards} yards of ${describeWhere(place)}`,
        holds: () => gap() <= yards,
        found() {
          const away = Number.isFinite(gap()) ? `${gap().toFixed(1)} yards away` : 'on another map';
          return `it ${away}, at ${describePlace(here())}`;
        },
      };
    },
  }),
  has: expectation({
    description: 'It wears or carries an item: at least one, or so many',
    who: 'character',
    fields: { item: 'item', ...BOUNDS },
    objection: objectToBounds,
    claim: (play, who, values) =>
      bounded(
        values,
        (amount) => `has ${amount} of ${nameOf(play.atlas, 'items', values.item)}`,
        () => countOf(play.book(who).inventory, values.item),
      ),
  }),
  quest: expectation({
    description: 'It has handed a quest in; or that `is` `none`, `unfinished`, `finished` or `failed`',
    who: 'character',
    fields: { quest: 'quest', is: 'questState?' },
    claim(play, who, { quest, is = 'done' }) {
      const found = (): string => {
        const { questLog, quests } = play.book(who);
        return questLog[quest] ?? (quests.done.includes(quest) ? 'done' : 'none');
      };
      return { text: `has ${nameOf(play.atlas, 'quests', quest)} ${is}`, holds: () => found() === is, found };
    },
  }),
  skill: expectation({
    description: 'Its skill in a profession, which is 0 until it is learnt: at least 1, or so much',
    who: 'character',
    fields: { profession: 'profession', ...BOUNDS },
    objection: objectToBounds,
    claim: (play, who, values) =>
      bounded(
        values,
        (amount) => `has ${values.profession} ${amount}`,
        () => play.book(who).skills[values.profession] ?? 0,
      ),
  }),
  did: expectation({
    description: 'The realm has recorded a deed of it: at least once, or so many times',
    who: 'character',
    fields: { deed: 'deed', ...DETAILS, ...BOUNDS },
    objection(values) {
      const stray = (Object.keys(DETAILS) as (keyof typeof DETAILS)[]).find(
        (detail) => values[detail] !== undefined && !DEEDS[values.deed].includes(detail),
      );
      return stray ? `That deed has no ${stray}.` : objectToBounds(values);
    },
    claim(play, who, values) {
      let count = 0;
      play.onDeed((deed) => {
        if (deed.bot === who && deed.kind === values.deed && matches(play, deed, values)) count++;
      });
      return bounded(
        values,
        (amount) => `has ${amount} of the deed ${describeDetails(play.atlas, values)}`,
        () => count,
      );
    },
  }),
};

export type ExpectationName = keyof typeof EXPECTATIONS;
