import { NavFlag } from '../../../atlas/geometry.ts';
import { clamp } from '../../ui/clamp.ts';
import { css, type Ink, inksFor, mixed } from './inks.ts';
import type { Polygon } from './polygons.ts';
import { frameOf, heightsOf, type Pad, type Sheet, yardsAcross } from './sheet.ts';

/** Rock is drawn this far beyond a floor. */
const ROCK_YARDS = 3;
const BOX_SLACK_YARDS = 1;
/** Floors further above or below the one that is shown fade over this height. */
const FADE_YARDS = 30;
const HEADROOM_YARDS = 4;

function isOnFloors({ low, high }: Polygon, floors: number[][]): boolean {
  const middle = [low.x + high.x, low.y + high.y, low.z + high.z].map((sum) => sum / 2);
  return floors.some((box) =>
    middle.every(
      (at, axis) => at >= box[2 * axis] - BOX_SLACK_YARDS && at <= box[2 * axis + 1] + BOX_SLACK_YARDS,
    ),
  );
}

/** What is overhead counts as further off than what is below, since a floor is seen from above. */
const gapOf = ({ low, high }: Polygon, floorZ: number): number =>
  Math.max(0, floorZ - high.z, 2 * (low.z - floorZ - HEADROOM_YARDS));

/** Those that show on the sheet, the one that matters most last. */
function shownOf(sheet: Sheet, polygons: Polygon[]): Polygon[] {
  const { top, left } = frameOf(sheet);
  const reach = yardsAcross(sheet.level) + ROCK_YARDS;
  const { floors, floorZ } = sheet;
  return polygons
    .filter(
      ({ low, high }) =>
        low.x < top + ROCK_YARDS &&
        high.x > top - reach &&
        low.y < left + ROCK_YARDS &&
        high.y > left - reach,
    )
    .filter((polygon) => !floors || polygon.surface === NavFlag.harmful || isOnFloors(polygon, floors))
    .sort((a, b) => (floorZ === undefined ? 0 : gapOf(b, floorZ) - gapOf(a, floorZ)) || a.high.z - b.high.z);
}

function tracer(pad: Pad, sheet: Sheet): (polygon: Polygon, part: 'outline' | 'walls') => void {
  const { top, left, pixelsPerYard } = frameOf(sheet);
  pad.lineJoin = pad.lineCap = 'round';
  return ({ corners, walls }, part) => {
    pad.beginPath();
    for (let at = 0; at <= corners.length; at++) {
      const { x, y } = corners[at % corners.length];
      const isDrawn = at > 0 && (part === 'outline' || walls & (1 << (at - 1)));
      pad[isDrawn ? 'lineTo' : 'moveTo']((left - y) * pixelsPerYard, (top - x) * pixelsPerYard);
    }
  };
}

export function paintPlan(pad: Pad, sheet: Sheet, polygons: Polygon[]): void {
  const inks = inksFor(sheet.isDark);
  const { pixelsPerYard } = frameOf(sheet);
  const trace = tracer(pad, sheet);
  const shown = shownOf(sheet, polygons);
  const { floors = [], floorZ } = sheet;
  const [lowest, highest] = heightsOf(floors);
  pad.strokeStyle = css(inks.rock);
  pad.lineWidth = 2 * ROCK_YARDS * pixelsPerYard;
  for (const polygon of shown) {
    if (!polygon.walls) continue;
    trace(polygon, 'walls');
    pad.stroke();
  }
  const surfaces: Record<number, Ink> = { [NavFlag.water]: inks.shallows, [NavFlag.harmful]: inks.lava };
  for (const polygon of shown) {
    const fade = clamp(
      floorZ === undefined
        ? (highest - polygon.high.z) / (highest - lowest + 1)
        : gapOf(polygon, floorZ) / FADE_YARDS,
    );
    trace(polygon, 'outline');
    // The stroke closes the hairline between neighbours.
    pad.fillStyle = pad.strokeStyle = css(
      mixed(surfaces[polygon.surface] ?? inks.floor, inks.farFloor, 0.6 * fade),
    );
    pad.lineWidth = 1;
    pad.fill();
    pad.stroke();
    trace(polygon, 'walls');
    pad.strokeStyle = css(mixed(inks.wall, inks.farFloor, 0.4 * fade));
    pad.lineWidth = Math.min(2, 0.8 + pixelsPerYard / 4);
    pad.stroke();
  }
}

export function paintNavmesh(pad: Pad, sheet: Sheet, polygons: Polygon[]): void {
  const inks = inksFor(sheet.isDark);
  const trace = tracer(pad, sheet);
  const surfaces: Record<number, Ink> = { [NavFlag.steep]: inks.roof, [NavFlag.harmful]: inks.lava };
  for (const polygon of shownOf(sheet, polygons)) {
    const ink = surfaces[polygon.surface] ?? inks.mesh;
    trace(polygon, 'outline');
    pad.fillStyle = css(ink, ink === inks.mesh ? 0.12 : 0.4);
    pad.strokeStyle = css(ink, 0.25);
    pad.lineWidth = 0.7;
    pad.fill();
    pad.stroke();
    trace(polygon, 'walls');
    pad.strokeStyle = css(ink, 0.85);
    pad.lineWidth = 1;
    pad.stroke();
  }
}
