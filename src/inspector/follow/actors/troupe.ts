import { Color } from 'three';
import { flatDistance, type Point } from '../../../atlas/space.ts';
import type { CastInProgress } from '../../../gateway/follow/combat-log.ts';
import type { SeenUnit } from '../../../gateway/map/sights.ts';
import type { Happenings } from '../../../gateway/topics/happenings.ts';
import type { Surroundings } from '../../../gateway/topics/surroundings.ts';
import { type Palette, paletteOf } from '../../ui/theme.ts';
import type { Glide, Motion } from '../motion.ts';
import { type Cutaway, isCutAway } from '../world/cutaway.ts';
import { scatter } from '../world/facets.ts';
import type { Land } from '../world/land.ts';
import { type Bearing, blend, Hue } from './bearing.ts';
import { type Body, bodyOf, paintWings } from './bodies.ts';
import { type Mark, paintBeam, paintHappening, SCHOOL_COLOURS } from './effects.ts';
import type { Painter } from './painter.ts';
import { paintObject, paintRoute } from './props.ts';

const SWING_MS = 420;
const FALL_MS = 450;
const DRAWN_YARDS = 110;
const SWIMMING_YARDS = 1.3;
/** Indoors, what is this far below the bot is on another floor. */
const STOREY_YARDS = 12;
const TINTS = { hostile: 0xf05a44, neutral: 0xd6ad4e, friendly: 0x6fb98a };
const COATS = [0x8a6a4a, 0x6e7482, 0x4a4048, 0xc8b8a0];

/** A unit as it was drawn. */
export interface Figure extends Mark {
  key: string;
  unit: SeenUnit;
  heightYards: number;
  cast?: CastInProgress;
}

export interface Scene {
  seen: Surroundings;
  happenings?: Happenings;
  motion: Motion;
  cutaway: Cutaway;
}

/** Paints all that a bot sees. */
export class Troupe {
  readonly #painter: Painter;
  readonly #land: Land;
  readonly #palette = paletteOf('dark');
  /** When each was last drawn alive, so that it falls over. */
  readonly #aliveAtMs = new WeakMap<Glide, number>();

  constructor(painter: Painter, land: Land) {
    this.#painter = painter;
    this.#land = land;
  }

  paint(scene: Scene): Map<string, Figure> {
    const { seen, happenings, motion, cutaway } = scene;
    const painter = this.#painter;
    const { feet } = cutaway;
    const isShown = (at: Point): boolean =>
      flatDistance(at, feet) < DRAWN_YARDS &&
      !isCutAway(cutaway, at, true) &&
      !(cutaway.share === 1 && at.z < feet.z - STOREY_YARDS);
    const events = Object.values(happenings?.events ?? {}).filter(({ atMs }) => atMs <= motion.nowMs);
    const swungAtMs = new Map<string | undefined, number>();
    for (const { kind, school, from, to, atMs } of events)
      if (kind === 'swing' || (kind === 'spell' && school === 0 && from !== to)) swungAtMs.set(from, atMs);

    for (const object of Object.values(seen.objects))
      if (isShown(object)) paintObject(painter, object, this.#land);
    if (seen.route) paintRoute(painter, feet, seen.route, this.#hue('live'), this.#land);

    const figures = new Map<string, Figure>();
    for (const [key, unit] of Object.entries(seen.units)) {
      const glide = motion.glides.get(key);
      if (!glide || !isShown(glide)) continue;
      const begun = happenings?.casts[key];
      const cast = begun && begun.endMs > motion.nowMs && unit.health > 0 ? begun : undefined;
      const owner = seen.units[unit.owner ?? ''];
      const body = bodyOf(unit, owner);
      const bearing = this.#bearingOf(unit, glide, body, motion.nowMs, swungAtMs.get(key));
      if (cast || unit.cast) bearing.casting = SCHOOL_COLOURS[cast?.school ?? 0];
      this.#paintUnit(unit, glide, body, bearing, owner);
      const heightYards =
        body.heightYards * body.scale * (bearing.stance === 'seated' ? 0.72 : 1 - 0.7 * bearing.fall);
      const chest = { x: glide.x, y: glide.y, z: glide.z + 0.6 * heightYards };
      figures.set(key, { key, unit, cast, heightYards, chest, feet: glide });
    }

    const self = figures.get(seen.self ?? '');
    const target = figures.get(self?.unit.target ?? '');
    if (self && self.unit.stance !== 'flying') painter.decal('ring', self.feet, 2.1, this.#hue('live'), 0.95);
    if (target && target !== self)
      painter.decal('ring', target.feet, 1.3 + 0.6 * target.heightYards, TINTS[target.unit.attitude], 0.95);
    for (const { unit, cast, chest } of figures.values()) {
      const victim = cast?.isChannel && figures.get(unit.cast?.target ?? '');
      if (victim) paintBeam(painter, chest, victim.chest, SCHOOL_COLOURS[cast.school], 0.6);
    }
    for (const event of events) {
      const to = figures.get(event.to ?? '');
      if (to) paintHappening(painter, event, motion.nowMs - event.atMs, to, figures.get(event.from ?? ''));
    }
    return figures;
  }

  #hue(token: keyof Palette): number {
    return new Color(this.#palette[token]).getHex();
  }

  #bearingOf(unit: SeenUnit, glide: Glide, body: Body, nowMs: number, swungAtMs = Number.NaN): Bearing {
    const isDead = unit.health === 0 && !unit.isGhost;
    if (!isDead) this.#aliveAtMs.set(glide, nowMs);
    const deadMs = nowMs - (this.#aliveAtMs.get(glide) ?? Number.NEGATIVE_INFINITY);
    const swing = (nowMs - swungAtMs) / SWING_MS;
    const ground = this.#land.terrainAt(glide);
    const isAfloat =
      ground?.liquid !== undefined &&
      ground.liquid - ground.z > SWIMMING_YARDS &&
      glide.z < ground.liquid + 0.1 &&
      glide.z > ground.z + 0.3;
    return {
      step: glide.isMoving && !isDead ? Math.sin((1.7 * glide.strideYards) / body.scale) : 0,
      swing: swing < 1 && !isDead ? swing : 0,
      fall: isDead ? Math.min(1, deadMs / FALL_MS) ** 2 : 0,
      stance: unit.stance ?? (isAfloat ? 'swimming' : undefined),
      seconds: nowMs / 1000,
    };
  }

  #paintUnit(unit: SeenUnit, glide: Glide, body: Body, bearing: Bearing, owner: SeenUnit | undefined): void {
    const painter = this.#painter;
    const className = unit.class ?? owner?.class;
    const coat = COATS[Math.floor(COATS.length * scatter(unit.look ?? 0, unit.name?.length))];
    const colour = className
      ? this.#hue(className)
      : blend(TINTS[unit.attitude], coat, unit.attitude === 'friendly' ? 0.6 : 0.25);
    const { stance, fall, casting, seconds } = bearing;
    const isFaint = unit.isGhost || unit.form === 'stealth' || unit.form === 'ghostWolf';
    if (!isFaint && stance !== 'flying' && stance !== 'swimming')
      painter.decal('disc', glide, 1.5 * body.scale, 0x000008, 0.28);
    if (casting !== undefined) painter.decal('disc', glide, 2.3 * body.scale, casting, 0.28);
    painter.finish = isFaint ? 'ghost' : 'solid';
    painter.at(glide, glide.facing, body.scale, () => {
      body.paint(painter, blend(colour, Hue.iron, 0.65 * fall), bearing);
      if (stance === 'flying') {
        painter.part('gem', [0.2, 0, -0.3], [2.6, 0.9, 0.8], Hue.wood);
        paintWings(painter, Hue.bone, -0.2, 0.5 * Math.sin(6 * seconds));
      }
      for (let star = 0; stance === 'stunned' && fall === 0 && star < 3; star++) {
        const angle = 4 * seconds + 2.1 * star;
        painter.spark(
          { x: 0.3 + 0.4 * Math.cos(angle), y: 0.4 * Math.sin(angle), z: body.heightYards },
          0.16,
          Hue.gold,
        );
      }
    });
    painter.finish = 'solid';
  }
}
