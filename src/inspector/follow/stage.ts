import { signal } from '@preact/signals';
import { LinearSRGBColorSpace, Scene, Vector3, WebGLRenderer } from 'three';
import type { Point } from '../../atlas/space.ts';
import type { Happenings } from '../../gateway/topics/happenings.ts';
import type { Surroundings } from '../../gateway/topics/surroundings.ts';
import { isDark, prefersStillness } from '../ui/theme.ts';
import { Painter } from './actors/painter.ts';
import { paintRaft } from './actors/props.ts';
import { type Figure, Troupe } from './actors/troupe.ts';
import { type Captions, captionsOf, type Spot } from './captions.ts';
import { ChaseCamera } from './chase-camera.ts';
import { interestOf } from './fight.ts';
import { FramePacer } from './frame-pacer.ts';
import { Motion } from './motion.ts';
import { createAtmosphere, createSky, setCutaway, setWeather } from './world/atmosphere.ts';
import { Decks } from './world/decks.ts';
import { Land } from './world/land.ts';
import { createMaterials } from './world/materials.ts';

const MOST_PIXEL_RATIO = 2;
const LONGEST_STEP_MS = 400;
const PICK_PIXELS = 22;

/** One canvas and all that is drawn on it. It runs only for as long as something changes. */
export class Stage {
  readonly camera = new ChaseCamera();
  readonly captions = signal<Captions>({ plates: [], floaters: [] });
  readonly hasFailed = signal(false);
  readonly #renderer: WebGLRenderer;
  readonly #pacer: FramePacer;
  readonly #scene = new Scene();
  readonly #atmosphere = createAtmosphere();
  readonly #materials = createMaterials(this.#atmosphere);
  readonly #sky = createSky(this.#atmosphere);
  readonly #land = new Land(this.#materials, () => this.wake());
  readonly #decks = new Decks(this.#materials, () => this.wake());
  readonly #painter = new Painter(this.#materials);
  readonly #troupe = new Troupe(this.#painter, this.#land);
  #motion = new Motion();
  #seen: Surroundings | undefined;
  #happenings: Happenings | undefined;
  #figures = new Map<string, Figure>();
  #size = { width: 0, height: 0 };
  #isVisible = true;
  #isAwake = false;
  #request: number | undefined;
  /** Undefined if the camera is to go straight to its place. */
  #steppedAtMs: number | undefined;
  #drawn = '';

  /** Undefined where there is no WebGL. */
  static on(canvas: HTMLCanvasElement): Stage | undefined {
    // Asked for here, since three would log its absence as an error.
    const context = canvas.getContext('webgl2', { alpha: false, antialias: true });
    return context ? new Stage(canvas, context) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#pacer = new FramePacer(context);
    this.#scene.add(this.#land.group, this.#decks.group, this.#sky, this.#painter.group);
    canvas.addEventListener('webglcontextrestored', () => this.#redraw());
  }

  show(seen: Surroundings | undefined, happenings: Happenings | undefined): void {
    const present = seen?.self === undefined ? undefined : seen;
    if (present?.self !== this.#seen?.self) this.#motion = new Motion();
    if (present && present !== this.#seen && this.#motion.hear(present, performance.now()))
      this.#steppedAtMs = undefined;
    this.#seen = present;
    this.#happenings = happenings;
    this.wake();
  }

  resize(size: { width: number; height: number }): void {
    this.#size = size;
    this.wake();
  }

  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.wake();
  }

  showNavmesh(isShown: boolean): void {
    this.#land.showsNavmesh = isShown;
    this.#redraw();
  }

  /** The figure drawn nearest to a pixel, if any is near. */
  figureAt({ x, y }: Spot): Figure | undefined {
    const pixelsTo = ({ chest }: Figure): number => {
      const spot = this.#project(chest);
      return spot ? Math.hypot(spot.x - x, spot.y - y) : Number.POSITIVE_INFINITY;
    };
    const near = [...this.#figures.values()].filter((figure) => pixelsTo(figure) < PICK_PIXELS);
    return near.sort((a, b) => pixelsTo(a) - pixelsTo(b))[0];
  }

  wake(): void {
    this.#isAwake = true;
    this.#request ??= requestAnimationFrame(() => this.#turn());
  }

  dispose(): void {
    this.#seen = undefined;
    this.#land.dispose();
    this.#renderer.dispose();
    // A browser keeps only a few contexts, and would otherwise hold this one until it is collected.
    this.#renderer.forceContextLoss();
  }

  #redraw(): void {
    this.#drawn = '';
    this.wake();
  }

  #turn(): void {
    this.#request = undefined;
    const seen = this.#seen;
    if (!seen || !this.#isVisible || this.#size.width * this.#size.height === 0) return;
    const wallMs = performance.now();
    if (this.#pacer.isReady(wallMs) && this.#isAwake) this.#isAwake = this.#step(seen, wallMs);
    if (this.#isAwake || this.#pacer.isWaiting) this.#request ??= requestAnimationFrame(() => this.#turn());
  }

  /** Returns whether the next frame may differ. */
  #step(seen: Surroundings, wallMs: number): boolean {
    const { camera } = this;
    const [land, motion, painter] = [this.#land, this.#motion, this.#painter];
    const isGliding = motion.advance(wallMs);
    const bot = motion.glides.get(seen.self ?? '');
    if (!bot) return false;
    const isBuilding = land.keepAround(seen.map ?? 0, bot);
    this.hasFailed.value = land.hasFailed;

    const { width, height } = this.#size;
    camera.lens.aspect = width / height;
    camera.lens.updateProjectionMatrix();
    const passedMs =
      this.#steppedAtMs === undefined
        ? Number.POSITIVE_INFINITY
        : Math.min(LONGEST_STEP_MS, wallMs - this.#steppedAtMs);
    this.#steppedAtMs = wallMs;
    const isFlying = seen.units[seen.self ?? '']?.stance === 'flying';
    const isEasing = camera.follow(
      { bot, interest: interestOf(seen), isFlying, isCalm: prefersStillness.value },
      land,
      passedMs,
    );

    const scene = { seen, motion, happenings: this.#happenings, cutaway: camera.cutaway };
    painter.begin(bot);
    this.#figures = this.#troupe.paint(scene);
    this.#decks.hideAll();
    for (const [key, { line }] of Object.entries(seen.transports ?? {})) {
      const pose = motion.glides.get(key);
      if (pose && !this.#decks.show(line, pose)) paintRaft(painter, pose);
    }
    painter.end();
    this.captions.value = captionsOf(this.#figures, scene, {
      pixels: width * height,
      project: (point) => this.#project(point),
      isBehindWall: (point) => camera.isBehindWall(point, land),
    });

    const isChanging = isGliding || isBuilding || isEasing;
    this.#drawIfChanged(isChanging ? this.#pacer.scale : 1, wallMs);
    return isChanging;
  }

  #drawIfChanged(scale: number, wallMs: number): void {
    const { lens, cutaway, gloom, isUnderground } = this.camera;
    const { width, height } = this.#size;
    const ratio = scale * Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
    const decks = this.#decks.group.children.map(({ position }) => position.toArray());
    const picture = [
      this.#painter.checksum,
      this.#land.version,
      lens.matrixWorld.elements,
      decks,
      cutaway.share,
      gloom,
      isDark.peek(),
      width,
      height,
    ].join();
    const renderer = this.#renderer;
    if (picture === this.#drawn && ratio <= renderer.getPixelRatio()) return;
    this.#drawn = picture;
    const { domElement: canvas } = renderer;
    if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio))
      renderer.setDrawingBufferSize(width, height, ratio);
    setWeather(this.#atmosphere, isDark.peek(), gloom);
    setCutaway(this.#atmosphere, cutaway, lens.position, isUnderground);
    this.#sky.position.copy(lens.position);
    renderer.setClearColor(this.#atmosphere.fog.value);
    renderer.render(this.#scene, lens);
    this.#pacer.drew(wallMs);
  }

  #project(point: Point): Spot | undefined {
    const { x, y, z } = new Vector3().copy(point).project(this.camera.lens);
    if (Math.abs(x) > 1 || Math.abs(y) > 1 || Math.abs(z) > 1) return undefined;
    return {
      x: Math.round(((1 + x) * this.#size.width) / 2),
      y: Math.round(((1 - y) * this.#size.height) / 2),
    };
  }
}
