import { countsOf } from '../../gateway/counting.ts';
import type { MapList } from '../../gateway/map/map-routes.ts';
import type { Row } from '../../gateway/topics/rows.ts';
import type { Route } from '../route.ts';
import type { Spot } from './viewport.ts';

export type Rows = Record<string, Row>;

/** What the address asks the map to show. */
export interface Wish {
  map?: number;
  middle?: Spot;
  span?: number;
  copy?: string;
  floorZ?: number;
  /** The selected one, in lower case. It is followed unless the address has a middle too. */
  bot?: string;
  follows?: 'bot' | 'party';
}

/** The map that is shown, and the bots that are on it. */
export interface Whereabouts {
  map: MapList[number];
  /** Of a map that has copies: the one that is shown, and the bots of each. */
  copy?: string;
  copies: Map<string, Row[]>;
  bots: Row[];
  selected?: Row;
  /** How many bots there are on all maps. The more, the less often each one's row moves. */
  fleetSize: number;
}

const numberIn = (text: string | undefined): number | undefined =>
  text && Number.isFinite(Number(text)) ? Number(text) : undefined;

export function wishOf(route: Route): Wish {
  const [x, y, span] = [route.x, route.y, route.span].map(numberIn);
  const middle = x !== undefined && y !== undefined ? { x, y } : undefined;
  const bot = route.bot?.toLowerCase();
  return {
    map: numberIn(route.map),
    middle,
    span: span && span > 0 ? span : undefined,
    copy: route.copy,
    floorZ: numberIn(route.z),
    bot,
    follows: bot && !middle ? (route.follow === 'party' ? 'party' : 'bot') : undefined,
  };
}

export const isPlaying = ({ session }: Row): boolean => session === 'inWorld';

/** A client is never told which copy of a dungeon it is in, but a party shares one and a lone bot has its own. */
const copyOf = ({ party, name }: Row): string => String(party ?? name);

export const botsByMap = (rows: Rows): Map<number, number> =>
  countsOf(
    Object.values(rows)
      .filter(isPlaying)
      .map(({ position }) => position.map),
  );

/** `last` stands while the address names nothing, as when the followed bot is offline. */
export function whereaboutsOf(maps: MapList, rows: Rows, wish: Wish, last?: Whereabouts): Whereabouts {
  const selected = wish.bot && Object.hasOwn(rows, wish.bot) ? rows[wish.bot] : undefined;
  const followed = wish.follows && selected && isPlaying(selected) ? selected : undefined;
  const busiest = (): number | undefined => [...botsByMap(rows)].sort(([, a], [, b]) => b - a)[0]?.[0];
  const wanted = followed?.position.map ?? wish.map ?? last?.map.id ?? busiest();
  const map = maps.find(({ id }) => id === wanted) ?? maps[0];
  const all = Object.values(rows);
  const bots = all.filter((row) => row.position.map === map.id && isPlaying(row));
  const copies = new Map<string, Row[]>();
  if (map.kind === 'continent') return { map, copies, bots, selected, fleetSize: all.length };
  for (const row of bots) copies.set(copyOf(row), [...(copies.get(copyOf(row)) ?? []), row]);
  const copy = [
    followed && copyOf(followed),
    wish.copy,
    selected && copyOf(selected),
    last?.copy,
    ...copies.keys(),
  ].find((each) => each && copies.has(each));
  return { map, copy, copies, bots: copies.get(copy ?? '') ?? [], selected, fleetSize: all.length };
}
