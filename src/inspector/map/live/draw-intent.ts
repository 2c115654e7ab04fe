import { flatDistance, type Point } from '../../../atlas/space.ts';
import type { Intent } from '../../../gateway/topics/intent.ts';
import { withAlpha } from '../../ui/theme.ts';
import type { Scene } from '../scene.ts';
import type { Figure, Figures } from './figures.ts';
import { Rank } from './lettering.ts';
import type { Pen } from './pen.ts';

const CAMP_YARDS = 7;
const ON_COURSE_YARDS = 20;

/** A route cuts across the course to some point of it. */
const beyond = (from: Point, course: Point[]): Point[] =>
  course.slice(
    Math.max(
      0,
      course.findIndex((point) => flatDistance(point, from) < ON_COURSE_YARDS),
    ),
  );

function drawJourney(
  pen: Pen,
  { stages, passed, to }: NonNullable<Intent['journey']>,
  map: number,
  from: Point,
): void {
  const colour = pen.palette.live;
  for (const [index, { by, points, map: on }] of stages.entries()) {
    if (on !== map || points.length === 0) continue;
    const ahead =
      index === 0 && by === 'foot'
        ? [from, ...beyond(from, points.slice(Math.min(passed + 1, points.length - 1)))]
        : points;
    const end = ahead[ahead.length - 1];
    pen.line(ahead, { colour: withAlpha(colour, 0.8), width: 2, dashes: by === 'foot' ? [0.1, 6] : [8, 6] });
    if (index < stages.length - 1) pen.circle(end, 3, { fill: pen.palette.panel, colour, width: 1.5 });
    else {
      pen.badge('pin', end, 9, colour);
      if (to) pen.labels.add({ text: to, at: end, clear: 9, rank: Rank.plan, colour });
    }
  }
}

function drawPlan(pen: Pen, { camp, pull }: NonNullable<Intent['plan']>, figures: Figures): void {
  const { live, bad } = pen.palette;
  const radius = Math.max(8, CAMP_YARDS * pen.view.scale);
  pen.circle(camp, radius, { fill: withAlpha(live, 0.1), colour: withAlpha(live, 0.7), dashes: [4, 4] });
  pen.labels.add({
    text: 'CAMP',
    at: camp,
    clear: radius,
    rank: Rank.landmark,
    colour: live,
    size: 9,
    style: 'spaced',
  });
  const foes = (pull?.foes ?? [])
    .flatMap((guid) => figures.byGuid.get(guid) ?? [])
    .filter(({ seen }) => seen?.health);
  for (const { at } of foes)
    pen.circle(at, 13, { fill: withAlpha(bad, 0.14), colour: withAlpha(bad, 0.5), dashes: [3, 3] });
  if (!pull || foes.length === 0 || foes.some(({ seen }) => seen?.inCombat)) return;
  pen.line([camp, pull.from, foes[0].at], { colour: withAlpha(bad, 0.8), width: 1.5, dashes: [5, 5] });
  pen.circle(pull.from, 2.5, { fill: bad });
  pen.labels.add({
    text: 'PULL',
    at: pull.from,
    clear: 3,
    rank: Rank.landmark,
    colour: bad,
    size: 9,
    style: 'spaced',
  });
}

/** Where the selected bot, and its party, mean to go. */
export function drawIntent(pen: Pen, { intent, map, choices }: Scene, bot: Figure, figures: Figures): void {
  if (intent?.plan?.map === map.id) drawPlan(pen, intent.plan, figures);
  if (!choices.routes) return;
  if (intent?.journey) drawJourney(pen, intent.journey, map.id, intent.route?.at(-1) ?? bot.at);
  if (!intent?.route) return;
  pen.line([bot.at, ...intent.route], { colour: pen.palette.live, width: 2, casing: true });
  pen.circle(intent.route[intent.route.length - 1], 3, { fill: pen.palette.live });
}
