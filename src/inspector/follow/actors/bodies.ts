import { CreatureType } from '../../../atlas/content/creatures.ts';
import type { SeenUnit } from '../../../gateway/map/sights.ts';
import { scatter } from '../world/facets.ts';
import { type Bearing, blend, darker, Hue } from './bearing.ts';
import { BIPED_YARDS, OUTFITS, type Outfit, paintBiped } from './biped.ts';
import type { Painter } from './painter.ts';

export interface Body {
  scale: number;
  /** At a scale of 1. */
  heightYards: number;
  paint(painter: Painter, colour: number, bearing: Bearing): void;
}

const Kind = { dragonkin: 2, giant: 5, mechanical: 9, ...CreatureType } as const;
const RANK_SCALES = { rare: 1.15, elite: 1.2, rareElite: 1.3, boss: 1.9 };
const FORM_SCALES: Partial<Record<NonNullable<SeenUnit['form']>, number>> = {
  cat: 0.95,
  travel: 0.95,
  aquatic: 0.95,
  ghostWolf: 0.95,
  bear: 1.3,
  direBear: 1.45,
};

const biped = (outfit: Outfit, scale: number): Body => ({
  scale,
  heightYards: BIPED_YARDS,
  paint: (painter, colour, bearing) => paintBiped(painter, outfit, colour, bearing),
});

export function paintWings(painter: Painter, colour: number, z: number, flap: number): void {
  for (const side of [-1, 1])
    painter.joint([0, 0.25 * side, z], 0, side * flap, () =>
      painter.part('gem', [0, 0.8 * side, 0], [0.9, 1.7, 0.1], darker(colour)),
    );
}

/** `build` goes from 0, lean with pricked ears, to 1, heavy with tusks. */
const quadruped = (scale: number, build: number, isWinged = false): Body => ({
  scale,
  heightYards: 1.35,
  paint(painter, colour, { step, swing, fall }) {
    const lunge = Math.sin(Math.PI * swing);
    const girth = 0.62 + 0.3 * build;
    const coat = darker(colour);
    painter.joint(
      [0.45 * lunge, 0, 0.78 - 0.42 * fall],
      0.07 * step - 0.2 * lunge,
      (Math.PI / 2) * fall,
      () => {
        painter.part('gem', [0.22, 0, 0.05], [1, girth + 0.08, girth + 0.16], colour);
        painter.part('gem', [-0.35, 0, 0], [1, girth, girth], colour);
        painter.joint([0.68, 0, 0.26 - 0.2 * build], 0.15 + 0.4 * lunge, 0, () => {
          painter.part('box', [0.14, 0, 0], [0.44, 0.44, 0.4], colour);
          painter.part('box', [0.46, 0, -0.08], [0.3, 0.25, 0.2], coat);
          for (const side of [-1, 1]) {
            painter.part('cone', [0.02, 0.15 * side, 0.3], [0.17, 0.17, 0.3 - 0.14 * build], coat);
            painter.part('box', [0.36, 0.13 * side, 0.09], [0.02, 0.07, 0.07], Hue.eye);
            if (build > 0.6) painter.part('cone', [0.5, 0.17 * side, 0.04], [0.08, 0.08, 0.3], Hue.bone);
          }
        });
        painter.joint([-0.78, 0, 0.1], -1.1, 0.4 * step, () =>
          painter.part('cone', [0, 0, 0.25], [0.2, 0.2, 0.75 - 0.4 * build], coat),
        );
        for (const end of [-1, 1])
          for (const side of [-1, 1])
            painter.joint([0.42 * end, 0.3 * girth * side, -0.15], 0.7 * end * side * step, 0, () =>
              painter.part('box', [0, 0, -0.3], [0.19, 0.17, 0.66], coat),
            );
        if (isWinged) paintWings(painter, colour, 0.3, 0.6 + 0.2 * step);
      },
    );
  },
});

const elemental = (scale: number): Body => ({
  scale,
  heightYards: 2.3,
  paint(painter, colour, { swing, fall, seconds }) {
    const up = 1 - 0.85 * fall;
    const whirl = fall > 0 ? 0 : 2 * seconds;
    painter.part('gem', [0, 0, 1.35 * up], [0.9, 1.15, 1], colour);
    painter.part('gem', [0.15, 0, 2.02 * up], [0.5, 0.5, 0.5], blend(colour, 0xffffff, 0.4));
    for (const side of [-1, 1])
      painter.part(
        'gem',
        [0.2 + Math.sin(Math.PI * swing), 0.82 * side, 1.15 * up],
        [0.5, 0.5, 0.6],
        darker(colour),
      );
    for (let stone = 0; stone < 4; stone++) {
      const [angle, yards] = [whirl + 2.2 * stone, 0.46 - 0.07 * stone];
      const at = [0.22 * Math.cos(angle), 0.22 * Math.sin(angle), (0.75 - 0.18 * stone) * up] as const;
      painter.part('gem', at, [yards, yards, yards], darker(colour));
    }
  },
});

const totem: Body = {
  scale: 1,
  heightYards: 1.4,
  paint(painter, colour) {
    painter.part('taper', [0, 0, 0.5], [0.5, 0.5, 1], Hue.wood);
    painter.part('box', [0, 0, 0.8], [0.16, 0.8, 0.16], colour);
    painter.part('gem', [0, 0, 1.2], [0.34, 0.34, 0.4], colour, 'glow');
  },
};

/** An atlas has no models of creatures, so a body follows from type, rank and level, and varies with the look. */
export function bodyOf(unit: SeenUnit, owner?: SeenUnit): Body {
  const { kind, class: className, rank, level, look = 0, form, attitude } = unit;
  // A bot is not told what creature another's pet is.
  const type = unit.type ?? (owner?.class === 'warlock' ? Kind.demon : Kind.beast);
  if (kind === 'player') {
    const scale = form && FORM_SCALES[form];
    return scale ? quadruped(scale, scale > 1 ? 0.6 : 0) : biped(className ? OUTFITS[className] : {}, 1);
  }
  const die = scatter(look);
  const scale = (rank ? RANK_SCALES[rank] : 1) * (0.88 + 0.14 * die + Math.min(level, 60) / 300);
  const main = (['club', 'sword', 'staff', 'dagger'] as const)[Math.floor(4 * die)];
  switch (type) {
    case Kind.beast:
      return quadruped(scale, die);
    case Kind.critter:
      return quadruped(0.35, die / 2);
    case Kind.dragonkin:
      return quadruped(1.3 * scale, 0.3, true);
    case Kind.elemental:
      return elemental(scale);
    case Kind.totem:
      return totem;
    case Kind.demon:
      return biped({ head: 'horns', skin: 0x8d5fb0, stoop: 0.2 }, owner ? 0.7 * scale : scale);
    case Kind.undead:
      return biped({ main, skin: Hue.bone, stoop: 0.35 }, scale);
    case Kind.giant:
      return biped({ main: 'club', isBroad: true, skin: 0x9c9a8c, stoop: 0.15 }, 2 * scale);
    case Kind.mechanical:
      return biped({ head: 'helmet', isBroad: true, skin: Hue.iron }, scale);
    default:
      return attitude === 'friendly'
        ? biped({ head: 'hair', isRobed: die > 0.5 || undefined }, 1)
        : biped({ head: die > 0.5 ? 'hood' : 'horns', main, skin: 0xb5a078, stoop: 0.15 }, scale);
  }
}
