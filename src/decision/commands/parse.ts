import { classNameOf } from '../../atlas/classes.ts';
import { classOf } from '../../client/units.ts';
import type { Mind } from '../memory.ts';
import { type Role, roleOf } from '../party/briefing.ts';
import type { Address } from './speech.ts';

const SEPARATOR = '\\\\';
/** The Mangosbot addon chains up to eight. */
const MOST_CHAINED = 10;
/** `d` and `do` name an action in the playerbots family, and mean nothing more here. */
const PREFIXES = /^(?:(?:#[wprga]|@\S+|do?)\s+){0,6}/i;
/** The addon asks for `#a`, and reads a whisper as well. */
const CHANNELS: Record<string, Address['channel']> = { '#p': 'party', '#r': 'raid', '#g': 'guild' };

/** By how a word begins, so that `healer` and `tanks` will do. */
const ROLE_WORDS: Record<string, Role[]> = {
  tank: ['tank'],
  heal: ['healer'],
  dps: ['melee', 'ranged'],
  melee: ['melee', 'tank'],
  ranged: ['ranged', 'healer'],
};

export interface Clause {
  selectors: string[];
  channel: Address['channel'];
  text: string;
}

/** The commands in a line, each without what came in front of it. */
export const clausesOf = (line: string): Clause[] =>
  line.split(SEPARATOR, MOST_CHAINED).map((part) => {
    const whole = part.trim().replace(/\s+/g, ' ');
    const [front = ''] = PREFIXES.exec(whole) ?? [];
    const prefixes = front.toLowerCase().split(' ');
    return {
      selectors: prefixes.flatMap((prefix) => (prefix[0] === '@' ? prefix.slice(1) : [])),
      channel: CHANNELS[prefixes.findLast((prefix) => prefix[0] === '#') ?? ''],
      text: whole.slice(front.length),
    };
  });

/** The first is the one that the word names best. */
export const rolesNamed = (word: string): Role[] =>
  Object.entries(ROLE_WORDS).find(([start]) => word.startsWith(start))?.[1] ?? [];

export function isSelected(mind: Mind, selector: string): boolean {
  const { view } = mind.client;
  const [, isGroup, least, most = least] = /^(group)?(\d+)(?:-(\d+))?$/.exec(selector) ?? [];
  if (least === undefined)
    return selector === classNameOf(classOf(view)) || rolesNamed(selector).includes(roleOf(mind));
  const own = isGroup ? (view.group?.subgroup ?? 0) + 1 : view.self.level;
  return own >= Number(least) && own <= Number(most);
}
