import { bearing, distance, interpolate, type Point } from '../../../atlas/space.ts';
import type { Happening } from '../../../gateway/follow/combat-log.ts';
import type { Painter } from './painter.ts';

export const SCHOOL_COLOURS = [0xf3ead8, 0xffe48a, 0xff7a2e, 0x74e05c, 0x7fd8ff, 0xb070ff, 0xff8ae6];
const HEAL = 0x7dffa8;
const GOLD = 0xffd75e;
const TAIL_SPARKS = 7;

/** Where a unit stands, and the middle of its body. */
export interface Mark {
  feet: Point;
  chest: Point;
}

function paintBolt(painter: Painter, from: Point, to: Point, share: number, school: number): void {
  const yards = distance(from, to);
  const size = school === 0 ? 0.22 : 0.62;
  for (let spark = 0; spark < TAIL_SPARKS; spark++) {
    const along = share - (0.4 * spark) / yards;
    if (along < 0) break;
    const at = interpolate(from, to, along);
    at.z += 0.04 * yards * Math.sin(Math.PI * along);
    const left = 1 - spark / TAIL_SPARKS;
    painter.spark(at, size * left, SCHOOL_COLOURS[school], 0.9 * left);
  }
}

/** Sparks that circle a body as they rise. */
function paintSwirl(
  painter: Painter,
  { feet }: Mark,
  share: number,
  colour: number,
  heightYards: number,
): void {
  painter.decal('ring', feet, 1.6 + 1.6 * share, colour, 0.9 * (1 - share));
  for (let spark = 0; spark < 8; spark++) {
    const angle = 0.8 * spark + 3 * share;
    const z = feet.z + heightYards * (share + (spark % 3) / 6);
    painter.spark(
      { x: feet.x + 0.8 * Math.cos(angle), y: feet.y + 0.8 * Math.sin(angle), z },
      0.22,
      colour,
      1 - share ** 2,
    );
  }
}

function paintBurst(
  painter: Painter,
  { x, y, z }: Point,
  share: number,
  colour: number,
  yards: number,
): void {
  for (let spark = 0; spark < 6; spark++) {
    const reach = yards * (0.4 + share);
    const at = {
      x: x + reach * Math.cos(spark),
      y: y + reach * Math.sin(spark),
      z: z + reach * Math.sin(2.4 * spark),
    };
    painter.spark(at, 0.26 * (1 - share), colour);
  }
}

/** A line of light, as from a healer to the healed. */
export function paintBeam(painter: Painter, from: Point, to: Point, colour: number, alpha: number): void {
  const yards = distance(from, to);
  if (yards < 1) return;
  painter.at(from, bearing(from, to), 1, () =>
    painter.joint([0, 0, 0], Math.asin((from.z - to.z) / yards), 0, () =>
      painter.part('box', [yards / 2, 0, 0], [yards, 0.07, 0.07], colour, 'glow', alpha),
    ),
  );
}

export function paintHappening(
  painter: Painter,
  event: Happening,
  ageMs: number,
  to: Mark,
  from?: Mark,
): void {
  const { kind, school = 0, speed, amount, isCritical } = event;
  const during = (ms: number, paint: (share: number) => void): void => {
    if (ageMs < ms) paint(ageMs / ms);
  };
  if (kind === 'spell' && speed && from && from !== to) {
    const flightMs = (1000 * distance(from.chest, to.chest)) / speed;
    during(flightMs, (share) => paintBolt(painter, from.chest, to.chest, share, school));
  } else if (kind === 'spell' && school !== 0) {
    during(450, (share) => {
      painter.decal('ring', to.feet, 1.5 + 2 * share, SCHOOL_COLOURS[school], 1 - share);
      if (from) paintBeam(painter, from.chest, to.chest, SCHOOL_COLOURS[school], 0.7 * (1 - share));
    });
  } else if (kind === 'heal') during(900, (share) => paintSwirl(painter, to, share, HEAL, 2));
  else if (kind === 'level') during(2200, (share) => paintSwirl(painter, to, share, GOLD, 5));
  else if ((kind === 'damage' || kind === 'swing') && amount)
    during(300, (share) =>
      paintBurst(painter, to.chest, share, SCHOOL_COLOURS[school], isCritical ? 1.1 : 0.6),
    );
}
