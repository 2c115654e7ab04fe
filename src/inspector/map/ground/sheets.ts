import { signal } from '@preact/signals';
import { LRUCache } from 'lru-cache';
import { gridEdge, TILE_YARDS } from '../../../atlas/space.ts';
import type { Gazetteer } from '../../../gateway/map/gazetteer.ts';
import { COARSEST_LEVEL } from '../../../gateway/map/sheet-formats.ts';
import { token } from '../../token.ts';
import { clamp } from '../../ui/clamp.ts';
import type { Viewport } from '../viewport.ts';
import {
  type FromPainter,
  frameOf,
  SHEET_PIXELS,
  type Sheet,
  type SheetKind,
  type ToPainter,
  yardsAcross,
} from './sheet.ts';

const FINEST_LEVEL = -6;
/** A tile's navmesh is megabytes, so it is drawn over the land only from near by. */
const COARSEST: Record<SheetKind, number> = { land: COARSEST_LEVEL, plan: 1, navmesh: -1 };
/** Of 256 kB each. A view takes at most `MOST_IN_VIEW` of each kind, so it never evicts its own. */
const MOST_KEPT = 320;
const MOST_IN_VIEW = 130;
/** A sheet is enlarged by no more than this before a finer one is taken. */
const MOST_STRETCH = 1.2;
const MOST_UNDER_WAY = 3;
const RETRY_MS = 3000;
/** A crown or a wall may reach this far out of its tile. */
const OVERHANG_YARDS = 10;

type Square = Pick<Sheet, 'level' | 'row' | 'column'>;

interface Backdrop extends Pick<Sheet, 'map' | 'isDark' | 'floorZ'> {
  gazetteer: Gazetteer;
  kinds: SheetKind[];
}

const lookOf = ({ isDark, floorZ }: Pick<Sheet, 'isDark' | 'floorZ'>): string => `${isDark} ${floorZ}`;

function squaresIn({ north, south, west, east }: Viewport, level: number): Square[] {
  const lineOf = (yards: number): number => Math.floor((gridEdge(0) - yards) / yardsAcross(level));
  const squares: Square[] = [];
  for (let row = Math.max(0, lineOf(north)); row <= lineOf(south); row++)
    for (let column = Math.max(0, lineOf(west)); column <= lineOf(east); column++)
      squares.push({ level, row, column });
  return squares;
}

function levelFor(view: Viewport): number {
  const sharpest = Math.floor(
    Math.log2((MOST_STRETCH * SHEET_PIXELS) / (view.scale * devicePixelRatio * TILE_YARDS)),
  );
  let level = clamp(sharpest, FINEST_LEVEL, COARSEST_LEVEL);
  while (level < COARSEST_LEVEL && squaresIn(view, level).length > MOST_IN_VIEW) level++;
  return level;
}

/** Whether the navmesh is drawn at this distance. */
export const showsNavmesh = (view: Viewport): boolean => levelFor(view) <= COARSEST.navmesh;

function tilesUnder(
  { tiles }: Gazetteer,
  { level, row, column }: Square,
  marginYards: number,
): Gazetteer['tiles'] {
  const [side, margin] = [2 ** level, marginYards / TILE_YARDS];
  const meets = (grid: number, line: number): boolean =>
    grid + 1 > line * side - margin && grid < (line + 1) * side + margin;
  return tiles.filter(([gridX, gridY]) => meets(gridX, row) && meets(gridY, column));
}

/** The ground as a pyramid of bitmaps. It asks the painter for those in view, and makes do with others meanwhile. */
export class Sheets {
  readonly isBusy = signal(true);
  readonly error = signal<string | undefined>(undefined);
  readonly #painter = new Worker(new URL('./painter.ts', import.meta.url), { type: 'module' });
  /** One that was painted for another theme or floor serves until its successor comes. */
  readonly #kept = new LRUCache<string, { bitmap: ImageBitmap; look: string }>({
    max: MOST_KEPT,
    dispose: ({ bitmap }) => bitmap.close(),
  });
  readonly #underWay = new Map<number, { key: string; look: string; isCancelled?: true }>();
  /** Those in view that have yet to be ordered, the nearest to the middle first. */
  #wanted = new Map<string, Sheet>();
  #lastId = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#tell({ type: 'start', base: document.baseURI, token });
    this.#painter.onerror = () => {
      this.error.value = 'its painter did not start. Reload the page.';
    };
    this.#painter.onmessage = ({ data }: MessageEvent<FromPainter>) => {
      const job = this.#underWay.get(data.id);
      this.#underWay.delete(data.id);
      if (job && 'bitmap' in data) {
        this.#kept.set(job.key, { bitmap: data.bitmap, look: job.look });
        this.error.value = undefined;
      } else if ('error' in data && !job?.isCancelled) {
        this.error.value = data.error;
        this.#retry ??= setTimeout(() => {
          this.#retry = undefined;
          onChange();
        }, RETRY_MS);
      }
      this.#order();
      onChange();
    };
  }

  draw(pen: CanvasRenderingContext2D, view: Viewport, backdrop: Backdrop): void {
    const { map, isDark, floorZ, gazetteer } = backdrop;
    const look = lookOf(backdrop);
    const wanted = new Map<string, Sheet>();
    const offCentre = (square: Square): number => {
      const { top, left } = frameOf(square);
      const half = yardsAcross(square.level) / 2;
      return Math.hypot(top - half - view.x, left - half - view.y);
    };
    for (const kind of backdrop.kinds) {
      if (kind === 'navmesh' && !gazetteer.floors && !showsNavmesh(view)) continue;
      const keyOf = ({ level, row, column }: Square): string => `${kind} ${map} ${level} ${row} ${column}`;
      const squares = squaresIn(view, Math.min(levelFor(view), COARSEST[kind === 'land' ? kind : 'plan']));
      for (const square of squares.sort((a, b) => offCentre(a) - offCentre(b))) {
        if (this.#kept.get(keyOf(square))?.look !== look) {
          if (tilesUnder(gazetteer, square, 0).length === 0) continue;
          const tiles = tilesUnder(gazetteer, square, square.level < 0 ? OVERHANG_YARDS : 0).map(
            ([gridX, gridY]) => ({ map, gridX, gridY }),
          );
          wanted.set(keyOf(square), {
            kind,
            map,
            isDark,
            floorZ,
            floors: gazetteer.floors,
            tiles,
            ...square,
          });
        }
        this.#copy(pen, view, square, keyOf);
      }
    }
    this.#want(wanted, look);
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#painter.terminate();
    this.#kept.clear();
  }

  /** The sheet itself, or else its part of a coarser one, or else the finer ones that are at hand. */
  #copy(
    pen: CanvasRenderingContext2D,
    view: Viewport,
    square: Square,
    keyOf: (square: Square) => string,
    mayGoFiner = true,
  ): void {
    const { level, row, column } = square;
    for (let up = 0; level + up <= COARSEST_LEVEL; up++) {
      const kept = this.#kept.get(keyOf({ level: level + up, row: row >> up, column: column >> up }));
      if (!kept) continue;
      const [parts, yards] = [2 ** up, yardsAcross(level)];
      const side = SHEET_PIXELS / parts;
      const { top, left } = frameOf(square);
      // Edges on whole pixels leave no seam.
      const [x0, x1] = [left, left - yards].map((y) => Math.round(view.across(y) * devicePixelRatio));
      const [y0, y1] = [top, top - yards].map((x) => Math.round(view.down(x) * devicePixelRatio));
      pen.drawImage(
        kept.bitmap,
        (column % parts) * side,
        (row % parts) * side,
        side,
        side,
        x0,
        y0,
        x1 - x0,
        y1 - y0,
      );
      return;
    }
    for (let quarter = 0; mayGoFiner && quarter < 4; quarter++)
      this.#copy(
        pen,
        view,
        { level: level - 1, row: 2 * row + (quarter >> 1), column: 2 * column + (quarter & 1) },
        keyOf,
        false,
      );
  }

  #want(wanted: Map<string, Sheet>, look: string): void {
    this.isBusy.value = wanted.size > 0;
    for (const [id, job] of this.#underWay) {
      if (job.isCancelled || (job.look === look && wanted.delete(job.key))) continue;
      job.isCancelled = true;
      this.#tell({ type: 'cancel', id });
    }
    this.#wanted = wanted;
    this.#order();
  }

  #order(): void {
    for (const [key, sheet] of this.#wanted) {
      if (this.#retry || this.#underWay.size >= MOST_UNDER_WAY) return;
      this.#wanted.delete(key);
      this.#underWay.set(++this.#lastId, { key, look: lookOf(sheet) });
      this.#tell({ type: 'paint', id: this.#lastId, sheet });
    }
  }

  #tell(message: ToPainter): void {
    this.#painter.postMessage(message);
  }
}
