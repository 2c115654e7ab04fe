import { type Selection, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { gridEdge } from '../../atlas/space.ts';
import { clamp } from '../ui/clamp.ts';
import { prefersStillness } from '../ui/theme.ts';
import { type Spot, Viewport } from './viewport.ts';

/** In pixels for each yard: from a whole map of 64 tiles a side, to a few strides. */
const SCALES: [least: number, most: number] = [0.015, 40];
/** A press that slips by less than this is a click. */
const CLICK_PIXELS = 4;
const DOUBLE_CLICK_MS = 250;

/** Pans and zooms an element by mouse, wheel and touch. */
export class Camera {
  view = new Viewport({ x: 0, y: 0, scale: 1, width: 0, height: 0 });
  /** Something else says where the middle is. Zooming then keeps it, and only a drag takes it over. */
  isLed = false;
  readonly #zoom = zoom<HTMLElement, unknown>().scaleExtent(SCALES).clickDistance(CLICK_PIXELS);
  readonly #element: Selection<HTMLElement, unknown, null, undefined>;
  #slipPixels = 0;
  #isPlacing = false;

  constructor(element: HTMLElement, onMove: (by: 'pan' | 'zoom') => void) {
    let pressedAt: PointerEvent | undefined;
    element.addEventListener('pointerdown', (event) => {
      pressedAt = event;
      // A zoom that was led has left d3 with another middle than the view's.
      this.place({});
      this.#slipPixels = 0;
    });
    element.addEventListener('pointermove', ({ clientX, clientY, isPrimary, buttons }) => {
      const isDragging = buttons !== 0 && isPrimary && pressedAt?.isPrimary;
      this.#slipPixels =
        pressedAt && isDragging ? Math.hypot(clientX - pressedAt.clientX, clientY - pressedAt.clientY) : 0;
    });
    this.#zoom.duration(prefersStillness.value ? 0 : DOUBLE_CLICK_MS);
    this.#zoom.on('zoom', ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (this.#isPlacing || !sourceEvent) return;
      const { width, height } = this.view;
      const isPan = !this.isLed || this.#slipPixels > CLICK_PIXELS || sourceEvent.type === 'dblclick';
      this.#set(isPan ? { x: (y - height / 2) / k, y: (x - width / 2) / k, scale: k } : { scale: k });
      onMove(isPan ? 'pan' : 'zoom');
    });
    this.#element = select(element).call(this.#zoom);
  }

  place(to: Partial<Spot & Pick<Viewport, 'scale' | 'width' | 'height'>>): void {
    this.#set(to);
    const { view } = this;
    this.#isPlacing = true;
    this.#zoom.transform(
      this.#element,
      zoomIdentity.translate(view.across(0), view.down(0)).scale(view.scale),
    );
    this.#isPlacing = false;
  }

  #set(to: Partial<Viewport>): void {
    const { x, y, scale, width, height } = { ...this.view, ...to };
    const edge = gridEdge(0);
    this.view = new Viewport({
      x: clamp(x, -edge, edge),
      y: clamp(y, -edge, edge),
      scale: clamp(scale, ...SCALES),
      width,
      height,
    });
  }
}
