import { flatDistance, type Point } from '../../../atlas/space.ts';
import type { SeenObject } from '../../../gateway/map/sights.ts';
import { clamp } from '../../ui/clamp.ts';
import { MARK_SHAPES } from '../../ui/raid-marks.ts';
import { withAlpha } from '../../ui/theme.ts';
import type { Scene } from '../scene.ts';
import { nameOfUnit, tokenOfBot, tokenOfUnit } from '../things.ts';
import type { Figure, Figures } from './figures.ts';
import { Rank } from './lettering.ts';
import type { Pen } from './pen.ts';
import { stamperOf } from './stamps.ts';

type Bot = Extract<Figure, { is: 'bot' }>;
type Unit = Extract<Figure, { is: 'unit' }>;

/** In pixels for each yard: from where a figure shows its facing and health, and from where every unit is named. */
const DETAIL_SCALE = 1.2;
const NAME_ALL_SCALE = 10;
const LOW_HEALTH = 35;
const MOST_NAMED = 70;
const MOST_DETAILED = 150;
const MOST_LINK_YARDS = 250;
const OTHER_FLOOR_YARDS = 14;

/** A mark has one colour in both themes. */
const MARK_EDGE = '#10141c';

const DART = 'M8 -1.5 12.3 5.4a5 5 0 1 1-8.6 0z';
const ARROW = 'M8 1l6 13-6-3-6 3z';
const CROSS = 'M3 3l10 10M13 3 3 13';
const SQUARE = 'M4 4h8v8H4z';

const radiusFor = (scale: number, count: number): number =>
  Math.round(2 * clamp(4.6 + 0.6 * Math.log2(scale), 2.5, count > 1000 ? 2.5 : 6)) / 2;

function drawLinks(pen: Pen, bots: Bot[]): void {
  const firsts = new Map<number, Point>();
  const { canvas, view } = pen;
  canvas.beginPath();
  for (const { row, at } of bots) {
    if (row.party === undefined) continue;
    const first = firsts.get(row.party) ?? at;
    firsts.set(row.party, first);
    if (first === at || flatDistance(first, at) > MOST_LINK_YARDS) continue;
    canvas.moveTo(view.across(first.y), view.down(first.x));
    canvas.lineTo(view.across(at.y), view.down(at.x));
  }
  canvas.strokeStyle = withAlpha(pen.palette.link, 0.45);
  canvas.lineWidth = 1;
  canvas.stroke();
}

function drawObject(pen: Pen, key: string, object: SeenObject): void {
  const { palette, view } = pen;
  const { kind, yards = 0, isOpen } = object;
  if (view.scale < 2 * DETAIL_SCALE && kind !== 'door' && kind !== 'hazard') return;
  if (kind === 'scenery' || kind === 'trap' || !view.shows(object, yards * view.scale)) return;
  if (kind === 'hazard')
    pen.circle(object, yards * view.scale, { fill: withAlpha(palette.druid, 0.25), colour: palette.druid });
  else if (kind === 'corpse') pen.shape(CROSS, object, 8, { colour: palette.muted });
  else if (kind === 'door')
    pen.shape(SQUARE, object, 14, {
      colour: palette.text,
      fill: isOpen ? undefined : palette.text,
      width: 1,
    });
  else
    pen.shape(SQUARE, object, 9, {
      colour: palette.panel,
      fill: palette[kind === 'chest' ? 'warrior' : 'muted'],
      facing: Math.PI / 4,
    });
  pen.things.push({ is: 'object', key: `object ${key}`, at: object, object });
}

function drawHealth(pen: Pen, at: Point, health: number, radius: number): void {
  if (health < 100)
    pen.gauge(at, radius + 3.5, health / 100, pen.palette[health < LOW_HEALTH ? 'bad' : 'good']);
}

function drawMark(pen: Pen, { at, seen }: Figure, radius: number): void {
  if (!seen?.mark || seen.health === 0) return;
  const [fill, path] = MARK_SHAPES[seen.mark];
  const drop = -radius - 12;
  pen.shape(path, at, 13, { colour: MARK_EDGE, fill, width: 2.5, drop });
  pen.labels.keepOff(at, 6, drop);
}

function drawUnit(pen: Pen, { key, at, seen }: Unit, radius: number, isBoss: boolean): void {
  const { palette, view } = pen;
  const colour = palette[tokenOfUnit(seen)];
  const size = radius * (isBoss ? 3.4 : seen.rank ? 2.4 : 2);
  pen.things.push({ is: 'unit', key, at, seen });
  // Those that nobody is fighting stay in the background.
  const isBystander = !seen.inCombat && !seen.mark && !isBoss && seen.kind === 'creature';
  if (isBystander) pen.canvas.globalAlpha *= seen.attitude === 'hostile' && seen.health > 0 ? 0.85 : 0.6;
  if (isBystander && view.scale < 2 * DETAIL_SCALE) {
    pen.circle(at, seen.health > 0 ? 1.8 : 1.2, { fill: colour });
    return;
  }
  if (seen.health === 0) {
    pen.shape(CROSS, at, 0.8 * size, { colour });
    return;
  }
  pen.shape(ARROW, at, size, {
    colour: withAlpha(palette.panel, 0.8),
    fill: colour,
    width: 2,
    facing: seen.facing,
  });
  if (view.scale >= DETAIL_SCALE) drawHealth(pen, at, seen.health, size / 2 - 1);
  if (!isBystander) pen.labels.keepOff(at, size / 2);
  const isNotable = isBoss || seen.kind === 'player' || (seen.inCombat && view.scale >= 2 * DETAIL_SCALE);
  if (isNotable || view.scale >= NAME_ALL_SCALE)
    pen.labels.add({
      text: nameOfUnit(seen),
      at,
      clear: size / 2 + 2,
      rank: isNotable ? Rank.foe : Rank.unit,
      colour,
      size: 10,
    });
}

function drawBot(pen: Pen, { row, seen, at }: Bot, colour: string, radius: number): void {
  pen.shape(DART, at, 3.2 * radius, {
    colour: pen.palette.panel,
    fill: colour,
    width: 2.5,
    facing: seen?.facing ?? row.facing,
  });
  drawHealth(pen, at, row.health, radius);
}

function drawAims(pen: Pen, scene: Scene, figures: Figures): void {
  const { palette } = pen;
  for (const figure of figures.byGuid.values()) {
    const { seen, at } = figure;
    const token = figure.is === 'bot' ? tokenOfBot(figure.row, scene.choices.colouring) : 'bad';
    const target =
      seen?.health && (seen.inCombat || seen.cast)
        ? figures.byGuid.get(seen.cast?.target ?? seen.target ?? '')
        : undefined;
    if (seen && target?.seen?.health)
      pen.line([at, target.at], {
        colour: withAlpha(palette[token], seen.cast ? 0.9 : 0.5),
        width: seen.cast ? 1.5 : 1,
      });
    if (figure.is === 'bot' && figure.seen?.route && scene.choices.routes && figure.row !== scene.selected)
      pen.line([at, ...figure.seen.route], {
        colour: withAlpha(palette[token], 0.6),
        width: 1.2,
        dashes: [3, 4],
      });
  }
}

/** `floorZ` is that of the floor that is shown; those on others are faint. */
export function drawFigures(pen: Pen, scene: Scene, figures: Figures, floorZ: number | undefined): void {
  const { canvas, view, palette } = pen;
  const { choices, selected } = scene;
  const bots: Bot[] = [];
  const units: Unit[] = [];
  for (const figure of figures.all.values()) {
    if (!view.shows(figure.at, 4)) continue;
    if (figure.is === 'bot') bots.push(figure);
    else units.push(figure);
  }
  const radius = radiusFor(view.scale, bots.length);
  const isDetailed = view.scale >= DETAIL_SCALE && bots.length <= MOST_DETAILED;
  const fadeFor = ({ z }: Point): void => {
    canvas.globalAlpha = floorZ !== undefined && Math.abs(z - floorZ) > OTHER_FLOOR_YARDS ? 0.4 : 1;
  };
  if (choices.parties) drawLinks(pen, bots);
  drawAims(pen, scene, figures);
  for (const [key, object] of Object.entries((choices.creatures && scene.vicinity?.objects) || {})) {
    fadeFor(object);
    drawObject(pen, key, object);
  }
  const bosses = new Set(
    scene.gazetteer?.landmarks.flatMap(({ kind, name }) => (kind === 'boss' ? name : [])),
  );
  for (const unit of units) {
    fadeFor(unit.at);
    drawUnit(pen, unit, radius, bosses.has(unit.seen.name ?? ''));
  }
  canvas.globalAlpha = 1;
  const stamp = stamperOf(pen, radius);
  const chosen = bots.findIndex(({ row }) => row === selected);
  if (chosen >= 0) bots.push(...bots.splice(chosen, 1));
  for (const bot of bots) {
    const { row, at } = bot;
    const token = tokenOfBot(row, choices.colouring);
    const colour = palette[token];
    const isSelected = row === selected;
    if (floorZ !== undefined) fadeFor(at);
    if (isSelected)
      pen.circle(at, radius + 7.5, { fill: withAlpha(palette.live, 0.18), colour: palette.live, width: 1.5 });
    if (isDetailed && row.life === 'alive') drawBot(pen, bot, colour, radius);
    else stamp(at, row.life, token);
    pen.things.push(bot);
    if (bots.length <= MOST_NAMED) pen.labels.keepOff(at, radius + 1);
    if (isSelected || bots.length <= MOST_NAMED)
      pen.labels.add({
        text: row.name,
        at,
        clear: radius + (isSelected ? 8 : 3),
        rank: isSelected ? Rank.selected : Rank.bot,
        colour,
        style: 'strong',
      });
  }
  canvas.globalAlpha = 1;
  for (const figure of isDetailed ? [...units, ...bots] : []) drawMark(pen, figure, radius);
}
