import { signal } from '@preact/signals';
import { flatDistance, type Point } from '../../atlas/space.ts';
import { BASE_SPEEDS } from '../../protocol/movement-constants.ts';
import { amend } from '../route.ts';
import { prefersStillness, withAlpha } from '../ui/theme.ts';
import { Camera } from './camera.ts';
import { BOT_SPAN, boundsOf, boundsOfMap, enclosing, openingOf, PLACE_SPAN } from './framing.ts';
import type { SheetKind } from './ground/sheet.ts';
import { Sheets } from './ground/sheets.ts';
import { drawFigures } from './live/draw-figures.ts';
import { drawIntent } from './live/draw-intent.ts';
import { drawPlaces } from './live/draw-places.ts';
import { Figures, keyOfBot } from './live/figures.ts';
import { Pen } from './live/pen.ts';
import type { Scene } from './scene.ts';
import type { Thing } from './things.ts';
import type { Spot, Viewport } from './viewport.ts';
import type { Wish } from './whereabouts.ts';

/** A member further than this from the followed bot does not pull the view. */
const PARTY_YARDS = 80;
/** The floor that is shown changes by so much at a time, since each change paints the plan again. */
const FLOOR_STEP_YARDS = 6;
const ADDRESS_AFTER_MS = 250;
/** The share of the page's time that may go to drawing what moves by itself. */
const MOST_BUSY_SHARE = 0.25;
/** Nor is it drawn again before a runner has moved by this much. */
const UNSEEN_PIXELS = 0.2;
const LONGEST_STILL_MS = 100;
/** What has not changed in a scene from these, or in its figures, needs no drawing. */
const DRAWN = [
  'gazetteer',
  'vicinity',
  'intent',
  'troubles',
  'choices',
  'palette',
  'pointedAt',
  'selected',
  'wish',
] as const;

/** What was last drawn. */
export interface Drawing {
  view: Viewport;
  things: Thing[];
  floorZ?: number;
}

/** The map's two canvases, the ground and what is on it. Each is drawn only when it has changed. */
export class Surface {
  readonly drawing = signal<Drawing | undefined>(undefined);
  readonly sheets = new Sheets(() => {
    this.#isGroundStale = true;
    this.#request();
  });
  readonly #camera: Camera;
  readonly #figures = new Figures();
  readonly #ground: CanvasRenderingContext2D;
  readonly #live: CanvasRenderingContext2D;
  readonly #font: string;
  readonly #observer: ResizeObserver;
  #scene: Scene | undefined;
  #floorZ: number | undefined;
  /** The place in the address that the view has been brought to, or that came from it. */
  #placed = '';
  #isGroundStale = true;
  #isLiveStale = true;
  #restUntilMs = 0;
  #frame = 0;
  #addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(element: HTMLElement) {
    [this.#ground, this.#live] = [...element.querySelectorAll('canvas')].map(
      (canvas) => canvas.getContext('2d') as CanvasRenderingContext2D,
    );
    this.#font = getComputedStyle(element).fontFamily;
    this.#camera = new Camera(element, (by) => this.#moved(by));
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      this.#camera.place({ width, height });
      this.#redraw();
      // This frame is about to be shown, with the old picture stretched.
      this.#draw(performance.now());
    });
    this.#observer.observe(element);
  }

  show(scene: Scene): void {
    const last = this.#scene;
    this.#scene = scene;
    this.#camera.isLed = scene.wish.follows !== undefined;
    if (scene.map !== last?.map || scene.copy !== last.copy) this.#figures.clear();
    const leastYards = prefersStillness.value ? Infinity : 1 / this.#camera.view.scale;
    const haveMoved = this.#figures.update(scene, performance.now(), leastYards);
    const differs = (key: keyof Scene): boolean => scene[key] !== last?.[key];
    if ((['map', 'gazetteer', 'choices', 'isDark'] as const).some(differs)) this.#redraw();
    else if (haveMoved || DRAWN.some(differs)) {
      this.#isLiveStale = true;
      this.#request();
    }
  }

  zoomBy(factor: number): void {
    this.#camera.place({ scale: this.#camera.view.scale * factor });
    this.#moved('zoom');
  }

  panBy(across: number, down: number): void {
    const { view } = this.#camera;
    this.goTo(view.spotAt(view.width / 2 + across, view.height / 2 + down));
  }

  /** It stops following. With no spot, it stays where it is. */
  goTo({ x, y }: Spot = this.#camera.view): void {
    this.#camera.place({ x, y });
    this.#moved('pan');
  }

  /** Goes to the selected bot, near enough to see what it does. */
  follow(whom: NonNullable<Wish['follows']>): void {
    clearTimeout(this.#addressTimer);
    const span = Math.round(this.#camera.view.span);
    const nowhere = { map: undefined, copy: undefined, x: undefined, y: undefined, z: undefined };
    amend({
      follow: whom === 'party' ? whom : undefined,
      span: span < PLACE_SPAN ? String(span) : undefined,
      ...nowhere,
    });
  }

  fit(): void {
    if (!this.#scene?.gazetteer) return;
    this.#camera.place(enclosing(this.#camera.view, boundsOfMap(this.#scene.gazetteer)));
    this.goTo();
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#addressTimer);
    this.#observer.disconnect();
    this.sheets.close();
  }

  #moved(by: 'pan' | 'zoom'): void {
    clearTimeout(this.#addressTimer);
    if (by === 'pan' && this.#camera.isLed) this.writeAddress(false);
    else this.#addressTimer = setTimeout(() => this.writeAddress(), ADDRESS_AFTER_MS);
    this.#redraw();
  }

  /** Puts the place in the address. A view that follows has only its span there. */
  writeAddress(follows = this.#camera.isLed): void {
    const { view } = this.#camera;
    const [x, y, span] = [view.x, view.y, view.span].map((yards) =>
      Number(yards.toFixed(view.scale > 1 ? 1 : 0)),
    );
    const { map, copy, wish } = this.#scene as Scene;
    clearTimeout(this.#addressTimer);
    this.#placed = placeKey(map.id, follows ? undefined : { x, y }, span, follows ? wish.bot : undefined);
    const place = { map: String(map.id), copy, x: String(x), y: String(y), follow: undefined };
    amend({ span: String(span), ...(!follows && place) });
  }

  /** Brings the view to the place that the address names, once. */
  #obey({ map, wish: { middle, span, follows, bot }, gazetteer, bots, selected }: Scene): void {
    const key = placeKey(map.id, middle, span, follows && bot);
    if (key === this.#placed) return;
    const { width, height } = this.#camera.view;
    const scale = Math.min(width, height) / (span ?? (follows ? BOT_SPAN : PLACE_SPAN));
    if (middle || (follows && selected && bots.includes(selected))) this.#camera.place({ scale, ...middle });
    else if (!gazetteer) return;
    else this.#camera.place(openingOf(this.#camera.view, gazetteer, bots));
    this.#placed = key;
    this.#isGroundStale = this.#isLiveStale = true;
  }

  #keepUp({ wish, selected }: Scene, leader: Point): void {
    const spots = [leader];
    for (const figure of wish.follows === 'party' && selected?.party !== undefined
      ? this.#figures.all.values()
      : []) {
      const isMember = figure.is === 'bot' && figure.row.party === selected?.party;
      if (isMember && flatDistance(figure.at, leader) < PARTY_YARDS) spots.push(figure.at);
    }
    const { north, south, west, east } = boundsOf(spots);
    const [x, y] = [(north + south) / 2, (west + east) / 2];
    if (x === this.#camera.view.x && y === this.#camera.view.y) return;
    this.#camera.place({ x, y });
    this.#isGroundStale = this.#isLiveStale = true;
  }

  #chooseFloor({ gazetteer, wish, bots }: Scene, selected: Point | undefined): void {
    const z = gazetteer?.floors && (wish.floorZ ?? selected?.z ?? bots[0]?.position.z);
    const isNear =
      z !== undefined && this.#floorZ !== undefined && Math.abs(z - this.#floorZ) < FLOOR_STEP_YARDS;
    if (z === this.#floorZ || (isNear && wish.floorZ === undefined)) return;
    this.#floorZ = z;
    this.#isGroundStale = this.#isLiveStale = true;
  }

  #redraw(): void {
    this.#isGroundStale = this.#isLiveStale = true;
    this.#restUntilMs = 0;
    this.#request();
  }

  #request(): void {
    this.#frame ||= requestAnimationFrame((nowMs) => {
      this.#frame = 0;
      if (nowMs < this.#restUntilMs) this.#request();
      else this.#draw(nowMs);
    });
  }

  /** The ratio changes with no resize when the window goes to another screen. */
  #size(): void {
    const { view } = this.#camera;
    const [width, height] = [view.width, view.height].map((pixels) => Math.round(pixels * devicePixelRatio));
    for (const { canvas } of [this.#ground, this.#live]) {
      if (canvas.width === width && canvas.height === height) continue;
      Object.assign(canvas, { width, height });
      this.#isGroundStale = this.#isLiveStale = true;
    }
  }

  #draw(nowMs: number): void {
    const scene = this.#scene;
    if (!scene || this.#camera.view.width === 0) return;
    const beganMs = performance.now();
    this.#size();
    const moved = this.#figures.advance(nowMs);
    const selected = scene.selected && this.#figures.all.get(keyOfBot(scene.selected.name));
    this.#obey(scene);
    if (selected && scene.wish.follows) this.#keepUp(scene, selected.at);
    this.#chooseFloor(scene, selected?.at);
    const { view } = this.#camera;
    if (moved.length > 0) this.#request();
    if (this.#isGroundStale) this.#drawGround(scene, view);
    if (!this.#isLiveStale && !moved.some((at) => view.shows(at, 20))) return;
    this.#isLiveStale = false;

    const pen = new Pen(this.#live, view, scene.palette);
    drawPlaces(pen, scene);
    if (selected) drawIntent(pen, scene, selected, this.#figures);
    drawFigures(pen, scene, this.#figures, this.#floorZ);
    const pointedAt = scene.pointedAt && pen.things.find(({ key }) => key === scene.pointedAt);
    if (pointedAt) pen.circle(pointedAt.at, 13, { colour: scene.palette.text, width: 1.5 });
    pen.labels.write(this.#live, this.#font, withAlpha(scene.palette.panel, 0.8));
    this.drawing.value = { view, things: pen.things, floorZ: this.#floorZ };
    const stillMs = Math.min(LONGEST_STILL_MS, (1000 * UNSEEN_PIXELS) / (BASE_SPEEDS.run * view.scale));
    this.#restUntilMs = nowMs + Math.max(stillMs, (performance.now() - beganMs) / MOST_BUSY_SHARE);
  }

  #drawGround({ map, gazetteer, choices, isDark }: Scene, view: Viewport): void {
    const { width, height } = this.#ground.canvas;
    this.#ground.clearRect(0, 0, width, height);
    this.#isGroundStale = false;
    if (!gazetteer) {
      this.sheets.isBusy.value = true;
      return;
    }
    const kinds: SheetKind[] = [gazetteer.floors ? 'plan' : 'land'];
    if (choices.navmesh) kinds.push('navmesh');
    this.sheets.draw(this.#ground, view, { map: map.id, gazetteer, kinds, isDark, floorZ: this.#floorZ });
  }
}

const placeKey = (
  map: number,
  middle: Spot | undefined,
  span: number | undefined,
  followed: string | undefined,
): string => JSON.stringify([map, middle, span, followed]);
