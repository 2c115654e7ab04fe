import type { ChaseCamera } from './chase-camera.ts';
import type { Stage } from './stage.ts';
import { linkToFollow } from './unit-frames.tsx';

const RADIANS_PER_PIXEL = 0.008;
const KEY_RADIANS = 0.2;
const KEY_ZOOM = 1.25;
const CLICK_PIXELS = 4;

const KEYS: Record<string, (camera: ChaseCamera) => void> = {
  ArrowLeft: (camera) => camera.orbit(KEY_RADIANS, 0),
  ArrowRight: (camera) => camera.orbit(-KEY_RADIANS, 0),
  ArrowUp: (camera) => camera.orbit(0, KEY_RADIANS / 2),
  ArrowDown: (camera) => camera.orbit(0, -KEY_RADIANS / 2),
  '+': (camera) => camera.zoom(1 / KEY_ZOOM),
  '=': (camera) => camera.zoom(1 / KEY_ZOOM),
  '-': (camera) => camera.zoom(KEY_ZOOM),
  Home: (camera) => camera.reset(),
};

/** Lets a mouse, a finger and the keyboard move the camera, and a click go to another bot. */
export function steer(canvas: HTMLCanvasElement, stage: Stage): void {
  let drag: { x: number; y: number; pixels: number } | undefined;
  const botAt = ({ offsetX: x, offsetY: y }: PointerEvent): string | undefined => {
    const unit = stage.figureAt({ x, y })?.unit;
    return unit?.isBot ? unit.name : undefined;
  };

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    drag = { x: event.clientX, y: event.clientY, pixels: 0 };
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    canvas.style.cursor = drag ? 'grabbing' : botAt(event) ? 'pointer' : '';
    if (!drag) return;
    const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
    drag = { x: event.clientX, y: event.clientY, pixels: drag.pixels + Math.hypot(right, down) };
    stage.camera.orbit(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
    stage.wake();
  };
  canvas.onpointerup = (event) => {
    const bot = drag && drag.pixels < CLICK_PIXELS && botAt(event);
    if (bot) location.hash = linkToFollow(bot);
  };
  canvas.onlostpointercapture = () => {
    drag = undefined;
    canvas.style.cursor = '';
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    stage.camera.zoom(Math.exp(event.deltaY / 600));
    stage.wake();
  };
  canvas.onkeydown = (event) => {
    const act = KEYS[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(stage.camera);
    stage.wake();
  };
}
