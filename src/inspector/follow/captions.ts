import { distance, type Point } from '../../atlas/space.ts';
import type { Happening } from '../../gateway/follow/combat-log.ts';
import type { Surroundings } from '../../gateway/topics/surroundings.ts';
import type { Figure, Scene } from './actors/troupe.ts';
import { isOurs } from './fight.ts';

export interface Spot {
  x: number;
  y: number;
}

export interface Plate extends Spot {
  figure: Figure;
  isSelf: boolean;
  isTarget: boolean;
  /** In a crowd, the lesser ones are only a bar. */
  isNamed: boolean;
  hasBar: boolean;
  /** How much of its cast bar is full. */
  castShare?: number;
  speech?: Happening;
}

export interface Floater extends Spot {
  key: string;
  text: string;
  tone: 'dealt' | 'spell' | 'taken' | 'heal' | 'gain' | 'aside';
  isCritical: boolean;
  opacity: number;
}

/** The words over a picture, in its pixels. */
export interface Captions {
  plates: Plate[];
  floaters: Floater[];
}

interface Picture {
  pixels: number;
  /** Undefined for what is off the picture. */
  project(point: Point): Spot | undefined;
  isBehindWall(point: Point): boolean;
}

const BYSTANDER_YARDS = 40;
const PIXELS_PER_BYSTANDER = 28_000;
const FLOAT_MS = 1300;
const PIXELS_PER_FLOATER = 50_000;
/** A smaller picture has numbers only for the bot's own blows and wounds. */
const ROOMY_PIXELS = 250_000;
/** Lifted further than this share of the picture's side, a plate no longer says whose it is. */
const MOST_LIFT = 0.03;
/** As follow.css has them, near enough to keep plates apart. */
const Pixels = { letter: 6.2, name: 14, bar: 7, cast: 14, width: 56, mostName: 130 } as const;

interface Room extends Spot {
  width: number;
  height: number;
}

function roomFor({ x, y, figure, isNamed, hasBar, castShare }: Plate): Room {
  const { name = '', mark } = figure.unit;
  const nameWidth = isNamed ? Math.min(Pixels.mostName, Pixels.letter * (name.length + 3)) : 0;
  const height =
    (isNamed || mark ? Pixels.name : 0) +
    (hasBar ? Pixels.bar : 0) +
    (castShare === undefined ? 0 : Pixels.cast);
  return { x, y, height, width: Math.max(Pixels.width, nameWidth) };
}

const overlap = (a: Room, b: Room): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && a.y > b.y - b.height && b.y > a.y - a.height;

const roomAt = ({ x, y, text }: Floater): Room => ({ x, y, width: 8 * text.length, height: Pixels.name });

/** Moves a spot up until it is clear of all that is `taken`. */
function rise(spot: Spot, room: () => Room, taken: Room[]): void {
  for (const other of taken.toSorted((a, b) => b.y - a.y))
    if (overlap(other, room())) spot.y = other.y - other.height;
}

function platesOf(figures: Map<string, Figure>, scene: Scene, picture: Picture): Plate[] {
  const { seen, happenings, motion, cutaway } = scene;
  const target = seen.units[seen.self ?? '']?.target;
  const speeches = new Map<string | undefined, Happening>();
  for (const event of Object.values(happenings?.events ?? {}))
    if (event.kind === 'speech') speeches.set(event.from, event);
  const importance = ({ key, unit, cast }: Figure): number => {
    if (key === seen.self) return 5;
    if (unit.health === 0 && unit.kind !== 'player') return -1;
    if (key === target) return 4;
    if (speeches.has(key) || unit.mark || (cast && unit.inCombat)) return 3;
    return unit.isMember ? 2 : unit.inCombat ? 1 : unit.owner ? -1 : 0;
  };
  const yardsTo = ({ feet }: Figure): number => distance(feet, cutaway.feet);
  const ranked = [...figures.values()]
    .filter((figure) => importance(figure) > (yardsTo(figure) < BYSTANDER_YARDS ? -1 : 0))
    .sort((a, b) => importance(b) - importance(a) || (importance(a) === 0 ? yardsTo(a) - yardsTo(b) : 0));

  const plates: Plate[] = [];
  const taken: Room[] = [];
  let bystanders = picture.pixels / PIXELS_PER_BYSTANDER;
  for (const figure of ranked) {
    const { key, unit, feet, heightYards, cast } = figure;
    const spot = picture.project({ x: feet.x, y: feet.y, z: feet.z + heightYards + 0.3 });
    if (!spot) continue;
    const castShare = cast && Math.max(0, motion.nowMs - cast.startMs) / (cast.endMs - cast.startMs);
    const plate: Plate = {
      figure,
      isSelf: key === seen.self,
      isTarget: key === target && key !== seen.self,
      isNamed: unit.name !== undefined,
      hasBar: importance(figure) > 0 || unit.health < 100,
      castShare: cast?.isChannel ? 1 - (castShare ?? 0) : castShare,
      speech: speeches.get(key),
      ...spot,
    };
    const isCrowded = taken.some((room) => overlap(room, roomFor(plate)));
    if (importance(figure) === 0 && (isCrowded || --bystanders < 0 || picture.isBehindWall(figure.chest)))
      continue;
    if (importance(figure) < 4 && isCrowded) plate.isNamed = false;
    rise(plate, () => roomFor(plate), taken);
    const isAdrift = spot.y - plate.y > MOST_LIFT * Math.sqrt(picture.pixels);
    if (isAdrift && importance(figure) < 4 && !plate.speech) continue;
    taken.push(roomFor(plate));
    plates.push(plate);
  }
  return plates;
}

function wordsFor({ kind, amount, text }: Happening): string | undefined {
  if (kind === 'heal') return `+${amount}`;
  if (kind === 'experience') return `+${amount} XP`;
  if (kind === 'level') return `Level ${amount}`;
  return kind === 'swing' || kind === 'damage' ? (amount?.toString() ?? text) : undefined;
}

function toneOf({ kind, from, to, amount }: Happening, seen: Surroundings): Floater['tone'] | undefined {
  if (kind === 'experience' || kind === 'level') return 'gain';
  if (!isOurs(seen, from) && !isOurs(seen, to)) return undefined;
  if (kind === 'heal') return 'heal';
  if (amount && isOurs(seen, to)) return 'taken';
  if (!amount || from !== seen.self) return 'aside';
  return kind === 'swing' ? 'dealt' : 'spell';
}

/** Gains rise on a figure's left and harm on its right, and each new one lifts those before it. */
function floatersOf(
  figures: Map<string, Figure>,
  scene: Scene,
  { project, pixels }: Picture,
  plates: Room[],
): Floater[] {
  const { seen, happenings, motion } = scene;
  const floaters: Floater[] = [];
  for (const [key, event] of Object.entries(happenings?.events ?? {}).reverse()) {
    const share = (motion.nowMs - event.atMs) / FLOAT_MS;
    const [text, tone, figure] = [wordsFor(event), toneOf(event, seen), figures.get(event.to ?? '')];
    const spot = figure && share >= 0 && share < 1 && project(figure.chest);
    if (!spot || !text || !tone) continue;
    if (pixels < ROOMY_PIXELS && event.from !== seen.self && event.to !== seen.self) continue;
    const { isCritical = false } = event;
    const side = tone === 'heal' || tone === 'gain' ? -1 : 1;
    const x = spot.x + side * (30 + 4 * text.length);
    const floater = {
      key,
      text,
      tone,
      isCritical,
      x,
      y: Math.round(spot.y + 26 - 30 * share),
      opacity: Math.min(1, 3 * (1 - share)),
    };
    const isIn = (rooms: Room[]): boolean => rooms.some((room) => overlap(room, roomAt(floater)));
    while (isIn(plates) || isIn(floaters.map(roomAt))) {
      rise(floater, () => roomAt(floater), floaters.map(roomAt));
      if (isIn(plates)) floater.x += side * Pixels.letter;
    }
    if (floaters.push(floater) > 1 + pixels / PIXELS_PER_FLOATER) break;
  }
  return floaters;
}

export function captionsOf(figures: Map<string, Figure>, scene: Scene, picture: Picture): Captions {
  const plates = platesOf(figures, scene, picture);
  return { plates, floaters: floatersOf(figures, scene, picture, plates.map(roomFor)) };
}
