import { Color } from 'three';

/** What a body is doing in one frame. */
export interface Bearing {
  /** From −1 to 1 as its legs pass each other; 0 at rest. */
  step: number;
  /** From 0 to 1 through a blow; 0 otherwise. */
  swing: number;
  /** From 0, alive, to 1, lying still. */
  fall: number;
  /** The colour of the spell that it is casting. */
  casting?: number;
  stance?: 'seated' | 'swimming' | 'flying' | 'stunned';
  /** The realm's time, for what goes on by itself. */
  seconds: number;
}

export const Hue = {
  steel: 0xc5ccd8,
  iron: 0x596070,
  wood: 0x8a6238,
  leather: 0x4a3b32,
  gold: 0xf2c14e,
  bone: 0xe9e4d2,
  eye: 0x1c1c24,
  skin: 0xe8b992,
} as const;

export const blend = (from: number, to: number, share: number): number =>
  new Color(from).lerp(new Color(to), share).getHex();

export const darker = (colour: number): number => blend(colour, 0x14141e, 0.38);
