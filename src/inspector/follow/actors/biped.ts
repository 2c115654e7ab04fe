import type { ClassName } from '../../../atlas/classes.ts';
import { type Bearing, darker, Hue } from './bearing.ts';
import type { Painter } from './painter.ts';

export interface Outfit {
  head?: 'helmet' | 'hood' | 'hat' | 'horns' | 'hair';
  main?: 'sword' | 'dagger' | 'hammer' | 'staff' | 'club';
  off?: 'shield' | 'dagger' | 'bow';
  isRobed?: true;
  isBroad?: true;
  skin?: number;
  /** It stoops, by this many radians. */
  stoop?: number;
}

export const OUTFITS: Record<ClassName, Outfit> = {
  warrior: { head: 'helmet', main: 'sword', off: 'shield', isBroad: true },
  paladin: { head: 'hair', main: 'hammer', isBroad: true },
  hunter: { head: 'hood', main: 'dagger', off: 'bow' },
  rogue: { head: 'hood', main: 'dagger', off: 'dagger' },
  priest: { head: 'hair', main: 'staff', isRobed: true },
  shaman: { head: 'hair', main: 'club', off: 'shield' },
  mage: { head: 'hat', main: 'staff', isRobed: true },
  warlock: { head: 'hood', main: 'staff', isRobed: true },
  druid: { head: 'horns', main: 'staff', isRobed: true },
};

export const BIPED_YARDS = 2.15;
const HAIR = 0x7a4f2a;
const HIP_YARDS = 0.78;

/** From the hand, with x along the blade. */
function paintHeld(painter: Painter, held: Outfit['main'] | Outfit['off'], colour: number): void {
  switch (held) {
    case 'sword':
    case 'dagger': {
      const yards = held === 'sword' ? 1.05 : 0.5;
      painter.part('box', [0.14 + yards / 2, 0, 0], [yards, 0.05, 0.13], Hue.steel);
      painter.part('box', [0.14, 0, 0], [0.06, 0.09, 0.3], Hue.gold);
      break;
    }
    case 'hammer':
    case 'club':
      painter.part('box', [0.35, 0, 0], [1, 0.07, 0.07], Hue.wood);
      if (held === 'hammer') painter.part('box', [0.85, 0, 0], [0.26, 0.26, 0.46], Hue.steel);
      else painter.part('gem', [0.8, 0, 0], [0.42, 0.26, 0.26], Hue.iron);
      break;
    case 'staff':
      painter.part('box', [0.25, 0, 0], [1.8, 0.06, 0.06], Hue.wood);
      painter.part('gem', [1.22, 0, 0], [0.26, 0.2, 0.2], colour);
      break;
    case 'shield':
      painter.part('gem', [0, 0.14, 0.1], [0.7, 0.16, 0.85], Hue.steel);
      painter.part('gem', [0, 0.2, 0.1], [0.3, 0.14, 0.36], colour);
      break;
    case 'bow':
      for (const end of [-1, 1])
        painter.joint([0, 0, 0], -0.4 * end, 0, () =>
          painter.part('box', [0.33 * end, 0, 0], [0.7, 0.05, 0.06], Hue.wood),
        );
  }
}

function paintHead(painter: Painter, { head, skin = Hue.skin }: Outfit, colour: number): void {
  painter.part('box', [0.02, 0, 1.03], [0.44, 0.44, 0.44], skin);
  for (const side of [-1, 1]) painter.part('box', [0.24, 0.1 * side, 1.04], [0.02, 0.07, 0.09], Hue.eye);
  if (head) {
    const cover = head === 'helmet' ? Hue.steel : head === 'hood' ? darker(colour) : HAIR;
    painter.part('box', [0, 0, 1.22], [0.52, 0.52, 0.18], cover);
    painter.part('box', [-0.12, 0, 1.02], [0.3, 0.52, cover === HAIR ? 0.3 : 0.46], cover);
  }
  if (head === 'helmet') painter.part('box', [-0.04, 0, 1.36], [0.46, 0.08, 0.14], colour);
  if (head === 'hat') {
    painter.part('taper', [0, 0, 1.25], [0.95, 0.95, 0.08], darker(colour));
    painter.part('cone', [-0.02, 0, 1.54], [0.54, 0.54, 0.56], colour);
  }
  for (const side of head === 'horns' ? [-1, 1] : [])
    painter.joint([0, 0.17 * side, 1.26], 0, -0.5 * side, () =>
      painter.part('cone', [0, 0, 0.2], [0.15, 0.15, 0.46], Hue.bone),
    );
}

/** How far an arm is swung back. `side` is 1 on the left. */
function armPitch({ step, swing, casting, stance, seconds }: Bearing, side: number): number {
  if (stance === 'swimming') return -1.7 + 1.2 * side * Math.sin(4 * seconds);
  if (casting !== undefined) return -1.35 + 0.12 * side * Math.sin(7 * seconds);
  if (swing > 0 && side < 0) return -2.7 * Math.sin(Math.PI * swing ** 0.6);
  return stance === 'seated' || stance === 'flying' ? -0.7 : -0.15 - 0.7 * side * step;
}

/** A character, or a creature that walks like one. */
export function paintBiped(painter: Painter, outfit: Outfit, colour: number, bearing: Bearing): void {
  const { step, swing, fall, casting, stance } = bearing;
  const isSeated = fall === 0 && (stance === 'seated' || stance === 'flying');
  const isSwimming = fall === 0 && stance === 'swimming';
  const width = outfit.isBroad ? 0.72 : 0.58;
  const hip = isSeated ? 0.2 : HIP_YARDS + 0.06 * Math.abs(step) - 0.56 * fall;
  const lean = isSwimming ? 1 : (-Math.PI / 2) * fall;
  const stoop = (outfit.stoop ?? 0) + (stance === 'stunned' ? 0.45 : 0.3 * Math.sin(Math.PI * swing ** 2));

  painter.joint([0, 0, isSwimming ? 1.2 : hip], lean, 0, () => {
    for (const side of [-1, 1]) {
      painter.joint([0, 0.16 * side, 0], isSeated ? -1.45 : 0.75 * side * step, 0, () => {
        painter.part('box', [0, 0, -0.3], [0.25, 0.23, 0.6], darker(colour));
        painter.part('box', [0.04, 0, -0.68], [0.35, 0.25, 0.2], Hue.leather);
      });
    }
    if (outfit.isRobed && !isSeated) painter.part('taper', [0, 0, -0.26], [0.8, 0.88, 0.7], colour);
    painter.joint([0, 0, 0], stoop * (1 - fall), 0, () => {
      painter.part('box', [0, 0, 0.43], [0.38, width, 0.72], colour);
      painter.part('box', [0, 0, 0.07], [0.42, width + 0.03, 0.13], Hue.leather);
      paintHead(painter, outfit, colour);
      for (const side of [-1, 1]) {
        const shoulder = side * (width / 2 + 0.1);
        if (outfit.isBroad) painter.part('gem', [0, shoulder, 0.75], [0.42, 0.38, 0.3], Hue.steel);
        painter.joint([0, shoulder, 0.7], armPitch(bearing, side), 0.9 * side * fall, () => {
          painter.part('box', [0, 0, -0.23], [0.2, 0.18, 0.56], colour);
          painter.part('box', [0, 0, -0.58], [0.17, 0.16, 0.16], outfit.skin ?? Hue.skin);
          const held = side < 0 ? outfit.main : outfit.off;
          const grip = held === 'shield' ? 0 : held === 'staff' && casting === undefined ? -1.2 : -0.4;
          if (casting !== undefined)
            painter.part('gem', [0, 0, -0.76], [0.36, 0.36, 0.36], casting, 'glow', 0.9);
          if (!isSeated && !isSwimming && fall === 0)
            painter.joint([0, 0, -0.58], grip, 0, () => paintHeld(painter, held, colour));
        });
      }
    });
  });
}
