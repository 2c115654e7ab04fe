import type { Gazetteer, Landmark } from '../../../gateway/map/gazetteer.ts';
import type { IconName } from '../../ui/icon.tsx';
import { withAlpha } from '../../ui/theme.ts';
import type { Scene } from '../scene.ts';
import type { Token } from '../things.ts';
import { Rank } from './lettering.ts';
import type { Pen } from './pen.ts';

/** An area is named while it is between these widths on the screen. */
const NAMED_PIXELS = { zone: [45, 900], part: [110, 4000] };

/** Each is shown from one scale, and named from another. */
const LANDMARKS: Record<Landmark['kind'], { icon: IconName; token: Token; shown: number; named: number }> = {
  boss: { icon: 'skull', token: 'bad', shown: 0, named: 0 },
  portal: { icon: 'portal', token: 'experience', shown: 0, named: 0.25 },
  flight: { icon: 'wing', token: 'good', shown: 0.06, named: 0.5 },
  harbour: { icon: 'anchor', token: 'link', shown: 0.06, named: 0.5 },
  graveyard: { icon: 'grave', token: 'muted', shown: 0.5, named: Infinity },
};
/** Nearer than this, a flight is far overhead. */
const COURSES_UNTIL_SCALE = 1.2;

function drawNames(pen: Pen, { areas }: Gazetteer): void {
  const { view, palette } = pen;
  for (const area of areas) {
    const [least, most] = NAMED_PIXELS[area.isZone ? 'zone' : 'part'];
    const pixels = area.yards * view.scale;
    if (pixels < least || pixels > most || !view.shows(area, 100)) continue;
    const colour = withAlpha(palette.text, 0.8);
    const size = pixels > 250 ? 13 : 10;
    if (area.isZone)
      pen.labels.add({
        text: area.name.toUpperCase(),
        at: area,
        rank: Rank.zone,
        colour,
        style: 'spaced',
        size,
      });
    else pen.labels.add({ text: area.name, at: area, rank: Rank.area, colour, style: 'slanted', size: 12 });
  }
}

function drawLandmarks(pen: Pen, { landmarks }: Gazetteer, { intent, vicinity, choices, map }: Scene): void {
  const { view, palette } = pen;
  const units = Object.values(vicinity?.units ?? {});
  for (const [index, landmark] of landmarks.entries()) {
    const { kind, name, creature = 0 } = landmark;
    const { icon, token, shown, named } = LANDMARKS[kind];
    if (view.scale < shown || !view.shows(landmark, 10)) continue;
    const seen = kind === 'boss' ? units.find((unit) => unit.name === name) : undefined;
    // One that is in sight is drawn where it is.
    if (seen && seen.health > 0 && choices.creatures) continue;
    const isSlain = seen?.health === 0 || intent?.slain?.includes(creature);
    const colour = palette[isSlain ? 'muted' : token];
    const radius = view.scale < 0.2 ? 6.5 : 9;
    if (intent?.quarry === creature && !isSlain)
      pen.circle(landmark, radius + 4, { colour: palette.live, width: 1.5, dashes: [3, 4] });
    pen.badge(isSlain ? 'check' : icon, landmark, radius, colour);
    pen.things.push({ is: 'landmark', key: `landmark ${map.id} ${index}`, at: landmark, landmark, isSlain });
    if (view.scale >= named)
      pen.labels.add({ text: name, at: landmark, clear: radius, rank: Rank.landmark, colour });
  }
}

function drawTroubles(pen: Pen, { troubles, map }: Scene): void {
  const { view, palette } = pen;
  for (const [id, trouble] of Object.entries(troubles)) {
    const { place, count } = trouble;
    if (place?.map !== map.id || !view.shows(place, 30)) continue;
    const radius = (view.scale < 0.2 ? 5 : 9) + Math.min(16, 2.5 * Math.log2(count));
    pen.circle(place, radius, { fill: withAlpha(palette.bad, 0.2), colour: withAlpha(palette.bad, 0.7) });
    pen.labels.add({
      text: count > 1 ? String(count) : '!',
      at: place,
      rank: Rank.area,
      colour: palette.bad,
      size: 10,
      style: 'strong',
    });
    pen.things.push({ is: 'trouble', key: `trouble ${id}`, at: place, trouble, id });
  }
}

/** What stays where it is. */
export function drawPlaces(pen: Pen, scene: Scene): void {
  const { gazetteer, choices } = scene;
  const { palette, view } = pen;
  if (!gazetteer) return;
  for (const { by, points } of choices.courses && view.scale < COURSES_UNTIL_SCALE ? gazetteer.courses : []) {
    if (by === 'ship') pen.line(points, { colour: withAlpha(palette.link, 0.6), dashes: [5, 5] });
    else pen.line(points, { colour: withAlpha(palette.text, 0.2) });
  }
  if (choices.troubles) drawTroubles(pen, scene);
  if (choices.names) drawNames(pen, gazetteer);
  if (choices.landmarks) drawLandmarks(pen, gazetteer, scene);
}
