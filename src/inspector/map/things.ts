import type { Point } from '../../atlas/space.ts';
import type { Landmark } from '../../gateway/map/gazetteer.ts';
import type { SeenObject, SeenUnit } from '../../gateway/map/sights.ts';
import type { Row } from '../../gateway/topics/rows.ts';
import type { Trouble } from '../../gateway/topics/troubles.ts';
import { titleOf } from '../fleet/trouble-words.ts';
import { capitalised, countOf, words } from '../ui/format.ts';
import type { Palette } from '../ui/theme.ts';
import type { Choices } from './layers.ts';

export type Token = keyof Palette;

/** Something on the map that can be pointed at. */
export type Thing = { key: string; at: Point } & (
  | { is: 'bot'; row: Row; seen?: SeenUnit & { route?: Point[] } }
  | { is: 'unit'; seen: SeenUnit }
  | { is: 'object'; object: SeenObject }
  | { is: 'landmark'; landmark: Landmark; isSlain?: boolean }
  | { is: 'trouble'; trouble: Trouble; id: string }
);

interface Description {
  title: string;
  token: Token;
  /** The first is enough for a list. */
  notes: string[];
  health?: number;
}

/** Any other Activity has the colour of the text. */
export const ACTIVITY_TOKENS: Record<string, Token> = {
  idle: 'muted',
  grind: 'druid',
  quest: 'rogue',
  travel: 'mage',
  gather: 'hunter',
  craft: 'warrior',
  errands: 'shaman',
  follow: 'paladin',
  dungeon: 'warlock',
  auto: 'priest',
};

const ATTITUDE_TOKENS = { hostile: 'bad', neutral: 'rogue', friendly: 'good' } as const;
const LANDMARK_WORDS = {
  flight: 'Flight point',
  harbour: 'Harbour',
  portal: 'Portal',
  graveyard: '',
  boss: 'Boss',
};

export const tokenOfBot = (row: Row, colouring: Choices['colouring']): Token =>
  colouring === 'class' ? row.class : (ACTIVITY_TOKENS[row.activity] ?? 'text');

export const tokenOfUnit = ({ health, attitude }: SeenUnit): Token =>
  health > 0 ? ATTITUDE_TOKENS[attitude] : 'muted';

export const nameOfUnit = ({ name, kind }: SeenUnit): string => name ?? capitalised(kind);

export const doingOf = ({ life, activity, objective }: Row): string =>
  life !== 'alive' ? life : [activity, objective && words(objective)].filter(Boolean).join(' · ');

const present = (...notes: (string | false | undefined)[]): string[] =>
  notes.filter((note): note is string => !!note);

const notesOn = ({ cast, mark }: Partial<SeenUnit> = {}): string[] =>
  present(cast && `Casting ${cast.spell ?? 'a spell'}`, mark && `Marked with the ${mark}`);

export function describe(thing: Thing): Description {
  switch (thing.is) {
    case 'bot': {
      const { row, seen } = thing;
      const notes = present(
        doingOf(row),
        `Level ${row.level} ${words(row.spec)} ${row.class}`,
        ...notesOn(seen),
      );
      return { title: row.name, token: row.class, notes, health: row.health };
    }
    case 'unit': {
      const { seen } = thing;
      const sort = present(`level ${seen.level}`, seen.rank && words(seen.rank), seen.class).join(' ');
      const notes =
        seen.health > 0 ? [sort, capitalised(seen.attitude), ...notesOn(seen)] : ['dead', capitalised(sort)];
      return { title: nameOfUnit(seen), token: tokenOfUnit(seen), notes, health: seen.health };
    }
    case 'object': {
      const { name, kind, isOpen } = thing.object;
      const notes = present(
        name && kind !== 'other' && words(kind),
        kind === 'door' && (isOpen ? 'Open' : 'Shut'),
      );
      return { title: name ?? capitalised(words(kind)), token: 'text', notes };
    }
    case 'landmark': {
      const { name, kind } = thing.landmark;
      return {
        title: name,
        token: 'text',
        notes: present(thing.isSlain ? 'slain' : LANDMARK_WORDS[kind].toLowerCase()),
      };
    }
    case 'trouble': {
      const { count, bots } = thing.trouble;
      return {
        title: titleOf(thing.trouble),
        token: 'bad',
        notes: [countOf(count, 'time'), bots.slice(0, 5).join(', ')],
      };
    }
  }
}
